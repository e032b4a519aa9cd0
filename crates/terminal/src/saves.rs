//! Where games are kept.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use cardhall_core::{Game, Record, RecordText};
use cardhall_files::Care;
use same_file::Handle;
use serde::{Deserialize, Serialize};

use crate::{Error, files};

/// The data folder.
pub struct Home(PathBuf);

/// The file `last.json`, which `resume` follows.
#[derive(Serialize, Deserialize)]
struct Last {
    version: u32,
    path: PathBuf,
}

impl Home {
    /// `CARDHALL_HOME`, or else the platform's folder.
    pub fn find() -> Result<Self, Error> {
        let chosen =
            std::env::var_os("CARDHALL_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || directories::BaseDirs::new().map(|dirs| dirs.data_dir().join("cardhall"));
        chosen.or_else(usual).map(Self).ok_or(Error::NoHome)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A file that no other game has, such as `games/geier-3.json`.
    pub fn new_save(&self, game: &str) -> Result<SaveFile, Error> {
        let folder = self.0.join("games");
        let claim = || {
            fs::create_dir_all(&folder)?;
            let mut number = fs::read_dir(&folder)?.count();
            loop {
                number += 1;
                let path = folder.join(format!("{game}-{number}.json"));
                match File::create_new(&path) {
                    Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                    created => return SaveFile::hold(&path, created?),
                }
            }
        };
        claim().map_err(|error| Error::file(&folder, error))
    }

    /// The game that was most recently begun, resumed or left.
    pub fn last(&self) -> Result<PathBuf, Error> {
        let pointer = self.0.join("last.json");
        if !pointer.exists() {
            return Err(Error::NothingToResume);
        }
        let last = cardhall_core::json::parse::<Last>(&files::read_text(&pointer)?);
        last.map(|last| last.path).map_err(|problem| Error::file(&pointer, problem))
    }

    pub(crate) fn set_last(&self, save: &SaveFile) -> io::Result<()> {
        let (pointer, last) =
            (self.0.join("last.json"), Last { version: 1, path: save.path.clone() });
        cardhall_files::replace(&pointer, &serde_json::to_string(&last)?, Care::Plain)
    }
}

/// A record's file, locked against every other Cardhall for as long as this value lives.
pub struct SaveFile {
    path: PathBuf,
    lock: File,
    text: RecordText,
}

impl SaveFile {
    /// Claims a path for a new game, unless something is stored there.
    pub fn create(path: &Path) -> Result<Self, Error> {
        let claim = || {
            let save = Self::claim(path)?;
            let taken =
                "already exists; choose another name or, if it is a game, `cardhall resume` it";
            if save.lock.metadata()?.len() == 0 { Ok(save) } else { Err(io::Error::other(taken)) }
        };
        claim().map_err(|error| Error::file(path, error))
    }

    /// Writes a record over whatever is at `path`, unless a game is being played there.
    pub fn replace<G: Game>(path: &Path, record: &Record<G>) -> Result<(), Error> {
        let write = || Self::claim(path)?.write(record);
        write().map_err(|error| Error::file(path, error))
    }

    /// Claims a saved game, and gives its text.
    pub fn open(path: &Path) -> Result<(Self, String), Error> {
        let claim = || {
            let save = Self::hold(path, File::open(path)?)?;
            cardhall_files::read_text(&save.lock, files::MOST_MEGABYTES).map(|text| (save, text))
        };
        claim().map_err(|error| Error::file(path, error))
    }

    /// Holds the file at `path`, or else a new and empty one.
    fn claim(path: &Path) -> io::Result<Self> {
        Self::hold(path, File::options().write(true).create(true).truncate(false).open(path)?)
    }

    fn hold(path: &Path, file: File) -> io::Result<Self> {
        if !file.metadata()?.is_file() {
            return Err(io::Error::other("not an ordinary file"));
        }
        let locked = cardhall_files::lock(&file)?;
        // A running game may have replaced the file between our opening and locking it.
        if !locked || Handle::from_file(file.try_clone()?)? != Handle::from_path(path)? {
            return Err(io::Error::other("this game is being played in another window"));
        }
        Ok(Self { path: path.canonicalize()?, lock: file, text: RecordText::default() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the file all at once, so that a crash leaves the old record or the new one.
    pub(crate) fn write<G: Game>(&mut self, record: &Record<G>) -> io::Result<()> {
        let draft = cardhall_files::draft(&self.path, self.text.update(record), Care::Precious)?;
        draft.as_file().lock()?;
        if cfg!(windows) {
            // There, a file that is open cannot be replaced.
            self.lock = draft.as_file().try_clone()?;
        }
        self.lock = draft.persist(&self.path)?;
        Ok(())
    }
}
