use cardhall_geier::nash::{best_response, estimate};

use super::*;

#[test]
fn a_best_response_wins_half_against_an_equilibrium_and_more_against_anything_else() {
    for ties in [Ties::Carry, Ties::Discard] {
        let (game, mut exact) = (rules(&[-1, 1, 2, 3, 4], ties), Strategy::default());
        assert_near(best_response(&game, |auction| exact.mix(&game, auction)), 0.5, 1e-4);
    }
    // The 2 on the larger prize wins, unless the opponent happens to do the same.
    assert_near(best_response(&rules(&[1, 2], Ties::Discard), |_| vec![0.5; 2]), 0.75, 1e-12);
    let lowest = |auction: Auction| (0..auction.mine.len()).map(|i| f64::from(i == 0)).collect();
    assert_near(best_response(&rules(&[1, 1, 1], Ties::Discard), lowest), 1.0, 1e-12);
}

#[test]
fn the_values_alone_are_hard_to_exploit() {
    for ties in [Ties::Carry, Ties::Discard] {
        let game = rules(&[-2, -1, 1, 2, 3, 4], ties);
        let mut strategy = Strategy::default().with_endgame(0);
        let share = best_response(&game, |auction| strategy.mix(&game, auction));
        assert!((0.5001..0.53).contains(&share), "{ties}: {share}");
    }
}

#[test]
fn estimates_are_near_another_solvers_values() {
    fn list<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> Vec<T> {
        text.split(' ').map(|item| item.parse().unwrap()).collect()
    }
    let mut cases = csv::Reader::from_reader(&include_bytes!("../cases/positions.csv")[..]);
    let rows: Vec<_> = cases.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 23);
    for row in rows {
        let [mine, theirs] = [0, 1].map(|column| bits(&list(&row[column])));
        let [prize, pot, lead] = [2, 4, 5].map(|column| row[column].parse().unwrap());
        let (left, ties) = (list(&row[3]), Ties::Carry);
        let position = Position { mine, theirs, prize, left, pot, lead, ties };
        let value = |objective| estimate(&position, objective).unwrap().value;
        assert_near(value(Objective::Win), row[7].parse().unwrap(), 0.02);
        // Playing for points and for a threshold differ most where few prizes are left.
        let tolerance = if mine.len() < 5 { 2.5 } else { 1.0 };
        assert_near(value(Objective::Points), row[6].parse().unwrap(), tolerance);
    }
}

#[test]
fn neither_the_seat_nor_the_scale_of_the_prizes_matters() {
    let game = course();
    let scaled: Vec<_> = game.prizes().iter().map(|prize| 65_536 * prize).collect();
    let chance = |game: &Geier, standing| Values::learned().chance(game, standing);
    for cards in 2..=14 {
        let (mine, theirs) = (Bits::range(1, cards), Bits::range(1, cards + 1) - bits(&[2]));
        let standing = Standing { mine, theirs, left: Bits::range(1, cards), pot: 3, lead: 2 };
        let larger = Standing { pot: 3 * 65_536, lead: 2 * 65_536, ..standing };
        let swapped = Standing { mine: theirs, theirs: mine, lead: -2, ..standing };
        assert_near(chance(&rules(&scaled, Ties::Cancel), larger), chance(&game, standing), 1e-6);
        assert_near(chance(&game, swapped), 1.0 - chance(&game, standing), 1e-6);
    }
}

#[test]
fn a_payoff_is_the_chance_of_the_standing_that_follows() {
    let (game, values) = (course(), Values::learned());
    let (mine, theirs) = (bits(&[1, 2, 3, 7, 9, 10, 15]), bits(&[3, 4, 5, 9, 11, 12, 14]));
    let auction = Auction { mine, theirs, left: bits(&[0, 3, 6, 9, 12, 14]), stake: -4, lead: 3 };
    let payoffs = values.payoffs(&game, auction);
    for (row, mine) in mine.iter().map(cardhall_geier::Bid).enumerate() {
        for (column, theirs) in theirs.iter().map(cardhall_geier::Bid).enumerate() {
            let next = auction.after(&game, mine, theirs);
            assert_eq!(payoffs[(row, column)], values.chance(&game, next));
        }
    }
}

#[test]
fn learning_works_and_does_not_depend_on_the_threads() {
    let learn = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut values = Values::default();
        let lessons = [(); 2].map(|()| pool.install(|| values.learn(0.005)).unwrap());
        assert!(lessons.iter().all(|lesson| lesson.error < 0.06), "{lessons:?}");
        values.to_bytes()
    };
    assert!(learn(1) == learn(3));
}

#[test]
fn the_learned_data_is_under_two_megabytes() {
    assert!(Values::learned().to_bytes().len() < 2_000_000);
}
