use cardhall_core::{BotKind, FastChance, Game, Match, Seat, SecureChance, Unheard, conformance};
use cardhall_duel::{Deck, Duel, Move, NamedDeck, State};
use serde_json::json;

/// A deck of 1-mana creatures with these names, and these spells.
fn duel_of(creatures: &str, spells: &str) -> Duel {
    let creature = |name| json!({"name": name, "mana_cost": 1, "damage_points": 2, "life_points": 2, "shield": name == "Gate", "mana_drain": name == "Leech", "speedy": name == "Dart"});
    let creatures: Vec<_> = creatures.split_whitespace().map(creature).collect();
    let spells: Vec<_> = spells.split_whitespace().map(|name| json!({ "name": name })).collect();
    let deck =
        Deck::from_json(&json!({"Creatures": creatures, "Spells": spells}).to_string()).unwrap();
    let named = NamedDeck { name: "test".parse().unwrap(), deck };
    Duel::new([named.clone(), named]).unwrap()
}

fn shipped(first: &str, second: &str) -> Duel {
    Duel::new([first, second].map(|name| NamedDeck::shipped(name).unwrap())).unwrap()
}

fn share(game: &Duel, bots: [&str; 2], games: u64) -> f64 {
    let bots = bots.map(|name| (BotKind::named(name).unwrap().prepare)(game));
    let tallies = Match::new(game, bots.into(), games, 1.into()).unwrap().play(|_| {});
    assert!(tallies.iter().all(|tally| tally.forfeits + tally.draws == 0));
    tallies[0].share().value
}

#[test]
fn every_preset_and_shipped_deck_conforms() {
    conformance::check_presets::<Duel>(20).unwrap();
    conformance::check(&shipped("swarm", "crypt"), 30).unwrap();
}

#[test]
fn decks_that_strain_the_hidden_graveyard_conform() {
    let rebirths = "Rebirth ".repeat(12);
    conformance::check(
        &duel_of(&"Dart ".repeat(10), &(rebirths.clone() + "Traitor Traitor Relief")),
        60,
    )
    .unwrap();
    conformance::check(&duel_of("Gate Leech Newt Dart", &rebirths), 60).unwrap();
    conformance::check(&duel_of("", &"Relief Healer Dracula Traitor Rebirth ".repeat(2)), 10)
        .unwrap();
}

#[test]
fn a_sample_knows_that_a_reborn_sacrifice_has_left_the_deck() {
    let game = duel_of("Newt", &"Rebirth ".repeat(9));
    let name_at =
        |state: &State, at: usize| &game.card(Duel::own(state, Seat::FIRST).hand[at]).name;
    let mut deals =
        (0..).map(|seed| game.start(2, &mut SecureChance::new(seed.into()), &mut Unheard));
    let mut state = deals.find(|state| name_at(state, 0) == "Newt").unwrap();
    let mut chance = FastChance::new(0.into());
    for text in ["sacrifice 1", "sacrifice 1", "f", "f", "f", "f", "cast 1"] {
        let seat = Duel::open(&state).turn;
        game.play(&mut state, seat, text.parse().unwrap(), &mut chance, &mut Unheard).unwrap();
    }
    assert_eq!(Duel::open(&state).side(Seat::FIRST).field.occupied().len(), 1);
    for _ in 0..50 {
        let twin = Duel::sample(game.view(&state, Seat(1)), &mut chance);
        assert!((0..3).all(|at| name_at(&twin, at) == "Rebirth"));
    }
}

#[test]
fn short_forms_mean_the_long_ones() {
    let forms = [
        ("S 1 2", "set 1 to 2"),
        ("a 0,3", "attack 0 with 3"),
        (" c 3 4 2", "cast 3 4 2"),
        ("x 07", "sacrifice 7"),
        ("F", "finish"),
    ];
    for (short, long) in forms {
        assert_eq!(short.parse::<Move>().unwrap().to_string(), long);
    }
    for bad in ["", "set 1", "set 8 1", "attack 1 to 2", "cast 1 0 2", "finish 1", "x -1"] {
        assert!(bad.parse::<Move>().is_err(), "{bad}");
    }
}

#[test]
fn greedy_all_but_always_beats_random() {
    for deck in NamedDeck::SHIPPED {
        assert!(share(&shipped(deck, deck), ["greedy", "random"], 400) > 0.98, "{deck}");
    }
}

#[test]
fn a_deck_follows_its_bot_from_seat_to_seat() {
    let [harmless, _] = duel_of("", &"Healer ".repeat(10)).decks().clone();
    let game = Duel::new([NamedDeck::shipped("swarm").unwrap(), harmless]).unwrap();
    assert_eq!(share(&game, ["greedy", "greedy"], 20), 1.0);
}
