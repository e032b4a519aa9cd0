//! Posted forms, the files in them, and what to say when either is wrong.

pub mod errors;
mod upload;

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;

use crate::fault::Fault;
use crate::hall::Hall;
use crate::limits::Limits;
pub use upload::{FileKind, Upload};

/// The one field that may be larger than a deck.
pub const RECORD_FIELD: &str = "record";

/// A form that may hold files. It keeps what could be read, so that it can be shown again.
#[derive(Clone, Default)]
pub struct Fields {
    texts: Vec<(String, String)>,
    files: HashMap<String, Upload>,
    fault: Option<Fault>,
}

impl Fields {
    /// Fails if some of a posted form could not be read. A bad file fails only its [`Upload`].
    pub fn check(&self) -> Result<(), Fault> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.texts.iter().filter(move |(found, _)| found == key).map(|(_, text)| text.as_str())
    }

    pub fn get<'a>(&'a self, key: &'a str) -> Option<&'a str> {
        self.all(key).next()
    }

    /// The rules among `keys` that were filled in.
    pub fn settings<'a>(&'a self, keys: &'a [&str]) -> impl Iterator<Item = (&'a str, &'a str)> {
        keys.iter()
            .filter_map(|&key| Some((key, self.get(key).filter(|text| !text.trim().is_empty())?)))
    }

    pub fn file(&self, key: &str) -> Option<&Upload> {
        self.files.get(key)
    }

    async fn read(&mut self, mut parts: Multipart, limits: &Limits) -> Result<(), MultipartError> {
        while let Some(part) = parts.next_field().await? {
            let key = part.name().unwrap_or_default().to_owned();
            let file_name = part.file_name().map(String::from);
            let bytes = part.bytes().await?;
            let max_bytes =
                if key == RECORD_FIELD { limits.upload_bytes } else { limits.deck_bytes };
            match file_name {
                // A file field that was left empty.
                Some(name) if name.is_empty() => {}
                Some(name) => drop(self.files.insert(key, Upload::new(name, &bytes, max_bytes))),
                None => match cardhall_files::decode(&bytes) {
                    Ok(text) if text.len() <= max_bytes => self.texts.push((key, text)),
                    _ => self.fault = Some(Fault::Malformed),
                },
            }
        }
        Ok(())
    }
}

impl From<Vec<(String, String)>> for Fields {
    fn from(texts: Vec<(String, String)>) -> Self {
        Self { texts, ..Self::default() }
    }
}

impl FromRequest<Arc<Hall>> for Fields {
    type Rejection = Fault;

    async fn from_request(request: Request, hall: &Arc<Hall>) -> Result<Self, Fault> {
        let parts = Multipart::from_request(request, hall).await.map_err(|_| Fault::Malformed)?;
        let mut fields = Self::default();
        if let Err(error) = fields.read(parts, &hall.limits).await {
            fields.fault = Some(match error.status() {
                StatusCode::PAYLOAD_TOO_LARGE => {
                    Fault::TooLarge { bytes: hall.limits.upload_bytes }
                }
                _ => Fault::Malformed,
            });
        }
        Ok(fields)
    }
}
