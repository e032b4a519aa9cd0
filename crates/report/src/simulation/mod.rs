//! A Blackjack simulation in figures, for the terminal and as a page with plots.

mod html;

use cardhall_blackjack::Rules;
use cardhall_blackjack::counting::Ramp;
use cardhall_blackjack::simulation::{AtCount, Measures, Results, Strategy};
use cardhall_core::Estimate;
use cardhall_locale::analysis::{percent, preset_and_rules, signed_percent};
use cardhall_locale::{Language, say};
pub use html::is_page;

/// Rarer counts than this are shown together with their neighbours.
const RAREST_SHOWN: f64 = 0.002;

/// A finished run, with the questions that are put to it.
pub struct Study<'a> {
    pub language: Language,
    pub preset: &'a str,
    pub rules: &'a Rules,
    pub strategy: &'a Strategy,
    pub seats: u8,
    pub betting: Betting,
    /// With a count to bet by.
    pub best_betting: Option<Betting>,
    pub bankroll: f64,
    pub spread: f64,
    pub seed: u64,
    pub results: &'a Results,
}

pub struct Betting {
    pub ramp: Ramp,
    pub session: Option<SessionRisk>,
}

#[derive(Clone, Copy)]
pub struct SessionRisk {
    pub rounds: u64,
    /// How many sessions were played.
    pub sessions: u64,
    pub risk: Estimate,
}

/// Such as `1,000 rounds`.
pub fn rounds(language: Language, count: u64) -> String {
    say!(language, simulation_rounds, count, rounds = language.grouped(count))
}

