//! Which stored results are a bot's own.

use std::collections::HashSet;

use cardhall_core::{Game, Name};

use super::digest;
use super::store::Store;
use crate::Contestant;

/// A bot in the log.
pub(super) struct Identity {
    /// Results stay valid for as long as this stays the same.
    pub id: String,
    /// The name under which it was first stored. It orders line-ups, and picks their deals.
    pub name: Name,
}

impl Identity {
    fn of<G: Game>(bot: &Contestant<G>, name: Name) -> Self {
        let limits = bot.program().map(|program| program.arena.limits);
        let unconfined = limits.is_some_and(|limits| !limits.confined);
        let limits = limits.map(|limits| (limits.move_time, limits.start_time, limits.megabytes));
        let numbering = bot.profile.numbering.as_ref().map(|choice| choice.numbering);
        let files = bot.profile.fingerprint.clone() + if unconfined { " unconfined" } else { "" };
        Self { id: hex::encode(&digest(&(&name, files, numbering, limits))[..10]), name }
    }
}

/// A bot keeps its results when only its name grows: because a namesake has come, or because a
/// folder of format 1 cut names at 40 characters and numbered them. The files must be the same.
pub(super) fn identities<G: Game>(field: &[&Contestant<G>], store: &Store) -> Vec<Identity> {
    let is_stored = |identity: &Identity| store.intakes.contains_key(&identity.id);
    let mut identities: Vec<_> =
        field.iter().map(|bot| Identity::of(bot, bot.profile.name.clone())).collect();
    let mut taken: HashSet<_> = identities.iter().map(|identity| identity.id.clone()).collect();
    let strangers: Vec<_> = (0..field.len()).filter(|&it| !is_stored(&identities[it])).collect();
    for place in strangers {
        let (bot, profile) = (field[place], &field[place].profile);
        let former: Vec<_> = match store.former_names.get(&profile.name) {
            Some(name) => vec![name.clone()],
            None if profile.name == Name::tidy(profile.plain_name.as_str()) => continue,
            None if !store.fingerprints.contains(&profile.fingerprint) => continue,
            None => {
                let cut = Name::tidy(profile.plain_name.as_str());
                let numbered = (2..=store.intakes.len()).map(|number| cut.numbered(number));
                let names = [profile.plain_name.clone(), cut.clone()].into_iter().chain(numbered);
                let claimed: HashSet<_> = store.former_names.values().collect();
                names.filter(|name| !claimed.contains(name)).collect()
            }
        };
        let mut candidates = former.into_iter().map(|name| Identity::of(bot, name));
        if let Some(found) = candidates.find(|it| is_stored(it) && taken.insert(it.id.clone())) {
            identities[place] = found;
        }
    }
    identities
}
