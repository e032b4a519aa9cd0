use cardhall_core::{BotKind, Estimate, Match};
use cardhall_duel::balance::{BalanceError, Experiment, Findings, Finish, Matrix, Profile};
use cardhall_duel::{Deck, Duel, NamedDeck};
use serde_json::json;

/// So many copies of each name, cost, damage and life, and so many Draculas.
fn deck(creatures: &[(usize, &str, u8, u8, u8)], draculas: usize) -> NamedDeck {
    let copies = |&(copies, name, cost, damage, life)| {
        let card = json!({"name": name, "mana_cost": cost, "damage_points": damage, "life_points": life, "shield": false, "mana_drain": false});
        vec![card; copies]
    };
    let creatures: Vec<_> = creatures.iter().flat_map(copies).collect();
    let file =
        json!({"Creatures": creatures, "Spells": vec![json!({"name": "Dracula"}); draculas]});
    NamedDeck { name: "test".parse().unwrap(), deck: Deck::from_json(&file.to_string()).unwrap() }
}

fn findings(decks: &[NamedDeck], games: u64, seed: u64) -> Findings {
    Experiment::new(decks.into(), "greedy", games, seed).unwrap().run(|_| {}).findings
}

fn profile(deck: &NamedDeck, games: u64) -> Profile {
    let Findings::Profile(profile) = findings(std::slice::from_ref(deck), games, 1) else {
        panic!()
    };
    profile
}

fn matrix(decks: &[NamedDeck], games: u64, seed: u64) -> Matrix {
    let Findings::Matrix(matrix) = findings(decks, games, seed) else { panic!() };
    matrix
}

fn matched(decks: [NamedDeck; 2], games: u64) -> Estimate {
    let game = Duel::new(decks).unwrap();
    let bots = vec![(BotKind::named("greedy").unwrap().prepare)(&game); 2];
    Match::new(&game, bots, games, 9.into()).unwrap().play(|_| {})[0].share()
}

#[test]
fn a_card_s_effect_is_what_a_match_against_the_blanked_deck_shows() {
    let with = |hero| deck(&[(16, "Newt", 3, 3, 3), hero, (2, "Dud", 15, 0, 1)], 0);
    let full = with((2, "Hero", 2, 8, 8));
    let cards = profile(&full, 1500).cards;
    let effect = |name| cards.iter().find(|effect| effect.card.name == name).unwrap();
    assert_eq!((cards[0].card.name.as_str(), cards[0].copies), ("Hero", 2));
    assert_eq!(effect("Dud").effect.value, 0.0);

    let (hero, share) = (effect("Hero").effect, matched([full, with((2, "Nil", 15, 0, 1))], 4000));
    assert!(hero.low > 0.1, "{hero:?}");
    assert!(hero.low < share.high - 0.5 && share.low - 0.5 < hero.high, "{hero:?} {share:?}");
}

#[test]
fn endings_and_lengths_follow_from_the_cards() {
    let share = |profile: &Profile, by| {
        profile.endings.iter().find(|ending| ending.by == by).unwrap().share.value
    };
    let harmless = profile(&deck(&[(10, "Moth", 1, 0, 1)], 0), 10);
    assert_eq!((share(&harmless, Finish::EmptyPile), harmless.first_player.value), (1.0, 0.0));
    assert!(harmless.rounds.value > 30.0);

    // The first player's Ogres hit for 9, 27 and more in the second, third and later rounds.
    let ogres = profile(&deck(&[(10, "Ogre", 1, 9, 9)], 0), 10);
    assert_eq!((share(&ogres, Finish::Attack), ogres.first_player.value), (1.0, 1.0));
    assert_eq!(ogres.lengths.values().sum::<u64>(), 10);
}

#[test]
fn a_deck_against_its_copy_wins_exactly_one_side_of_each_deal() {
    let twins = ["swarm"; 2].map(|name| NamedDeck::shipped(name).unwrap());
    let Matrix { decks, pairings, .. } = matrix(&twins, 400, 1);
    assert_eq!(decks, ["swarm (1)", "swarm (2)"]);
    assert_eq!(pairings[0].share.value, 0.5);
    // Taken as independent games, they would give five points either way.
    assert!(pairings[0].share.high < 0.52 && pairings[0].moving_first.value > 0.5);
}

#[test]
fn the_intervals_of_a_matrix_hold_the_true_share_nineteen_times_in_twenty() {
    let decks = ["swarm", "crypt"].map(|name| NamedDeck::shipped(name).unwrap());
    let truth = matched(decks.clone(), 10_000).value;
    let holds = |&seed: &u64| {
        let share = matrix(&decks, 100, seed).overall[0];
        (share.low..=share.high).contains(&truth)
    };
    assert!((0..100).filter(holds).count() >= 90);
}

#[test]
fn results_do_not_depend_on_the_threads() {
    let decks = NamedDeck::SHIPPED.map(|name| NamedDeck::shipped(name).unwrap());
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| [findings(&decks, 120, 5), findings(&decks[..1], 60, 5)])
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn too_much_is_refused_at_once() {
    let refusal = |decks, games| Experiment::new(decks, "greedy", games, 1).err().unwrap();
    assert_eq!(refusal(vec![deck(&[], 10); 33], 10), BalanceError::Decks(33));
    assert_eq!(refusal(vec![deck(&[], 10)], 1), BalanceError::Games(1));
    assert!(matches!(refusal(vec![deck(&[], 251)], 10), BalanceError::Cards { cards: 251, .. }));
}
