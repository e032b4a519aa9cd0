//! Blackjack in words.

use cardhall_blackjack::{
    Blackjack, Card, Doubling, Event, Hand, Hole, Insurance, Money, Move, Phase, Rank, Refusal,
    Rules, Soft17, Stakes, Surrender, Verdict,
};
use cardhall_core::{Seat, View};

use crate::wording::preset_name;
use crate::{Language, Narrator, Wording, say};

/// How sentences speak of the player: as "you", or by name.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    /// The grammatical person, 2 or 3.
    person: u8,
    name: &'a str,
}

impl<'a> Voice<'a> {
    /// A viewer without a seat only watches, as does anyone who sees a bot play.
    pub fn new(narrator: Narrator<'a, Blackjack>, viewer: Option<Seat>) -> Self {
        let plays = viewer.is_some() && narrator.players[0].bot.is_none();
        Self { person: if plays { 2 } else { 3 }, name: narrator.name(Seat::FIRST) }
    }
}

pub fn money(language: Language, amount: Money) -> String {
    let sign = if amount < Money::ZERO { "-" } else { "" };
    sign.to_owned() + &say!(language, euros, amount = language.decimal(Money(amount.0.abs())))
}

/// An amount with its sign, plus included.
pub fn gain(language: Language, amount: Money) -> String {
    format!("{}{}", if amount > Money::ZERO { "+" } else { "" }, money(language, amount))
}

pub fn card_name(language: Language, card: Card) -> String {
    let rank = say!(language, rank_name, rank = card.rank as u8);
    say!(language, card_name, rank, suit = card.suit as u8)
}

/// What stands in a card's corner.
pub fn rank_mark(language: Language, rank: Rank) -> String {
    say!(language, rank_mark, rank = rank as u8)
}

/// A hand's points, or the words that replace them.
pub fn points(language: Language, hand: &Hand, black_jack: bool) -> String {
    let points = hand.total.points();
    match hand.total {
        _ if black_jack => say!(language, black_jack),
        total if total.is_bust() => say!(language, points_bust, points),
        total if total.is_soft() && points < 21 => say!(language, points_soft, points),
        _ => say!(language, points, points),
    }
}

/// How a hand ended. `black_jack` says that the player or the dealer has one.
pub fn verdict(language: Language, voice: Voice<'_>, verdict: Verdict, black_jack: bool) -> String {
    let Voice { person, name } = voice;
    match verdict {
        Verdict::Bust => say!(language, verdict_bust, person, name),
        Verdict::DealerBust => say!(language, verdict_dealer_bust, person, name),
        Verdict::DealerHigher if black_jack => say!(language, verdict_dealer_black_jack),
        Verdict::DealerHigher => say!(language, verdict_dealer_higher, person, name),
        Verdict::DealerLower if black_jack => say!(language, verdict_black_jack, person, name),
        Verdict::DealerLower => say!(language, verdict_dealer_lower, person, name),
        Verdict::Push if black_jack => say!(language, verdict_two_black_jacks),
        Verdict::Push => say!(language, verdict_push),
        Verdict::TripleSeven => say!(language, verdict_triple_seven, person, name),
        Verdict::Surrendered => say!(language, verdict_surrendered, person, name),
    }
}

/// The stakes that a table takes, as a sentence.
pub fn stakes(language: Language, stakes: &Stakes) -> String {
    let (min, max) = (money(language, stakes.lowest()), money(language, stakes.highest()));
    match stakes {
        Stakes::Listed(stakes) => say!(language, stakes_listed, stakes = language.list(stakes)),
        Stakes::Range { max: Money::MOST_EUROS, .. } => say!(language, stakes_from, min),
        Stakes::Range { .. } => say!(language, stakes_range, min, max),
    }
}

impl Wording for Blackjack {
    fn title(language: Language) -> String {
        say!(language, blackjack_title)
    }

    fn pitch(language: Language) -> String {
        say!(language, blackjack_pitch)
    }

    fn rules_name(&self, language: Language) -> String {
        preset_name(self, language)
    }

    fn explain(&self, language: Language) -> Vec<String> {
        let rules = self.rules();
        let paragraphs = [
            vec![Some(say!(language, blackjack_rules_aim))],
            dealer_rules(language, rules),
            payout_rules(language, rules),
            option_rules(language, rules),
            table_rules(language, rules),
        ];
        let join = |sentences: Vec<Option<String>>| {
            sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
        };
        paragraphs.into_iter().map(join).filter(|paragraph| !paragraph.is_empty()).collect()
    }

