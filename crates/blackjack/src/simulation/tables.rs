//! The look-up tables that drive the lanes, generated from the rules, the chart and the indices.
//! Payouts and the dealer's duties are found by putting sample hands to the table's own judge.

use strum::VariantArray;

use super::{Round, SimulationError, Strategy};
use crate::analysis::{Chart, Row};
use crate::counting::{COUNT_LIMIT, Count, Index, Question, System};
use crate::table::{dealers_duty, judge};
use crate::{
    Card, Hand, Hole, Insurance, Money, Open, Payout, PlayerHand, Rules, Surrender, Total, Value,
};

/// A total is coded as its hard points, plus this if it has an ace.
pub const ACE: u8 = 32;
pub const SOFT_21: u8 = ACE + 11;
/// The dealer's total when it is 21 in two cards. No other total has this code.
pub const DEALER_NATURAL: u8 = 63;

/// Strategy rows: hard 4 to 20, soft 12 to 20, and the pairs. Twelve rows fill a page.
pub const ROWS_PER_PAGE: u8 = 12;
pub const ROW_BEFORE_PAIRS: u8 = 25;
/// The row of a hand that has no choice left.
pub const CLOSED: u8 = 63;

/// How a hand can end. Class 0 is no hand; then come 16 or less, 17 to 21 and bust, and these:
pub const NATURAL: u8 = 8;
pub const THREE_SEVENS: u8 = 9;
pub const SURRENDERED: u8 = 10;
pub const SURRENDERED_TO_ACE_OR_TEN: u8 = 11;
const SAMPLE_HANDS: [&[Value]; 11] = [
    &[10, 6],
    &[10, 7],
    &[10, 8],
    &[10, 9],
    &[10, 10],
    &[10, 5, 6],
    &[10, 6, 10],
    &[1, 10],
    &[7, 7, 7],
    &[10, 6],
    &[10, 6],
];

/// How the dealer can end: 17 to 21, bust, and 21 in two cards. Before that, the dealer draws.
const SAMPLE_DEALERS: [&[Value]; ENDINGS] =
    [&[10, 7], &[10, 8], &[10, 9], &[10, 10], &[10, 5, 6], &[10, 6, 10], &[10, 1]];
pub const ENDINGS: usize = 7;
pub const DRAWS: u8 = 7;

/// Gains are coded in half bets. A Black Jack's payout may be finer, so it has a code out of their reach.
const BLACK_JACK_WON: i8 = 80;

/// A count is coded as this much more, from 1 to 127.
pub const COUNT_ZERO: u8 = 64;

/// A round in the histogram: the code of its gain times [`COUNT_CODES`], plus that of its count.
pub type Key = u16;
pub const COUNT_CODES: Key = 128;

/// Adding an answer to a count's code sets the top bit for yes.
pub type Answer = u8;

/// An answer for each row and open card.
pub type Pages = [[Answer; 128]; 3];

pub struct Tables {
    /// How many cards have each value or less.
    pub at_most: [u16; 10],
    pub cut_card: usize,
    pub seats: u8,
    pub has_hole: bool,
    pub peeks: bool,
    pub surrender: Surrender,
    pub das: bool,

    // By the code of a total.
    pub row: [u8; 64],
    pub class: [u8; 64],
    pub dealer_ending: [u8; 64],

    // By the value of a pair.
    pub most_hands: [u8; 16],
    pub may_draw_after_split: [u8; 16],

    // By class.
    pub duty: [u8; 16],
    pub gain: [[u8; 16]; ENDINGS],

    /// By [`Question`].
    pub answers: [Pages; 4],
    pub insures: Answer,
    /// The gain from insurance that is lost, and won.
    pub insurance_gain: [u8; 2],
    pub plays_by_count: bool,
    pub counting: Option<Counting>,
    /// The code of the count before the first card.
    pub fresh_count: u8,
    black_jack_pays: f64,
}

pub struct Counting {
    /// By value, in halves.
    pub tags: [i8; 16],
    pub start: i16,
    pub balanced: bool,
}

impl Tables {
    pub fn new(
        rules: &Rules,
        chart: &Chart,
        strategy: &Strategy,
        seats: u8,
    ) -> Result<Self, SimulationError> {
        let by_value =
            |of: &dyn Fn(Value) -> u8| std::array::from_fn(|value| of((value as u8).clamp(1, 10)));
        let insurance = strategy.indices.insurance().filter(|_| rules.insurance != Insurance::None);
        let fresh_count = strategy.system.map_or(0, |system| system.count(rules.shoe));
        Ok(Self {
            at_most: std::array::from_fn(|index| rules.shoe.0[..=index].iter().sum()),
            cut_card: rules.cut_card(),
            seats,
            has_hole: rules.hole != Hole::None,
            peeks: rules.hole == Hole::Peek,
            surrender: rules.surrender,
            das: rules.das,
            row: by_total(|total| {
                rows().position(|row| row == Row::of_total(total)).map_or(CLOSED, |at| at as u8)
            }),
            class: by_total(|total| total.points().clamp(16, 22) - 15),
            dealer_ending: dealer_endings(rules),
            most_hands: by_value(&|pair| {
                1 + (1..).take_while(|&hands| rules.may_split(pair, hands)).count() as u8
            }),
            may_draw_after_split: by_value(&|pair| rules.may_hit_split(pair).into()),
            duty: by_class(|class| {
                let up = if class == SURRENDERED { 9 } else { 10 };
                dealers_duty(rules, &sample_round(class, &[up])) as u8
            }),
            gain: SAMPLE_DEALERS.map(|dealer| {
                by_class(|class| gain_code(rules, &sample_round(class, dealer)) as u8)
            }),
            answers: std::array::from_fn(|index| {
                pages(rules, chart, strategy, Question::VARIANTS[index])
            }),
            insures: insurance.map_or(NO, answer),
            insurance_gain: [-1, Payout::TWO_TO_ONE.ratio() as i8].map(|half_bets| half_bets as u8),
            plays_by_count: strategy.system.is_some() && !strategy.indices.0.is_empty(),
            counting: strategy.system.map(|system| Counting::new(rules, system)).transpose()?,
            fresh_count: COUNT_ZERO.wrapping_add_signed(fresh_count),
            black_jack_pays: rules.blackjack_pays.map_or(1.0, Payout::ratio),
        })
    }

