use super::episode::{Episode, Setup};
use super::{Feature, Learnable};
use crate::{Entrant, Seat, SeatCountError, Seating, Seed, View};

/// A million duels hold a few gigabytes.
pub const MOST_ENVIRONMENTS: usize = 1 << 20;
/// Bots may think for long, so a step among them asks after this many environments whether to go on.
const BETWEEN_CHECKS_AMONG_BOTS: usize = 8;
const BETWEEN_CHECKS: usize = 256;

/// Who sits at each table.
pub enum Company<G: Learnable> {
    /// One agent against these bots. Without a seat, each episode draws one where seats differ.
    Bots { opponents: Vec<Entrant<G>>, seat: Option<Seat> },
    /// The caller moves this many seats.
    SelfPlay(usize),
}

/// The sizes of a [`Frame`], and the meaning of its numbers.
#[derive(Clone, Debug)]
pub struct Shape {
    pub environments: usize,
    /// The seats that the caller moves in each environment.
    pub agents: usize,
    pub features: Vec<Feature>,
    /// The text of each action's move.
    pub actions: Vec<String>,
}

/// What a step or a reset shows: by environment, then by agent.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub observations: Vec<f32>,
    /// Never empty, so that a policy can always be asked: without a move, it holds action 0.
    pub masks: Vec<i8>,
    /// The agents whose next action counts.
    pub due: Vec<bool>,
    pub rewards: Vec<f64>,
    /// The agents that have just forfeited by an illegal action.
    pub illegal: Vec<bool>,
    /// One for each environment.
    pub ended: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misuse {
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    #[error("seat: the seats are 0 to {}", .0 - 1)]
    NoSuchSeat(usize),
    #[error("a batch has 1 to {MOST_ENVIRONMENTS} environments")]
    Size,
    #[error("expected {expected} {what}, found {found}")]
    Count { what: &'static str, expected: usize, found: usize },
    #[error("the actions are 0 to {}, not {action}", .actions - 1)]
    NoSuchAction { action: i64, actions: usize },
    #[error("reset every environment first")]
    NotBegun,
    #[error("interrupted")]
    Interrupted,
}

/// Environments that step together. Each has its own seed, so none depends on the others.
pub struct Batch<G: Learnable> {
    setup: Setup<G>,
    shape: Shape,
    /// Empty before the first reset, and after an interruption.
    episodes: Vec<Episode<G>>,
}

impl<G: Learnable> Batch<G> {
    /// `game` is the rules [for a match](crate::Game::for_match).
    pub fn new(game: &G, company: Company<G>, environments: usize) -> Result<Self, Misuse> {
        let (agents, opponents, seat) = match company {
            Company::Bots { opponents, seat } => {
                (1, opponents, seat.or((G::SEATING != Seating::Mirrored).then_some(Seat::FIRST)))
            }
            Company::SelfPlay(seats) => (seats, Vec::new(), Some(Seat::FIRST)),
        };
        let seats = agents + opponents.len();
        G::check_seats(seats)?;
        if seat.is_some_and(|seat| seat.index() >= seats) {
            return Err(Misuse::NoSuchSeat(seats));
        }
        if !(1..=MOST_ENVIRONMENTS).contains(&environments) {
            return Err(Misuse::Size);
        }
        let (actions, features) = (game.actions(), game.features(seats));
        let texts = actions.iter().map(ToString::to_string).collect();
        let rotations = (0..seats).map(|steps| game.rotated(steps)).collect();
        Ok(Self {
            setup: Setup { rotations, seats, agents, seat, opponents, actions },
            shape: Shape { environments, agents, features, actions: texts },
            episodes: Vec::new(),
        })
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn seats(&self) -> usize {
        self.setup.seats
    }

    pub fn view(&self, environment: usize, agent: usize) -> Result<View<'_, G>, Misuse> {
        Ok(self.episodes.get(environment).ok_or(Misuse::NotBegun)?.view(&self.setup, agent))
    }

    /// Begins a new episode in the `chosen` environments. One without a seed goes on with its
    /// stream of cards. `go_on` is asked now and then, and may interrupt.
    pub fn reset(
        &mut self,
        chosen: &[bool],
        seeds: &[Option<Seed>],
        mut go_on: impl FnMut() -> bool,
    ) -> Result<Frame, Misuse> {
        let environments = self.shape.environments;
        expect("choices", environments, chosen.len())?;
        expect("seeds", environments, seeds.len())?;
        if self.episodes.is_empty() {
            if chosen.contains(&false) {
                return Err(Misuse::NotBegun);
            }
            let begin = |seed: &Option<Seed>| {
                go_on().then(|| Episode::new(&self.setup, seed.unwrap_or_else(Seed::from_system)))
            };
            let episodes: Option<_> = seeds.iter().map(begin).collect();
            self.episodes = episodes.ok_or(Misuse::Interrupted)?;
            return self.advance(go_on, |_, _, _, _| {});
        }
        self.advance(go_on, |setup, index, episode, _| match seeds[index] {
            _ if !chosen[index] => {}
            Some(seed) => *episode = Episode::new(setup, seed),
            None => episode.begin(setup),
        })
    }

    /// Takes an action for each agent. An environment whose episode has ended begins the next one
    /// instead. Bad actions change nothing.
    pub fn step(&mut self, actions: &[i64], go_on: impl FnMut() -> bool) -> Result<Frame, Misuse> {
        let (agents, count) = (self.shape.agents, self.shape.actions.len());
        expect("actions", self.shape.environments * agents, actions.len())?;
        if self.episodes.is_empty() {
            return Err(Misuse::NotBegun);
        }
        if let Some(&action) = actions.iter().find(|&&action| action as u64 >= count as u64) {
            return Err(Misuse::NoSuchAction { action, actions: count });
        }
        self.advance(go_on, |setup, index, episode, frame| {
            if episode.rewarded {
                return episode.begin(setup);
            }
            let Some(outcome) = episode.step(setup, &actions[index * agents..][..agents]) else {
                return;
            };
            for agent in 0..agents {
                let (seat, row) = (episode.seat(setup, agent), index * agents + agent);
                frame.rewards[row] = episode.game(setup).reward(&outcome, seat);
                frame.illegal[row] = outcome.withdrawn.contains(seat);
            }
        })
    }

    /// Changes each environment, and observes it while it is still in the cache.
    #[inline]
    fn advance(
        &mut self,
        mut go_on: impl FnMut() -> bool,
        mut change: impl FnMut(&Setup<G>, usize, &mut Episode<G>, &mut Frame),
    ) -> Result<Frame, Misuse> {
        let Shape { environments, agents, .. } = self.shape;
        let (width, actions) = (self.shape.features.len(), self.shape.actions.len());
        let rows = environments * agents;
        let mut frame = Frame {
            observations: vec![0.0; rows * width],
            masks: vec![0; rows * actions],
            due: vec![false; rows],
            rewards: vec![0.0; rows],
            illegal: vec![false; rows],
            ended: vec![false; environments],
        };
        let stretch = if self.setup.opponents.is_empty() {
            BETWEEN_CHECKS
        } else {
            BETWEEN_CHECKS_AMONG_BOTS
        };
        let mut next_check = stretch;
        for (index, episode) in self.episodes.iter_mut().enumerate() {
            if index == next_check {
                next_check += stretch;
                if !go_on() {
                    self.episodes.clear();
                    return Err(Misuse::Interrupted);
                }
            }
            change(&self.setup, index, episode, &mut frame);
            frame.ended[index] = episode.rewarded;
            for agent in 0..agents {
                let (view, row) = (episode.view(&self.setup, agent), index * agents + agent);
                G::observe(view, &mut frame.observations[row * width..][..width]);
                let mask = &mut frame.masks[row * actions..][..actions];
                frame.due[row] = episode.due().contains(view.seat);
                if frame.due[row] { G::mask(view, mask) } else { mask[0] = 1 }
            }
        }
        Ok(frame)
    }
}

fn expect(what: &'static str, expected: usize, found: usize) -> Result<(), Misuse> {
    if found == expected { Ok(()) } else { Err(Misuse::Count { what, expected, found }) }
}
