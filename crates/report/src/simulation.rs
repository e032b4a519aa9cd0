//! A Blackjack simulation in figures, for the terminal and as a page with plots.

use cardhall_blackjack::Rules;
use cardhall_blackjack::counting::Ramp;
use cardhall_blackjack::simulation::{AtCount, Measures, Paths, Results, Strategy};
use cardhall_core::Estimate;
use cardhall_locale::{Language, analysis::rules_in_short};
use maud::{Markup, html};

use crate::numbers::{counted, share};
use crate::page::{figures, page, table};
use crate::plot::{Layer, Plot};

/// Rarer counts than this are shown together with their neighbours.
const RAREST_SHOWN: f64 = 0.002;
const SAMPLE_PATHS: usize = 6;

/// A finished run, with the questions that are put to it.
pub struct Study<'a> {
    pub rules: &'a Rules,
    pub strategy: &'a Strategy,
    pub seats: u8,
    pub ramp: &'a Ramp,
    pub bankroll: f64,
    pub spread: f64,
    pub seed: u64,
    pub results: &'a Results,
}

impl Study<'_> {
    pub const BY_COUNT: [&'static str; 4] = ["count", "rounds", "advantage", "bet"];

    /// What was simulated.
    pub fn conditions(&self) -> String {
        let mut parts = rules_in_short(Language::English, self.rules);
        parts.push(match self.rules.cut_card() {
            0 => "shuffled every round".into(),
            cards => format!("shuffled after {cards} cards"),
        });
        parts.extend((self.seats > 1).then(|| format!("{} seats", self.seats)));
        if let Some(system) = self.strategy.system {
            let indices = self.strategy.indices.0.len();
            parts.extend([
                format!("count {system}"),
                format!("ramp {}", self.ramp),
                counted(indices, "index play"),
            ]);
        }
        parts.extend(self.ramp.sit_out_below.map(|count| format!("sitting out below {count}")));
        parts.join(", ")
    }

    /// In units, with 95% intervals.
    pub fn figures(&self, ramp: &Ramp) -> Vec<(String, String)> {
        let measures = self.results.measure(ramp);
        let (value, risk) = (measures.value(), self.results.risk_of_ruin(ramp, self.bankroll));
        let margin = value.high - value.value;
        // These three follow from the value, and so do their intervals.
        let with_interval = |of: &dyn Fn(Measures) -> Option<f64>,
                             show: &dyn Fn(f64) -> String,
                             if_losing: &str| {
            match [value.value, value.low, value.high].map(|ev| of(Measures { ev, ..measures })) {
                [Some(figure), Some(a), Some(b)] => {
                    let [figure, low, high] = [figure, a.min(b), a.max(b)].map(show);
                    if low == high { figure } else { format!("{figure} ({low} to {high})") }
                }
                _ if measures.sd == 0.0 => "none: nothing varies".into(),
                [.., None] => if_losing.into(),
                _ => "unclear: play more rounds".into(),
            }
        };
        let risk = |Measures { ev, .. }| (ev > 0.0).then(|| risk.powf(ev / measures.ev));
        let percent = |risk: f64| {
            if risk < 0.001 { "under 0.1%".into() } else { format!("{:.1}%", 100.0 * risk) }
        };
        let (losing, per_bankroll) = ("none: a losing game", 1e4 / self.bankroll);
        let growth =
            format!("{:+.4}% ± {:.4}", 1e4 * measures.growth(self.bankroll), margin * per_bankroll);
        vec![
            ("Value per round".into(), format!("{:+.6} ± {margin:.6}", value.value)),
            (
                "Per 100 rounds".into(),
                format!("{:+.3} ± {:.3}", 100.0 * value.value, 100.0 * margin),
            ),
            ("Standard deviation".into(), format!("{:.4}", measures.sd)),
            ("Mean bet".into(), format!("{:.4}", measures.mean_bet)),
            (
                "N0, in rounds".into(),
                with_interval(&|measures| measures.n0(), &|n0| format!("{n0:.0}"), losing),
            ),
            (
                "SCORE".into(),
                with_interval(&|measures| measures.score(), &|score| format!("{score:.2}"), losing),
            ),
            (
                format!("Risk of ruin, {} units", self.bankroll),
                with_interval(&risk, &percent, "100%"),
            ),
            ("Growth per 100 rounds".into(), growth),
        ]
    }

    /// With a count to bet by: the best ramp, and a sentence that gives it.
    pub fn best_ramp(&self) -> Option<(Ramp, String)> {
        let (bankroll, spread) = (self.bankroll, self.spread);
        let mut ramp = self.strategy.system.map(|_| self.results.best_ramp(bankroll, spread))?;
        ramp.sit_out_below = self.ramp.sit_out_below;
        let mut sentence =
            format!("Best ramp for {bankroll} units to grow, betting 1 to {spread}: {ramp}");
        if self.results.measure(&ramp).growth(bankroll) <= 0.0 {
            sentence += ". In these rounds even that did not make so small a bankroll grow.";
        }
        Some((ramp, sentence))
    }

    /// The rows under [`Self::BY_COUNT`].
    pub fn by_count(&self) -> Vec<Vec<String>> {
        let (rows, rounds) = (self.common_counts(), self.results.measure(self.ramp).rounds);
        let row = |(index, AtCount { count, measures }): (usize, &AtCount)| {
            let value = measures.value();
            let beyond = match (index == 0, index + 1 == rows.len()) {
                (true, false) => " or less",
                (false, true) => " or more",
                _ => "",
            };
            vec![
                format!("{count}{beyond}"),
                format!("{:.2}%", 100.0 * measures.rounds as f64 / rounds as f64),
                format!("{:+.2}% ± {:.2}", 100.0 * value.value, 100.0 * (value.high - value.value)),
                self.ramp.units(*count).to_string(),
            ]
        };
        rows.iter().enumerate().map(row).collect()
    }

    fn common_counts(&self) -> Vec<AtCount> {
        let least = RAREST_SHOWN * self.results.measure(self.ramp).rounds as f64;
        let all = self.results.by_count();
        let common = all.iter().filter(|at| at.measures.rounds as f64 >= least).map(|at| at.count);
        self.results.by_count_within(common.clone().min().unwrap_or(0), common.max().unwrap_or(0))
    }

    pub fn html(&self, paths: &Paths) -> String {
        let (rounds, ruined) = (self.results.measure(self.ramp).rounds, paths.ruined());
        let body = html! {
            (figures(&self.figures(self.ramp)))
            p { (rounds) " rounds with seed " (self.seed) ". Amounts are in units of the lowest bet, and ± is a 95% interval." }
            @if let Some((ramp, sentence)) = self.best_ramp() {
                h2 { "Advantage by count" }
                (self.advantage_plot())
                (table(&Self::BY_COUNT, &self.by_count()))
                h2 { "Best ramp" }
                p { (sentence) }
                (figures(&self.figures(&ramp)))
            }
            h2 { "Bankroll" }
            p {
                (paths.bankrolls.len()) " players start with " (self.bankroll) " units. The thick line is their median, the bands hold "
                "half and nine tenths of them, and the thin lines are the first " (SAMPLE_PATHS) ". "
                (share(ruined)) " are ruined on the way."
            }
            (bankroll_plot(paths))
        };
        page("Blackjack simulation", &self.conditions(), &body)
    }

    fn advantage_plot(&self) -> Markup {
        let in_percent = |at: &AtCount| {
            (
                f64::from(at.count),
                Estimate::with_error(100.0 * at.measures.ev, 100.0 * at.measures.se()),
            )
        };
        let (winning, losing) =
            self.common_counts().iter().map(in_percent).partition(|(_, dot)| dot.value > 0.0);
        let balanced = self.strategy.system.is_some_and(|system| system.is_balanced());
        let plot = Plot {
            description: "The player's advantage at each count; the table below has the figures"
                .into(),
            x_label: if balanced { "true count at the bet" } else { "running count at the bet" }
                .into(),
            y_label: "advantage, %".into(),
            layers: vec![(0, Layer::Estimates(winning)), (1, Layer::Estimates(losing))],
        };
        plot.svg()
    }
}

fn bankroll_plot(paths: &Paths) -> Markup {
    let rounds = || paths.rounds.iter().map(|&round| round as f64);
    let bands = paths.bands();
    let band = |low: usize, high: usize| {
        Layer::Band(rounds().zip(&bands).map(|(x, at)| (x, at[low], at[high])).collect())
    };
    let samples = paths.bankrolls.iter().take(SAMPLE_PATHS);
    let mut layers = vec![(0, band(0, 4)), (0, band(1, 3))];
    layers.extend(
        samples.map(|path| (2, Layer::ThinLine(rounds().zip(path.iter().copied()).collect()))),
    );
    layers.push((0, Layer::Line(rounds().zip(&bands).map(|(x, at)| (x, at[2])).collect())));
    let description = "Bankrolls over the rounds, with percentile bands".into();
    Plot { description, x_label: "rounds".into(), y_label: "bankroll, units".into(), layers }.svg()
}
