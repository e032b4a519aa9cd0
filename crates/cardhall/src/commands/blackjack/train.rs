use anyhow::Result;
use cardhall_locale::Language;
use cardhall_terminal::{Console, Home, Practice};
use clap::Args;

use crate::cli::{SeedFlag, count};
use crate::rules::BlackjackRules;

#[derive(Args)]
pub struct Train {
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
        let (game, home, console) = (self.rules.game()?, &Home::find()?, &mut Console::open()?);
        let (seed, questions) = (self.seed.secret(), self.questions);
        Ok(Practice { console, language, home, seed, questions }.strategy(&game)?)
    }
}
