//! What the commands share in which programs can play.

mod show;

use std::io::{IsTerminal, stderr, stdin};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use cardhall_arena::{
    Arena, Candidate, Contestant, Entry, Error, Limits, Numbering, Rejected, Standing,
};
use cardhall_core::Game;
use cardhall_core::settings::decimal;
use cardhall_terminal::Home;
use clap::Args;
use rayon::prelude::*;

use crate::output::{note, printable};
pub use show::{explained, faults, rejection, standings};

#[derive(Args, Default)]
#[command(next_help_heading = "Bots that are programs")]
pub struct ArenaFlags {
    /// The time for each move [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_time: Option<Duration>,
    /// The time to start up [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    start_time: Option<Duration>,
    /// Lift the time limits, to debug a bot
    #[arg(long)]
    no_time_limit: bool,
    /// The memory for each bot, with all its processes, such as 512 or 2GB [default: 1024]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory: Option<u32>,
    /// Let bots do all that you can: read and change your files, and use the network
    #[arg(long, overrides_with = "unconfined")]
    unconfined: bool,
    /// Show what bots print for their authors
    #[arg(long)]
    show_output: bool,
    /// A course bot's seat numbering: own, swapped or mixed. Without a name, every bot's
    /// [default: found out for each]
    #[arg(long, value_name = "[NAME=]NUMBERING", value_parser = numbering)]
    numbering: Vec<(Option<String>, Numbering)>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let text = text.trim().to_lowercase();
    let (number, unit) =
        text.strip_suffix("ms").map_or((text.trim_end_matches('s'), 1.0), |number| (number, 1e-3));
    let seconds = decimal(number).map(|number| number * unit);
    let seconds = seconds.filter(|seconds| (0.01..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected 0.01 to 1e6 seconds, such as 2, 0.5 or 200ms")
}

fn megabytes(text: &str) -> Result<u32, &'static str> {
    let megabytes = crate::flags::size(text, [1.0, 1.0, 1024.0]).filter(|&size| size >= 16.0);
    megabytes.map(|size| size as u32).ok_or("expected at least 16 MB, such as 512 or 2GB")
}

fn numbering(text: &str) -> Result<(Option<String>, Numbering), &'static str> {
    let (name, numbering) =
        text.rsplit_once('=').map_or((None, text), |(name, rest)| (Some(name.trim().into()), rest));
    Ok((name, numbering.trim().parse().map_err(|_| "the numberings are own, swapped and mixed")?))
}

impl ArenaFlags {
    /// An arena for these bots, which are told the numberings that were given.
    pub fn open(&self, entries: &mut [Entry]) -> Result<Arc<Arena>> {
        let (all, named): (Vec<_>, Vec<_>) =
            self.numbering.iter().partition(|(name, _)| name.is_none());
        for (name, numbering) in all.into_iter().chain(named) {
            let meant = match name {
                Some(name) => {
                    Entry::find(entries, name).map_err(|why| anyhow!("--numbering: {why}"))?
                }
                None => (0..entries.len()).collect(),
            };
            meant.into_iter().for_each(|place| entries[place].numbering = Some(*numbering));
        }
        let usual = Limits::default();
        let limits = Limits {
            move_time: self.move_time.or(usual.move_time).filter(|_| !self.no_time_limit),
            start_time: self.start_time.unwrap_or(usual.start_time),
            megabytes: self.memory.unwrap_or(usual.megabytes),
            confined: !self.unconfined && !entries.iter().all(Entry::is_built_in) && can_confine()?,
        };
        Ok(Arena::open(limits, Home::find()?.path(), self.show_output)?)
    }

    /// Bots that all have to play. The first that cannot is the error.
    pub fn contestants<G: Game>(
        &self,
        game: &G,
        mut entries: Vec<Entry>,
        seats: usize,
    ) -> Result<Vec<Contestant<G>>> {
        let verdicts = self.verdicts(game, &mut entries, seats)?;
        verdicts.into_iter().collect::<Result<_, _>>().map_err(|rejected| {
            if !rejected.why.output.is_empty() {
                note(explained(format!("{}:", rejected.name), &rejected.why.output));
            }
            rejected.into()
        })
    }

    pub fn contestant<G: Game>(&self, game: &G, bot: &str, seats: usize) -> Result<Contestant<G>> {
        Ok(self.contestants(game, vec![Entry::named::<G>(bot)?], seats)?.remove(0))
    }

    /// What `resume` needs to seat `bot` again. A course bot cannot join a game that has begun.
    pub fn resume_flags<G: Game>(&self, bot: &str, contestant: &Contestant<G>) -> String {
        let bot = if contestant.profile.numbering.is_some() { G::DEFAULT_BOT } else { bot };
        let flags = [
            Some(format!("--vs {}", shlex::try_quote(bot).unwrap_or(bot.into()))),
            self.move_time.map(|time| format!("--move-time {}", time.as_secs_f64())),
            self.start_time.map(|time| format!("--start-time {}", time.as_secs_f64())),
            self.no_time_limit.then(|| "--no-time-limit".into()),
            self.memory.map(|megabytes| format!("--memory {megabytes}")),
            self.unconfined.then(|| "--unconfined".into()),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn verdicts<G: Game>(
        &self,
        game: &G,
        entries: &mut [Entry],
        seats: usize,
    ) -> Result<Vec<Result<Contestant<G>, Rejected>>> {
        if entries.iter().all(Entry::is_built_in) {
            return Ok(entries
                .iter()
                .map(|entry| Candidate::built_in(entry).admit(game, seats))
                .collect());
        }
        let arena = self.open(entries)?;
        let verdict = |entry| Candidate::build(&arena, entry)?.admit(game, seats);
        let verdicts = entries.par_iter().map(verdict).collect();
        Error::of_host(arena.host_failure())?;
        Ok(verdicts)
    }
}

/// Where bots cannot be confined, they run only with a person's consent.
fn can_confine() -> Result<bool> {
    let Err(reason) = Arena::confinement() else { return Ok(true) };
    let warning = format!(
        "bots cannot be confined here: {reason}. Unconfined, they can read and change your files, \
         use the network, and cheat"
    );
    if stdin().is_terminal() && stderr().is_terminal() {
        note(format!("Warning: {warning}.\nRun them anyway? [y/N]"));
        let answer = stdin().lines().next().transpose()?.unwrap_or_default();
        if matches!(&*answer.trim().to_lowercase(), "y" | "yes") {
            return Ok(false);
        }
    }
    bail!("{warning}; if you trust them, add --unconfined")
}

/// Saves the record of each bot's latest faults in the data folder. The result stands without them.
pub fn save_faults<G: Game>(standings: &mut [Standing]) {
    let mut faulty = (1..).zip(standings).filter(|(_, standing)| !standing.exhibits.is_empty());
    let saved = faulty.try_for_each(|(place, standing)| -> Result<()> {
        let folder = Home::find()?.path().join("faults");
        Ok(standing.save_exhibits(&folder, &format!("{}-{place}", G::NAME))?)
    });
    if let Err(error) = saved {
        note(printable(&format!("The record of a fault could not be saved: {error:#}")));
    }
}
