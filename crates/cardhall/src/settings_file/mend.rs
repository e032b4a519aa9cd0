//! What to write in place of lines that are nearly TOML, such as `das = no`.

use cardhall_core::settings::{Ambiguous, number_items, ungrouped};
use toml::{Table, Value};

/// One message names no more lines than this.
const MAX_LINES: usize = 10;
const QUOTES: [char; 12] = ['"', '\'', '“', '”', '„', '‘', '’', '‚', '«', '»', '‹', '›'];

/// Advice on the line with this number and on the faulty ones after it, as far as there is any.
pub fn advice(text: &str, first: usize) -> Option<String> {
    let lines = text.lines().zip(1..).skip(first - 1);
    // A list over several lines does not parse line by line.
    let lines = lines.take_while(|&(line, number)| number == first || !opens_a_list(line));
    let mut advice = lines.map(|(line, number)| {
        let advice = line.parse::<Table>().is_err().then(|| for_line(line))??;
        Some(format!("line {number}: {advice}"))
    });
    let first = advice.next()??;
    Some(
        [first]
            .into_iter()
            .chain(advice.flatten().take(MAX_LINES - 1))
            .collect::<Vec<_>>()
            .join("; "),
    )
}

fn opens_a_list(line: &str) -> bool {
    line.contains('[') && !line.contains(']')
}

fn for_line(line: &str) -> Option<String> {
    let setting = line.split('#').next().filter(|setting| !opens_a_list(setting))?;
    let (key, value) = setting.split_once('=').or_else(|| setting.split_once(':'))?;
    let (key, value) = (unquoted(key), value.trim().trim_end_matches([',', ';']));
    let key = match key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
        true => key.into(),
        false => Value::from(key).to_string(),
    };
    let value = match value.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
        Some(list) => number_items(list).map(|_| {
            format!("[{}]", list.split([',', ';']).map(as_toml).collect::<Vec<_>>().join(", "))
        }),
        None => match ungrouped(value) {
            Ok(value) | Err(Ambiguous::Number { whole: value, .. }) => Ok(as_toml(&value)),
            Err(other) => Err(other),
        },
    };
    match value.map(|value| format!("{key} = {value}")) {
        Ok(mended) => mended.parse::<Table>().is_ok().then(|| format!("write `{mended}`")),
        Err(ambiguous) => Some(format!("{key}: {ambiguous}")),
    }
}

fn as_toml(typed: &str) -> String {
    let text = unquoted(typed).replace('−', "-");
    let number = text.strip_prefix("0,").map_or(text.clone(), |decimals| format!("0.{decimals}"));
    match text.to_lowercase().as_str() {
        "" => text,
        "true" | "yes" | "on" | "ja" | "oui" => "true".into(),
        "false" | "no" | "off" | "nein" | "non" => "false".into(),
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
