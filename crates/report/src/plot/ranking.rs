use cardhall_core::Estimate;
use maud::{Markup, html};

use super::{Axis, RIGHT, TOP, WIDTH, frame};

const NAMES_END: f64 = 170.0;
const ROW: f64 = 24.0;
const LONGEST_NAME: usize = 20;

/// Named estimates, one under another, beside a mark to compare them with.
pub struct Ranking {
    /// What the plot shows, for those who cannot see it.
    pub description: String,
    pub x_label: String,
    pub mark: f64,
    pub rows: Vec<(String, Estimate)>,
}

impl Ranking {
    pub fn svg(&self) -> Markup {
        let ends = self.rows.iter().flat_map(|(_, dot)| [dot.low, dot.high]).chain([self.mark]);
        let across = Axis::new(ends, 10.0, (NAMES_END + 16.0, RIGHT));
        let (bottom, mark) = (TOP + ROW * self.rows.len() as f64, across.place(self.mark));
        let content = html! {
            @for (x, label) in across.marks() {
                line.grid x1=(x) x2=(x) y1=(TOP) y2=(bottom) {}
                text x=(x) y=(bottom + 20.0) text-anchor="middle" { (label) }
            }
            line.zero x1=(mark) x2=(mark) y1=(TOP) y2=(bottom) {}
            text x=((NAMES_END + WIDTH) / 2.0) y=(bottom + 44.0) text-anchor="middle" { (self.x_label) }
            @for (row, (name, dot)) in self.rows.iter().enumerate() {
                @let y = TOP + ROW * (row as f64 + 0.5);
                text x=(NAMES_END) y=(y + 4.0) text-anchor="end" {
                    (name.chars().take(LONGEST_NAME).collect::<String>())
                }
                g style={ "color: var(" (self.colour(dot)) ")" } {
                    line x1=(across.place(dot.low)) x2=(across.place(dot.high)) y1=(y) y2=(y)
                        stroke="currentColor" stroke-width="2" {}
                    circle cx=(across.place(dot.value)) cy=(y) r="4" fill="currentColor" {}
                }
            }
        };
        frame(&self.description, bottom + 56.0, content)
    }

    /// Grey where the interval holds the mark.
    fn colour(&self, dot: &Estimate) -> &'static str {
        match dot {
            _ if dot.low > self.mark => "--series-0",
            _ if dot.high < self.mark => "--series-1",
            _ => "--faint",
        }
    }
}
