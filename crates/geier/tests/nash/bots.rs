use cardhall_core::{BotKind, Match};

use super::*;

/// The first bot's share of the wins. It must never forfeit.
fn share(game: &Geier, bots: &[&str], games: u64) -> f64 {
    let entrants = bots.iter().map(|name| (BotKind::named(name).unwrap().prepare)(game)).collect();
    let tallies = Match::new(game, entrants, games, 1.into()).unwrap().play(|_| {});
    assert_eq!(tallies[0].forfeits, 0);
    tallies[0].share().value
}

#[test]
fn hunch_is_clearly_between_menas_and_nash() {
    assert!(share(&course(), &["hunch", "menas"], 1000) > 0.58);
    assert!(share(&course(), &["nash", "hunch"], 1000) > 0.55);
}

#[test]
fn nash_takes_well_over_its_share_of_larger_tables() {
    let tables: [&[&str]; 4] = [
        &["nash", "random", "random"],
        &["nash", "rank", "rank"],
        &["nash", "menas", "rank", "random"],
        &["nash", "menas", "random", "random", "random"],
    ];
    for game in Geier::PRESETS.iter().map(|preset| Geier::preset(preset).unwrap()) {
        for bots in tables {
            let even_shares = share(&game, bots, 150) * bots.len() as f64;
            assert!(even_shares > 2.0, "{even_shares} among {bots:?} under {game:?}");
        }
    }
}

#[test]
fn nash_plays_under_the_most_extreme_rules() {
    let huge: Vec<_> = (0..31).map(|place| [1_000_000, -1_000_000, 1][place % 3]).collect();
    for prizes in [&[5][..], &[-1, 1], &[0; 9], &[-3; 7], &[1_000_000; 31], &huge] {
        for ties in [Ties::Carry, Ties::Cancel, Ties::Discard] {
            for seats in [2, 5] {
                share(&rules(prizes, ties), &["nash", "nash", "hunch", "rank", "nash"][..seats], 2);
            }
        }
    }
}

#[test]
fn nash_beats_chance_under_rules_far_from_the_presets() {
    let doubling: Vec<_> = (0..10).map(|power| 1 << power).collect();
    for prizes in [doubling, (-12..0).collect(), (-8..=16).collect()] {
        assert!(share(&rules(&prizes, Ties::Carry), &["nash", "random"], 60) > 0.7, "{prizes:?}");
    }
}

#[test]
fn the_endgame_is_exact() {
    let game = course();
    let (mine, theirs) = (bits(&[2, 3, 4, 5, 10]), bits(&[1, 3, 4, 6, 10]));
    let auction = Auction { mine, theirs, left: bits(&[3, 7, 11, 13]), stake: 6, lead: 5 };
    let left = vec![-2, 3, 7, 9];
    let position = Position { mine, theirs, prize: 6, left, pot: 0, lead: 5, ties: Ties::Carry };
    let exact = Solver::new(Objective::Win).position(&position, |_| {}).unwrap();
    let mix = Strategy::default().mix(&game, auction);
    assert_near(exact.payoffs.column_values(&mix).fold(1.0, f64::min), exact.value, 1e-9);
}

#[test]
fn a_game_that_is_won_or_lost_is_still_played_for_points() {
    let (game, hand) = (course(), bits(&[1, 2, 3, 4]));
    for lead in [-50, 50] {
        for (stake, place) in [(1, 0), (-5, 2), (10, 3)] {
            let auction =
                Auction { mine: hand, theirs: hand, left: bits(&[6, 7, 12]), stake, lead };
            assert_near(Strategy::default().mix(&game, auction)[place], 1.0, 1e-6);
        }
    }
}

#[test]
fn a_lost_game_is_played_for_the_opponents_slip() {
    // Only the larger prize is enough, and the opponent can make sure of it with the 5.
    let game = rules(&[1, 2, 3], Ties::Discard);
    let (mine, theirs) = (bits(&[1, 4]), bits(&[3, 5]));
    let auction = Auction { mine, theirs, left: bits(&[0]), stake: 3, lead: -1 };
    let solution = Strategy::default().solve(&game, auction);
    assert_eq!(solution.value, 0.0);
    assert_near(Strategy::default().mix(&game, auction)[1], 1.0, 1e-6);
}
