//! The ways to spend mana.
//!
//! An attack frees no own slot and gives no mana, so nothing is lost by playing cards first.

use super::draft::Draft;
use crate::table::RELIEF_DRAWS;
use crate::{CardId, Duel, Kind, MAX_CREATURE_LIFE, MAX_HAND, Move, Spell};

/// Visits each choice of cards to pay for, the empty one too, in one order and on the first free
/// slots.
pub(super) fn each_play(game: &Duel, draft: &Draft, visit: &mut impl FnMut(&Draft)) {
    extend(game, draft, (0, CardId(0)), visit);
}

/// Relief is first, for what it shows, and Healer last, so that it reaches every newcomer.
fn rank(kind: Kind) -> u8 {
    match kind {
        Kind::Spell(Spell::Relief) => 0,
        Kind::Spell(Spell::Healer) => 2,
        _ => 1,
    }
}

fn extend(game: &Duel, draft: &Draft, last: (u8, CardId), visit: &mut impl FnMut(&Draft)) {
    visit(draft);
    if draft.winner().is_some() {
        return;
    }
    let moves = draft.position.moves(game);
    let affordable = moves.creatures | moves.spells | moves.traitors;
    let (mine, _) = draft.position.sides();
    for card in draft.different_cards().filter(|&card| affordable.contains(card)) {
        let kind = draft.kind(game, card);
        let order = (rank(kind), draft.card(card));
        if order < last {
            continue;
        }
        let mut go_on = |from: &Draft, mv| extend(game, &from.then(game, mv), order, visit);
        match (kind, moves.free.lowest()) {
            (Kind::Creature(_), Some(slot)) => go_on(draft, Move::Set { card, slot }),
            (Kind::Spell(Spell::Traitor), Some(slot)) => {
                for target in moves.victims.iter() {
                    go_on(draft, Move::Steal { card, target, slot });
                }
            }
            (Kind::Spell(Spell::Rebirth), Some(_)) => {
                if !draft.position.own(draft.position.open().turn).graveyard.is_empty() {
                    go_on(draft, Move::Cast { card });
                }
                let is_creature = |&card: &u8| matches!(draft.kind(game, card), Kind::Creature(_));
                for victim in draft.different_cards().filter(is_creature) {
                    let buried = draft.then(game, Move::Sacrifice { card: victim });
                    go_on(&buried, Move::Cast { card: card - u8::from(victim < card) });
                }
            }
            // With a fuller hand, Relief is tried among the sacrifices.
            (Kind::Spell(Spell::Relief), _) => {
                let has_room = usize::from(mine.hand_size) - 1 + RELIEF_DRAWS <= MAX_HAND;
                if has_room && mine.pile_size > 0 {
                    go_on(draft, Move::Cast { card });
                }
            }
            // A spell that does nothing is worse than its sacrifice.
            (Kind::Spell(Spell::Healer), _) => {
                if mine.field.fighters().any(|fighter| fighter.life < MAX_CREATURE_LIFE) {
                    go_on(draft, Move::Cast { card });
                }
            }
            (Kind::Spell(Spell::Dracula), _) => go_on(draft, Move::Cast { card }),
            (_, None) => {}
        }
    }
}

/// Visits each single sacrifice, that of the whole hand, and a Relief for which there is now room.
pub(super) fn each_discard(game: &Duel, draft: &Draft, visit: &mut impl FnMut(&Draft)) {
    let moves = draft.position.moves(game);
    for card in draft.different_cards() {
        visit(&draft.then(game, Move::Sacrifice { card }));
        let is_relief = draft.kind(game, card) == Kind::Spell(Spell::Relief);
        if is_relief && moves.spells.contains(card) && draft.position.sides().0.pile_size > 0 {
            visit(&draft.then(game, Move::Cast { card }));
        }
    }
    // Near death, one life more may be worth nothing, and three everything.
    if moves.hand_size > 1 {
        let mut bare = *draft;
        (0..moves.hand_size).for_each(|_| bare.play(game, Move::Sacrifice { card: 1 }));
        visit(&bare);
    }
}
