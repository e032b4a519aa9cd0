//! One environment: game after game, with the bots' moves made between the caller's.

use super::Learnable;
use crate::{
    Bot, BySeat, Chance, Entrant, FastChance, Moves, Outcome, Purpose, Seat, Seating, Seats, Seed,
    Told, Unheard, View,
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
}

impl<G: Learnable> Episode<G> {
    pub fn new(setup: &Setup<G>, seed: Seed) -> Self {
        let mut cards = FastChance::new(seed);
        let mut episode = Self {
            state: setup.rotations[0].start(setup.seats, &mut cards, &mut Unheard),
            cards,
            first: Seat::FIRST,
            withdrawn: Seats::NONE,
            rewarded: true,
            is_observed: false,
            minds: FastChance::new(seed.derive(Purpose::Bot, 0)),
            bots: BySeat::new(),
        };
        episode.begin(setup);
        episode
    }

    /// Begins the next game against fresh bots, so that none learns from one episode for the next.
    #[inline]
    pub fn begin(&mut self, setup: &Setup<G>) {
        if !self.rewarded {
            self.abandon(setup);
        }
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
