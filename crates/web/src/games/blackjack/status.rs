//! What the felt says about a round and about the table's rules.

use cardhall_blackjack::{Blackjack, Doubling, Money, Open, Phase, PlayerHand, Surrender};
use cardhall_locale::blackjack::{Voice, gain, money, verdict};
use cardhall_locale::{Language, Wording, say};

use crate::games::Scene;

/// What a round has won or lost with all its hands and its insurance, once it has ended.
pub fn round_gain(scene: &Scene<'_, Blackjack>) -> Option<Money> {
    let open = scene.open;
    let insurance = if open.in_round() { Money::ZERO } else { open.insurance_return() };
    let add = |sum, hand| Some(sum + hand_gain(scene, hand)?);
    open.hands.iter().try_fold(insurance - open.premium, add).filter(|_| !open.hands.is_empty())
}

/// What a hand has won or lost. One that was given up has no verdict, and loses its stake.
pub fn hand_gain(scene: &Scene<'_, Blackjack>, hand: &PlayerHand) -> Option<Money> {
    (hand.verdict.is_some() || scene.over).then(|| hand.returned - hand.stake)
}

/// How the last round ended, then what to do next or why the sitting is over.
pub fn prompt(scene: &Scene<'_, Blackjack>) -> String {
    let language = scene.narrator.language;
    let question = scene.moves.as_ref().map(|_| match scene.open.phase {
        Phase::Stake | Phase::Over => say!(language, choose_stake),
        Phase::Insurance => say!(language, choose_insurance),
        Phase::EarlySurrender => say!(language, choose_surrender),
        Phase::Play => say!(language, choose_play),
    });
    let sentences =
        [round_result(scene), end_reason(language, scene.narrator.game, scene.open), question];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// "Win" and "lose" are said only where one bet decides the round.
fn round_result(scene: &Scene<'_, Blackjack>) -> Option<String> {
    let (narrator, open, total) = (scene.narrator, scene.open, round_gain(scene)?);
    let language = narrator.language;
    let sum = say!(language, round_result, gain = gain(language, total));
    Some(match &open.hands[..] {
        _ if open.in_round() => {
            say!(language, stake_given_up, stake = money(language, Money::ZERO - total))
        }
        _ if open.premium > Money::ZERO => {
            let insurance = open.insurance_return() - open.premium;
            let [hand, insurance] = [total - insurance, insurance].map(|part| gain(language, part));
            format!("{} {sum}", say!(language, hand_and_insurance, hand, insurance))
        }
        [only] => {
            let black_jack = open.has_black_jack(narrator.game.rules());
            verdict(language, Voice::new(narrator, scene.seat), only.verdict?, black_jack)
        }
        _ => sum,
    })
}

fn end_reason(language: Language, game: &Blackjack, open: &Open) -> Option<String> {
    let rules = game.rules();
    if open.phase != Phase::Over {
        None
    } else if game.budget(open).is_some_and(|budget| budget < rules.stakes.lowest()) {
        Some(say!(language, budget_exhausted))
    } else {
        (rules.rounds == Some(open.ledger.rounds)).then(|| say!(language, last_round_played))
    }
}

/// The rules' name and the shoe, and any move that a casino player would miss or not expect.
pub fn rules(language: Language, game: &Blackjack) -> String {
    let rules = game.rules();
    let facts = [
        Some(game.rules_name(language)),
        Some(match rules.shoe.decks() {
            Some(decks) => say!(language, felt_decks, decks),
            None => say!(language, felt_cards, cards = rules.shoe.cards()),
        }),
        (rules.double == Doubling::None).then(|| say!(language, felt_no_double)),
        (rules.max_hands == 1).then(|| say!(language, felt_no_split)),
        (rules.surrender != Surrender::None).then(|| say!(language, felt_surrender)),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
