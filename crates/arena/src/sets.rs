//! Playing one set between contestants, and what is kept of it.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::mpsc::channel;
use std::time::Instant;

use cardhall_core::{BySeat, Game, Journal, NumberedSet, Outcome, Placing, Seat, Seating, Tally};
use serde::{Deserialize, Serialize};

use crate::confine::on_one_core;
use crate::{Contestant, Error, Fault, FaultKind};

/// A learning curve has a point for each tenth of a set.
pub const STAGES: usize = 10;
/// With the rest of a record's file name, this fits every file system.
const MAX_NAME_BYTES: usize = 200;

/// A finished set.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Played {
    /// The bots, as places in the list of contestants.
    pub lineup: Vec<usize>,
    pub number: u64,
    pub result: SetResult,
}

pub(crate) fn games(sets: &[Played]) -> f64 {
    sets.iter().map(|set| set.result.bots[0].tally.games() as f64).sum()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SetResult {
    pub seconds: f32,
    /// In the order of the line-up.
    pub bots: Vec<Performance>,
}

/// One bot's results in a set. Unless the set is recorded, they are only a tally.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Performance {
    pub tally: Tally,
    /// For each bot of the line-up, the games in which this one was ahead of it, and half the ties.
    pub ahead: Vec<f32>,
    /// For each stage, the games won or, for a bot that plays alone, the sum of its scores.
    pub curve: [f32; STAGES],
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub faults: BTreeMap<FaultKind, u64>,
}

/// The stage of a set in which a game, counted from 0, lies.
fn stage(game: u64, games: u64) -> usize {
    (game * STAGES as u64 / games) as usize
}

/// How many games of a set lie in a stage.
pub(crate) fn games_in_stage(stage: usize, games: u64) -> u64 {
    let first = |stage: usize| (stage as u64 * games).div_ceil(STAGES as u64);
    first(stage + 1) - first(stage)
}

/// A game that is kept to be looked at.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exhibit {
    /// Without one, it is simply a sample of the bot's play.
    pub fault: Option<Fault>,
    pub opponents: Vec<String>,
    /// The game's place in its set, from 1.
    pub game: u32,
    #[serde(skip)]
    pub record: String,
}

impl Exhibit {
    /// Such as `Ann-illegal-move-TAG.json`.
    pub fn file_name(&self, bot: &str, tag: &str) -> String {
        let kind = self.fault.as_ref().map_or("sample".into(), |fault| fault.kind.to_string());
        let mut bot = bot.to_owned();
        while bot.len() > MAX_NAME_BYTES {
            bot.pop();
        }
        format!("{bot}-{kind}-{tag}")
            .replace(|c: char| !c.is_alphanumeric() && c != '_', "-")
            .trim_start_matches('-')
            .to_owned()
            + ".json"
    }
}

/// One set that is to be played.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Fixture {
    pub lineup: Vec<usize>,
    pub set: NumberedSet,
    /// With secure deals and a journal, as a program at the table or a kept record needs.
    pub recorded: bool,
}

/// Each with its bot's place in the list of contestants.
pub(crate) type Exhibits = Vec<(usize, Exhibit)>;

