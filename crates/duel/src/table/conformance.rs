use cardhall_core::conformance::Conformance;

use super::{Duel, Event, MAX_MANA, Move, State};
use crate::CardId;

impl Conformance for Duel {
    fn probes(&self) -> Vec<Move> {
        let mut moves = vec![Move::Finish];
        for a in 0..=8 {
            moves.extend([Move::Cast { card: a }, Move::Sacrifice { card: a }]);
            for b in 0..=8 {
                moves.extend([Move::Set { card: a, slot: b }, Move::Attack { target: a, with: b }]);
                moves.extend((0..=8).map(|slot| Move::Steal { card: a, target: b, slot }));
            }
        }
        moves
    }

    fn audit(&self, State { open, owns, piles }: &State) -> Result<(), String> {
        let is_spell = |card: &CardId| self.card(*card).creature().is_none();
        let mut surplus = vec![0_i32; self.cards().len()];
        let mut count = |card: &CardId, by| surplus[usize::from(card.0)] += by;
        self.unshuffled.iter().for_each(|cards| cards.iter().for_each(|card| count(card, -1)));
        for ((side, own), pile) in open.sides.iter().zip(owns).zip(piles) {
            if (own.hand.len(), pile.len()) != (side.hand_size.into(), side.pile_size.into()) {
                return Err("a hand or pile is not of the size shown".into());
            }
            if side.mana > MAX_MANA || own.graveyard.iter().any(is_spell) {
                return Err("too much mana, or a spell in a graveyard".into());
            }
            let played = side.history.iter().filter_map(|trace| trace.played());
            let spells = played.chain(own.sacrificed.iter().copied()).filter(is_spell);
            let held = own.hand.iter().chain(pile).chain(&own.graveyard).copied();
            let fighting = side.field.fighters().map(|fighter| fighter.card);
            spells.chain(held).chain(fighting).for_each(|card| count(&card, 1));
        }
        let conserved = surplus.iter().all(|&copies| copies == 0);
        if conserved { Ok(()) } else { Err("cards have appeared or vanished".into()) }
    }

    fn reveals(event: &Event) -> bool {
        matches!(event, Event::Received { .. } | Event::Set { .. } | Event::Cast { .. })
    }

    fn look_alike(a: Move, b: Move) -> bool {
        a == b || matches!((a, b), (Move::Sacrifice { .. }, Move::Sacrifice { .. }))
    }
}
