//! How each game looks. A further game needs a [`Tabletop`] and a line in [`GAMES`].

mod blackjack;
mod duel;
mod geier;
mod hosted;

use cardhall_blackjack::Blackjack;
use cardhall_core::{BotKind, Name, Seat, Seats};
use cardhall_duel::Duel;
use cardhall_geier::Geier;
use cardhall_locale::{Language, Narrator, Wording};
use maud::Markup;

use crate::fault::Fault;
use crate::form::Fields;
use crate::limits::Limits;
use hosted::Host;
pub use hosted::Hosted;

pub static GAMES: [&dyn Hosted; 3] =
    [&Host::<Blackjack>::NEW, &Host::<Geier>::NEW, &Host::<Duel>::NEW];

pub fn named(name: &str) -> Result<&'static dyn Hosted, Fault> {
    GAMES.into_iter().find(|game| game.name() == name).ok_or(Fault::NotFound)
}

/// All that a picture of a table is drawn from. It holds no more than its viewer may know.
pub struct Scene<'a, G: Tabletop> {
    pub narrator: Narrator<'a, G>,
    pub open: &'a G::Open,
    /// What the picture before showed, and what has happened since: the matter for animations.
    pub before: &'a G::Open,
    pub fresh: &'a [G::Event],
    /// `None` for a spectator, as is `own`.
    pub seat: Option<Seat>,
    pub own: Option<&'a G::Own>,
    /// The moves to offer.
    pub moves: Option<G::Moves>,
    pub over: bool,
    /// Nobody, until the game is over.
    pub winners: Seats,
}

/// A game in the browser.
pub trait Tabletop: Wording {
    /// The move that ends a sitting between two rounds.
    const LEAVE: Option<Self::Move> = None;

    /// The game's picture in the lobby.
    fn poster(language: Language) -> Markup;

    /// What the marks on the table mean, to go with the rules.
    fn legend(_language: Language) -> Markup {
        Markup::default()
    }

    /// The fields that choose the rules, filled in as `given`.
    fn rule_fields(language: Language, given: &Fields) -> Markup;

    fn from_fields(given: &Fields, language: Language, limits: &Limits) -> Result<Self, Fault>;

    /// What a player chooses on taking a seat, such as a deck, filled in as `given`.
    fn seat_fields(&self, _seat: Seat, _language: Language, _given: &Fields) -> Markup {
        Markup::default()
    }

    /// These rules with the choices of [`Self::seat_fields`].
    fn with_seat(
        &self,
        _seat: Seat,
        _given: &Fields,
        _language: Language,
        _limits: &Limits,
    ) -> Result<Self, Fault> {
        Ok(self.clone())
    }

    /// The deck that a seat plays with, where each has its own.
    fn deck_name(&self, _seat: Seat) -> Option<&Name> {
        None
    }

    /// What giving up now would lose, in the units of the score.
    fn stake(_open: &Self::Open) -> i64 {
        0
    }

    fn draw(scene: &Scene<'_, Self>) -> Markup;

    /// The moments to show on the way from `before` to `after`, each with the number of `events`
    /// that have happened by then.
    fn lead_up(
        before: &Self::Open,
        after: &Self::Open,
        events: &[Self::Event],
    ) -> Vec<(Self::Open, usize)>;

    /// How many milliseconds it takes to follow what is fresh in a scene.
    fn hold(scene: &Scene<'_, Self>) -> u32;

    /// The name of the bot for the level that a form asks for, or else of the usual one.
    fn bot_at(level: Option<&str>) -> Result<&'static str, Fault> {
        let kind = BotKind::<Self>::named(level.unwrap_or(Self::DEFAULT_BOT));
        kind.map(|kind| kind.name).map_err(|_| Fault::Malformed)
    }

    fn default_bot() -> &'static BotKind<Self> {
        BotKind::named(Self::DEFAULT_BOT).expect("the default bot is built in")
    }
}

/// The preset that a form names, or the default.
pub fn preset<G: Tabletop>(given: &Fields) -> &str {
    given.get("preset").unwrap_or(G::PRESETS[0])
}
