use cardhall_blackjack::{
    Blackjack, Card, Doubling, Insurance, Money, Move, Open, Phase, Suit, Surrender,
};
use cardhall_core::View;
use cardhall_locale::blackjack::{gain, money, points, rank_mark, stakes};
use cardhall_locale::{Language, say};

use crate::command::yes_or_no;
use crate::style::{
    self, BLACK_INK, BLUE_INK, BOLD, FAINT, PLAIN, RED_INK, YELLOW, by_sign, paint,
};
use crate::{Privacy, Reading, Scene, Screen, Vocabulary};

/// A whole card with its gap, in columns.
const CARD_WIDTH: usize = 8;
/// What shows of a card that another overlaps.
const CORNER_WIDTH: usize = 3;

impl Screen for Blackjack {
    const PRIVACY: Privacy = Privacy::None;
    const NEWS_BELOW: bool = true;

    fn board(scene: Scene<'_, Self>) -> Vec<String> {
        let Scene { narrator, open, seat, width, .. } = scene;
        let (language, rules) = (narrator.language, narrator.game.rules());
        let mut lines = Vec::new();
        if !open.hands.is_empty() {
            let total = points(language, &open.dealer, open.dealer_has_black_jack(rules));
            lines.push(format!("{}  {total}", paint(BOLD, say!(language, dealer))));
            let cards = open
                .dealer
                .cards
                .iter()
                .copied()
                .map(Some)
                .chain(open.hole_card_down.then_some(None));
            lines.extend(fan(language, &cards.collect::<Vec<_>>(), width));
        }
        let room = width / open.hands.len().clamp(1, 4) - 2;
        let hands = open.hands.iter().enumerate().map(|(index, hand)| {
            let total = points(language, hand, open.player_has_black_jack(rules));
            let mut block = if open.has_split() {
                let active = open.in_round() && index == open.active;
                let title = format!(
                    "{}{}",
                    if active { "▸ " } else { "" },
                    say!(language, hand_number, hand = index + 1)
                );
                let title = paint(if active { YELLOW.bold() } else { BOLD }, title);
                vec![format!("{title}  {}", money(language, hand.stake)), total]
            } else {
                vec![format!("{}  {total}", paint(BOLD, narrator.name(seat)))]
            };
            block.extend(fan(
                language,
                &hand.cards.iter().copied().map(Some).collect::<Vec<_>>(),
                room,
            ));
            block
        });
        lines.extend(style::flow(hands.collect(), 2, width));
        lines.push(purse(language, narrator.game, open));
        if open.ledger.rounds > 0 && !open.in_round() {
            lines.push(gains_and_losses(language, open));
        }
        lines
    }

    fn offer(view: View<'_, Self>, language: Language) -> String {
        let (open, rules) = (view.open, view.game.rules());
        match open.phase {
            Phase::Stake if open.hands.is_empty() => {
                say!(language, offer_stake, stakes = stakes(language, &rules.stakes))
            }
            Phase::Stake if view.allows(Move::Bet(open.stake)) => {
                say!(language, offer_again, stake = money(language, open.stake))
            }
            Phase::Stake => say!(language, offer_lower_stake),
            Phase::Insurance if rules.insurance == Insurance::Free => {
                say!(
                    language,
                    offer_free_insurance,
                    example = view.game.usual_premium(open).to_string()
                )
            }
            Phase::Insurance => say!(
                language,
                offer_insurance,
                premium = money(language, view.game.usual_premium(open))
            ),
            Phase::EarlySurrender => say!(language, offer_surrender),
            Phase::Play | Phase::Over => offer_moves(language, |mv| view.allows(mv)),
        }
    }

    fn stake(view: View<'_, Self>) -> Option<f64> {
        view.open.in_round().then(|| view.open.stake.as_euros())
    }

    fn help(&self, language: Language) -> String {
        let rules = self.rules();
        let (surrenders, insures) =
            (rules.surrender != Surrender::None, rules.insurance != Insurance::None);
        let words = Vocabulary::of::<Self>(language);
        let command = |line: &str| words.to_english(line.split(',').next().unwrap_or_default());
        let applies = |line: &&str| match command(line).split(' ').next() {
            Some("double") => rules.double != Doubling::None,
            Some("split") => rules.max_hands > 1,
            Some("surrender") => surrenders,
            Some("insure") => insures,
            Some("decline") => insures || rules.surrender == Surrender::Early,
            _ => true,
        };
        say!(language, help_blackjack).lines().filter(applies).collect::<Vec<_>>().join("\n")
    }

    fn words(language: Language) -> String {
        say!(language, words_blackjack)
    }

    fn stats(Scene { narrator, open, seat, .. }: Scene<'_, Self>) -> Vec<String> {
        let (language, ledger) = (narrator.language, open.ledger);
        let rounds = say!(
            language,
            rounds_played,
            rounds = ledger.rounds,
            won = ledger.won,
            lost = ledger.lost,
            drawn = ledger.drawn()
        );
        vec![
            format!("{}  {rounds}", paint(BOLD, narrator.name(seat))),
            gains_and_losses(language, open),
            purse(language, narrator.game, open),
        ]
    }

