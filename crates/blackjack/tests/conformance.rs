use cardhall_blackjack::{Blackjack, Rules};
use cardhall_core::{Bot, FastChance, Game, Mcts, Unheard, conformance};
use proptest::prelude::*;
use proptest::sample::select;

#[test]
fn every_preset_conforms() {
    conformance::check_presets::<Blackjack>(150).unwrap();
}

fn any_rules() -> impl Strategy<Value = Rules> {
    const FLAG: &[&str] = &["true", "false"];
    let choices: [(&str, &'static [&str]); 14] = [
        (
            "shoe",
            &[
                "4 4 4 4 4 4 4 4 4 16",
                "12 0 0 0 0 0 12 12 0 8",
                "60 1 1 1 1 1 1 1 1 9",
                "2 2 2 2 2 2 2 2 2 8",
            ],
        ),
        ("penetration", &["0", "0.5", "1"]),
        ("soft17", &["stand", "hit"]),
        ("hole", &["peek", "hidden", "none"]),
        ("double", &["any", "9-11", "10-11", "none"]),
        ("das", FLAG),
        ("max-hands", &["1", "2", "4"]),
        ("resplit-aces", FLAG),
        ("hit-split-aces", FLAG),
        ("surrender", &["none", "late", "early"]),
        ("blackjack-pays", &["3:2", "6:5", "none"]),
        ("triple-seven", FLAG),
        ("insurance", &["none", "half", "free"]),
        ("budget", &["25", "5000", "unlimited"]),
    ];
    choices.map(|(key, values)| (Just(key), select(values))).prop_map(|settings| {
        let mut rules = Rules { rounds: Some(25), ..Rules::vegas() };
        settings.into_iter().for_each(|(key, value)| rules.set(key, value).unwrap());
        rules
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_rules_conform(rules in any_rules()) {
        let game = Blackjack::new(rules).unwrap();
        prop_assert_eq!(conformance::check(&game, 3), Ok(()));
    }
}

#[test]
fn the_generic_search_plays_on_in_a_sitting_without_end() {
    let game = Blackjack::new(Rules { budget: None, rounds: None, ..Rules::vegas() }).unwrap();
    let (mut chance, mut bot) = (FastChance::new(1.into()), Mcts::new(30));
    let mut state = game.start(1, &mut chance, &mut Unheard);
    for _ in 0..20 {
        let Some(seat) = Blackjack::due(Blackjack::open(&state)).first() else { break };
        let mv = bot.choose(game.view(&state, seat), &mut chance);
        assert_eq!(game.play(&mut state, seat, mv, &mut chance, &mut Unheard), Ok(()));
    }
}