    fn narrate(narrator: Narrator<'_, Self>, event: &Event) -> Option<String> {
        tell(narrator, Some(Seat::FIRST), event)
    }

    fn narrate_to_spectator(narrator: Narrator<'_, Self>, event: &Event) -> Option<String> {
        tell(narrator, None, event)
    }

    fn refuse(&self, language: Language, refusal: Refusal) -> String {
        let money = |amount| money(language, amount);
        match refusal {
            Refusal::NotNow { phase: Phase::Stake | Phase::Over } => say!(language, stake_first),
            Refusal::NotNow { phase: Phase::Insurance } => say!(language, insurance_first),
            Refusal::NotNow { phase: Phase::EarlySurrender } => say!(language, surrender_first),
            Refusal::NotNow { phase: Phase::Play } => say!(language, hand_first),
            Refusal::NotAtThisTable => say!(language, not_at_this_table),
            Refusal::NotCovered => say!(language, not_covered),
            Refusal::NoSuchStake => stakes(language, &self.rules().stakes),
            Refusal::PremiumOutOfRange { min, max } if min == max => {
                say!(language, premium_fixed, premium = money(min))
            }
            Refusal::PremiumOutOfRange { min, max } => {
                say!(language, premium_range, min = money(min), max = money(max))
            }
            Refusal::NotFirstMove => say!(language, not_first_move),
            Refusal::TotalCannotDouble => {
                say!(language, total_cannot_double, totals = self.rules().double.to_string())
            }
            Refusal::NotAfterSplit => say!(language, not_after_split),
            Refusal::NotAPair => say!(language, not_a_pair),
            Refusal::NoMoreSplits => say!(language, no_more_splits),
            Refusal::SplitAceGetsOneCard => say!(language, split_aces_one_card),
        }
    }

    fn score(language: Language, score: i64) -> String {
        gain(language, Money(score))
    }

    fn amount(language: Language, number: String) -> String {
        say!(language, euros, amount = number)
    }

    fn move_name(language: Language, mv: Move) -> String {
        match mv {
            Move::Bet(stake) => say!(language, move_bet, amount = money(language, stake)),
            Move::Insure(premium) => say!(language, move_insure, amount = money(language, premium)),
            _ => say!(language, move_name, verb = mv.to_string()),
        }
    }

    fn round(view: View<'_, Self>) -> Option<usize> {
        Some(view.open.ledger.rounds as usize + usize::from(view.open.phase != Phase::Over))
    }

    fn situation(View { open, .. }: View<'_, Self>, language: Language) -> Option<String> {
        let in_round = !matches!(open.phase, Phase::Stake | Phase::Over);
        let hand = &open.hands.get(open.active).filter(|_| in_round)?.hand;
        let [hand, up] = [hand, &open.dealer].map(|hand| {
            language.list(hand.cards.iter().map(|card| rank_mark(language, card.rank)))
        });
        Some(say!(language, hand_against_dealer, hand, up))
    }
}

fn tell(narrator: Narrator<'_, Blackjack>, viewer: Option<Seat>, event: &Event) -> Option<String> {
    let Narrator { language, game, .. } = narrator;
    let voice @ Voice { person, name } = Voice::new(narrator, viewer);
    let (money, card_name) = (|amount| money(language, amount), |card| card_name(language, card));
    Some(match *event {
        Event::Staked { stake } => say!(language, you_stake, person, name, stake = money(stake)),
        Event::Dealt { player: [first, second], dealer } => {
            say!(
                language,
                cards_dealt,
                person,
                name,
                first = card_name(first),
                second = card_name(second),
                dealer = card_name(dealer)
            )
        }
        Event::Insured { premium } => {
            say!(language, you_insure, person, name, premium = money(premium))
        }
        Event::Peeked => say!(language, dealer_peeked),
        Event::PlayerDrew { hand: 0, card, .. } => {
            say!(language, you_draw, person, name, card = card_name(card))
        }
        Event::PlayerDrew { hand, card, .. } => say!(
            language,
            about_hand,
            hand = hand + 1,
            result = say!(language, you_draw, person, name, card = card_name(card))
        ),
        Event::Stood { .. } => say!(language, you_stand, person, name),
        Event::Doubled { stake, .. } => {
            say!(language, you_double, person, name, stake = money(stake))
        }
        Event::Split { .. } => say!(language, you_split, person, name),
        Event::HoleCardShown { card, .. } => say!(language, dealer_reveals, card = card_name(card)),
        Event::DealerDrew { card, .. } => say!(language, dealer_draws, card = card_name(card)),
        Event::Settled { hand, hands, verdict: how, returned, black_jack } => {
            let result = say!(
                language,
                settled,
                verdict = verdict(language, voice, how, black_jack),
                returned = money(returned)
            );
            if hands > 1 { say!(language, about_hand, hand = hand + 1, result) } else { result }
        }
        Event::InsuranceSettled { premium, returned: Money::ZERO } => {
            say!(language, insurance_lost, premium = money(premium))
        }
        Event::InsuranceSettled { returned, .. } => {
            say!(language, insurance_won, returned = money(returned))
        }
        Event::Shuffled if game.rules().cut_card() > 0 => say!(language, shoe_shuffled),
        Event::DiscardsShuffled => say!(language, discards_shuffled),
        Event::Left => say!(language, you_leave, person, name),
        Event::Broke => say!(language, budget_exhausted),
        Event::Declined | Event::Surrendered | Event::RoundEnded { .. } | Event::Shuffled => {
            return None;
        }
    })
}

