//! Index numbers from exact values.
//!
//! A move's advantage is close to linear in the unseen cards, so its mean over all shoes of one
//! count is its value in their mean shoe. That shoe is worked out at several depths, each weighted
//! by how often the count occurs there, and the index is where the advantage changes sign.

use std::collections::HashMap;

use rayon::prelude::*;
use strum::VariantArray;

use super::{COUNT_LIMIT, Count, Index, Indices, Play, Question, System};
use crate::analysis::{self, Chart, Position, Row, Unanswerable};
use crate::{Composition, Move, Rules, Surrender, Total, Value};

const DEPTHS: usize = 16;
/// Indices further than this many standard deviations from the mean count are left out.
const REACH: f64 = 4.5;

/// Cards by value, in fractions.
type Cards = [f64; 10];

/// The index of every play that changes within the counts that occur.
pub fn derive_indices(rules: &Rules, system: System) -> Result<Indices, Unanswerable> {
    let chart = Chart::new(rules)?;
    let usual_hands: Vec<_> = (1..=10).map(|up| UsualHands::new(rules.shoe, &chart, up)).collect();
    let cells = Row::all()
        .filter(|row| row.total().points() < 21)
        .flat_map(|row| (1..=10).map(move |up| (row, up)));
    let asked = cells.flat_map(|(row, up)| {
        Question::VARIANTS.iter().map(move |&question| Play::Hand { question, row, up })
    });
    let plays: Vec<_> = asked
        .chain([Play::Insurance])
        .filter(|&play| play.arises(rules) && !follows_its_total(play))
        .collect();
    let index = |play| {
        let on_table = match play {
            Play::Insurance => {
                plus(rules.shoe.0.map(|n| 2.0 * f64::from(n) / rules.shoe.cards() as f64), 1)
            }
            Play::Hand { question, row, up } => {
                plus(usual_hands[usize::from(up) - 1].of(question, row)?, up)
            }
        };
        let pool = std::array::from_fn(|at| (f64::from(rules.shoe.0[at]) - on_table[at]).max(0.0));
        Some((play, Search { rules, system, play, pool }.index()?))
    };
    Ok(Indices(plays.into_par_iter().filter_map(index).collect()))
}

/// Whether the play is a pair's that its total answers as well. No other two cards make the
/// totals of aces, twos and tens.
fn follows_its_total(play: Play) -> bool {
    let Play::Hand { question, row: Row::Pair(pair), .. } = play else { return false };
    question > Question::Split && ![1, 2, 10].contains(&pair)
}

fn plus(mut cards: Cards, value: Value) -> Cards {
    cards[usize::from(value) - 1] += 1.0;
    cards
}

/// The cards that each row is made of, summed over the hands that basic strategy leads to.
#[derive(Default)]
struct UsualHands(HashMap<(Row, bool), (f64, Cards)>);

impl UsualHands {
    fn new(shoe: Composition, chart: &Chart, up: Value) -> Self {
        let chance = |value: Value| f64::from(shoe[value]) / shoe.cards() as f64;
        let mut hands = Self::default();
        let mut pending: Vec<(Vec<Value>, f64)> =
            (1..=10).map(|value| (vec![value], chance(value))).collect();
        while let Some((hand, weight)) = pending.pop() {
            let total = Total::of(hand.iter().copied());
            if weight < 1e-7 || total.points() >= 21 {
                continue;
            }
            let row = Row::of_values(&hand);
            for two_cards_only in [false, true] {
                if hand.len() == 2 || (hand.len() > 2 && !two_cards_only) {
                    let (sum, cards) = hands.0.entry((row, two_cards_only)).or_default();
                    *sum += weight;
                    hand.iter().for_each(|&value| cards[usize::from(value) - 1] += weight);
                }
            }
            let played = chart
                .moves(row, up)
                .iter()
                .find(|&&mv| hand.len() == 2 || matches!(mv, Move::Hit | Move::Stand));
            if hand.len() == 1 || played == Some(&Move::Hit) {
                pending.extend(
                    (1..=10).map(|value| ([&hand[..], &[value]].concat(), weight * chance(value))),
                );
            }
        }
        hands
    }

    fn of(&self, question: Question, row: Row) -> Option<Cards> {
        let (weight, cards) = self.0.get(&(row, question != Question::Stand))?;
        Some(cards.map(|sum| sum / weight))
    }
}

struct Search<'a> {
    rules: &'a Rules,
    system: System,
    play: Play,
    /// The shoe without the cards that are known to be on the table.
    pool: Cards,
}

/// The unseen cards at one depth, and the normal law of the count there.
struct Depth {
    unseen: f64,
    mean: f64,
    deviation: f64,
}

