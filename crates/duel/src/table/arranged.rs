//! Positions written down for tests.

use cardhall_core::Seat;

use super::{Cards, Duel, FewCards, Fighter, State, Trace};
use crate::{Card, Creature, Deck, Kind, NamedDeck, Spell};

/// One side. A card is a spell's name, or `cost/damage/life` and any of the letters `S` for a
/// shield, `M` for mana drain and `A` for speedy. The field is awake.
#[derive(Clone, Copy)]
pub(crate) struct Arranged<'a> {
    pub life: i32,
    pub mana: u8,
    pub hand: &'a str,
    pub field: &'a str,
    pub pile: &'a str,
}

impl Arranged<'_> {
    pub const PLAIN: Self = Self {
        life: 20,
        mana: 0,
        hand: "",
        field: "",
        pile: "2/2/2 2/3/2 3/3/3 3/2/4S 4/4/3 4/3/5 5/4/2A 5/5/4 6/5/5 6/3/7S 8/6/7 Dracula Relief Healer",
    };

    /// The first seat is to move.
    pub fn duel(round: u32, sides: [Self; 2]) -> (Duel, State) {
        let cards = |text: &str| text.split_whitespace().map(card).collect::<Vec<_>>();
        let decks = sides.map(|side| {
            let deck = Deck { cards: [side.hand, side.field, side.pile].map(cards).concat() };
            NamedDeck { name: "test".parse().unwrap(), deck }
        });
        let game = Duel::new(decks).unwrap();
        let mut state = State::new(game.unshuffled.clone());
        state.open.round = round;
        for (seat, arranged) in Seat::all(2).map(Seat::index).zip(sides) {
            let (hand, rest) = game.unshuffled[seat].split_at(cards(arranged.hand).len());
            let (field, pile) = rest.split_at(cards(arranged.field).len());
            let side = &mut state.open.sides[seat];
            (side.life, side.mana) = (arranged.life, arranged.mana);
            (side.hand_size, side.pile_size) = (hand.len() as u8, pile.len() as u16);
            for (&card, slot) in field.iter().zip(1..) {
                let printed = game.creature(card);
                let fighter = Fighter { card, life: printed.life, asleep: false, spent: false };
                side.field.put(slot, fighter, printed);
                side.history.push(Trace::Played(card));
            }
            state.owns[seat].hand = FewCards::top_of(hand);
            state.piles[seat] = Cards::from_slice(pile);
        }
        (game, state)
    }
}

fn card(text: &str) -> Card {
    if let Ok(spell) = text.parse::<Spell>() {
        return spell.into();
    }
    let numbers = text.trim_end_matches(['S', 'M', 'A']).split('/');
    let numbers: Vec<u8> = numbers.map(|number| number.parse().unwrap()).collect();
    let [shield, mana_drain, speedy] = ['S', 'M', 'A'].map(|mark| text.contains(mark));
    let creature = Creature { damage: numbers[1], life: numbers[2], shield, mana_drain, speedy };
    Card { name: text.into(), cost: numbers[0], kind: Kind::Creature(creature) }
}
