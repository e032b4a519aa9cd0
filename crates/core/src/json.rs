//! JSON as people's editors save it.

use serde::de::DeserializeOwned;
use serde_json::error::Category;

/// Why a document cannot be read. Its text is English; the fields serve other languages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct JsonError {
    pub problem: JsonProblem,
    /// Such as `steps[3].move`, or `.` for the whole document.
    pub path: String,
    pub line: usize,
    pub column: usize,
    text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsonProblem {
    Empty,
    Syntax,
    /// The text ends in the middle of a value.
    Truncated,
    NotAnObject,
    NotAList,
    MissingKey(String),
    UnknownKey(String),
    RepeatedKey(String),
    BadValue,
}

impl JsonError {
    fn new(error: &serde_json::Error, path: String, text: String) -> Self {
        let (problem, text) = match error.classify() {
            Category::Data => (JsonProblem::of_data(&error.to_string()), text),
            Category::Eof => (JsonProblem::Truncated, format!("not valid JSON: {text}")),
            _ => (JsonProblem::Syntax, format!("not valid JSON: {text}")),
        };
        Self { problem, path, line: error.line(), column: error.column(), text }
    }
}

impl JsonProblem {
    /// Serde tells these apart only by the messages of [`serde::de::Error`].
    fn of_data(message: &str) -> Self {
        let expected = message.rsplit_once(", expected ").map_or("", |(_, expected)| expected);
        match *message.splitn(3, '`').collect::<Vec<_>>() {
            ["missing field ", key, _] => Self::MissingKey(key.into()),
            ["unknown field ", key, _] => Self::UnknownKey(key.into()),
            ["duplicate field ", key, _] => Self::RepeatedKey(key.into()),
            _ if expected.starts_with("a sequence") => Self::NotAList,
            _ if expected.starts_with("a map") || expected.starts_with("struct") => {
                Self::NotAnObject
            }
            _ => Self::BadValue,
        }
    }
}

/// Parses a whole document.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, JsonError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        let (problem, path, text) = (JsonProblem::Empty, ".".into(), "it is empty".into());
        return Err(JsonError { problem, path, line: 1, column: 1, text });
    }
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        JsonError::new(error.inner(), error.path().to_string(), error.to_string())
    })?;
    json.end().map_err(|error| JsonError::new(&error, ".".into(), error.to_string()))?;
    Ok(value)
}

/// [`read`] with the error as text, which gives the path, line and column of the fault.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    read(text).map_err(|error| error.to_string())
}
