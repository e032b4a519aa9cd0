//! Which bids each seat likes for which prizes, learned from the bids that it shows.

use cardhall_core::{Bits, Observer, Outcome, Seat};

use super::{ByBid, chances};
use crate::{Bid, Event, Geier, Prize};

/// How much of a lens's past success still counts after a round.
const MEMORY: f32 = 0.99;
/// A first guess weighs as much as so many rounds.
const GUESS: f32 = 1.0;

/// A way to sort a seat's bids so that a habit may show.
#[derive(Clone, Copy)]
enum Lens {
    /// How far the bid is from the stake's rank by size.
    OffSize,
    /// How far it is from the new prize's rank.
    OffRank,
    /// The bid for each new prize.
    ByPrize,
    /// The bid for each stake.
    ByStake,
}

const LENSES: [Lens; 4] = [Lens::OffSize, Lens::OffRank, Lens::ByPrize, Lens::ByStake];

/// What has been seen of every seat in a set of games.
#[derive(Clone)]
pub struct Habits {
    game: Geier,
    seats: Vec<Watched>,
    /// The rank of the newest prize.
    rank: u8,
}

#[derive(Clone)]
struct Watched {
    spent: Bits,
    /// For each lens: how often a bid was made, and how often its liking had the chance to show.
    counts: [Vec<[f32; 2]>; LENSES.len()],
    /// How well each lens has foreseen the bids, by Brier's score.
    success: [f32; LENSES.len()],
}

/// Where a round's bids are counted under a lens, and what is expected of them at first.
struct Sight {
    counter: usize,
    usual_bid: usize,
}

impl Habits {
    pub fn new(game: &Geier) -> Self {
        Self { game: game.clone(), seats: Vec::new(), rank: 0 }
    }

    /// How much a seat likes each bid, through the lens that has foreseen it best.
    pub fn liking(&self, seat: Seat, rank: u8, stake: Prize) -> ByBid {
        let watched = self.seats.get(seat.index());
        let success = |lens: usize| watched.map_or(0.0, |watched| watched.success[lens]);
        let best = (0..LENSES.len()).rev().max_by(|&a, &b| success(a).total_cmp(&success(b)));
        let lens = best.expect("there are lenses");
        let counts = watched.map(|watched| &watched.counts[lens][..]);
        Sight::new(&self.game, LENSES[lens], rank, stake).liking(&self.game, counts)
    }
}

impl Sight {
    fn new(game: &Geier, lens: Lens, rank: u8, stake: Prize) -> Self {
        let prizes = game.prizes();
        // Events do not tell equal prizes apart.
        let rank = prizes.partition_point(|&prize| prize < prizes[usize::from(rank)]);
        let smaller = prizes.iter().filter(|prize| prize.abs() < stake.abs()).count();
        let by_size = smaller.min(prizes.len() - 1) + 1;
        let off = |usual_bid| Self { counter: prizes.len() - usual_bid, usual_bid };
        let by = |situation| Self { counter: situation * (prizes.len() + 1), usual_bid: by_size };
        match lens {
            Lens::OffSize => off(by_size),
            Lens::OffRank => off(rank + 1),
            Lens::ByPrize => by(rank),
            Lens::ByStake => by(prizes.partition_point(|&prize| prize < stake)),
        }
    }

    /// The first guess is a bid within about a quarter of a hand of the usual one.
    fn liking(&self, game: &Geier, counts: Option<&[[f32; 2]]>) -> ByBid {
        let mut liking = [0.0; _];
        for bid in 1..=usize::from(game.cards()) {
            let off = 4.0 * bid.abs_diff(self.usual_bid) as f32 / f32::from(game.cards());
            let [made, offered] = counts.map_or([0.0; 2], |counts| counts[self.counter + bid]);
            let weight = 2.0 * GUESS / f32::from(game.cards());
            liking[bid] = (made + weight / (1.0 + off * off)) / (offered + GUESS);
        }
        liking
    }
}

impl Watched {
    fn new(game: &Geier) -> Self {
        // A lens has a row for each situation, or one of twice the length for distances.
        let counts = LENSES.map(|_| vec![[0.0; 2]; (game.prizes().len() + 1).pow(2)]);
        Self { spent: Bits::EMPTY, counts, success: [0.0; _] }
    }

    /// A step of the usual fit of Luce's model, in which a bid is made by its share of the likings.
    fn learn(&mut self, game: &Geier, sights: &[Sight], Bid(made): Bid) {
        let hand = Bits::range(1, game.cards()) - self.spent;
        for ((sight, counts), success) in sights.iter().zip(&mut self.counts).zip(&mut self.success)
        {
            let liking = sight.liking(game, Some(counts));
            let chances = chances(&liking, hand);
            let squares: f32 = chances.iter().map(|chance| chance * chance).sum();
            *success = MEMORY * *success + 2.0 * chances[usize::from(made)] - squares;
            let total: f32 = hand.iter().map(|bid| liking[usize::from(bid)]).sum();
            for bid in hand.iter() {
                let [times, offered] = &mut counts[sight.counter + usize::from(bid)];
                (*times, *offered) = (*times + f32::from(bid == made), *offered + total.recip());
            }
        }
        self.spent = if hand.len() > 1 { self.spent | Bits::only(made) } else { Bits::EMPTY };
    }
}

impl Observer<Geier> for Habits {
    fn observe(&mut self, event: &Event) {
        let Self { game, seats, rank } = self;
        match event {
            Event::PrizeTurned { prize, .. } => {
                *rank = game.prizes().partition_point(|other| other < prize) as u8;
            }
            // Between two, nothing is foreseen.
            Event::Revealed { bids, stake, .. } if bids.len() > 2 => {
                seats.resize_with(bids.len(), || Watched::new(game));
                let sights = LENSES.map(|lens| Sight::new(game, lens, *rank, *stake));
                seats.iter_mut().zip(bids).for_each(|(seat, &bid)| seat.learn(game, &sights, bid));
            }
            _ => {}
        }
    }

    fn game_ends(&mut self, _: &Outcome) {
        self.seats.iter_mut().for_each(|seat| seat.spent = Bits::EMPTY);
    }
}
