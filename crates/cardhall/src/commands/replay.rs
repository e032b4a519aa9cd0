use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cardhall_core::{Act, Game, Review, Table};
use cardhall_locale::{Language, say};
use cardhall_terminal::{Console, Error, Home, Screen, files};
use clap::Args;
use serde_json::{Value, json};

use super::play::game_in;
use crate::games::with_game;
use crate::output::print;

#[derive(Args)]
pub struct Replay {
    /// A saved game [default: the last one]
    file: Option<PathBuf>,
    /// Mark the costly moves, and separate luck from skill
    #[arg(long)]
    review: bool,
    /// Print only a summary, as JSON
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(self, language: Language) -> Result<()> {
        let path = self.file.clone().map_or_else(|| Home::find()?.last(), Ok)?;
        let text = files::read_text(&path)?;
        with_game!(game_in(&path, &text)?, G => self.show(&restore::<G>(&path, &text)?, language))
    }

    fn show<G: Screen>(&self, table: &Table<G>, language: Language) -> Result<()> {
        let review = self.review.then(|| review(table, language)).transpose()?;
        if self.json {
            let mut summary = summary(table);
            if let Some(review) = review {
                summary["review"] = json!(review);
            }
            return Ok(print(summary)?);
        }
        Ok(cardhall_terminal::replay(&mut Console::open()?, language, table, review.as_ref())?)
    }
}

fn review<G: Screen>(table: &Table<G>, language: Language) -> Result<Review<G>> {
    let coach = table.game().coach().with_context(|| say!(language, no_coach))?;
    // A seat's values come from its secrets, and a lone seat has none from itself.
    ensure!(
        table.outcome().is_some() || table.players().len() == 1,
        say!(language, review_not_yet)
    );
    Ok(cardhall_terminal::review(language, table, &*coach))
}

pub fn restore<G: Game>(path: &Path, text: &str) -> Result<Table<G>, Error> {
    Table::from_json(text).map_err(|fault| Error::record(path, fault))
}

fn summary<G: Game>(table: &Table<G>) -> Value {
    let in_points = |&score: &i64| match score % G::SCORE_UNIT {
        0 => json!(score / G::SCORE_UNIT),
        _ => json!(score as f64 / G::SCORE_UNIT as f64),
    };
    json!({
        "game": G::NAME,
        "players": table.players().iter().map(|player| &player.name).collect::<Vec<_>>(),
        "moves": table.record().steps.iter().filter(|step| matches!(step.act, Act::Move(_))).count(),
        "finished": table.outcome().is_some(),
        "scores": table.scores().iter().map(in_points).collect::<Vec<_>>(),
        "winners": table.outcome().map(|outcome| outcome.winners()).unwrap_or_default(),
    })
}
