use anyhow::{Result, bail};
use cardhall_blackjack::counting::System;
use cardhall_locale::Language;
use cardhall_terminal::{Console, Home, Practice};
use clap::{Args, ValueEnum};

use crate::flags::{SeedFlag, count};
use crate::rules::BlackjackRules;

#[derive(Clone, Copy, ValueEnum)]
enum Skill {
    Strategy,
    #[value(alias = "count")]
    Counting,
}

#[derive(Args)]
pub struct Train {
    /// What to practise [default: strategy, or counting with --count]
    #[arg(ignore_case = true)]
    skill: Option<Skill>,
    /// hilo (default), ko, hiopt2, omega2, zen, halves, or ten tags from aces to tens
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    count: Option<System>,
    /// How many questions to ask [default: until you quit]
    #[arg(long, value_name = "N", value_parser = count)]
    questions: Option<u64>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    rules: BlackjackRules,
}

impl Train {
    pub fn run(self, language: Language) -> Result<()> {
        let (game, home, console) =
            (self.rules.chosen()?.game, &Home::find()?, &mut Console::open()?);
        let (seed, questions) = (self.seed.secret(), self.questions);
        let practice = Practice { console, language, home, seed, questions };
        Ok(match (self.skill, self.count) {
            (Some(Skill::Strategy), Some(_)) => {
                bail!("--count: the strategy drill counts no cards")
            }
            (None | Some(Skill::Strategy), None) => practice.strategy(&game),
            (_, system) => practice.counting(game.rules(), system.unwrap_or(System::HI_LO)),
        }?)
    }
}
