//! All that has been learned about the other seats.

use cardhall_core::{BySeat, Seat};

use super::ByPlace;
use super::cues::{Past, Situation};
use super::habits::Habits;
use crate::{Bid, Geier, Open};

pub(super) struct Rivals {
    pub me: Seat,
    pasts: Vec<Past>,
    /// By seat, and none for mine.
    habits: Vec<Option<Habits>>,
}

impl Rivals {
    pub fn new(me: Seat, seats: usize) -> Self {
        let habits = Seat::all(seats).map(|seat| (seat != me).then(Habits::new)).collect();
        Self { me, pasts: vec![Past::default(); seats], habits }
    }

    pub fn seats(&self) -> usize {
        self.pasts.len()
    }

    pub fn learn(&mut self, game: &Geier, open: &Open, bids: &[Bid]) {
        let Self { me, pasts, habits } = self;
        for (seat, habits) in Seat::all(bids.len()).zip(habits) {
            if let Some(habits) = habits {
                habits.learn(Situation { game, open, pasts, seat, rival: *me }, bids[seat.index()]);
            }
        }
        pasts.iter_mut().zip(bids).for_each(|(past, &bid)| past.note(open.prize, bid));
    }

    /// Each other seat's chance of each bid.
    pub fn forecasts(&self, game: &Geier, open: &Open) -> BySeat<ByPlace> {
        let forecast = |(seat, habits): (Seat, &Option<Habits>)| {
            let situation = Situation { game, open, pasts: &self.pasts, seat, rival: self.me };
            habits.as_ref().map_or([0.0; _], |habits| habits.forecast(situation))
        };
        Seat::all(self.seats()).zip(&self.habits).map(forecast).collect()
    }
}
