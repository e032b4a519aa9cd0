use super::episode::{Episode, History, Setup};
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

/// What a reset does to one environment. All chance in an episode follows from its 64-bit key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Leaves it as it is.
    Keep,
    /// Begins an episode with the next key of its generator.
    Next,
    /// Begins afresh, with the keys that NumPy's `default_rng` gives for this seed.
    Seed(u128),
    /// Begins an episode with the caller's key. If `is_fresh`, nothing carries over.
    Key { key: u64, is_fresh: bool },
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
    #[error("the saved games are not those of these environments")]
    History,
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

    /// The legal actions, as in the last [`Frame`]. Before a reset, all of them.
    pub fn masks(&self) -> Vec<i8> {
        let Shape { environments, agents, ref actions, .. } = self.shape;
        let mut masks =
            vec![self.episodes.is_empty().into(); environments * agents * actions.len()];
        let mut rows = masks.chunks_mut(actions.len());
        for episode in &self.episodes {
            for (agent, mask) in (0..agents).zip(&mut rows) {
                episode.mask(episode.view(&self.setup, agent), mask);
            }
        }
        masks
    }

    /// What [`Self::restore`] needs. Empty before a reset.
    pub fn histories(&self) -> Vec<&History> {
        self.episodes.iter().map(|episode| &episode.history).collect()
    }

    /// Takes up the games of a batch that was made with the same arguments.
    pub fn restore(
        &mut self,
        histories: Vec<History>,
        mut go_on: impl FnMut() -> bool,
    ) -> Result<(), Misuse> {
        if !histories.is_empty() {
            expect("games", self.shape.environments, histories.len())?;
        }
        let restore = |history| match go_on() {
            true => Episode::restore(&self.setup, history).ok_or(Misuse::History),
            false => Err(Misuse::Interrupted),
        };
        self.episodes = histories.into_iter().map(restore).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Deals anew the cards that nobody has seen, and all later games, from a seed for each
    /// environment. No observation changes.
    pub fn reshuffle(&mut self, seeds: &[u128]) -> Result<(), Misuse> {
        expect("seeds", self.shape.environments, seeds.len())?;
        for (episode, &seed) in self.episodes.iter_mut().zip(seeds) {
            episode.reshuffle(&self.setup, seed);
        }
        Ok(())
    }

    /// `go_on` is asked now and then, and may interrupt.
    pub fn reset(
        &mut self,
        starts: &[Start],
        go_on: impl FnMut() -> bool,
    ) -> Result<Frame, Misuse> {
        expect("seeds", self.shape.environments, starts.len())?;
        if self.episodes.is_empty() {
            if starts.contains(&Start::Keep) {
                return Err(Misuse::NotBegun);
            }
            let seed = u128::from_le_bytes(Seed::from_system().bytes().as_chunks().0[0]);
            let seeds = (0..starts.len()).map(|index| seed ^ index as u128);
            self.episodes = seeds.map(|seed| Episode::new(&self.setup, seed)).collect();
        }
        self.advance(go_on, |setup, index, episode, _| match starts[index] {
            Start::Keep => {}
            Start::Next => episode.begin(setup),
            Start::Seed(seed) => {
                *episode = Episode::new(setup, seed);
                episode.begin(setup);
            }
            Start::Key { key, is_fresh } => {
                if is_fresh {
                    *episode = Episode::new(setup, key.into());
                }
                episode.begin_with(setup, key);
            }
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
                frame.due[row] = episode.mask(view, &mut frame.masks[row * actions..][..actions]);
            }
        }
        Ok(frame)
    }
}

fn expect(what: &'static str, expected: usize, found: usize) -> Result<(), Misuse> {
    if found == expected { Ok(()) } else { Err(Misuse::Count { what, expected, found }) }
}
