//! What a rule of thumb might go by when it picks a bid.
//!
//! A cue pairs something about the round, such as its prize, with something about a bid, such as
//! being the lowest in hand. "For a 7, one more than my rival bid for it last time" is one cue.

use cardhall_core::{Bits, Seat};

use crate::{Bid, Geier, Open};

/// Everything about a round or a bid is told by a number below this.
const RANGE: usize = 32;

#[derive(Clone, Copy)]
enum Round {
    Any,
    Prize,
    Stake,
    Number,
    /// The stake in four bands, and who leads.
    Lead,
    /// The stake in four bands, and who holds the highest bid.
    Top,
    /// The stake in four bands, and which thirds of the bids the hand still has.
    Bands,
    /// The stake in four bands, and what became of the last round.
    Before,
    /// The stake in four bands, and the stage of the game.
    Stage,
}

#[derive(Clone, Copy)]
enum Card {
    Value,
    FromLowest,
    FromHighest,
    /// How many rival bids beat or equal it, and whether a lower one does as well.
    Standing,
    /// How many spent bids lie directly below it, and above.
    Gaps,
    OverRivalsTop,
    OverRivalsPrevious,
    /// Against what the rival bid for this prize: in the last game, on average, and most often.
    OverLast,
    OverMean,
    OverUsual,
    /// Against what the seat itself bid for this prize in the last game.
    OverOwn,
    /// Its place among the bids in hand, counted from the new prize's rank.
    FromRank,
}

const CUES: &[(Round, Card)] = {
    use {Card::*, Round::*};
    &[
        (Any, Value),
        (Prize, Value),
        (Stake, Value),
        (Number, Value),
        (Lead, Value),
        (Stage, Value),
        (Any, FromLowest),
        (Stake, FromLowest),
        (Bands, FromLowest),
        (Before, FromLowest),
        (Any, FromHighest),
        (Stake, FromHighest),
        (Top, FromHighest),
        (Bands, FromHighest),
        (Stage, FromHighest),
        (Any, Standing),
        (Stake, Standing),
        (Top, Standing),
        (Any, Gaps),
        (Stake, Gaps),
        (Stake, OverRivalsTop),
        (Any, OverRivalsPrevious),
        (Any, OverLast),
        (Prize, OverLast),
        (Any, OverMean),
        (Prize, OverMean),
        (Any, OverUsual),
        (Prize, OverUsual),
        (Any, OverOwn),
        (Any, FromRank),
        (Prize, FromRank),
    ]
};

/// How many different cues there are.
pub(super) const CUE_COUNT: usize = CUES.len() * RANGE * RANGE;

/// The numbers of the cues that apply to one bid.
pub(super) type Cues = [u16; CUES.len()];

/// What one seat has bid for each prize in earlier games.
#[derive(Clone, Default)]
pub(super) struct Past([PrizePast; RANGE]);

#[derive(Clone, Copy, Default)]
struct PrizePast {
    last: u8,
    mean: u8,
    usual: u8,
    counts: [u32; RANGE],
}

impl Past {
    pub fn note(&mut self, prize: u8, Bid(bid): Bid) {
        let past = &mut self.0[usize::from(prize)];
        past.last = bid;
        past.counts[usize::from(bid)] += 1;
        if past.counts[usize::from(bid)] > past.counts[usize::from(past.usual)] {
            past.usual = bid;
        }
        let total: u32 = (0..).zip(past.counts).map(|(bid, count)| bid * count).sum();
        past.mean = (total / past.counts.iter().sum::<u32>()) as u8;
    }
}

/// A round as one opponent sees it.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub game: &'a Geier,
    pub open: &'a Open,
    pub pasts: &'a [Past],
    pub seat: Seat,
    /// The seat whose habits this opponent may be answering.
    pub rival: Seat,
}

