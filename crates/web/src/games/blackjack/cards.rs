//! Playing cards and chips.

use cardhall_blackjack::{Card, Money, Rank, Suit};
use cardhall_locale::Language;
use cardhall_locale::blackjack::{card_name, rank_mark};
use maud::{Markup, html};

use crate::pages::parts::{art, sprite};

/// The chips' values in euros, each with its own colour.
const CHIPS: [i64; 9] = [1000, 500, 250, 100, 50, 20, 10, 5, 1];

/// The rows of the outer columns and of the middle one, from the card's centre.
fn pips(rank: Rank) -> (&'static [i8], &'static [i8]) {
    match rank {
        Rank::Two => (&[], &[-38, 38]),
        Rank::Three => (&[], &[-38, 0, 38]),
        Rank::Four => (&[-38, 38], &[]),
        Rank::Five => (&[-38, 38], &[0]),
        Rank::Six => (&[-38, 0, 38], &[]),
        Rank::Seven => (&[-38, 0, 38], &[-19]),
        Rank::Eight => (&[-38, 0, 38], &[-19, 19]),
        Rank::Nine => (&[-38, -13, 13, 38], &[0]),
        Rank::Ten => (&[-38, -13, 13, 38], &[-25, 25]),
        Rank::Ace | Rank::Jack | Rank::Queen | Rank::King => (&[], &[]),
    }
}

pub fn face(language: Language, card: Card, motion: Option<String>) -> Markup {
    let (suit, red) = match card.suit {
        Suit::Diamonds => ("diamonds", true),
        Suit::Hearts => ("hearts", true),
        Suit::Spades => ("spades", false),
        Suit::Clubs => ("clubs", false),
    };
    let (suit, mark) = (sprite(suit), rank_mark(language, card.rank));
    let (outer, middle) = pips(card.rank);
    let spots = [(-14, outer), (0, middle), (14, outer)]
        .into_iter()
        .flat_map(|(x, rows)| rows.iter().map(move |&y| (x, y)));
    let court = [(Rank::Jack, "jack"), (Rank::Queen, "queen"), (Rank::King, "king")];
    html! {
        svg.card.face.red[red] viewBox="-50 -70 100 140" role="img"
            aria-label=(card_name(language, card)) data-fx=[motion] {
            @for turn in [None, Some("rotate(180)")] {
                g transform=[turn] {
                    text x="-37" y="-47" { (mark) }
                    use href=(suit) x="-44" y="-43" width="14" height="14" {}
                }
            }
            @for (x, y) in spots {
                use href=(suit) x=(x - 10) y=(-y.abs() - 10) width="20" height="20"
                    transform=[(y > 0).then_some("scale(1 -1)")] {}
            }
            @if card.rank == Rank::Ace { use href=(suit) x="-25" y="-25" width="50" height="50" {} }
            @for (_, figure) in court.iter().filter(|(rank, _)| *rank == card.rank) {
                use href=(sprite(figure)) x="-27" y="-46" width="54" height="92" {}
            }
        }
    }
}

pub fn back(label: &str, motion: Option<String>) -> Markup {
    html! { .card.back role="img" aria-label=(label) data-fx=[motion] { (art("spades")) } }
}

/// The class that colours a chip for this amount.
pub fn colour(amount: Money) -> String {
    format!("c{}", CHIPS.into_iter().find(|&chip| Money::euros(chip) <= amount).unwrap_or(1))
}

/// The largest few chips of an amount.
pub fn stack(mut amount: Money) -> Markup {
    let chips = std::iter::from_fn(|| {
        let chip = CHIPS.into_iter().map(Money::euros).find(|&chip| chip <= amount)?;
        amount -= chip;
        Some(chip)
    });
    html! {
        span.stack aria-hidden="true" { @for chip in chips.take(5) { span.chip.(colour(chip)) {} } }
    }
}
