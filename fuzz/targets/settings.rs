//! A TOML file, as the rules of each game and as index plays.
#![no_main]

use std::sync::{Arc, LazyLock};

use cardhall::embed::{self, Caller, Configurable, Flag, Request};
use cardhall_blackjack::Blackjack;
use cardhall_blackjack::counting::{Index, Play, Ramp, System};
use cardhall_duel::Duel;
use cardhall_fuzz::{assert_playable, assert_reads_back, language_for, new_table};
use cardhall_geier::Geier;
use cardhall_terminal::Screen;
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| tempfile::tempdir().expect("a folder"));

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let path = FOLDER.path().join("settings.toml");
    std::fs::write(&path, input).expect("room for a file");
    let (path, text) = (path.to_string_lossy(), String::from_utf8_lossy(input));

    as_rules::<Blackjack>(&path, input);
    as_rules::<Geier>(&path, input);
    // A duel's rules name deck files, which must not lead out of the folder.
    if !text.contains(['/', '\\']) {
        as_rules::<Duel>(&path, input);
    }
    as_indices(&path);
    for quoted in text.split('"') {
        quoted.parse::<Play>().iter().for_each(assert_reads_back);
        quoted.parse::<Index>().iter().for_each(assert_reads_back);
        quoted.parse::<System>().iter().for_each(assert_reads_back);
        quoted.parse::<Ramp>().iter().for_each(assert_reads_back);
    }
});

fn flag(name: &str, value: &str) -> (String, Flag) {
    (name.into(), Flag::Values(vec![value.into()]))
}

fn as_rules<G: Configurable + Screen>(path: &str, input: &[u8]) {
    if let Ok(game) = embed::rules::<G>(&[flag("rules", path)]) {
        assert_playable(new_table(game, input.len() as u64), language_for(input));
    }
}

/// The file is simulated, or else refused by its name.
fn as_indices(path: &str) {
    let flags = [("indices", path), ("rounds", "1"), ("decks", "1"), ("threads", "1")];
    let flags = flags.map(|(name, value)| flag(name, value)).into();
    let request = Request { command: "blackjack simulate".into(), flags, operands: Vec::new() };
    match Arc::new(Caller::default()).run(&request) {
        Ok(result) => assert!(result.contains(r#""rounds":1,"#), "{result}"),
        Err(error) => assert!(error.to_string().starts_with(path), "{error}"),
    }
}
