use serde::{Serialize, Serializer};

use crate::Chance;

/// A set of numbers from 0 to 31, such as bids in hand or occupied slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits(pub u32);

/// For each byte: the places of its ones, and at index 8 their count.
static ONES: [[u8; 16]; 256] = {
    let mut table = [[0; 16]; 256];
    let mut cell = 0;
    while cell < 256 * 8 {
        let (byte, bit) = (cell / 8, cell % 8);
        if byte >> bit & 1 == 1 {
            let count = table[byte][8];
            table[byte][count as usize] = bit as u8;
            table[byte][8] = count + 1;
        }
        cell += 1;
    }
    table
};

impl Bits {
    pub const EMPTY: Self = Self(0);

    /// The numbers from `low` to `high` inclusive, as far as they are below 32.
    #[inline]
    pub fn range(low: u8, high: u8) -> Self {
        let below = |end: u8| ((1u64 << end.min(32)) - 1) as u32;
        Self(below(high.saturating_add(1)) & !below(low))
    }

    #[inline]
    pub fn only(number: u8) -> Self {
        Self(1 << number)
    }

    #[inline]
    pub fn contains(self, number: u8) -> bool {
        number < 32 && self.0 >> number & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, number: u8) {
        self.0 |= 1 << number;
    }

    #[inline]
    pub fn remove(&mut self, number: u8) {
        self.0 &= !(1 << number);
    }

    /// Makes `number` a member or not, without a branch.
    #[inline]
    pub fn set(&mut self, number: u8, member: bool) {
        self.0 = self.0 & !(1 << number) | u32::from(member) << number;
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        // Baseline x86-64 has no instruction for this, and look-ups beat its stand-in.
        let count = |byte: u8| usize::from(ONES[usize::from(byte)][8]);
        self.0.to_le_bytes().into_iter().map(count).sum()
    }

    #[inline]
    pub fn lowest(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8)
    }

    #[inline]
    pub fn highest(self) -> Option<u8> {
        self.0.checked_ilog2().map(|number| number as u8)
    }

    /// The member with `index` smaller ones. `index` must be below [`Self::len`].
    #[inline(always)]
    pub fn get(self, mut index: usize) -> u8 {
        let (mut rest, mut base) = (self.0, 0);
        // No branch depends on the index, which is often random.
        let mut narrow = || {
            let count = usize::from(ONES[rest as u8 as usize][8]);
            let skipped = std::hint::select_unpredictable(index < count, 0, 8);
            (rest, base, index) =
                (rest >> skipped, base + skipped, index - count * usize::from(skipped / 8));
        };
        narrow();
        if self.0 > 0xffff {
            narrow();
            narrow();
        }
        base + ONES[rest as u8 as usize][index & 7]
    }

    /// A uniformly chosen member.
    #[inline(always)]
    pub fn pick(self, chance: &mut impl Chance) -> Option<u8> {
        (!self.is_empty()).then(|| self.get(chance.below(self.len())))
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || {
            let lowest = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl std::ops::BitAnd for Bits {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::BitOr for Bits {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::Sub for Bits {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<u8> for Bits {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        numbers.into_iter().fold(Self::EMPTY, |set, number| set | Self::only(number))
    }
}

impl Serialize for Bits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
