use std::time::Instant;

use anyhow::Result;
use cardhall_core::{BotKind, Estimate, Tally};
use clap::Args;
use indicatif::HumanCount;
use serde_json::json;

use crate::cli::{SeedFlag, ThreadsFlag, count};
use crate::games::{GameName, with_game};
use crate::output::{print, progress, table};
use crate::rules::{Configurable, RuleFlags};

#[derive(Args)]
pub struct Match {
    #[arg(ignore_case = true)]
    game: GameName,
    /// The line-up, from `cardhall bot list`. In blackjack each plays alone, from the same shoes
    #[arg(required = true, value_name = "BOT")]
    bots: Vec<String>,
    /// How many games each bot plays; in blackjack, rounds
    #[arg(long, value_name = "N", default_value = "10000", value_parser = count)]
    games: u64,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

struct Line {
    name: &'static str,
    tally: Tally,
    mean_score: Estimate,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let (began, seed) = (Instant::now(), self.seed.number());
        let lines = self.threads.run(|| with_game!(self.game, G => self.play::<G>(seed)))??;
        let seconds = began.elapsed().as_secs_f64();
        if self.json {
            let players: Vec<_> = lines.iter().map(Line::json).collect();
            return Ok(print(
                json!({ "games": self.games, "seconds": seconds, "seed": seed, "players": players }),
            )?);
        }
        let heading = ["bot", "wins", "draws", "losses", "share", "95% interval", "mean score"];
        print(table(&heading, 1, lines.iter().map(Line::row)))?;
        Ok(print(format!(
            "\n{} games each in {seconds:.2} s, seed {seed}",
            HumanCount(self.games)
        ))?)
    }

    fn play<G: Configurable>(&self, seed: u64) -> Result<Vec<Line>> {
        let game = self.rules.game::<G>()?.for_match();
        let kinds = self
            .bots
            .iter()
            .map(|name| BotKind::<G>::named(name))
            .collect::<Result<Vec<_>, _>>()?;
        let entrants = kinds.iter().map(|kind| (kind.prepare)(&game)).collect();
        let contest = cardhall_core::Match::new(&game, entrants, self.games, seed.into())?;
        let bar = progress(self.games, "games");
        let tallies = contest.play(|games| bar.inc(games));
        let line = |(kind, tally): (&BotKind<G>, Tally)| Line {
            name: kind.name,
            tally,
            mean_score: tally.mean_score::<G>(),
        };
        Ok(kinds.into_iter().zip(tallies).map(line).collect())
    }
}

impl Line {
    fn json(&self) -> serde_json::Value {
        let (Self { name, tally, mean_score }, share) = (self, self.tally.share());
        json!({
            "name": name,
            "wins": tally.wins,
            "draws": tally.draws,
            "losses": tally.losses,
            "forfeits": tally.forfeits,
            "share": share.value,
            "share_interval": [share.low, share.high],
            "mean_score": mean_score.value,
            "mean_score_interval": [mean_score.low, mean_score.high],
        })
    }

    fn row(&self) -> Vec<String> {
        let (Self { name, tally, mean_score }, share) = (self, self.tally.share());
        vec![
            if tally.forfeits == 0 {
                name.to_string()
            } else {
                format!("{name} ({} forfeits)", tally.forfeits)
            },
            tally.wins.to_string(),
            tally.draws.to_string(),
            tally.losses.to_string(),
            format!("{:.2}%", 100.0 * share.value),
            format!("{:.2} to {:.2}", 100.0 * share.low, 100.0 * share.high),
            format!("{:.3} ± {:.3}", mean_score.value, mean_score.high - mean_score.value),
        ]
    }
}
