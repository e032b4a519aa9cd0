use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use cardhall_blackjack::counting::{
    Count, Index, Indices, Play, Ramp, System, derive_indices, parse_count,
};
use cardhall_blackjack::simulation::{MAX_SESSION_ROUNDS, Session, Simulation, Strategy};
use cardhall_blackjack::{Blackjack, Insurance, Rules};
use cardhall_locale::{Language, say};
use cardhall_report::simulation::{self as report, Betting, SessionRisk, Study};
use cardhall_terminal::style::beside;
use clap::Args;
use serde_json::{Value, json};

use super::indices;
use crate::embed::orders::Farm;
use crate::flags::{SeedFlag, ThreadsFlag, count, whole};
use crate::out_file::{Kind, OutFile};
use crate::output::{note, print, progress_in, table};
use crate::rules::{BlackjackRules, Chosen};

const USUAL_SPREAD: f64 = 12.0;
/// For a table without a budget.
const USUAL_BANKROLL: f64 = 1000.0;
const PATH_PLAYERS: u64 = 1000;
const USUAL_PATH_ROUNDS: u64 = 20_000;
const MOST_PATH_ROUNDS: u64 = 100_000;
/// Fewer are played here in the time that a worker takes to work out the chart.
const FEWEST_FARMED_PIECES: u64 = 32;
const PAGE: Kind<'_> =
    Kind { name: "HTML file from `blackjack simulate`", begins: &report::is_page };

#[derive(Args)]
pub struct Simulate {
    /// How many rounds to play
    #[arg(long, value_name = "N", default_value = "1e8", value_parser = count)]
    rounds: u64,
    /// hilo, ko, hiopt2, omega2, zen, halves, or ten tags from aces to tens [default: hilo, if
    /// anything goes by the count]
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    count: Option<System>,
    /// The bet from each count up, as count:units; 1 unit below the first step
    #[arg(long, value_name = "2:4,3:7,4:10", allow_hyphen_values = true)]
    ramp: Option<Ramp>,
    /// Index plays: a file from `cardhall blackjack indices`, or auto to work them out
    #[arg(long, value_name = "FILE|auto")]
    indices: Option<PathBuf>,
    /// Take insurance from this count up, whatever the indices say
    #[arg(long, value_name = "COUNT", value_parser = parse_count, allow_hyphen_values = true)]
    insure_at: Option<Count>,
    /// Bet nothing below this count
    #[arg(long, value_name = "COUNT", value_parser = parse_count, allow_hyphen_values = true)]
    sit_out_below: Option<Count>,
    /// The players at the table, 1 to 7. The results are those of the last seat
    #[arg(long, value_name = "N", default_value_t = 1)]
    seats: u8,
    /// For the risk of ruin and the best ramp [default: the budget, in lowest stakes]
    #[arg(long, value_name = "UNITS", value_parser = count)]
    bankroll: Option<u64>,
    /// Also give the risk of losing the bankroll within so many rounds [default: the rules' rounds]
    #[arg(long, value_name = "ROUNDS", value_parser = whole(1..=MAX_SESSION_ROUNDS))]
    session: Option<u64>,
    /// The largest bet of the best ramp [default: the ramp's, or 12]
    #[arg(long, value_name = "UNITS", value_parser = count)]
    spread: Option<u64>,
    /// Also write a page with plots
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: BlackjackRules,
}

impl Simulate {
    pub fn run(self, language: Language) -> Result<()> {
        let began = Instant::now();
        let chosen = self.rules.chosen()?;
        self.refuse_idle_flags(&chosen)?;
        self.threads.run(|| self.simulate(language, &chosen, began))?
    }

    /// Without `--rules`, betting by the count is meant for a table that deals into its shoe.
    fn refuse_idle_flags(&self, Chosen { game, preset }: &Chosen<Blackjack>) -> Result<()> {
        let plays_by_count = self.indices.is_some() || self.insure_at.is_some();
        let flags = [
            ("ramp", self.ramp.as_ref().is_some_and(|ramp| *ramp != Ramp::default())),
            ("sit-out-below", self.sit_out_below.is_some()),
            ("spread", self.spread.is_some()),
            ("count", self.count.is_some() && !plays_by_count),
        ];
        match flags.into_iter().find(|&(_, given)| given) {
            Some((flag, _)) if self.rules.is_default() && game.rules().cut_card() == 0 => bail!(
                "--{flag} does nothing under the default preset, {preset}, which shuffles after \
                 every round; add --rules vegas for a casino's table, or --penetration 0.75"
            ),
            _ => Ok(()),
        }
    }

