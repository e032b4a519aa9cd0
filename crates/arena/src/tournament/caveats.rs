//! What a teacher has to know when a later run differs from the first.

use std::collections::BTreeSet;

use cardhall_core::{GAMES_PER_SET, Game, Schedule, Seating};

use super::lineups::min_sets;
use super::{Format, SetKey, Tournament};
use crate::few_sets;

impl<G: Game> Tournament<G> {
    /// The stored games of line-ups that have to play again, because the schedule has changed.
    pub fn games_set_aside(&self) -> u64 {
        let (schedule, seats) = (self.schedule, self.format.seats);
        let unfinished: BTreeSet<_> = self.pending().map(|(_, (ids, ..))| ids).collect();
        let is_aside = |(ids, number, games): &&SetKey| {
            let fits = *number < schedule.set_count::<G>(seats)
                && *games == schedule.games_in::<G>(seats, *number);
            !fits && unfinished.contains(ids)
        };
        self.store.sets.keys().filter(is_aside).map(|(.., games)| games).sum()
    }

    pub(super) fn note_on_sets(&self) -> Option<String> {
        let Format { games, seats, .. } = self.format;
        let needed = min_sets(&self.lineups, self.field.len(), seats);
        let usual = Schedule { games, set_size: GAMES_PER_SET }.with_min_sets(needed);
        few_sets::<G>(self.schedule, usual, seats)
    }

    /// Says which of the bots that play alone met other cards than the first ones did.
    pub(super) fn note_on_deals(&self) -> Option<String> {
        let intakes = || self.identities.iter().map(|it| self.store.intakes[&it.id]);
        let first = intakes().min().filter(|_| G::SEATING == Seating::Alone)?;
        let later = self.field.iter().zip(intakes()).filter(|&(_, intake)| intake > first);
        let names = later.map(|(bot, _)| bot.profile.name.to_string());
        Some(format!(
            "Added or changed later, and so dealt other shoes than the rest: {}. Luck counts for \
             more in comparing them. In a new folder, all meet the same shoes.",
            names.reduce(|a, b| a + ", " + &b)?
        ))
    }
}
