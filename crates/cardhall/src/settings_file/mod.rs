//! Rules files and index files: TOML with one key for each setting.

mod mend;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use cardhall_core::settings::{RuleError, Setting, open_list_items};
use cardhall_terminal::files;
use toml::{Spanned, Value};

pub const VERSION: &str = "1";
/// More than an index for every play.
const MOST_KEYS: usize = 2000;
/// Ten times what that many keys need. Parsing TOML can take a hundred times a file's size.
const MOST_MEGABYTES: u64 = 1;

/// One setting, from a flag or a line of a file.
pub struct Given {
    pub key: String,
    pub values: Vec<String>,
    /// The file and line. Without them, it is a flag.
    pub source: Option<(PathBuf, usize)>,
}

impl Given {
    pub fn name(&self) -> String {
        Setting { key: &self.key, value: "" }.name()
    }

    /// Passes the key and the text on, and says where they came from if they are refused.
    pub fn set(&self, set: impl FnOnce(&str, &str) -> Result<(), RuleError>) -> Result<()> {
        set(&self.key, &self.values.join(", ")).map_err(|error| self.fault(error.problem))
    }

    pub fn fault(&self, problem: impl std::fmt::Display) -> anyhow::Error {
        match &self.source {
            Some((path, line)) => {
                anyhow!("{}, line {line}: {}: {problem}", path.display(), self.key)
            }
            None => anyhow!("--{}: {problem}", self.key),
        }
    }
}

pub fn read(path: &Path) -> Result<Vec<Given>> {
    let text = files::read_text_within(path, MOST_MEGABYTES)?;
    let line_at =
        |offset: usize| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let table: BTreeMap<Spanned<String>, Spanned<Value>> =
        toml::from_str(&text).map_err(|error: toml::de::Error| {
            let line = line_at(error.span().map_or(0, |span| span.start));
            let unmended = || format!("line {line}: {}", error.message());
            anyhow!("{}, {}", path.display(), mend::advice(&text, line).unwrap_or_else(unmended))
        })?;
    ensure!(!table.is_empty(), "{}: the file holds no settings", path.display());
    let mut entries: Vec<_> = table.into_iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);

    let mut rules: Vec<Given> = Vec::new();
    for (key, value) in entries {
        let values = as_typed(value.get_ref(), &text[value.span()]);
        let rule = Given {
            source: Some((path.into(), line_at(key.span().start))),
            key: key.into_inner(),
            values,
        };
        match rule.name().as_str() {
            _ if rules.len() == MOST_KEYS => {
                return Err(rule.fault(format!("more than {MOST_KEYS} keys")));
            }
            name if rules.iter().any(|earlier| earlier.name() == name) => {
                return Err(rule.fault("given twice"));
            }
            "version" if rule.values != [VERSION] => {
                return Err(rule.fault(format!("this release reads version {VERSION}")));
            }
            "version" => {}
            _ => rules.push(rule),
        }
    }
    Ok(rules)
}

/// Numbers stay as they are `written`, since TOML reads `5.000` as five and `[25, 1,500]` as three
/// numbers, and their author may not.
fn as_typed(value: &Value, written: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let numbers = written.trim_matches(['[', ']', ',', ' ']);
    let are_plain = numbers.chars().all(|c| c.is_ascii_digit() || "+-., ".contains(c));
    let is_ambiguous = are_plain && open_list_items(numbers).is_err();
    match value {
        Value::Float(_) if are_plain => vec![numbers.into()],
        Value::Array(items) if is_ambiguous && items.len() > 2 => vec![numbers.into()],
        Value::Array(items) => items.iter().map(text).collect(),
        _ => vec![text(value)],
    }
}
