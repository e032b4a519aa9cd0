mod cases;
mod chart;
mod coach;
mod enumeration;
mod small_shoes;

use cardhall_blackjack::{Rules, Value};

/// A preset and settings, as in `vegas surrender=late`.
fn rules(text: &str) -> Rules {
    let mut words = text.split(' ');
    let mut rules = Rules::preset(words.next().unwrap()).unwrap();
    for (key, value) in words.map(|word| word.split_once('=').unwrap()) {
        rules.set(key, value).unwrap();
    }
    rules
}

fn cards(text: &str) -> Vec<Value> {
    text.chars().filter_map(|card| Some("A23456789T".find(card)? as u8 + 1)).collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, case: impl std::fmt::Debug) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected} in {case:?}");
}
