//! Rules and the strategy chart in words.

use cardhall_blackjack::analysis::{Chart, Code, Exception, Line, Row};
use cardhall_blackjack::{Blackjack, Doubling, Rules, Value};

use crate::{Language, Wording, say};

/// `2` to `10`, or `A`.
pub fn value_mark(value: Value) -> String {
    if value == 1 { "A".into() } else { value.to_string() }
}

/// `10,4,2`.
pub fn hand_marks(hand: &[Value]) -> String {
    let (aces, others): (Vec<Value>, _) = hand.iter().partition(|&&value| value == 1);
    aces.into_iter().chain(others).map(value_mark).collect::<Vec<_>>().join(",")
}

/// A share as a percentage with so many decimals.
pub fn percent(language: Language, share: f64, decimals: usize) -> String {
    say!(language, percent, number = language.decimal(format!("{:.decimals$}", 100.0 * share)))
}

/// The same with its sign, plus included.
pub fn signed_percent(language: Language, share: f64, decimals: usize) -> String {
    format!("{}{}", if share > 0.0 { "+" } else { "" }, percent(language, share, decimals))
}

/// The rules that bear on play, each in a few words.
pub fn rules_in_short(language: Language, rules: &Rules) -> Vec<String> {
    let (doubles, splits) = (rules.double != Doubling::None, rules.max_hands > 1);
    let counts = rules.shoe.0.map(|count| count.to_string()).join(",");
    let pays = rules.blackjack_pays.map_or("none".into(), |payout| payout.to_string());
    let facts = [
        Some(match rules.shoe.decks() {
            Some(decks) => say!(language, short_decks, decks),
            None => say!(language, short_shoe, counts),
        }),
        Some(say!(language, short_soft17, rule = rules.soft17.to_string())),
        Some(say!(language, short_hole, rule = rules.hole.to_string())),
        Some(say!(language, short_double, rule = rules.double.to_string())),
        Some(say!(language, short_split, hands = rules.max_hands)),
        (doubles && splits).then(|| say!(language, short_das, rule = rules.das.to_string())),
        (rules.max_hands > 2 && rules.resplit_aces).then(|| say!(language, short_resplit_aces)),
        (splits && rules.hit_split_aces).then(|| say!(language, short_hit_split_aces)),
        Some(say!(language, short_surrender, rule = rules.surrender.to_string())),
        Some(say!(language, short_black_jack, pays)),
        rules.triple_seven.then(|| say!(language, short_triple_seven)),
    ];
    facts.into_iter().flatten().collect()
}

/// The preset that a result is for, and all the rules that came of it.
pub fn preset_and_rules(language: Language, preset: &str, rules: &Rules) -> String {
    let changed = (Rules::preset(preset).as_ref() != Some(rules)).to_string();
    let rules = rules_in_short(language, rules).join(", ");
    say!(language, preset_heading, preset, changed, rules)
}

/// The heading over the rows of this one's kind.
pub fn section(language: Language, row: Row) -> String {
    match row {
        Row::Hard(_) => say!(language, chart_hard),
        Row::Soft(_) => say!(language, chart_soft),
        Row::Pair(_) => say!(language, chart_pairs),
    }
}

/// `16`, `5–8` or `A,A`.
pub fn line_label(line: &Line) -> String {
    match (line.first, line.last.total().points()) {
        (Row::Pair(value), _) => hand_marks(&[value, value]),
        (first, last) if line.first != line.last => format!("{}–{last}", first.total().points()),
        (_, points) => points.to_string(),
    }
}

pub fn row_name(language: Language, row: Row) -> String {
    match row {
        Row::Hard(points) => say!(language, row_hard, points),
        Row::Soft(points) => say!(language, row_soft, points),
        Row::Pair(value) => say!(language, row_pair, value = value_mark(value)),
    }
}

pub fn code_meaning(language: Language, code: Code) -> String {
    let first = Blackjack::move_name(language, code.first);
    match code.otherwise.map(|mv| Blackjack::move_name(language, mv)) {
        Some(otherwise) => say!(language, chart_or_else, first, otherwise),
        None => first,
    }
}

pub fn chart_value(language: Language, chart: &Chart) -> String {
    say!(language, chart_value, value = signed_percent(language, chart.value(), 3))
}

/// The heading over the first `shown` exceptions.
pub fn exceptions_heading(language: Language, chart: &Chart, shown: usize) -> String {
    let count = chart.exceptions().len();
    if shown < count {
        say!(language, chart_top_exceptions, shown, count)
    } else {
        say!(language, chart_exceptions, count)
    }
}

pub fn exception(language: Language, exception: &Exception) -> String {
    say!(
        language,
        chart_exception,
        hand = hand_marks(&exception.hand),
        up = value_mark(exception.up),
        best = Blackjack::move_name(language, exception.best),
        gain = signed_percent(language, exception.gain, 2),
    )
}
