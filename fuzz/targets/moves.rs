//! A seed byte, and then lines as they are typed at each game's table. A line that means nothing
//! there is followed by a random move, so that later lines meet later positions.
#![no_main]

use std::sync::LazyLock;

use cardhall_blackjack::Blackjack;
use cardhall_core::{FastChance, Game, Moves, Seat, Table};
use cardhall_duel::Duel;
use cardhall_fuzz::{
    assert_harmless, assert_reads_back, language_for, move_at_random, narrator, new_table,
};
use cardhall_geier::Geier;
use cardhall_locale::Language;
use cardhall_terminal::{Reading, Screen};

static GAMES: LazyLock<(Vec<Blackjack>, Vec<Geier>, Vec<Duel>)> =
    LazyLock::new(|| (presets(), presets(), presets()));

fn presets<G: Game>() -> Vec<G> {
    G::PRESETS.iter().filter_map(|name| G::preset(name)).collect()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&seed, lines)) = input.split_first() else { return };
    let (text, language) = (String::from_utf8_lossy(lines), language_for(input));
    sit_at(&GAMES.0, seed, &text, language);
    sit_at(&GAMES.1, seed, &text, language);
    sit_at(&GAMES.2, seed, &text, language);
});

fn sit_at<G: Screen>(presets: &[G], seed: u8, text: &str, language: Language) {
    let mut table = new_table(presets[usize::from(seed) % presets.len()].clone(), seed.into());
    let mut chance = FastChance::new(table.record().seed);
    for line in text.lines() {
        let Some(seat) = table.due().first() else { return };
        line.parse::<G::Move>().iter().for_each(assert_reads_back);
        match G::read(table.view(seat), language, &line.trim().to_lowercase()) {
            Reading::Move(mv) => attempt(&mut table, seat, mv, language),
            Reading::Unfinished { question: said, .. } | Reading::Mistake(said) => {
                assert_harmless(&[said]);
            }
            Reading::Unknown => move_at_random(&mut table, &mut chance),
        }
    }
}

/// A move is made if and only if it is on offer, and a refusal changes nothing.
fn attempt<G: Screen>(table: &mut Table<G>, seat: Seat, mv: G::Move, language: Language) {
    assert_reads_back(&mv);
    let moment = |table: &Table<G>| {
        let view = table.view(seat);
        (view.open.clone(), view.own.clone(), table.event_count(), table.record().steps.len())
    };
    let (before, moves) = (moment(table), table.view(seat).moves());
    let offered = moves.iter().any(|listed| listed == mv)
        || moves.free_amount().is_some_and(|free| free.covers(&mv.to_string()));
    let verdict = table.play(seat, mv);
    assert_eq!(verdict.is_ok(), offered, "`{mv}`: {verdict:?}");
    if let Err(rejection) = verdict {
        assert_eq!(moment(table), before);
        assert_harmless(&[narrator(table, language).rejection(rejection)]);
    }
}
