use cardhall_blackjack::analysis::{Chart, Code, Row, UP_CARDS};
use cardhall_blackjack::{Move, Value};
use cardhall_locale::analysis::value_mark;

/// Whether a text is as [`csv`] writes it. A chart that someone has made by hand has the same
/// columns, but does not end in exceptions.
pub fn is_csv(text: &str) -> bool {
    let heading = format!("kind,hand,{}\n", UP_CARDS.map(value_mark).join(","));
    text.starts_with(&heading)
        && text.lines().last().is_some_and(|line| line.starts_with("exception,"))
}

/// A line for each row of the chart, and then one for each hand that has an exception.
pub fn csv(chart: &Chart) -> String {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let mut write = |kind: &str, hand: String, cells: [String; 10]| {
        let fields = [kind.into(), hand].into_iter().chain(cells);
        sheet.write_record(fields).expect("memory takes any text");
    };
    write("kind", "hand".into(), UP_CARDS.map(value_mark));
    for row in Row::played() {
        let (kind, hand) = match row {
            Row::Hard(points) => ("hard", points.to_string()),
            Row::Soft(points) => ("soft", points.to_string()),
            Row::Pair(value) => ("pair", value_mark(value)),
        };
        write(kind, hand, chart.codes(row).map(|code| code.to_string()));
    }
    let mut hands: Vec<&[Value]> = chart.exceptions().iter().map(|e| &e.hand[..]).collect();
    hands.sort_by_key(|&hand| (hand.len(), hand));
    hands.dedup();
    for hand in hands {
        let cell = |up| {
            let exception = chart.exceptions().iter().find(|e| e.hand == hand && e.up == up);
            exception.map_or(String::new(), |exception| match exception.best {
                Move::Decline => "no R".into(),
                first => Code { first, otherwise: None }.to_string(),
            })
        };
        // With other separators, spreadsheets read a hand as a date or a sum.
        let cards: Vec<_> = hand.iter().copied().map(value_mark).collect();
        write("exception", cards.join(" & "), UP_CARDS.map(cell));
    }
    String::from_utf8(sheet.into_inner().expect("memory takes any text")).expect("text went in")
}
