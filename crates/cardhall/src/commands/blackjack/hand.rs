use std::time::Instant;

use anyhow::{Context, Result, bail};
use cardhall_blackjack::analysis::{Decision, SURRENDER};
use cardhall_blackjack::{Move, Value};
use cardhall_locale::analysis::{hand_marks, value_mark};
use clap::Args;
use serde_json::{Map, json};

use crate::flags::ThreadsFlag;
use crate::output::{print, table};
use crate::rules::BlackjackRules;

#[derive(Args)]
pub struct Hand {
    /// Your cards, such as T,6 or A 2 4
    #[arg(required = true, value_name = "CARDS")]
    cards: Vec<String>,
    /// The dealer's open card
    #[arg(long, value_name = "CARD")]
    up: String,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: BlackjackRules,
}

impl Hand {
    pub fn run(self) -> Result<()> {
        let began = Instant::now();
        let hand = cards(&self.cards.join(","))?;
        let game = self.rules.game().or_else(|error| match hand[..] {
            [first, second] if first == second => Err(error),
            _ => self.rules.game_without_splits(),
        })?;
        let [up] = cards(&self.up).context("--up")?[..] else { bail!("--up: give one card") };
        let title = format!("{} against {}", hand_marks(&hand), value_mark(up));
        let decision = Decision::new(game.rules(), &hand, up).context(title.clone())?;
        if self.json {
            return Ok(print(as_json(&decision, began))?);
        }
        let given = if game.rules().peeks_under(up) { ", once the dealer has no 21" } else { "" };
        print(format!("{}\n{title}{given}\n", super::heading(game.rules())))?;
        show(&decision)
    }
}

fn as_json(decision: &Decision, began: Instant) -> serde_json::Value {
    let ev: Map<_, _> =
        decision.values.moves.iter().map(|(mv, ev)| (mv.to_string(), json!(ev))).collect();
    let mut result = json!({ "best": decision.best().to_string(), "ev": ev });
    if let Some(value) = decision.before_peek {
        result["before_peek"] = json!({ "surrender": SURRENDER, "decline": value });
    }
    if let Some(value) = decision.insurance {
        result["insurance"] = json!(value);
    }
    result["seconds"] = json!(began.elapsed().as_secs_f64());
    result
}

fn show(decision: &Decision) -> Result<()> {
    let mut moves = decision.values.moves.clone();
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    let row = |(mv, ev): (Move, f64)| vec![mv.to_string(), format!("{ev:+.12}")];
    print(table(&["move", "value per stake"], 1, moves.into_iter().map(row)))?;
    print(match decision.before_peek {
        Some(value) => format!(
            "\nBefore the peek, playing on is worth {value:+.12} and surrender {SURRENDER}.\n\
             Best: {} before the peek; {} after it",
            if decision.best() == Move::Surrender { "surrender" } else { "decline" },
            decision.values.best().0,
        ),
        None => format!("\nBest: {}", decision.best()),
    })?;
    if let Some(value) = decision.insurance {
        print(format!("Insurance is worth {value:+.12} per euro of premium."))?;
    }
    Ok(())
}

/// Reads `T,6`, `10 6`, `k6` and the like. An ace may also be given as 1 or 11.
fn cards(text: &str) -> Result<Vec<Value>> {
    let word = |word: &str| -> Option<Vec<Value>> {
        let card = |mark| Some(("A23456789TJQK".find(mark)? as Value + 1).min(10));
        match word {
            "1" | "11" => Some(vec![1]),
            _ => word.to_uppercase().replace("10", "T").chars().map(card).collect(),
        }
    };
    let form = "cards are 2 to 10, T, J, Q, K and A, as in T,6";
    let words = text.split([',', ';', ' ', '+', '-', '/']);
    let read =
        words.map(|text| word(text).with_context(|| format!("{text:?} is not a card; {form}")));
    Ok(read.collect::<Result<Vec<_>>>()?.concat())
}
