use cardhall_core::{Accuracy, Advice, BotKind, Ending, Player, Review, Seat, SeatedBot, Table};
use cardhall_geier::Bid;

use super::*;

/// A table after so many rounds between these bots.
fn table(game: Geier, bots: &[&str], seed: u64, rounds: usize) -> Table<Geier> {
    let player = |seat: Seat| Player { name: format!("P{}", seat.0).parse().unwrap(), bot: None };
    let seats = Seat::all(bots.len());
    let mut table = Table::new(game, seed.into(), seats.clone().map(player).collect()).unwrap();
    let seated = |(seat, name): (Seat, &&str)| {
        (seat, SeatedBot::new(BotKind::named(name).unwrap(), &table, seat))
    };
    let mut bots: Vec<_> = seats.zip(bots).map(seated).collect();
    for _ in 0..rounds {
        for (seat, bot) in &mut bots {
            let bid = bot.choose(&table);
            table.play(*seat, bid).unwrap();
        }
    }
    table
}

/// A new game that begins with this prize.
fn turning_up(prize: Prize, game: &Geier, seats: usize) -> Table<Geier> {
    let mut tables = (0..).map(|seed| table(game.clone(), &vec!["rank"; seats], seed, 0));
    tables.find(|table| table.open().stake == prize).unwrap()
}

fn advice(table: &Table<Geier>) -> Advice<Geier> {
    table.game().coach().unwrap().advise(table.view(Seat::FIRST), None).unwrap()
}

#[test]
fn advice_is_an_estimate_at_first_and_the_solvers_answer_later() {
    let first = advice(&table(course(), &["hunch", "hunch"], 1, 0));
    assert_eq!((first.accuracy, first.moves.len()), (Accuracy::Estimate, 15));
    assert_near(first.best().value, 0.5, 1e-6);

    let table = table(course(), &["hunch", "hunch"], 1, 8);
    let (later, position) = (advice(&table), Position::from_view(table.view(Seat::FIRST)).unwrap());
    let exact = Solver::new(Objective::Win).position(&position, |_| {}).unwrap();
    assert_eq!(later.accuracy, Accuracy::Exact);
    assert_near(later.best().value, exact.value, 1e-9);
    for advice in [first, later] {
        assert_near(advice.mix.iter().map(|(_, share)| share).sum(), 1.0, 1e-9);
        assert!(advice.mix.iter().all(|&(bid, _)| advice.cost_of(bid) == Some(0.0)));
        assert!(advice.mix.iter().any(|&(bid, _)| bid == advice.best().mv));
    }
}

#[test]
fn a_review_finds_far_more_fault_with_chance_than_with_nash() {
    let mut given_away = [0.0; 2];
    for seed in 0..4 {
        let table = table(course(), &["nash", "random"], seed, 15);
        let review = Review::of(table.record(), &*table.game().coach().unwrap()).unwrap();
        assert_eq!(review.decisions.len(), 30);
        review.decisions.iter().for_each(|made| given_away[made.seat.index()] += made.cost);
    }
    assert!(given_away[0] < 0.04 && given_away[1] > 0.5, "{given_away:?}");
}

#[test]
fn a_bid_that_risks_a_certain_win_is_a_mistake() {
    let mut table = turning_up(1, &rules(&[1, 1, 9], Ties::Discard), 2);
    table.play(Seat(0), Bid(1)).unwrap();
    table.play(Seat(1), Bid(3)).unwrap();
    let advice = advice(&table);
    let (right, wrong) = if table.open().stake == 9 { (3, 2) } else { (2, 3) };
    assert!(advice.is_certain_win() && advice.best().mv == Bid(right));
    assert!(advice.cost_of(Bid(wrong)).unwrap() > 0.1);
}

#[test]
fn a_larger_table_gets_estimates_that_owe_nothing_to_sealed_bids() {
    let values = |sealed| {
        let mut table = turning_up(20, &rules(&[1, 2, 3, 20], Ties::Discard), 3);
        table.play(Seat(1), Bid(sealed)).unwrap();
        let advice = advice(&table);
        assert!(advice.accuracy == Accuracy::Estimate && advice.mix.is_empty());
        // Neither takes the prize, so the lower is the one to throw.
        assert!(advice.value_of(Bid(1)) > advice.value_of(Bid(2)));
        [1, 2, 3, 4].map(|bid| advice.value_of(Bid(bid)).unwrap())
    };
    assert_eq!(values(1), values(4));

    let last = table(course(), &["nash", "menas", "random"], 1, 14);
    let (advice, over) = (advice(&last), table(course(), &["nash", "menas", "random"], 1, 15));
    let result = over.game().coach().unwrap().result(&over.outcome().unwrap(), Seat::FIRST);
    assert_eq!((advice.accuracy, advice.best().value), (Accuracy::Exact, result));
}

#[test]
fn a_seat_that_has_given_up_is_no_rival() {
    let mut table = turning_up(9, &rules(&[1, 9], Ties::Discard), 3);
    for (seat, bid) in Seat::all(3).zip([1, 1, 2]) {
        table.play(seat, Bid(bid)).unwrap();
    }
    assert_eq!(advice(&table).best().value, 0.0);
    // The last bids tie, so the other two share the win without a point.
    table.withdraw(Seat(2), Ending::Concession).unwrap();
    assert_eq!(advice(&table).best().value, 0.5);
}
