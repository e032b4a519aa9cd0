use std::fmt;
use std::str::FromStr;

use cardhall_core::NotAMove;

use crate::Money;

pub(super) const FIRST_STAKE_ACTION: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Bet(Money),
    /// Ends the sitting, between rounds.
    Leave,
    Insure(Money),
    /// Turns down insurance or an early surrender.
    Decline,
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
}

impl Move {
    /// All premiums share a number, and a stake has that of the standard stake at or below it.
    #[inline]
    pub(super) fn action(self, standard_stakes: &[Money]) -> usize {
        match self {
            Self::Stand => 0,
            Self::Hit => 1,
            Self::Double => 2,
            Self::Split => 3,
            Self::Surrender => 4,
            Self::Decline => 5,
            Self::Insure(_) => 6,
            Self::Leave => 7,
            Self::Bet(stake) => {
                let reached = standard_stakes.partition_point(|&standard| standard <= stake);
                FIRST_STAKE_ACTION + reached.saturating_sub(1)
            }
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bet(stake) => return write!(f, "bet {stake}"),
            Self::Insure(premium) => return write!(f, "insure {premium}"),
            Self::Leave => "leave",
            Self::Decline => "decline",
            Self::Hit => "hit",
            Self::Stand => "stand",
            Self::Double => "double",
            Self::Split => "split",
            Self::Surrender => "surrender",
        })
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let text = ["€", "euros", "euro", "eur"]
            .iter()
            .fold(text.to_lowercase(), |text, unit| text.replace(unit, " "));
        let money = |amount: &str| amount.trim_start_matches('+').parse().map_err(|()| NotAMove);
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["bet" | "b", stake] => Self::Bet(money(stake)?),
            ["insure" | "i", premium] => Self::Insure(money(premium)?),
            ["leave"] => Self::Leave,
            ["decline"] => Self::Decline,
            ["hit" | "h"] => Self::Hit,
            ["stand" | "s"] => Self::Stand,
            ["double" | "d"] => Self::Double,
            ["split" | "p"] => Self::Split,
            ["surrender" | "r"] => Self::Surrender,
            _ => return Err(NotAMove),
        })
    }
}
