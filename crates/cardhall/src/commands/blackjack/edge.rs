use std::time::Instant;

use anyhow::Result;
use cardhall_blackjack::Blackjack;
use cardhall_blackjack::analysis::{self, RuleWorth};
use cardhall_locale::analysis::{percent, signed_percent, value_mark};
use cardhall_locale::{Language, say};
use clap::Args;
use serde::Serialize;

use crate::flags::ThreadsFlag;
use crate::output::{print, table};
use crate::rules::{BlackjackRules, Chosen};

#[derive(Args)]
pub struct Edge {
    /// Also show what changing each rule is worth
    #[arg(long, visible_alias = "worth")]
    rule_worth: bool,
    /// Also show what removing one card of each value is worth
    #[arg(long, visible_alias = "eor")]
    removal: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: BlackjackRules,
}

#[derive(Serialize)]
struct Findings {
    ev: f64,
    preset: &'static str,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_worth: Option<Vec<RuleWorth>>,
    /// From aces to tens.
    #[serde(skip_serializing_if = "Option::is_none")]
    removal: Option<[Option<f64>; 10]>,
}

impl Edge {
    pub fn run(self, language: Language) -> Result<()> {
        let began = Instant::now();
        let chosen = self.rules.chosen()?;
        let findings = self.threads.run(|| self.find(&chosen, began))??;
        if self.json {
            return Ok(print(serde_json::to_string(&findings)?)?);
        }
        let Findings { ev, rule_worth, removal, .. } = findings;
        let side = if ev < 0.0 { "house" } else { "player" };
        let (value, edge) = (super::exact(language, ev), percent(language, ev.abs(), 4));
        print(super::heading(language, &chosen))?;
        print(say!(language, edge_value, side, value, edge))?;
        let row = |name, change: Option<f64>| {
            let percent = |share: f64| signed_percent(language, share, 4);
            let cells = [change, change.map(|change| ev + change)];
            [name].into_iter().chain(cells.map(|cell| cell.map_or("-".into(), percent))).collect()
        };
        let heading = |first| [first, say!(language, edge_change), say!(language, edge_new_value)];
        if let Some(worths) = rule_worth {
            let rows = worths.iter().map(|worth| row(flag(worth), Some(worth.change)));
            print(format!("\n{}", table(&heading(say!(language, edge_with)), 1, rows)))?;
        }
        if let Some(effects) = removal {
            let rows = (1..).zip(effects).map(|(value, effect)| row(value_mark(value), effect));
            print(format!("\n{}", table(&heading(say!(language, edge_without_one)), 1, rows)))?;
        }
        Ok(())
    }

    fn find(&self, chosen: &Chosen<Blackjack>, began: Instant) -> Result<Findings> {
        let rules = chosen.game.rules();
        Ok(Findings {
            ev: analysis::edge(rules)?,
            preset: chosen.preset,
            rule_worth: self.rule_worth.then(|| analysis::rule_worth(rules)).transpose()?,
            removal: self.removal.then(|| analysis::effects_of_removal(rules)).transpose()?,
            seconds: began.elapsed().as_secs_f64(),
        })
    }
}

fn flag(&RuleWorth { rule, setting, .. }: &RuleWorth) -> String {
    match setting {
        "true" => format!("--{rule}"),
        "false" => format!("--no-{rule}"),
        _ => format!("--{rule} {setting}"),
    }
}
