use std::path::Path;

use anyhow::Result;
use cardhall_arena::{Bout, Entry, Schedule, Standing, advice};
use cardhall_core::{BUILT_IN_PREFIX, GAMES_PER_SET};
use cardhall_report::numbers::counted;
use clap::Args;
use serde_json::json;

use crate::arena::{self, ArenaFlags, save_faults};
use crate::flags::{SeedFlag, count};
use crate::games::{GameName, with_game};
use crate::output::{print, printable, progress};
use crate::rules::{Configurable, RuleFlags};

#[derive(Args)]
pub struct Check {
    #[arg(ignore_case = true)]
    game: GameName,
    /// The bot's file or folder, or cmd:COMMAND
    bot: String,
    /// How many games it plays, against `random`
    #[arg(long, value_name = "N", default_value = "40", value_parser = count)]
    games: u64,
    #[command(flatten)]
    seed: SeedFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    arena: ArenaFlags,
}

impl Check {
    /// Gives the exit status: 0 for a bot without faults.
    pub fn run(self) -> Result<u8> {
        with_game!(self.game, G => self.check::<G>())
    }

    fn check<G: Configurable>(&self) -> Result<u8> {
        let (game, seats) = (self.rules.game::<G>()?.for_match(), *G::SEATS.start());
        let bots = [&self.bot, &format!("{BUILT_IN_PREFIX}random")]
            .map(|bot| Entry::named::<G>(bot))
            .into_iter()
            .take(seats);
        let verdicts =
            self.arena.verdicts(&game, &mut bots.collect::<Result<Vec<_>, _>>()?, seats)?;
        let field: Vec<_> = match verdicts.into_iter().collect() {
            Ok(field) => field,
            Err(rejected) => {
                let json = json!({ "ok": false, "not_playing": [rejected] });
                print(if self.json { json.to_string() } else { arena::rejection(&rejected) })?;
                return Ok(1);
            }
        };
        let (schedule, bar) = (
            Schedule { games: self.games, set_size: GAMES_PER_SET },
            progress(self.games, "games"),
        );
        let bout = Bout { game: &game, field: &field, schedule, seed: self.seed.secret() };
        let (mut standings, _) = bout.play(None, None, move |games| bar.inc(games))?;
        save_faults::<G>(&mut standings);

        let standing = &standings[0];
        let advise = |&kind| {
            standing.example_of(kind).map(|(_, fault)| advice(&field[0], &game, seats, fault))
        };
        let advice: Vec<_> = standing.faults.keys().map(advise).collect();
        let ok = standing.tally.forfeits == 0;
        if self.json {
            let advice: Vec<_> = advice.into_iter().flatten().collect();
            print(
                json!({ "ok": ok, "games": self.games, "players": [standing.json()], "advice": advice }),
            )?;
        } else {
            for (fault, advice) in arena::faults(standing, Path::new("")).into_iter().zip(advice) {
                let indented =
                    textwrap::Options::new(90).initial_indent("\n  ").subsequent_indent("  ");
                print(format!(
                    "{fault}{}\n",
                    advice.map_or_else(String::new, |it| textwrap::fill(&it, indented))
                ))?;
            }
            print(summary(standing))?;
        }
        Ok(u8::from(!ok))
    }
}

fn summary(Standing { profile, tally, seconds_a_game, .. }: &Standing) -> String {
    let (name, about, games) =
        (&profile.name, printable(&profile.about), counted(tally.games(), "game"));
    let numbering = profile
        .numbering
        .as_ref()
        .map(|it| format!("\nIt has {} numbering: {}.", it.numbering, it.reason));
    let verdict = match tally.forfeits {
        0 => format!("is ready: it played {games} without a fault, and won {}", tally.wins),
        forfeits => format!("is not ready: it forfeited {forfeits} of {games}"),
    };
    let pace = 1e3 * seconds_a_game;
    format!(
        "{name} ({about}) {verdict}. A game took {pace:.1} ms, with start-up and any opponent's time.{}",
        numbering.unwrap_or_default()
    )
}
