//! A deck file.
#![no_main]

use cardhall_duel::{Deck, Duel, NamedDeck};
use cardhall_fuzz::{assert_playable, language_for, mutate_json, new_table};

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_json(data, size, most, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = String::from_utf8_lossy(input);
    let deck = match Deck::from_json(&text) {
        Ok(deck) => deck,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let written = serde_json::to_string(&deck).expect("plain data");
    assert_eq!(Deck::from_json(&written).as_ref(), Ok(&deck));

    let deck = NamedDeck { name: "own".parse().expect("a valid name"), deck };
    let game = Duel::new([deck.clone(), deck]).expect("one deck is never too varied");
    assert_playable(new_table(game, input.len() as u64), language_for(input));
});
