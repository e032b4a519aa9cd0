//! One environment: game after game, with the bots' moves made between the caller's.

use serde::{Deserialize, Serialize};

use super::Learnable;
use super::pcg::Pcg64;
use crate::{
    Bot, BySeat, Chance, Entrant, FastChance, Moves, Outcome, Seat, Seating, Seats, Told, Unheard,
    View,
};

/// What all environments of a batch share.
pub(super) struct Setup<G: Learnable> {
    /// The rules, by the seat of the caller's first agent.
    pub rotations: Vec<G>,
    pub seats: usize,
    /// The seats that the caller moves. The opponents follow them round the table.
    pub agents: usize,
    /// The first agent's seat. Without one, each episode draws it.
    pub seat: Option<Seat>,
    pub opponents: Vec<Entrant<G>>,
    pub actions: Vec<G::Move>,
}

/// All that has gone into an environment since a game that owed nothing to the one before. Playing
/// it again restores the environment, with whatever its bots have in mind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct History {
    /// Gives the keys to come.
    generator: Pcg64,
    inputs: Vec<Input>,
    /// One for each input but an action. All chance until the next key follows from it.
    keys: Vec<u64>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Input {
    Begin,
    Reshuffle,
    /// A step has one for each agent.
    Action(u16),
}

pub(super) struct Episode<G: Learnable> {
    state: G::State,
    cards: FastChance,
    /// The seat of the caller's first agent.
    first: Seat,
    /// The agents that took an illegal action.
    withdrawn: Seats,
    /// The caller has had the rewards. A game can be over before that, even from its start.
    pub rewarded: bool,
    is_observed: bool,
    minds: FastChance,
    bots: BySeat<(Seat, Box<dyn Bot<G>>)>,
    pub history: History,
}

impl<G: Learnable> Episode<G> {
    /// Before its first game, which [`Self::begin`] deals.
    pub fn new(setup: &Setup<G>, seed: u128) -> Self {
        let mut cards = FastChance::from_key(0);
        Self {
            state: setup.rotations[0].start(setup.seats, &mut cards, &mut Unheard),
            minds: cards.clone(),
            cards,
            first: Seat::FIRST,
            withdrawn: Seats::NONE,
            rewarded: true,
            is_observed: false,
            bots: BySeat::new(),
            history: History { generator: Pcg64::new(seed), inputs: Vec::new(), keys: Vec::new() },
        }
    }

    /// `None` if the history is not one of this setup.
    pub fn restore(setup: &Setup<G>, history: History) -> Option<Self> {
        let (mut episode, mut keys) = (Self::new(setup, 0), history.keys.into_iter());
        let mut actions = Vec::new();
        for input in history.inputs {
            match input {
                Input::Begin => episode.begin_with(setup, keys.next()?),
                Input::Reshuffle => episode.reshuffle_with(setup, keys.next()?),
                Input::Action(action) if usize::from(action) >= setup.actions.len() => return None,
                Input::Action(action) => actions.push(action.into()),
            }
            if actions.len() == setup.agents {
                episode.step(setup, &std::mem::take(&mut actions));
            }
        }
        episode.history.generator = history.generator;
        Some(episode)
    }

    /// Gives the game in progress, and all after it, another future.
    pub fn reshuffle(&mut self, setup: &Setup<G>, seed: u128) {
        self.history.generator = Pcg64::new(seed);
        let key = self.history.generator.next_u64();
        self.reshuffle_with(setup, key);
    }

    fn reshuffle_with(&mut self, setup: &Setup<G>, key: u64) {
        self.take_key(setup, Input::Reshuffle, key);
        self.game(setup).reshuffle(&mut self.state, &mut self.cards);
    }

    #[inline]
    fn take_key(&mut self, setup: &Setup<G>, input: Input, key: u64) {
        self.history.inputs.push(input);
        self.history.keys.push(key);
        self.cards = FastChance::from_key(key);
        if !setup.opponents.is_empty() {
            self.minds = FastChance::from_key(!key);
        }
    }

    #[inline]
    pub fn begin(&mut self, setup: &Setup<G>) {
        let key = self.history.generator.next_u64();
        self.begin_with(setup, key);
    }

    /// Begins the next game against fresh bots, so that none learns from one episode for the next.
    #[inline]
    pub fn begin_with(&mut self, setup: &Setup<G>, key: u64) {
        if !self.rewarded {
            self.abandon(setup);
        }
        if !G::carries_over(G::open(&self.state)) {
            self.history.inputs.clear();
            self.history.keys.clear();
        }
        self.take_key(setup, Input::Begin, key);
        (self.withdrawn, self.rewarded) = (Seats::NONE, false);
        if !setup.opponents.is_empty() {
            self.seat_bots(setup);
        }
        let game = self.game(setup);
        if self.is_observed {
            let mut events = Vec::new();
            game.restart(&mut self.state, setup.seats, &mut self.cards, &mut events);
            self.tell(&events);
        } else {
            game.restart(&mut self.state, setup.seats, &mut self.cards, &mut Unheard);
        }
        if let Some(mv) = game.opening() {
            self.apply(game, self.first, mv);
        }
        self.move_bots(game);
    }

