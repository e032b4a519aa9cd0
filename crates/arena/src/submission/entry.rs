//! Finding the bots that a command line names.

use std::any::Any;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cardhall_core::{BUILT_IN_PREFIX, BotKind, Entrant, Game, Name};

use super::files::{contents, extension, is_clutter};
use super::manifest::MANIFEST;
use super::recipe::LANGUAGES;
use crate::Error;
use crate::java::{Neighbours, Numbering};

const MOST_BOTS: usize = 2000;
/// These are entries, although only a ZIP can be opened, so that nobody is silently left out.
const ARCHIVES: &[&str] = &["zip", "7z", "rar", "tar", "gz", "tgz", "xz", "bz2", "class"];

/// A bot as it was named, not yet built.
#[derive(Clone)]
pub struct Entry {
    pub name: Name,
    /// Its name before it was told apart from namesakes.
    pub(crate) plain_name: Name,
    /// The teacher's choice for a course bot.
    pub numbering: Option<Numbering>,
    pub(crate) origin: Origin,
}

#[derive(Clone)]
pub(crate) enum Origin {
    BuiltIn(&'static str),
    /// An [`Entrant`] of the program that embeds the arena.
    Guest(Arc<dyn Any + Send + Sync>),
    Command(String),
    /// A Java file, with the files beside it that may hold its helper classes.
    LooseJava(PathBuf, Arc<Neighbours>),
    Path(PathBuf),
}

/// By folder, so that each is read once, however many of its files are named.
type Authors = HashMap<PathBuf, Arc<Neighbours>>;

impl Entry {
    /// A built-in name, `cmd:COMMAND`, or the path of one bot.
    pub fn named<G: Game>(bot: &str) -> Result<Self, Error> {
        Self::among::<G>(bot, &mut Authors::new())
    }

    fn among<G: Game>(bot: &str, authors: &mut Authors) -> Result<Self, Error> {
        if let Some(command) = bot.trim_start().strip_prefix("cmd:") {
            let words: Vec<_> =
                command.split_whitespace().map(|word| file_name(Path::new(word))).collect();
            return Ok(Self::new(&words.join(" "), Origin::Command(command.into())));
        }
        let path = Path::new(bot);
        match BotKind::<G>::named(bot) {
            Ok(_) if path.is_dir() => Err(Error::Plan(format!(
                "{bot} is both a built-in bot and a folder here; write ./{bot} for the folder, or \
                 {BUILT_IN_PREFIX}{bot} for the built-in bot"
            ))),
            Ok(kind) => Ok(Self::new(kind.name, Origin::BuiltIn(kind.name))),
            Err(unknown) if !path.exists() && !bot.contains(['.', '/', '\\']) => {
                Err(Error::UnknownBot(unknown))
            }
            Err(_) => {
                let path = &path.canonicalize().map_err(Error::at(path))?;
                let name = super::manifest::name_in(path).unwrap_or_else(|| stem(path));
                let folder = path.parent().unwrap_or(path);
                let origin = match is_java(path) {
                    true => {
                        let read = || Arc::new(Neighbours::of_author(folder));
                        let neighbours = authors.entry(folder.into()).or_insert_with(read);
                        Origin::LooseJava(path.clone(), neighbours.clone())
                    }
                    false => Origin::Path(path.clone()),
                };
                Ok(Self::new(&name, origin))
            }
        }
    }

    /// A bot that the caller brings along. It plays as a built-in one does, and only this game.
    pub fn guest<G: Game>(name: &str, entrant: Entrant<G>) -> Self {
        Self::new(name, Origin::Guest(Arc::new(entrant)))
    }

    /// Whether it plays inside this process.
    pub fn is_built_in(&self) -> bool {
        matches!(self.origin, Origin::BuiltIn(_) | Origin::Guest(_))
    }

    /// The name in the game's list of bots.
    pub(crate) fn kind(&self) -> Option<&'static str> {
        if let Origin::BuiltIn(kind) = self.origin { Some(kind) } else { None }
    }

    /// The bot, prepared for these rules, unless it is a program.
    pub fn entrant<G: Game>(&self, game: &G) -> Option<Entrant<G>> {
        match &self.origin {
            Origin::BuiltIn(kind) => Some((BotKind::named(kind).ok()?.prepare)(game)),
            Origin::Guest(entrant) => entrant.downcast_ref().cloned(),
            _ => None,
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        if let Origin::LooseJava(path, _) | Origin::Path(path) = &self.origin {
            Some(path)
        } else {
            None
        }
    }

    /// Whether it is a folder with nothing to run, such as the one for a student's comment.
    pub(super) fn holds_no_code(&self) -> bool {
        let is_code =
            |file: &PathBuf| is_code_or_archive(file) || is_java(file) || file.ends_with(MANIFEST);
        let files = self.path().filter(|path| path.is_dir()).and_then(|path| contents(path).ok());
        files.is_some_and(|files| !files.iter().any(is_code))
    }

    fn new(name: &str, origin: Origin) -> Self {
        let name = Name::whole(name);
        Self { plain_name: name.clone(), name, numbering: None, origin }
    }
}

/// The bots of a tournament, each under a name of its own.
pub struct Field {
    pub entries: Vec<Entry>,
    /// Files in a collection that are not bots.
    pub skipped: Vec<PathBuf>,
}

impl Field {
    /// Like [`Entry::named`], but a folder without a `bot.toml` is a collection of bots.
    pub fn named<G: Game>(bots: &[String]) -> Result<Self, Error> {
        let mut field = Self { entries: Vec::new(), skipped: Vec::new() };
        let mut authors = Authors::new();
        for bot in bots {
            let (entry, path) = (Entry::among::<G>(bot, &mut authors)?, Path::new(bot));
            if !entry.is_built_in() && path.is_dir() && !path.join(MANIFEST).exists() {
                field.collect(path)?;
            } else {
                field.entries.push(entry);
            }
        }
        if field.entries.len() > MOST_BOTS {
            return Err(Error::Plan(format!("a tournament has at most {MOST_BOTS} bots")));
        }
        Entry::tell_apart(&mut field.entries);
        Name::tell_apart(field.entries.iter_mut().map(|entry| &mut entry.name));
        Ok(field)
    }

    fn collect(&mut self, folder: &Path) -> Result<(), Error> {
        let list = || folder.read_dir()?.map(|entry| Ok(entry?.path())).collect();
        let listed: std::io::Result<Vec<PathBuf>> = list();
        let mut paths = listed.map_err(Error::at(folder))?;
        paths.sort();
        let neighbours = Arc::new(Neighbours::of_class(folder));
        for path in paths.into_iter().filter(|path| !is_clutter(path)) {
            let origin = if is_java(&path) {
                neighbours
                    .is_bot(&path)
                    .then(|| Origin::LooseJava(path.clone(), neighbours.clone()))
            } else {
                (path.is_dir() || is_code_or_archive(&path)).then(|| Origin::Path(path.clone()))
            };
            match origin {
                Some(origin) => self.entries.push(Entry::new(&stem(&path), origin)),
                None => self.skipped.push(path),
            }
        }
        Ok(())
    }
}

fn is_code_or_archive(path: &Path) -> bool {
    let kind = extension(path);
    ARCHIVES.contains(&&*kind) || LANGUAGES.iter().any(|language| language.extension == kind)
}

fn is_java(path: &Path) -> bool {
    extension(path) == "java" && path.is_file()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

fn stem(path: &Path) -> String {
    let stem = path.file_stem().filter(|_| !path.is_dir());
    file_name(stem.map_or(path, Path::new))
}
