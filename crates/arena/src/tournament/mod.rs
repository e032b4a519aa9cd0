//! Many line-ups, stored as they are played.

mod caveats;
mod identity;
mod lineups;
mod store;

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::{Arc, Mutex};

use cardhall_core::{GAMES_PER_SET, Game, Name, NumberedSet, Seating, Seed};
use rayon::prelude::*;
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::away::play_all;
use crate::report::Results;
use crate::sets::{Fixture, Played};
use crate::{Arena, Away, Candidate, Contestant, Error, Exhibit, Rejected, Schedule};
use identity::{Identity, identities};
pub(crate) use store::HEADER;
use store::{Line, SetKey, Store};

const MAX_SETS: u64 = 4_000_000;

/// Who meets whom, and how often.
#[derive(Clone, Debug)]
pub struct Format {
    /// For each line-up.
    pub games: u64,
    /// By default, there are as many sets as the folder was begun with, or as the field needs.
    pub set_size: Option<u64>,
    pub seats: usize,
    /// The one bot that meets the field, instead of everyone meeting everyone.
    pub hero: Option<Name>,
}

impl Format {
    fn schedule(&self, min_sets: u64) -> Schedule {
        let Self { games, set_size, .. } = *self;
        let usual = Schedule { games, set_size: GAMES_PER_SET }.with_min_sets(min_sets);
        set_size.map_or(usual, |set_size| Schedule { games, set_size })
    }

    pub fn check<G: Game>(&self, game: &G) -> Result<(), Error> {
        G::check_seats(self.seats)?;
        if digest(game) != digest(&game.rotated(1)) {
            return Err(Error::Plan("in a tournament every bot needs the same deck".into()));
        }
        Ok(())
    }
}

pub struct Tournament<G: Game> {
    game: G,
    arena: Arc<Arena>,
    format: Format,
    schedule: Schedule,
    store: Store,
    /// By the names of their identities.
    field: Vec<Contestant<G>>,
    identities: Vec<Identity>,
    rejected: Vec<Rejected>,
    lineups: BTreeSet<Vec<usize>>,
}

impl<G: Game> Tournament<G> {
    /// Begins the tournament in `folder`, or takes it up again.
    pub fn open(
        arena: &Arc<Arena>,
        game: G,
        format: Format,
        folder: &Path,
        seed: Option<Seed>,
    ) -> Result<Self, Error> {
        format.check(&game)?;
        let store = Store::open(folder, &game, seed, &arena.home)?;
        let (field, identities, rejected, lineups) = Default::default();
        let (arena, schedule) = (arena.clone(), format.schedule(1));
        Ok(Self { game, arena, format, schedule, store, field, identities, rejected, lineups })
    }

