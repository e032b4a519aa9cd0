//! What to write in place of lines that are nearly TOML, such as `das = no`.

use cardhall_core::settings::{
    Ambiguous, has_decimal_comma, number_items, open_list_items, ungrouped,
};
use toml::{Table, Value};

/// One message names no more lines than this.
const MAX_LINES: usize = 10;
/// Under any other key, a comma belongs to the number.
const LIST_KEYS: [&str; 5] = ["stakes", "shoe", "prizes", "count", "deck"];
const QUOTES: [char; 12] = ['"', '\'', '“', '”', '„', '‘', '’', '‚', '«', '»', '‹', '›'];

/// Advice on each faulty line, if there is any on the line that the parser has `refused`.
pub fn advice(text: &str, refused: usize) -> Option<String> {
    // A list over several lines does not parse line by line.
    let mut in_list = false;
    let single = text.lines().zip(1..).filter(|&(line, _)| {
        let was_in_list = in_list;
        in_list = opens_a_list(line) || in_list && !line.contains(']');
        !was_in_list && !in_list
    });
    let faulty = single.filter(|(line, _)| line.parse::<Table>().is_err());
    let advice: Vec<_> =
        faulty.filter_map(|(line, number)| Some((number, for_line(line)?))).collect();
    let shown =
        advice.iter().take(MAX_LINES).map(|(number, text)| format!("line {number}: {text}"));
    advice
        .iter()
        .any(|&(number, _)| number == refused)
        .then(|| shown.collect::<Vec<_>>().join("; "))
}

fn opens_a_list(line: &str) -> bool {
    line.split('#').next().is_some_and(|line| line.contains('[') && !line.contains(']'))
}

fn for_line(line: &str) -> Option<String> {
    // A lone carriage return would make one setting of many lines.
    let setting = line.split('#').next().filter(|_| !line.contains('\r'))?.trim();
    if setting.starts_with("//") || setting.starts_with(';') {
        return Some("begin a comment with #".into());
    }
    let (key, value) = key_and_value(setting)?;
    let (key, value) = (unquoted(key), value.trim().trim_end_matches([',', ';']).replace('€', ""));
    let is_list = LIST_KEYS.contains(&&*key.to_lowercase());
    let key = match key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
        true => key.into(),
        false => Value::from(key).to_string(),
    };
    let value = match value.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
        _ if value.is_empty() => {
            return Some(format!("{key}: give a value, or leave the line out"));
        }
        Some(list) => as_list(list),
        None if is_list && has_decimal_comma(&value) => {
            let list = as_list(&value).ok()?;
            return Some(format!("write `{key} = {list}` for two numbers; there are no decimals"));
        }
        None if is_list && value.contains([',', ';']) && !is_range(&value) => as_list(&value),
        None => {
            let value = match ungrouped(&value) {
                Err(Ambiguous::Number { whole, .. }) => whole,
                other => other.ok()?,
            };
            number_items(&value).map(|_| as_toml(&value))
        }
    };
    match value.map(|value| format!("{key} = {value}")) {
        Ok(mended) => mended.parse::<Table>().is_ok().then(|| format!("write `{mended}`")),
        Err(ambiguous) => Some(format!("{key}: {ambiguous}")),
    }
}

/// Of `decks = 6`, `decks 6` or `decks: 6`.
fn key_and_value(setting: &str) -> Option<(&str, &str)> {
    let two_words = setting.split_once(' ').filter(|(key, value)| {
        !(key.contains(':') || value.starts_with(':') || value.contains(' '))
    });
    setting.split_once('=').or(two_words).or_else(|| setting.split_once(':'))
}

/// Such as `10-1,000`, unlike `-2,-1`.
fn is_range(value: &str) -> bool {
    let low = value.split_once(['-', '–']).map(|(low, _)| low.trim());
    low.is_some_and(|low| low.ends_with(|c: char| c.is_ascii_digit()))
}

fn as_list(list: &str) -> Result<String, Ambiguous> {
    open_list_items(list)?.into_iter().try_for_each(|item| ungrouped(item).map(drop))?;
    Ok(format!("[{}]", list.split([',', ';']).map(as_toml).collect::<Vec<_>>().join(", ")))
}

fn as_toml(typed: &str) -> String {
    let text = unquoted(typed).replace('−', "-");
    let number = text.strip_prefix("0,").map_or(text.clone(), |decimals| format!("0.{decimals}"));
    match text.to_lowercase().as_str() {
        "" => text,
        "true" | "y" | "yes" | "on" | "ja" | "oui" => "true".into(),
        "false" | "n" | "no" | "off" | "nein" | "non" => "false".into(),
        _ => match (number.parse::<i64>(), number.parse::<f64>()) {
            (Ok(whole), _) => whole.to_string(),
            (_, Ok(decimal)) => decimal.to_string(),
            _ => Value::from(text).to_string(),
        },
    }
}

fn unquoted(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c))
}
