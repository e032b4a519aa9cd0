//! A beam search over one whole turn.

use cardhall_core::{Chance, Seat};
use rustc_hash::FxHashSet;

use super::attacks::{conclude, each_kill, each_wound, winning_attacks};
use super::draft::Draft;
use super::judge::{DECIDED, Judge};
use super::key::key;
use super::plays::{each_discard, each_play};
use crate::Duel;

/// The drafts that a plan may try for each place in its beam. Only crowded fields get there.
const DRAFTS_PER_PLACE: usize = 200;

/// A position takes a node's time longer to value for every so many cards in it.
const CROWD: u64 = 8;

/// A whole turn, and its log odds to win.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub turn: Draft,
    pub value: f32,
}

/// Keeps its memory from plan to plan.
#[derive(Clone, Debug, Default)]
pub(super) struct Planner {
    /// The drafts of the last plan, each valued as [`conclude`] would end it.
    drafts: Vec<Draft>,
    values: Vec<f32>,
    seen: FxHashSet<u64>,
    /// The best drafts, the very best first.
    beam: Vec<usize>,
    parents: Vec<usize>,
    /// The positions valued in all plans, crowded ones counting for more.
    pub nodes: u64,
}

impl Planner {
    /// The best end that it finds for a turn, keeping `width` drafts at each step. It finds a win
    /// whenever the known cards hold one.
    pub fn plan(&mut self, judge: &Judge<'_>, start: &Draft, width: usize) -> Plan {
        let (game, seat) = (judge.game, start.position.open().turn);
        self.drafts.clear();
        self.values.clear();
        self.seen.clear();
        self.beam.clear();

        // 1. Every way to spend mana, and whether one of them wins.
        each_play(game, start, &mut |draft| self.drafts.push(*draft));
        self.nodes += 1;
        if let Some(turn) = self.drafts.iter().find_map(|draft| winning_attacks(game, draft)) {
            self.drafts.splice(.., [turn]);
            self.values.push(DECIDED);
            return Plan { turn, value: DECIDED };
        }
        (0..self.drafts.len()).for_each(|_| self.value_next(judge, seat, width));

        // 2. Which creatures to destroy, 3. which to wound, and 4. which cards to give up.
        self.improve(judge, seat, width, |draft, mut visit| each_kill(game, draft, &mut visit));
        self.improve(judge, seat, width, |draft, mut visit| each_wound(game, draft, &mut visit));
        self.improve(judge, seat, width, |draft, mut visit| each_discard(game, draft, &mut visit));
        self.concluded(game, self.beam[0])
    }

    /// The turns that the last plan tried, the best first. Many end alike.
    pub fn ranked(&self, game: &Duel) -> impl Iterator<Item = Plan> {
        let mut order: Vec<_> = (0..self.drafts.len()).collect();
        order.sort_by(|&a, &b| self.values[b].total_cmp(&self.values[a]));
        order.into_iter().map(|index| self.concluded(game, index))
    }

    /// Those turns at random, without end. Each `temperature` of log odds that a turn lies behind
    /// makes it e times less likely.
    pub fn picks(
        &self,
        game: &Duel,
        temperature: f32,
        chance: &mut impl Chance,
    ) -> impl Iterator<Item = Plan> {
        let (best, mut total) = (self.values.iter().copied().fold(f32::MIN, f32::max), 0.0);
        let add = |value: &f32| {
            total += f64::from(libm::expf((value - best) / temperature));
            total
        };
        let totals: Vec<_> = self.values.iter().map(add).collect();
        std::iter::repeat_with(move || {
            let point = total * chance.fraction();
            self.concluded(game, totals.partition_point(|&total| total < point))
        })
    }

    /// Takes steps of one kind for as long as they lead to drafts among the best.
    fn improve(
        &mut self,
        judge: &Judge<'_>,
        seat: Seat,
        width: usize,
        each_step: impl Fn(&Draft, &mut dyn FnMut(&Draft)),
    ) {
        let (mut first_new, limit) = (0, self.drafts.len() + width * DRAFTS_PER_PLACE);
        loop {
            self.parents.clear();
            self.parents.extend(self.beam.iter().filter(|&&index| index >= first_new));
            if self.parents.is_empty() {
                return;
            }
            first_new = self.drafts.len();
            for place in 0..self.parents.len() {
                let parent = self.drafts[self.parents[place]];
                if parent.winner().is_some() || place > 0 && self.drafts.len() > limit {
                    continue;
                }
                each_step(&parent, &mut |draft| {
                    if self.seen.insert(key(&draft.position, seat)) {
                        self.drafts.push(*draft);
                        self.value_next(judge, seat, width);
                    }
                });
            }
        }
    }

    /// Values the first draft that has no value yet, and gives it its place in the beam.
    fn value_next(&mut self, judge: &Judge<'_>, seat: Seat, width: usize) {
        let index = self.values.len();
        let mut end = self.drafts[index];
        conclude(judge.game, &mut end);
        let value = judge.value(&end.position, seat);
        self.values.push(value);
        let fields = end.position.open().sides.iter().map(|side| side.field.occupied().len());
        self.nodes +=
            1 + (fields.sum::<usize>() + end.position.own(seat).hand.len()) as u64 / CROWD;
        // A newcomer goes before its equals: it may be the step that `conclude` took for them.
        let place = self.beam.partition_point(|&other| self.values[other] > value);
        if place < width {
            self.beam.truncate(width - 1);
            self.beam.insert(place, index);
        }
    }

    fn concluded(&self, game: &Duel, index: usize) -> Plan {
        let mut turn = self.drafts[index];
        conclude(game, &mut turn);
        Plan { turn, value: self.values[index] }
    }
}
