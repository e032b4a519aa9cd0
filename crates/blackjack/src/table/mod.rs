//! The game as it is played: its state, its moves and the course of a round.

mod conformance;
mod event;
mod legal;
mod moves;
mod round;
mod settle;
mod state;

use cardhall_core::settings::RuleError;
use cardhall_core::{BotKind, BySeat, Chance, Coach, Events, Game, Seat, Seating, Seats, View};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::coach::ExactCoach;
use crate::rules::PRESETS;
use crate::shoe::Specimen;
use crate::{CardSource, Composition, Money, Rules, Seen, Shoe, Total, bots};
pub use event::{Event, Verdict};
pub use legal::{MoveList, Refusal};
pub use moves::Move;
use round::Round;
pub(crate) use settle::{Duty, dealers_duty, judge};
pub use state::{Ledger, Open, Phase, PlayerHand, State};

/// A table with checked [`Rules`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Rules", into = "Rules")]
pub struct Blackjack {
    rules: Rules,
    cards: Vec<Specimen>,
    cut_card: usize,
    standard_stakes: Vec<Money>,
}

impl Blackjack {
    pub fn new(rules: Rules) -> Result<Self, RuleError> {
        rules.validate()?;
        let (cards, cut_card) = (rules.shoe.specimens(), rules.cut_card());
        Ok(Self { cards, cut_card, standard_stakes: rules.stakes.standard(), rules })
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What the player has left to stake, or `None` if the budget is unlimited.
    #[inline]
    pub fn budget(&self, open: &Open) -> Option<Money> {
        self.rules.budget.map(|start| Money::euros(start) + open.gain)
    }

    /// The cards that the player has not seen since the shuffle, any hole card among them.
    #[inline]
    pub fn unseen(&self, open: &Open) -> Composition {
        self.rules.shoe.without(open.seen.composition())
    }

    /// [`Game::apply`] with the cards from any source, such as a [`Stacked`](crate::Stacked) shoe.
    #[inline]
    pub fn apply_from(
        &self,
        state: &mut State,
        mv: Move,
        source: &mut impl CardSource,
        events: &mut impl Events<Event>,
    ) {
        Round { game: self, open: &mut state.open, hole: &mut state.hole, source, events }.play(mv);
    }

    #[inline]
    fn covers(&self, open: &Open, amount: Money) -> bool {
        self.budget(open).is_none_or(|budget| amount <= budget)
    }

    #[inline]
    fn shoe<'a>(&'a self, seen: &'a Seen, hole: Option<crate::Card>) -> Shoe<'a> {
        Shoe { all: &self.cards, seen, hole }
    }
}

impl TryFrom<Rules> for Blackjack {
    type Error = RuleError;

    fn try_from(rules: Rules) -> Result<Self, RuleError> {
        Self::new(rules)
    }
}

impl From<Blackjack> for Rules {
    fn from(game: Blackjack) -> Self {
        game.rules
    }
}

impl Game for Blackjack {
    const NAME: &'static str = "blackjack";
    const SEATS: std::ops::RangeInclusive<usize> = 1..=1;
    const SEATING: Seating = Seating::Alone;
    const PRESETS: &'static [&'static str] = PRESETS;
    const BOTS: &'static [BotKind<Self>] = bots::BOTS;
    const DEFAULT_BOT: &'static str = "dealer";
    const SCORE_UNIT: i64 = Money::euros(1).0;

    type State = State;
    type Open = Open;
    type Own = ();
    type Move = Move;
    type Moves = MoveList;
    type Refusal = Refusal;
    type Event = Event;

    fn preset(name: &str) -> Option<Self> {
        Self::new(Rules::preset(name)?).ok()
    }

    fn start(&self, _: usize, _: &mut impl Chance, _: &mut impl Events<Event>) -> State {
        State::default()
    }

    #[inline]
    fn open(state: &State) -> &Open {
        &state.open
    }

    #[inline]
    fn own(_: &State, _: Seat) -> &() {
        &()
    }

    #[inline]
    fn due(open: &Open) -> Seats {
        if open.phase == Phase::Over { Seats::NONE } else { Seats::only(Seat::FIRST) }
    }

    #[inline]
    fn scores(&self, open: &Open) -> BySeat<i64> {
        [open.gain.0].into_iter().collect()
    }

    /// All that was staked in the round is lost, whatever the stand-in made of it.
    #[cold]
    fn scores_after_forfeit(&self, open: &Open) -> BySeat<i64> {
        let staked = open.hands.iter().fold(open.premium, |sum, hand| sum + hand.stake);
        [-staked.max(self.rules.stakes.lowest()).0].into_iter().collect()
    }

    #[inline(always)]
    fn moves(view: View<'_, Self>) -> MoveList {
        view.game.legal_moves(view.open)
    }

    #[inline(always)]
    fn check(view: View<'_, Self>, mv: Move) -> Result<(), Refusal> {
        view.game.check_move(view.open, mv)
    }

    #[inline]
    fn apply(
        &self,
        state: &mut State,
        _: Seat,
        mv: Move,
        chance: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) {
        self.apply_from(state, mv, chance, events);
    }

    fn sample(view: View<'_, Self>, chance: &mut impl Chance) -> State {
        let open = view.open;
        let shoe = view.game.shoe(&open.seen, None);
        let ruled_out = |total: Total| open.peeked && total.points() == 21;
        let hole = std::iter::from_fn(|| open.hole_card_down.then(|| chance.draw(shoe)))
            .find(|card| !ruled_out(open.dealer.total.plus(card.value())));
        State { open: open.clone(), hole }
    }

    fn reshuffle(&self, state: &mut State, chance: &mut impl Chance) {
        *state = Self::sample(self.view(state, Seat::FIRST), chance);
    }

    fn action_count(&self) -> usize {
        moves::FIRST_STAKE_ACTION + self.standard_stakes.len()
    }

    #[inline]
    fn action(&self, mv: Move) -> usize {
        mv.action(&self.standard_stakes)
    }

    fn dealt(event: &Event) -> Option<serde_json::Value> {
        match *event {
            Event::Dealt { player, dealer } => {
                Some(json!({ "player": player, "dealer": [dealer] }))
            }
            Event::PlayerDrew { card, .. } => Some(json!({ "player": [card] })),
            Event::HoleCardShown { card, .. } | Event::DealerDrew { card, .. } => {
                Some(json!({ "dealer": [card] }))
            }
            _ => None,
        }
    }

    fn coach(&self) -> Option<Box<dyn Coach<Self>>> {
        Some(Box::new(ExactCoach::default()))
    }

    /// In a match a game is one round, with an unlimited budget.
    fn for_match(&self) -> Self {
        Self {
            rules: Rules { budget: None, rounds: Some(1), ..self.rules.clone() },
            ..self.clone()
        }
    }

    fn for_set(&self, games: u32) -> Option<Self> {
        Some(Self { rules: Rules { rounds: Some(games), ..self.rules.clone() }, ..self.clone() })
    }

    /// The shoe carries over.
    #[inline]
    fn restart(
        &self,
        state: &mut State,
        _: usize,
        _: &mut impl Chance,
        _: &mut impl Events<Event>,
    ) {
        let open = &mut state.open;
        (open.phase, open.gain, open.ledger) = (Phase::Stake, Money::ZERO, Ledger::default());
    }
}
