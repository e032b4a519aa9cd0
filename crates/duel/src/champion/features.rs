//! What the network is told of a position at the end of a turn. Cards are described by their
//! values, never by their names, so the network knows every deck.

use arrayvec::ArrayVec;
use cardhall_core::Seat;
use cardhall_core::net::Input;

use super::force::Force;
use super::makeup;
use crate::table::{DRACULA_LIFE, Position};
use crate::{Duel, Kind, Spell};

/// Consecutive inputs.
#[derive(Clone, Copy)]
struct Block {
    start: usize,
    len: usize,
}

impl Block {
    const fn then(self, len: usize) -> Self {
        Self { start: self.start + self.len, len }
    }
}

// For each side. A block is one table, laid out by the terms that its comment lists.
/// Shield, damage, life.
const FIGHTER: Block = Block { start: 0, len: 2 * 10 * 10 };
/// Asleep, safe from one blow or not; mana drain; damage.
const STANCE: Block = FIGHTER.then(3 * 2 * 10);
const LIFE: Block = STANCE.then(41);
const FIELD_DAMAGE: Block = LIFE.then(32);
const FIELD_SIZE: Block = FIELD_DAMAGE.then(8);
const BIGGEST_FIGHTER: Block = FIELD_SIZE.then(10);
/// The life that is left if everything attacks the player, from [`DEEPEST_MARGIN`] up.
const MARGIN: Block = BIGGEST_FIGHTER.then(32);
const HAND_SIZE: Block = MARGIN.then(8);
const PILE_SIZE: Block = HAND_SIZE.then(8);
/// Facing mana drain, mana at the start of the next turn.
const MANA: Block = PILE_SIZE.then(2 * 16);
/// Plain numbers, which carry over to rare values: life, and the damage and life that the field
/// has and may lose.
const AMOUNTS: Block = MANA.then(5);
const SIDE: usize = AMOUNTS.then(0).start;

// For the player who has just moved.
/// Damage, life.
const HELD_BODY: Block = Block { start: 2 * SIDE, len: 10 * 10 };
/// Affordable next turn, cost.
const HELD_COST: Block = HELD_BODY.then(2 * 16);
/// Speedy by damage, shield by life, mana drain by damage.
const HELD_MARK: Block = HELD_COST.then(3 * 10);
/// Spell, affordable next turn, a second copy.
const HELD_SPELL: Block = HELD_MARK.then(5 * 2 * 2);
/// The cards that a planned Relief draws, the mana that is left for them.
const UNSEEN: Block = HELD_SPELL.then(4 * 13);
/// Holding Rebirth, the size of the graveyard's top.
const GRAVE: Block = UNSEEN.then(2 * 10);
/// The opponent's [`MARGIN`] if speedy creatures and Dracula join in from the hand.
const BURST_MARGIN: Block = GRAVE.then(24);
/// The turns that each side lasts against the other's field.
const RACE: Block = BURST_MARGIN.then(6 * 6);
/// How many turns longer than the opponent one lasts if nobody attacks, from -15 up.
const ENDURANCE: Block = RACE.then(31);
const ENDURANCE_AMOUNT: Block = ENDURANCE.then(1);
/// Round, seat.
const ROUND: Block = ENDURANCE_AMOUNT.then(5 * 2);
/// Plain numbers: the cost, damage and life of the creatures in hand, and the next turn's mana.
const HELD_AMOUNTS: Block = ROUND.then(4);
const MAKEUP: Block = HELD_AMOUNTS.then(2 * makeup::TRAITS);

pub(super) const INPUTS: usize = MAKEUP.then(0).start;
const DEEPEST_MARGIN: i32 = -7;

/// The inputs that are not zero.
#[derive(Clone, Debug, Default)]
pub(super) struct Features(pub ArrayVec<Input, 128>);

