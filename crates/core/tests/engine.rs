//! The conformance kit, the match loop, the search and the review, on the example's game of dice.

#[path = "../examples/dice/game.rs"]
mod dice;

use std::sync::{Arc, Mutex};

use cardhall_core::conformance::{self, Conformance};
use cardhall_core::*;
use dice::{Choice, Dice, Event, Open, State};
use serde::{Deserialize, Serialize};

/// The dice for two in mirrored seats, where a six must be kept, with one flaw at a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Variant {
    Sound,
    AnnouncesSecrets,
    ShowsSecrets,
    AcceptsAnything,
    NeverEnds,
}

impl Game for Variant {
    const NAME: &'static str = "variant";
    const SEATS: std::ops::RangeInclusive<usize> = 2..=2;
    const SEATING: Seating = Seating::Mirrored;
    const LEVELS: Option<[&'static str; 3]> = Some(["random", "mcts", "mcts"]);
    type State = State;
    type Open = Open;
    type Own = i64;
    type Move = Choice;
    type Moves = Listed<Choice>;
    type Refusal = ();
    type Event = Event;

    fn preset(_: &str) -> Option<Self> {
        Some(Self::Sound)
    }
    fn start(&self, seats: usize, chance: &mut impl Chance, to: &mut impl Events<Event>) -> State {
        Dice.start(seats, chance, to)
    }
    fn open(state: &State) -> &Open {
        Dice::open(state)
    }
    fn own(state: &State, seat: Seat) -> &i64 {
        Dice::own(state, seat)
    }
    fn due(open: &Open) -> Seats {
        open.due
    }
    fn scores(&self, open: &Open) -> BySeat<i64> {
        Dice.scores(open)
    }
    fn moves(view: View<'_, Self>) -> Listed<Choice> {
        Listed(Dice.probes()[..if *view.own == 6 { 1 } else { 2 }].into())
    }
    fn check(view: View<'_, Self>, choice: Choice) -> Result<(), ()> {
        let legal = view.moves().0.contains(&choice) || *view.game == Self::AcceptsAnything;
        legal.then_some(()).ok_or(())
    }
    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        choice: Choice,
        chance: &mut impl Chance,
        to: &mut impl Events<Event>,
    ) {
        match self {
            Self::AnnouncesSecrets => to.announce(Event::Rolled(state.dice[seat.index()])),
            Self::ShowsSecrets => state.open.shown[seat.index()] = state.dice[seat.index()],
            Self::NeverEnds => return,
            _ => {}
        }
        Dice.apply(state, seat, choice, chance, to);
    }
    fn sample(View { seat, open, own, .. }: View<'_, Self>, chance: &mut impl Chance) -> State {
        Dice::sample(View { game: &Dice, seat, open, own }, chance)
    }
    fn action_count(&self) -> usize {
        Dice.action_count()
    }
    fn action(&self, choice: Choice) -> usize {
        Dice.action(choice)
    }
}

impl Conformance for Variant {
    fn probes(&self) -> Vec<Choice> {
        Dice.probes()
    }
    fn audit(&self, state: &State) -> Result<(), String> {
        Dice.audit(state)
    }
    fn reveals(event: &Event) -> bool {
        Dice::reveals(event)
    }
}

#[test]
fn the_kit_passes_a_sound_game_and_finds_each_flaw() {
    assert_eq!(conformance::check_presets::<Dice>(20), Ok(()));
    assert_eq!(conformance::check_presets::<Variant>(20), Ok(()));
    let flaws = [
        (Variant::AnnouncesSecrets, "by events"),
        (Variant::ShowsSecrets, "by the view"),
        (Variant::AcceptsAnything, "is accepted and not offered"),
        (Variant::NeverEnds, "does not end"),
    ];
    for (game, fault) in flaws {
        assert!(conformance::check(&game, 20).unwrap_err().contains(fault), "{game:?}");
    }
}

/// For each set: the bot's seat, the dice that it heard of, and the games that it saw end.
type Diary = Arc<Mutex<Vec<(Seat, Vec<i64>, usize)>>>;

#[derive(Clone)]
struct Diarist(Choice, Diary);

impl Bot<Variant> for Diarist {
    fn choose(&mut self, _: View<'_, Variant>, _: &mut FastChance) -> Choice {
        self.0
    }
    fn observer(&mut self) -> Option<&mut dyn Observer<Variant>> {
        Some(self)
    }
}

