use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use cardhall_blackjack::analysis::{self, Row, UP_CARDS};
use cardhall_locale::Language;
use cardhall_locale::analysis::preset_and_rules;
use cardhall_report::chart as forms;
use cardhall_terminal::Console;
use clap::Args;
use serde_json::{Value, json};

use crate::flags::ThreadsFlag;
use crate::out_file::{Kind, OutFile, is_standard_output, same_target};
use crate::output::print;
use crate::rules::{BlackjackRules, Chosen};

const USUAL_EXCEPTIONS: usize = 6;
const SVG: Kind<'_> = Kind { name: "SVG file from `blackjack chart`", begins: &forms::is_svg };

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
        let paths = [&self.csv, &self.svg].into_iter().flatten();
        let piped = paths.filter(|path| is_standard_output(path)).count() + usize::from(self.json);
        ensure!(piped <= 1, "only one of --csv, --svg and --json can go to standard output");
        let both = self.csv.as_ref().zip(self.svg.as_ref());
        let collide = both.is_some_and(|(csv, svg)| same_target(csv, svg));
        ensure!(!collide, "--csv and --svg name the same file");
        let Chosen { game, preset } = self.rules.chosen()?;
        let (rules, chart) = (game.rules(), self.threads.run(|| game.chart())?);
        let seconds = began.elapsed().as_secs_f64();

        // Neither file is written unless both may be. An odd shoe's chart may have no exceptions.
        let sheet = self.csv.as_ref().map(|_| forms::csv(&chart)).unwrap_or_default();
        let is_sheet = |old: &str| forms::is_csv(old) || old == sheet;
        let csv = self.out_file(
            &self.csv,
            Kind { name: "CSV file from `blackjack chart`", begins: &is_sheet },
        )?;
        let svg = self.out_file(&self.svg, SVG)?;
        csv.map(|file| file.write(&sheet)).transpose()?;
        svg.map(|file| file.write(&forms::svg_of_preset(language, preset, rules, &chart)))
            .transpose()?;

        if self.json {
            print(as_json(&chart, preset, seconds))?;
        } else if piped == 0 {
            let mut console = Console::open()?;
            let exceptions = if self.exceptions { usize::MAX } else { USUAL_EXCEPTIONS };
            let (rules, width) = (preset_and_rules(language, preset, rules), console.width());
            console.draw(&cardhall_terminal::chart(language, &rules, &chart, exceptions, width))?;
        }
        Ok(())
    }

    fn out_file<'a>(
        &self,
        path: &'a Option<PathBuf>,
        kind: Kind<'a>,
    ) -> Result<Option<OutFile<'a>>> {
        let file = |path| OutFile::new(path, kind, self.rules.file().as_slice());
        Ok(path.as_deref().map(file).transpose()?)
    }
}

fn as_json(chart: &analysis::Chart, preset: &str, seconds: f64) -> Value {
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
        "preset": preset,
        "seconds": seconds,
        "up": UP_CARDS,
        "rows": Row::played().map(row).collect::<Vec<_>>(),
        "exceptions": chart.exceptions(),
    })
}