impl Study<'_> {
    /// What was simulated.
    pub fn conditions(&self) -> String {
        let (language, ramp) = (self.language, &self.betting.ramp);
        let counting = self.strategy.system.map(|system| {
            let (system, plays) = (system.to_string(), self.strategy.indices.0.len());
            say!(language, simulation_counting, system, ramp = ramp.to_string(), plays)
        });
        let parts = [
            Some(preset_and_rules(language, self.preset, self.rules)),
            Some(say!(language, simulation_shuffle, cards = self.rules.cut_card())),
            (self.seats > 1).then(|| say!(language, simulation_seats, seats = self.seats)),
            counting,
            ramp.sit_out_below.map(|count| say!(language, simulation_sitting_out, count)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// In units, with 95% intervals.
    pub fn figures(&self, betting: &Betting) -> Vec<(String, String)> {
        let (language, measures) = (self.language, self.results.measure(&betting.ramp));
        let (ev, margin) = (measures.ev, measures.value().high - measures.ev);
        let fixed = |number: f64, places: usize| language.decimal(format!("{number:.places$}"));
        let give_or_take = |scale: f64, places: usize| {
            language.decimal(format!("{:+.places$} ± {:.places$}", scale * ev, scale * margin))
        };
        let losing = say!(language, simulation_losing);
        let growth = format!(
            "{} ± {}",
            signed_percent(language, 100.0 * measures.growth(self.bankroll), 4),
            fixed(1e4 * margin / self.bankroll, 4)
        );
        let mut figures = vec![
            (say!(language, simulation_value), give_or_take(1.0, 6)),
            (say!(language, simulation_win_rate), give_or_take(100.0, 3)),
            (say!(language, simulation_deviation), fixed(measures.sd, 4)),
            (say!(language, simulation_mean_bet), fixed(measures.mean_bet, 4)),
            (
                say!(language, simulation_n0),
                self.derived(measures, |it| it.n0(), |n0| fixed(n0, 0), &losing),
            ),
            (
                "SCORE".into(),
                self.derived(measures, |it| it.score(), |score| fixed(score, 2), &losing),
            ),
            (
                say!(language, simulation_bankroll),
                say!(language, simulation_units, units = self.bankroll),
            ),
            (say!(language, simulation_growth), growth),
            (say!(language, simulation_lifetime_risk), self.lifetime_risk(&betting.ramp, measures)),
        ];
        figures.extend(betting.session.map(|session| {
            let rounds = rounds(language, session.rounds);
            (say!(language, simulation_session_risk, rounds), self.share(session.risk))
        }));
        figures
    }

    fn lifetime_risk(&self, ramp: &Ramp, measures: Measures) -> String {
        let (language, risk) = (self.language, self.results.risk_of_ruin(ramp, self.bankroll));
        let at = |Measures { ev, .. }| (ev > 0.0).then(|| risk.powf(ev / measures.ev));
        let show = |risk: f64| match risk {
            ..0.001 => say!(language, simulation_under, share = percent(language, 0.001, 1)),
            _ => percent(language, risk, 1),
        };
        self.derived(measures, at, show, &percent(language, 1.0, 0))
    }

    /// A figure that follows from the value, and so does its interval.
    fn derived(
        &self,
        measures: Measures,
        of: impl Fn(Measures) -> Option<f64>,
        show: impl Fn(f64) -> String,
        if_losing: &str,
    ) -> String {
        let Estimate { value, low, high } = measures.value();
        match [value, low, high].map(|ev| of(Measures { ev, ..measures })) {
            [Some(figure), Some(a), Some(b)] => self.range([figure, a.min(b), a.max(b)].map(show)),
            _ if measures.sd == 0.0 => say!(self.language, simulation_constant),
            [.., None] => if_losing.into(),
            _ => say!(self.language, simulation_unclear),
        }
    }

    /// A small share gets more decimals.
    fn share(&self, Estimate { value, low, high }: Estimate) -> String {
        if high < 1e-5 {
            return say!(self.language, simulation_under, share = percent(self.language, 1e-5, 3));
        }
        let places = 1 + usize::from(high < 0.01) + usize::from(high < 0.001);
        self.range([value, low, high].map(|share| percent(self.language, share, places)))
    }

    fn range(&self, [value, low, high]: [String; 3]) -> String {
        if low == high { value } else { say!(self.language, range_of, value, low, high) }
    }

    /// What the risks among the figures mean.
    pub fn about_risks(&self) -> String {
        let language = self.language;
        let session = self.betting.session.map(|session| {
            let (rounds, sessions) =
                (rounds(language, session.rounds), language.grouped(session.sessions));
            format!(" {}", say!(language, simulation_about_session, rounds, sessions))
        });
        say!(language, simulation_about_lifetime) + &session.unwrap_or_default()
    }

    /// A sentence that gives the best ramp.
    pub fn about_best(&self, Betting { ramp, .. }: &Betting) -> String {
        let Self { language, bankroll, spread, .. } = *self;
        let spread = language.decimal(spread);
        let best = say!(language, simulation_best_ramp, bankroll, spread, ramp = ramp.to_string());
        match self.results.measure(ramp).growth(bankroll) > 0.0 {
            true => best,
            false => format!("{best}. {}", say!(language, simulation_no_growth)),
        }
    }

    pub fn by_count_heading(&self) -> [String; 4] {
        let language = self.language;
        [
            say!(language, simulation_count_column),
            say!(language, simulation_rounds_column),
            say!(language, simulation_advantage_column),
            say!(language, simulation_bet_column),
        ]
    }

    /// The rows under [`Self::by_count_heading`].
    pub fn by_count(&self) -> Vec<Vec<String>> {
        let (language, rows, rounds) = (self.language, self.common_counts(), self.rounds());
        let row = |(index, &AtCount { count, measures }): (usize, &AtCount)| {
            let margin = format!("{:.2}", 100.0 * (measures.value().high - measures.ev));
            vec![
                match (index == 0, index + 1 == rows.len()) {
                    (true, false) => say!(language, simulation_or_less, count),
                    (false, true) => say!(language, simulation_or_more, count),
                    _ => count.to_string(),
                },
                percent(language, measures.rounds as f64 / rounds as f64, 2),
                format!(
                    "{} ± {}",
                    signed_percent(language, measures.ev, 2),
                    language.decimal(margin)
                ),
                language.decimal(self.betting.ramp.units(count)),
            ]
        };
        rows.iter().enumerate().map(row).collect()
    }

    fn rounds(&self) -> u64 {
        self.results.measure(&self.betting.ramp).rounds
    }

    fn common_counts(&self) -> Vec<AtCount> {
        let (least, all) = (RAREST_SHOWN * self.rounds() as f64, self.results.by_count());
        let common = all.iter().filter(|at| at.measures.rounds as f64 >= least).map(|at| at.count);
        self.results.by_count_within(common.clone().min().unwrap_or(0), common.max().unwrap_or(0))
    }
}
