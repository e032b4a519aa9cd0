//! Predicts an opponent's bid from the bids that it has made.

use std::array::from_fn;

use super::ByPlace;
use super::cues::{CUE_COUNT, Cues, Situation};
use crate::{Bid, MAX_CARDS};

/// Several guessers weigh the same cues, side by side in vector lanes.
const GUESSERS: usize = 4;
type Lanes = [f32; GUESSERS];

/// From a patient guesser, for an opponent who rolls dice, to a hasty one, for one who keeps
/// changing its plan. Each learns by AdaGrad, and its experience levels off at 1 / forgetting.
const RATES: Lanes = [0.07, 0.2, 0.5, 1.0];
const FORGETTING: Lanes = [0.0, 0.003, 0.03, 0.3];
/// The chance that the best guesser changes from one bid to the next.
const DOUBT: f32 = 0.003;

pub(super) struct Habits {
    weights: Vec<Lanes>,
    /// The squared errors that each cue has shared in. A cue with many changes slowly.
    experience: Vec<Lanes>,
    /// Who has guessed best lately. It adds up to 1.
    trust: Lanes,
}

impl Habits {
    pub fn new() -> Self {
        let zeros = vec![[0.0; GUESSERS]; CUE_COUNT];
        Self { weights: zeros.clone(), experience: zeros, trust: [1.0 / GUESSERS as f32; GUESSERS] }
    }

    /// The chance of each bid.
    pub fn forecast(&self, situation: Situation<'_>) -> ByPlace {
        let mut forecast = [0.0; _];
        let guesses = self.guesses(situation.cues());
        for (chance, guess) in forecast.iter_mut().zip(&guesses[..situation.hand().len()]) {
            *chance = guess.iter().zip(self.trust).map(|(guess, trust)| guess * trust).sum();
        }
        forecast
    }

    pub fn learn(&mut self, situation: Situation<'_>, Bid(bid): Bid) {
        let guesses = self.guesses(situation.cues());
        for ((held, cues), guess) in situation.hand().iter().zip(situation.cues()).zip(guesses) {
            let errors = guess.map(|guess| f32::from(held == bid) - guess);
            for cue in cues.map(usize::from) {
                let (weight, seen) = (&mut self.weights[cue], &mut self.experience[cue]);
                for (lane, error) in errors.into_iter().enumerate() {
                    seen[lane] += error * error * (1.0 - FORGETTING[lane] * seen[lane]);
                    weight[lane] += RATES[lane] * error / (1.0 + seen[lane]).sqrt();
                }
            }
            if held == bid {
                let earned: Lanes = from_fn(|lane| self.trust[lane] * (guess[lane] + DOUBT));
                let total: f32 = earned.iter().sum();
                self.trust = earned.map(|e| (1.0 - DOUBT) * e / total + DOUBT / GUESSERS as f32);
            }
        }
    }

    /// Each guesser's softmax over the hand.
    #[inline]
    fn guesses(&self, cues: impl Iterator<Item = Cues>) -> [Lanes; MAX_CARDS as usize] {
        let (mut all, mut size) = ([[0.0; GUESSERS]; _], 0);
        let (mut highest, mut total) = ([f32::MIN; GUESSERS], [0.0; GUESSERS]);
        for (score, cues) in all.iter_mut().zip(cues) {
            let weights = cues.iter().map(|&cue| &self.weights[usize::from(cue)]);
            *score = weights.fold(*score, |sum, weight| from_fn(|lane| sum[lane] + weight[lane]));
            highest = from_fn(|lane| highest[lane].max(score[lane]));
            size += 1;
        }
        for score in &mut all[..size] {
            *score = from_fn(|lane| decay(highest[lane] - score[lane]));
            total = from_fn(|lane| total[lane] + score[lane]);
        }
        for score in &mut all[..size] {
            *score = from_fn(|lane| score[lane] / total[lane]);
        }
        all
    }
}

/// Close to `exp(-x)` for `x >= 0`, and never so small that arithmetic slows down.
#[inline]
fn decay(x: f32) -> f32 {
    (0..6).fold(1.0 - x.min(16.0) / 64.0, |power, _| power * power)
}
