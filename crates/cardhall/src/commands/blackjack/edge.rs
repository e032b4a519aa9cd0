use std::time::Instant;

use anyhow::Result;
use cardhall_blackjack::Rules;
use cardhall_blackjack::analysis::{self, RuleWorth};
use cardhall_locale::analysis::value_mark;
use clap::Args;
use serde::Serialize;

use crate::flags::ThreadsFlag;
use crate::output::{print, table};
use crate::rules::BlackjackRules;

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
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_worth: Option<Vec<RuleWorth>>,
    /// From aces to tens.
    #[serde(skip_serializing_if = "Option::is_none")]
    removal: Option<[Option<f64>; 10]>,
}

impl Edge {
    pub fn run(self) -> Result<()> {
        let began = Instant::now();
        let game = self.rules.game()?;
        let findings = self.threads.run(|| self.find(game.rules(), began))??;
        if self.json {
            return Ok(print(serde_json::to_string(&findings)?)?);
        }
        let Findings { ev, rule_worth, removal, .. } = findings;
        let side = if ev < 0.0 { "house" } else { "player" };
        print(super::heading(game.rules()))?;
        print(format!(
            "Value per round: {ev:+.12} stakes, a {side} edge of {:.4}%",
            100.0 * ev.abs()
        ))?;
        let row = |name, change: Option<f64>| {
            let percent = |share: f64| format!("{:+.4}%", 100.0 * share);
            let cells = [change, change.map(|change| ev + change)];
            [name].into_iter().chain(cells.map(|cell| cell.map_or("-".into(), percent))).collect()
        };
        if let Some(worths) = rule_worth {
            let rows = worths.iter().map(|worth| row(flag(worth), Some(worth.change)));
            print(format!("\n{}", table(&["with", "change", "value"], 1, rows)))?;
        }
        if let Some(effects) = removal {
            let rows = (1..).zip(effects).map(|(value, effect)| row(value_mark(value), effect));
            print(format!("\n{}", table(&["without one", "change", "value"], 1, rows)))?;
        }
        Ok(())
    }

    fn find(&self, rules: &Rules, began: Instant) -> Result<Findings> {
        Ok(Findings {
            ev: analysis::edge(rules)?,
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
