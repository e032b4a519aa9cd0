//! What a teacher has to know when a later run differs from the first.

use std::collections::BTreeSet;

use cardhall_core::{Game, Seating};

use super::{Format, SetKey, Tournament};

impl<G: Game> Tournament<G> {
    /// The stored games of line-ups that have to play again, because the schedule has changed.
    pub fn games_set_aside(&self) -> u64 {
        let Format { schedule, seats, .. } = self.format;
        let unfinished: BTreeSet<_> = self.pending().map(|(_, (ids, ..))| ids).collect();
        let is_aside = |(ids, number, games): &&SetKey| {
            let fits = *number < schedule.sets::<G>(seats)
                && *games == schedule.games_in::<G>(seats, *number);
            !fits && unfinished.contains(ids)
        };
        self.store.sets.keys().filter(is_aside).map(|(.., games)| games).sum()
    }

    /// Says which of the bots that play alone met other cards than the first ones did.
    pub(super) fn note_on_deals(&self) -> Option<String> {
        let intakes = || self.ids.iter().map(|id| self.store.intakes[id]);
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
