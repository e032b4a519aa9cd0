//! A tournament's folder: a header, a log that only grows, and the records that it refers to.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use cardhall_core::{Game, Name, Seed, json};
use cardhall_files::Care;
use encoding_rs::{Encoding, UTF_8};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::digest;
use crate::output::write;
use crate::report::PUBLISHED;
use crate::sets::SetResult;
use crate::{Choice, Error, Exhibit, FaultKind};

pub(crate) const HEADER: &str = "tournament.json";
const LOG: &str = "log.jsonl";
/// Format 1 had no `min_sets`, and no renamed bots.
const VERSION: u32 = 2;
const SECRET_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    game: String,
    rules: Value,
    /// A digest of the seed, which itself stays out of a folder that will be published.
    deals: String,
    /// The sets into which each line-up's games are cut at least, once the first were drawn.
    min_sets: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Secret {
    version: u32,
    seed: Seed,
}

/// A line of the log. A bot's `id` changes with its name, its files, its numbering or its limits.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Line {
    /// `intake` counts the runs that brought new bots.
    Bot {
        id: String,
        intake: u64,
        fingerprint: String,
        found: Option<Choice>,
    },
    /// A bot goes on with the results that were stored under its `former` name.
    Renamed {
        name: Name,
        former: Name,
    },
    Set {
        ids: Vec<String>,
        number: u64,
        result: SetResult,
    },
    Exhibit {
        id: String,
        file: String,
        exhibit: Exhibit,
    },
}

/// Line-up, number of the set, and its games.
pub(super) type SetKey = (Vec<String>, u64, u64);

pub(super) struct Store {
    folder: PathBuf,
    /// Locked against a second run.
    log: File,
    header: Header,
    pub seed: Seed,
    pub intakes: HashMap<String, u64>,
    pub fingerprints: HashSet<String>,
    pub former_names: HashMap<Name, Name>,
    /// What trials found, by fingerprint, so that a later run does not decide otherwise.
    pub numberings: HashMap<String, Choice>,
    pub sets: HashMap<SetKey, SetResult>,
    pub exhibits: BTreeMap<(String, Option<FaultKind>), (String, Exhibit)>,
}

impl Store {
    /// `home` is the data folder, where the seed is kept.
    pub fn open<G: Game>(
        folder: &Path,
        game: &G,
        seed: Option<Seed>,
        home: &Path,
    ) -> Result<Self, Error> {
        let (header_file, log_file) = (folder.join(HEADER), folder.join(LOG));
        let in_the_way = |name: &&str| {
            !header_file.exists()
                && fs::metadata(folder.join(name)).is_ok_and(|file| file.len() > 0)
        };
        if let Some(name) = PUBLISHED.into_iter().chain([LOG]).find(in_the_way) {
            return Err(Error::at(folder)(format!(
                "holds a {name} that is not from a tournament; choose another folder"
            )));
        }
        cardhall_files::make_folder(folder).map_err(Error::at(folder))?;
        let log = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(&log_file)
            .map_err(Error::at(&log_file))?;
        // Some network drives have no locks.
        if let Ok(false) = cardhall_files::lock(&log) {
            return Err(Error::at(folder)("a tournament is being played there right now"));
        }
        let (header, seed) = settle_header(&header_file, game, seed, home)?;
        let (intakes, fingerprints, former_names, numberings, sets, exhibits) = Default::default();
        let mut store = Self {
            folder: folder.into(),
            log,
            header,
            seed,
            intakes,
            fingerprints,
            former_names,
            numberings,
            sets,
            exhibits,
        };
        store.read_log().map_err(Error::at(&log_file))?;
        Ok(store)
    }

    /// Into how many sets at least the stored games were cut, if there are any.
    pub fn min_sets(&self) -> Option<u64> {
        self.header.min_sets.filter(|_| !self.sets.is_empty())
    }

    pub fn set_min_sets(&mut self, sets: u64) -> Result<(), Error> {
        self.header.min_sets = Some(sets);
        self.header.save(&self.folder.join(HEADER))
    }

    fn read_log(&mut self) -> io::Result<()> {
        let (mut lines, mut line, mut whole) =
            (BufReader::new(self.log.try_clone()?), Vec::new(), 0);
        if Encoding::for_bom(lines.fill_buf()?).is_some_and(|(encoding, _)| encoding != UTF_8) {
            return Err(io::Error::other("it has been saved as UTF-16; save it as UTF-8"));
        }
        for number in 1.. {
            line.clear();
            lines.read_until(b'\n', &mut line)?;
            let entry = json::parse(&String::from_utf8_lossy(&line)).and_then(Line::checked);
            match (entry, line.ends_with(b"\n")) {
                (Ok(entry), true) => self.remember(entry),
                // An editor has left the last line without its end.
                (Ok(entry), false) => {
                    self.remember(entry);
                    return self.log.write_all(b"\n");
                }
                (Err(_), true) if line.trim_ascii().is_empty() => {}
                (Err(problem), true) => {
                    return Err(io::Error::other(format!(
                        "line {number} is damaged ({problem}); delete it to play its games again"
                    )));
                }
                (Err(_), false) => break,
            }
            whole += line.len() as u64;
        }
        // An interrupted run may have left half a line.
        self.cut_log(whole)
    }

