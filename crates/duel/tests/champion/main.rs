mod exhaustive;

use cardhall_core::{
    Bot, BotKind, FastChance, Game, Match, Moves, Player, Review, Seat, SeatedBot, Table, Unheard,
};
use cardhall_duel::{Champion, Deck, Duel, NamedDeck, train_champion};
use exhaustive::{has_certain_win, play_turn, positions};
use serde_json::json;

/// The first bot's share over this many random decks, each dealt once and played from both sides.
fn share(bots: [&str; 2], decks: u64) -> f64 {
    let mut chance = FastChance::new(5.into());
    let won = (0..decks).map(|seed| {
        let game = Duel::random(&mut chance);
        let bots = bots.map(|name| (BotKind::named(name).unwrap().prepare)(&game));
        let tallies = Match::new(&game, bots.into(), 2, seed.into()).unwrap().play(|_| {});
        assert!(tallies.iter().all(|tally| tally.forfeits == 0));
        tallies[0].won()
    });
    won.sum::<f64>() / (2 * decks) as f64
}

fn played_table(game: Duel, bots: [&str; 2], seed: u64) -> Table<Duel> {
    let players = bots.map(|name| Player { name: name.parse().unwrap(), bot: None });
    let mut table = Table::new(game, seed.into(), players.into()).unwrap();
    let mut bots = [0, 1]
        .map(|seat| SeatedBot::new(BotKind::named(bots[seat]).unwrap(), &table, Seat(seat as u8)));
    while let Some(seat) = table.due().first() {
        let mv = bots[seat.index()].choose(&table);
        table.play(seat, mv).unwrap();
    }
    table
}

#[test]
fn each_level_is_a_clear_step_above_the_last() {
    assert!(share(["blitz", "greedy"], 1000) > 0.8);
    assert!((0.6..0.75).contains(&share(["medium", "easy"], 500)));
    assert!(share(["hard", "medium"], 50) > 0.65);
}

#[test]
fn no_certain_win_is_missed_and_none_is_made_up() {
    let (mut chance, mut wins) = (FastChance::new(2.into()), 0);
    for number in 0..300 {
        for (game, state) in positions(&mut chance) {
            let certain = has_certain_win(&game, &state);
            if number < 30 {
                let advice =
                    game.coach().unwrap().advise(game.view(&state, Duel::open(&state).turn), None);
                assert_eq!(advice.unwrap().is_certain_win(), certain, "{state:?}");
            }
            if certain {
                wins += 1;
                for mut bot in [Champion::blitz(), Champion::with_budget(Champion::NODES)] {
                    assert!(
                        play_turn(&game, &mut state.clone(), &mut bot, &mut chance),
                        "{state:?}"
                    );
                }
            }
        }
    }
    assert!(wins > 200);
}

#[test]
fn the_coach_gives_a_whole_one_to_just_the_moves_that_keep_a_certain_win() {
    let mut chance = FastChance::new(3.into());
    for _ in 0..40 {
        let Some((game, state)) = positions(&mut chance).pop() else { continue };
        let view = game.view(&state, Duel::open(&state).turn);
        let advice = game.coach().unwrap().advise(view, None).unwrap();
        for mv in view.moves().iter() {
            let mut after = state.clone();
            game.apply(&mut after, view.seat, mv, &mut chance, &mut Unheard);
            let open = Duel::open(&after);
            if open.side(view.seat).pile_size == view.open.side(view.seat).pile_size {
                let goes_on = Duel::due(open).contains(view.seat);
                let wins =
                    open.winner() == Some(view.seat) || goes_on && has_certain_win(&game, &after);
                assert_eq!(advice.value_of(mv).unwrap() == 1.0, wins, "{mv} in {state:?}");
            }
        }
    }
}

