use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};
use cardhall_arena::{Candidate, Entry, Error, Field, Format, PUBLISHED, Rejected, Results};
use cardhall_core::GAMES_PER_SET;
use cardhall_report::numbers::counted;
use clap::Args;
use indicatif::HumanCount;
use rayon::prelude::*;
use serde_json::json;

use crate::arena::{self, ArenaFlags};
use crate::embed::orders::{Bots, Farm};
use crate::flags::{SeedFlag, ThreadsFlag, count, whole};
use crate::games::{GameName, with_game};
use crate::output::{note, print, printable, progress, table};
use crate::rules::{Chosen, Configurable, RuleFlags};

/// Faults beyond these are left to the report.
const MOST_SHOWN_FAULTS: usize = 10;

#[derive(Args)]
pub struct Tournament {
    #[arg(ignore_case = true)]
    game: GameName,
    /// Bots as for `match`. A folder without a bot.toml is a collection, with a bot in each entry
    #[arg(required = true, value_name = "BOT_OR_FOLDER")]
    bots: Vec<String>,
    /// How many games each pairing plays; in blackjack, each bot's rounds
    #[arg(long, value_name = "N", default_value = "1000", value_parser = count)]
    games: u64,
    /// The folder for the results. The same command continues the tournament there
    #[arg(long, value_name = "DIR", required_unless_present = "dry_run")]
    out: Option<PathBuf>,
    /// Only list the bots, and whether they build
    #[arg(long)]
    dry_run: bool,
    /// Play only this bot's pairings: one against the field. Words from its name will do
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// The bots at each table; geier seats up to 5 [default: the fewest]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
    /// The most games that a bot plays before it is started afresh [default: as the folder was
    /// begun, or from a 32nd of the games for two bots to a quarter for many, up to 1000]
    #[arg(long, value_name = "N", value_parser = whole(1..=GAMES_PER_SET))]
    set_size: Option<u64>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    arena: ArenaFlags,
}

impl Tournament {
    pub fn run(self) -> Result<()> {
        self.threads.run(|| with_game!(self.game, G => self.hold::<G>()))?
    }

    fn hold<G: Configurable>(&self) -> Result<()> {
        let (began, Chosen { game, preset }) = (Instant::now(), self.rules.chosen::<G>()?);
        let game = game.for_match();
        let seats = self.seats.unwrap_or(*G::SEATS.start());
        let mut format = Format { games: self.games, set_size: self.set_size, seats, hero: None };
        format.check(&game)?;
        let Field { mut entries, skipped } = Field::named::<G>(&self.bots)?;
        ensure!(!entries.is_empty(), "there is no bot in {}", self.bots.join(" or "));
        if let Some(name) = &self.only {
            let places = Entry::find(&entries, name).map_err(|why| anyhow!("--only: {why}"))?;
            format.hero = Some(entries[places[0]].name.clone());
        }
        let arena = self.arena.open(&mut entries)?;
        let build = || {
            let bar = progress(entries.len() as u64, "bots built");
            let candidates =
                entries.par_iter().with_max_len(1).map(|entry| Candidate::build(&arena, entry));
            let candidates: Vec<_> = candidates.inspect(|_| bar.inc(1)).panic_fuse().collect();
            Error::of_host(arena.host_failure()).map(|()| candidates)
        };
        if self.dry_run {
            return self.list(&build()?, &skipped);
        }

        let (folder, seed) =
            (self.out.as_ref().context("--out is missing")?, self.seed.given().map(Into::into));
        let is_out = |bot: &&String| same_file::is_same_file(bot, folder).unwrap_or(false);
        if let Some(bots) = self.bots.iter().find(is_out) {
            bail!("--out: {bots} holds bots; give the results a folder of their own");
        }
        let away =
            Farm::for_game(&game).map(|farm| farm.arena(Bots::OfTournament(self.bots.clone())));
        let mut tournament = cardhall_arena::Tournament::open(&arena, game, format, folder, seed)?;
        let (candidates, bar) = (build()?, progress(entries.len() as u64, "bots started"));
        let entered = tournament.enter(candidates, move |bots| bar.inc(bots));
        skipped.iter().for_each(|path| note(not_a_bot(path)));
        tournament.rejected().iter().for_each(|rejected| note(arena::rejection(rejected)));
        entered?;

        if let games @ 1.. = tournament.games_set_aside() {
            note(format!(
                "--games or --set-size has changed, so pairings are played again, and the report \
                 leaves out {} from before. The earlier command brings them back.",
                counted(HumanCount(games), "game")
            ));
        }
        let played = tournament.games_left();
        let bar = progress(played, "games");
        if let Err(error) = tournament.play(away.as_deref(), move |games| bar.inc(games)) {
            bail!("{error}. The finished sets are stored, and the same command continues.");
        }
        let results = Results { preset: Some(preset), ..tournament.results() };
        results.publish(folder)?;
        let seconds = began.elapsed().as_secs_f64();
        if self.json {
            let mut json = results.json();
            (json["games_played_now"], json["seconds"]) = (played.into(), seconds.into());
            return Ok(print(json)?);
        }
        Ok(print(summary(&results, folder, played, seconds))?)
    }

