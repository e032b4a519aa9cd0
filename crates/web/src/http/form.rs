use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;

use crate::fault::Fault;
use crate::hall::Hall;

/// A form that may hold files.
#[derive(Clone, Default)]
pub struct Fields {
    texts: Vec<(String, String)>,
    files: HashMap<String, Upload>,
}

#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub text: String,
}

impl Fields {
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
}

impl From<Vec<(String, String)>> for Fields {
    fn from(texts: Vec<(String, String)>) -> Self {
        Self { texts, files: HashMap::new() }
    }
}

impl FromRequest<Arc<Hall>> for Fields {
    type Rejection = Fault;

    async fn from_request(request: Request, hall: &Arc<Hall>) -> Result<Self, Fault> {
        let fault = |error: MultipartError| match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Fault::TooLarge { bytes: hall.limits.upload_bytes },
            _ => Fault::Malformed,
        };
        let mut parts =
            Multipart::from_request(request, hall).await.map_err(|_| Fault::Malformed)?;
        let mut fields = Self::default();
        while let Some(part) = parts.next_field().await.map_err(fault)? {
            let key = part.name().unwrap_or_default().to_owned();
            let file_name = part.file_name().map(String::from);
            let text =
                encoding_rs::UTF_8.decode(&part.bytes().await.map_err(fault)?).0.into_owned();
            match file_name {
                None => fields.texts.push((key, text)),
                // A file field that was left empty.
                Some(name) if name.is_empty() => {}
                Some(name) => drop(fields.files.insert(key, Upload { name, text })),
            }
        }
        Ok(fields)
    }
}
