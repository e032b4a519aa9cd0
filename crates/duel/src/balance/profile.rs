//! One deck against itself, and against itself with a card blanked.

use std::collections::BTreeMap;
use std::ops::Range;

use cardhall_core::Estimate;
use serde::Serialize;

use super::Experiment;
use super::bout::{Bout, Finish, Story, batches};
use super::sums::Sums;
use crate::{Card, CardId, Creature, Deck, Kind, NamedDeck};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Profile {
    pub deck: String,
    /// How often the first player wins.
    pub first_player: Estimate,
    /// The mean length of a game. A round is one turn of each player.
    pub rounds: Estimate,
    /// How many games end in each round.
    pub lengths: BTreeMap<usize, u64>,
    pub endings: Vec<FinishShare>,
    /// The different cards, by falling effect of a copy.
    pub cards: Vec<CardEffect>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FinishShare {
    pub by: Finish,
    pub share: Estimate,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CardEffect {
    #[serde(flatten)]
    pub card: Card,
    pub copies: usize,
    /// The part of the games in which a player draws a copy.
    pub drawn: f64,
    /// The win share that a player loses if all their copies are [`blank`]s, over both seats.
    pub effect: Estimate,
    pub effect_per_copy: Estimate,
}

/// The worst card that a deck file allows. It is good for one life, as a sacrifice.
pub(super) fn blank() -> Card {
    let creature = Creature { damage: 0, life: 1, shield: false, mana_drain: false, speedy: false };
    Card { name: "blank".into(), cost: crate::MAX_MANA, kind: Kind::Creature(creature) }
}

/// Whole numbers, so that their sum does not depend on its order.
#[derive(Default)]
struct Counts {
    first_wins: Sums,
    rounds: Sums,
    lengths: BTreeMap<usize, u64>,
    finishes: [Sums; Finish::ALL.len()],
    /// For each card: the games that were played again, and the wins that the blank cost.
    cards: Vec<(u64, Sums)>,
}

impl Counts {
    fn of(mirror: &Bout, blanked: &[[Bout; 2]], deals: Range<u64>) -> Self {
        let stories: Vec<_> = deals.clone().map(mirror.table()).collect();
        let mut counts = Self::default();
        for story in &stories {
            counts = counts.merge(Self {
                first_wins: Sums::of(story.first_won.into()),
                rounds: Sums::of(story.rounds as i64),
                lengths: [(story.rounds, 1)].into(),
                finishes: Finish::ALL.map(|by| Sums::of((story.finish == by).into())),
                cards: Vec::new(),
            });
        }
        for (bouts, card) in blanked.iter().zip((0..).map(CardId)) {
            let (mut tables, mut replays) = (bouts.each_ref().map(Bout::table), 0);
            let wins_lost = |(deal, story): (u64, &Story)| {
                // A game in which the seat drew no copy counts as unchanged.
                let seats = (0..2).filter(|&seat| story.drawn[seat].contains(&card));
                let lost = seats.map(|seat| {
                    replays += 1;
                    let won = |story: &Story| i64::from(story.first_won == (seat == 0));
                    won(story) - won(&tables[seat](deal))
                });
                Sums::of(lost.sum())
            };
            let lost =
                deals.clone().zip(&stories).map(wins_lost).fold(Sums::default(), |a, b| a + b);
            counts.cards.push((replays, lost));
        }
        counts
    }

    fn merge(mut self, other: Self) -> Self {
        self.first_wins = self.first_wins + other.first_wins;
        self.rounds = self.rounds + other.rounds;
        other.lengths.iter().for_each(|(&rounds, n)| *self.lengths.entry(rounds).or_default() += n);
        self.finishes.iter_mut().zip(other.finishes).for_each(|(sum, more)| *sum = *sum + more);
        for (sum, more) in self.cards.iter_mut().zip(other.cards) {
            *sum = (sum.0 + more.0, sum.1 + more.1);
        }
        self
    }
}

impl Profile {
    /// With the number of games that it took.
    pub(super) fn measure(
        experiment: &Experiment,
        named: &NamedDeck,
        progress: impl Fn(u64) + Sync,
    ) -> (Self, u64) {
        let (games, mirror) = (experiment.games, Bout::new(experiment, [named, named]));
        let without = |card: &Card| {
            let blanked = NamedDeck { deck: with_blanks(&named.deck, card), ..named.clone() };
            [[&blanked, named], [named, &blanked]].map(|decks| Bout::new(experiment, decks))
        };
        let blanked: Vec<_> = mirror.game.cards().iter().map(without).collect();
        let play = |deals: Range<u64>| {
            let counts = Counts::of(&mirror, &blanked, deals.clone());
            progress(deals.end - deals.start);
            counts
        };
        let batches = batches(games, play, Counts::merge);

        let replays = |card: usize| batches.iter().map(|batch| batch.cards[card].0).sum::<u64>();
        let effect = |(place, card): (usize, &Card)| {
            let copies = named.deck.cards().iter().filter(|&other| other == card).count();
            let lost = batches.iter().map(|batch| batch.cards[place].1);
            let effect = Sums::mean(lost, 2.0, -1.0..=1.0);
            let effect_per_copy = effect.scaled(1.0 / copies as f64, 0.0);
            let drawn = replays(place) as f64 / (2 * games) as f64;
            CardEffect { card: card.clone(), copies, drawn, effect, effect_per_copy }
        };
        let mut cards: Vec<_> = mirror.game.cards().iter().enumerate().map(effect).collect();
        cards.sort_by(|a, b| b.effect_per_copy.value.total_cmp(&a.effect_per_copy.value));
        let ending = |by: Finish| FinishShare {
            by,
            share: Sums::share(batches.iter().map(|batch| batch.finishes[by as usize])),
        };
        let games_played = games + (0..cards.len()).map(replays).sum::<u64>();
        let profile = Self {
            deck: named.name.to_string(),
            first_player: Sums::share(batches.iter().map(|batch| batch.first_wins)),
            rounds: Sums::mean(batches.iter().map(|batch| batch.rounds), 1.0, 1.0..=f64::INFINITY),
            endings: Finish::ALL.map(ending).into(),
            lengths: batches.into_iter().fold(Counts::default(), Counts::merge).lengths,
            cards,
        };
        (profile, games_played)
    }
}

/// Each blank takes the very place of a copy, so that a shuffle gives the same deal.
fn with_blanks(deck: &Deck, card: &Card) -> Deck {
    let keep = |other: &Card| if other == card { blank() } else { other.clone() };
    Deck { cards: deck.cards().iter().map(keep).collect() }
}
