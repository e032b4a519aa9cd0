use std::ops::ControlFlow;

use super::Tally;
use crate::{
    Bot, BySeat, Chance, Events, FastChance, Game, Moves, Outcome, Purpose, Seat, Seats, Seed,
    Told, Unheard,
};

/// Consecutive games between the same bots.
pub struct Set<'a, G: Game> {
    game: &'a G,
    players: BySeat<(Box<dyn Bot<G>>, FastChance)>,
    /// Whether any bot follows the play.
    observed: bool,
}

/// Gives a set its cards, and may keep track of the play.
pub(super) trait Dealer<G: Game> {
    fn chance(&mut self) -> &mut impl Chance;

    fn hears(&mut self, _event: &G::Event) {}

    fn forfeits(&mut self, _seat: Seat) {}

    fn moves(&mut self, _seat: Seat, _mv: G::Move) {}

    /// Says whether the set goes on.
    fn game_ends(&mut self, _outcome: &Outcome) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// The dealer among built-in bots.
pub(super) struct FastDealer<'a> {
    pub chance: FastChance,
    pub pulse: &'a dyn Fn(),
}

impl<G: Game> Dealer<G> for FastDealer<'_> {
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

/// The dealer of a single game, who passes on every event.
struct ListeningDealer<L> {
    chance: FastChance,
    listener: L,
}

impl<G: Game, L: FnMut(&G::Event)> Dealer<G> for ListeningDealer<L> {
    fn chance(&mut self) -> &mut impl Chance {
        &mut self.chance
    }

    fn hears(&mut self, event: &G::Event) {
        (self.listener)(event);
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

impl<'a, G: Game> Set<'a, G> {
    /// `bots` come by seat, each with the seed of its own randomness.
    pub fn new(game: &'a G, bots: impl IntoIterator<Item = (Box<dyn Bot<G>>, Seed)>) -> Self {
        let players = bots.into_iter().map(|(bot, seed)| (bot, FastChance::new(seed))).collect();
        let mut set = Self { game, players, observed: false };
        let (seats, mut observed) = (set.players.len(), false);
        set.for_observers(|seat, observer| {
            observer.set_starts(seat, seats);
            observed = true;
        });
        Self { observed, ..set }
    }

    /// Plays one more game, whose cards and bots' randomness follow from `deal` alone, so that it
    /// can be played again under other rules. `listener` hears every event, secret or not.
    pub fn play_deal(&mut self, deal: Seed, listener: impl FnMut(&G::Event)) -> G::State {
        for (seat, (_, mind)) in (0..).zip(&mut self.players) {
            *mind = FastChance::new(deal.derive(Purpose::Bot, seat));
        }
        let dealer = &mut ListeningDealer { chance: FastChance::new(deal), listener };
        let mail = &mut Vec::new();
        let mut state = self.game.start(self.players.len(), &mut dealer.chance, mail);
        self.play_out::<true>(&mut state, dealer, mail);
        state
    }

    pub(super) fn play(mut self, games: u64, dealer: &mut impl Dealer<G>) -> BySeat<Tally> {
        if self.observed {
            self.play_games::<true>(games, dealer, &mut Vec::new())
        } else {
            self.play_games::<false>(games, dealer, &mut Unheard)
        }
    }

    fn play_games<const OBSERVED: bool>(
        &mut self,
        games: u64,
        dealer: &mut impl Dealer<G>,
        mail: &mut impl Mail<G::Event>,
    ) -> BySeat<Tally> {
        let seats = self.players.len();
        let mut tallies: BySeat<Tally> = Seat::all(seats).map(|_| Tally::default()).collect();
        let mut state = self.game.start(seats, dealer.chance(), mail);
        for number in 0..games {
            if number > 0 {
                self.game.restart(&mut state, seats, dealer.chance(), mail);
            }
            let outcome = self.play_out::<OBSERVED>(&mut state, dealer, mail);
            Seat::all(seats)
                .zip(&mut tallies)
                .for_each(|(seat, tally)| tally.count(&outcome, seat));
            if dealer.game_ends(&outcome).is_break() {
                break;
            }
        }
        tallies
    }

    #[inline]
    fn play_out<const OBSERVED: bool>(
        &mut self,
        state: &mut G::State,
        dealer: &mut impl Dealer<G>,
        mail: &mut impl Mail<G::Event>,
    ) -> Outcome {
        let mut withdrawn = Seats::NONE;
        loop {
            for told in mail.collect() {
                dealer.hears(&told.event);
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
                let outcome = Outcome { scores, withdrawn };
                if OBSERVED {
                    self.for_observers(|_, observer| observer.game_ends(&outcome));
                }
                return outcome;
            };
            let (bot, mind) = &mut self.players[seat.index()];
            let view = self.game.view(state, seat);
            let mv = bot.answer(view, mind).filter(|&mv| view.allows(mv)).unwrap_or_else(|| {
                // A stand-in move lets the others finish a game whose rounds they may be counting.
                withdrawn.insert(seat);
                dealer.forfeits(seat);
                view.moves().get(0)
            });
            dealer.moves(seat, mv);
            self.game.apply(state, seat, mv, dealer.chance(), mail);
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
