use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use cardhall_blackjack::analysis::{self, Row, UP_CARDS};
use cardhall_locale::Language;
use cardhall_terminal::Console;
use clap::Args;
use serde_json::{Value, json};

use crate::flags::ThreadsFlag;
use crate::output::{OutFile, print};
use crate::rules::BlackjackRules;

const USUAL_EXCEPTIONS: usize = 6;

#[derive(Args)]
pub struct Chart {
    /// Write a table for spreadsheets, to FILE or else to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,
    /// Write a page for printing, to FILE or else to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    svg: Option<PathBuf>,
    /// List every exception, not just those that matter most
    #[arg(long)]
    exceptions: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print the chart as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: BlackjackRules,
}

impl Chart {
    pub fn run(self, language: Language) -> Result<()> {
        let began = Instant::now();
        let piped = [&self.csv, &self.svg].into_iter().flatten().filter(|path| is_output(path));
        let piped = piped.count() + usize::from(self.json);
        ensure!(piped <= 1, "only one of --csv, --svg and --json can go to standard output");
        ensure!(self.csv.is_none() || self.csv != self.svg, "--csv and --svg name the same file");
        let game = self.rules.game()?;
        let (rules, chart) = (game.rules(), self.threads.run(|| game.chart())?);
        let seconds = began.elapsed().as_secs_f64();

        if let Some(path) = &self.csv {
            write(path, "csv", self.rules.file(), &cardhall_report::chart::csv(&chart))?;
        }
        if let Some(path) = &self.svg {
            write(
                path,
                "svg",
                self.rules.file(),
                &cardhall_report::chart::svg(language, rules, &chart),
            )?;
        }
        if self.json {
            print(as_json(&chart, seconds))?;
        } else if piped == 0 {
            let mut console = Console::open()?;
            let exceptions = if self.exceptions { usize::MAX } else { USUAL_EXCEPTIONS };
            let width = console.width();
            console.draw(&cardhall_terminal::chart(language, rules, &chart, exceptions, width))?;
        }
        Ok(())
    }
}

fn is_output(path: &Path) -> bool {
    path == Path::new("-")
}

fn write(path: &Path, kind: &str, rules: Option<&Path>, text: &str) -> Result<()> {
    if is_output(path) {
        return Ok(print(text.trim_end())?);
    }
    Ok(OutFile::new(path, kind, rules.as_slice())?.write(text)?)
}

fn as_json(chart: &analysis::Chart, seconds: f64) -> Value {
    let row = |row: Row| {
        let moves = |up| chart.moves(row, up).iter().map(ToString::to_string).collect::<Vec<_>>();
        json!({
            "hand": row,
            "codes": chart.codes(row).map(|code| code.to_string()),
            "moves": UP_CARDS.map(moves),
            "surrenders_early": UP_CARDS.map(|up| chart.surrenders_early(row, up)),
        })
    };
    json!({
        "ev": chart.value(),
        "seconds": seconds,
        "up": UP_CARDS,
        "rows": Row::played().map(row).collect::<Vec<_>>(),
        "exceptions": chart.exceptions(),
    })
}