impl Fixture {
    /// Plays the set, unless this computer fails one of its programs. `progress` hears games, and
    /// 0 between two that are not recorded, where it may interrupt.
    pub fn play<'a, G: Game>(
        self,
        game: &G,
        contestant: impl Fn(usize) -> &'a Contestant<G>,
        progress: &(impl Fn(u64) + Sync),
    ) -> Result<(Played, Exhibits), Error> {
        let bots: BySeat<_> = self.lineup.iter().map(|&bot| contestant(bot)).collect();
        let play = || {
            let began = Instant::now();
            let (bots, exhibits) = match self.recorded {
                true => self.play_on_record(game, &bots, progress),
                false => (self.play_fast(game, &bots, progress), Vec::new()),
            };
            (SetResult { seconds: began.elapsed().as_secs_f32(), bots }, exhibits)
        };
        let has_program = bots.iter().any(|bot| bot.program().is_some());
        let (result, exhibits) = if has_program { on_one_core(play) } else { play() };
        Error::of_host(bots.iter().find_map(|bot| bot.host_failure()))?;
        Ok((Played { lineup: self.lineup, number: self.set.number, result }, exhibits))
    }

    fn play_fast<G: Game>(
        &self,
        game: &G,
        bots: &[&Contestant<G>],
        progress: &impl Fn(u64),
    ) -> Vec<Performance> {
        let fresh = |place: usize| bots[place].fresh(drop);
        let tallies = self.set.play(game, bots.len(), fresh, &|| progress(0));
        progress(self.set.games);
        tallies.into_iter().map(|tally| Performance { tally, ..Default::default() }).collect()
    }

    /// Keeps each bot's first game, and its first fault of each kind.
    fn play_on_record<G: Game>(
        &self,
        game: &G,
        bots: &[&Contestant<G>],
        progress: &impl Fn(u64),
    ) -> (Vec<Performance>, Exhibits) {
        let (seats, places) = (bots.len(), self.set.places(bots.len()));
        let at = |seat: usize| bots[places[seat]];
        let (report, faults) = channel();
        let fresh = |place: usize| {
            let report = report.clone();
            bots[place].fresh(move |fault| drop(report.send((place, fault))))
        };
        let mut results =
            vec![Performance { ahead: vec![0.0; seats], ..Default::default() }; seats];
        let mut exhibits = Vec::new();
        let witness = |outcome: &Outcome, journal: &Journal<G>| {
            if bots.iter().any(|bot| bot.host_failure().is_some()) {
                return ControlFlow::Break(());
            }
            let mut keep = |place: usize, fault| {
                let record =
                    journal.record((0..seats).map(|seat| at(seat).player()).collect()).to_json();
                let others = places.iter().filter(|&&other| other != place);
                let opponents = others.map(|&other| bots[other].profile.name.to_string()).collect();
                let exhibit = Exhibit { fault, opponents, game: journal.number(), record };
                exhibits.push((self.lineup[place], exhibit));
            };
            for (place, fault) in faults.try_iter() {
                let count = results[place].faults.entry(fault.kind).or_default();
                *count += 1;
                if *count == 1 && fault.kind != FaultKind::SatOut {
                    keep(place, Some(fault));
                }
            }
            if journal.number() == 1 && outcome.withdrawn.is_empty() {
                (0..seats).for_each(|place| keep(place, None));
            }
            let stage = stage(u64::from(journal.number()) - 1, self.set.games);
            for (seat, &place) in Seat::all(seats).zip(&places) {
                results[place].count::<G>(outcome, seat, stage, &places);
            }
            progress(1);
            ControlFlow::Continue(())
        };
        let tallies = self.set.play_on_record(game, seats, fresh, witness);
        results.iter_mut().zip(tallies).for_each(|(result, tally)| result.tally = tally);
        (results, exhibits)
    }
}

impl Performance {
    /// `places` gives each seat's place in the line-up.
    fn count<G: Game>(&mut self, outcome: &Outcome, seat: Seat, stage: usize, places: &[usize]) {
        let standing =
            |seat: Seat| (!outcome.withdrawn.contains(seat)).then(|| outcome.scores[seat.index()]);
        for (other, &place) in
            Seat::all(places.len()).zip(places).filter(|&(other, _)| other != seat)
        {
            self.ahead[place] += 0.5 + 0.5 * f32::from(standing(seat).cmp(&standing(other)) as i8);
        }
        self.curve[stage] += match outcome.placing(seat) {
            _ if G::SEATING == Seating::Alone => outcome.scores[0] as f32 / G::SCORE_UNIT as f32,
            Placing::Won => 1.0,
            Placing::Shared(sharers) => 1.0 / sharers as f32,
            Placing::Lost => 0.0,
        };
    }
}
