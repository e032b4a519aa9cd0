//! Looking the strategy up for every lane at once.

use fearless_simd::prelude::*;

use super::{Codes, Mask, look_up_16, look_up_128};
use crate::counting::Question;
use crate::simulation::tables::{ROWS_PER_PAGE, Tables};

#[inline(always)]
pub fn is_yes<S: Simd>(answers: Codes<S>, count: Codes<S>) -> Mask<S> {
    (answers + count).cast_signed().simd_lt(0)
}

/// A place in the strategy's pages.
#[derive(Clone, Copy)]
pub struct Cell<S: Simd> {
    past_page: [Mask<S>; 2],
    index: Codes<S>,
}

impl<S: Simd> Cell<S> {
    #[inline(always)]
    pub fn new(row: Codes<S>, up: Codes<S>) -> Self {
        const TIMES_TEN: [u8; 16] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 0, 0, 0, 0];
        // Below zero a byte wraps to something large.
        let line = row.min(row - ROWS_PER_PAGE).min(row - 2 * ROWS_PER_PAGE);
        let past_page = [row.simd_ge(ROWS_PER_PAGE), row.simd_ge(2 * ROWS_PER_PAGE)];
        Self { past_page, index: look_up_16(&TIMES_TEN, line) + up }
    }

    #[inline(always)]
    pub fn ask(self, tables: &Tables, question: Question, count: Codes<S>) -> Mask<S> {
        let pages = &tables.answers[question as usize];
        let mut answers = look_up_128(&pages[2], self.index);
        // The pairs are all on the last page.
        if question != Question::Split {
            let earlier = self.past_page[0]
                .select(look_up_128(&pages[1], self.index), look_up_128(&pages[0], self.index));
            answers = self.past_page[1].select(answers, earlier);
        }
        is_yes(answers, count)
    }
}
