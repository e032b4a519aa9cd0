//! Records depend on these numbers, so they may never change.

use cardhall_core::{Bits, Chance, Estimate, FastChance, Purpose, SecureChance, Seed};
use proptest::prelude::*;

fn shuffled(mut chance: impl Chance) -> [u8; 10] {
    let mut cards = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    chance.new_deal();
    chance.shuffle(&mut cards);
    cards
}

#[test]
fn a_derived_seed_is_a_chacha20_keystream() {
    // Test vector 4 of draft-agl-tls-chacha20poly1305: a zero key, and a nonce of 1.
    let keystream = "ef3fdfd6c61578fbf5cf35bd3dd33b8009631634d21e42ac33960bd138e50d32111e4caf237ee53ca8ad6426194a88545ddc497a0b466e7d6bbdb0041b2f586b";
    let children =
        [0, 1].map(|index| hex::encode(Seed::from(0).derive(Purpose::Deal, index).bytes()));
    assert_eq!(children.concat(), keystream);
}

#[test]
fn the_shuffles_are_pinned() {
    assert_eq!(
        (shuffled(SecureChance::new(1.into())), shuffled(FastChance::new(1.into()))),
        ([8, 7, 2, 3, 0, 1, 5, 9, 6, 4], [5, 4, 9, 0, 7, 1, 8, 3, 2, 6])
    );
}

#[test]
fn a_deal_does_not_depend_on_how_much_the_last_one_used() {
    let mut hungry = SecureChance::new(1.into());
    hungry.shuffle(&mut [0; 500]);
    assert_eq!(shuffled(hungry), shuffled(SecureChance::new(1.into())));
}

#[test]
fn every_order_is_equally_likely() {
    let (mut chance, mut counts) = (FastChance::new(2.into()), std::collections::HashMap::new());
    for _ in 0..240_000 {
        let mut cards = [0, 1, 2, 3];
        chance.shuffle(&mut cards);
        *counts.entry(cards).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 =
        counts.values().map(|count: &f64| (count - 10_000.0).powi(2) / 10_000.0).sum();
    // The 99.9% point for 23 degrees of freedom.
    assert!(counts.len() == 24 && chi_squared < 49.7, "{chi_squared}");
}

#[test]
fn a_huge_bound_is_not_biased() {
    let mut chance = FastChance::new(3.into());
    // Without rejection, half of these would be multiples of 3.
    let multiples = (0..30_000).filter(|_| chance.below(3 << 30).is_multiple_of(3)).count();
    assert!(multiples.abs_diff(10_000) < 300, "{multiples}");
}

#[test]
fn intervals_have_their_textbook_values() {
    let rounded =
        |estimate: Estimate| [estimate.low, estimate.high].map(|bound| (bound * 1e4).round());
    assert_eq!(rounded(Estimate::share(263, 81.0)), [2553.0, 3662.0]);
    assert_eq!(rounded(Estimate::share(20, 0.0)), [0.0, 1611.0]);
    assert_eq!(rounded(Estimate::share(0, 0.0)), [0.0, 10_000.0]);
    assert_eq!(rounded(Estimate::mean(4, 10.0, 30.0)), [12_348.0, 37_652.0]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_set_gives_its_members_by_index(bits: u32, shift in 0..32) {
        let set = Bits(bits >> shift);
        let members: Vec<_> = (0..32).filter(|&number| set.contains(number)).collect();
        prop_assert_eq!((0..set.len()).map(|index| set.get(index)).collect::<Vec<_>>(), members.clone());
        prop_assert_eq!(set.iter().collect::<Vec<_>>(), members);
    }
}
