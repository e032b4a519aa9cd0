//! What the sets add up to.

use std::collections::BTreeMap;
use std::path::Path;

use cardhall_core::{Estimate, Game, Seating, Tally, Z};
use serde_json::{Value, json};

use crate::output::write;
use crate::sets::{Performance, Played, STAGES, games, stage};
use crate::stats::{Spread, ratings, replicates};
use crate::{Error, Exhibit, FaultKind, Profile};

/// One bot's results. Every interval allows for the spread between sets.
#[derive(Clone, Debug)]
pub struct Standing {
    pub profile: Profile,
    pub tally: Tally,
    pub share: Estimate,
    pub mean_score: Estimate,
    /// Bots that play alone have none.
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

pub(crate) fn standings<G: Game>(profiles: &[&Profile], played: &[Played]) -> Vec<Standing> {
    let lineups = by_lineup(played);
    let mut appearances = vec![Vec::new(); profiles.len()];
    for &sets in &lineups {
        sets[0]
            .lineup
            .iter()
            .enumerate()
            .for_each(|(place, &bot)| appearances[bot].push((sets, place)));
    }
    let ratings = (G::SEATING != Seating::Alone).then(|| ratings::<G>(profiles.len(), &lineups));
    let standing = |(bot, appearances): (usize, &Vec<_>)| Standing {
        rating: ratings.as_ref().map(|ratings| ratings[bot]),
        ..Standing::of::<G>(profiles[bot], appearances)
    };
    appearances.iter().enumerate().map(standing).collect()
}

impl Standing {
    /// From the sets of each line-up that the bot is in, with its place there.
    pub(crate) fn of<G: Game>(profile: &Profile, appearances: &[(&[Played], usize)]) -> Self {
        let sets = || {
            appearances.iter().flat_map(|&(sets, place)| {
                sets.iter().map(move |set| (set, &set.result.bots[place]))
            })
        };
        let tally = sets().fold(Tally::default(), |sum, (_, own)| sum + own.tally);
        let (mut faults, mut sums, mut counts) = (BTreeMap::new(), [0.0; STAGES], [0.0; STAGES]);
        let mut lengths = BTreeMap::<u64, f64>::new();
        for (_, Performance { tally, curve, faults: found, .. }) in sets() {
            found.iter().for_each(|(&kind, count)| *faults.entry(kind).or_default() += count);
            sums.iter_mut().zip(curve).for_each(|(sum, &part)| *sum += f64::from(part));
            *lengths.entry(tally.games()).or_default() += 1.0;
        }
        for (length, sets) in lengths {
            (0..length).for_each(|game| counts[stage(game, length)] += sets);
        }

        let variance = |total: fn(&Tally) -> f64, independent: f64| {
            let mut spread = Spread::default();
            for &(sets, place) in appearances {
                let sum = |group: &[Played]| {
                    group.iter().map(|set| total(&set.result.bots[place].tally)).sum()
                };
                spread.add(
                    &replicates::<G>(sets)
                        .map(|group| (games(group), sum(group)))
                        .collect::<Vec<_>>(),
                );
            }
            spread.variance(independent)
        };
        let (n, won, score) = (tally.games() as f64, tally.won(), tally.mean_score::<G>());
        let binomial = won * (1.0 - won / n);
        let worth = if binomial > 0.0 { binomial / variance(Tally::won, binomial) } else { 1.0 };
        let score_error =
            variance(Tally::scored::<G>, (n * (score.high - score.value) / Z).powi(2)).sqrt() / n;
        Self {
            profile: profile.clone(),
            tally,
            share: Estimate { value: won / n, ..Estimate::share_of(worth * n, worth * won) },
            mean_score: Estimate::with_error(score.value, score_error),
            rating: None,
            curve: std::array::from_fn(|stage| {
                (counts[stage] > 0.0).then(|| sums[stage] / counts[stage])
            }),
            faults,
            seconds_a_game: sets().map(|(set, _)| f64::from(set.result.seconds)).sum::<f64>() / n,
            exhibits: Vec::new(),
        }
    }

    /// For a match between built-in bots, whose games count as independent.
    pub fn of_tally<G: Game>(name: cardhall_core::Name, tally: Tally) -> Self {
        Self {
            profile: Profile {
                name,
                about: "built in".into(),
                numbering: None,
                fingerprint: String::new(),
            },
            tally,
            share: tally.share(),
            mean_score: tally.mean_score::<G>(),
            rating: None,
            curve: [None; STAGES],
            faults: BTreeMap::new(),
            seconds_a_game: 0.0,
            exhibits: Vec::new(),
        }
    }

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
