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
        let [csv, svg] =
            [&self.csv, &self.svg].map(|path| std::path::absolute(path.as_ref()?).ok());
        ensure!(csv.is_none() || csv != svg, "--csv and --svg name the same file");
        let (csv, svg) = (self.out_file(&self.csv, "csv")?, self.out_file(&self.svg, "svg")?);
        let game = self.rules.game()?;
        let (rules, chart) = (game.rules(), self.threads.run(|| game.chart())?);
        let seconds = began.elapsed().as_secs_f64();

        if self.csv.is_some() {
            write(csv, &cardhall_report::chart::csv(&chart))?;
        }
        if self.svg.is_some() {
            write(svg, &cardhall_report::chart::svg(language, rules, &chart))?;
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

    /// `None` for standard output.
    fn out_file<'a>(&self, path: &'a Option<PathBuf>, kind: &str) -> Result<Option<OutFile<'a>>> {
        let file = path.as_deref().filter(|path| !is_output(path));
        Ok(file.map(|path| OutFile::new(path, kind, self.rules.file().as_slice())).transpose()?)
    }
}

fn write(file: Option<OutFile<'_>>, text: &str) -> Result<()> {
    match file {
        Some(file) => Ok(file.write(text)?),
        None => Ok(print(text.trim_end())?),
    }
}

fn is_output(path: &Path) -> bool {
    path == Path::new("-")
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
