//! Where games are kept.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use cardhall_core::{Game, Record, RecordText};
use cardhall_files::{Care, GrowingFile};
use serde::de::IgnoredAny;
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
            (self.0.join("last.json"), Last { version: 1, path: save.path().into() });
        cardhall_files::replace(&pointer, &serde_json::to_string(&last)?, Care::Plain)
    }
}

/// A record's file, locked against every other Cardhall for as long as this value lives.
pub struct SaveFile {
    file: GrowingFile,
    text: RecordText,
}

impl SaveFile {
    /// Claims a path for a new game, unless something is stored there.
    pub fn create(path: &Path) -> Result<Self, Error> {
        let claim = || {
            let save = Self::claim(path)?;
            let taken =
                "already exists; choose another name or, if it is a game, `cardhall resume` it";
            if save.is_empty()? { Ok(save) } else { Err(io::Error::other(taken)) }
        };
        claim().map_err(|error| Error::file(path, error))
    }

    /// Writes a record to a new file, or over a saved game that is not being played.
    pub fn replace<G: Game>(path: &Path, record: &Record<G>) -> Result<(), Error> {
        let write = || {
            let mut save = Self::claim(path)?;
            if save.is_empty()? || save.read().is_ok_and(|text| Self::is_record(&text)) {
                return save.write_compact(record);
            }
            Err(io::Error::other("exists, and is no saved game; choose another name"))
        };
        write().map_err(|error| Error::file(path, error))
    }

    /// Whether a text has the keys of a record. A tournament's files have a version and a game too.
    pub fn is_record(text: &str) -> bool {
        let keys = cardhall_core::json::parse::<BTreeMap<String, IgnoredAny>>(text);
        keys.is_ok_and(|keys| {
            ["game", "generator", "steps"].iter().all(|&key| keys.contains_key(key))
        })
    }

    /// Claims a saved game, and gives its text.
    pub fn open(path: &Path) -> Result<(Self, String), Error> {
        let claim = || {
            let file = File::options().read(true).write(true).open(path);
            // A read-only game can still be opened, since saving replaces the file.
            let save = Self::hold(path, file.or_else(|_| File::open(path))?)?;
            save.read().map(|text| (save, text))
        };
        claim().map_err(|error| Error::file(path, error))
    }

    /// Holds the file at `path`, or else a new and empty one.
    fn claim(path: &Path) -> io::Result<Self> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        Self::hold(path, file?)
    }

    fn hold(path: &Path, file: File) -> io::Result<Self> {
        match GrowingFile::hold(path, file) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                Err(io::Error::other("this game is being played in another window"))
            }
            held => Ok(Self { file: held?, text: RecordText::default() }),
        }
    }

    fn is_empty(&self) -> io::Result<bool> {
        Ok(self.file.file().metadata()?.len() == 0)
    }

    fn read(&self) -> io::Result<String> {
        cardhall_files::read_text(self.file.file(), files::MOST_MEGABYTES)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Adds the new steps, so that a crash leaves the old record or the new one.
    pub(crate) fn write<G: Game>(&mut self, record: &Record<G>) -> io::Result<()> {
        let json = self.text.update(record);
        self.file.grow(&json[..json.len() - RecordText::END.len()], RecordText::END)
    }

    /// Writes the record without the spaces that make room for further steps.
    pub(crate) fn write_compact<G: Game>(&mut self, record: &Record<G>) -> io::Result<()> {
        self.file.replace(self.text.update(record))
    }
}

#[test]
fn a_record_replaces_a_saved_game_and_nothing_else() {
    use cardhall_core::{Name, Player, Table};

    let player = Player { name: Name::tidy("Ann"), bot: None };
    let game = cardhall_blackjack::Blackjack::preset("sevens").unwrap();
    let table = Table::new(game, 1.into(), vec![player]).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    for _ in 0..2 {
        SaveFile::replace(&file, table.record()).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), table.record().to_json());
    }
    let standings = r#"{"version": 1, "game": "geier", "players": []}"#;
    fs::write(&file, standings).unwrap();
    assert!(SaveFile::replace(&file, table.record()).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), standings);
}
