//! Where sets are played: on this machine's threads, or by other processes.

use std::collections::BTreeMap;
use std::path::Path;

use cardhall_core::{Game, Name};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::sets::{Exhibits, Fixture, Played};
use crate::{Arena, Candidate, Contestant, Entry, Error, Exhibit, Limits, Numbering};

/// Other processes, which may be on other machines.
pub trait Away: Sync {
    /// How many assignments keep them all busy.
    fn parts(&self) -> usize;

    /// What [`Assignment::play`] gives for each, in any order.
    fn play(&self, assignments: Vec<Assignment>) -> Reports<'_>;
}

pub type Reports<'a> = Box<dyn Iterator<Item = Result<Vec<Finished>, Error>> + 'a>;

/// Some sets, and what it takes to enter their bots again. It holds the seeds of their deals.
#[derive(Serialize, Deserialize)]
pub struct Assignment {
    limits: Limits,
    /// By their place in the field.
    bots: BTreeMap<usize, Pass>,
    fixtures: Vec<Fixture>,
}

#[derive(Serialize, Deserialize)]
struct Pass {
    name: Name,
    fingerprint: String,
    numbering: Option<Numbering>,
}

/// A set that has been played, with its exhibits: the bot, the exhibit and its record.
#[derive(Serialize, Deserialize)]
pub struct Finished(Played, Vec<(usize, Exhibit, String)>);

impl Assignment {
    fn new<G: Game>(field: &[Contestant<G>], fixtures: &[Fixture]) -> Self {
        let pass = |&bot: &usize| {
            let profile = field[bot].profile.clone();
            let numbering = profile.numbering.map(|choice| choice.numbering);
            (bot, Pass { name: profile.name, fingerprint: profile.fingerprint, numbering })
        };
        let limits = field.iter().find_map(Contestant::program).map(|it| it.arena.limits);
        let bots = fixtures.iter().flat_map(|fixture| &fixture.lineup).map(pass).collect();
        Self { limits: limits.unwrap_or_default(), bots, fixtures: fixtures.into() }
    }

    /// Builds the bots that `entry` finds by their place or name, and plays on the current rayon
    /// pool. `home` is the data folder, and `progress` hears games.
    pub fn play<G: Game>(
        self,
        game: &G,
        home: &Path,
        entry: impl Fn(usize, &Name) -> Option<Entry>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Vec<Finished>, Error> {
        let (arena, mut field) = (Arena::open(self.limits, home, false)?, BTreeMap::new());
        let seats = self.fixtures.first().map_or(0, |fixture| fixture.lineup.len());
        for (place, Pass { name, fingerprint, numbering }) in self.bots {
            let refuse = |problem: &str| Error::Plan(format!("on a worker, {name} {problem}"));
            let mut entry = entry(place, &name).ok_or_else(|| refuse("is missing"))?;
            if self.limits.confined && !entry.is_built_in() {
                Arena::confinement()
                    .map_err(|why| refuse(&format!("cannot be confined: {why}")))?;
            }
            entry.numbering = numbering;
            let admitted = Candidate::build(&arena, &entry).and_then(|it| it.admit(game, seats));
            Error::of_host(arena.host_failure())?;
            let contestant = admitted?;
            if contestant.profile.fingerprint != fingerprint {
                return Err(refuse("has other files"));
            }
            field.insert(place, contestant);
        }
        let play = |fixture: Fixture| {
            let (played, exhibits) = fixture.play(game, |bot| &field[&bot], &progress)?;
            let with_record = |(bot, mut exhibit): (usize, Exhibit)| {
                let record = std::mem::take(&mut exhibit.record);
                (bot, exhibit, record)
            };
            Ok(Finished(played, exhibits.into_iter().map(with_record).collect()))
        };
        self.fixtures.into_par_iter().with_max_len(1).map(play).panic_fuse().collect()
    }
}

/// Plays every fixture, `away` or else on the current rayon pool, and hands each set to `keep` as it
/// comes in. `progress` hears games.
pub(crate) fn play_all<G: Game>(
    game: &G,
    field: &[Contestant<G>],
    mut fixtures: Vec<Fixture>,
    away: Option<&dyn Away>,
    progress: &(impl Fn(u64) + Sync),
    keep: impl Fn(Played, Exhibits) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let Some(away) = away else {
        return fixtures.into_iter().par_bridge().try_for_each(|fixture| {
            let (played, exhibits) = fixture.play(game, |bot| &field[bot], progress)?;
            keep(played, exhibits)
        });
    };
    // A worker builds the bots of each assignment anew, so line-ups stay together.
    fixtures.sort_by(|a, b| (&a.lineup, a.set.number).cmp(&(&b.lineup, b.set.number)));
    let parts = fixtures.chunks(fixtures.len().div_ceil(away.parts()).max(1));
    for report in away.play(parts.map(|part| Assignment::new(field, part)).collect()) {
        for Finished(played, exhibits) in report? {
            progress(played.result.bots[0].tally.games());
            let whole = |(bot, exhibit, record)| (bot, Exhibit { record, ..exhibit });
            keep(played, exhibits.into_iter().map(whole).collect())?;
        }
    }
    Ok(())
}
