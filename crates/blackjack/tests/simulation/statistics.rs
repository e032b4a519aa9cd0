use cardhall_blackjack::Rules;
use cardhall_blackjack::analysis::Chart;
use cardhall_blackjack::counting::{Index, Indices, Play, Ramp, System, derive_indices};
use cardhall_blackjack::simulation::{Measures, Results, Simulation, Strategy};
use cardhall_core::FastChance;
use fearless_simd::Level;

use crate::{random_rules, vegas_with};

fn hi_lo(indices: &[(Play, Index)]) -> Strategy {
    Strategy { system: Some(System::HI_LO), indices: Indices(indices.iter().copied().collect()) }
}

fn run(rules: &Rules, strategy: &Strategy, seats: u8, rounds: u64) -> Results {
    Simulation::new(rules, strategy, seats).unwrap().run(rounds, 1.into(), |_| {})
}

fn flat(results: &Results) -> Measures {
    results.measure(&Ramp::default())
}

#[test]
fn with_a_fresh_shuffle_simulation_agrees_with_analysis() {
    for seed in 0..24 {
        let rules = Rules { penetration: 0.0, ..random_rules(&mut FastChance::new(seed.into())) };
        let measured = flat(&run(&rules, &Strategy::default(), 1, 5_000_000));
        let exact = Chart::new(&rules).unwrap().value();
        assert!(
            (measured.ev - exact).abs() < 4.0 * measured.se(),
            "{rules:?}: {measured:?}, {exact}"
        );
    }
}

#[test]
fn other_seats_do_not_change_the_value_of_a_fresh_shoe() {
    let rules = vegas_with(&[("decks", "1"), ("penetration", "0")]);
    for seats in [2, 7] {
        let measured = flat(&run(&rules, &Strategy::default(), seats, 10_000_000));
        assert!(
            (measured.ev - Chart::new(&rules).unwrap().value()).abs() < 4.0 * measured.se(),
            "{measured:?}"
        );
    }
}

#[test]
fn every_place_in_the_shoe_holds_each_value_equally_often() {
    // With 5,200 cards, 16 random bits would be 8% uneven without the second draw.
    let shoe = "2600 1 1 1 1 1 1 1 1 2592";
    for (rules, places, shoes) in [
        (vegas_with(&[("decks", "1"), ("penetration", "1")]), 52, 50_000),
        (vegas_with(&[("shoe", shoe), ("penetration", "0")]), 4, 500_000),
    ] {
        let mut times = vec![[0.0; 10]; places];
        for played in
            Simulation::new(&rules, &Strategy::default(), 1).unwrap().shoes(1.into()).take(shoes)
        {
            times
                .iter_mut()
                .zip(played.cards)
                .for_each(|(at_place, value)| at_place[usize::from(value) - 1] += 1.0);
        }
        let expected =
            rules.shoe.0.map(|cards| f64::from(cards) * shoes as f64 / rules.shoe.cards() as f64);
        let cells = times.iter().flat_map(|at_place| at_place.iter().zip(expected));
        let chi_squared: f64 =
            cells.map(|(times, expected)| (times - expected).powi(2) / expected).sum();
        let freedom = 9.0 * places as f64;
        assert!(
            (chi_squared - freedom).abs() < 3.5 * (2.0 * freedom).sqrt(),
            "{chi_squared} for {freedom}"
        );
    }
}

#[test]
fn results_do_not_depend_on_the_cpu() {
    let rules = vegas_with(&[("surrender", "early"), ("decks", "1")]);
    let strategy = Strategy {
        system: Some(System::HI_LO),
        indices: derive_indices(&rules, System::HI_LO).unwrap(),
    };
    let on = |level| {
        Simulation::new(&rules, &strategy, 3).unwrap().on(level).run(300_000, 1.into(), |_| {})
    };
    let mut levels = vec![Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [Level::new().as_sse4_2().map(Level::Sse4_2), Level::new().as_avx2().map(Level::Avx2)]
            .into_iter()
            .flatten(),
    );
    for level in levels {
        assert_eq!(on(level), on(Level::new()), "{level:?}");
    }
}

#[test]
fn exactly_the_rounds_asked_for_are_played() {
    for rounds in [1, 63, 1000, 1_234_567] {
        assert_eq!(flat(&run(&Rules::vegas(), &hi_lo(&[]), 1, rounds)).rounds, rounds);
    }
}

