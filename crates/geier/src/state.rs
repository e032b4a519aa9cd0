use cardhall_core::{Bits, BySeat, Chance, Events, Game, MAX_SEATS, Outcome, Seat, Seats};
use serde::Serialize;

use crate::{Bid, Fate, Geier, Prize};

/// A game. The prizes to come have no order yet: each round turns up one at random.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub(crate) open: Open,
    pub(crate) sealed: [Option<Bid>; MAX_SEATS],
}

/// All of a game but the sealed bids. Sets of prizes hold their ranks in [`Geier::prizes`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Open {
    /// The bids not yet shown. A sealed bid is still among them.
    pub hands: BySeat<Bits>,
    pub scores: BySeat<Prize>,
    /// The rank of the newest prize.
    pub prize: u8,
    /// The prizes that ties have carried into this round.
    pub carried: Bits,
    /// What this round is for: the newest prize and the carried ones.
    pub stake: Prize,
    pub face_down: Bits,
    /// The seats that have yet to bid in this round.
    pub due: Seats,
    /// The bids of the round before; none in the first.
    pub last_bids: BySeat<Bid>,
    /// The seats that have given up. Their bids are still played, but they cannot win.
    #[serde(skip)]
    pub withdrawn: Seats,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    PrizeTurned { prize: Prize, stake: Prize },
    Sealed { seat: Seat },
    Revealed { bids: BySeat<Bid>, stake: Prize, fate: Fate },
}

impl Open {
    /// The round being played, counted from 1, or the last round once the game is over.
    pub fn round(&self, game: &Geier) -> usize {
        usize::from(game.cards()) - self.face_down.len()
    }

    /// How the game has ended, once it is over.
    pub(crate) fn outcome(&self, game: &Geier) -> Outcome {
        Outcome { scores: game.scores(self), withdrawn: self.withdrawn }
    }
}

impl State {
    /// The round as it was before anyone had bid in it.
    pub(crate) fn unsealed(open: &Open) -> Self {
        let open = Open { due: Seats::all(open.hands.len()), ..open.clone() };
        Self { open, sealed: [None; MAX_SEATS] }
    }

    #[inline]
    pub(crate) fn new(
        game: &Geier,
        seats: usize,
        chance: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) -> Self {
        let mut open = Open {
            hands: Seat::all(seats).map(|_| Bits::range(1, game.cards())).collect(),
            scores: Seat::all(seats).map(|_| 0).collect(),
            prize: 0,
            carried: Bits::EMPTY,
            stake: 0,
            face_down: Bits::range(0, game.cards() - 1),
            due: Seats::NONE,
            last_bids: BySeat::new(),
            withdrawn: Seats::NONE,
        };
        chance.new_deal();
        turn_prize(game, &mut open, chance, events);
        Self { open, sealed: [None; MAX_SEATS] }
    }

    #[inline]
    pub(crate) fn seal(
        &mut self,
        game: &Geier,
        seat: Seat,
        bid: Bid,
        chance: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) {
        self.sealed[seat.index()] = Some(bid);
        self.open.due.remove(seat);
        events.announce(Event::Sealed { seat });
        if self.open.due.is_empty() {
            self.reveal(game, events);
            turn_prize(game, &mut self.open, chance, events);
        }
    }

    #[inline]
    fn reveal(&mut self, game: &Geier, events: &mut impl Events<Event>) {
        let open = &mut self.open;
        open.last_bids.clear();
        for (hand, sealed) in open.hands.iter_mut().zip(&mut self.sealed) {
            let bid = sealed.take().expect("every seat has bid");
            hand.remove(bid.0);
            open.last_bids.push(bid);
        }
        let stake = open.stake;
        let fate = match game.taker(&open.last_bids, stake) {
            Some(seat) => {
                open.scores[seat.index()] += stake;
                Fate::TakenBy(seat)
            }
            None if !game.ties().carry() || open.face_down.is_empty() => Fate::Discarded,
            None => Fate::Carried,
        };
        match fate {
            Fate::Carried => open.carried.insert(open.prize),
            _ => (open.carried, open.stake) = (Bits::EMPTY, 0),
        }
        events.announce(Event::Revealed { bids: open.last_bids.clone(), stake, fate });
    }
}

#[inline(always)]
fn turn_prize(
    game: &Geier,
    open: &mut Open,
    chance: &mut impl Chance,
    events: &mut impl Events<Event>,
) {
    if let Some(rank) = open.face_down.pick(chance) {
        let prize = game.prizes()[usize::from(rank)];
        open.face_down.remove(rank);
        (open.prize, open.due) = (rank, Seats::all(open.hands.len()));
        open.stake += prize;
        events.announce(Event::PrizeTurned { prize, stake: open.stake });
    }
}