    fn read(view: View<'_, Self>, language: Language, line: &str) -> Reading<Move> {
        let (open, answer) = (view.open, yes_or_no(line));
        let unfinished =
            |verb: &str, question| Reading::Unfinished { so_far: verb.into(), question };
        let wants = |words: [&str; 2]| words.contains(&line);
        match open.phase {
            Phase::Stake if line.is_empty() && !open.hands.is_empty() => {
                Reading::Move(Move::Bet(open.stake))
            }
            Phase::Stake if answer == Some(true) || wants(["b", "bet"]) => {
                unfinished("bet", say!(language, ask_stake))
            }
            Phase::Stake if answer == Some(false) && !open.hands.is_empty() => {
                Reading::Move(Move::Leave)
            }
            Phase::Stake if line.starts_with(|c: char| c.is_ascii_digit() || "+-€".contains(c)) => {
                Self::read(view, language, &format!("bet {line}"))
            }
            Phase::Insurance | Phase::EarlySurrender if answer == Some(false) => {
                Reading::Move(Move::Decline)
            }
            Phase::EarlySurrender if answer == Some(true) => Reading::Move(Move::Surrender),
            Phase::Insurance if answer == Some(true) || wants(["i", "insure"]) => {
                match view.game.rules().insurance {
                    Insurance::Free => unfinished("insure", say!(language, ask_premium)),
                    _ => Reading::Move(Move::Insure(view.game.usual_premium(open))),
                }
            }
            _ => match line.split_once(' ') {
                Some(("bet" | "b" | "insure" | "i", _)) => line.parse().map_or_else(
                    |_| Reading::Mistake(say!(language, not_an_amount)),
                    Reading::Move,
                ),
                _ => Reading::text_form(line),
            },
        }
    }
}

/// The moves of a hand in play.
pub(crate) const PLAYS: [Move; 5] =
    [Move::Hit, Move::Stand, Move::Double, Move::Split, Move::Surrender];

pub(crate) fn offer_moves(language: Language, allowed: impl Fn(Move) -> bool) -> String {
    let choices = PLAYS.into_iter().filter(|&mv| allowed(mv));
    choices
        .map(|mv| say!(language, offer_move, verb = mv.to_string()))
        .collect::<Vec<_>>()
        .join("   ")
}

fn purse(language: Language, game: &Blackjack, open: &Open) -> String {
    let stake = open.hands.iter().fold(Money::ZERO, |sum, hand| sum + hand.stake);
    let budget = game
        .budget(open)
        .map_or_else(|| say!(language, unlimited), |budget| money(language, budget));
    let entries = [
        (stake > Money::ZERO).then(|| (say!(language, stake_label), money(language, stake))),
        (open.premium > Money::ZERO)
            .then(|| (say!(language, insurance_label), money(language, open.premium))),
        Some((say!(language, budget_label), budget)),
    ];
    labelled(entries.into_iter().flatten().map(|(label, amount)| (label, paint(BOLD, amount))))
}

fn gains_and_losses(language: Language, Open { ledger, .. }: &Open) -> String {
    labelled([
        (say!(language, gains_label), money(language, ledger.gains)),
        (say!(language, losses_label), money(language, ledger.losses)),
        (
            say!(language, net_label),
            paint(by_sign(ledger.net().0).bold(), gain(language, ledger.net())),
        ),
    ])
}

fn labelled(entries: impl IntoIterator<Item = (String, String)>) -> String {
    entries
        .into_iter()
        .map(|(label, value)| format!("{label} {value}"))
        .collect::<Vec<_>>()
        .join(&paint(FAINT, "  ·  "))
}

/// Cards in a row, overlapping if they need more than `room`. `None` lies face down.
pub(crate) fn fan(language: Language, cards: &[Option<Card>], room: usize) -> Vec<String> {
    let overlap = cards.len() * CARD_WIDTH > room + 1;
    let draw = |(index, card): (usize, &Option<Card>)| {
        let (ink, rows) = card
            .map_or((BLUE_INK, ["░░░░░"; 3].map(String::from)), |card| {
                face(language, card)
            });
        let columns = if overlap && index + 1 < cards.len() { CORNER_WIDTH } else { CARD_WIDTH };
        style::card(PLAIN, &rows)
            .iter()
            .map(|line| paint(ink, style::clip(line, columns)))
            .collect()
    };
    style::beside(&cards.iter().enumerate().map(draw).collect::<Vec<_>>(), usize::from(!overlap))
}

fn face(language: Language, card: Card) -> (anstyle::Style, [String; 3]) {
    let (ink, suit) = match card.suit {
        Suit::Diamonds => (RED_INK, '♦'),
        Suit::Hearts => (RED_INK, '♥'),
        Suit::Spades => (BLACK_INK, '♠'),
        Suit::Clubs => (BLACK_INK, '♣'),
    };
    let rank = rank_mark(language, card.rank);
    (ink, [format!("{rank:<5}"), format!("{suit}   {suit}"), format!("{rank:>5}")])
}
