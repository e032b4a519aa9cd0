use cardhall_core::{Bits, Bot, FastChance, Seat, View};

use crate::{Bid, Geier, MAX_CARDS};

/// MenasGeier, Marcel Mena Mekhaiel's strategy. Against several opponents it plays as if one of
/// them held all their cards: a threat from any is a threat, and a sure win must beat them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menas {
    Documented,
    /// As the Java program plays: it counts the opponent's latest bid as still in hand, and
    /// without a card from 5 to 8 it throws its lowest instead of its highest below 5.
    Original,
}

impl Menas {
    /// The bids that it picks from, uniformly.
    pub fn candidates(self, view: View<'_, Geier>) -> Bits {
        let (hand, theirs) = (view.moves().0, self.opposing_cards(view));
        let band = |low, high| hand & Bits::range(low, high);
        let lowest = |cards: Bits| cards.lowest().map_or(Bits::EMPTY, Bits::only);
        let highest = |cards: Bits| cards.highest().map_or(Bits::EMPTY, Bits::only);
        let or = |first: Bits, second| if first.is_empty() { second } else { first };

        let their_top = theirs.highest().unwrap_or(0);
        let sure_win = |cap| lowest(or(band(their_top + 1, cap), hand));
        let worth = match view.open.stake {
            ..-5 => 5,
            -5..0 => 2,
            stake => stake.clamp(1, 8) as u8,
        };
        let threatened = |reach| !(theirs & Bits::range(worth + 1, worth + reach)).is_empty();
        match worth {
            8.. if theirs.highest() > hand.highest() => highest(hand),
            8.. => sure_win(MAX_CARDS),
            5.. if threatened(5) => or(band(9, 12), highest(hand)),
            5.. => sure_win(worth + 5),
            _ if !threatened(3) => sure_win(worth + 3),
            _ if self == Self::Original => or(band(5, 8), lowest(hand)),
            _ => or(band(5, 8), or(highest(band(1, 4)), lowest(hand))),
        }
    }

    fn opposing_cards(self, View { seat, open, .. }: View<'_, Geier>) -> Bits {
        let mut cards = Bits::EMPTY;
        for opponent in Seat::all(open.hands.len()).filter(|&other| other != seat) {
            cards = cards | open.hands[opponent.index()];
            if let (Self::Original, Some(latest)) = (self, open.last_bids.get(opponent.index())) {
                cards.insert(latest.0);
            }
        }
        cards
    }
}

impl Bot<Geier> for Menas {
    fn choose(&mut self, view: View<'_, Geier>, chance: &mut FastChance) -> Bid {
        Bid(self.candidates(view).pick(chance).expect("a due seat has a bid"))
    }
}
