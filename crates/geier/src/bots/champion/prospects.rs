//! What each of my bids is worth, if the others bid as foreseen.

use cardhall_core::net::{Input, Net, Sums, logistic};
use cardhall_core::{BySeat, FastChance, Game, Outcome, Seat, Unheard};

use super::ByPlace;
use super::features::Features;
use super::scenarios::Scenario;
use crate::{Bid, Geier, MAX_CARDS, Open, State};

/// Small, so that it learns an opponent within a few games.
pub(super) type Judge = Net<32, 16>;

/// With no more cards than this in hand, a round's bids decide the game.
pub(super) const LAST_CHOICE: usize = 2;

/// How much the margin counts beside the win. It keeps a reserve against wrong forecasts, and
/// leaves something to learn from an opponent who always loses.
const CARE_FOR_MARGIN: f32 = 0.2;

pub(super) fn prospects(
    judge: &Judge,
    game: &Geier,
    open: &Open,
    me: Seat,
    scenarios: Vec<Scenario>,
    chance: &mut FastChance,
) -> ByPlace {
    let (hand, features) = (open.hands[me.index()], Features::new(game, open, me));
    let mut prospects = [0.0; _];
    if hand.len() <= LAST_CHOICE {
        for Scenario { mut bids, weight } in scenarios {
            for (prospect, bid) in prospects.iter_mut().zip(hand.iter()) {
                bids[me.index()] = Bid(bid);
                let outcome = played_out(game, open, &bids, chance);
                *prospect += weight * reward(&outcome, me, features);
            }
        }
        return prospects;
    }

    // A round's end is the sum of three parts: who takes the stake, my bid, and the others' bids.
    let mut inputs = Vec::with_capacity(Features::count(game, open.hands.len()));
    features.cards(&mut inputs);
    let cards = judge.sums(&inputs);
    let mut part = |start: &Sums<_>, describe: &dyn Fn(&mut Vec<Input>)| {
        inputs.clear();
        describe(&mut inputs);
        judge.add(start, &inputs)
    };
    let tied = part(&cards, &|inputs| features.points(None, inputs));
    let taken: BySeat<_> = Seat::all(open.hands.len())
        .map(|seat| part(&cards, &|inputs| features.points(Some(seat), inputs)))
        .collect();
    let mut mine = [Sums::ZERO; MAX_CARDS as usize];
    for (sums, bid) in mine.iter_mut().zip(hand.iter()) {
        *sums = part(&Sums::ZERO, &|inputs| features.spend(me.index(), Bid(bid), inputs));
    }
    for Scenario { mut bids, weight } in scenarios {
        let theirs = part(&Sums::ZERO, &|inputs| {
            features.others().for_each(|seat| features.spend(seat, bids[seat], inputs));
        });
        for ((prospect, mine), bid) in prospects.iter_mut().zip(&mine).zip(hand.iter()) {
            bids[me.index()] = Bid(bid);
            let points = game.taker(&bids, open.stake).map_or(&tied, |seat| &taken[seat.index()]);
            *prospect += weight * logistic(judge.log_odds([points, mine, &theirs]));
        }
    }
    prospects
}

/// The place of the first of the best.
pub(super) fn best_place(prospects: &[f32]) -> usize {
    let places = (0..prospects.len()).rev();
    places.max_by(|&a, &b| prospects[a].total_cmp(&prospects[b])).expect("a due seat has a bid")
}

fn played_out(game: &Geier, open: &Open, bids: &[Bid], chance: &mut FastChance) -> Outcome {
    let mut state = State::unsealed(open);
    for (seat, &bid) in Seat::all(bids.len()).zip(bids) {
        game.apply(&mut state, seat, bid, chance, &mut Unheard);
    }
    while let Some(seat) = state.open.due.first() {
        let last = Bid(state.open.hands[seat.index()].get(0));
        game.apply(&mut state, seat, last, chance, &mut Unheard);
    }
    state.open.outcome(game)
}

fn reward(outcome: &Outcome, me: Seat, features: Features<'_>) -> f32 {
    let best = features.others().map(|seat| outcome.scores[seat]).max().expect("there are rivals");
    let margin = logistic(2.0 * (outcome.scores[me.index()] - best) as f32 / features.unit);
    (1.0 - CARE_FOR_MARGIN) * outcome.placing(me).share() as f32 + CARE_FOR_MARGIN * margin
}
