use cardhall_core::{Bot, FastChance, Observer, View};

use crate::crowd::{self, Habits};
use crate::nash::{Auction, Strategy, draw};
use crate::{Bid, Geier};

/// Plays near the equilibrium between two, and answers the others' habits at a larger table.
pub struct Nash {
    strategy: Strategy<'static>,
    habits: Habits,
}

impl Nash {
    pub fn new(game: &Geier) -> Self {
        Self { strategy: Strategy::default(), habits: Habits::new(game) }
    }
}

impl Bot<Geier> for Nash {
    fn choose(&mut self, view: View<'_, Geier>, chance: &mut FastChance) -> Bid {
        let mix = match Auction::from_view(view) {
            Some(auction) => self.strategy.mix(view.game, auction),
            None => {
                let liking = |seat, rank, stake| self.habits.liking(seat, rank, stake);
                crowd::mix(view, &crowd::bid_values(view, liking))
            }
        };
        draw(view.moves().0, &mix, chance)
    }

    fn observer(&mut self) -> Option<&mut dyn Observer<Geier>> {
        Some(&mut self.habits)
    }
}
