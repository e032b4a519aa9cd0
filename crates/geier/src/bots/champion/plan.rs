//! Learns to beat the foreseen opponents by rehearsing games against them.

use cardhall_core::net::{Examples, Input, Trainer};
use cardhall_core::{Chance, FastChance, Game, Seat, Unheard, View};

use super::features::Features;
use super::prospects::{Judge, LAST_CHOICE, best_place, prospects};
use super::rivals::Rivals;
use super::scenarios;
use crate::{Bid, Geier};

/// The rounds rehearsed between two lessons: two batches of the trainer.
const LESSON: usize = 512;
/// The lessons before each game in the long run, and how many more there are at first.
const LESSONS: f32 = 2.0;
const EAGERNESS: f32 = 10.0;
const LEARNING_RATE: f32 = 0.004;
/// How often a rehearsal tries any bid instead of the best.
const CURIOSITY: f64 = 0.05;
/// How much of a later surprise is laid at the door of the round before: TD(lambda).
const TRACE: f32 = 0.4;
/// The draws from the forecasts for a bid in a rehearsal, and for a real one.
const REHEARSAL_DRAWS: usize = 4;
const REAL_DRAWS: usize = 128;

pub(super) struct Plan {
    trainer: Trainer<32, 16>,
    rehearsals: u32,
}

/// A rehearsed round.
struct Step {
    best_prospect: f32,
    /// How the round ended, unless that decided the game.
    end: Option<Vec<Input>>,
}

impl Plan {
    pub fn new(game: &Geier, seats: usize, chance: &mut FastChance) -> Self {
        let judge = Judge::random(Features::count(game, seats), chance);
        Self { trainer: Trainer::new(judge), rehearsals: 0 }
    }

    pub fn bid(&self, view: View<'_, Geier>, rivals: &Rivals, chance: &mut FastChance) -> Bid {
        let View { game, open, seat, .. } = view;
        let scenarios = scenarios::draw(open, &rivals.forecasts(game, open), REAL_DRAWS, chance);
        let prospects = prospects(self.trainer.net(), game, open, seat, scenarios, chance);
        let hand = view.moves().0;
        Bid(hand.get(best_place(&prospects[..hand.len()])))
    }

    /// Gets ready for the next game.
    pub fn rehearse(&mut self, game: &Geier, rivals: &Rivals, chance: &mut FastChance) {
        let rounds = usize::from(game.cards()).saturating_sub(LAST_CHOICE);
        let Some(games) = LESSON.checked_div(rounds) else { return };
        let zeal = 1.0 + EAGERNESS * EAGERNESS / (EAGERNESS + self.rehearsals as f32);
        self.rehearsals += 1;
        for _ in 0..(LESSONS * zeal) as usize {
            let mut examples = Examples::default();
            (0..games).for_each(|_| self.review(self.play(game, rivals, chance), &mut examples));
            self.trainer.epoch(&examples, [LEARNING_RATE * zeal.sqrt(); 2], chance);
        }
    }

    fn play(&self, game: &Geier, rivals: &Rivals, chance: &mut FastChance) -> Vec<Step> {
        let (me, seats) = (rivals.me, rivals.seats());
        let mut state = game.start(seats, chance, &mut Unheard);
        let mut steps = Vec::with_capacity(game.cards().into());
        loop {
            let (open, hand) = (&state.open, state.open.hands[me.index()]);
            let forecasts = rivals.forecasts(game, open);
            let scenarios = scenarios::draw(open, &forecasts, REHEARSAL_DRAWS, chance);
            let prospects = prospects(self.trainer.net(), game, open, me, scenarios, chance);
            let best = best_place(&prospects[..hand.len()]);
            if hand.len() <= LAST_CHOICE {
                steps.push(Step { best_prospect: prospects[best], end: None });
                return steps;
            }

            let place = if chance.fraction() < CURIOSITY { chance.below(hand.len()) } else { best };
            let mut bids = scenarios::draw(open, &forecasts, 1, chance).remove(0).bids;
            bids[me.index()] = Bid(hand.get(place));
            let features = Features::new(game, open, me);
            let mut end = Vec::with_capacity(Features::count(game, seats));
            features.cards(&mut end);
            features.points(game.taker(&bids, open.stake), &mut end);
            (0..seats).for_each(|seat| features.spend(seat, bids[seat], &mut end));
            steps.push(Step { best_prospect: prospects[best], end: Some(end) });
            for (seat, bid) in Seat::all(seats).zip(bids) {
                game.apply(&mut state, seat, bid, chance, &mut Unheard);
            }
        }
    }

    /// Each round's end should be worth the best prospect of the next round.
    fn review(&self, steps: Vec<Step>, examples: &mut Examples) {
        let mut worth = 0.0;
        for Step { best_prospect, end } in steps.into_iter().rev() {
            let surprise = end.map_or(0.0, |end| {
                examples.push(&end, worth);
                worth - self.trainer.net().chance(&end)
            });
            worth = (best_prospect + TRACE * surprise).clamp(0.0, 1.0);
        }
    }
}
