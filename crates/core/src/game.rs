use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{BotKind, BySeat, Chance, Coach, Events, Moves, NotAMove, Seat, Seats};

/// A game. A value of the implementing type is one resolved set of rules, known to everyone.
///
/// Whatever decides about a move takes a [`View`], so a list of moves or a refusal cannot give a
/// secret away. Only [`Self::start`] and [`Self::apply`] handle the whole state.
pub trait Game: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The name in commands and records.
    const NAME: &'static str;
    const SEATS: RangeInclusive<usize>;
    const SEATING: Seating;
    /// The names of the presets, the default first.
    const PRESETS: &'static [&'static str] = &["standard"];
    const BOTS: &'static [BotKind<Self>] = &[BotKind::RANDOM, BotKind::MCTS];
    /// The built-in bots that play the [`Level`](crate::Level)s, from easy to hard.
    const LEVELS: Option<[&'static str; 3]> = None;
    /// The bot that plays when none is named: the easy one, if there are levels.
    const DEFAULT_BOT: &'static str = match Self::LEVELS {
        Some([easy, ..]) => easy,
        None => Self::BOTS[0].name,
    };
    /// How many units of a score make one point or euro.
    const SCORE_UNIT: i64 = 1;

    /// Everything about a game in progress, secrets included.
    type State: Clone + Debug + PartialEq + Send + Sync;
    /// What every seat and spectator knows.
    type Open: Clone + Debug + PartialEq + Serialize + Send + Sync;
    /// What one seat alone knows.
    type Own: Clone + Debug + PartialEq + Serialize + Send + Sync;
    /// `Display` and `FromStr` give the one text form of records, protocols and typed input.
    type Move: Copy + Debug + Eq + Display + FromStr<Err = NotAMove> + Send + Sync;
    type Moves: Moves<Self::Move>;
    type Refusal: Copy + Debug + PartialEq + Serialize + Send + Sync;
    type Event: Clone + Debug + PartialEq + Serialize + Send + Sync;

    fn preset(name: &str) -> Option<Self>;

    /// Deals a new game. `seats` must lie in [`Self::SEATS`].
    fn start(
        &self,
        seats: usize,
        chance: &mut impl Chance,
        events: &mut impl Events<Self::Event>,
    ) -> Self::State;

    fn open(state: &Self::State) -> &Self::Open;

    fn own(state: &Self::State, seat: Seat) -> &Self::Own;

    /// The seats that must move: none once the game is over. Each stays due until it has moved.
    fn due(open: &Self::Open) -> Seats;

    /// The scores so far. The highest wins; a seat that plays alone wins above zero.
    fn scores(&self, open: &Self::Open) -> BySeat<i64>;

    /// The scores of a match's game that stand-in moves have finished. A seat that plays alone has
    /// no rival to lose to, so its game has to say what a forfeit costs.
    fn scores_after_forfeit(&self, open: &Self::Open) -> BySeat<i64> {
        self.scores(open)
    }

    /// Bounds on a final score, in points or euros.
    fn score_range(&self) -> RangeInclusive<f64> {
        f64::NEG_INFINITY..=f64::INFINITY
    }

    /// The moves of a seat that is due: at least one.
    fn moves(view: View<'_, Self>) -> Self::Moves;

    /// Whether a seat that is due may make this move.
    fn check(view: View<'_, Self>, mv: Self::Move) -> Result<(), Self::Refusal>;

    /// Makes a move that is known to be legal. [`Self::play`] is the checked form.
    fn apply(
        &self,
        state: &mut Self::State,
        seat: Seat,
        mv: Self::Move,
        chance: &mut impl Chance,
        events: &mut impl Events<Self::Event>,
    );

    /// A state that could lie behind this view, for search.
    fn sample(view: View<'_, Self>, chance: &mut impl Chance) -> Self::State;

    /// Deals anew the cards in a state that no seat has seen, such as a pile. No view changes.
    fn reshuffle(&self, _state: &mut Self::State, _chance: &mut impl Chance) {}

    /// The size of the fixed numbering of moves, for masks.
    fn action_count(&self) -> usize;

    /// A move's place in that numbering. The moves of one list have different numbers.
    fn action(&self, mv: Self::Move) -> usize;

    /// The card that an event turns up. Records keep it, and replaying compares it.
    fn dealt(_event: &Self::Event) -> Option<serde_json::Value> {
        None
    }

    /// Whoever can value the moves under these rules. A coach may keep what it has worked out.
    fn coach(&self) -> Option<Box<dyn Coach<Self>>> {
        None
    }

    /// Marks the state of a seat that concedes or forfeits, where that should show in its score.
    fn withdraw(_state: &mut Self::State, _seat: Seat) {}

    /// These rules as a match plays them, where they differ from the table's.
    fn for_match(&self) -> Self {
        self.clone()
    }

    /// Where something carries over within a set: the rules under which its first `games` games
    /// are a single one, which a record can hold.
    fn for_set(&self, _games: u32) -> Option<Self> {
        None
    }

    /// The cards that views and events name by number, for a bot that is another program.
    fn numbered_cards(&self) -> Option<serde_json::Value> {
        None
    }

    /// These rules after every player has moved `steps` seats on, taking along what is theirs.
    fn rotated(&self, _steps: usize) -> Self {
        self.clone()
    }

    /// Begins the next game of a set. A game overrides this if something carries over.
    #[inline]
    fn restart(
        &self,
        state: &mut Self::State,
        seats: usize,
        chance: &mut impl Chance,
        events: &mut impl Events<Self::Event>,
    ) {
        *state = self.start(seats, chance, events);
    }

    #[inline]
    fn view<'a>(&'a self, state: &'a Self::State, seat: Seat) -> View<'a, Self> {
        View { game: self, seat, open: Self::open(state), own: Self::own(state, seat) }
    }

    /// Makes a move, or says why not and changes nothing.
    #[inline]
    fn play(
        &self,
        state: &mut Self::State,
        seat: Seat,
        mv: Self::Move,
        chance: &mut impl Chance,
        events: &mut impl Events<Self::Event>,
    ) -> Result<(), Rejection<Self::Refusal>> {
        let due = Self::due(Self::open(state));
        if !due.contains(seat) {
            return Err(if due.is_empty() { Rejection::GameOver } else { Rejection::NotDue });
        }
        Self::check(self.view(state, seat), mv).map_err(Rejection::Illegal)?;
        self.apply(state, seat, mv, chance, events);
        Ok(())
    }

    fn check_seats(seats: usize) -> Result<(), SeatCountError> {
        let error = SeatCountError { game: Self::NAME, allowed: Self::SEATS, given: seats };
        Self::SEATS.contains(&seats).then_some(()).ok_or(error)
    }
}

/// All that one seat knows. No field can hold another seat's secret or a card still to come.
#[derive(Debug, Serialize)]
#[serde(bound = "")]
pub struct View<'a, G: Game> {
    #[serde(skip)]
    pub game: &'a G,
    pub seat: Seat,
    pub open: &'a G::Open,
    pub own: &'a G::Own,
}

impl<G: Game> View<'_, G> {
    #[inline]
    pub fn moves(self) -> G::Moves {
        G::moves(self)
    }

    #[inline]
    pub fn allows(self, mv: G::Move) -> bool {
        G::check(self, mv).is_ok()
    }
}

impl<G: Game> Clone for View<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for View<'_, G> {}

impl<G: Game> PartialEq for View<'_, G> {
    fn eq(&self, other: &Self) -> bool {
        (self.seat, self.open, self.own) == (other.seat, other.open, other.own)
    }
}

/// How a match makes the seats fair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// Each bot plays alone, from the same deals.
    Alone,
    /// The seats are alike, so each deal is played once.
    Alike,
    /// The seats differ, so each deal is played from every side.
    Mirrored,
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection<R> {
    GameOver,
    NotDue,
    Illegal(R),
}

/// More or fewer players than the game seats.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{game} seats {}, not {given}", players(.allowed))]
pub struct SeatCountError {
    game: &'static str,
    allowed: RangeInclusive<usize>,
    given: usize,
}

fn players(allowed: &RangeInclusive<usize>) -> String {
    match (*allowed.start(), *allowed.end()) {
        (1, 1) => "one player".into(),
        (low, high) if low == high => format!("{low} players"),
        (low, high) => format!("{low} to {high} players"),
    }
}
