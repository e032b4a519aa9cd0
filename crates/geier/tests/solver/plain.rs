//! Checks that walk the game as the rules give it, with none of the solver's reductions.

use std::collections::HashMap;

use cardhall_core::{Bits, Chance, FastChance, Game, Seat, Unheard, View};
use cardhall_geier::Bid;

use super::matrix::lp_value;
use super::*;

/// What two bids are worth, given the value of each position that they can lead to.
fn worth(
    objective: Objective,
    now: &Position,
    [mine, theirs]: [u8; 2],
    value: &mut impl FnMut(&Position) -> f64,
) -> f64 {
    let mut next = Position { pot: 0, ..now.clone() };
    next.mine.remove(mine);
    next.theirs.remove(theirs);
    let stake = now.pot + now.prize;
    match Geier::new(vec![0], now.ties).unwrap().taker(&[Bid(mine), Bid(theirs)], stake) {
        Some(Seat::FIRST) => next.lead += stake,
        Some(_) => next.lead -= stake,
        None if now.ties == Ties::Discard => {}
        None => next.pot = stake,
    }
    match (now.left.len(), objective) {
        (0, Objective::Points) => next.lead.into(),
        (0, Objective::Win) => f64::from(next.lead.signum() + 1) / 2.0,
        (count, _) => {
            let turned = (0..count).map(|index| {
                let mut turned = next.clone();
                turned.prize = turned.left.remove(index);
                value(&turned)
            });
            turned.sum::<f64>() / count as f64
        }
    }
}

fn value_by_lp(objective: Objective, now: &Position, memo: &mut HashMap<Position, f64>) -> f64 {
    if let Some(&value) = memo.get(now) {
        return value;
    }
    let mut cell =
        |bids| worth(objective, now, bids, &mut |next| value_by_lp(objective, next, memo));
    let rows = now.mine.iter().map(|mine| now.theirs.iter().map(|bid| cell([mine, bid])).collect());
    let value = lp_value(&rows.collect::<Vec<_>>());
    memo.insert(now.clone(), value);
    value
}

/// The least that the solver's mixes get, against an opponent who knows them.
fn value_against_best_response(
    (solver, objective): (&Solver, Objective),
    now: &Position,
    memo: &mut HashMap<Position, f64>,
) -> f64 {
    if let Some(&value) = memo.get(now) {
        return value;
    }
    let mix = solver.recall(now).expect("every later position is remembered").mine;
    let mut later = |next: &Position| value_against_best_response((solver, objective), next, memo);
    let replies = now.theirs.iter().map(|reply| {
        let played = mix.iter().filter(|choice| choice.probability > 0.0);
        played.map(|c| c.probability * worth(objective, now, [c.bid.0, reply], &mut later)).sum()
    });
    let value = replies.fold(f64::MAX, f64::min);
    memo.insert(now.clone(), value);
    value
}

/// Few different bids and prizes, so that ties, equal prizes and empty stakes are common.
fn random_position(chance: &mut FastChance, cards: usize) -> Position {
    let [mine, theirs] = [(); 2].map(|()| {
        let mut hand = Bits::range(29 - cards as u8, 31);
        while hand.len() > cards {
            hand.remove(hand.pick(chance).unwrap());
        }
        hand
    });
    let ties = [Ties::Carry, Ties::Cancel, Ties::Discard][chance.below(3)];
    let mut number = || chance.below(10) as Prize - 4;
    let (left, pot) = ((1..cards).map(|_| number()).collect(), number());
    let pot = if ties == Ties::Discard { 0 } else { pot };
    Position { mine, theirs, prize: number(), left, pot, lead: number(), ties }
}

fn swapped(position: &Position) -> Position {
    let Position { mine, theirs, lead, .. } = *position;
    Position { mine: theirs, theirs: mine, lead: -lead, ..position.clone() }
}

#[test]
fn random_positions_have_the_values_that_plain_recursion_and_an_lp_solver_give() {
    let mut chance = FastChance::new(3.into());
    for objective in OBJECTIVES {
        // One solver for all, so that a memo that answers wrongly is caught too.
        let mut solver = Solver::new(objective);
        for round in 0..200 {
            let position = random_position(&mut chance, 4 - round % 4);
            let expected = value_by_lp(objective, &position, &mut HashMap::new());
            assert_near(solver.position(&position, |_| {}).unwrap().value, expected, 1e-8);
        }
    }
}

#[test]
fn a_best_response_gains_nothing_in_whole_games() {
    let uneven = Geier::new(vec![-1_000_000, 0, 1, 1, 999_999], Ties::Carry).unwrap();
    for game in [preset("course", 6), preset("goofspiel", 6), uneven] {
        for (objective, even) in OBJECTIVES.into_iter().zip([0.0, 0.5]) {
            let (mut solver, mut memo) = (Solver::new(objective), HashMap::new());
            solver.game(&game, |_| {}).unwrap();
            let hand: Vec<_> = (1..=game.cards()).collect();
            let scale = if even == 0.0 { game.prizes()[hand.len() - 1].into() } else { 1.0 };
            for rank in 0..hand.len() {
                let mut left = game.prizes().to_vec();
                let prize = left.remove(rank);
                let first = Position { ties: game.ties(), ..position(&hand, &hand, prize, &left) };
                let secured = value_against_best_response((&solver, objective), &first, &mut memo);
                assert_near(secured, even, 1e-9 * scale);
            }
        }
    }
}

#[test]
fn a_best_response_gains_nothing_against_either_player_of_a_position() {
    let mut chance = FastChance::new(4.into());
    for (objective, sum) in OBJECTIVES.into_iter().zip([0.0, 1.0]) {
        for _ in 0..10 {
            let (position, mut solver) = (random_position(&mut chance, 5), Solver::new(objective));
            let value = solver.position(&position, |_| {}).unwrap().value;
            for (start, value) in [(swapped(&position), sum - value), (position, value)] {
                let memo = &mut HashMap::new();
                let secured = value_against_best_response((&solver, objective), &start, memo);
                assert_near(secured, value, 1e-9);
            }
        }
    }
}

#[test]
fn the_views_of_a_game_give_positions_that_end_in_its_result() {
    let (game, mut chance) = (preset("published", 6), FastChance::new(5.into()));
    let mut solver = Solver::new(Objective::Points);
    solver.game(&game, |_| {}).unwrap();
    for _ in 0..200 {
        let mut state = game.start(2, &mut chance, &mut Unheard);
        let seen = |state: &_, seat| {
            let (open, own) = (Geier::open(state), Geier::own(state, seat));
            Position::from_view(View { game: &game, seat, open, own })
        };
        let mut last_value = f64::NAN;
        while let Some(position) = seen(&state, Seat(0)) {
            assert_eq!(seen(&state, Seat(1)), Some(swapped(&position)));
            last_value = solver.recall(&position).unwrap().value;
            for (seat, hand) in [(Seat(0), position.mine), (Seat(1), position.theirs)] {
                let bid = Bid(hand.pick(&mut chance).unwrap());
                game.apply(&mut state, seat, bid, &mut chance, &mut Unheard);
            }
        }
        let scores = &Geier::open(&state).scores;
        assert_eq!(last_value, f64::from(scores[0] - scores[1]));
        assert_eq!(seen(&game.start(3, &mut chance, &mut Unheard), Seat(0)), None);
    }
}