    fn list(&self, candidates: &[Result<Candidate, Rejected>], skipped: &[PathBuf]) -> Result<()> {
        if self.json {
            let bot = |candidate: &Result<Candidate, Rejected>| match candidate {
                Ok(Candidate { profile, .. }) => {
                    let numbering = profile.numbering.as_ref().map(|choice| choice.numbering);
                    json!({ "name": profile.name, "builds": true, "kind": profile.about, "numbering": numbering })
                }
                Err(Rejected { name, why }) => {
                    json!({ "name": name, "builds": false, "problem": why.problem, "output": why.output })
                }
            };
            let skipped: Vec<_> = skipped.iter().map(|path| path.to_string_lossy()).collect();
            return Ok(print(
                json!({ "players": candidates.iter().map(bot).collect::<Vec<_>>(), "skipped": skipped }),
            )?);
        }
        let row = |candidate: &Result<Candidate, Rejected>| match candidate {
            Ok(Candidate { profile, .. }) => {
                let numbering =
                    profile.numbering.as_ref().map(|it| format!(", {} numbering", it.numbering));
                vec![
                    profile.name.to_string(),
                    "yes".into(),
                    printable(&profile.about) + &numbering.unwrap_or_default(),
                ]
            }
            Err(rejected) => vec![rejected.name.to_string(), "no".into(), String::new()],
        };
        let mut paragraphs = vec![table(&["bot", "builds", "kind"], 3, candidates.iter().map(row))];
        paragraphs
            .extend(candidates.iter().filter_map(|it| it.as_ref().err()).map(arena::rejection));
        paragraphs.extend(skipped.iter().map(|path| not_a_bot(path)).reduce(|a, b| a + "\n" + &b));
        paragraphs.push(format!(
            "{} of {} bots build.",
            candidates.iter().flatten().count(),
            candidates.len()
        ));
        Ok(print(paragraphs.join("\n\n"))?)
    }
}

fn not_a_bot(path: &std::path::Path) -> String {
    format!("Not a bot: {}", printable(&path.display().to_string()))
}

fn summary(results: &Results, folder: &std::path::Path, played: u64, seconds: f64) -> String {
    let mut paragraphs = vec![arena::standings(&results.standings, !results.alone)];
    paragraphs.extend(results.note.clone());
    let mut faults = results.standings.iter().flat_map(|standing| arena::faults(standing, folder));
    paragraphs.extend(faults.by_ref().take(MOST_SHOWN_FAULTS));
    paragraphs.extend(faults.next().map(|_| "The report shows more faults.".into()));
    let absent = results.rejected.iter().map(|rejected| rejected.name.to_string());
    paragraphs.extend(
        absent.reduce(|a, b| a + ", " + &b).map(|names| format!("Could not play: {names}")),
    );
    let report = printable(&folder.join(PUBLISHED[0]).display().to_string());
    let preset = results.preset.unwrap_or_default();
    let (all, now) = (counted(HumanCount(results.games), "game"), HumanCount(played));
    paragraphs
        .push(format!("{all} of preset {preset}, {now} of them played now in {seconds:.1} s. The report is {report}"));
    paragraphs.join("\n\n")
}
