//! What `cardhall` does without a command.

use anyhow::Result;
use cardhall_core::{Game, Level, Table};
use cardhall_locale::{Language, Wording, level_name, say};
use cardhall_terminal::style::{BOLD, CYAN, FAINT, RED, YELLOW, beside, paint};
use cardhall_terminal::{Console, Home, Vocabulary, files, fold};
use clap::ValueEnum;

use super::play::{Play, Resume, game_in};
use super::replay::restore;
use crate::games::{GameName, with_game};

pub fn run(console: &mut Console, language: Language) -> Result<()> {
    let games = GameName::value_variants();
    let describe = |&game: &GameName| with_game!(game, G => [G::NAME.into(), G::title(language), G::pitch(language)]);
    let mut entries: Vec<[String; 3]> = games.iter().map(describe).collect();
    if let Ok(Some(game)) = unfinished_game() {
        let [_, title, _] = describe(&game);
        entries.push([
            "resume".into(),
            say!(language, menu_resume),
            say!(language, menu_unfinished, title),
        ]);
    }
    let numbers =
        (1..=entries.len()).map(|number| paint(CYAN.bold(), format!("  {number}"))).collect();
    let titles = entries.iter().map(|[_, title, _]| paint(BOLD, title)).collect();
    let list =
        beside(&[numbers, titles, entries.iter().map(|[.., pitch]| pitch.clone()).collect()], 2);
    let banner =
        format!("♠ {}  {}  {} ♣", paint(RED, "♥"), paint(BOLD, "Cardhall"), paint(RED, "♦"));
    let more = paint(FAINT, say!(language, menu_more));
    console.draw(&[String::new(), banner, String::new(), list.join("\n"), String::new()])?;
    console.say(&about_levels(language))?;
    console.say(&more)?;

    let words = Vocabulary::with(language, &say!(language, words_menu));
    let names = entries.iter().flat_map(|[name, title, _]| [name.clone(), title.to_lowercase()]);
    let names: Vec<_> = names.collect();
    while let Some(line) = console.ask(&(say!(language, menu_question) + " "), names.clone())? {
        let (line, level) = without_level(&line, language);
        let matches = |&index: &usize| {
            let [name, title, _] = &entries[index];
            line == (index + 1).to_string() || name.starts_with(line) || fold(title) == fold(line)
        };
        match (0..entries.len())
            .find(matches)
            .filter(|_| !line.is_empty())
            .map(|index| games.get(index))
        {
            Some(Some(&game)) => {
                return Play::at_level(game, level.filter(|_| has_levels(game)))
                    .run(console, language);
            }
            Some(None) => return Resume::default().run(console, language),
            None if matches!(&*words.to_english(line), "q" | "quit" | "exit") => break,
            None => console.say(&paint(YELLOW, say!(language, menu_unknown)))?,
        }
    }
    Ok(())
}

fn has_levels(game: GameName) -> bool {
    with_game!(game, G => G::LEVELS.is_some())
}

/// With what to type for the last game that has them.
fn about_levels(language: Language) -> String {
    let number =
        GameName::value_variants().iter().rposition(|&game| has_levels(game)).unwrap_or(0) + 1;
    let [easy, medium, hard] = Level::ALL.map(|level| level_name(language, level));
    let [medium, hard] =
        [medium, hard].map(|name| paint(CYAN.bold(), format!("{number}\u{a0}{name}")));
    say!(language, menu_levels, easy, medium, hard)
}

/// Takes a level, in English or the player's language, off the end of a line.
fn without_level(line: &str, language: Language) -> (&str, Option<Level>) {
    let split = |level: Level| {
        let rest =
            line.strip_suffix(level.name()).or(line.strip_suffix(&level_name(language, level)));
        Some((rest?.trim_end(), Some(level)))
    };
    Level::ALL.into_iter().find_map(split).unwrap_or((line, None))
}

fn unfinished_game() -> Result<Option<GameName>> {
    let path = Home::find()?.last()?;
    let text = files::read_text(&path)?;
    let game = game_in(&path, &text)?;
    let over = with_game!(game, G => Table::outcome(&restore::<G>(&path, &text)?).is_some());
    Ok((!over).then_some(game))
}
