//! What each bid does for the chance to win.

use std::sync::Mutex;

use cardhall_core::{
    Accuracy, Advice, Chance, Coach, FastChance, Game, Measure, Seat, Unheard, View,
};
use rayon::prelude::*;

use crate::hunch::Hunch;
use crate::nash::{Auction, Values, sensible_mix};
use crate::solver::{Matrix, Objective, Solver};
use crate::{Bid, Geier, State};

/// The matrix games that can be solved while a player waits: under half a second's worth.
const PATIENCE: f64 = 8e6;
/// With more cards, even estimating the size of a solve would keep a player waiting.
const MOST_EXACT_CARDS: usize = 11;
/// The games played out for each bid at a larger table. They leave an error of about one point.
const PLAYOUTS: u32 = 2000;
/// Who plays them out: someone less predictable than `hunch`, so that no bid wins by knowing it.
const STAND_IN: Hunch = Hunch { whim: 25 };

/// Between two it knows the equilibrium, exactly where that is quick. At a larger table it plays the
/// game out, with everyone bidding roughly by the size of the stake.
#[derive(Default)]
pub struct Adviser {
    /// The last solve, which answers for the rest of its game.
    solver: Mutex<Option<Solver>>,
}

impl Coach<Geier> for Adviser {
    fn measure(&self) -> Measure {
        Measure::ChanceToWin
    }

    fn advise(&self, view: View<'_, Geier>, _: Option<Bid>) -> Option<Advice<Geier>> {
        match Auction::from_view(view) {
            Some(auction) => Some(self.between_two(view.game, auction)),
            None => (!view.open.due.is_empty()).then(|| at_a_larger_table(view)),
        }
    }

    /// In turn, since one solve answers for all that follow, and has the threads to itself.
    fn advise_all(
        &self,
        questions: &[(View<'_, Geier>, Option<Bid>)],
    ) -> Vec<Option<Advice<Geier>>> {
        questions.iter().map(|&(view, also)| self.advise(view, also)).collect()
    }
}

impl Adviser {
    fn between_two(&self, game: &Geier, auction: Auction) -> Advice<Geier> {
        let (payoffs, accuracy) = match self.exact_payoffs(game, auction) {
            Some(payoffs) => (payoffs, Accuracy::Exact),
            None => (Values::learned().payoffs(game, auction), Accuracy::Estimate),
        };
        let mut theirs = payoffs.solve();
        if theirs.value >= 1.0 - 1e-9 {
            // Any mix is as good for an opponent who is lost. This one shows up every risky bid.
            theirs.columns.fill((auction.theirs.len() as f64).recip());
        }
        let mix = sensible_mix(game, auction, &payoffs);
        let bids = auction.mine.iter().map(Bid).zip(mix).zip(payoffs.row_values(&theirs.columns));
        let mut bids: Vec<_> = bids.collect();
        let mix = bids.iter().map(|&(bid, _)| bid).filter(|&(_, share)| share > 0.0).collect();
        // Rounding must not set the bids of the mix apart, and the likeliest of them comes first.
        bids.sort_by(|((_, a), _), ((_, b), _)| b.total_cmp(a));
        let moves = bids.into_iter().map(|((bid, share), value)| {
            (bid, if share > 0.0 { theirs.value } else { value.min(theirs.value) })
        });
        Advice { mix, ..Advice::new(moves, accuracy) }
    }

    fn exact_payoffs(&self, game: &Geier, auction: Auction) -> Option<Matrix> {
        if auction.mine.len() > MOST_EXACT_CARDS {
            return None;
        }
        // A solve waits for other threads, so it must not hold the lock.
        let last = self.solver.lock().ok()?.take();
        let mut solver = last.unwrap_or_else(|| Solver::new(Objective::Win).with_games(PATIENCE));
        let payoffs = solver.payoffs(&auction.position(game), |_| {}).ok();
        *self.solver.lock().ok()? = Some(solver);
        payoffs
    }
}

fn at_a_larger_table(view: View<'_, Geier>) -> Advice<Geier> {
    let bids: Vec<_> = view.moves().0.iter().map(Bid).collect();
    let (playouts, accuracy) =
        if bids.len() == 1 { (1, Accuracy::Exact) } else { (PLAYOUTS, Accuracy::Estimate) };
    let valued = |bid| {
        // Every bid meets the same deals, so that luck does not tell them apart.
        let mut chance = FastChance::new(0.into());
        let won: f64 = (0..playouts).map(|_| play_out(view, bid, &mut chance)).sum();
        (bid, won / f64::from(playouts))
    };
    Advice::new(bids.into_par_iter().map(valued).collect::<Vec<_>>(), accuracy)
}

/// My share of the win in one game that goes on with this bid.
fn play_out(view: View<'_, Geier>, bid: Bid, chance: &mut FastChance) -> f64 {
    let (game, seats) = (view.game, view.open.hands.len());
    let mut state = State::unsealed(view.open);
    let mut first = Some(bid);
    chance.new_deal();
    while !state.open.due.is_empty() {
        let place = Hunch::place(game, state.open.stake, state.open.face_down);
        for seat in Seat::all(seats) {
            let hunch = STAND_IN.bid(state.open.hands[seat.index()], place, chance);
            let bid = first.take_if(|_| seat == view.seat).unwrap_or(hunch);
            game.apply(&mut state, seat, bid, chance, &mut Unheard);
        }
    }
    state.open.outcome(game).placing(view.seat).share()
}
