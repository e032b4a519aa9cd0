//! What the bots and the coach understand, on cards that they were never trained on.

use cardhall_core::{Advice, Bot, Chance, Coach, FastChance, Game, Seat, Unheard};

use super::{Champion, Mentor};
use crate::table::Arranged;
use crate::{Duel, Move};

const PLAIN: Arranged<'_> = Arranged::PLAIN;

/// The turn of `blitz` and of `champion`, each in words such as `set 2/2/2` and `hit player`.
fn turns(round: u32, mine: Arranged<'_>, theirs: Arranged<'_>) -> [Vec<String>; 2] {
    [Champion::blitz(), Champion::with_budget(Champion::NODES)].map(|mut bot| {
        let (game, mut state) = Arranged::duel(round, [mine, theirs]);
        let (mut chance, mut words) = (FastChance::new(1.into()), Vec::new());
        while Duel::due(Duel::open(&state)).contains(Seat::FIRST) {
            let view = game.view(&state, Seat::FIRST);
            let mv = bot.choose(view, &mut chance);
            let held = |card| &game.card(view.own.card(card).unwrap()).name;
            let enemy = |slot| {
                view.open.sides[1]
                    .field
                    .get(slot)
                    .map_or("player", |fighter| &game.card(fighter.card).name)
            };
            words.push(match mv {
                Move::Set { card, .. } => format!("set {}", held(card)),
                Move::Cast { card } => format!("cast {}", held(card)),
                Move::Sacrifice { card } => format!("sacrifice {}", held(card)),
                Move::Steal { target, .. } => format!("steal {}", enemy(target)),
                Move::Attack { target, .. } => format!("hit {}", enemy(target)),
                Move::Finish => "finish".into(),
            });
            game.play(&mut state, Seat::FIRST, mv, &mut chance, &mut Unheard).unwrap();
        }
        words.extend((Duel::open(&state).winner() == Some(Seat::FIRST)).then(|| "won".into()));
        words
    })
}

#[track_caller]
fn assert_plays(round: u32, mine: Arranged<'_>, theirs: Arranged<'_>, expected: &str) {
    assert_eq!(turns(round, mine, theirs).map(|words| words.join(", ")), [expected; 2]);
}

fn advice(mine: Arranged<'_>, theirs: Arranged<'_>) -> Advice<Duel> {
    let (game, state) = Arranged::duel(5, [mine, theirs]);
    Mentor.advise(game.view(&state, Seat::FIRST), None).unwrap()
}

fn cost(advice: &Advice<Duel>, mv: &str) -> f64 {
    advice.cost_of(mv.parse().unwrap()).unwrap()
}

#[test]
fn it_saves_mana_for_a_giant_that_is_one_turn_away() {
    let mine = |hand| Arranged { life: 14, mana: 7, hand, ..PLAIN };
    let theirs = Arranged { life: 7, field: "4/4/6 4/4/6", ..PLAIN };
    let spends =
        |hand| turns(4, mine(hand), theirs).map(|turn| turn.contains(&"set 4/3/4A".into()));
    assert_eq!(spends("4/3/4A 15/9/9A"), [false; 2]);
    assert_eq!(spends("4/3/4A 9/9/9A"), [true; 2]);
}

#[test]
fn it_sacrifices_a_giant_to_bring_it_back_cheaply() {
    let mine = Arranged { mana: 5, hand: "Rebirth 3/2/2 15/9/9", ..PLAIN };
    let theirs = Arranged { hand: "3/3/3 4/4/3", ..PLAIN };
    assert_plays(4, mine, theirs, "sacrifice 15/9/9, cast Rebirth, finish");
}

#[test]
fn it_makes_room_in_a_full_hand_with_its_worst_card() {
    let mine = Arranged { hand: "4/5/5 4/5/5 3/4/4 9/1/1 5/6/6 5/6/6 3/4/4", ..PLAIN };
    let theirs = Arranged { hand: "3/3/3 4/4/3", field: "6/5/5 6/5/5", ..PLAIN };
    for turn in turns(4, mine, theirs) {
        assert!(turn.contains(&"sacrifice 9/1/1".into()) && turn.len() <= 3, "{turn:?}");
    }
}

#[test]
fn it_pays_ahead_for_an_empty_pile_and_counts_on_the_opponents() {
    let mine = Arranged { life: 1, mana: 3, hand: "Relief", field: "5/5/5", pile: "" };
    assert_plays(9, mine, Arranged { life: 10, ..PLAIN }, "sacrifice Relief, hit player, finish");
    assert_plays(9, mine, Arranged { life: 6, pile: "", ..PLAIN }, "hit player, finish, won");
}