impl Features {
    /// `end` is the start of the opponent's turn, and `seat` has just finished.
    #[inline]
    pub fn describe(&mut self, game: &Duel, end: &Position, seat: Seat) {
        let open = end.open();
        let sides = [open.side(seat), open.side(seat.opponent())];
        let forces = sides.map(|side| Force::of(game, &side.field));
        let manas = [sides[0].mana_in(open.round + u32::from(seat == Seat::FIRST)), sides[1].mana];
        let (mut margins, mut turns) = ([0; 2], [0; 2]);
        for (who, side) in sides.into_iter().enumerate() {
            let (force, enemy) = (&forces[who], &forces[1 - who]);
            let of_side = |block: Block| Block { start: block.start + who * SIDE, ..block };
            for fighter in side.field.fighters() {
                let printed = game.creature(fighter.card);
                let (damage, life) = (usize::from(printed.damage), usize::from(fighter.life));
                let exposed = usize::from(enemy.fells(fighter.life));
                let stance = if fighter.asleep { 2 } else { exposed };
                self.mark(
                    of_side(FIGHTER),
                    (usize::from(printed.shield) * 10 + damage) * 10 + life,
                );
                self.mark(
                    of_side(STANCE),
                    (stance * 2 + usize::from(printed.mana_drain)) * 10 + damage,
                );
            }
            let threat = enemy.threat(game, &side.field);
            margins[who] = side.life - threat.to_player - DEEPEST_MARGIN;
            turns[who] =
                ((side.life + force.shield_life - 1) / enemy.damage.max(1)).min(5) as usize;
            self.mark(of_side(LIFE), side.life as usize);
            self.mark(of_side(FIELD_DAMAGE), force.damage as usize);
            self.mark(of_side(FIELD_SIZE), side.field.occupied().len());
            self.mark(of_side(BIGGEST_FIGHTER), force.biggest);
            self.mark(of_side(MARGIN), margins[who].max(0) as usize);
            self.mark(of_side(HAND_SIZE), side.hand_size.into());
            self.mark(of_side(PILE_SIZE), side.pile_size.into());
            self.mark(of_side(MANA), usize::from(threat.drains) * 16 + usize::from(manas[who]));
            // Far more life than a game begins with is squeezed, to stay near what was learned.
            let life = side.life.min(45) as f32 + (side.life - 45).clamp(0, 60) as f32 / 4.0;
            let amounts = [
                life / 15.0 - 1.0,
                force.damage as f32 / 10.0,
                force.life as f32 / 10.0,
                threat.damage_lost as f32 / 10.0,
                threat.life_lost as f32 / 10.0,
            ];
            self.amounts(of_side(AMOUNTS), amounts);
        }
        let burst = self.describe_hand(game, end, seat, manas[0]);
        self.mark(BURST_MARGIN, (margins[1] - burst).max(0) as usize);
        self.mark(RACE, turns[0] * 6 + turns[1]);
        // A card in the pile spares a penalty, and any card can be sacrificed.
        let [mine, theirs] =
            sides.map(|side| side.life + i32::from(side.hand_size) + 2 * i32::from(side.pile_size));
        self.mark(ENDURANCE, (mine - theirs + 15).clamp(0, 30) as usize);
        self.amounts(ENDURANCE_AMOUNT, [(mine - theirs).clamp(-60, 60) as f32 / 20.0]);
        self.mark(ROUND, open.round.min(4) as usize * 2 + seat.index());
    }

    /// Gives the damage that the hand could deal at once.
    #[inline]
    fn describe_hand(&mut self, game: &Duel, end: &Position, seat: Seat, mana: u8) -> i32 {
        let (own, side) = (end.own(seat), end.open().side(seat));
        let (mut burst, mut spells, mut held) = (0, [false; 5], [0, 0, 0, mana]);
        for card in own.hand.iter().map(|&card| game.card(card)) {
            let affordable = usize::from(card.cost <= mana);
            match card.kind {
                Kind::Creature(printed) => {
                    let (damage, life) = (usize::from(printed.damage), usize::from(printed.life));
                    self.mark(HELD_BODY, damage * 10 + life);
                    self.mark(HELD_COST, affordable * 16 + usize::from(card.cost));
                    let marks = [
                        (printed.speedy, damage),
                        (printed.shield, 10 + life),
                        (printed.mana_drain, 20 + damage),
                    ];
                    marks
                        .iter()
                        .filter(|mark| mark.0)
                        .for_each(|mark| self.mark(HELD_MARK, mark.1));
                    held = [
                        held[0] + card.cost,
                        held[1] + printed.damage,
                        held[2] + printed.life,
                        mana,
                    ];
                    burst += affordable * usize::from(printed.speedy) * damage;
                }
                Kind::Spell(spell) => {
                    let second = std::mem::replace(&mut spells[spell as usize], true);
                    self.mark(
                        HELD_SPELL,
                        (spell as usize * 2 + affordable) * 2 + usize::from(second),
                    );
                    burst += DRACULA_LIFE as usize * usize::from(spell == Spell::Dracula);
                }
            }
        }
        self.amounts(HELD_AMOUNTS, held.map(|amount| f32::from(amount) / 15.0));
        let unseen = usize::from(side.hand_size) - own.hand.len();
        if unseen > 0 {
            self.mark(UNSEEN, (unseen.min(4) - 1) * 13 + usize::from(side.mana));
        }
        if let Some(top) = own.graveyard.last().map(|&card| game.creature(card)) {
            let size = usize::from(top.damage + top.life) / 2;
            self.mark(GRAVE, usize::from(spells[Spell::Rebirth as usize]) * 10 + size);
        }
        burst as i32
    }

    /// Adds what the own deck and the other one still hold.
    pub fn describe_decks(&mut self, makeups: [makeup::Makeup; 2]) {
        self.amounts(MAKEUP, makeups.into_iter().flatten());
    }

    /// Sets one input of a block. Its last stands for all that is beyond it too.
    #[inline(always)]
    fn mark(&mut self, block: Block, index: usize) {
        self.0.push(((block.start + index.min(block.len - 1)) as u16, 1.0));
    }

    #[inline(always)]
    fn amounts(&mut self, block: Block, amounts: impl IntoIterator<Item = f32>) {
        (block.start as u16..).zip(amounts).for_each(|input| self.0.push(input));
    }
}