#[test]
fn the_second_seat_s_first_estimate_is_its_share_of_the_wins() {
    for name in NamedDeck::SHIPPED {
        let game = Duel::new([(); 2].map(|()| NamedDeck::shipped(name).unwrap())).unwrap();
        let (chance, mut bot) = (&mut FastChance::new(7.into()), Champion::blitz());
        let (mut estimates, mut wins) = (0.0, 0);
        for number in 0..1500 {
            let mut state = game.start(2, chance, &mut Unheard);
            play_turn(&game, &mut state, &mut bot, chance);
            if number < 30 {
                let advice = game.coach().unwrap().advise(game.view(&state, Seat(1)), None);
                estimates += advice.unwrap().best().value;
            }
            while Duel::open(&state).winner().is_none() {
                play_turn(&game, &mut state, &mut bot, chance);
            }
            wins += u32::from(Duel::open(&state).winner() == Some(Seat(1)));
        }
        let (estimate, won) = (estimates / 30.0, f64::from(wins) / 1500.0);
        assert!((estimate - won).abs() < 0.04, "{name}: {estimate} against {won}");
    }
}

#[test]
fn a_review_values_every_move_and_blames_the_weaker_player() {
    let (mut chance, mut mistakes) = (FastChance::new(4.into()), [0.0; 2]);
    for seed in 0..3 {
        let game = Duel::random(&mut chance);
        let table = played_table(game.clone(), ["greedy", "champion"], seed);
        let review = Review::of(table.record(), &*game.coach().unwrap()).unwrap();
        assert_eq!(review.decisions.len(), table.record().steps.len());
        assert!(review.decisions.iter().all(|made| made.line[0] == made.best.mv));
        review.costly_turns.iter().for_each(|turn| mistakes[turn.seat.index()] += turn.cost);
    }
    assert!(mistakes[0] > 0.3 && mistakes[1] < mistakes[0] / 4.0, "{mistakes:?}");
}

#[test]
fn the_oddest_decks_are_played_to_the_end() {
    let creature = |n: usize, damage: usize| json!({"name": format!("C{n}"), "mana_cost": 1, "damage_points": damage, "life_points": 9 - n % 3, "shield": n.is_multiple_of(2), "mana_drain": n.is_multiple_of(3), "speedy": true});
    let deck = |creatures: usize, damages: usize, spells: &str, copies: usize| {
        let creatures: Vec<_> = (0..creatures).map(|n| creature(n, n % damages)).collect();
        let spells: Vec<_> =
            spells.repeat(copies).split_whitespace().map(|name| json!({ "name": name })).collect();
        let deck = Deck::from_json(&json!({"Creatures": creatures, "Spells": spells}).to_string());
        NamedDeck { name: "odd".parse().unwrap(), deck: deck.unwrap() }
    };
    let decks = [
        deck(0, 1, "Relief ", 10),
        deck(0, 1, "Relief Healer Dracula Traitor Rebirth ", 8),
        deck(30, 1, "", 0),
        deck(20, 4, "Relief Rebirth ", 10),
        deck(2000, 10, "Relief Dracula ", 500),
    ];
    for (first, second) in [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (1, 3), (4, 0)] {
        let game = Duel::new([decks[first].clone(), decks[second].clone()]).unwrap();
        assert!(played_table(game, ["champion", "squire"], 1).outcome().is_some());
    }
}

#[test]
fn a_bot_that_is_handed_another_position_drops_its_plan() {
    let (mut chance, mut bot) = (FastChance::new(6.into()), Champion::blitz());
    for (game, state) in (0..50).flat_map(|seed| positions(&mut FastChance::new(seed.into()))) {
        let view = game.view(&state, Duel::open(&state).turn);
        assert_eq!(bot.choose(view, &mut chance), Champion::blitz().choose(view, &mut chance));
    }
}

#[test]
fn training_gives_the_same_weights_on_any_number_of_threads() {
    let train = |threads, seed: u64| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| train_champion(128, seed.into(), |_, _| {}))
    };
    let weights = train(1, 1);
    assert!(weights == train(3, 1) && weights != train(1, 2) && weights.len() < 1_000_000);
}