    fn seat_bots(&mut self, setup: &Setup<G>) {
        self.first = setup.seat.unwrap_or_else(|| Seat(self.minds.below(setup.seats) as u8));
        self.bots.clear();
        self.is_observed = false;
        for (opponent, place) in setup.opponents.iter().zip(setup.agents..) {
            let (seat, mut bot) = (self.seat(setup, place), opponent.fresh());
            if let Some(observer) = bot.observer() {
                observer.set_starts(seat, setup.seats);
                self.is_observed = true;
            }
            self.bots.push((seat, bot));
        }
    }

    /// Takes an action for each agent that is due, and gives the outcome if that ends the episode.
    #[inline]
    pub fn step(&mut self, setup: &Setup<G>, actions: &[i64]) -> Option<Outcome> {
        let (game, due) = (self.game(setup), self.due());
        for (agent, &action) in actions.iter().enumerate() {
            self.history.inputs.push(Input::Action(action as u16));
            let seat = self.seat(setup, agent);
            if due.contains(seat) {
                let mv = setup.actions[action as usize];
                match game.view(&self.state, seat).allows(mv) {
                    true => self.apply(game, seat, mv),
                    false => self.withdrawn.insert(seat),
                }
            }
        }
        let scores = if self.withdrawn.is_empty() {
            self.move_bots(game);
            self.due().is_empty().then(|| game.scores(G::open(&self.state)))?
        } else {
            self.abandon(setup);
            game.scores_after_forfeit(G::open(&self.state))
        };
        self.rewarded = true;
        Some(Outcome { scores, withdrawn: self.withdrawn })
    }

    /// A lone seat's cards carry over to its next game, so stand-in moves finish this one.
    #[cold]
    fn abandon(&mut self, setup: &Setup<G>) {
        let game = self.game(setup);
        while G::SEATING == Seating::Alone && !G::due(G::open(&self.state)).is_empty() {
            self.apply(game, self.first, game.view(&self.state, self.first).moves().get(0));
        }
    }

    /// Until one of the caller's seats is due, or the game is over.
    #[inline]
    fn move_bots(&mut self, game: &G) {
        while !self.bots.is_empty() && !self.due().contains(self.first) {
            let due = self.due();
            let Some((seat, bot)) = self.bots.iter_mut().find(|(seat, _)| due.contains(*seat))
            else {
                return;
            };
            let (seat, mv) = (*seat, bot.choose(game.view(&self.state, *seat), &mut self.minds));
            self.apply(game, seat, mv);
        }
    }

    #[inline(always)]
    fn apply(&mut self, game: &G, seat: Seat, mv: G::Move) {
        if self.is_observed {
            return self.apply_aloud(game, seat, mv);
        }
        game.apply(&mut self.state, seat, mv, &mut self.cards, &mut Unheard);
    }

    #[inline(never)]
    fn apply_aloud(&mut self, game: &G, seat: Seat, mv: G::Move) {
        let mut events = Vec::new();
        game.apply(&mut self.state, seat, mv, &mut self.cards, &mut events);
        self.tell(&events);
    }

    fn tell(&mut self, events: &[Told<G::Event>]) {
        for (seat, bot) in &mut self.bots {
            if let Some(observer) = bot.observer() {
                let heard = events.iter().filter_map(|told| told.to(Some(*seat)));
                heard.for_each(|event| observer.observe(event));
            }
        }
    }

    /// Marks the legal actions of a view's seat in `mask`, which is zeros, and says if it is due.
    #[inline]
    pub fn mask(&self, view: View<'_, G>, mask: &mut [i8]) -> bool {
        let is_due = self.due().contains(view.seat);
        if is_due {
            G::mask(view, mask);
        } else {
            mask[0] = 1;
        }
        is_due
    }

    #[inline]
    pub fn due(&self) -> Seats {
        if self.withdrawn.is_empty() { G::due(G::open(&self.state)) } else { Seats::NONE }
    }

    #[inline]
    pub fn game<'a>(&self, setup: &'a Setup<G>) -> &'a G {
        &setup.rotations[self.first.index()]
    }

    /// The seat that lies `place` seats after the first agent's.
    #[inline]
    pub fn seat(&self, setup: &Setup<G>, place: usize) -> Seat {
        let seat = self.first.index() + place;
        Seat(if seat < setup.seats { seat } else { seat - setup.seats } as u8)
    }

    #[inline]
    pub fn view<'a>(&'a self, setup: &'a Setup<G>, agent: usize) -> View<'a, G> {
        self.game(setup).view(&self.state, self.seat(setup, agent))
    }
}
