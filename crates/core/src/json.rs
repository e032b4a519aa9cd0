//! JSON as people's editors save it.

use serde::de::DeserializeOwned;

/// Parses a whole document. An error gives the path, line and column of the fault.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        match error.inner().is_data() {
            true => error.to_string(),
            false => format!("not valid JSON: {error}"),
        }
    })?;
    json.end().map_err(|error| format!("not valid JSON: {error}"))?;
    Ok(value)
}
