use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use cardhall_arena::{Bout, Entry, Schedule, Sprt, Standing, Verdict, few_sets, seats_for};
use cardhall_core::settings::decimal;
use cardhall_core::{DEFAULT_MIN_SETS, GAMES_PER_SET, Seating};
use cardhall_report::numbers::counted;
use clap::Args;
use indicatif::HumanCount;
use serde_json::json;

use crate::arena::{self, ArenaFlags, save_faults};
use crate::embed;
use crate::embed::orders::{Bots, Farm};
use crate::flags::{SeedFlag, ThreadsFlag, count, whole};
use crate::games::{GameName, with_game};
use crate::output::{print, progress};
use crate::rules::{Chosen, Configurable, RuleFlags};

#[derive(Args)]
pub struct Match {
    #[arg(ignore_case = true)]
    game: GameName,
    /// The line-up: names from `cardhall bot list`, bots' files or folders, or cmd:COMMAND. In
    /// blackjack each plays alone, from the same shoes
    #[arg(required = true, value_name = "BOT")]
    bots: Vec<String>,
    /// How many games each bot plays; in blackjack, rounds [default: 10000; with --sprt, up to 1e6]
    #[arg(long, value_name = "N", value_parser = count)]
    games: Option<u64>,
    /// The most games that a bot plays before it is started afresh [default: a 32nd of the games,
    /// from 5 to 1000; with --sprt, to 100]
    #[arg(long, value_name = "N", value_parser = whole(1..=GAMES_PER_SET))]
    set_size: Option<u64>,
    /// Stop once it is clear whether the first of two bots is the better one
    #[arg(long)]
    sprt: bool,
    /// The lead that --sprt looks for, in points of share above 50%, or in blackjack in euros a
    /// round [default: 2; in blackjack 0.1]
    #[arg(long, value_name = "LEAD", requires = "sprt", value_parser = margin)]
    margin: Option<f64>,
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

fn margin(text: &str) -> Result<f64, &'static str> {
    let number = decimal(text.trim().trim_end_matches('%'));
    number.filter(|margin| (1e-6..=1e6).contains(margin)).ok_or("expected a number above 0")
}

struct Outcome {
    standings: Vec<Standing>,
    preset: &'static str,
    /// The games of the longest set.
    set_size: u64,
    note: Option<String>,
    /// A secret one is not shown.
    seed: Option<u64>,
    test: Option<Sprt>,
    alone: bool,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let began = Instant::now();
        let outcome = self.threads.run(|| with_game!(self.game, G => self.play::<G>()))??;
        let (Outcome { standings, preset, set_size, seed, test, .. }, seconds) =
            (&outcome, began.elapsed().as_secs_f64());
        let games = standings[0].tally.games();
        if self.json {
            let players: Vec<_> = standings.iter().map(Standing::json).collect();
            let mut result = json!({
                "preset": preset,
                "games": games,
                "set_size": set_size,
                "seconds": seconds,
                "seed": seed,
                "players": players,
            });
            test.iter().for_each(|test| result["sprt"] = json!(test));
            return Ok(print(result)?);
        }
        let mut paragraphs = vec![arena::standings(standings, false)];
        paragraphs
            .extend(standings.iter().flat_map(|standing| arena::faults(standing, Path::new(""))));
        paragraphs.extend(test.as_ref().map(|test| outcome.verdict(test)));
        paragraphs.extend(outcome.note.clone());
        let seed = seed.map_or_else(String::new, |seed| format!(", seed {seed}"));
        let (games, set_size) = (counted(HumanCount(games), "game"), HumanCount(*set_size));
        paragraphs.push(format!(
            "{games} each in {seconds:.2} s, in sets of {set_size}, preset {preset}{seed}"
        ));
        Ok(print(paragraphs.join("\n\n"))?)
    }

    fn play<G: Configurable>(&self) -> Result<Outcome> {
        let Chosen { game, preset } = self.rules.chosen::<G>()?;
        let game = game.for_match();
        let entries = embed::entries::<G>(&self.bots)?;
        let (seats, alone) = (seats_for::<G>(entries.len())?, G::SEATING == Seating::Alone);
        let (usual_games, usual_set) =
            if self.sprt { (1_000_000, 100) } else { (10_000, GAMES_PER_SET) };
        let games = self.games.unwrap_or(usual_games);
        let built_in = entries.iter().all(Entry::is_built_in);
        ensure!(
            !self.sprt || entries.len() == 2,
            "--sprt compares two bots, not {}",
            entries.len()
        );
        let margin =
            if alone { self.margin.unwrap_or(0.1) } else { self.margin.unwrap_or(2.0) / 100.0 };
        ensure!(alone || margin < 0.5, "--margin: a share is less than 50 points above 50%");
        let field = self.arena.contestants(&game, entries, seats)?;
        let usual = Schedule { games, set_size: usual_set }.with_min_sets(DEFAULT_MIN_SETS);
        let schedule = self.set_size.map_or(usual, |set_size| Schedule { games, set_size });
        let shown = if built_in { Some(self.seed.number()) } else { self.seed.given() };
        let seed = shown.map_or_else(|| self.seed.secret(), Into::into);
        let bar = progress(games * (field.len() / seats) as u64, "games");
        let bout = Bout { game: &game, field: &field, schedule, seed };
        let away = Farm::for_game(&game).map(|farm| farm.arena(Bots::OfMatch(self.bots.clone())));
        let (mut standings, test) =
            bout.play(away.as_deref(), self.sprt.then_some(margin), |games| bar.inc(games))?;
        save_faults::<G>(&mut standings);

        Ok(Outcome {
            standings,
            preset,
            set_size: schedule.games_in::<G>(seats, 0),
            note: few_sets::<G>(schedule, usual, seats),
            seed: shown,
            test,
            alone,
        })
    }
}

impl Outcome {
    fn verdict(&self, test: &Sprt) -> String {
        let [new, old] = [0, 1].map(|place| &self.standings[place].profile.name);
        let aim = match self.alone {
            true => format!("a lead of {} euros a round", test.margin),
            false => format!("a share of {:.1}%", 50.0 + 100.0 * test.margin),
        };
        match test.verdict {
            Verdict::Better => format!("{new} is better than {old}."),
            Verdict::NotBetter => {
                format!("{new} is not better than {old}: it falls short of {aim}.")
            }
            Verdict::Undecided => format!(
                "It is not yet clear whether {new} is better than {old}; allow more --games."
            ),
        }
    }
}
