//! The files that cases name with `@`: records and decks of the usual size, and far larger.

use std::path::Path;

use anyhow::{Context, Result};
use cardhall_blackjack::{Blackjack, Rules};
use cardhall_core::{BotKind, FastChance, Game, Player, Seat, SeatedBot, Table};
use cardhall_duel::{Deck, Duel, NamedDeck};
use cardhall_geier::{Geier, Ties};
use serde_json::{Value, json};

pub fn write(folder: &Path) -> Result<()> {
    let (usual, large) = (deck(1)?, deck(10)?);
    let files = [
        ("blackjack-200-moves", played(sitting()?, "dealer", 1, 200)?.record().to_json()),
        ("blackjack-2000-moves", played(sitting()?, "dealer", 1, 2000)?.record().to_json()),
        ("geier", whole(Geier::preset("course").context("no preset")?, "hunch", 2)?),
        ("geier-31-cards", whole(largest_geier()?, "hunch", 2)?),
        ("geier-31-cards-5-seats", whole(largest_geier()?, "hunch", 5)?),
        ("duel", whole(duel(&usual)?, "greedy", 2)?),
        ("duel-300-cards", whole(duel(&large)?, "greedy", 2)?),
        ("deck", serde_json::to_string(&usual)?),
        ("deck-300-cards", serde_json::to_string(&large)?),
    ];
    files.iter().try_for_each(|(name, text)| Ok(std::fs::write(folder.join(name), text)?))
}

/// Blackjack without an end, under rules that no preset has.
pub fn sitting() -> Result<Blackjack> {
    let mut rules = Rules::preset("vegas").context("no preset")?;
    for (key, value) in [("budget", "unlimited"), ("decks", "4"), ("surrender", "late")] {
        rules.set(key, value)?;
    }
    Ok(Blackjack::new(rules)?)
}

pub fn largest_geier() -> Result<Geier> {
    Ok(Geier::new((0..31).map(|rank| rank * rank % 47 - 11).collect(), Ties::Cancel)?)
}

/// So many random decks in one.
pub fn deck(decks: usize) -> Result<Deck> {
    let mut chance = FastChance::new(2027.into());
    let parts: Vec<_> = (0..decks).map(|_| json!(Deck::random(&mut chance))).collect();
    let list = |key: &str| -> Vec<Value> {
        parts.iter().filter_map(|part| part[key].as_array()).flatten().cloned().collect()
    };
    let mut creatures = list("Creatures");
    for (number, creature) in creatures.iter_mut().enumerate() {
        creature["name"] = format!("C{number}").into();
    }
    Ok(serde_json::from_value(json!({"Creatures": creatures, "Spells": list("Spells")}))?)
}

pub fn duel(deck: &Deck) -> Result<Duel> {
    let deck = NamedDeck { name: "random".parse()?, deck: deck.clone() };
    Ok(Duel::new([deck.clone(), deck])?)
}

fn whole<G: Game>(game: G, bot: &str, seats: usize) -> Result<String> {
    Ok(played(game, bot, seats, usize::MAX)?.record().to_json())
}

/// A table after so many moves of one bot in every seat, or at its end.
pub fn played<G: Game>(game: G, bot: &str, seats: usize, moves: usize) -> Result<Table<G>> {
    let player = Player { name: bot.parse()?, bot: None };
    let (mut table, kind) =
        (Table::new(game, 7.into(), vec![player; seats])?, BotKind::named(bot)?);
    let mut bots: Vec<_> =
        Seat::all(seats).map(|seat| SeatedBot::new(kind, &table, seat)).collect();
    for _ in 0..moves {
        let Some(seat) = table.due().first() else { break };
        let mv = bots[seat.index()].choose(&table);
        table.play(seat, mv).ok().context("an illegal move")?;
    }
    Ok(table)
}
