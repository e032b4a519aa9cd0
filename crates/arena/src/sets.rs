//! How the games at one table are cut into sets, and what is kept of each.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::mpsc::channel;
use std::time::Instant;

use cardhall_core::{
    Game, Journal, Outcome, Placing, Purpose, Seat, Seating, Seed, Tally, play_on_record,
};
use serde::{Deserialize, Serialize};

use crate::confine::on_one_core;
use crate::{Contestant, Error, Fault, FaultKind};

/// A learning curve has a point for each tenth of a set.
pub const STAGES: usize = 10;
const MOST_SETS: u64 = 2_000_000;

/// The games of one line-up.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub games: u64,
    /// The most games that a bot plays before a fresh one takes its place.
    pub set_size: u64,
}

/// How many consecutive sets share their deals.
pub(crate) fn sides<G: Game>(seats: usize) -> u64 {
    if G::SEATING == Seating::Mirrored { seats as u64 } else { 1 }
}

impl Schedule {
    /// Every bot has every seat equally often, and there are at least two independent groups of
    /// sets, because only their spread shows what learning does to an interval.
    pub(crate) fn sets<G: Game>(self, seats: usize) -> u64 {
        let rotations = self.games.div_ceil(self.set_size * seats as u64);
        (rotations * seats as u64).max(2 * sides::<G>(seats)).min(self.games)
    }

    pub(crate) fn games_in<G: Game>(self, seats: usize, set: u64) -> u64 {
        (self.games - set).div_ceil(self.sets::<G>(seats))
    }

    pub(crate) fn check<G: Game>(self, seats: usize, lineups: usize) -> Result<(), Error> {
        match self.sets::<G>(seats).saturating_mul(lineups as u64) {
            ..=MOST_SETS => Ok(()),
            sets => {
                Err(Error::Plan(format!("that makes {sets} sets, and the limit is {MOST_SETS}")))
            }
        }
    }
}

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
pub(crate) fn stage(game: u64, games: u64) -> usize {
    (game * STAGES as u64 / games) as usize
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
        format!("{bot}-{kind}-{tag}")
            .replace(|c: char| !c.is_ascii_alphanumeric(), "-")
            .trim_start_matches('-')
            .to_owned()
            + ".json"
    }
}

/// One set that is to be played.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Fixture {
    pub lineup: Vec<usize>,
    pub number: u64,
    pub games: u64,
    /// The line-up's seed, from which each of its sets has its own.
    pub seed: Seed,
}

impl Fixture {
    /// Also gives each bot's first game and its first fault of each kind. `progress` hears games.
    pub fn play<'a, G: Game>(
        self,
        game: &G,
        contestant: impl Fn(usize) -> &'a Contestant<G>,
        progress: &(impl Fn(u64) + Sync),
    ) -> (Played, Vec<(usize, Exhibit)>) {
        let Self { lineup, number, games, seed } = self;
        let (began, seats) = (Instant::now(), lineup.len());
        let steps = (number % seats as u64) as usize;
        let mut places: Vec<_> = (0..seats).collect();
        places.rotate_right(steps);
        let at = |seat: usize| contestant(lineup[places[seat]]);

        let (report, faults) = channel();
        let minds = seed.derive(Purpose::Bot, number);
        let bots = (0..seats).map(|seat| {
            let report = report.clone();
            let bot = at(seat).fresh(move |fault| drop(report.send((seat, fault))));
            (bot, minds.derive(Purpose::Bot, places[seat] as u64))
        });
        let mut by_seat =
            vec![Performance { ahead: vec![0.0; seats], ..Default::default() }; seats];
        let mut exhibits = Vec::new();
        let witness = |outcome: &Outcome, journal: &Journal<G>| {
            let mut keep = |seat: usize, fault| {
                let record =
                    journal.record((0..seats).map(|seat| at(seat).player()).collect()).to_json();
                let others = (0..seats).filter(|&other| other != seat);
                let opponents = others.map(|other| at(other).profile.name.to_string()).collect();
                exhibits.push((
                    lineup[places[seat]],
                    Exhibit { fault, opponents, game: journal.number(), record },
                ));
            };
            for (seat, fault) in faults.try_iter() {
                let count = by_seat[seat].faults.entry(fault.kind).or_default();
                *count += 1;
                if *count == 1 && fault.kind != FaultKind::SatOut {
                    keep(seat, Some(fault));
                }
            }
            if journal.number() == 1 && outcome.withdrawn.is_empty() {
                (0..seats).for_each(|seat| keep(seat, None));
            }
            let stage = stage(u64::from(journal.number()) - 1, games);
            for (seat, performance) in Seat::all(seats).zip(&mut by_seat) {
                performance.count::<G>(outcome, seat, stage, &places);
            }
            progress(1);
            ControlFlow::Continue(())
        };
        let deals = seed.derive(Purpose::Piece, number / sides::<G>(seats));
        let tallies =
            on_one_core(|| play_on_record(&game.rotated(steps), deals, bots, games, witness));

        let mut bots: Vec<_> = by_seat
            .into_iter()
            .zip(tallies)
            .map(|(rest, tally)| Performance { tally, ..rest })
            .collect();
        bots.rotate_left(steps);
        let result = SetResult { seconds: began.elapsed().as_secs_f32(), bots };
        (Played { lineup, number, result }, exhibits)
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