    pub fn round(&self, key: Key) -> Round {
        let (gain, count) = (key / COUNT_CODES, (key % COUNT_CODES) as u8);
        let (half_bets, bonus) = match gain as i8 {
            code if code > BLACK_JACK_WON - 8 => (code - BLACK_JACK_WON, self.black_jack_pays),
            code => (code, 0.0),
        };
        let count = self.counting.as_ref().map_or(0, |_| count.wrapping_sub(COUNT_ZERO) as Count);
        Round { count, gain: f64::from(half_bets) / 2.0 + bonus }
    }
}

impl Counting {
    fn new(rules: &Rules, system: System) -> Result<Self, SimulationError> {
        let reach: i32 = (1..=10)
            .map(|value| {
                i32::from(system.half_tag(value).abs()) * (i32::from(rules.shoe[value]) + 16)
            })
            .sum();
        i16::try_from(reach).map_err(|_| SimulationError::TagsTooLarge)?;
        Ok(Self {
            tags: std::array::from_fn(|value| {
                if (1..=10).contains(&value) { system.half_tag(value as u8) } else { 0 }
            }),
            start: system.running_halves(rules.shoe) as i16,
            balanced: system.is_balanced(),
        })
    }
}

const NO: Answer = 0;
const YES: Answer = 128;

fn answer(index: Index) -> Answer {
    let code =
        |count: Count| COUNT_ZERO.wrapping_add_signed(count.clamp(-COUNT_LIMIT, COUNT_LIMIT));
    match index {
        Index::AtOrAbove(count) => YES - code(count),
        Index::Below(count) => code(count).wrapping_neg(),
    }
}

fn rows() -> impl Iterator<Item = Row> {
    (4..=20).map(Row::Hard).chain((12..=20).map(Row::Soft)).chain((1..=10).map(Row::Pair))
}

fn pages(rules: &Rules, chart: &Chart, strategy: &Strategy, question: Question) -> Pages {
    let mut pages = [[NO; 128]; 3];
    let allowed = |&(_, row): &(usize, Row)| {
        question != Question::Double || rules.may_double(row.total(), false)
    };
    for (number, row) in rows().enumerate().filter(allowed) {
        for up in 1..=10 {
            let basic = if question.by_chart(chart, row, up) { YES } else { NO };
            let (page, line) =
                (number / usize::from(ROWS_PER_PAGE), number % usize::from(ROWS_PER_PAGE));
            pages[page][line * 10 + usize::from(up)] =
                strategy.indices.of(question, row, up).map_or(basic, answer);
        }
    }
    pages
}

fn by_total(of: impl Fn(Total) -> u8) -> [u8; 64] {
    std::array::from_fn(|code| of(Total { hard: code as u8 % ACE, has_ace: code as u8 >= ACE }))
}

fn by_class(of: impl Fn(u8) -> u8) -> [u8; 16] {
    std::array::from_fn(
        |class| if (1..=SAMPLE_HANDS.len()).contains(&class) { of(class as u8) } else { 0 },
    )
}

fn dealer_endings(rules: &Rules) -> [u8; 64] {
    let mut endings =
        by_total(
            |total| if rules.dealer_hits(total) { DRAWS } else { total.points().min(22) - 17 },
        );
    endings[usize::from(DEALER_NATURAL)] = ENDINGS as u8 - 1;
    endings
}

fn sample_round(class: u8, dealer: &[Value]) -> Open {
    let hand_of = |values: &[Value]| {
        let mut hand = Hand::default();
        values
            .iter()
            .filter_map(|&value| Card::deck().find(|card| card.value() == value))
            .for_each(|card| hand.add(card));
        hand
    };
    let (hand, surrendered) = (hand_of(SAMPLE_HANDS[usize::from(class) - 1]), class >= SURRENDERED);
    let hand = PlayerHand { hand, stake: Money::euros(1), surrendered, ..PlayerHand::default() };
    Open { hands: [hand].into_iter().collect(), dealer: hand_of(dealer), ..Open::default() }
}

fn gain_code(rules: &Rules, round: &Open) -> i8 {
    let hand = &round.hands[0];
    let gain = judge(rules, round, hand).1 - hand.stake;
    if round.player_has_black_jack(rules) && gain > Money::ZERO {
        BLACK_JACK_WON
    } else {
        (gain.0 / hand.stake.half().0) as i8
    }
}
