//! The conformance kit and the match loop, on a toy game that can be given one flaw at a time.

use std::sync::{Arc, Mutex};

use cardhall_core::conformance::{self, Conformance};
use cardhall_core::*;
use serde::{Deserialize, Serialize};

/// Each seat holds a secret die, and calls 0 or 1 once. The die plus the call is its score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Dice {
    Sound,
    AnnouncesSecrets,
    ShowsSecrets,
    AcceptsAnyCall,
    NeverEnds,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Open {
    due: Seats,
    scores: [i64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Call(usize);

impl std::fmt::Display for Call {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Call {
    type Err = NotAMove;
    fn from_str(text: &str) -> Result<Self, NotAMove> {
        text.parse().map(Self).map_err(|_| NotAMove)
    }
}

struct Calls;

impl Moves<Call> for Calls {
    fn count(&self) -> usize {
        2
    }
    fn get(&self, index: usize) -> Call {
        Call(index)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
enum Event {
    Rolled(i64),
    Shown,
}

impl Game for Dice {
    const NAME: &'static str = "dice";
    const SEATS: std::ops::RangeInclusive<usize> = 2..=2;
    const SEATING: Seating = Seating::Mirrored;
    const PRESETS: &'static [&'static str] = &["sound"];
    const BOTS: &'static [BotKind<Self>] = &[BotKind::RANDOM];
    const DEFAULT_BOT: &'static str = "random";
    type State = (Open, [i64; 2]);
    type Open = Open;
    type Own = i64;
    type Move = Call;
    type Moves = Calls;
    type Refusal = ();
    type Event = Event;

    fn preset(_: &str) -> Option<Self> {
        Some(Self::Sound)
    }
    fn start(
        &self,
        _: usize,
        chance: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) -> Self::State {
        let dice = [(); 2].map(|()| chance.below(6) as i64);
        Seat::all(2).for_each(|seat| events.whisper(seat, Event::Rolled(dice[seat.index()])));
        (Open { due: Seats::all(2), scores: [0; 2] }, dice)
    }
    fn open(state: &Self::State) -> &Open {
        &state.0
    }
    fn own(state: &Self::State, seat: Seat) -> &i64 {
        &state.1[seat.index()]
    }
    fn due(open: &Open) -> Seats {
        open.due
    }
    fn scores(&self, open: &Open) -> BySeat<i64> {
        open.scores.into_iter().collect()
    }
    fn moves(_: View<'_, Self>) -> Calls {
        Calls
    }
    fn check(view: View<'_, Self>, call: Call) -> Result<(), ()> {
        (call.0 < 2 || *view.game == Self::AcceptsAnyCall).then_some(()).ok_or(())
    }
    fn apply(
        &self,
        (open, dice): &mut Self::State,
        seat: Seat,
        call: Call,
        _: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) {
        open.scores[seat.index()] = call.0 as i64;
        match self {
            Self::AnnouncesSecrets => events.announce(Event::Rolled(dice[seat.index()])),
            Self::ShowsSecrets => open.scores[seat.index()] += dice[seat.index()],
            Self::NeverEnds => return,
            _ => {}
        }
        open.due.remove(seat);
        if open.due.is_empty() {
            open.scores = [0, 1].map(|index| open.scores[index] + dice[index]);
            events.announce(Event::Shown);
        }
    }
    fn sample(view: View<'_, Self>, chance: &mut impl Chance) -> Self::State {
        let mut dice = [chance.below(6) as i64; 2];
        dice[view.seat.index()] = *view.own;
        (view.open.clone(), dice)
    }
    fn action_count(&self) -> usize {
        2
    }
    fn action(&self, call: Call) -> usize {
        call.0
    }
}

impl Conformance for Dice {
    fn probes(&self) -> Vec<Call> {
        (0..4).map(Call).collect()
    }
    fn audit(&self, (_, dice): &Self::State) -> Result<(), String> {
        dice.iter().all(|die| (0..6).contains(die)).then_some(()).ok_or("not a die".into())
    }
    fn reveals(event: &Event) -> bool {
        *event == Event::Shown
    }
}

#[test]
fn the_kit_passes_a_sound_game_and_finds_each_flaw() {
    assert_eq!(conformance::check_presets::<Dice>(20), Ok(()));
    let flaws = [
        (Dice::AnnouncesSecrets, "by events"),
        (Dice::ShowsSecrets, "by the view"),
        (Dice::AcceptsAnyCall, "is accepted and not offered"),
        (Dice::NeverEnds, "does not end"),
    ];
    for (game, fault) in flaws {
        assert!(conformance::check(&game, 20).unwrap_err().contains(fault), "{game:?}");
    }
}

/// For each set: the bot's seat, the dice that it heard of, and the games that it saw end.
type Diary = Arc<Mutex<Vec<(Seat, Vec<i64>, usize)>>>;

#[derive(Clone)]
struct Diarist(Call, Diary);

impl Bot<Dice> for Diarist {
    fn choose(&mut self, _: View<'_, Dice>, _: &mut FastChance) -> Call {
        self.0
    }
    fn observer(&mut self) -> Option<&mut dyn Observer<Dice>> {
        Some(self)
    }
}

impl Observer<Dice> for Diarist {
    fn set_starts(&mut self, seat: Seat, _: usize) {
        self.1.lock().unwrap().push((seat, Vec::new(), 0));
    }
    fn observe(&mut self, event: &Event) {
        if let Event::Rolled(die) = event {
            self.1.lock().unwrap().last_mut().unwrap().1.push(*die);
        }
    }
    fn game_ends(&mut self, _: &Outcome) {
        self.1.lock().unwrap().last_mut().unwrap().2 += 1;
    }
}

fn diaries(calls: [usize; 2], games: u64) -> ([Tally; 2], [Diary; 2]) {
    let (mut tallies, diaries) = <([Tally; 2], [Diary; 2])>::default();
    let entrants =
        [0, 1].map(|index| Entrant::copies_of(Diarist(Call(calls[index]), diaries[index].clone())));
    let contest = Match::new(&Dice::Sound, entrants.into(), games, 1.into()).unwrap();
    (0..contest.set_count()).for_each(|set| contest.play_set(set, &mut tallies));
    (tallies, diaries)
}

#[test]
fn sets_are_short_swap_sides_and_tell_a_bot_only_its_own_secrets() {
    let (_, diaries) = diaries([0, 1], 2101);
    let [first, second] = diaries.map(|diary| diary.lock().unwrap().clone());
    let shape: Vec<_> =
        first.iter().map(|(seat, dice, games)| (seat.0, dice.len(), *games)).collect();
    assert_eq!(shape, [(0, 1000, 1000), (1, 1000, 1000), (0, 51, 51), (1, 50, 50)]);
    assert_eq!(first[0], second[1]);
    assert_ne!(first[0].1[..50], first[2].1[..50]);
}

#[test]
fn an_illegal_move_forfeits_that_game() {
    let ([cheat, honest], _) = diaries([7, 0], 30);
    assert_eq!((cheat.forfeits, cheat.losses, honest.wins, honest.forfeits), (30, 30, 30, 0));
}

#[test]
fn a_lone_seat_is_placed_against_the_house() {
    let placing = |score| {
        Outcome { scores: [score].into_iter().collect(), withdrawn: Seats::NONE }
            .placing(Seat::FIRST)
    };
    assert_eq!([5, 0, -5].map(placing), [Placing::Won, Placing::Shared(2), Placing::Lost]);
}

/// Values a call by the chance of winning against any die and a call of 1.
struct DiceCoach;

impl Coach<Dice> for DiceCoach {
    fn measure(&self) -> Measure {
        Measure::ChanceToWin
    }
    fn advise(&self, view: View<'_, Dice>, _: Option<Call>) -> Option<Advice<Dice>> {
        let chance = |call: usize| ((view.own + call as i64) as f64 - 0.5).max(0.0) / 6.0;
        Some(Advice::new([0, 1].map(|call| (Call(call), chance(call))), Accuracy::Estimate))
    }
}

#[test]
fn a_review_keeps_an_account_of_each_seat_s_chance_to_win() {
    let players = ["Ann", "Bo"].map(|name| Player { name: name.parse().unwrap(), bot: None });
    let tables =
        (0..).map(|seed: u64| Table::new(Dice::Sound, seed.into(), players.to_vec()).unwrap());
    let dice = |table: &Table<Dice>| [0, 1].map(|seat| *table.view(Seat(seat)).own);
    let mut table = tables.into_iter().find(|table| dice(table) == [3, 2]).unwrap();
    table.play(Seat(0), Call(0)).unwrap();
    table.play(Seat(1), Call(1)).unwrap();

    let review = Review::of(table.record(), &DiceCoach).unwrap();
    let twelfths = |seat: usize| {
        let Account { expectation, luck, mistakes, result } = review.accounts[seat].unwrap();
        [expectation, luck, mistakes, result].map(|chance| (12.0 * chance).round() as i32)
    };
    assert_eq!([twelfths(0), twelfths(1)], [[7, 1, 2, 6], [5, 1, 0, 6]]);
    assert_eq!(review.mistakes(Seat(0))[0].best.mv, Call(1));
    assert_eq!(review.accuracy, Accuracy::Estimate);
}
