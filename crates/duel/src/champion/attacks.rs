//! The ways to attack.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use cardhall_core::Bits;

use super::draft::Draft;
use crate::{Duel, Field, Move, PLAYER, SLOTS, Slot};

#[derive(Clone, Copy)]
struct Attacker {
    slot: Slot,
    /// Attackers that agree in their damage and their mana drain are as good as each other.
    blow: (u8, bool),
}

/// The creatures that are ready, the strongest first.
#[inline]
fn attackers(game: &Duel, field: &Field) -> ArrayVec<Attacker, { SLOTS as usize }> {
    let attacker = |slot| {
        let printed = game.creature(field.card(slot));
        Attacker { slot, blow: (printed.damage, printed.mana_drain) }
    };
    let mut attackers: ArrayVec<_, _> = field.ready().iter().map(attacker).collect();
    attackers.sort_by_key(|attacker| Reverse(attacker.blow));
    attackers
}

#[inline]
fn creature_targets(field: &Field) -> Bits {
    field.targets() - Bits::only(PLAYER)
}

/// Visits each way to destroy one creature that uses no attacker more than it needs.
pub(super) fn each_kill(game: &Duel, draft: &Draft, visit: &mut impl FnMut(&Draft)) {
    let (mine, theirs) = draft.position.sides();
    let attackers = attackers(game, &mine.field);
    for target in creature_targets(&theirs.field).iter() {
        gang_up(game, draft, target, &attackers, visit);
    }
}

fn gang_up(
    game: &Duel,
    draft: &Draft,
    target: Slot,
    attackers: &[Attacker],
    visit: &mut impl FnMut(&Draft),
) {
    let life = draft.position.sides().1.field.life(target);
    let mut damage_left: u8 = attackers.iter().map(|attacker| attacker.blow.0).sum();
    for (index, &Attacker { slot, blow }) in attackers.iter().enumerate() {
        if damage_left < life {
            return;
        }
        damage_left -= blow.0;
        if index == 0 || attackers[index - 1].blow != blow {
            let hit = draft.then(game, Move::Attack { target, with: slot });
            match blow.0 >= life {
                true => visit(&hit),
                false => gang_up(game, &hit, target, &attackers[index + 1..], visit),
            }
        }
    }
}

/// Visits each single attack that leaves a creature wounded.
pub(super) fn each_wound(game: &Duel, draft: &Draft, visit: &mut impl FnMut(&Draft)) {
    let (mine, theirs) = draft.position.sides();
    for with in mine.field.ready().iter() {
        let damage = game.creature(mine.field.card(with)).damage;
        for target in creature_targets(&theirs.field).iter() {
            if (1..theirs.field.life(target)).contains(&damage) {
                visit(&draft.then(game, Move::Attack { target, with }));
            }
        }
    }
}

/// Ends the turn in the plainest way: whoever is still ready attacks the shields, then the player.
#[inline]
pub(super) fn conclude(game: &Duel, draft: &mut Draft) {
    while draft.winner().is_none() {
        let (mine, theirs) = draft.position.sides();
        let (ready, target) = (mine.field.ready(), theirs.field.targets().lowest());
        let attacker = match target {
            Some(PLAYER) | None => ready.lowest(),
            // The weakest that destroys the shield, or else the strongest.
            Some(shield) => ready.iter().min_by_key(|&slot| {
                let (damage, life) =
                    (game.creature(mine.field.card(slot)).damage, theirs.field.life(shield));
                (damage < life, damage.abs_diff(life))
            }),
        };
        let Some((target, with)) = target.zip(attacker) else {
            return draft.play(game, Move::Finish);
        };
        draft.play(game, Move::Attack { target, with });
    }
}

/// The attacks that win the game, at the latest by the opponent's next draw, if there are any.
pub(super) fn winning_attacks(game: &Duel, draft: &Draft) -> Option<Draft> {
    let seat = draft.position.open().turn;
    let (mine, theirs) = draft.position.sides();
    let shields = theirs.field.shields();
    let damage = |slot| i32::from(game.creature(mine.field.card(slot)).damage);
    let in_the_way: i32 = shields.iter().map(|slot| i32::from(theirs.field.life(slot))).sum();
    let reach = (mine.field.ready().iter().map(damage).sum::<i32>() - in_the_way).max(0);
    if mine.life < 1 || reach + i32::from(theirs.room_to_draw() == 0) < theirs.life {
        return None;
    }
    let mut end = *draft;
    conclude(game, &mut end);
    let mut win = (end.winner() == Some(seat)).then_some(end);
    if let Some(shield) = shields.lowest() {
        gang_up(game, draft, shield, &attackers(game, &mine.field), &mut |hit| {
            win = win.or_else(|| winning_attacks(game, hit));
        });
    }
    win
}
