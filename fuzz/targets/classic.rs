//! All that is typed in one game at the classic console. Its first byte also picks deck and deal.
#![no_main]

use std::sync::LazyLock;

use cardhall_duel::{Deck, NamedDeck};
use cardhall_terminal::classic;

static DECKS: LazyLock<Vec<Deck>> = LazyLock::new(|| {
    NamedDeck::SHIPPED.into_iter().filter_map(NamedDeck::shipped).map(|named| named.deck).collect()
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(&seed) = input.first() else { return };
    let play = |typed: &[u8]| {
        let (deck, mut output) = (DECKS[usize::from(seed) % DECKS.len()].clone(), Vec::new());
        classic::play(deck, seed.into(), typed, &mut output).expect("memory does not fail");
        output
    };
    let output = play(input);
    assert!(output.ends_with(b" won!\n"));

    // Capitals and Windows line ends play the same game.
    if !input.contains(&b'\r') {
        let lines: Vec<_> = input.split(|&byte| byte == b'\n').collect();
        let other = play(&lines.join(&b"\r\n"[..]).to_ascii_uppercase());
        assert!(other.eq_ignore_ascii_case(&output));
    }
});
