use std::str::FromStr;

use csv::StringRecord;

use super::*;

fn rows(text: &str) -> Vec<StringRecord> {
    csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap).collect()
}

fn list<T: FromStr<Err: std::fmt::Debug>>(text: &str) -> Vec<T> {
    text.split(' ').map(|item| item.parse().unwrap()).collect()
}

#[test]
fn every_listed_position_has_its_value_under_both_objectives() {
    let rows = rows(include_str!("../cases/positions.csv"));
    assert_eq!(rows.len(), 23);
    for row in rows {
        let number = |column: usize| row[column].parse().unwrap();
        let start = position(&list(&row[0]), &list(&row[1]), number(2), &list(&row[3]));
        let position = Position { pot: number(4), lead: number(5), ..start };
        for (objective, column) in OBJECTIVES.into_iter().zip([6, 7]) {
            assert_near(solve(objective, &position).value, row[column].parse().unwrap(), 1e-8);
        }
    }
}

/// Gives the number of rows checked, and of those where our mix is another equilibrium.
fn check_first_moves(wanted: impl Fn(u8) -> bool) -> (usize, usize) {
    let (mut checked, mut different) = (0, 0);
    let rows = rows(include_str!("../cases/first-moves.csv"));
    for table in rows.chunk_by(|a, b| a.iter().take(3).eq(b.iter().take(3))) {
        let game = Geier::new(list(&table[0][1]), table[0][0].parse().unwrap()).unwrap();
        if !wanted(game.cards()) {
            continue;
        }
        let objective = table[0][2].parse().unwrap();
        let (even, tolerance) = if objective == Objective::Win { (0.5, 1e-4) } else { (0.0, 2e-3) };
        let solutions = Solver::new(objective).game(&game, |_| {}).unwrap();
        for (row, (prize, solution)) in table.iter().zip(game.prizes().iter().zip(solutions)) {
            assert_eq!(row[3], prize.to_string());
            let listed: Vec<f64> = list(&row[4]);
            let ours: Vec<_> = solution.mine.iter().map(|choice| choice.probability).collect();
            let secured = |mix| solution.payoffs.column_values(mix).fold(f64::MAX, f64::min);
            assert_near(secured(&ours), even, 1e-9);
            assert_near(secured(&listed), even, tolerance);
            checked += 1;
            if ours.iter().zip(&listed).any(|(ours, listed)| (ours - listed).abs() > 2e-4) {
                println!("{row:?}: {ours:.4?}");
                different += 1;
            }
        }
    }
    (checked, different)
}

#[test]
fn first_moves_up_to_nine_cards_are_the_listed_ones() {
    assert_eq!(check_first_moves(|cards| cards <= 9), (73, 0));
}

#[test]
#[ignore = "takes a minute and 1 GB"]
fn first_moves_of_thirteen_cards_are_the_listed_ones() {
    assert_eq!(check_first_moves(|cards| cards > 9), (13, 0));
}
