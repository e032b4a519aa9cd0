use std::sync::Arc;

use cardhall_core::{Bot, BotKind, Entrant, FastChance, Observer, Random, View};

use crate::analysis::Chart;
use crate::coach::ExactCoach;
use crate::{Blackjack, Move, Phase};

pub(crate) const BOTS: &[BotKind<Blackjack>] = &[
    BotKind { prepare: |_| Entrant::copies_of(LowestStake(Random)), ..BotKind::RANDOM },
    BotKind {
        name: "dealer",
        about: "Plays like the dealer: draws to 17, and never doubles, splits or insures.",
        prepare: |_| Entrant::copies_of(LowestStake(DrawsTo17)),
    },
    BotKind {
        name: "basic",
        about: "Plays the best chart of totals for the rules, and never insures.",
        prepare: |game| Entrant::copies_of(LowestStake(ByChart(Arc::new(game.chart())))),
    },
    BotKind {
        name: "perfect",
        about: "Plays and insures by the exact values for the cards seen since the shuffle.",
        prepare: |_| Entrant::copies_of(LowestStake(ByCoach(Arc::default()))),
    },
];

/// Always stakes the minimum, and leaves the cards to the bot within.
#[derive(Clone)]
struct LowestStake<B>(B);

impl<B: Bot<Blackjack>> Bot<Blackjack> for LowestStake<B> {
    fn choose(&mut self, view: View<'_, Blackjack>, chance: &mut FastChance) -> Move {
        match view.open.phase {
            Phase::Stake => Move::Bet(view.game.rules().stakes.lowest()),
            _ => self.0.choose(view, chance),
        }
    }

    fn observer(&mut self) -> Option<&mut dyn Observer<Blackjack>> {
        self.0.observer()
    }
}

#[derive(Clone)]
struct DrawsTo17;

impl Bot<Blackjack> for DrawsTo17 {
    fn choose(&mut self, view: View<'_, Blackjack>, _: &mut FastChance) -> Move {
        let wants_a_card = || view.open.hand().total.points() < 17;
        match view.open.phase {
            Phase::Play if wants_a_card() && view.allows(Move::Hit) => Move::Hit,
            Phase::Play => Move::Stand,
            _ => Move::Decline,
        }
    }
}

#[derive(Clone)]
struct ByChart(Arc<Chart>);

impl Bot<Blackjack> for ByChart {
    fn choose(&mut self, view: View<'_, Blackjack>, _: &mut FastChance) -> Move {
        self.0.choose(view)
    }
}

/// All sets share the coach, and so what it has worked out.
#[derive(Clone)]
struct ByCoach(Arc<ExactCoach>);

impl Bot<Blackjack> for ByCoach {
    fn choose(&mut self, view: View<'_, Blackjack>, _: &mut FastChance) -> Move {
        self.0.choose(view)
    }
}