fn dealer_rules(language: Language, rules: &Rules) -> Vec<Option<String>> {
    let hole = match rules.hole {
        Hole::Peek => say!(language, blackjack_rules_peek),
        Hole::Hidden => say!(language, blackjack_rules_hidden),
        Hole::None => say!(language, blackjack_rules_no_hole),
    };
    let soft17 = match rules.soft17 {
        Soft17::Stand => say!(language, blackjack_rules_stands_soft),
        Soft17::Hit => say!(language, blackjack_rules_hits_soft),
    };
    vec![Some(hole), Some(soft17)]
}

fn payout_rules(language: Language, rules: &Rules) -> Vec<Option<String>> {
    let black_jack = match rules.blackjack_pays {
        Some(payout) => say!(language, blackjack_rules_natural, payout = payout.to_string()),
        None => say!(language, blackjack_rules_no_natural),
    };
    let triple_seven = rules.triple_seven.then(|| say!(language, blackjack_rules_triple_seven));
    vec![Some(say!(language, blackjack_rules_win)), Some(black_jack), triple_seven]
}

fn option_rules(language: Language, rules: &Rules) -> Vec<Option<String>> {
    let (doubles, splits) = (rules.double != Doubling::None, rules.max_hands > 1);
    let only_some_totals = doubles && rules.double != Doubling::Any;
    vec![
        doubles.then(|| say!(language, blackjack_rules_double)),
        only_some_totals
            .then(|| say!(language, total_cannot_double, totals = rules.double.to_string())),
        splits.then(|| say!(language, blackjack_rules_split, hands = rules.max_hands)),
        (splits && doubles && !rules.das).then(|| say!(language, blackjack_rules_no_das)),
        (splits && !rules.hit_split_aces).then(|| say!(language, split_aces_one_card)),
        (rules.max_hands > 2 && !rules.resplit_aces)
            .then(|| say!(language, blackjack_rules_no_resplit_aces)),
        match rules.surrender {
            Surrender::None => None,
            Surrender::Late => Some(say!(language, blackjack_rules_late_surrender)),
            Surrender::Early => Some(say!(language, blackjack_rules_early_surrender)),
        },
        match rules.insurance {
            Insurance::None => None,
            Insurance::Half => Some(say!(language, blackjack_rules_half_insurance)),
            Insurance::Free => Some(say!(language, blackjack_rules_free_insurance)),
        },
    ]
}

fn table_rules(language: Language, rules: &Rules) -> Vec<Option<String>> {
    let shoe = match rules.shoe.decks() {
        Some(decks) => say!(language, blackjack_rules_decks, decks),
        None => say!(language, blackjack_rules_cards, cards = rules.shoe.cards()),
    };
    let budget = |euros| {
        say!(language, blackjack_rules_budget, budget = money(language, Money::euros(euros)))
    };
    vec![
        Some(shoe),
        Some(say!(language, blackjack_rules_shuffle, cards = rules.cut_card())),
        Some(stakes(language, &rules.stakes)),
        rules.budget.map(budget),
        rules.rounds.map(|rounds| say!(language, blackjack_rules_rounds, rounds)),
    ]
}
