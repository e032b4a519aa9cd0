//! A file that a visitor has sent.

use std::collections::HashMap;

use cardhall_core::{excerpt, json};
use cardhall_files::NotText;
use cardhall_locale::{Language, say};
use serde::de::IgnoredAny;

use crate::fault::Fault;

const MAX_NAME_CHARS: usize = 80;

#[derive(Clone)]
pub struct Upload {
    pub name: String,
    text: Result<String, Fault>,
}

#[derive(Clone, Copy)]
pub enum FileKind {
    Deck,
    Record,
    Other,
}

impl Upload {
    pub(super) fn new(name: String, bytes: &[u8], max_bytes: usize) -> Self {
        let name = excerpt(&name, MAX_NAME_CHARS);
        let text = match cardhall_files::decode(bytes) {
            _ if bytes.len() > max_bytes => {
                Err(Fault::FileTooLarge { file: name.clone(), bytes: max_bytes })
            }
            Ok(text) => Ok(text),
            // A picture or a workbook, which saving as UTF-8 would not mend. `read` refuses it.
            Err(_) if bytes.contains(&0) => Ok(String::from_utf8_lossy(bytes).into()),
            Err(NotText { line }) => Err(Fault::NotUtf8 { file: name.clone(), line }),
        };
        Self { name, text }
    }

    /// A file that an earlier try of the form has handed back in its fields.
    pub fn resent(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: Ok(text.into()) }
    }

    pub fn text(&self) -> Result<&str, Fault> {
        self.text.as_deref().map_err(Fault::clone)
    }

    /// Reads it as a file of the `wanted` kind. `parse` says why it is none, in the visitor's words.
    pub fn read<T>(
        &self,
        language: Language,
        wanted: FileKind,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, Fault> {
        let (text, file) = (self.text()?, self.name.as_str());
        parse(text).map_err(|why| {
            Fault::Refused(match (FileKind::of(text).unwrap_or(wanted), wanted) {
                (FileKind::Deck, FileKind::Deck) => say!(language, bad_deck, file, why),
                (FileKind::Record, FileKind::Record) => say!(language, bad_record, file, why),
                (FileKind::Deck, _) => say!(language, deck_as_record, file),
                (FileKind::Record, _) => say!(language, record_as_deck, file),
                (FileKind::Other, FileKind::Deck) => say!(language, not_a_deck, file),
                (FileKind::Other, _) => say!(language, not_a_record, file),
            })
        })
    }
}

impl FileKind {
    /// Goes by the outermost keys. `None` for a file that is empty, or too damaged to tell.
    fn of(text: &str) -> Option<Self> {
        if !text.contains('{') || text.contains('\0') || text.trim_start().starts_with('[') {
            return (!text.trim().is_empty()).then_some(Self::Other);
        }
        let keys: HashMap<String, IgnoredAny> = json::read(text).ok()?;
        let has = |key: &str| keys.keys().any(|found| found.eq_ignore_ascii_case(key));
        let marks = [(Self::Deck, ["creatures", "spells"]), (Self::Record, ["steps", "generator"])];
        let marked = marks.into_iter().find(|(_, marks)| marks.iter().any(|key| has(key)));
        Some(marked.map_or(Self::Other, |(kind, _)| kind))
    }
}