impl Situation<'_> {
    pub fn hand(&self) -> Bits {
        self.open.hands[self.seat.index()]
    }

    /// The cues of each bid in hand, lowest first.
    #[inline]
    pub fn cues(&self) -> impl Iterator<Item = Cues> {
        let Self { open, pasts, seat, rival, .. } = *self;
        let (hand, rivals) = (self.hand(), self.rivals());
        let round = self.round(rivals);
        let rows: Cues =
            std::array::from_fn(|cue| ((cue * RANGE + round[CUES[cue].0 as usize]) * RANGE) as u16);
        let [own, theirs] = [seat, rival].map(|s| &pasts[s.index()].0[usize::from(open.prize)]);
        let previous = open.last_bids.get(rival.index()).map_or(0, |bid| bid.0);
        let (size, top) = (hand.len() as u8, rivals.highest().unwrap_or(0));
        let below_rank = (hand & Bits::range(0, open.prize)).len() as u8;
        let end = self.game.cards() + 1;

        hand.iter().zip(0..).map(move |(bid, place)| {
            let lower = (hand & Bits::range(0, bid - 1)).highest().unwrap_or(0);
            let higher = (hand - Bits::range(0, bid)).lowest().unwrap_or(end);
            let unbeaten = (rivals - Bits::range(0, bid - 1)).len().min(7) as u8;
            let cheapest = !(rivals & Bits::range(lower, bid - 1)).is_empty();
            let over = |anchor: u8| if anchor == 0 { 0 } else { offset(bid, anchor) };
            // A rule that aims at a spent bid tends to take the nearest one instead.
            let near = |anchor: u8| match anchor {
                0 => 0,
                _ if (lower..bid).contains(&anchor) && bid > anchor + 1 => 30,
                _ if (bid + 1..higher).contains(&anchor) => 31,
                _ => offset(bid, anchor),
            };
            let card = [
                bid,
                place,
                size - 1 - place,
                unbeaten * 4 + u8::from(cheapest) * 2 + u8::from(rivals.contains(bid)),
                (bid - lower - 1).min(4) * 5 + (higher - bid - 1).min(4),
                over(top),
                over(previous),
                near(theirs.last),
                near(theirs.mean),
                near(theirs.usual),
                near(own.last),
                offset(place, below_rank),
            ];
            std::array::from_fn(|cue| rows[cue] + u16::from(card[CUES[cue].1 as usize]))
        })
    }

    fn others(&self) -> impl Iterator<Item = usize> {
        (0..self.open.hands.len()).filter(|&other| other != self.seat.index())
    }

    fn rivals(&self) -> Bits {
        self.others().fold(Bits::EMPTY, |bids, other| bids | self.open.hands[other])
    }

    /// In the order of [`Round`].
    fn round(&self, rivals: Bits) -> [usize; 9] {
        let Self { game, open, seat, .. } = *self;
        let (prizes, cards, hand) = (game.prizes(), game.cards(), self.hand());
        let stake = prizes.partition_point(|&prize| prize < open.stake);
        let band = stake.min(prizes.len() - 1) * 4 / prizes.len();
        let order = |order: std::cmp::Ordering| (order as isize + 1) as usize;
        let best = self.others().map(|other| open.scores[other]).max();
        let third = |part: u8| {
            usize::from(
                (hand & Bits::range(cards * part / 3 + 1, cards * (part + 1) / 3)).is_empty(),
            )
        };
        let last = |seat: Seat| open.last_bids.get(seat.index());
        let number = open.round(game) - 1;
        [
            0,
            open.prize.into(),
            stake,
            number,
            band * 3 + order(Some(open.scores[seat.index()]).cmp(&best)),
            band * 3 + order(hand.highest().cmp(&rivals.highest())),
            band * 8 + third(0) * 4 + third(1) * 2 + third(2),
            band * 3 + order(last(seat).cmp(&last(self.rival))),
            band * 4 + number * 4 / prizes.len(),
        ]
    }
}

/// A difference as a number from 1 to 29.
fn offset(number: u8, from: u8) -> u8 {
    (number + 15).saturating_sub(from).clamp(1, 29)
}