#[test]
fn the_bet_is_made_before_the_deal() {
    let results =
        run(&vegas_with(&[("decks", "1"), ("penetration", "0")]), &hi_lo(&[]), 3, 100_000);
    assert_eq!(results.measure(&"-1:1,1:50".parse().unwrap()), flat(&results));
    assert_eq!(results.by_count().iter().map(|at| at.count).collect::<Vec<_>>(), [0]);
}

/// Counting the hole card would let this strategy insure against it.
#[test]
fn the_hole_card_is_not_counted_before_it_is_shown() {
    let rules = vegas_with(&[("decks", "1"), ("penetration", "0")]);
    let only_tens = Some("0,0,0,0,0,0,0,0,0,-1".parse().unwrap());
    // The count starts at 0, and the player's own cards can take it down to -2, but no further.
    let strategy = Strategy { system: only_tens, ..hi_lo(&[(Play::Insurance, Index::Below(-2))]) };
    let never_insured = Strategy { indices: Indices::default(), ..strategy.clone() };
    assert_eq!(run(&rules, &strategy, 1, 200_000), run(&rules, &never_insured, 1, 200_000));
}

#[test]
fn soft_hands_and_black_jacks_are_insured_too() {
    let strategy = hi_lo(&[(Play::Insurance, Index::AtOrAbove(-63))]);
    let simulation = Simulation::new(&vegas_with(&[("penetration", "0")]), &strategy, 1).unwrap();
    let dealer_has_it = simulation
        .shoes(1.into())
        .filter(|shoe| shoe.cards[..2] == [1, 10] && shoe.cards[2..].contains(&1));
    for shoe in dealer_has_it.take(200) {
        assert_eq!(
            shoe.rounds[0].gain,
            if shoe.cards[2..].contains(&10) { 1.0 } else { 0.0 },
            "{shoe:?}"
        );
    }
}

#[test]
fn ruin_on_the_way_counts_and_agrees_with_the_formula() {
    // A game so good that nearly everyone who is ever ruined would have been ahead at the end.
    let rules = vegas_with(&[("blackjack-pays", "4:1")]);
    let simulation = Simulation::new(&rules, &Strategy::default(), 1).unwrap();
    let risk = simulation.run(5_000_000, 1.into(), |_| {}).risk_of_ruin(&Ramp::default(), 10.0);
    let paths = simulation.paths(&Ramp::default(), 10.0, 4000, 2000, 1.into());
    // The formula leaves out that the last loss can overshoot zero, which is worth a few per cent.
    assert!(
        risk > 0.2 && (paths.ruined().value / risk - 0.97).abs() < 0.07,
        "{risk}, {:?}",
        paths.ruined()
    );
    assert!(paths.bands().iter().all(|band| band.is_sorted()));
    assert_eq!(
        run(&Rules::simple(), &Strategy::default(), 1, 100_000).risk_of_ruin(&Ramp::default(), 1e6),
        1.0
    );
}

#[test]
fn the_best_ramp_makes_a_bankroll_grow_fastest() {
    let results = run(&Rules::vegas(), &hi_lo(&[]), 1, 20_000_000);
    let growth = |ramp: &Ramp| results.measure(ramp).growth(800.0);
    let best = results.best_ramp(800.0, 10.0);
    assert_eq!((best.units(0), best.units(8)), (1.0, 10.0));
    for other in ["flat", "2:4,3:7,4:10", "1:10", "3:10", "1:2,2:4,3:6,4:8,5:10"] {
        assert!(growth(&best) > growth(&other.parse().unwrap()), "{best} against {other}");
    }
}

#[test]
fn derived_indices_gain_for_balanced_and_unbalanced_systems() {
    let rules = vegas_with(&[("decks", "1"), ("penetration", "0.65"), ("surrender", "late")]);
    for name in ["omega2", "ko"] {
        let system: System = name.parse().unwrap();
        let strategy =
            Strategy { system: Some(system), indices: derive_indices(&rules, system).unwrap() };
        let [with, without] = [strategy, Strategy::default()]
            .map(|strategy| flat(&run(&rules, &strategy, 1, 10_000_000)));
        assert!(
            with.ev - without.ev > 5.0 * with.se().hypot(without.se()),
            "{name}: {with:?}, {without:?}"
        );
    }
}
