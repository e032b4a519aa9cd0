use cardhall_core::{Name, Player, Seat};
use serde::{Deserialize, Serialize};

use crate::token::{Invitation, RoomId, VisitorId};

/// All that a room keeps beside its game's record.
#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub invitation: Invitation,
    /// By seat, once the game is dealt. An uploaded record has none.
    pub places: Vec<Place>,
    /// Seconds for each move.
    pub clock: Option<u16>,
    pub rematch: Option<RoomId>,
    #[serde(default)]
    pub want_rematch: Vec<Seat>,
    /// The people for whom a bot plays on, for lists that do not replay the game.
    #[serde(default)]
    pub replaced: Vec<Seat>,
    /// The number of steps at which everyone ran out of time. The clocks wait for the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_at: Option<usize>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Free,
    Person { visitor: VisitorId, name: Name },
    Bot(Name),
}

pub fn bot_name(name: &str) -> Name {
    name.parse().expect("a built-in bot has a valid name")
}

impl Place {
    pub fn bot(name: &str) -> Self {
        Self::Bot(bot_name(name))
    }

    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Free => None,
            Self::Person { name, .. } | Self::Bot(name) => Some(name),
        }
    }
}

impl Plan {
    pub fn new(places: Vec<Place>, clock: Option<u16>) -> Self {
        Self {
            invitation: Invitation::fresh(),
            places,
            clock,
            rematch: None,
            want_rematch: Vec::new(),
            replaced: Vec::new(),
            paused_at: None,
        }
    }

    pub fn is_upload(&self) -> bool {
        self.places.is_empty()
    }

    /// Whether the table is for more than one person.
    pub fn is_shared(&self) -> bool {
        self.places.iter().filter(|place| !matches!(place, Place::Bot(_))).count() > 1
    }

    pub fn free_place(&self) -> Option<usize> {
        self.places.iter().position(|place| *place == Place::Free)
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, VisitorId)> {
        Seat::all(self.places.len()).zip(&self.places).filter_map(|(seat, place)| match place {
            Place::Person { visitor, .. } => Some((seat, *visitor)),
            _ => None,
        })
    }

    pub fn seat_of(&self, visitor: VisitorId) -> Option<Seat> {
        self.people().find(|&(_, seated)| seated == visitor).map(|(seat, _)| seat)
    }

    /// Those who are seated. Namesakes get numbers, so that the log tells them apart.
    pub fn players(&self) -> Vec<Player> {
        let player = |place: &Place| {
            let name = place.name()?.clone();
            Some(Player { bot: matches!(place, Place::Bot(_)).then(|| name.clone()), name })
        };
        let mut players: Vec<_> = self.places.iter().filter_map(player).collect();
        Name::tell_apart(players.iter_mut().map(|player| &mut player.name));
        players
    }
}
