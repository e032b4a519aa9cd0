use cardhall_blackjack::Move;
use cardhall_blackjack::analysis::{Chart, Row, edge};

use crate::{cards, rules};

/// The published basic strategy for four to eight decks, where the dealer stands on soft 17 and
/// doubling after a split is allowed. Columns run from 2 to the ace; `d` is double, or else stand.
const PUBLISHED: &str = "
    hard 4 HHHHHHHHHH   hard 5 HHHHHHHHHH   hard 6 HHHHHHHHHH   hard 7 HHHHHHHHHH
    hard 8 HHHHHHHHHH   hard 9 HDDDDHHHHH   hard 10 DDDDDDDDHH  hard 11 DDDDDDDDDH
    hard 12 HHSSSHHHHH  hard 13 SSSSSHHHHH  hard 14 SSSSSHHHHH  hard 15 SSSSSHHHHH
    hard 16 SSSSSHHHHH  hard 17 SSSSSSSSSS  hard 18 SSSSSSSSSS  hard 19 SSSSSSSSSS
    hard 20 SSSSSSSSSS  hard 21 SSSSSSSSSS
    soft 12 HHHHHHHHHH  soft 13 HHHDDHHHHH  soft 14 HHHDDHHHHH  soft 15 HHDDDHHHHH
    soft 16 HHDDDHHHHH  soft 17 HDDDDHHHHH  soft 18 SddddSSHHH  soft 19 SSSSSSSSSS
    soft 20 SSSSSSSSSS  soft 21 SSSSSSSSSS
    pair 2 PPPPPPHHHH   pair 3 PPPPPPHHHH   pair 4 HHHPPHHHHH   pair 5 DDDDDDDDHH
    pair 6 PPPPPHHHHH   pair 7 PPPPPPHHHH   pair 8 PPPPPPPPPP   pair 9 PPPPPSPPSS
    pair 10 SSSSSSSSSS  pair A PPPPPPPPPP";

fn letters(chart: &Chart, row: Row) -> String {
    let letter = |up| match chart.moves(row, up) {
        [Move::Double, Move::Stand, ..] => 'd',
        [Move::Double, ..] => 'D',
        [Move::Hit, ..] => 'H',
        [Move::Split, ..] => 'P',
        [Move::Surrender, ..] => 'R',
        _ => 'S',
    };
    cards("23456789TA").into_iter().map(letter).collect()
}

#[test]
fn the_vegas_chart_is_the_published_basic_strategy() {
    let chart = Chart::new(&rules("vegas")).unwrap();
    let found: Vec<_> = Row::all().map(|row| format!("{row} {}", letters(&chart, row))).collect();
    assert_eq!(found.join(" "), PUBLISHED.split_whitespace().collect::<Vec<_>>().join(" "));
}

#[test]
fn other_rules_make_their_published_changes() {
    for (text, row, published) in [
        ("vegas soft17=hit", Row::Hard(11), "DDDDDDDDDD"),
        ("vegas soft17=hit", Row::Soft(18), "dddddSSHHH"),
        ("vegas soft17=hit", Row::Soft(19), "SSSSdSSSSS"),
        ("vegas das=false", Row::Pair(4), "HHHHHHHHHH"),
        ("vegas das=false", Row::Pair(2), "HHPPPPHHHH"),
        ("vegas surrender=late", Row::Hard(16), "SSSSSHHRRR"),
        ("vegas surrender=late", Row::Hard(15), "SSSSSHHHRH"),
        ("european", Row::Hard(11), "DDDDDDDDHH"),
        ("european", Row::Pair(8), "PPPPPPPPHH"),
        ("european", Row::Pair(1), "PPPPPPPPPH"),
    ] {
        assert_eq!(letters(&Chart::new(&rules(text)).unwrap(), row), published, "{text}, {row}");
    }
}

#[test]
fn early_surrender_takes_the_published_hands() {
    let chart = Chart::new(&rules("vegas surrender=early")).unwrap();
    let against = |up| {
        let rows = Row::all().filter(|&row| chart.surrenders_early(row, up));
        rows.map(|row| row.to_string()).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(against(10), "hard 14, hard 15, hard 16, pair 7, pair 8");
    let ace = "hard 5, hard 6, hard 7, hard 12, hard 13, hard 14, hard 15, hard 16, hard 17";
    assert_eq!(against(1), format!("{ace}, pair 3, pair 6, pair 7, pair 8"));
    assert_eq!(against(9), "");
}

#[test]
fn without_splits_the_exceptions_make_up_all_that_the_chart_loses() {
    let rules = rules("vegas decks=1 max-hands=1");
    let chart = Chart::new(&rules).unwrap();
    let worth: f64 = chart.exceptions().iter().map(|exception| exception.worth()).sum();
    crate::assert_near(chart.value() + worth, edge(&rules).unwrap(), worth);
    let known = chart.exceptions().iter().find(|e| (&e.hand[..], e.up) == (&[10, 2], 4)).unwrap();
    assert_eq!((known.chart, known.best), (Move::Stand, Move::Hit));
    crate::assert_near(known.gain, 0.211838882410 - 0.193955439350, known);
}
