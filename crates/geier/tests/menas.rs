use std::collections::HashMap;

use cardhall_core::{Bits, BotKind, Game, Match, Seat, Seats, View};
use cardhall_geier::{Bid, Geier, Menas, Open};

/// The position after each seat has made the given bids, oldest first.
fn candidates(menas: Menas, spent: &[&[u8]], stake: i32) -> Vec<u8> {
    let open = Open {
        hands: spent
            .iter()
            .map(|bids| Bits::range(1, 15) - bids.iter().copied().collect())
            .collect(),
        last_bids: spent.iter().filter_map(|bids| bids.last().copied().map(Bid)).collect(),
        stake,
        scores: spent.iter().map(|_| 0).collect(),
        prize: 0,
        carried: Bits::EMPTY,
        face_down: Bits::EMPTY,
        due: Seats::all(spent.len()),
        withdrawn: Seats::NONE,
    };
    let game = &Geier::preset("course").unwrap();
    menas.candidates(View { game, seat: Seat::FIRST, open: &open, own: &None }).iter().collect()
}

#[test]
fn the_original_setting_bids_as_the_java_program_does() {
    let mut cases = csv::Reader::from_reader(&include_bytes!("cases/menas-decisions.csv")[..]);
    let rows: Vec<HashMap<String, String>> = cases.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 300);
    for row in rows {
        let list = |key: &str| {
            row[key].split_whitespace().map(|n| n.parse().unwrap()).collect::<Vec<u8>>()
        };
        let stake =
            ["new_prize", "carried_pot"].iter().map(|&key| row[key].parse::<i32>().unwrap()).sum();
        let spent = [&list("past_own_bids")[..], &list("past_opponent_bids")];
        assert_eq!(candidates(Menas::Original, &spent, stake), list("possible_cards"), "{row:?}");
    }
}

#[test]
fn the_documented_setting_knows_the_latest_bid() {
    let spent = [&[1][..], &[15]];
    assert_eq!(candidates(Menas::Documented, &spent, 10), [15]);
    assert_eq!(candidates(Menas::Original, &spent, 10), [2]);
}

#[test]
fn the_documented_setting_falls_back_from_4_down() {
    let spent = [&[5, 6, 7, 8][..], &[15, 14, 13, 12]];
    assert_eq!(candidates(Menas::Documented, &spent, 2), [4]);
    assert_eq!(candidates(Menas::Original, &spent, 2), [1]);
}

#[test]
fn a_sure_win_must_beat_every_opponent() {
    assert_eq!(candidates(Menas::Documented, &[&[1, 2], &[15, 14], &[14, 15]], 9), [14]);
    assert_eq!(candidates(Menas::Documented, &[&[1, 2], &[15, 14], &[1, 15]], 9), [15]);
    assert_eq!(candidates(Menas::Documented, &[&[1, 2], &[15, 14], &[1, 2]], 9), [3]);
}

#[test]
fn the_original_setting_is_as_strong_as_the_java_program() {
    let game = Geier::preset("course").unwrap();
    for (opponent, share) in [("random", 0.554), ("rank", 0.341)] {
        let bots =
            ["menas-original", opponent].map(|name| (BotKind::named(name).unwrap().prepare)(&game));
        let tally = Match::new(&game, bots.into(), 200_000, 1.into()).unwrap().play(|_| {})[0];
        assert!((tally.share().value - share).abs() < 0.005, "{opponent}: {tally:?}");
        assert!((tally.draws as f64 / 200_000.0 - 0.048).abs() < 0.003, "{opponent}: {tally:?}");
    }
}
