//! The duel's deck laboratory in figures, for the terminal and as a page with plots.

use cardhall_core::Estimate;
use cardhall_duel::balance::{Balance, CardEffect, Findings, Finish, Matrix, Pairing, Profile};
use cardhall_locale::Language;
use cardhall_locale::duel::abilities;
use maud::{Markup, html};

use crate::numbers::share;
use crate::page::{figures, heat_map, page, table};
use crate::plot::{Layer, Plot, Ranking};

pub const CARDS: [&str; 8] =
    ["card", "", "cost", "copies", "drawn", "all copies", "one copy", "helps"];
pub const PAIRINGS: [&str; 4] = ["pairing", "both seats", "moving first", "moving second"];
pub const ABOUT_CARDS: &str = "A card's effect is the win share, in points, that a player loses on \
    the same deals with a blank in its place: a creature that costs 15, has 1 life and does \
    no damage. Any card can be sacrificed as a blank is, so a negative effect shows that the bot \
    misplays it.";
pub const ABOUT_SHARES: &str = "How often the row's deck beats the column's, in per cent. Each deal is \
    played from both sides.";

/// What was measured, and how to do it again.
pub fn conditions(Balance { bot, seed, games, games_played, findings }: &Balance) -> String {
    let games = match findings {
        Findings::Profile(_) => format!("{games} games, and {} with a blank", games_played - games),
        Findings::Matrix(_) => format!("{games} games a pairing"),
    };
    format!("{games}, played by {bot} with seed {seed}. Ranges are 95% intervals.")
}

pub fn headlines(profile: &Profile) -> Vec<(String, String)> {
    let Estimate { value, low, high } = profile.rounds;
    let endings = profile.endings.iter().map(|ending| {
        let by = match ending.by {
            Finish::Attack => "an attack",
            Finish::Dracula => "Dracula",
            Finish::FullHand => "a full hand",
            Finish::EmptyPile => "an empty pile",
        };
        (format!("Ended by {by}"), share(ending.share))
    });
    let first = [
        ("The first player wins".into(), share(profile.first_player)),
        ("Rounds in a game".into(), format!("{value:.2} ({low:.2} to {high:.2})")),
    ];
    first.into_iter().chain(endings).collect()
}

/// The rows under [`CARDS`].
pub fn cards(profile: &Profile) -> Vec<Vec<String>> {
    let row = |CardEffect { card, copies, drawn, effect, effect_per_copy }: &CardEffect| {
        let kind = card.creature().map_or("spell".into(), |creature| {
            let values = format!("{}/{}", creature.damage, creature.life);
            [vec![values], abilities(Language::English, creature)].concat().join(" ")
        });
        let verdict = match effect {
            Estimate { low, .. } if *low > 0.0 => "yes",
            Estimate { high, .. } if *high < 0.0 => "no",
            _ => "unclear",
        };
        let [cost, copies, drawn] =
            [card.cost.to_string(), copies.to_string(), format!("{:.0}%", 100.0 * drawn)];
        let [all, one] = [*effect, *effect_per_copy].map(points);
        vec![card.name.clone(), kind, cost, copies, drawn, all, one, verdict.into()]
    };
    profile.cards.iter().map(row).collect()
}

/// The rows under [`PAIRINGS`].
pub fn pairings(Matrix { decks, pairings, .. }: &Matrix) -> Vec<Vec<String>> {
    let row = |pairing: &Pairing| {
        let shares = [pairing.share, pairing.moving_first, pairing.moving_second].map(share);
        let names = format!("{} beats {}", decks[pairing.deck], decks[pairing.opponent]);
        [names].into_iter().chain(shares).collect()
    };
    pairings.iter().map(row).collect()
}

fn points(estimate: Estimate) -> String {
    let Estimate { value, low, high } = estimate.scaled(100.0, 0.0);
    format!("{value:+.1} ± {:.1}", (high - value).max(value - low))
}

pub fn html(balance: &Balance) -> String {
    let (title, body) = match &balance.findings {
        Findings::Profile(profile) => (format!("The deck {}", profile.deck), of_profile(profile)),
        Findings::Matrix(matrix) => ("Deck against deck".into(), of_matrix(matrix)),
    };
    page(&title, &conditions(balance), &body)
}

fn of_profile(profile: &Profile) -> Markup {
    let effect = |of: &CardEffect| (of.card.name.clone(), of.effect_per_copy.scaled(100.0, 0.0));
    let effects = Ranking {
        description: "Each card's effect; the table below has the figures".into(),
        x_label: "effect of one copy, points of win share".into(),
        mark: 0.0,
        rows: profile.cards.iter().map(effect).collect(),
    };
    let games = profile.lengths.values().sum::<u64>() as f64;
    let bar = |(&rounds, &count): (&usize, &u64)| (rounds as f64, 100.0 * count as f64 / games);
    let lengths = Plot {
        description: "The share of the games that end in each round".into(),
        x_label: "last round".into(),
        y_label: "games, %".into(),
        layers: vec![(2, Layer::Bars(profile.lengths.iter().map(bar).collect()))],
    };
    html! {
        (figures(&headlines(profile)))
        h2 { "What each card is worth" }
        p { (ABOUT_CARDS) }
        (effects.svg())
        (table(&CARDS, &cards(profile)))
        h2 { "How long games last" }
        (lengths.svg())
    }
}

fn of_matrix(matrix: &Matrix) -> Markup {
    let overall = matrix.overall.iter().map(|&share| share.scaled(100.0, 0.0));
    let mut rows: Vec<_> = matrix.decks.iter().cloned().zip(overall).collect();
    rows.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    let overall = Ranking {
        description: "How often each deck beats the others".into(),
        x_label: "win share, %".into(),
        mark: 50.0,
        rows,
    };
    let sides: Vec<_> = matrix.decks.iter().map(String::as_str).zip(1..).collect();
    html! {
        h2 { "Head to head" }
        p { (ABOUT_SHARES) " Blue is above a half, red below." }
        (heat_map(&sides, |row, column| (row != column).then(|| matrix.shares[row][column].value)))
        h2 { "Against all the others" }
        (overall.svg())
        h2 { "Pairings" }
        (table(&PAIRINGS, &pairings(matrix)))
    }
}