impl Search<'_> {
    /// A floored count stands for the middle of its step, so an index is a rounded crossing.
    fn index(&self) -> Option<Index> {
        let depths = self.depths();
        let average =
            |of: &dyn Fn(&Depth) -> f64| depths.iter().map(of).sum::<f64>() / DEPTHS as f64;
        let mean = average(&|depth| depth.mean);
        let reach =
            REACH * average(&|depth| depth.deviation.powi(2) + (depth.mean - mean).powi(2)).sqrt();
        let [mut low, mut high] = [mean - reach, mean + reach]
            .map(|end| (end.floor() as Count).clamp(-COUNT_LIMIT, COUNT_LIMIT));
        let pays = |count: Count| {
            self.advantage(&depths, f64::from(count) + self.step_middle()).map(|gain| gain > 0.0)
        };
        let pays_high = pays(high)?;
        if pays(low)? == pays_high {
            return None;
        }
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            *(if pays(middle)? == pays_high { &mut high } else { &mut low }) = middle;
        }
        Some(if pays_high { Index::AtOrAbove(high) } else { Index::Below(high) })
    }

    /// A running count is a whole number already, or with half tags at most a half above one.
    fn step_middle(&self) -> f64 {
        let whole_tags = (1..=10).all(|value| self.system.tag(value).fract() == 0.0);
        match (self.system.is_balanced(), whole_tags) {
            (true, _) => 0.5,
            (false, true) => 0.0,
            (false, false) => 0.25,
        }
    }

    /// The pool's size, and the mean and variance of its tags.
    fn tag_law(&self) -> (f64, f64, f64) {
        let moment = |power| {
            (1..=10)
                .zip(self.pool)
                .map(|(value, n)| n * self.system.tag(value).powi(power))
                .sum::<f64>()
        };
        let (cards, mean) = (moment(0), moment(1) / moment(0));
        (cards, mean, moment(2) / cards - mean * mean)
    }

    /// The count per point of running count.
    fn scale(&self, unseen: f64) -> f64 {
        if self.system.is_balanced() { 52.0 / unseen } else { 1.0 }
    }

    fn depths(&self) -> Vec<Depth> {
        let (cards, tag_mean, tag_variance) = self.tag_law();
        let final_count = self.system.running_count(Composition::default());
        // The very last cards cannot finish a hand, and the very first cannot reach high counts.
        let deepest = (self.rules.cut_card() as f64).clamp(0.4 * cards, 0.85 * cards);
        let depth = |number| {
            let unseen = cards - deepest * (number as f64 + 0.5) / DEPTHS as f64;
            let variance = tag_variance * unseen * (cards - unseen) / (cards - 1.0);
            let scale = self.scale(unseen);
            Depth {
                unseen,
                mean: (final_count - unseen * tag_mean) * scale,
                deviation: variance.sqrt() * scale,
            }
        };
        (0..DEPTHS).map(depth).collect()
    }

    /// What a yes gains over a no, on average at this count.
    fn advantage(&self, depths: &[Depth], count: f64) -> Option<f64> {
        let (cards, tag_mean, tag_variance) = self.tag_law();
        let (mut gain, mut weights, mut rounded_off) = (0.0, 0.0, [0.0; 10]);
        for depth in depths {
            let weight =
                (-0.5 * ((count - depth.mean) / depth.deviation).powi(2)).exp() / depth.deviation;
            let tilt =
                (depth.mean - count) / self.scale(depth.unseen) / (depth.unseen * tag_variance);
            let mut unseen = Composition::default();
            for (value, (pool, carried)) in (1..=10).zip(self.pool.iter().zip(&mut rounded_off)) {
                let share =
                    depth.unseen / cards * (1.0 + tilt * (self.system.tag(value) - tag_mean));
                // What rounding drops is carried to the next depth, so that it cancels.
                let wanted = pool * share.clamp(0.0, 1.0) + *carried;
                unseen[value] = wanted.round() as u16;
                *carried = wanted - f64::from(unseen[value]);
            }
            if let Some(here) = (weight > 1e-12).then(|| self.advantage_with(unseen)).flatten() {
                (gain, weights) = (gain + weight * here, weights + weight);
            }
        }
        (weights > 0.0).then(|| gain / weights)
    }

    fn advantage_with(&self, unseen: Composition) -> Option<f64> {
        let Play::Hand { question, row, up } = self.play else {
            return Some(analysis::insurance(unseen));
        };
        // Given the unseen cards, any two cards of the row have the same values.
        let hard = row.total().hard;
        let first = match row {
            Row::Pair(value) => value,
            Row::Soft(_) => 1,
            Row::Hard(_) => (hard - 2).min(10),
        };
        let position = Position {
            hand: Composition::default().with([first, hard - first]),
            up,
            unseen,
            split: None,
        };
        let max_hands = if question <= Question::Split && matches!(row, Row::Pair(_)) {
            self.rules.max_hands
        } else {
            1
        };
        let mut values = position.values_unchecked(&Rules { max_hands, ..self.rules.clone() })?;
        let yes = values.of(question.as_move())?;
        values.moves.retain(|&mut (mv, _)| question.alternatives().any(|other| other == mv));
        let before_peek =
            question == Question::Surrender && self.rules.surrender == Surrender::Early;
        Some(yes - if before_peek { values.before_peek() } else { values.best().1 })
    }
}
