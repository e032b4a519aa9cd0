mod counting;
mod same_cards;
mod statistics;

use cardhall_blackjack::Rules;
use cardhall_core::{Chance, FastChance};

fn pick<'a, T>(chance: &mut FastChance, choices: &'a [T]) -> &'a T {
    &choices[chance.below(choices.len())]
}

fn vegas_with(settings: &[(&str, &str)]) -> Rules {
    let mut rules = Rules::vegas();
    settings.iter().for_each(|(key, value)| rules.set(key, value).unwrap());
    rules
}

fn random_rules(chance: &mut FastChance) -> Rules {
    const FLAG: &[&str] = &["true", "false"];
    let choices: [(&str, &[&str]); 13] = [
        (
            "shoe",
            &[
                "4 4 4 4 4 4 4 4 4 16",
                "8 8 8 8 8 8 8 8 8 32",
                "32 32 32 32 32 32 32 32 32 128",
                "20 3 0 2 2 2 22 18 2 12",
            ],
        ),
        ("penetration", &["0", "0.5", "0.8", "1"]),
        ("soft17", &["stand", "hit"]),
        ("hole", &["peek", "hidden", "none"]),
        ("double", &["any", "any", "9-11", "10-11", "none"]),
        ("das", FLAG),
        ("max-hands", &["1", "2", "4", "8"]),
        ("resplit-aces", FLAG),
        ("hit-split-aces", FLAG),
        ("surrender", &["none", "late", "early"]),
        ("blackjack-pays", &["3:2", "6:5", "none"]),
        ("triple-seven", FLAG),
        ("insurance", &["none", "half", "free"]),
    ];
    vegas_with(&choices.map(|(key, values)| (key, *pick(chance, values))))
}
