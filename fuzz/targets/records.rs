//! A saved game.
#![no_main]

use cardhall_blackjack::Blackjack;
use cardhall_core::{Game, Record, Table, game_of_record};
use cardhall_duel::Duel;
use cardhall_fuzz::{assert_playable, language_for, mutate_json};
use cardhall_geier::Geier;
use cardhall_terminal::Screen;

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_json(data, size, most, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = String::from_utf8_lossy(input);
    match game_of_record(&text).as_deref() {
        Ok(Blackjack::NAME) => open::<Blackjack>(&text),
        Ok(Geier::NAME) => open::<Geier>(&text),
        Ok(Duel::NAME) => open::<Duel>(&text),
        _ => {}
    }
});

fn open<G: Screen>(text: &str) {
    let Ok(record) = Record::<G>::from_json(text) else { return };
    let Ok(mut table) = Table::new(record.rules.clone(), record.seed, record.players.clone())
    else {
        return assert!(Table::restore(&record).is_err());
    };
    // Going on past a faulty step reaches the records that a fuzzer could not write, because it
    // cannot know which cards they deal.
    let faults = record.steps.iter().filter(|step| table.repeat(step).is_err()).count();
    let sound = faults == 0 && table.record().dealt == record.dealt;
    assert_eq!(Table::restore(&record).is_ok(), sound);
    assert_playable(table, language_for(text.as_bytes()));
}
