use cardhall_core::{Bot, FastChance, Moves, Seat, View};

use crate::table::Position;
use crate::{Duel, Fighter, MAX_HAND, Move, Open, PLAYER, Side};

// Worth, in tenths of a life point.
const LIFE: i32 = 10;
/// Each of the last few life points counts this much extra.
const LAST_LIFE: i32 = 10;
const LAST_LIVES: i32 = 8;
/// Above a life point, so that cards are sacrificed only in need.
const CARD: i32 = 14;
const MANA: i32 = 1;
/// A creature's damage is dealt again on every turn that it lives.
const DAMAGE: i32 = 16;
const CREATURE_LIFE: i32 = 7;
const CREATURE: i32 = 10;
const WIN: i32 = 100_000;

/// Makes the move that most improves a simple evaluation, and finishes when none does.
#[derive(Clone, Copy, Debug)]
pub struct Greedy;

impl Bot<Duel> for Greedy {
    fn choose(&mut self, view: View<'_, Duel>, _: &mut FastChance) -> Move {
        let (game, seat, moves) = (view.game, view.seat, view.moves());
        // Slots are alike, so only the first free one is worth trying.
        let worth_trying = |mv: &Move| match *mv {
            Move::Set { slot, .. } | Move::Steal { slot, .. } => moves.free.lowest() == Some(slot),
            _ => *mv != Move::Finish,
        };
        let position = Position::seen(view);
        let mut best = (evaluate(game, view.open, seat), Move::Finish);
        for mv in moves.iter().filter(worth_trying) {
            let worth = evaluate(game, position.after(game, mv).open(), seat);
            if worth > best.0 {
                best = (worth, mv);
            }
        }
        best.1
    }
}

fn evaluate<H>(game: &Duel, open: &Open<H>, seat: Seat) -> i32 {
    let (mine, theirs) = (open.side(seat), open.side(seat.opponent()));
    if let Some(winner) = open.winner() {
        return if winner == seat { 2 * WIN } else { -WIN };
    }
    // With enough damage ready, only the enemy's life matters any more.
    let ready = mine.field.ready().iter().filter_map(|slot| mine.field.get(slot));
    let damage: i32 = ready.map(|fighter| i32::from(game.creature(fighter.card).damage)).sum();
    if theirs.field.targets().contains(PLAYER) && damage >= theirs.life {
        return WIN - theirs.life;
    }
    side_worth(game, mine) - side_worth(game, theirs)
}

fn side_worth<H>(game: &Duel, side: &Side<H>) -> i32 {
    let fighter_worth = |fighter: Fighter| {
        let damage = game.creature(fighter.card).damage;
        CREATURE + DAMAGE * i32::from(damage) + CREATURE_LIFE * i32::from(fighter.life)
    };
    // A seventh card is worth nothing: it blocks the next draw.
    let cards = usize::from(side.hand_size).min(MAX_HAND - 1) as i32;
    LIFE * side.life
        + LAST_LIFE * side.life.min(LAST_LIVES)
        + CARD * cards
        + MANA * i32::from(side.mana)
        + side.field.fighters().map(fighter_worth).sum::<i32>()
}
