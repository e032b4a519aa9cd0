//! What the fuzz targets ask of anything that a parser has accepted.

mod json;

use std::fmt::{Debug, Display};
use std::str::FromStr;

use cardhall_core::{Chance, FastChance, Game, Moves, Player, Record, Seat, Table, is_unprintable};
use cardhall_locale::{Language, Narrator};
use cardhall_terminal::{Scene, Screen};
pub use json::mutate_json;

/// Enough for the first rounds or turns of any game.
const TRIAL_MOVES: usize = 24;

/// A value's text form gives the value back.
pub fn assert_reads_back<T: Display + FromStr + PartialEq + Debug>(value: &T) {
    assert_eq!(value.to_string().parse().ok().as_ref(), Some(value));
}

/// Varies the language from input to input, which costs less than trying all three.
pub fn language_for(input: &[u8]) -> Language {
    [Language::English, Language::German, Language::French][input.len() % 3]
}

pub fn new_table<G: Game>(game: G, seed: u64) -> Table<G> {
    let ann = Player { name: "Ann".parse().expect("a valid name"), bot: None };
    Table::new(game, seed.into(), vec![ann; *G::SEATS.start()]).expect("the smallest table")
}

/// Does nothing once the game is over.
pub fn move_at_random<G: Game>(table: &mut Table<G>, chance: &mut FastChance) {
    if let Some(seat) = table.due().first() {
        let moves = table.view(seat).moves();
        assert_eq!(table.play(seat, moves.get(chance.below(moves.count()))), Ok(()));
    }
}

/// The game goes on, can be told and drawn, and comes back from its record.
pub fn assert_playable<G: Screen>(mut table: Table<G>, language: Language) {
    let mut chance = FastChance::new(table.record().seed);
    (0..TRIAL_MOVES).for_each(|_| move_at_random(&mut table, &mut chance));
    assert_harmless(&tell(&table, language));
    assert_harmless(&draw(&table, language));

    let text = table.record().to_json();
    let record = Record::<G>::from_json(&text).expect("a written record reads");
    let again = Table::restore(&record).expect("a written record replays");
    assert_eq!(again.record().to_json(), text);
    assert!(Seat::all(table.players().len()).all(|seat| again.view(seat) == table.view(seat)));
}

pub fn narrator<G: Game>(table: &Table<G>, language: Language) -> Narrator<'_, G> {
    Narrator { language, game: table.game(), players: table.players() }
}

fn tell<G: Screen>(table: &Table<G>, language: Language) -> Vec<String> {
    let narrator = narrator(table, language);
    let mut lines = table.game().explain(language);
    lines.extend(table.events(Some(Seat::FIRST), 0).filter_map(|event| narrator.event(event)));
    lines.extend(table.record().steps.iter().filter_map(|step| narrator.step(step)));
    lines.extend(table.outcome().map(|outcome| narrator.outcome(&outcome)));
    lines
}

fn draw<G: Screen>(table: &Table<G>, language: Language) -> Vec<String> {
    let (seat, narrator) = (table.due().first().unwrap_or(Seat::FIRST), narrator(table, language));
    let view = table.view(seat);
    let scene = |width| Scene { narrator, open: view.open, seat, own: Some(view.own), width };
    let offer = table.due().first().map(|_| G::offer(view, language));
    [G::board(scene(40)), G::stats(scene(80)), offer.into_iter().collect()].concat()
}

/// Nothing in these lines is an order to a terminal, apart from our own colours.
pub fn assert_harmless(lines: &[String]) {
    let is_colour = |code: &str| {
        let digits = code.strip_prefix('[').unwrap_or("?");
        digits.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
    };
    let obeyed = |c: char| is_unprintable(c) && !"\n\x1b".contains(c);
    for line in lines {
        assert!(!line.contains(obeyed) && line.split('\x1b').skip(1).all(is_colour), "{line:?}");
    }
}
