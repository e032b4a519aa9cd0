use std::ops::ControlFlow;

use super::Tally;
use crate::{
    Bot, BySeat, Chance, Events, FastChance, Game, Moves, Outcome, Seat, Seats, Seed, Told, Unheard,
};

/// Consecutive games between the same bots.
pub(super) struct Set<'a, G: Game, D> {
    game: &'a G,
    dealer: D,
    players: BySeat<(Box<dyn Bot<G>>, FastChance)>,
}

/// Gives a set its cards, and may keep track of the play.
pub(super) trait Dealer<G: Game> {
    fn chance(&mut self) -> &mut impl Chance;

    fn forfeits(&mut self, _seat: Seat) {}

    fn moves(&mut self, _seat: Seat, _mv: G::Move) {}

    /// Says whether the set goes on.
    fn game_ends(&mut self, _outcome: &Outcome) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// The dealer among built-in bots.
pub(super) struct Quick<'a> {
    pub chance: FastChance,
    pub pulse: &'a dyn Fn(),
}

impl<G: Game> Dealer<G> for Quick<'_> {
    #[inline]
    fn chance(&mut self) -> &mut impl Chance {
        &mut self.chance
    }

    #[inline]
    fn game_ends(&mut self, _: &Outcome) -> ControlFlow<()> {
        (self.pulse)();
        ControlFlow::Continue(())
    }
}

/// Events that wait to be passed on to the bots.
trait Mail<E>: Events<E> {
    fn collect(&mut self) -> impl Iterator<Item = Told<E>>;
}

impl<E> Mail<E> for Unheard {
    fn collect(&mut self) -> impl Iterator<Item = Told<E>> {
        std::iter::empty()
    }
}

impl<E> Mail<E> for Vec<Told<E>> {
    fn collect(&mut self) -> impl Iterator<Item = Told<E>> {
        self.drain(..)
    }
}

impl<'a, G: Game, D: Dealer<G>> Set<'a, G, D> {
    pub fn new(
        game: &'a G,
        dealer: D,
        bots: impl Iterator<Item = (Box<dyn Bot<G>>, Seed)>,
    ) -> Self {
        let players = bots.map(|(bot, seed)| (bot, FastChance::new(seed))).collect();
        Self { game, dealer, players }
    }

    pub fn play(mut self, games: u64) -> BySeat<Tally> {
        let seats = self.players.len();
        let mut observed = false;
        self.for_observers(|seat, observer| {
            observer.set_starts(seat, seats);
            observed = true;
        });
        if observed {
            self.play_games::<true>(games, &mut Vec::new())
        } else {
            self.play_games::<false>(games, &mut Unheard)
        }
    }

    fn play_games<const OBSERVED: bool>(
        &mut self,
        games: u64,
        mail: &mut impl Mail<G::Event>,
    ) -> BySeat<Tally> {
        let seats = self.players.len();
        let mut tallies: BySeat<Tally> = Seat::all(seats).map(|_| Tally::default()).collect();
        let mut state = self.game.start(seats, self.dealer.chance(), mail);
        for number in 0..games {
            if number > 0 {
                self.game.restart(&mut state, seats, self.dealer.chance(), mail);
            }
            let outcome = self.play_out::<OBSERVED>(&mut state, mail);
            if OBSERVED {
                self.for_observers(|_, observer| observer.game_ends(&outcome));
            }
            Seat::all(seats)
                .zip(&mut tallies)
                .for_each(|(seat, tally)| tally.count(&outcome, seat));
            if self.dealer.game_ends(&outcome).is_break() {
                break;
            }
        }
        tallies
    }

    #[inline]
    fn play_out<const OBSERVED: bool>(
        &mut self,
        state: &mut G::State,
        mail: &mut impl Mail<G::Event>,
    ) -> Outcome {
        let mut withdrawn = Seats::NONE;
        loop {
            for told in mail.collect() {
                self.for_observers(|seat, observer| {
                    told.to(Some(seat)).into_iter().for_each(|event| observer.observe(event));
                });
            }
            let (game, due) = (self.game, G::due(G::open(state)));
            if OBSERVED && due.len() > 1 {
                self.for_observers(|seat, observer| {
                    if due.contains(seat) {
                        observer.due_soon(game.view(state, seat));
                    }
                });
            }
            let Some(seat) = due.first() else {
                let scores = match withdrawn.is_empty() {
                    true => game.scores(G::open(state)),
                    false => game.scores_after_forfeit(G::open(state)),
                };
                return Outcome { scores, withdrawn };
            };
            let (bot, mind) = &mut self.players[seat.index()];
            let view = self.game.view(state, seat);
            let mv = bot.answer(view, mind).filter(|&mv| view.allows(mv)).unwrap_or_else(|| {
                // A stand-in move lets the others finish a game whose rounds they may be counting.
                withdrawn.insert(seat);
                self.dealer.forfeits(seat);
                view.moves().get(0)
            });
            self.dealer.moves(seat, mv);
            self.game.apply(state, seat, mv, self.dealer.chance(), mail);
        }
    }

    fn for_observers(&mut self, mut tell: impl FnMut(Seat, &mut dyn crate::Observer<G>)) {
        for (seat, (bot, _)) in Seat::all(self.players.len()).zip(&mut self.players) {
            if let Some(observer) = bot.observer() {
                tell(seat, observer);
            }
        }
    }
}
