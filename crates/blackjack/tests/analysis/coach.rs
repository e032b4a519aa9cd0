//! The coach and the review over whole sittings.

use cardhall_blackjack::{Blackjack, Move, Phase, Stacked, State};
use cardhall_core::{
    Accuracy, BotKind, Ending, Game, Player, Review, Seat, SeatedBot, Table, Unheard,
};

use crate::{assert_near, cards, rules};

fn sitting(text: &str, bot: &str, seed: u64, moves: usize) -> Table<Blackjack> {
    let player = Player { name: "Ann".parse().unwrap(), bot: None };
    let mut table =
        Table::new(Blackjack::new(rules(text)).unwrap(), seed.into(), vec![player]).unwrap();
    let mut bot = SeatedBot::new(BotKind::named(bot).unwrap(), &table, Seat::FIRST);
    while table.outcome().is_none() && table.record().steps.len() < moves {
        let mv = bot.choose(&table);
        table.play(Seat::FIRST, mv).unwrap();
    }
    table
}

fn review(table: &Table<Blackjack>) -> Review<Blackjack> {
    Review::of(table.record(), &*table.game().coach().unwrap()).unwrap()
}

#[test]
fn a_hint_gives_the_known_values_in_euros() {
    let game = Blackjack::new(rules("vegas decks=1")).unwrap();
    let mut state = State::default();
    let shoe = &mut Stacked(cards("88 T 5").into_iter());
    game.apply_from(&mut state, "bet 100".parse().unwrap(), shoe, &mut Unheard);
    let advice = game.coach().unwrap().advise(game.view(&state, Seat::FIRST), None).unwrap();
    assert_eq!((advice.best().mv, advice.accuracy), (Move::Split, Accuracy::Convention));
    assert_near(advice.best().value, -44.6869006843, &advice);
    assert_near(advice.cost_of(Move::Stand).unwrap(), 51.8291103034 - 44.6869006843, &advice);
}

#[test]
fn a_result_is_expectation_plus_luck_less_mistakes() {
    let table = sitting("simple rounds=40", "random", 1, usize::MAX);
    let review = review(&table);
    let account = review.accounts[0].unwrap();
    assert_eq!(review.accuracy, Accuracy::Exact);
    assert_near(account.result, table.open().gain.as_euros(), account);
    assert_near(account.expectation, 40.0 * -0.042462275752, account);
    assert_near(account.expectation + account.luck - account.mistakes, account.result, account);
    let mistakes = review.mistakes(Seat::FIRST);
    assert_near(mistakes.iter().map(|mistake| mistake.cost).sum(), account.mistakes, account);
    assert!(mistakes.len() > 10 && mistakes.iter().all(|mistake| !mistake.is_stake));
}

#[test]
fn the_perfect_bot_makes_no_mistakes_and_insures_when_it_pays() {
    let table = sitting("vegas decks=1 max-hands=2 rounds=250", "perfect", 2, usize::MAX);
    let review = review(&table);
    assert_eq!(review.accounts[0].unwrap().mistakes, 0.0);
    assert!(review.decisions.iter().any(|decision| matches!(decision.played.mv, Move::Insure(_))));
}

#[test]
fn conceding_costs_what_the_hand_was_still_worth() {
    let mut table = sitting("simple", "dealer", 1, 1);
    assert_eq!(table.open().phase, Phase::Play);
    let prospects = review(&table).accounts[0].unwrap();
    table.withdraw(Seat::FIRST, Ending::Concession).unwrap();
    let account = review(&table).accounts[0].unwrap();
    assert_near(account.mistakes, prospects.result + 1.0, account);
    assert_near(account.luck, prospects.luck, account);
}

#[test]
fn a_shoe_that_runs_out_gets_estimates_and_says_so() {
    for (seed, hole) in (0..).zip(["peek", "hidden", "none"]) {
        let shoe = "shoe=5,2,2,2,2,2,2,4,2,8 penetration=1 resplit-aces=true surrender=early";
        let review =
            review(&sitting(&format!("vegas {shoe} hole={hole} rounds=300"), "random", seed, 400));
        assert_eq!(review.accuracy, Accuracy::Estimate);
        assert!(review.decisions.iter().any(|decision| decision.accuracy == Accuracy::Exact));
        assert!(review.decisions.iter().all(|decision| decision.played.value.abs() <= 80.0));
    }
}
