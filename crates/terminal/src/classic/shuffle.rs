//! The course's deal: MT19937, shuffled as libstdc++ does it.

use cardhall_core::Chance;
use rand_mt::Mt;

use super::is_space;

pub const UNREADABLE_SEED: &str = "[WARN] could not parse seed for RNG from environment";

/// Reads `RAND_SEED` as the course's framework does.
pub fn parse_seed(text: &str) -> Option<u32> {
    if text.is_empty() {
        return Some(0);
    }
    let signed = text.trim_start_matches(is_space);
    let digits = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| match digits.parse::<u32>() {
        Ok(number) if signed.starts_with('-') => number.wrapping_neg(),
        number => number.unwrap_or(u32::MAX),
    })
}

pub(super) struct CourseChance(Mt);

impl CourseChance {
    pub fn new(seed: u32) -> Self {
        Self(Mt::new(seed))
    }
}

impl Chance for CourseChance {
    fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// One stream deals both piles.
    fn new_deal(&mut self) {}

    /// Each number drawn places two items.
    fn shuffle<T>(&mut self, items: &mut [T]) {
        let even = items.len().is_multiple_of(2);
        if even {
            items.swap(1, self.below(2));
        }
        for i in (1 + usize::from(even)..items.len()).step_by(2) {
            let both = self.below((i + 1) * (i + 2));
            items.swap(i, both / (i + 2));
            items.swap(i + 1, both % (i + 2));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_1_deals_the_documented_piles() {
        let piles = |size| {
            let mut chance = CourseChance::new(1);
            [(); 2].map(|()| {
                let mut pile: Vec<u8> = (0..size).collect();
                chance.shuffle(&mut pile);
                pile
            })
        };
        assert_eq!(piles(10), [[9, 0, 2, 5, 7, 4, 6, 3, 1, 8], [7, 9, 8, 3, 4, 5, 0, 2, 1, 6]]);
        assert_eq!(
            piles(11),
            [[10, 0, 6, 3, 8, 4, 2, 7, 5, 1, 9], [2, 8, 9, 10, 3, 5, 6, 4, 7, 1, 0]]
        );
    }

    #[test]
    fn seeds_are_read_as_the_framework_reads_them() {
        let most = Some(u32::MAX);
        let seeds =
            [("", Some(0)), (" +07", Some(7)), ("-1", most), ("99999999999999999999999", most)];
        for (text, seed) in
            seeds.into_iter().chain(["7 ", "x", "-", "+-1", " "].map(|text| (text, None)))
        {
            assert_eq!(parse_seed(text), seed, "{text:?}");
        }
    }
}
