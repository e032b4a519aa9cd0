//! Rules files and index files: TOML with one key for each setting.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use cardhall_core::settings::{RuleError, Setting};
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
    let table: BTreeMap<Spanned<String>, Value> =
        toml::from_str(&text).map_err(|error: toml::de::Error| {
            anyhow!(
                "{}, line {}: {}",
                path.display(),
                line_at(error.span().map_or(0, |span| span.start)),
                error.message()
            )
        })?;
    ensure!(!table.is_empty(), "{}: the file holds no settings", path.display());
    let mut entries: Vec<_> = table.into_iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);

    let mut rules: Vec<Given> = Vec::new();
    for (key, value) in entries {
        let values = value
            .as_array()
            .map_or_else(|| vec![as_typed(&value)], |items| items.iter().map(as_typed).collect());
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

fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
