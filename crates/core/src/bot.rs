use std::sync::Arc;

use crate::{Chance, FastChance, Game, Level, Mcts, Moves, Outcome, Seat, Table, View};

/// A player that is a program. One value lives for one set of games, so it may learn within it.
pub trait Bot<G: Game>: Send {
    /// Picks a legal move. Taking all randomness from `chance` keeps games reproducible.
    fn choose(&mut self, view: View<'_, G>, chance: &mut FastChance) -> G::Move;

    /// [`Self::choose`] for a bot that can fail, such as another program. `None` forfeits the game.
    #[inline]
    fn answer(&mut self, view: View<'_, G>, chance: &mut FastChance) -> Option<G::Move> {
        Some(self.choose(view, chance))
    }

    /// The part of the bot that follows the play, if the view alone is not enough for it.
    /// A match in which no bot has one builds no events.
    fn observer(&mut self) -> Option<&mut dyn Observer<G>> {
        None
    }
}

/// Hears what one seat may hear.
pub trait Observer<G: Game> {
    fn set_starts(&mut self, _seat: Seat, _seats: usize) {}

    fn observe(&mut self, event: &G::Event);

    /// The seat is one of several that are due, and will be asked for its move shortly.
    fn due_soon(&mut self, _view: View<'_, G>) {}

    fn game_ends(&mut self, _outcome: &Outcome) {}
}

/// Picks uniformly among the listed moves of any game.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl<G: Game> Bot<G> for Random {
    #[inline]
    fn choose(&mut self, view: View<'_, G>, chance: &mut FastChance) -> G::Move {
        let moves = view.moves();
        moves.get(chance.below(moves.count()))
    }
}

/// Tells a built-in bot from a folder of the same name.
pub const BUILT_IN_PREFIX: &str = "builtin:";

/// A line in a game's list of built-in bots.
pub struct BotKind<G: Game> {
    pub name: &'static str,
    pub about: &'static str,
    /// Does the work that all sets share, such as computing a strategy for the rules.
    pub prepare: fn(&G) -> Entrant<G>,
}

impl<G: Game> BotKind<G> {
    pub const RANDOM: Self = Self {
        name: "random",
        about: "Picks any legal move with equal chance.",
        prepare: |_| Entrant::copies_of(Random),
    };

    pub const MCTS: Self = Self {
        name: "mcts",
        about: "Monte Carlo tree search over guesses at the hidden cards, with random playouts.",
        prepare: |_| Entrant::new(Mcts::default),
    };

    /// By its own name, or by that of its level, with or without [`BUILT_IN_PREFIX`].
    pub fn named(name: &str) -> Result<&'static Self, UnknownBot> {
        let name = name.trim_start().strip_prefix(BUILT_IN_PREFIX).unwrap_or(name);
        let levels = Level::of_game::<G>().map(|(level, bot)| (level.name(), bot));
        let names = G::BOTS.iter().map(|kind| (kind.name, kind.name)).chain(levels);
        let found = names.clone().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        found.and_then(|(_, bot)| G::BOTS.iter().find(|kind| kind.name == bot)).ok_or_else(|| {
            let known = names.map(|(known, _)| known).collect();
            UnknownBot { game: G::NAME, name: name.into(), known }
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{game} has no bot {name:?}; its bots are {}", .known.join(", "))]
pub struct UnknownBot {
    game: &'static str,
    name: String,
    known: Vec<&'static str>,
}

/// Makes a fresh bot for each set.
#[derive(Clone)]
pub struct Entrant<G: Game>(Arc<dyn Fn() -> Box<dyn Bot<G>> + Send + Sync>);

impl<G: Game> Entrant<G> {
    pub fn new<B: Bot<G> + 'static>(make: impl Fn() -> B + Send + Sync + 'static) -> Self {
        Self::boxed(move || Box::new(make()))
    }

    pub fn boxed(make: impl Fn() -> Box<dyn Bot<G>> + Send + Sync + 'static) -> Self {
        Self(Arc::new(make))
    }

    pub fn copies_of(bot: impl Bot<G> + Clone + Sync + 'static) -> Self {
        Self::new(move || bot.clone())
    }

    pub fn fresh(&self) -> Box<dyn Bot<G>> {
        (self.0)()
    }
}

/// A bot at a [`Table`]. It catches up on the game when asked, so it can sit down at any time.
pub struct SeatedBot<G: Game> {
    bot: Box<dyn Bot<G>>,
    seat: Seat,
    events_heard: usize,
}

impl<G: Game> SeatedBot<G> {
    pub fn new(kind: &BotKind<G>, table: &Table<G>, seat: Seat) -> Self {
        Self::seat((kind.prepare)(table.game()).fresh(), table, seat)
    }

    pub fn seat(mut bot: Box<dyn Bot<G>>, table: &Table<G>, seat: Seat) -> Self {
        if let Some(observer) = bot.observer() {
            observer.set_starts(seat, table.players().len());
        }
        Self { bot, seat, events_heard: 0 }
    }

    /// The bot's move. Its seat must be due.
    pub fn choose(&mut self, table: &Table<G>) -> G::Move {
        self.catch_up(table);
        self.bot.choose(table.view(self.seat), &mut table.bot_chance(self.seat))
    }

    /// The same, or `None` if the bot forfeits.
    pub fn answer(&mut self, table: &Table<G>) -> Option<G::Move> {
        self.catch_up(table);
        self.bot.answer(table.view(self.seat), &mut table.bot_chance(self.seat))
    }

    fn catch_up(&mut self, table: &Table<G>) {
        if let Some(observer) = self.bot.observer() {
            table.events(Some(self.seat), self.events_heard).for_each(|e| observer.observe(e));
        }
        self.events_heard = table.event_count();
    }
}