    fn simulate(
        &self,
        language: Language,
        chosen: &Chosen<Blackjack>,
        began: Instant,
    ) -> Result<()> {
        let (game, rules) = (&chosen.game, chosen.game.rules());
        let (ramp, spread) = self.betting(rules)?;
        let unit = rules.stakes.lowest().as_euros();
        let budget = rules.budget.map_or(USUAL_BANKROLL, |euros| (euros as f64 / unit).floor());
        let (bankroll, seed) =
            (self.bankroll.map_or(budget, |units| units as f64), self.seed.number());
        let strategy = self.strategy(language, rules)?;
        let simulation = Simulation::new(rules, &strategy, self.seats)?;
        let inputs: Vec<_> = self.rules.file().into_iter().chain(self.indices.as_deref()).collect();
        let report =
            self.report.as_ref().map(|path| OutFile::new(path, PAGE, &inputs)).transpose()?;

        let bar = progress_in(language, self.rounds, &say!(language, simulation_rounds_column));
        let farm = Farm::for_game(game);
        let results = simulation.run_in_waves(self.rounds, seed.into(), |pieces| match &farm {
            Some(farm) if pieces.end - pieces.start >= FEWEST_FARMED_PIECES => {
                farm.simulate(&strategy, self.seats, seed.into(), pieces)
            }
            _ => Ok(simulation.play_pieces(pieces, seed.into(), |rounds| bar.inc(rounds))),
        })?;
        bar.finish_and_clear();
        let length = self.session.or(rules.rounds.map(u64::from));
        if length > Some(MAX_SESSION_ROUNDS) {
            let rounds = language.grouped(MAX_SESSION_ROUNDS);
            note(say!(language, note_session_too_long, rounds));
        }
        let session = length.filter(|&rounds| rounds <= MAX_SESSION_ROUNDS);
        let betting = |ramp: Ramp| {
            let session = session.map(|rounds| {
                let session = Session { rounds, bankroll };
                let sessions = session.sample_size(self.rounds);
                let bar = progress_in(language, sessions, &say!(language, simulation_sessions));
                let risk =
                    simulation
                        .session_risk(&ramp, session, sessions, seed.into(), &|done| bar.inc(done));
                SessionRisk { rounds, sessions, risk }
            });
            Betting { ramp, session }
        };
        let best_ramp = strategy.system.map(|_| {
            let mut best = results.best_ramp(bankroll, spread);
            best.sit_out_below = ramp.sit_out_below;
            best
        });
        let study = Study {
            language,
            preset: chosen.preset,
            rules,
            strategy: &strategy,
            seats: self.seats,
            betting: betting(ramp.clone()),
            best_betting: best_ramp.map(betting),
            bankroll,
            spread,
            seed,
            results: &results,
        };
        let page = report.map(|file| {
            let rounds = length.unwrap_or(USUAL_PATH_ROUNDS).min(MOST_PATH_ROUNDS);
            let paths = simulation.paths(&ramp, bankroll, PATH_PLAYERS, rounds, seed.into());
            (file, study.html(&paths))
        });
        let seconds = began.elapsed().as_secs_f64();
        // The figures come first, so that a page that cannot be written does not cost the run.
        let printed = if self.json {
            print(as_json(&study, seconds))
        } else {
            print(self.as_text(&study, seconds))
        };
        if let Some((file, html)) = page {
            file.write(&html)?;
        }
        Ok(printed?)
    }

