//! Reads the JSON that Cardhall writes. A tournament builds without a network, so without crates.

use std::ops::Index;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(mut line: &str) -> Self {
        Self::next(&mut line)
    }

    fn next(rest: &mut &str) -> Self {
        *rest = rest.trim_start_matches([',', ':']);
        let first = rest.as_bytes()[0];
        let length = match first {
            b'[' | b'{' => 1,
            b'"' => {
                let mut end = 1;
                while rest.as_bytes()[end] != b'"' {
                    end += if rest.as_bytes()[end] == b'\\' { 2 } else { 1 };
                }
                end + 1
            }
            _ => rest.find([',', ']', '}']).unwrap_or(rest.len()),
        };
        let token = &rest[..length];
        *rest = &rest[length..];
        match first {
            b'[' => Self::List(Self::until(']', rest, Self::next)),
            b'{' => Self::Object(Self::until('}', rest, |rest| {
                (Self::next(rest).text().into(), Self::next(rest))
            })),
            b'"' => Self::Text(token[1..length - 1].replace("\\\"", "\"").replace("\\\\", "\\")),
            b't' | b'f' => Self::Bool(first == b't'),
            _ => token.parse().map_or(Self::Null, Self::Number),
        }
    }

    fn until<T>(close: char, rest: &mut &str, part: impl Fn(&mut &str) -> T) -> Vec<T> {
        let mut parts = Vec::new();
        while !rest.starts_with(close) {
            parts.push(part(rest));
        }
        *rest = &rest[1..];
        parts
    }

    pub fn items(&self) -> &[Json] {
        let Self::List(items) = self else { panic!("{self:?} is not a list") };
        items
    }

    pub fn text(&self) -> &str {
        let Self::Text(text) = self else { panic!("{self:?} is not text") };
        text
    }

    pub fn number(&self) -> i64 {
        let Self::Number(number) = self else { panic!("{self:?} is not a number") };
        *number as i64
    }

    pub fn is_true(&self) -> bool {
        *self == Self::Bool(true)
    }
}

impl Index<&str> for Json {
    type Output = Json;

    /// `Null` if there is no such key.
    fn index(&self, key: &str) -> &Json {
        let Self::Object(fields) = self else { panic!("{self:?} has no keys") };
        fields.iter().find(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }
}
