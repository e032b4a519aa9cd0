use cardhall_core::Accuracy;

use crate::{Doubling, Money, Rules};

/// What the budget leaves of the rules, for the rest of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Limits {
    doubles: bool,
    das: bool,
    max_hands: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Means {
    pub limits: Limits,
    /// Splits and doubles draw on the same few stakes, which no set of rules can express.
    strained: bool,
}

impl Means {
    /// For a player with `spare` money and so many hands, some of them finished.
    pub fn new(
        rules: &Rules,
        spare: Option<Money>,
        stake: Money,
        hands: usize,
        finished: usize,
    ) -> Self {
        let stakes = spare.map_or(u32::MAX.into(), |spare| spare.0 / stake.0) as usize;
        let max_hands = hands.saturating_add(stakes).min(rules.max_hands.into());
        let doubles = stakes > 0 && rules.double != Doubling::None;
        let das = doubles && rules.das && stakes > usize::from(hands == 1);
        let needed = (max_hands - hands) + (max_hands - finished);
        let limits = Limits { doubles, das, max_hands: max_hands as u8 };
        Self { limits, strained: das && stakes < needed }
    }

    pub fn restrict(self, rules: &Rules) -> Rules {
        let Limits { doubles, das, max_hands } = self.limits;
        let double = if doubles { rules.double } else { Doubling::None };
        Rules { double, das, max_hands, ..rules.clone() }
    }

    pub fn accuracy_of_splits(self) -> Accuracy {
        if self.strained { Accuracy::Estimate } else { Accuracy::Convention }
    }
}