    fn cut_log(&self, length: u64) -> io::Result<()> {
        File::options().write(true).open(self.folder.join(LOG))?.set_len(length)
    }

    /// In one write, so that an interruption does not part the lines. One that fails, as on a full
    /// disk, is taken back, or its rest would spoil the next line.
    pub fn append(&mut self, lines: Vec<Line>) -> Result<(), Error> {
        let encode = |line| serde_json::to_string(line).expect("a line is plain data") + "\n";
        let text: String = lines.iter().map(encode).collect();
        let path = self.folder.join(LOG);
        let length = self.log.metadata().map_err(Error::at(&path))?.len();
        if let Err(error) = self.log.write_all(text.as_bytes()) {
            drop(self.cut_log(length));
            return Err(Error::at(&path)(error));
        }
        lines.into_iter().for_each(|line| self.remember(line));
        Ok(())
    }

    fn remember(&mut self, line: Line) {
        match line {
            Line::Bot { id, intake, fingerprint, found } => {
                self.intakes.insert(id, intake);
                self.numberings.extend(found.map(|choice| (fingerprint.clone(), choice)));
                self.fingerprints.insert(fingerprint);
            }
            Line::Renamed { name, former } => drop(self.former_names.insert(name, former)),
            Line::Set { ids, number, result } => {
                self.sets.insert((ids, number, result.bots[0].tally.games()), result);
            }
            Line::Exhibit { id, file, exhibit } => {
                self.exhibits
                    .insert((id, exhibit.fault.as_ref().map(|fault| fault.kind)), (file, exhibit));
            }
        }
    }

    /// Keeps a bot's first sample, and its first fault of each kind.
    pub fn keep(&mut self, id: &str, name: &str, exhibit: Exhibit) -> Result<(), Error> {
        let kind = exhibit.fault.as_ref().map(|fault| fault.kind);
        if self.exhibits.contains_key(&(id.into(), kind)) {
            return Ok(());
        }
        let file = format!("records/{}", exhibit.file_name(name, &id[..6]));
        write(&self.folder.join(&file), &exhibit.record)?;
        self.append(vec![Line::Exhibit { id: id.into(), file, exhibit }])
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }
}

impl Header {
    fn save(&self, path: &Path) -> Result<(), Error> {
        write(path, &serde_json::to_string(self).expect("a header is plain data"))
    }
}

impl Line {
    fn checked(self) -> Result<Self, String> {
        let sound = match &self {
            Self::Bot { .. } | Self::Renamed { .. } => true,
            Self::Set { ids, result, .. } => {
                !ids.is_empty()
                    && result.bots.len() == ids.len()
                    && result.bots.iter().all(|bot| bot.ahead.len() == ids.len())
            }
            // The report takes that file in.
            Self::Exhibit { file, .. } => {
                file.strip_prefix("records/").is_some_and(|name| !name.contains(['/', '\\']))
            }
        };
        if sound { Ok(self) } else { Err("its parts do not fit together".into()) }
    }
}

/// Checks that a folder's tournament is this one, and gives its seed. If that has been lost, the
/// sets that remain get a new one, which is just as fair.
fn settle_header<G: Game>(
    path: &Path,
    game: &G,
    given: Option<Seed>,
    home: &Path,
) -> Result<(Header, Seed), Error> {
    let rules = serde_json::to_value(game).expect("rules are plain data");
    let name_of = |seed: Seed| hex::encode(&digest(&seed)[..16]);
    let secret_file = |deals: &str| home.join("tournaments").join(format!("{deals}.json"));
    let (mut seed, mut min_sets) = (given, None);
    if path.exists() {
        let old: Header = read(path).map_err(Error::at(path))?;
        let conflict = match () {
            () if !(1..=VERSION).contains(&old.version) => {
                Some("in a format that this release does not read")
            }
            () if old.game != G::NAME => Some("in another game"),
            () if old.rules != rules => Some("under other rules"),
            () if given.is_some_and(|seed| name_of(seed) != old.deals) => Some("with another seed"),
            () => None,
        };
        if let Some(conflict) = conflict {
            let folder = path.parent().unwrap_or(path);
            return Err(Error::at(folder)(format!(
                "holds a tournament {conflict}; choose another folder"
            )));
        }
        seed = seed.or(read(&secret_file(&old.deals)).ok().map(|secret: Secret| secret.seed));
        min_sets = if old.version == 1 { Some(1) } else { old.min_sets };
    }
    let seed = seed.unwrap_or_else(Seed::from_system);
    let header =
        Header { version: VERSION, game: G::NAME.into(), rules, deals: name_of(seed), min_sets };
    let secret =
        serde_json::to_string(&Secret { version: SECRET_VERSION, seed }).expect("plain data");
    let secret_file = secret_file(&header.deals);
    cardhall_files::replace(&secret_file, &secret, Care::Precious)
        .map_err(Error::at(&secret_file))?;
    header.save(path)?;
    Ok((header, seed))
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    json::parse(&UTF_8.decode(&fs::read(path).map_err(|error| error.to_string())?).0)
}
