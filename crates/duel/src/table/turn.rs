//! What legal moves do.

use cardhall_core::{Events, Seat};

use super::stack::Stack;
use super::{Duel, Event, Fighter, MAX_HAND, Move, PLAYER, Side, Slot, State, Trace};
use crate::{CardId, Kind, Spell};

const OPENING_HAND: usize = 3;
pub(crate) const RELIEF_DRAWS: usize = 3;
pub(crate) const DRACULA_LIFE: i32 = 2;

/// All that a move may touch.
pub(super) struct Turn<'a, H, C, E> {
    pub game: &'a Duel,
    pub state: &'a mut State<H, C>,
    pub events: &'a mut E,
}

impl<H: Stack<Trace>, C: Stack<CardId>, E: Events<Event>> Turn<'_, H, C, E> {
    pub fn open_game(&mut self) {
        for seat in Seat::all(2) {
            (0..OPENING_HAND).for_each(|_| self.draw(seat));
        }
        self.begin(Seat::FIRST);
    }

    #[inline(always)]
    pub fn play(&mut self, mv: Move) {
        let seat = self.state.open.turn;
        match mv {
            Move::Set { card, slot } => {
                let card = self.pay_for(seat, card);
                self.summon(seat, card, slot);
                self.events.announce(Event::Set { seat, card, slot });
            }
            Move::Attack { target, with } => self.attack(seat, target, with),
            Move::Cast { card } => self.cast(seat, card),
            Move::Steal { card, target, slot } => {
                self.cast(seat, card);
                let fighter = self.side(seat.opponent()).field.take(target);
                let printed = self.game.creature(fighter.card);
                self.side(seat).field.put(slot, fighter, printed);
                self.events.announce(Event::Stole { seat, card: fighter.card, target, slot });
            }
            Move::Sacrifice { card } => self.sacrifice(seat, card),
            Move::Finish => {
                self.side(seat).field.wake_shields();
                self.events.announce(Event::Finished { seat });
                self.state.open.round += u32::from(seat != Seat::FIRST);
                self.begin(seat.opponent());
            }
        }
    }

    #[inline]
    fn side(&mut self, seat: Seat) -> &mut Side<H> {
        &mut self.state.open.sides[seat.index()]
    }

    #[inline]
    fn begin(&mut self, seat: Seat) {
        let round = self.state.open.round;
        self.state.open.turn = seat;
        let side = self.side(seat);
        let mana = side.mana_in(round);
        side.mana = mana;
        side.field.clear_marks();
        self.events.announce(Event::TurnBegan { seat, round, mana });
        self.draw(seat);
    }

    #[inline]
    fn draw(&mut self, seat: Seat) {
        let State { open, owns, piles } = &mut *self.state;
        let (side, hand) = (&mut open.sides[seat.index()], &mut owns[seat.index()].hand);
        if side.room_to_draw() > 0 {
            (side.hand_size, side.pile_size) = (side.hand_size + 1, side.pile_size - 1);
            self.events.announce(Event::Drew { seat });
            // A search may not know the card.
            if let Some(card) = piles[seat.index()].pop() {
                hand.push(card);
                self.events.whisper(seat, Event::Received { seat, card });
            }
        } else if side.life > 0 {
            side.life -= 1;
            let hand_full = usize::from(side.hand_size) == MAX_HAND;
            self.events.announce(Event::DrawFailed { seat, hand_full });
        }
    }

    #[inline]
    fn take_from_hand(&mut self, seat: Seat, position: u8) -> CardId {
        self.side(seat).hand_size -= 1;
        self.state.owns[seat.index()].hand.remove(usize::from(position) - 1)
    }

    #[inline]
    fn pay_for(&mut self, seat: Seat, position: u8) -> CardId {
        let card = self.take_from_hand(seat, position);
        self.side(seat).mana -= self.game.card(card).cost;
        self.side(seat).history.push(Trace::Played(card));
        card
    }

    #[inline]
    fn summon(&mut self, seat: Seat, card: CardId, slot: Slot) {
        let printed = self.game.creature(card);
        let fighter = Fighter { card, life: printed.life, asleep: !printed.speedy, spent: false };
        self.side(seat).field.put(slot, fighter, printed);
    }

    #[inline]
    fn attack(&mut self, seat: Seat, target: Slot, slot: Slot) {
        let card = self.side(seat).field.spend(slot);
        let attacker = self.game.creature(card);
        let (enemy, damage) = (self.side(seat.opponent()), attacker.damage);
        if target == PLAYER {
            let mana_drained = if attacker.mana_drain { enemy.mana } else { 0 };
            enemy.life -= i32::from(damage);
            enemy.mana -= mana_drained;
            return self.events.announce(Event::HitPlayer {
                seat,
                card,
                slot,
                damage,
                mana_drained,
            });
        }
        let (victim, life_left) = enemy.field.wound(target, damage);
        if life_left == 0 {
            enemy.field.take(target);
            enemy.history.push(Trace::Fell(victim));
            self.state.owns[seat.opponent().index()].graveyard.push(victim);
        }
        self.events.announce(Event::HitCreature {
            seat,
            card,
            slot,
            damage,
            victim,
            target,
            life_left,
        });
    }

    #[inline]
    fn sacrifice(&mut self, seat: Seat, position: u8) {
        let card = self.take_from_hand(seat, position);
        let own = &mut self.state.owns[seat.index()];
        own.sacrificed.push(card);
        if self.game.card(card).creature().is_some() {
            own.graveyard.push(card);
        }
        self.side(seat).life += 1;
        self.side(seat).history.push(Trace::Sacrificed);
        self.events.announce(Event::Sacrificed { seat });
    }

    fn cast(&mut self, seat: Seat, position: u8) {
        let card = self.pay_for(seat, position);
        self.events.announce(Event::Cast { seat, card });
        match self.game.card(card).kind {
            Kind::Spell(Spell::Healer) => self.side(seat).field.heal(),
            Kind::Spell(Spell::Relief) => (0..RELIEF_DRAWS).for_each(|_| self.draw(seat)),
            Kind::Spell(Spell::Rebirth) => self.revive(seat),
            Kind::Spell(Spell::Dracula) => {
                self.side(seat.opponent()).life -= DRACULA_LIFE;
                self.side(seat).life += DRACULA_LIFE;
            }
            Kind::Spell(Spell::Traitor) | Kind::Creature(_) => {}
        }
    }

    fn revive(&mut self, seat: Seat) {
        if let Some(slot) = self.side(seat).field.free().lowest() {
            if let Some(card) = self.state.owns[seat.index()].graveyard.pop() {
                self.summon(seat, card, slot);
                self.side(seat).history.push(Trace::Reborn(card));
                return self.events.announce(Event::Reborn { seat, card, slot });
            }
            self.side(seat).history.push(Trace::GraveyardEmpty);
        }
        self.events.announce(Event::RebirthFailed { seat });
    }
}