#[test]
fn it_casts_no_spell_for_nothing() {
    let mine = Arranged { mana: 15, hand: "Healer Relief", field: "9/9/9", pile: "", ..PLAIN };
    for turn in turns(9, mine, PLAIN) {
        assert!(turn.iter().all(|words| !words.starts_with("cast")), "{turn:?}");
    }
}

#[test]
fn it_drains_mana_that_was_saved_rather_than_take_a_kill() {
    let mine = Arranged { field: "3/2/6M", hand: "4/4/4 5/5/4", ..PLAIN };
    let giants = "12/9/9 ".repeat(12);
    let theirs = |mana| Arranged {
        mana,
        field: "2/2/2",
        hand: "12/9/9 12/9/9 12/9/9",
        pile: &giants,
        ..PLAIN
    };
    assert_plays(4, mine, theirs(7), "hit player, finish");
    assert_plays(4, Arranged { field: "3/2/6", ..mine }, theirs(7), "hit 2/2/2, finish");
}

#[test]
fn it_steals_the_best_creature_or_the_shield_that_is_in_the_way() {
    let mine = Arranged { mana: 9, hand: "Traitor", ..PLAIN };
    let theirs = Arranged { field: "1/1/1 12/8/9 2/2/2", hand: "3/3/3", ..PLAIN };
    turns(5, mine, theirs).iter().for_each(|turn| assert_eq!(turn[0], "steal 12/8/9"));
    let theirs = Arranged { life: 5, field: "12/8/9 4/1/9S", ..PLAIN };
    let mine = Arranged { field: "4/4/4", ..mine };
    assert_plays(5, mine, theirs, "steal 4/1/9S, hit player, hit player, won");
}

#[test]
fn relief_is_a_certain_win_only_if_every_draw_wins() {
    let mine = |pile| Arranged { life: 3, mana: 5, hand: "Relief 5/2/9S", pile, ..PLAIN };
    let theirs = Arranged { life: 2, field: "2/2/2", ..PLAIN };
    let sure = mine("Dracula Healer 4/4/4 Dracula Dracula");
    assert_plays(5, sure, theirs, "cast Relief, cast Dracula, won");
    assert!(advice(sure, theirs).is_certain_win());
    assert!(advice(mine("Dracula Healer 4/4/4 Dracula 4/4/4"), theirs).best().value < 1.0);
}

#[test]
fn a_second_relief_draws_past_harmless_cards() {
    let pile = "4/4/4 4/4/4 4/4/4 Dracula";
    let mine = |mana| Arranged { mana, hand: "Relief Relief", pile, ..PLAIN };
    let theirs = Arranged { life: 2, ..PLAIN };
    let sure = advice(mine(8), theirs);
    assert!(sure.is_certain_win() && sure.estimates_mistakes);
    assert!(!advice(mine(7), theirs).is_certain_win());
    turns(5, mine(8), theirs).iter().for_each(|turn| assert_eq!(turn.last().unwrap(), "won"));
}

#[test]
fn one_plan_lasts_through_kills_and_sacrifices() {
    let mine = Arranged { mana: 5, hand: "Rebirth 15/9/9", field: "4/4/4 4/4/4", ..PLAIN };
    let theirs = Arranged { field: "6/7/4S 6/7/4S", hand: "3/3/3", ..PLAIN };
    let (game, mut state) = Arranged::duel(5, [mine, theirs]);
    let (mut bot, mut chance) = (Champion::with_budget(Champion::NODES), FastChance::new(1.into()));
    let mut choose = |state: &_, chance: &mut _| bot.choose(game.view(state, Seat::FIRST), chance);
    let mut mv = choose(&state, &mut chance);
    let (mut unused, mut moves) = (chance.clone(), 0);
    while mv != Move::Finish {
        game.play(&mut state, Seat::FIRST, mv, &mut chance, &mut Unheard).unwrap();
        (mv, moves) = (choose(&state, &mut chance), moves + 1);
    }
    // Another plan would have guessed at the hidden cards.
    assert_eq!((moves, chance.next_u32()), (4, unused.next_u32()));
}

#[test]
fn the_coach_values_equal_orders_and_slots_alike_and_a_blunder_lower() {
    let mine = Arranged { mana: 8, hand: "4/4/4 4/3/5", field: "4/4/4", ..PLAIN };
    let advice = advice(mine, Arranged { field: "6/7/4 5/4/6", hand: "3/3/3 4/4/3", ..PLAIN });
    for mv in ["set 1 to 2", "set 1 to 7", "set 2 to 4", "attack 1 with 1"] {
        assert_eq!(cost(&advice, mv), 0.0, "{mv}");
    }
    assert!(cost(&advice, "finish") > 0.2 && cost(&advice, "attack 0 with 1") > 0.05);
    assert_eq!((advice.line.len(), advice.line[0]), (4, advice.best().mv));
}
