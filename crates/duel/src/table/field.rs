use cardhall_core::Bits;
use serde::{Serialize, Serializer};

use crate::{CardId, Creature, MAX_CREATURE_LIFE};

/// A place on a field, from 1 to [`SLOTS`].
pub type Slot = u8;

pub const SLOTS: Slot = 7;

/// As the target of an attack, the player.
pub const PLAYER: Slot = 0;

/// A creature on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Fighter {
    pub card: CardId,
    pub life: u8,
    /// Can neither attack nor be attacked.
    pub asleep: bool,
    /// Has attacked.
    pub spent: bool,
}

/// One side's creatures. The marks are sets of slots, so that moves are found without a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    cards: [CardId; SLOTS as usize + 1],
    lives: [u8; SLOTS as usize + 1],
    occupied: Bits,
    asleep: Bits,
    spent: Bits,
    shields: Bits,
}

impl Field {
    #[inline(always)]
    pub fn get(&self, slot: Slot) -> Option<Fighter> {
        self.occupied.contains(slot).then(|| Fighter {
            card: self.cards[usize::from(slot)],
            life: self.lives[usize::from(slot)],
            asleep: self.asleep.contains(slot),
            spent: self.spent.contains(slot),
        })
    }

    /// The card on an occupied slot.
    #[inline(always)]
    pub(crate) fn card(&self, slot: Slot) -> CardId {
        self.cards[usize::from(slot)]
    }

    /// The life of the creature on an occupied slot.
    #[inline(always)]
    pub(crate) fn life(&self, slot: Slot) -> u8 {
        self.lives[usize::from(slot)]
    }

    #[inline]
    pub(crate) fn shields(&self) -> Bits {
        self.shields
    }

    #[inline]
    pub(crate) fn asleep(&self) -> Bits {
        self.asleep
    }

    /// Every slot in order, empty or not.
    pub fn slots(&self) -> impl Iterator<Item = Option<Fighter>> {
        (1..=SLOTS).map(|slot| self.get(slot))
    }

    #[inline]
    pub fn fighters(&self) -> impl Iterator<Item = Fighter> {
        self.occupied.iter().filter_map(|slot| self.get(slot))
    }

    #[inline]
    pub fn occupied(&self) -> Bits {
        self.occupied
    }

    #[inline]
    pub fn free(&self) -> Bits {
        Bits::range(1, SLOTS) - self.occupied
    }

    /// The creatures that can attack.
    #[inline]
    pub fn ready(&self) -> Bits {
        self.occupied - self.asleep - self.spent
    }

    /// What the other side may attack, [`PLAYER`] included.
    #[inline]
    pub fn targets(&self) -> Bits {
        let unshielded = self.occupied | Bits::only(PLAYER);
        (if self.shields.is_empty() { unshielded } else { self.shields }) - self.asleep
    }

    #[inline]
    pub(super) fn put(&mut self, slot: Slot, fighter: Fighter, printed: Creature) {
        self.cards[usize::from(slot)] = fighter.card;
        self.lives[usize::from(slot)] = fighter.life;
        self.occupied.insert(slot);
        self.asleep.set(slot, fighter.asleep);
        self.spent.set(slot, fighter.spent);
        self.shields.set(slot, printed.shield);
    }

    /// Leaves no trace in the slot, so that equal fields compare equal.
    #[inline]
    pub(super) fn take(&mut self, slot: Slot) -> Fighter {
        let fighter = self.get(slot).expect("a checked move names an occupied slot");
        (self.cards[usize::from(slot)], self.lives[usize::from(slot)]) = Default::default();
        for marks in [&mut self.occupied, &mut self.asleep, &mut self.spent, &mut self.shields] {
            marks.remove(slot);
        }
        fighter
    }

    /// Marks an attacker as spent, and gives its card.
    #[inline]
    pub(super) fn spend(&mut self, slot: Slot) -> CardId {
        self.spent.insert(slot);
        self.cards[usize::from(slot)]
    }

    /// Gives the victim's card and the life that it has left.
    #[inline]
    pub(super) fn wound(&mut self, slot: Slot, damage: u8) -> (CardId, u8) {
        let life = &mut self.lives[usize::from(slot)];
        *life = life.saturating_sub(damage);
        (self.cards[usize::from(slot)], *life)
    }

    pub(super) fn heal(&mut self) {
        for slot in self.occupied.iter().map(usize::from) {
            self.lives[slot] = (self.lives[slot] + 1).min(MAX_CREATURE_LIFE);
        }
    }

    #[inline]
    pub(super) fn wake_shields(&mut self) {
        self.asleep = self.asleep - self.shields;
    }

    #[inline]
    pub(super) fn clear_marks(&mut self) {
        (self.asleep, self.spent) = (Bits::EMPTY, Bits::EMPTY);
    }
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.slots())
    }
}
