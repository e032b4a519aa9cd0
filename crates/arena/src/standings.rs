//! What the sets add up to.

use std::collections::BTreeMap;
use std::path::Path;

use cardhall_core::{Batches, Estimate, Game, Seating, Tally};
use serde_json::{Value, json};

use crate::output::write;
use crate::sets::{Performance, Played, STAGES, games_in_stage};
use crate::stats::ratings;
use crate::{Error, Exhibit, FaultKind, Profile};

/// One bot's results. Every interval allows for the spread between sets.
#[derive(Clone, Debug)]
pub struct Standing {
    pub profile: Profile,
    pub tally: Tally,
    pub share: Estimate,
    pub mean_score: Estimate,
    /// Only in a tournament, and not for bots that play alone.
    pub rating: Option<Estimate>,
    /// The share, or the mean score of a bot that plays alone, through the stages of a set.
    pub curve: [Option<f64>; STAGES],
    pub faults: BTreeMap<FaultKind, u64>,
    /// How long its games took, the opponents' time included.
    pub seconds_a_game: f64,
    /// With the file of each, if it has been saved.
    pub exhibits: Vec<(Option<String>, Exhibit)>,
}

/// The sets of each line-up. `played` is in the order of line-up and number.
pub(crate) fn by_lineup(played: &[Played]) -> Vec<&[Played]> {
    played.chunk_by(|a, b| a.lineup == b.lineup).collect()
}

/// Each bot's standing in a tournament.
pub(crate) fn standings<G: Game>(
    game: &G,
    profiles: &[&Profile],
    played: &[Played],
) -> Vec<Standing> {
    let lineups = by_lineup(played);
    let mut totals = vec![Totals::default(); profiles.len()];
    played.iter().for_each(|set| Totals::count::<G>(&mut totals, set));
    let ratings = (G::SEATING != Seating::Alone).then(|| ratings::<G>(profiles.len(), &lineups));
    let standing = |(bot, totals): (usize, Totals)| Standing {
        rating: ratings.as_ref().map(|ratings| ratings[bot]),
        ..totals.standing(game, profiles[bot])
    };
    totals.into_iter().enumerate().map(standing).collect()
}

/// What one bot's sets have added up to so far.
#[derive(Clone, Default)]
pub(crate) struct Totals {
    lineups: Vec<Batches>,
    /// For each stage, the sum of its results and its games.
    curve: [(f64, u64); STAGES],
    faults: BTreeMap<FaultKind, u64>,
    seconds: f64,
}

impl Totals {
    /// Adds a set to the totals of its bots. A bot's line-ups come one after another, each
    /// beginning with set 0.
    pub fn count<G: Game>(totals: &mut [Self], Played { lineup, number, result }: &Played) {
        for (&bot, Performance { tally, ahead, curve, faults }) in lineup.iter().zip(&result.bots) {
            let own = &mut totals[bot];
            own.lineups.extend((*number == 0).then(|| Batches::new(lineup.len())));
            own.lineups.last_mut().expect("set 0 came first").add::<G>(*number, *tally);
            own.seconds += f64::from(result.seconds);
            faults.iter().for_each(|(&kind, count)| *own.faults.entry(kind).or_default() += count);
            let is_recorded = !ahead.is_empty();
            for (stage, (sum, games)) in own.curve.iter_mut().enumerate().filter(|_| is_recorded) {
                *sum += f64::from(curve[stage]);
                *games += games_in_stage(stage, tally.games());
            }
        }
    }

    pub fn standing<G: Game>(self, game: &G, profile: &Profile) -> Standing {
        let tally = Batches::total(&self.lineups);
        Standing {
            profile: profile.clone(),
            tally,
            share: Batches::share::<G>(&self.lineups),
            mean_score: Batches::mean_score(&self.lineups, game),
            rating: None,
            curve: self.curve.map(|(sum, games)| (games > 0).then(|| sum / games as f64)),
            faults: self.faults,
            seconds_a_game: self.seconds / tally.games() as f64,
            exhibits: Vec::new(),
        }
    }
}

impl Standing {
    pub fn json(&self) -> Value {
        let Self { profile, tally, share, mean_score, .. } = self;
        let mut json = json!({
            "name": profile.name,
            "wins": tally.wins,
            "draws": tally.draws,
            "losses": tally.losses,
            "forfeits": tally.forfeits,
            "share": share.value,
            "share_interval": [share.low, share.high],
            "mean_score": mean_score.value,
            "mean_score_interval": [mean_score.low, mean_score.high],
        });
        if let Some(rating) = self.rating {
            json["rating"] = json!(rating.value);
            json["rating_interval"] = json!([rating.low, rating.high]);
        }
        if let Some(choice) = &profile.numbering {
            json["numbering"] = json!(choice.numbering);
            json["numbering_reason"] = json!(choice.reason);
        }
        if self.curve[0].is_some() {
            json["curve"] = json!(self.curve);
        }
        let fault = |(kind, games): (&FaultKind, &u64)| {
            let example = self.example_of(*kind);
            json!({
                "kind": kind,
                "games": games,
                "problem": example.map(|(_, fault)| &fault.problem),
                "output": example.map(|(_, fault)| &fault.output),
                "record": example.map(|(file, _)| file),
            })
        };
        if !self.faults.is_empty() {
            json["faults"] = self.faults.iter().map(fault).collect();
        }
        json
    }

    /// Writes the records of its exhibits, over older ones with the same `tag`.
    pub fn save_exhibits(&mut self, folder: &Path, tag: &str) -> Result<(), Error> {
        for (file, exhibit) in &mut self.exhibits {
            let path = folder.join(exhibit.file_name(self.profile.name.as_str(), tag));
            write(&path, &exhibit.record)?;
            *file = Some(path.display().to_string());
        }
        Ok(())
    }

    /// Its first fault of a kind or, without one, a sample of its play.
    pub(crate) fn exhibit(&self, kind: Option<FaultKind>) -> Option<&(Option<String>, Exhibit)> {
        self.exhibits.iter().find(|(_, it)| it.fault.as_ref().map(|fault| fault.kind) == kind)
    }

    /// The first fault of a kind, and the file of its record.
    pub fn example_of(&self, kind: FaultKind) -> Option<(Option<&str>, &crate::Fault)> {
        let (file, exhibit) = self.exhibit(Some(kind))?;
        Some((file.as_deref(), exhibit.fault.as_ref()?))
    }
}
