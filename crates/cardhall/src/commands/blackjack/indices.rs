//! Index files: writing one, and reading it back.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use cardhall_blackjack::Rules;
use cardhall_blackjack::counting::{Index, Indices, System, derive_indices};
use clap::Args;
use serde_json::json;

use crate::flags::ThreadsFlag;
use crate::output::{OutFile, print};
use crate::rules::BlackjackRules;
use crate::settings_file::{self, VERSION};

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
    pub fn run(self) -> Result<()> {
        let (began, game) = (Instant::now(), self.rules.game()?);
        let out = self.out.as_deref().map(|path| self.out_file(path)).transpose()?;
        let indices = self.threads.run(|| derive_indices(game.rules(), self.count))??;
        let text = to_toml(game.rules(), self.count, &indices);
        out.map(|out| out.write(&format!("{text}\n"))).transpose()?;
        if self.json {
            let indices: serde_json::Map<_, _> = indices
                .0
                .iter()
                .map(|(play, index)| (play.to_string(), as_value(*index)))
                .collect();
            print(
                json!({ "count": self.count.to_string(), "indices": indices, "seconds": began.elapsed().as_secs_f64() }),
            )?;
        } else if self.out.is_none() {
            print(text)?;
        }
        Ok(())
    }

    fn out_file<'a>(&self, path: &'a Path) -> Result<OutFile<'a>> {
        let out = OutFile::new(path, "toml", self.rules.file().as_slice())?;
        let is_other =
            path.is_file() && settings_file::read(path).is_ok() && read(path, None).is_err();
        ensure!(!is_other, "{}: exists, and is no index file; choose another name", path.display());
        Ok(out)
    }
}

fn as_value(index: Index) -> serde_json::Value {
    match index {
        Index::AtOrAbove(count) => count.into(),
        Index::Below(_) => index.to_string().into(),
    }
}

fn to_toml(rules: &Rules, system: System, indices: &Indices) -> String {
    let comment = super::heading(rules) + "Make each play at or above its count.";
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
        let value = line.values.join(",");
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
