//! A view as numbers, for reinforcement learning. A card shows as its printed values, so that an
//! agent can play any deck.

use cardhall_core::learning::{Feature, Learnable};
use cardhall_core::{Game, Seat, View};
use strum::VariantNames;

use crate::{
    CardId, Creature, Duel, Kind, MAX_CREATURE_LIFE, MAX_DAMAGE, MAX_HAND, MAX_MANA, Move, SLOTS,
    Side, Spell,
};

/// Lives, piles and rounds show up to this. Only a huge deck takes them further.
const MOST_SHOWN: u8 = u8::MAX;

// The features of each part, with their largest values.
const GAME: [(&str, u8); 4] =
    [("round", MOST_SHOWN), ("began", 1), ("own_turn", 1), ("graveyard", MOST_SHOWN)];
const SIDE: [(&str, u8); 4] =
    [("life", MOST_SHOWN), ("mana", MAX_MANA), ("hand", MAX_HAND as u8), ("pile", MOST_SHOWN)];
const CREATURE: [(&str, u8); 5] = [
    ("life", MAX_CREATURE_LIFE),
    ("damage", MAX_DAMAGE),
    ("shield", 1),
    ("mana_drain", 1),
    ("speedy", 1),
];
const MARKS: [(&str, u8); 2] = [("asleep", 1), ("spent", 1)];
const COST: [(&str, u8); 1] = [("cost", MAX_MANA)];

const SLOT_WIDTH: usize = CREATURE.len() + MARKS.len();
const SIDE_WIDTH: usize = SIDE.len() + SLOTS as usize * SLOT_WIDTH;
const CARD_WIDTH: usize = CREATURE.len() + COST.len() + Spell::VARIANTS.len();

impl Learnable for Duel {
    fn features(&self, _: usize) -> Vec<Feature> {
        let mut features = Vec::new();
        let mut add = |prefix: &str, part: &[(&str, u8)]| {
            let named = |&(name, high): &(&str, u8)| {
                Feature::up_to(format!("{prefix}{}", name.to_lowercase()), high)
            };
            features.extend(part.iter().map(named));
        };
        add("", &GAME);
        add("graveyard_top_", &CREATURE);
        for side in ["own", "opponent"] {
            add(&format!("{side}_"), &SIDE);
            (1..=SLOTS).for_each(|slot| {
                add(&format!("{side}_slot{slot}_"), &[&CREATURE[..], &MARKS].concat())
            });
        }
        let spells: Vec<_> = Spell::VARIANTS.iter().map(|&name| (name, 1)).collect();
        let card = [&CREATURE[..], &COST, &spells].concat();
        (1..=MAX_HAND).for_each(|position| add(&format!("card{position}_"), &card));
        features
    }

    fn observe(View { game, seat, open, own }: View<'_, Self>, numbers: &mut [f32]) {
        let (head, rest) = numbers.split_at_mut(GAME.len() + CREATURE.len());
        let (sides, hand) = rest.split_at_mut(2 * SIDE_WIDTH);
        let (began, own_turn) = (seat == Seat::FIRST, seat == open.turn);
        let graveyard = shown(own.graveyard.len() as i64);
        put(head, [shown(open.round), began.into(), own_turn.into(), graveyard]);
        if let Some(&top) = own.graveyard.last() {
            put(&mut head[GAME.len()..], creature(game.creature(top)));
        }
        for (numbers, seat) in sides.chunks_exact_mut(SIDE_WIDTH).zip([seat, seat.opponent()]) {
            observe_side(game, open.side(seat), numbers);
        }
        for (numbers, card) in
            hand.chunks_exact_mut(CARD_WIDTH).zip((1..).map_while(|at| own.card(at)))
        {
            observe_card(game, card, numbers);
        }
    }

    fn actions(&self) -> Vec<Move> {
        let places = || 1..=SLOTS;
        let mut moves = vec![Move::Finish];
        for card in places() {
            moves.extend([Move::Sacrifice { card }, Move::Cast { card }]);
            moves.extend((0..=SLOTS).map(|target| Move::Attack { target, with: card }));
            for slot in places() {
                moves.push(Move::Set { card, slot });
                moves.extend(places().map(|target| Move::Steal { card, target, slot }));
            }
        }
        moves.sort_by_key(|&mv| self.action(mv));
        moves
    }
}

#[inline]
fn observe_side(game: &Duel, side: &Side, numbers: &mut [f32]) {
    put(numbers, [shown(side.life), side.mana, side.hand_size, shown(side.pile_size)]);
    let occupied = side.field.occupied().iter();
    for (slot, fighter) in occupied.filter_map(|slot| Some((slot, side.field.get(slot)?))) {
        let numbers = &mut numbers[SIDE.len() + usize::from(slot - 1) * SLOT_WIDTH..];
        put(numbers, creature(Creature { life: fighter.life, ..game.creature(fighter.card) }));
        put(&mut numbers[CREATURE.len()..], [fighter.asleep.into(), fighter.spent.into()]);
    }
}

#[inline]
fn observe_card(game: &Duel, card: CardId, numbers: &mut [f32]) {
    let card = game.card(card);
    numbers[CREATURE.len()] = card.cost.into();
    match card.kind {
        Kind::Creature(printed) => put(numbers, creature(printed)),
        Kind::Spell(spell) => numbers[CREATURE.len() + COST.len() + spell as usize] = 1.0,
    }
}

#[inline]
fn creature(
    Creature { life, damage, shield, mana_drain, speedy }: Creature,
) -> [u8; CREATURE.len()] {
    [life, damage, shield.into(), mana_drain.into(), speedy.into()]
}

#[inline]
fn shown(number: impl Into<i64>) -> u8 {
    number.into().clamp(0, MOST_SHOWN.into()) as u8
}

#[inline]
fn put<const N: usize>(numbers: &mut [f32], values: [u8; N]) {
    numbers[..N].copy_from_slice(&values.map(f32::from));
}
