//! The file `practice.json`, which keeps the missed questions between runs.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use cardhall_blackjack::drill::Missed;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Error, Home, files};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Pages {
    version: u32,
    /// By topic.
    missed: BTreeMap<String, Value>,
}

/// One topic's part of the file.
pub(super) struct Notebook {
    path: PathBuf,
    topic: String,
}

impl Notebook {
    pub fn new(home: &Home, topic: String) -> Self {
        Self { path: home.path().join("practice.json"), topic }
    }

    pub fn read<Q: DeserializeOwned>(&self) -> Result<Vec<Missed<Q>>, Error> {
        let missed = self.pages()?.missed.remove(&self.topic).map(serde_json::from_value);
        missed.unwrap_or(Ok(Vec::new())).map_err(|fault| self.damaged(fault))
    }

    /// Reads the file again first, to keep what practice in another window has written.
    pub fn write<'a, Q: Serialize + 'a>(
        &self,
        missed: impl Iterator<Item = &'a Missed<Q>>,
    ) -> Result<(), Error> {
        let (mut pages, missed) = (self.pages()?, missed.collect::<Vec<_>>());
        let mut store = || -> io::Result<()> {
            pages.missed.insert(self.topic.clone(), serde_json::to_value(&missed)?);
            let text = serde_json::to_string(&pages)? + "\n";
            cardhall_files::replace(&self.path, &text, cardhall_files::Care::Precious)
        };
        store().map_err(|error| Error::file(&self.path, error))
    }

    fn pages(&self) -> Result<Pages, Error> {
        if !self.path.exists() {
            return Ok(Pages { version: VERSION, missed: BTreeMap::new() });
        }
        match cardhall_core::json::parse(&files::read_text(&self.path)?) {
            Ok(pages @ Pages { version: VERSION, .. }) => Ok(pages),
            Ok(Pages { version, .. }) => Err(Error::file(
                &self.path,
                format!(
                    "it has format version {version}, and this release reads version {VERSION}"
                ),
            )),
            Err(fault) => Err(self.damaged(fault)),
        }
    }

    fn damaged(&self, fault: impl std::fmt::Display) -> Error {
        Error::file(&self.path, format!("{fault}; mend the file, or delete it to start afresh"))
    }
}
