//! Plots as SVG, in the colours of a [page](crate::page).

mod ranking;

use cardhall_core::Estimate;
use cardhall_locale::Language;
use maud::{Markup, html};
pub use ranking::Ranking;

const WIDTH: f64 = 880.0;
const HEIGHT: f64 = 400.0;
const LEFT: f64 = 76.0;
const RIGHT: f64 = WIDTH - 32.0;
const TOP: f64 = 20.0;
const BOTTOM: f64 = HEIGHT - 56.0;
const COLOURS: usize = 6;

pub struct Plot {
    /// What the plot shows, for those who cannot see it.
    pub description: String,
    pub x_label: String,
    pub y_label: String,
    /// Drawn in order, each with the number of its colour.
    pub layers: Vec<(usize, Layer)>,
}

pub enum Layer {
    Line(Vec<(f64, f64)>),
    /// One of many examples.
    ThinLine(Vec<(f64, f64)>),
    /// At each x, the lower and the upper edge.
    Band(Vec<(f64, f64, f64)>),
    /// Columns from 0, at whole numbers.
    Bars(Vec<(f64, f64)>),
    /// Dots with their intervals.
    Estimates(Vec<(f64, Estimate)>),
}

impl Layer {
    /// The points of its line or its outline.
    fn points(&self) -> Vec<(f64, f64)> {
        match self {
            Self::Line(points) | Self::ThinLine(points) => points.clone(),
            Self::Band(band) => {
                let lower = band.iter().map(|&(x, low, _)| (x, low));
                lower.chain(band.iter().rev().map(|&(x, _, high)| (x, high))).collect()
            }
            Self::Bars(bars) => {
                let corners = |&(x, y): &(f64, f64)| {
                    [(x - 0.4, 0.0), (x - 0.4, y), (x + 0.4, y), (x + 0.4, 0.0)]
                };
                bars.iter().flat_map(corners).collect()
            }
            Self::Estimates(dots) => {
                dots.iter().flat_map(|&(x, dot)| [(x, dot.low), (x, dot.high)]).collect()
            }
        }
    }
}

/// Round numbers that span some values, and where they lie in the picture.
struct Axis {
    ticks: Vec<f64>,
    decimals: usize,
    ends: (f64, f64),
}

impl Axis {
    fn new(values: impl Iterator<Item = f64>, most_steps: f64, ends: (f64, f64)) -> Self {
        let span = values.filter(|value| value.is_finite()).map(|value| (value, value));
        let (low, high) = span.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        let (low, high) = if low < high { (low, high) } else { (low - 1.0, high + 1.0) };
        let least_step = (high - low) / most_steps;
        let power = 10f64.powf(least_step.log10().floor());
        let step =
            [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= least_step);
        let step = step.unwrap_or(10.0 * power);
        let ticks = ((low / step).floor() as i64..=(high / step).ceil() as i64)
            .map(|tick| tick as f64 * step);
        Self { ticks: ticks.collect(), decimals: (-step.log10().floor()).max(0.0) as usize, ends }
    }

    fn place(&self, value: f64) -> f64 {
        let (low, high) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        let place = self.ends.0
            + (value.clamp(low, high) - low) / (high - low) * (self.ends.1 - self.ends.0);
        (place * 10.0).round() / 10.0
    }

    fn marks(&self) -> impl Iterator<Item = (f64, String)> {
        self.ticks.iter().map(|&tick| (self.place(tick), format!("{tick:.0$}", self.decimals)))
    }
}

impl Plot {
    pub fn svg(&self) -> Markup {
        self.svg_in(Language::English)
    }

    pub fn svg_in(&self, language: Language) -> Markup {
        let points: Vec<_> = self.layers.iter().flat_map(|(_, layer)| layer.points()).collect();
        let across = Axis::new(points.iter().map(|point| point.0), 12.0, (LEFT, RIGHT));
        let up = Axis::new(points.iter().map(|point| point.1), 8.0, (BOTTOM, TOP));
        let content = html! {
            @for (x, label) in across.marks() {
                text x=(x) y=(BOTTOM + 20.0) text-anchor="middle" { (language.decimal(label)) }
            }
            @for ((y, label), &tick) in up.marks().zip(&up.ticks) {
                line.grid.zero[tick == 0.0] x1=(LEFT) x2=(RIGHT) y1=(y) y2=(y) {}
                text x=(LEFT - 8.0) y=(y + 4.0) text-anchor="end" { (language.decimal(label)) }
            }
            text x=((LEFT + RIGHT) / 2.0) y=(HEIGHT - 12.0) text-anchor="middle" { (self.x_label) }
            text transform={ "translate(20 " ((TOP + BOTTOM) / 2.0) ") rotate(-90)" } text-anchor="middle" { (self.y_label) }
            @for (colour, layer) in &self.layers {
                g style={ "color: var(--series-" (colour % COLOURS) ")" } { (draw(layer, &across, &up)) }
            }
        };
        frame(&self.description, HEIGHT, content)
    }
}

/// On a phone it scrolls, because its words would shrink too far.
fn frame(description: &str, height: f64, content: Markup) -> Markup {
    html! {
        div.scroll tabindex="0" {
            svg.plot viewBox={ "0 0 " (WIDTH) " " (height) } role="img" aria-label=(description) { (content) }
        }
    }
}

fn draw(layer: &Layer, across: &Axis, up: &Axis) -> Markup {
    let points: Vec<_> = layer
        .points()
        .iter()
        .map(|&(x, y)| format!("{},{}", across.place(x), up.place(y)))
        .collect();
    let points = points.join(" ");
    html! {
        @match layer {
            Layer::Line(_) => polyline points=(points) fill="none" stroke="currentColor" stroke-width="2.5" {}
            Layer::ThinLine(_) => polyline points=(points) fill="none" stroke="currentColor" opacity="0.45" {}
            Layer::Band(_) => polygon points=(points) fill="currentColor" opacity="0.16" {}
            Layer::Bars(_) => polygon points=(points) fill="currentColor" {}
            Layer::Estimates(dots) => @for &(x, dot) in dots {
                @let x = across.place(x);
                line x1=(x) x2=(x) y1=(up.place(dot.low)) y2=(up.place(dot.high)) stroke="currentColor" stroke-width="1.5" {}
                circle cx=(x) cy=(up.place(dot.value)) r="4" fill="currentColor" {}
            }
        }
    }
}