    /// Admits the bots that start, and draws the line-ups. `progress` hears bots.
    pub fn enter(
        &mut self,
        candidates: Vec<Result<Candidate, Rejected>>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<(), Error> {
        let admit = |candidate: Result<Candidate, Rejected>| {
            let mut candidate = candidate?;
            let (profile, mut open) = (&mut candidate.profile, false);
            if profile.numbering.is_none() {
                (profile.numbering, open) =
                    (self.store.numberings.get(&profile.fingerprint).cloned(), true);
            }
            Ok((candidate.admit(&self.game, self.format.seats)?, open))
        };
        let verdicts = candidates
            .into_par_iter()
            .with_max_len(1)
            .map(admit)
            .inspect(|_| progress(1))
            .panic_fuse();
        let (admitted, rejected): (Vec<_>, _) = verdicts.partition_map(|verdict| {
            verdict.map_or_else(rayon::iter::Either::Right, rayon::iter::Either::Left)
        });
        Error::of_host(self.arena.host_failure())?;
        self.rejected = rejected;
        let identities =
            identities(&admitted.iter().map(|(bot, _)| bot).collect::<Vec<_>>(), &self.store);
        let mut admitted: Vec<_> = admitted.into_iter().zip(identities).collect();
        admitted.sort_by(|(_, a), (_, b)| a.name.as_str().cmp(b.name.as_str()));

        let intake = self.store.intakes.values().max().map_or(0, |last| last + 1);
        let mut news = Vec::new();
        for ((bot, was_open), identity) in admitted {
            let (profile, id) = (bot.profile.clone(), identity.id.clone());
            if !self.store.intakes.contains_key(&id) {
                let (fingerprint, found) =
                    (profile.fingerprint, profile.numbering.filter(|_| was_open));
                news.push(Line::Bot { id, intake, fingerprint, found });
            } else if identity.name != profile.name
                && !self.store.former_names.contains_key(&profile.name)
            {
                news.push(Line::Renamed { name: profile.name, former: identity.name.clone() });
            }
            self.identities.push(identity);
            self.field.push(bot);
        }
        self.store.append(news)?;
        self.draw()
    }

    fn draw(&mut self) -> Result<(), Error> {
        let (Format { seats, hero, .. }, bots) = (&self.format, self.field.len());
        if bots < *seats {
            return Err(Error::Plan(format!(
                "a table seats {seats}, and only {bots} of the bots can play"
            )));
        }
        let place_of = |name: &Name| {
            let place = self.field.iter().position(|bot| bot.profile.name == *name);
            place.ok_or_else(|| Error::Plan(format!("no bot that can play is called {name}")))
        };
        let hero =
            hero.as_ref().map(place_of).transpose()?.filter(|_| G::SEATING != Seating::Alone);
        let places: HashMap<_, _> = self.identities.iter().map(|it| &it.id).zip(0..).collect();
        let stored = self.store.sets.keys().filter(|(ids, ..)| ids.len() == *seats);
        let kept =
            stored.filter_map(|(ids, ..)| ids.iter().map(|id| places.get(id).copied()).collect());
        let kept: BTreeSet<Vec<usize>> = kept.collect();
        self.lineups = lineups::lineups(bots, *seats, hero, kept.clone());
        let needed = || lineups::min_sets(&self.lineups, bots, *seats);
        let min_sets = self.store.min_sets().unwrap_or_else(needed);
        self.schedule = self.format.schedule(min_sets);

        // Playing one bot's pairings takes no finished ones out of the report.
        let is_finished = |lineup: &Vec<usize>| {
            hero.is_some() && self.sets_of(lineup).all(|key| self.store.sets.contains_key(&key))
        };
        let finished: Vec<_> = kept.into_iter().filter(is_finished).collect();
        self.lineups.extend(finished);
        match self.schedule.set_count::<G>(*seats).saturating_mul(self.lineups.len() as u64) {
            ..=MAX_SETS => self.store.set_min_sets(min_sets),
            sets => {
                Err(Error::Plan(format!("that makes {sets} sets, and the limit is {MAX_SETS}")))
            }
        }
    }

    pub fn rejected(&self) -> &[Rejected] {
        &self.rejected
    }

    /// Every set, played or not.
    fn sets(&self) -> impl Iterator<Item = (&Vec<usize>, SetKey)> {
        self.lineups.iter().flat_map(|lineup| self.sets_of(lineup).map(move |key| (lineup, key)))
    }

    fn sets_of(&self, lineup: &[usize]) -> impl Iterator<Item = SetKey> + use<G> {
        let (schedule, seats) = (self.schedule, self.format.seats);
        let ids: Vec<_> = lineup.iter().map(|&bot| self.identities[bot].id.clone()).collect();
        (0..schedule.set_count::<G>(seats))
            .map(move |number| (ids.clone(), number, schedule.games_in::<G>(seats, number)))
    }

    fn pending(&self) -> impl Iterator<Item = (&Vec<usize>, SetKey)> {
        self.sets().filter(|(_, key)| !self.store.sets.contains_key(key))
    }

    pub fn games_left(&self) -> u64 {
        self.pending().map(|(_, (.., games))| games).sum()
    }

    /// A line-up's deals change with its newest bot, so a bot that was written after some records
    /// were published meets none of their cards. Bots that play alone share those of their intake.
    fn seed_of(&self, lineup: &[usize]) -> Seed {
        let intake = lineup.iter().map(|&bot| self.store.intakes[&self.identities[bot].id]).max();
        let names: Vec<_> = lineup
            .iter()
            .map(|&bot| &self.identities[bot].name)
            .filter(|_| G::SEATING != Seating::Alone)
            .collect();
        Seed::from_bytes(digest(&(self.store.seed, intake, names)))
    }

    /// Plays the sets that are missing, `away` or else on the current rayon pool. `progress` hears
    /// games.
    pub fn play(
        &mut self,
        away: Option<&dyn Away>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<(), Error> {
        let fixture = |(lineup, (_, number, games)): (&Vec<usize>, SetKey)| Fixture {
            lineup: lineup.clone(),
            set: NumberedSet { number, games, seed: self.seed_of(lineup) },
            recorded: true,
        };
        let mut fixtures: Vec<_> = self.pending().map(fixture).collect();
        // Mixed up, a slow bot's sets do not mislead the estimate of the time left.
        fixtures.sort_by_cached_key(|fixture| digest(&(&fixture.lineup, fixture.set.number)));
        let store = Mutex::new(&mut self.store);
        play_all(&self.game, &self.field, fixtures, away, &progress, |played, exhibits| {
            let Played { lineup, number, result } = played;
            let mut store = store.lock().expect("no holder panics");
            for (bot, exhibit) in exhibits {
                store.keep(
                    &self.identities[bot].id,
                    self.field[bot].profile.name.as_str(),
                    exhibit,
                )?;
            }
            store.append(vec![Line::Set {
                ids: lineup.iter().map(|&bot| self.identities[bot].id.clone()).collect(),
                number,
                result,
            }])
        })
    }

    /// Every set must have been played.
    pub fn results(&self) -> Results {
        let played = |(lineup, key): (&Vec<usize>, SetKey)| Played {
            lineup: lineup.clone(),
            number: key.1,
            result: self.store.sets[&key].clone(),
        };
        let played: Vec<_> = self.sets().map(played).collect();
        let profiles: Vec<_> = self.field.iter().map(|bot| &bot.profile).collect();
        let mut standings = crate::standings::standings(&self.game, &profiles, &played);
        for (standing, Identity { id, .. }) in standings.iter_mut().zip(&self.identities) {
            let own = self
                .store
                .exhibits
                .range((id.clone(), None)..)
                .take_while(|((owner, _), _)| owner == id);
            for (_, (file, exhibit)) in own {
                let record =
                    std::fs::read_to_string(self.store.folder().join(file)).unwrap_or_default();
                standing.exhibits.push((Some(file.clone()), Exhibit { record, ..exhibit.clone() }));
            }
        }
        let (format, sets) = (self.format.clone(), self.schedule.set_count::<G>(self.format.seats));
        let notes = self.note_on_deals().into_iter().chain(self.note_on_sets());
        let (note, rejected) = (notes.reduce(|a, b| a + " " + &b), self.rejected.clone());
        Results { note, ..Results::new(&self.game, format, sets, standings, &played, rejected) }
    }
}

fn digest(value: &impl Serialize) -> [u8; 32] {
    Sha256::digest(serde_json::to_vec(value).expect("plain data")).into()
}
