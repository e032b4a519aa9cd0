//! What `cardhall` does without a command.

use anyhow::Result;
use cardhall_core::{Game, Table};
use cardhall_locale::{Language, Wording, say};
use cardhall_terminal::style::{BOLD, CYAN, FAINT, RED, YELLOW, beside, paint};
use cardhall_terminal::{Console, Home, files};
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
    console.draw(&[String::new(), banner, String::new(), list.join("\n"), String::new(), more])?;

    let names: Vec<_> = entries.iter().map(|[name, ..]| name.clone()).collect();
    while let Some(line) = console.ask(&(say!(language, menu_question) + " "), names.clone())? {
        let matches = |&index: &usize| {
            let [name, title, _] = &entries[index];
            line == (index + 1).to_string()
                || name.starts_with(&line)
                || title.to_lowercase() == line
        };
        match (0..entries.len())
            .find(matches)
            .filter(|_| !line.is_empty())
            .map(|index| games.get(index))
        {
            Some(Some(&game)) => return Play::by_default(game).run(console, language),
            Some(None) => return Resume::default().run(console, language),
            None if matches!(&*line, "q" | "quit" | "exit") => break,
            None => console.say(&paint(YELLOW, say!(language, menu_unknown)))?,
        }
    }
    Ok(())
}

fn unfinished_game() -> Result<Option<GameName>> {
    let path = Home::find()?.last()?;
    let text = files::read_text(&path)?;
    let game = game_in(&path, &text)?;
    let over = with_game!(game, G => Table::outcome(&restore::<G>(&path, &text)?).is_some());
    Ok((!over).then_some(game))
}
