//! The file `bot.toml`.

use std::path::Path;

use serde::Deserialize;

use crate::java::Numbering;

pub(super) const MANIFEST: &str = "bot.toml";
const VERSION: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Manifest {
    version: Option<u32>,
    name: Option<String>,
    pub build: Option<Words>,
    pub run: Option<Words>,
    /// Which of several Java classes is the bot.
    pub class: Option<String>,
    pub numbering: Option<Numbering>,
}

/// A command, which no shell ever sees.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a command, as text or as a list of words")]
pub(super) enum Words {
    Line(String),
    List(Vec<String>),
}

impl Words {
    pub fn split(&self) -> Result<Vec<String>, String> {
        let words = match self {
            // On Windows a backslash separates folders.
            Self::Line(line) if cfg!(windows) => shlex::split(&line.replace('\\', "/")),
            Self::Line(line) => shlex::split(line),
            Self::List(words) => Some(words.clone()),
        };
        let words = words.filter(|words| !words.is_empty());
        words.ok_or("has a command that is empty or leaves a quote open".into())
    }
}

impl Manifest {
    pub fn read(path: &Path) -> Result<Self, String> {
        let refuse = |problem| format!("has a faulty {MANIFEST}: {problem}");
        let text = std::fs::File::open(path).and_then(|file| cardhall_files::read_text(file, 1));
        let text = text.map_err(|error| refuse(error.to_string()))?;
        let manifest: Self = toml::from_str(&text).map_err(|error: toml::de::Error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            refuse(format!("line {line}: {}", error.message()))
        })?;
        match manifest.version {
            None | Some(VERSION) if manifest.build.is_some() && manifest.run.is_none() => {
                Err(refuse("`build` needs a `run` that starts what it has built".into()))
            }
            None | Some(VERSION) => Ok(manifest),
            Some(other) => {
                Err(refuse(format!("this release reads version {VERSION}, not {other}")))
            }
        }
    }
}

/// The name that a folder's manifest gives. Its faults are told when the bot is built.
pub(super) fn name_in(folder: &Path) -> Option<String> {
    Manifest::read(&folder.join(MANIFEST)).ok()?.name
}
