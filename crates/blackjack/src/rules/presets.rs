use super::{Doubling, Hole, Insurance, Rules, Soft17, Stakes, Surrender};
use crate::{Composition, Money, Payout};

pub(crate) const PRESETS: &[&str] = &["sevens", "simple", "vegas", "european"];

pub(super) const USUAL_STAKES: [i64; 7] = [10, 20, 50, 100, 250, 500, 1000];

impl Rules {
    pub fn preset(name: &str) -> Option<Self> {
        match name {
            "sevens" => Some(Self::sevens()),
            "simple" => Some(Self::simple()),
            "vegas" => Some(Self::vegas()),
            "european" => Some(Self::european()),
            _ => None,
        }
    }

    pub fn sevens() -> Self {
        Self {
            shoe: Composition::of_decks(1),
            penetration: 0.0,
            soft17: Soft17::Stand,
            hole: Hole::None,
            double: Doubling::Any,
            das: true,
            max_hands: 1,
            resplit_aces: false,
            hit_split_aces: false,
            surrender: Surrender::None,
            blackjack_pays: Some(Payout::THREE_TO_TWO),
            triple_seven: true,
            insurance: Insurance::Free,
            stakes: Stakes::Listed(USUAL_STAKES.into()),
            budget: Some(5000),
            rounds: None,
        }
    }

    pub fn simple() -> Self {
        Self {
            hole: Hole::Hidden,
            double: Doubling::None,
            blackjack_pays: None,
            triple_seven: false,
            insurance: Insurance::None,
            stakes: Stakes::Range { min: 1, max: Money::MOST_EUROS },
            budget: Some(1000),
            ..Self::sevens()
        }
    }

    pub fn vegas() -> Self {
        Self {
            shoe: Composition::of_decks(6),
            penetration: 0.75,
            hole: Hole::Peek,
            max_hands: 4,
            triple_seven: false,
            insurance: Insurance::Half,
            stakes: Stakes::Range { min: 10, max: 1000 },
            ..Self::sevens()
        }
    }

    pub fn european() -> Self {
        Self { hole: Hole::None, double: Doubling::NineToEleven, max_hands: 2, ..Self::vegas() }
    }
}
