//! Which moves are legal: as a list, and one by one with a reason.

use cardhall_core::{Bits, Moves, Seat, View};
use serde::Serialize;

use super::{Duel, Move, Open, PLAYER, Slot};
use crate::{CardId, Kind, Spell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "refusal", rename_all = "snake_case")]
pub enum Refusal {
    NoSuchCard {
        card: u8,
    },
    NotACreature,
    NotASpell,
    NotTraitor,
    /// The card is an affordable Traitor, so the move needs a target and a slot.
    TraitorNeedsTarget,
    SlotNotFree {
        slot: Slot,
    },
    NoAttacker {
        slot: Slot,
    },
    AttackerAsleep,
    AttackerSpent,
    NoTarget {
        slot: Slot,
    },
    TargetAsleep,
    ShieldsFirst,
    NotEnoughMana {
        cost: u8,
        mana: u8,
    },
}

/// The checks run in the course's order: what is impossible, then shields, then mana.
#[inline(always)]
pub(super) fn check(
    View { game, seat, open, own }: View<'_, Duel>,
    mv: Move,
) -> Result<(), Refusal> {
    let (mine, theirs) = (open.side(seat), open.side(seat.opponent()));
    let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
    let held = |card| own.card(card).map(|id| game.card(id)).ok_or(Refusal::NoSuchCard { card });
    let affords =
        |cost| require(cost <= mine.mana, Refusal::NotEnoughMana { cost, mana: mine.mana });
    let free = |slot| require(mine.field.free().contains(slot), Refusal::SlotNotFree { slot });
    let victim = |slot| theirs.field.get(slot).ok_or(Refusal::NoTarget { slot });
    match mv {
        Move::Finish => Ok(()),
        Move::Sacrifice { card } => held(card).map(drop),
        Move::Set { card, slot } => {
            let card = held(card)?;
            require(card.creature().is_some(), Refusal::NotACreature)
                .and(free(slot))
                .and(affords(card.cost))
        }
        Move::Cast { card } => {
            let card = held(card)?;
            require(card.creature().is_none(), Refusal::NotASpell).and(affords(card.cost))?;
            require(card.kind != Kind::Spell(Spell::Traitor), Refusal::TraitorNeedsTarget)
        }
        Move::Steal { card, target, slot } => {
            let card = held(card)?;
            require(card.kind == Kind::Spell(Spell::Traitor), Refusal::NotTraitor)?;
            affords(card.cost).and(victim(target)).and(free(slot))
        }
        Move::Attack { target, with } => {
            let attacker = mine.field.get(with).ok_or(Refusal::NoAttacker { slot: with })?;
            require(!attacker.asleep, Refusal::AttackerAsleep)?;
            require(!attacker.spent, Refusal::AttackerSpent)?;
            require(target == PLAYER || !victim(target)?.asleep, Refusal::TargetAsleep)?;
            require(theirs.field.targets().contains(target), Refusal::ShieldsFirst)
        }
    }
}

/// The legal moves, as the sets whose combinations they are. `finish` is the first.
#[derive(Clone, Copy, Debug)]
pub struct MoveList {
    pub hand_size: u8,
    /// Hand positions of the creatures, the Traitors and the other spells that can be paid for.
    pub creatures: Bits,
    pub traitors: Bits,
    pub spells: Bits,
    pub free: Bits,
    pub attackers: Bits,
    pub targets: Bits,
    pub victims: Bits,
}

impl MoveList {
    #[inline(always)]
    pub(super) fn new<H>(game: &Duel, open: &Open<H>, seat: Seat, hand: &[CardId]) -> Self {
        let (mine, theirs) = (open.side(seat), open.side(seat.opponent()));
        let [mut affordable, mut creatures, mut traitors] = [Bits::EMPTY; 3];
        for (&id, position) in hand.iter().zip(1..) {
            let card = game.card(id);
            affordable.set(position, card.cost <= mine.mana);
            creatures.set(position, matches!(card.kind, Kind::Creature(_)));
            traitors.set(position, matches!(card.kind, Kind::Spell(Spell::Traitor)));
        }
        Self {
            hand_size: hand.len() as u8,
            creatures: affordable & creatures,
            traitors: affordable & traitors,
            spells: affordable - creatures - traitors,
            free: mine.field.free(),
            attackers: mine.field.ready(),
            targets: theirs.field.targets(),
            victims: theirs.field.occupied(),
        }
    }

    /// How many sacrifices, sets, attacks, casts and thefts there are.
    #[inline(always)]
    fn sizes(&self) -> [usize; 5] {
        [
            self.hand_size.into(),
            len(self.creatures) * len(self.free),
            len(self.attackers) * len(self.targets),
            len(self.spells),
            len(self.traitors) * len(self.victims) * len(self.free),
        ]
    }
}

impl Moves<Move> for MoveList {
    #[inline(always)]
    fn count(&self) -> usize {
        1 + self.sizes().iter().sum::<usize>()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Move {
        // The group is found without a branch, because a random index would mispredict each one.
        let (mut group, mut start, mut end) = (0, 0, 1);
        for size in self.sizes() {
            group += usize::from(index >= end);
            start = std::hint::select_unpredictable(index >= end, end, start);
            end += size;
        }
        let mut index = index - start;
        let mut from = |set: Bits| {
            let member = Bits(set.0 & 0xff).get(index % len(set));
            index /= len(set);
            member
        };
        match group {
            0 => Move::Finish,
            1 => Move::Sacrifice { card: index as u8 + 1 },
            2 => Move::Set { slot: from(self.free), card: from(self.creatures) },
            3 => Move::Attack { target: from(self.targets), with: from(self.attackers) },
            4 => Move::Cast { card: from(self.spells) },
            _ => Move::Steal {
                slot: from(self.free),
                target: from(self.victims),
                card: from(self.traitors),
            },
        }
    }
}

/// Every set here fits in a byte, which saves the compiler the other three.
#[inline(always)]
fn len(set: Bits) -> usize {
    Bits(set.0 & 0xff).len()
}
