use super::Tally;
use crate::{
    Bot, BySeat, Events, FastChance, Game, Moves, Outcome, Seat, Seats, Seed, Told, Unheard,
};

/// Consecutive games between the same bots.
pub(super) struct Set<'a, G: Game> {
    game: &'a G,
    chance: FastChance,
    players: BySeat<(Box<dyn Bot<G>>, FastChance)>,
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

impl<'a, G: Game> Set<'a, G> {
    pub fn new(
        game: &'a G,
        deals: Seed,
        bots: impl Iterator<Item = (Box<dyn Bot<G>>, Seed)>,
    ) -> Self {
        let players = bots.map(|(bot, seed)| (bot, FastChance::new(seed))).collect();
        Self { game, chance: FastChance::new(deals), players }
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
        let mut state = self.game.start(seats, &mut self.chance, mail);
        for number in 0..games {
            if number > 0 {
                self.game.restart(&mut state, seats, &mut self.chance, mail);
            }
            let outcome = self.play_out(&mut state, mail);
            if OBSERVED {
                self.for_observers(|_, observer| observer.game_ends(&outcome));
            }
            Seat::all(seats)
                .zip(&mut tallies)
                .for_each(|(seat, tally)| tally.count(&outcome, seat));
        }
        tallies
    }

    #[inline]
    fn play_out(&mut self, state: &mut G::State, mail: &mut impl Mail<G::Event>) -> Outcome {
        let mut withdrawn = Seats::NONE;
        loop {
            for told in mail.collect() {
                self.for_observers(|seat, observer| {
                    told.to(Some(seat)).into_iter().for_each(|event| observer.observe(event));
                });
            }
            let Some(seat) = G::due(G::open(state)).first() else {
                return Outcome { scores: self.game.scores(G::open(state)), withdrawn };
            };
            let (bot, mind) = &mut self.players[seat.index()];
            let view = self.game.view(state, seat);
            let mut mv = bot.choose(view, mind);
            if G::check(view, mv).is_err() {
                // A stand-in move lets the others finish a game whose rounds they may be counting.
                withdrawn.insert(seat);
                mv = view.moves().get(0);
            }
            self.game.apply(state, seat, mv, &mut self.chance, mail);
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