    /// The ramp, and the spread for the best one.
    fn betting(&self, rules: &Rules) -> Result<(Ramp, f64)> {
        let mut ramp = self.ramp.clone().unwrap_or_default();
        ramp.sit_out_below = self.sit_out_below;
        let limit = (rules.stakes.highest().as_euros() / rules.stakes.lowest().as_euros()).floor();
        let usual = if ramp.largest() > 1.0 { ramp.largest() } else { USUAL_SPREAD.min(limit) };
        let spread = self.spread.map_or(usual, |units| units as f64);
        for (flag, units) in [("ramp", ramp.largest()), ("spread", spread)] {
            ensure!(
                units <= limit,
                "--{flag}: this table's highest stake is {limit} units, not {units}; --stakes changes that"
            );
        }
        Ok((ramp, spread))
    }

    fn strategy(&self, language: Language, rules: &Rules) -> Result<Strategy> {
        let (mut indices, system) = match self.indices.as_deref() {
            Some(auto) if auto.as_os_str().eq_ignore_ascii_case("auto") => {
                (derive_indices(rules, self.count.unwrap_or(System::HI_LO))?, self.count)
            }
            Some(path) => indices::read(path, self.count)?,
            None => (Indices::default(), self.count),
        };
        if let Some(count) = self.insure_at {
            ensure!(
                rules.insurance != Insurance::None,
                "--insure-at: this table offers no insurance"
            );
            indices.0.insert(Play::Insurance, Index::AtOrAbove(count));
        }
        for (play, _) in indices.0.iter().filter(|(play, _)| !play.arises(rules)) {
            note(say!(language, note_index_unused, play = play.to_string()));
        }
        indices.0.retain(|play, _| play.arises(rules));
        let counts = self.ramp.is_some()
            || self.sit_out_below.is_some()
            || self.spread.is_some()
            || !indices.0.is_empty();
        let system = system.or(counts.then_some(System::HI_LO));
        if system.is_some() && rules.cut_card() == 0 {
            note(say!(language, note_always_shuffles));
        }
        Ok(Strategy { system, indices })
    }

    fn as_text(&self, study: &Study<'_>, seconds: f64) -> String {
        let (language, wrap) = (study.language, |text: String| textwrap::fill(&text, 80));
        let figures = |betting| {
            let (names, values) = study.figures(betting).into_iter().unzip();
            let lines = beside(&[names, values], 3);
            lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
        };
        let mut parts = vec![wrap(study.conditions()), figures(&study.betting)];
        if let Some(best) = &study.best_betting {
            let by_count = table(&study.by_count_heading(), 1, study.by_count());
            parts.extend([by_count, wrap(study.about_best(best)), figures(best)]);
        }
        let footer = say!(
            language,
            simulation_footer,
            rounds = report::rounds(language, self.rounds),
            seconds = language.decimal(format!("{seconds:.2}")),
            seed = study.seed.to_string(),
        );
        parts.push(wrap(format!("{footer}\n{}", study.about_risks())));
        parts.join("\n\n")
    }
}

fn as_json(study: &Study<'_>, seconds: f64) -> Value {
    let figures = |Betting { ramp, session }: &Betting| {
        let measures = study.results.measure(ramp);
        json!({
            "ramp": ramp.to_string(),
            "rounds": measures.rounds,
            "ev": measures.ev,
            "se": measures.se(),
            "sd": measures.sd,
            "mean_bet": measures.mean_bet,
            "win_rate": 100.0 * measures.ev,
            "n0": measures.n0(),
            "score": measures.score(),
            "growth": measures.growth(study.bankroll),
            "risk_of_ruin": study.results.risk_of_ruin(ramp, study.bankroll),
            "session_risk": session.map(|session| session.risk.value),
            "session_risk_interval": session.map(|session| [session.risk.low, session.risk.high]),
        })
    };
    let by_count = study.results.by_count().into_iter().map(|at| {
        json!({ "count": at.count, "rounds": at.measures.rounds, "ev": at.measures.ev, "se": at.measures.se(), "sd": at.measures.sd })
    });
    let mut result = figures(&study.betting);
    result["preset"] = study.preset.into();
    result["session"] = study.betting.session.map(|session| session.rounds).into();
    result["by_count"] = by_count.collect();
    result["best_ramp"] = study.best_betting.as_ref().map(figures).into();
    (result["bankroll"], result["seed"], result["seconds"]) =
        (study.bankroll.into(), study.seed.into(), seconds.into());
    result
}
