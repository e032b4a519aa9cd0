//! The simulation's page.

use cardhall_blackjack::simulation::{AtCount, Paths};
use cardhall_core::Estimate;
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::{Study, rounds};
use crate::page::{figures, page_in, table, title_of};
use crate::plot::{Layer, Plot};

const SAMPLE_PATHS: usize = 6;

/// Whether a text begins as [`Study::html`] writes it, in any language.
pub fn is_page(text: &str) -> bool {
    Language::all().any(|language| title_of(text) == Some(&say!(language, simulation_title)))
}

impl Study<'_> {
    pub fn html(&self, paths: &Paths) -> String {
        let (language, seed) = (self.language, self.seed.to_string());
        let about_paths = say!(
            language,
            simulation_paths,
            players = paths.bankrolls.len(),
            bankroll = self.bankroll,
            samples = SAMPLE_PATHS,
            ruined = self.share(paths.ruined()),
            rounds = rounds(language, paths.rounds.last().copied().unwrap_or(0)),
        );
        let heading = self.by_count_heading();
        let body = html! {
            (figures(&self.figures(&self.betting)))
            p { (say!(language, simulation_page_footer, rounds = rounds(language, self.rounds()), seed)) }
            p { (self.about_risks()) }
            @if let Some(best) = &self.best_betting {
                h2 { (say!(language, simulation_by_count)) }
                (self.advantage_plot())
                (table(&heading.each_ref().map(String::as_str), &self.by_count()))
                h2 { (say!(language, simulation_best_ramp_title)) }
                p { (self.about_best(best)) }
                (figures(&self.figures(best)))
            }
            h2 { (say!(language, simulation_bankroll)) }
            p { (about_paths) }
            (bankroll_plot(language, paths))
        };
        page_in(language, &say!(language, simulation_title), &self.conditions(), &body)
    }

    fn advantage_plot(&self) -> Markup {
        let language = self.language;
        let in_percent =
            |at: &AtCount| (f64::from(at.count), at.measures.value().scaled(100.0, 0.0));
        let wins = |(_, dot): &(f64, Estimate)| dot.value > 0.0;
        let (winning, losing) = self.common_counts().iter().map(in_percent).partition(wins);
        let plot = Plot {
            description: say!(language, simulation_advantage_plot),
            x_label: match self.strategy.system.is_some_and(|system| system.is_balanced()) {
                true => say!(language, simulation_true_count),
                false => say!(language, simulation_running_count),
            },
            y_label: say!(language, simulation_advantage_axis),
            layers: vec![(0, Layer::Estimates(winning)), (1, Layer::Estimates(losing))],
        };
        plot.svg_in(language)
    }
}

fn bankroll_plot(language: Language, paths: &Paths) -> Markup {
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
    let plot = Plot {
        description: say!(language, simulation_paths_plot),
        x_label: say!(language, simulation_rounds_column),
        y_label: say!(language, simulation_bankroll_axis),
        layers,
    };
    plot.svg_in(language)
}
