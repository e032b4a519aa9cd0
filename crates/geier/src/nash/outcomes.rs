//! Which of the last prizes are enough to win.
//!
//! Near the end the chance to win jumps wherever some prizes add up to the lead. A network cannot
//! find those sums by itself, so it is told.

use arrayvec::ArrayVec;
use cardhall_core::Bits;

use crate::Prize;

/// With more prizes than this, the jumps are too small to matter.
pub const MOST_PRIZES: usize = 7;
/// So many of the largest prizes are told apart.
pub const LARGE: usize = 4;
pub const CASES: usize = 3usize.pow(LARGE as u32);

/// Mean results, from -1 for a loss to 1 for a win, over the prizes that may get the pot. Each list
/// is the other seat's when reversed and negated.
pub struct Outcomes {
    /// For each way that the large prizes can go to them, to nobody or to me, with a coin tossed
    /// for the others. A case in which all go to nobody is in the middle.
    pub by_case: ArrayVec<f32, CASES>,
    /// For each number of prizes that I may take.
    pub by_count: ArrayVec<f32, { MOST_PRIZES + 1 }>,
}

impl Outcomes {
    /// `prizes` are sorted by size, largest first.
    pub fn of(prizes: &[Prize], pot: Prize, lead: Prize) -> Option<Self> {
        let sizes: ArrayVec<Prize, MOST_PRIZES> = prizes.try_into().ok()?;
        let (cards, large) = (sizes.len(), sizes.len().min(LARGE));
        let firsts = if pot == 0 { 1 } else { cards };
        let (mut by_case, mut by_count) = ([0; CASES], [(0, 0); MOST_PRIZES + 1]);
        let (mut three_ways, mut two_ways) = ([0; CASES], [0; 1 << MOST_PRIZES]);
        for first in 0..firsts {
            let mut sizes = sizes.clone();
            sizes[first] += pot;
            let cases = leads(&mut three_ways, lead, &sizes[..large], [-1, 0, 1]);
            for small in leads(&mut two_ways, 0, &sizes[large..], [-1, 1]) {
                for (total, lead) in by_case.iter_mut().zip(cases) {
                    *total += (lead + small).signum();
                }
            }
            for (taken, lead) in (0..).map(Bits).zip(leads(&mut two_ways, lead, &sizes, [-1, 1])) {
                let (total, ways) = &mut by_count[taken.len()];
                (*total, *ways) = (*total + lead.signum(), *ways + 1);
            }
        }
        let mean = |(total, ways): (Prize, usize)| total as f32 / ways as f32;
        let by_case = by_case.iter().map(|&total| mean((total, firsts << (cards - large))));
        Some(Self {
            by_case: by_case.take(3usize.pow(large as u32)).collect(),
            by_count: by_count.into_iter().take(cards + 1).map(mean).collect(),
        })
    }
}

/// The leads after each prize has counted with each of the signs, the first prize changing fastest.
#[inline]
fn leads<'a, const N: usize>(
    room: &'a mut [Prize],
    lead: Prize,
    prizes: &[Prize],
    signs: [Prize; N],
) -> &'a [Prize] {
    let mut known = 1;
    room[0] = lead + signs[0] * prizes.iter().map(|prize| prize.abs()).sum::<Prize>();
    for prize in prizes {
        let (first, copies) = room.split_at_mut(known);
        for copy in 1..N {
            let step = (signs[copy] - signs[0]) * prize.abs();
            for (new, old) in copies[(copy - 1) * known..].iter_mut().zip(&*first) {
                *new = old + step;
            }
        }
        known *= N;
    }
    &room[..known]
}
