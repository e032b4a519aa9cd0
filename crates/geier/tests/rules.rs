use cardhall_core::{Game, Player, Seat, Table, conformance};
use cardhall_geier::{Bid, Event, Fate, Geier, Setup, Ties};
use proptest::prelude::*;

fn setup(preset: &str, settings: &[(&str, &str)]) -> Result<Geier, String> {
    let mut setup = Setup::preset(preset).unwrap();
    let set = settings.iter().try_for_each(|(key, value)| setup.set(key, value));
    set.and_then(|()| setup.build()).map_err(|error| error.to_string())
}

/// The piles and their fates, in a game whose prizes are all worth 2.
fn rounds(ties: Ties, bids: &[[u8; 2]]) -> Vec<(i32, Fate)> {
    let player = Player { name: "Ann".parse().unwrap(), bot: None };
    let mut table =
        Table::new(Geier::new(vec![2; bids.len()], ties).unwrap(), 0.into(), vec![player; 2])
            .unwrap();
    for (seat, &bid) in Seat::all(2).cycle().zip(bids.as_flattened()) {
        table.play(seat, Bid(bid)).unwrap();
    }
    let revealed = |event: &Event| match *event {
        Event::Revealed { stake, fate, .. } => Some((stake, fate)),
        _ => None,
    };
    table.events(None, 0).filter_map(revealed).collect()
}

#[test]
fn every_preset_conforms() {
    conformance::check_presets::<Geier>(40).unwrap();
}

#[test]
fn the_presets_differ_in_who_takes_a_tied_pile() {
    let cases: [(&[u8], _, _, _); 8] = [
        (&[15, 15, 3], 5, None, Some(2)),
        (&[1, 1, 15], -3, None, Some(2)),
        (&[15, 3, 3], 5, Some(0), Some(0)),
        (&[15, 15, 3], -1, Some(2), Some(2)),
        (&[4, 9], 0, Some(1), Some(1)),
        (&[7, 7, 2, 2], 5, None, None),
        (&[7, 7, 2, 2, 7], -5, None, None),
        (&[9, 5, 9, 6, 1], 5, None, Some(3)),
    ];
    for (bids, stake, course, published) in cases {
        let bids: Vec<_> = bids.iter().copied().map(Bid).collect();
        let taker = |preset| Geier::preset(preset).unwrap().taker(&bids, stake).map(|seat| seat.0);
        assert_eq!(
            (taker("course"), taker("published")),
            (course, published),
            "{bids:?} for {stake}"
        );
    }
}

#[test]
fn a_tied_pile_carries_until_the_last_round() {
    let bids = [[1, 1], [2, 2], [3, 4], [4, 3], [5, 5]];
    let (first, second) = (Fate::TakenBy(Seat(0)), Fate::TakenBy(Seat(1)));
    let (carried, lost) = (Fate::Carried, Fate::Discarded);
    assert_eq!(
        rounds(Ties::Carry, &bids),
        [(2, carried), (4, carried), (6, second), (2, first), (2, lost)]
    );
    assert_eq!(
        rounds(Ties::Discard, &bids),
        [(2, lost), (2, lost), (2, second), (2, first), (2, lost)]
    );
}

#[test]
fn a_third_of_a_smaller_game_is_vultures() {
    assert_eq!(setup("course", &[("cards", "8")]).unwrap().prizes(), [-2, -1, 1, 2, 3, 4, 5, 6]);
    assert_eq!(setup("goofspiel", &[("cards", "3")]).unwrap().prizes(), [1, 2, 3]);
    assert_eq!(setup("course", &[]).unwrap().prizes().iter().sum::<i32>(), 40);
    assert_eq!(setup("course", &[("Prizes", "3; -1, 2")]).unwrap().prizes(), [-1, 2, 3]);
}

#[test]
fn cards_and_prizes_must_agree() {
    let error = setup("course", &[("cards", "4"), ("prizes", "1,2,3")]).unwrap_err();
    assert_eq!(error, "cards: 4 cards need 4 prizes, but 3 are listed");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_prizes_conform_and_no_bot_forfeits(
        prizes in prop::collection::vec(-20..20, 1..=31),
        ties in prop::sample::select(&[Ties::Carry, Ties::Cancel, Ties::Discard][..]),
    ) {
        let game = Geier::new(prizes, ties).unwrap();
        prop_assert_eq!(conformance::check(&game, 1), Ok(()));
        let bots = Geier::BOTS.iter().take(5).map(|kind| (kind.prepare)(&game)).collect();
        let tallies = cardhall_core::Match::new(&game, bots, 20, 0.into()).unwrap().play(|_| {});
        prop_assert!(tallies.iter().all(|tally| tally.forfeits == 0));
    }
}
