//! Index files: writing one, and reading it back.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use cardhall_blackjack::Blackjack;
use cardhall_blackjack::counting::{Index, Indices, System, derive_indices};
use cardhall_locale::{Language, say};
use clap::Args;
use serde_json::json;

use crate::flags::ThreadsFlag;
use crate::out_file::{Kind, OutFile, is_standard_output};
use crate::output::print;
use crate::rules::{BlackjackRules, Chosen};
use crate::settings_file::{self, VERSION};

/// An index file that was written by hand lacks the comment, and is not replaced.
const INDEX_FILE: Kind<'_> = Kind {
    name: "index file from `blackjack indices`",
    begins: &|text| {
        let comments = text.lines().map_while(|line| line.strip_prefix("# "));
        let last = comments.last().unwrap_or_default();
        Language::all().any(|language| last == say!(language, indices_comment))
    },
};

#[derive(Args)]
pub struct Derive {
    /// hilo, ko, hiopt2, omega2, zen, halves, or ten tags from aces to tens
    #[arg(long, value_name = "SYSTEM", default_value = "hilo", allow_hyphen_values = true)]
    count: System,
    /// Write the index file here instead of printing it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: BlackjackRules,
}

impl Derive {
    pub fn run(self, language: Language) -> Result<()> {
        let (began, chosen) = (Instant::now(), self.rules.chosen()?);
        let piped = self.out.as_deref().is_some_and(is_standard_output);
        ensure!(!(piped && self.json), "only one of --out and --json can go to standard output");
        let out_file = |path| OutFile::new(path, INDEX_FILE, self.rules.file().as_slice());
        let out = self.out.as_deref().map(out_file).transpose()?;
        let indices = self.threads.run(|| derive_indices(chosen.game.rules(), self.count))??;
        let text = to_toml(language, &chosen, self.count, &indices);
        out.map(|out| out.write(&format!("{text}\n"))).transpose()?;
        if self.json {
            let indices: serde_json::Map<_, _> = indices
                .0
                .iter()
                .map(|(play, index)| (play.to_string(), as_value(*index)))
                .collect();
            print(
                json!({ "count": self.count.to_string(), "indices": indices, "preset": chosen.preset, "seconds": began.elapsed().as_secs_f64() }),
            )?;
        } else if self.out.is_none() {
            print(text)?;
        }
        Ok(())
    }
}

fn as_value(index: Index) -> serde_json::Value {
    match index {
        Index::AtOrAbove(count) => count.into(),
        Index::Below(_) => index.to_string().into(),
    }
}

fn to_toml(
    language: Language,
    chosen: &Chosen<Blackjack>,
    system: System,
    indices: &Indices,
) -> String {
    let comment = super::heading(language, chosen) + &say!(language, indices_comment);
    let head = format!(
        "{}\nversion = {VERSION}\ncount = \"{system}\"\n",
        textwrap::indent(&comment, "# ")
    );
    let lines =
        indices.0.iter().map(|(play, index)| format!("\n\"{play}\" = {}", as_value(*index)));
    head + &lines.collect::<String>()
}

/// Reads an index file, which must be for `wanted` if that is given. Also gives its system.
pub fn read(path: &Path, wanted: Option<System>) -> Result<(Indices, Option<System>)> {
    let (mut indices, mut system) = (Indices::default(), wanted);
    for line in settings_file::read(path)? {
        let value = line.values.join(", ");
        if line.name() == "count" {
            let named: System = value.parse().map_err(|problem| line.fault(problem))?;
            if let Some(wanted) = system.replace(named).filter(|&wanted| wanted != named) {
                return Err(line.fault(format!("these indices are for {named}, not {wanted}")));
            }
        } else {
            let play = line.key.parse().map_err(|problem| line.fault(problem))?;
            if indices
                .0
                .insert(play, value.parse().map_err(|problem| line.fault(problem))?)
                .is_some()
            {
                return Err(line.fault("given twice"));
            }
        }
    }
    Ok((indices, system))
}
