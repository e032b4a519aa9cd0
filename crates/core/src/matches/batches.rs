use super::Tally;
use crate::{Estimate, Game, MAX_BATCHES, Spread};

/// One bot's sets in one line-up, kept apart for an interval by the method of batch means. Sets that
/// share their deals make one batch, and past [`MAX_BATCHES`] later ones join earlier ones.
#[derive(Clone, Debug)]
pub struct Batches {
    seats: usize,
    tallies: Vec<Tally>,
}

impl Batches {
    pub fn new(seats: usize) -> Self {
        Self { seats, tallies: Vec::new() }
    }

    pub fn add<G: Game>(&mut self, set: u64, tally: Tally) {
        let batch = (set / G::SEATING.sets_per_deal(self.seats) % MAX_BATCHES as u64) as usize;
        self.tallies.resize(self.tallies.len().max(batch + 1), Tally::default());
        self.tallies[batch] = self.tallies[batch] + tally;
    }

    /// A bot's results over all its `lineups`, as are the estimates.
    pub fn total(lineups: &[Self]) -> Tally {
        lineups.iter().flat_map(|lineup| &lineup.tallies).fold(Tally::default(), |a, &b| a + b)
    }

    pub fn share<G: Game>(lineups: &[Self]) -> Estimate {
        let total = Self::total(lineups);
        Self::spread::<G>(lineups, Tally::won).share(total.games() as f64, total.won())
    }

    pub fn mean_score<G: Game>(lineups: &[Self], game: &G) -> Estimate {
        let independent = Self::total(lineups).mean_score::<G>();
        Self::spread::<G>(lineups, Tally::scored::<G>).mean(independent).within(game.score_range())
    }

    fn spread<G: Game>(lineups: &[Self], total: fn(&Tally) -> f64) -> Spread {
        let mut spread = Spread::default();
        for Self { seats, tallies } in lineups {
            let batches: Vec<_> = tallies.iter().map(|it| (it.games() as f64, total(it))).collect();
            spread.add(&batches, G::SEATING.strata(*seats));
        }
        spread
    }
}
