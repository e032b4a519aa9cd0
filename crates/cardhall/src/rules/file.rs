//! Rules files: TOML with one key for each rule.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow};
use cardhall_terminal::files;
use toml::{Spanned, Value};

use super::Given;

const VERSION: &str = "1";
/// Far more than any game has.
const MOST_RULES: usize = 100;

pub(super) fn read(path: &Path) -> Result<Vec<Given>> {
    let text = files::read_text(path)?;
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
            _ if rules.len() == MOST_RULES => {
                return Err(rule.fault(format!("more than {MOST_RULES} rules")));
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
