use cardhall_core::{
    BotKind, BySeat, Chance, Coach, Events, Game, MAX_SEATS, Seat, Seating, Seats, View,
};

use crate::coach::Adviser;
use crate::{Bid, Bids, Event, Geier, Open, Refusal, Setup, State, bots, rules};

impl Game for Geier {
    const NAME: &'static str = "geier";
    const SEATS: std::ops::RangeInclusive<usize> = 2..=MAX_SEATS;
    const SEATING: Seating = Seating::Alike;
    const PRESETS: &'static [&'static str] = rules::PRESETS;
    const BOTS: &'static [BotKind<Self>] = bots::BOTS;
    const LEVELS: Option<[&'static str; 3]> = Some(["menas", "hunch", "champion"]);

    type State = State;
    type Open = Open;
    /// The seat's sealed bid, until all are shown.
    type Own = Option<Bid>;
    type Move = Bid;
    type Moves = Bids;
    type Refusal = Refusal;
    type Event = Event;

    fn preset(name: &str) -> Option<Self> {
        Setup::preset(name)?.build().ok()
    }

    #[inline]
    fn start(
        &self,
        seats: usize,
        chance: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) -> State {
        State::new(self, seats, chance, events)
    }

    #[inline]
    fn open(state: &State) -> &Open {
        &state.open
    }

    #[inline]
    fn own(state: &State, seat: Seat) -> &Option<Bid> {
        &state.sealed[seat.index()]
    }

    #[inline]
    fn due(open: &Open) -> Seats {
        open.due
    }

    #[inline]
    fn scores(&self, open: &Open) -> BySeat<i64> {
        open.scores.iter().map(|&score| score.into()).collect()
    }

    fn score_range(&self) -> std::ops::RangeInclusive<f64> {
        let prizes = || self.prizes().iter().map(|&prize| f64::from(prize));
        prizes().filter(|&prize| prize < 0.0).sum()..=prizes().filter(|&prize| prize > 0.0).sum()
    }

    #[inline]
    fn moves(view: View<'_, Self>) -> Bids {
        Bids(view.open.hands[view.seat.index()])
    }

    #[inline]
    fn check(view: View<'_, Self>, Bid(bid): Bid) -> Result<(), Refusal> {
        let highest = view.game.cards();
        match view.moves().0.contains(bid) {
            true => Ok(()),
            false if (1..=highest).contains(&bid) => Err(Refusal::AlreadySpent),
            false => Err(Refusal::NoSuchBid { highest }),
        }
    }

    #[inline]
    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        bid: Bid,
        chance: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) {
        state.seal(self, seat, bid, chance, events);
    }

    fn sample(view: View<'_, Self>, chance: &mut impl Chance) -> State {
        let mut sealed = [None; MAX_SEATS];
        for (seat, hand) in Seat::all(MAX_SEATS).zip(&view.open.hands) {
            if seat == view.seat {
                sealed[seat.index()] = *view.own;
            } else if !view.open.due.contains(seat) {
                sealed[seat.index()] = hand.pick(chance).map(Bid);
            }
        }
        State { open: view.open.clone(), sealed }
    }

    fn withdraw(state: &mut State, seat: Seat) {
        state.open.withdrawn.insert(seat);
    }

    fn action_count(&self) -> usize {
        self.cards().into()
    }

    fn action(&self, Bid(bid): Bid) -> usize {
        usize::from(bid) - 1
    }

    fn coach(&self) -> Option<Box<dyn Coach<Self>>> {
        Some(Box::<Adviser>::default())
    }

    fn dealt(event: &Event) -> Option<serde_json::Value> {
        match *event {
            Event::PrizeTurned { prize, .. } => Some(prize.into()),
            _ => None,
        }
    }
}
