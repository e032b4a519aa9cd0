use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};
use std::str::FromStr;

use serde::Serialize;
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// An exact amount, in cents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Money(pub i64);

impl Money {
    pub const ZERO: Self = Self(0);
    /// The largest budget or stake in euros. Sums of such amounts stay far from overflow.
    pub const MOST_EUROS: i64 = 1_000_000_000;

    #[inline]
    pub const fn euros(euros: i64) -> Self {
        Self(euros * 100)
    }

    /// The amount in euros, if it has no cents.
    #[inline]
    pub fn whole_euros(self) -> Option<i64> {
        (self.0 % 100 == 0).then_some(self.0 / 100)
    }

    pub fn as_euros(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// Exact for a stake, which is whole euros.
    #[inline]
    pub fn half(self) -> Self {
        Self(self.0 / 2)
    }
}

impl Add for Money {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Money {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Money {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Money {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

/// Euros, as `50` or `7.50`.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, cents) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        match cents % 100 {
            0 => write!(f, "{sign}{}", cents / 100),
            rest => write!(f, "{sign}{}.{rest:02}", cents / 100),
        }
    }
}

/// Reads euros with up to two decimals after a point or a comma. That refuses `1,000` and
/// `1.000`, which mean one euro to some people and a thousand to others.
impl FromStr for Money {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (euros, cents) = text.split_once(['.', ',']).unwrap_or((text, "0"));
        let digits = |part: &str, most| {
            (1..=most).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_digit())
        };
        if !digits(euros, 15) || !digits(cents, 2) {
            return Err(());
        }
        format!("{euros}{cents:0<2}").parse().map(Self).map_err(drop)
    }
}

/// What a winning bet gains, such as 3:2. It pays whole cents on every whole euro.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Payout {
    cents_per_euro: u16,
}

impl Payout {
    pub const EVEN: Self = Self { cents_per_euro: 100 };
    pub const THREE_TO_TWO: Self = Self { cents_per_euro: 150 };
    pub const TWO_TO_ONE: Self = Self { cents_per_euro: 200 };
    pub(crate) const FORM: &str = "odds such as 3:2 or 6:5, from 1:1 to 10:1, that pay whole cents";

    #[inline]
    pub fn gain_on(self, stake: Money) -> Money {
        Money(stake.0 * i64::from(self.cents_per_euro) / 100)
    }

    /// The gain per unit staked.
    pub fn ratio(self) -> f64 {
        f64::from(self.cents_per_euro) / 100.0
    }
}

impl fmt::Display for Payout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cents = u32::from(self.cents_per_euro);
        let staked = (1..100).find(|staked| cents * staked % 100 == 0).unwrap_or(100);
        write!(f, "{}:{staked}", cents * staked / 100)
    }
}

/// Reads `3:2`, `3/2`, `3 to 2` or `1.5`.
impl FromStr for Payout {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let odds = text.split_once([':', '/']).or_else(|| text.split_once("to"));
        let (won, staked) = odds.unwrap_or((text, "1"));
        let cents = || {
            let (won, staked): (Money, u16) =
                (won.trim().parse().ok()?, staked.trim().parse().ok()?);
            let exact = won.0.checked_rem(staked.into())? == 0;
            u16::try_from(won.0 / i64::from(staked))
                .ok()
                .filter(|c| exact && (100..=1000).contains(c))
        };
        cents().map(|cents_per_euro| Self { cents_per_euro }).ok_or(Self::FORM)
    }
}
