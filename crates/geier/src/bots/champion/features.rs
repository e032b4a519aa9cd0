//! The table after a round, as the inputs of a network.

use cardhall_core::net::Input;
use cardhall_core::{Bits, Seat};

use crate::{Bid, Geier, Open, Prize};

/// The input for a card that is still there. Dozens are, so each counts for less than one.
const PRESENT: f32 = 0.5;
/// A lead of so many swings is as good as any.
const SAFE_LEAD: f32 = 4.0;

/// Each seat has these inputs, and then one for each bid. The table has two for the pot in their
/// place, and one for each prize.
#[derive(Clone, Copy)]
enum Measure {
    /// How far the seat's bids outweigh mine.
    Strength,
    Lead,
    LeadInSwings,
}
const MEASURES: usize = 3;

/// Describes the ways in which one round can end.
#[derive(Clone, Copy)]
pub(super) struct Features<'a> {
    game: &'a Geier,
    open: &'a Open,
    me: usize,
    /// How far the prizes still to come would move a lead, if coins decided them.
    swing: f32,
    /// The same for a whole game.
    pub unit: f32,
    per_bid: f32,
}

impl<'a> Features<'a> {
    pub fn count(game: &Geier, seats: usize) -> usize {
        (MEASURES + usize::from(game.cards())) * (seats + 1)
    }

    pub fn new(game: &'a Geier, open: &'a Open, me: Seat) -> Self {
        let swing = |ranks| game.prizes_of(ranks).map(|p| p as f32 * p as f32).sum::<f32>().sqrt();
        let unit = swing(Bits::range(0, game.cards() - 1)).max(1.0);
        let per_bid = (f32::from(game.cards()) * (open.face_down.len() as f32).sqrt()).recip();
        Self { game, open, me: me.index(), swing: swing(open.face_down).max(1.0), unit, per_bid }
    }

    /// The prizes to come, and the hands before this round's bids.
    pub fn cards(self, inputs: &mut Vec<Input>) {
        let (hands, table) = (&self.open.hands, self.open.hands.len());
        let total = |hand: Bits| hand.iter().map(f32::from).sum::<f32>();
        inputs.extend(self.open.face_down.iter().map(|rank| (self.card(table, rank), PRESENT)));
        for (seat, &hand) in hands.iter().enumerate() {
            inputs.extend(hand.iter().map(|bid| (self.card(seat, bid - 1), PRESENT)));
            let strength = (total(hand) - total(hands[self.me])) * self.per_bid;
            inputs.push((self.measure(seat, Measure::Strength), strength));
        }
    }

    /// What spending a bid changes in [`Self::cards`].
    pub fn spend(self, seat: usize, Bid(bid): Bid, inputs: &mut Vec<Input>) {
        let strength = f32::from(bid) * self.per_bid;
        inputs.push((self.card(seat, bid - 1), -PRESENT));
        if seat == self.me {
            inputs.extend(self.others().map(|s| (self.measure(s, Measure::Strength), strength)));
        } else {
            inputs.push((self.measure(seat, Measure::Strength), -strength));
        }
    }

    /// The scores and the pot once the stake has gone to `taker`.
    pub fn points(self, taker: Option<Seat>, inputs: &mut Vec<Input>) {
        let Open { scores, stake, .. } = self.open;
        let pot = if taker.is_none() && self.game.ties().carry() { *stake as f32 } else { 0.0 };
        let takes = |seat| Prize::from(taker.map(Seat::index) == Some(seat));
        let score = |seat: usize| scores[seat] + takes(seat) * stake;
        let swing = self.swing + pot.abs() / 2.0;
        for seat in self.others() {
            let lead = (score(self.me) - score(seat)) as f32;
            let in_swings = (lead / swing).clamp(-SAFE_LEAD, SAFE_LEAD);
            inputs.push((self.measure(seat, Measure::Lead), 2.0 * lead / self.unit));
            inputs.push((self.measure(seat, Measure::LeadInSwings), in_swings));
        }
        let table = self.first(scores.len());
        inputs.extend([(table, pot / swing), (table + 1, pot.abs() / swing)]);
    }

    pub fn others(self) -> impl Iterator<Item = usize> {
        (0..self.open.hands.len()).filter(move |&seat| seat != self.me)
    }

    fn first(self, holder: usize) -> u16 {
        (holder * (MEASURES + usize::from(self.game.cards()))) as u16
    }

    fn measure(self, seat: usize, measure: Measure) -> u16 {
        self.first(seat) + measure as u16
    }

    fn card(self, holder: usize, rank: u8) -> u16 {
        self.first(holder) + MEASURES as u16 + u16::from(rank)
    }
}