impl Observer<Variant> for Diarist {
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

fn diaries(choices: [Choice; 2], games: u64) -> ([Tally; 2], [Diary; 2]) {
    let diaries = <[Diary; 2]>::default();
    let entrants =
        [0, 1].map(|index| Entrant::copies_of(Diarist(choices[index], diaries[index].clone())));
    let contest = Match::new(&Variant::Sound, entrants.into(), games, 1.into()).unwrap();
    let in_order = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    (in_order.install(|| contest.play(|_| {})).try_into().unwrap(), diaries)
}

#[test]
fn sets_are_short_swap_sides_and_tell_a_bot_only_its_own_secrets() {
    let (_, diaries) = diaries([Choice::Keep; 2], 2101);
    let [first, second] = diaries.map(|diary| diary.lock().unwrap().clone());
    let shape: Vec<_> =
        first.iter().map(|(seat, dice, games)| (seat.0, dice.len(), *games)).collect();
    assert_eq!(shape, [(0, 526, 526), (1, 525, 525), (0, 525, 525), (1, 525, 525)]);
    assert_eq!(first[2], second[3]);
    assert_ne!(first[0].1[..50], first[2].1[..50]);
}

#[test]
fn an_illegal_move_forfeits_that_game() {
    let ([cheat, honest], [diary, _]) = diaries([Choice::Reroll, Choice::Keep], 60);
    // A bot that rerolls hears of two dice a game, but for a six, which it may not reroll.
    let heard: usize = diary.lock().unwrap().iter().map(|(_, dice, _)| dice.len()).sum();
    assert_eq!((cheat.forfeits, honest.forfeits), (120 - heard as u64, 0));
    assert!(cheat.forfeits > 0 && cheat.losses >= cheat.forfeits && cheat.losses == honest.wins);
}

#[test]
fn a_lone_seat_is_placed_against_the_house() {
    let placing = |score| {
        Outcome { scores: [score].into_iter().collect(), withdrawn: Seats::NONE }
            .placing(Seat::FIRST)
    };
    assert_eq!([5, 0, -5].map(placing), [Placing::Won, Placing::Shared(2), Placing::Lost]);
}

#[test]
fn a_level_names_its_bot() {
    assert_eq!(Variant::DEFAULT_BOT, "random");
    assert_eq!(BotKind::<Variant>::named(" Hard").unwrap().name, "mcts");
    assert_eq!(Level::of_bot::<Variant>("random"), Some(Level::Easy));
    assert!(BotKind::<Dice>::named("hard").is_err());
}

#[test]
fn the_search_rerolls_low_dice_and_keeps_high_ones_at_every_table() {
    for (seats, die, best) in [
        (1, 3, Choice::Reroll),
        (1, 4, Choice::Keep),
        (2, 2, Choice::Reroll),
        (2, 5, Choice::Keep),
        (5, 4, Choice::Reroll),
        (5, 6, Choice::Keep),
    ] {
        let mut chance = FastChance::new(1.into());
        let mut state = Dice.start(seats, &mut chance, &mut Unheard);
        state.dice[0] = die;
        let chosen = Mcts::default().choose(Dice.view(&state, Seat::FIRST), &mut chance);
        assert_eq!(chosen, best, "a {die} at {seats} seats");
    }
}

/// Values a choice against one fair die.
struct DiceCoach;

impl Coach<Dice> for DiceCoach {
    fn measure(&self) -> Measure {
        Measure::ChanceToWin
    }
    fn advise(&self, view: View<'_, Dice>, _: Option<Choice>) -> Option<Advice<Dice>> {
        let kept = (*view.own as f64 - 0.5) / 6.0;
        Some(Advice::new([(Choice::Keep, kept), (Choice::Reroll, 0.5)], Accuracy::Estimate))
    }
}

#[test]
fn a_review_keeps_an_account_of_each_seat_s_chance_to_win() {
    let players = ["Ann", "Bo"].map(|name| Player { name: name.parse().unwrap(), bot: None });
    let tables = (0..).map(|seed: u64| Table::new(Dice, seed.into(), players.to_vec()).unwrap());
    let dice = |table: &Table<Dice>| [0, 1].map(|seat| *table.view(Seat(seat)).own);
    let mut table = tables.into_iter().find(|table| dice(table) == [3, 5]).unwrap();
    Seat::all(2).for_each(|seat| table.play(seat, Choice::Keep).unwrap());

    let review = Review::of(table.record(), &DiceCoach).unwrap();
    let twelfths = |seat: usize| {
        let Account { expectation, luck, mistakes, result } = review.accounts[seat].unwrap();
        [expectation, luck, mistakes, result].map(|chance| (12.0 * chance).round() as i32)
    };
    assert_eq!([twelfths(0), twelfths(1)], [[6, -5, 1, 0], [9, 3, 0, 12]]);
    assert_eq!(review.mistakes(Seat(0))[0].best.mv, Choice::Reroll);
    assert_eq!(review.accuracy, Accuracy::Estimate);
    assert!(matches!(review.costly_turns[..], [CostlyTurn { seat: Seat(0), turn: 1, .. }]));
}
