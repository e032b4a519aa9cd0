//! Everyone rolls a die in secret, and may roll it once more. The highest die wins.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use cardhall_core::conformance::Conformance;
use cardhall_core::{BySeat, Chance, Events, Game, Listed, NotAMove, Seat, Seating, Seats, View};
use serde::{Deserialize, Serialize};

/// The rules. This game has none to choose.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dice;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub open: Open,
    pub dice: BySeat<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Open {
    pub due: Seats,
    /// Zeros until everyone has chosen.
    pub shown: BySeat<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Keep,
    Reroll,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["keep", "reroll"][*self as usize])
    }
}

impl FromStr for Choice {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        [Self::Keep, Self::Reroll].into_iter().find(|mv| mv.to_string() == text).ok_or(NotAMove)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Event {
    Rolled(i64),
    Shown,
}

fn roll(chance: &mut impl Chance) -> i64 {
    1 + chance.below(6) as i64
}

impl Game for Dice {
    const NAME: &'static str = "dice";
    const SEATS: RangeInclusive<usize> = 1..=5;
    const SEATING: Seating = Seating::Alike;

    type State = State;
    type Open = Open;
    type Own = i64;
    type Move = Choice;
    type Moves = Listed<Choice>;
    type Refusal = ();
    type Event = Event;

    fn preset(name: &str) -> Option<Self> {
        Self::PRESETS.contains(&name).then_some(Self)
    }

    fn start(&self, seats: usize, chance: &mut impl Chance, to: &mut impl Events<Event>) -> State {
        chance.new_deal();
        let dice: BySeat<_> = (0..seats).map(|_| roll(chance)).collect();
        Seat::all(seats).for_each(|seat| to.whisper(seat, Event::Rolled(dice[seat.index()])));
        let open = Open { due: Seats::all(seats), shown: dice.iter().map(|_| 0).collect() };
        State { open, dice }
    }

    fn open(state: &State) -> &Open {
        &state.open
    }

    fn own(state: &State, seat: Seat) -> &i64 {
        &state.dice[seat.index()]
    }

    fn due(open: &Open) -> Seats {
        open.due
    }

    fn scores(&self, open: &Open) -> BySeat<i64> {
        open.shown.clone()
    }

    fn moves(_: View<'_, Self>) -> Listed<Choice> {
        Listed(vec![Choice::Keep, Choice::Reroll])
    }

    fn check(_: View<'_, Self>, _: Choice) -> Result<(), ()> {
        Ok(())
    }

    fn apply(
        &self,
        State { open, dice }: &mut State,
        seat: Seat,
        choice: Choice,
        chance: &mut impl Chance,
        to: &mut impl Events<Event>,
    ) {
        if choice == Choice::Reroll {
            dice[seat.index()] = roll(chance);
            to.whisper(seat, Event::Rolled(dice[seat.index()]));
        }
        open.due.remove(seat);
        if open.due.is_empty() {
            open.shown = dice.clone();
            to.announce(Event::Shown);
        }
    }

    fn sample(view: View<'_, Self>, chance: &mut impl Chance) -> State {
        let mut dice = view.open.shown.clone();
        dice.iter_mut().filter(|die| **die == 0).for_each(|die| *die = roll(chance));
        dice[view.seat.index()] = *view.own;
        State { open: view.open.clone(), dice }
    }

    fn action_count(&self) -> usize {
        2
    }

    fn action(&self, choice: Choice) -> usize {
        choice as usize
    }
}

impl Conformance for Dice {
    fn probes(&self) -> Vec<Choice> {
        vec![Choice::Keep, Choice::Reroll]
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        state.dice.iter().all(|die| (1..=6).contains(die)).then_some(()).ok_or("not a die".into())
    }

    fn reveals(event: &Event) -> bool {
        *event == Event::Shown
    }

    fn look_alike(_: Choice, _: Choice) -> bool {
        true
    }
}
