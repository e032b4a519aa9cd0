use std::time::Instant;

use anyhow::{Context, Result, bail};
use cardhall_blackjack::analysis::{Decision, SURRENDER};
use cardhall_blackjack::{Blackjack, Move, Value};
use cardhall_locale::analysis::{hand_marks, value_mark};
use cardhall_locale::{Language, Wording, say};
use clap::Args;
use serde_json::{Map, json};

use super::exact;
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
    pub fn run(self, language: Language) -> Result<()> {
        let began = Instant::now();
        let hand = cards(&self.cards.join(","))?;
        let chosen = self.rules.chosen().or_else(|error| match hand[..] {
            [first, second] if first == second => Err(error),
            _ => self.rules.chosen_without_splits(),
        })?;
        let [up] = cards(&self.up).context("--up")?[..] else { bail!("--up: give one card") };
        let title = say!(language, hand_against, hand = hand_marks(&hand), up = value_mark(up));
        let rules = chosen.game.rules();
        let decision = Decision::new(rules, &hand, up).context(title.clone())?;
        if self.json {
            return Ok(print(as_json(&decision, chosen.preset, began))?);
        }
        let title =
            if rules.peeks_under(up) { say!(language, hand_after_peek, title) } else { title };
        print(format!("{}\n{title}\n", super::heading(language, &chosen)))?;
        show(language, &decision)
    }
}

fn as_json(decision: &Decision, preset: &str, began: Instant) -> serde_json::Value {
    let ev: Map<_, _> =
        decision.values.moves.iter().map(|(mv, ev)| (mv.to_string(), json!(ev))).collect();
    let mut result = json!({ "best": decision.best().to_string(), "ev": ev, "preset": preset });
    if let Some(value) = decision.before_peek {
        result["before_peek"] = json!({ "surrender": SURRENDER, "decline": value });
    }
    if let Some(value) = decision.insurance {
        result["insurance"] = json!(value);
    }
    result["seconds"] = json!(began.elapsed().as_secs_f64());
    result
}

fn show(language: Language, decision: &Decision) -> Result<()> {
    let name = |mv| Blackjack::move_name(language, mv);
    let mut moves = decision.values.moves.clone();
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    let rows = moves.into_iter().map(|(mv, ev)| vec![name(mv), exact(language, ev)]);
    print(table(&[say!(language, hand_move), say!(language, hand_value)], 1, rows))?;
    let advice = match (decision.before_peek, decision.best()) {
        (Some(value), best) => say!(
            language,
            hand_before_peek,
            value = exact(language, value),
            surrender = language.decimal(SURRENDER),
            before = name(if best == Move::Surrender { best } else { Move::Decline }),
            after = name(decision.values.best().0),
        ),
        (None, best) => say!(language, hand_best, best = name(best)),
    };
    print(format!("\n{}", textwrap::fill(&advice, 80)))?;
    if let Some(value) = decision.insurance {
        print(say!(language, hand_insurance, value = exact(language, value)))?;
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
