use cardhall_core::{Act, Ending, Game, Level, Outcome, Player, Rejection, Seat, Step, View};

use crate::{Language, say};

/// A game in words, for every front end.
pub trait Wording: Game {
    fn title(language: Language) -> String;

    /// One line that says what the game is.
    fn pitch(language: Language) -> String;

    /// These very rules, in paragraphs, for someone who has never played.
    fn explain(&self, language: Language) -> Vec<String>;

    /// A short name for these rules, such as that of their preset.
    fn rules_name(&self, language: Language) -> String {
        Self::title(language)
    }

    /// A sentence, or nothing for an event that the table shows well enough.
    fn narrate(narrator: Narrator<'_, Self>, event: &Self::Event) -> Option<String>;

    /// [`Self::narrate`] for someone who only watches, and so is not "you".
    fn narrate_to_spectator(narrator: Narrator<'_, Self>, event: &Self::Event) -> Option<String> {
        Self::narrate(narrator, event)
    }

    fn refuse(&self, language: Language, refusal: Self::Refusal) -> String;

    fn score(_language: Language, score: i64) -> String {
        score.to_string()
    }

    /// A number of points or euros that is already written out, with its unit.
    fn amount(_language: Language, number: String) -> String {
        number
    }

    /// A move by its name alone.
    fn move_name(_language: Language, mv: Self::Move) -> String {
        mv.to_string()
    }

    /// A legal move as a coach speaks of it, with the names of its cards.
    fn describe(_view: View<'_, Self>, language: Language, mv: Self::Move) -> String {
        Self::move_name(language, mv)
    }

    /// The round that the table shows, by which a review says when something happened.
    fn round(_view: View<'_, Self>) -> Option<usize> {
        None
    }

    /// What a seat decides on, where its move does not say: `10 and 6 against 9`.
    fn situation(_view: View<'_, Self>, _language: Language) -> Option<String> {
        None
    }
}

/// The name of the preset that has exactly these rules, or else words for rules of one's own.
pub(crate) fn preset_name<G: Game + PartialEq>(game: &G, language: Language) -> String {
    match G::PRESETS.iter().find(|name| G::preset(name).as_ref() == Some(game)) {
        Some(&preset) => say!(language, preset_name, preset),
        None => say!(language, custom_rules),
    }
}

pub fn level_name(language: Language, level: Level) -> String {
    say!(language, level_name, level = level.name())
}

/// Puts one game into words.
pub struct Narrator<'a, G> {
    pub language: Language,
    pub game: &'a G,
    pub players: &'a [Player],
}

impl<G> Clone for Narrator<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for Narrator<'_, G> {}

impl<'a, G: Wording> Narrator<'a, G> {
    pub fn name(self, seat: Seat) -> &'a str {
        self.players[seat.index()].name.as_str()
    }

    pub fn event(self, event: &G::Event) -> Option<String> {
        G::narrate(self, event)
    }

    /// [`Self::event`] for a seat or, without one, for a spectator.
    pub fn event_for(self, viewer: Option<Seat>, event: &G::Event) -> Option<String> {
        if viewer.is_some() { self.event(event) } else { G::narrate_to_spectator(self, event) }
    }

    /// A sentence for a step from outside the rules. A move speaks through its events.
    pub fn step(self, step: &Step<G>) -> Option<String> {
        let (language, name) = (self.language, self.name(step.seat));
        match &step.act {
            Act::Move(_) | Act::Reshuffle(_) | Act::Resample(_) => None,
            Act::Ending(Ending::Concession) => Some(say!(language, concedes, name)),
            Act::Ending(Ending::Forfeit) => Some(say!(language, forfeits, name)),
            Act::Takeover(bot) => Some(say!(language, takes_over, name, bot = bot.as_str())),
        }
    }

    pub fn rejection(self, rejection: Rejection<G::Refusal>) -> String {
        match rejection {
            Rejection::GameOver => say!(self.language, game_is_over),
            Rejection::NotDue => say!(self.language, not_your_turn),
            Rejection::Illegal(refusal) => self.game.refuse(self.language, refusal),
        }
    }

    pub fn outcome(self, outcome: &Outcome) -> String {
        let language = self.language;
        let winners: Vec<_> = outcome.winners().iter().map(|seat| self.name(seat)).collect();
        match (&outcome.scores[..], &winners[..]) {
            (&[score], _) => say!(language, lone_result, score = G::score(language, score)),
            (_, &[name]) => say!(language, winner, name),
            _ => say!(language, shared_win, names = language.list(winners)),
        }
    }
}
