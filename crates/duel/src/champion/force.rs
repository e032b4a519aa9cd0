//! Rough sums of what one field can do to another.

use cardhall_core::Bits;

use crate::{Duel, Field};

/// A field in a few numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Force {
    pub damage: i32,
    pub life: i32,
    pub shield_life: i32,
    /// How many creatures deal each damage, in four bits each.
    blows: u64,
    pub biggest: usize,
    pub drains: bool,
}

impl Force {
    #[inline]
    pub fn of(game: &Duel, field: &Field) -> Self {
        let mut force = Self::default();
        for fighter in field.fighters() {
            let printed = game.creature(fighter.card);
            force.damage += i32::from(printed.damage);
            force.life += i32::from(fighter.life);
            force.shield_life += i32::from(fighter.life) * i32::from(printed.shield);
            force.blows += 1 << (4 * printed.damage);
            force.biggest = force.biggest.max(usize::from(printed.damage + fighter.life) / 2);
            force.drains |= printed.mana_drain;
        }
        force
    }

    /// Whether a single blow takes so much life.
    #[inline]
    pub fn fells(&self, life: u8) -> bool {
        self.blows >> (4 * life) != 0
    }

    /// What an attack with everything could do to a field and its player.
    #[inline]
    pub fn threat(mut self, game: &Duel, field: &Field) -> Threat {
        let mut threat = Threat::default();
        for shield in field.shields().iter() {
            threat.destroy(&mut self, game, field, shield);
        }
        (threat.to_player, threat.drains) = (self.damage, self.drains && self.blows != 0);
        let mut others = field.occupied() - field.shields() - field.asleep();
        let damage = |&slot: &u8| (game.creature(field.card(slot)).damage, field.life(slot));
        while let Some(slot) = others.iter().max_by_key(damage).filter(|_| self.damage > 0) {
            others = others - Bits::only(slot);
            if self.damage >= i32::from(field.life(slot)) {
                threat.destroy(&mut self, game, field, slot);
            }
        }
        threat
    }

    /// Spends the weakest blow that is enough, or else the strongest, until the life is gone.
    #[inline]
    fn strike(&mut self, mut life: u32) -> bool {
        while life > 0 && self.blows != 0 {
            let blow = match self.blows >> (4 * life) {
                0 => self.blows.ilog2() / 4,
                enough => life + enough.trailing_zeros() / 4,
            };
            self.blows -= 1 << (4 * blow);
            self.damage -= blow as i32;
            life = life.saturating_sub(blow);
        }
        life == 0
    }
}

#[derive(Default)]
pub(super) struct Threat {
    /// What gets past the shields.
    pub to_player: i32,
    pub drains: bool,
    /// The damage and life of the creatures that fall if the strongest are attacked instead.
    pub damage_lost: i32,
    pub life_lost: i32,
}

impl Threat {
    #[inline]
    fn destroy(&mut self, force: &mut Force, game: &Duel, field: &Field, slot: u8) {
        if force.strike(field.life(slot).into()) {
            self.damage_lost += i32::from(game.creature(field.card(slot)).damage);
            self.life_lost += i32::from(field.life(slot));
        }
    }
}
