mod champion;
mod menas;
mod nash;

use cardhall_core::{Bot, BotKind, Entrant, FastChance, View};

use crate::hunch::Hunch;
use crate::{Bid, Geier};
pub use champion::Champion;
pub use menas::Menas;
pub use nash::Nash;

pub(crate) const BOTS: &[BotKind<Geier>] = &[
    BotKind::RANDOM,
    BotKind {
        name: "menas",
        about: "MenasGeier as documented: bids in bands by the stake, and wins cheaply when it can.",
        prepare: |_| Entrant::copies_of(Menas::Documented),
    },
    BotKind {
        name: "menas-original",
        about: "MenasGeier with the Java program's two quirks.",
        prepare: |_| Entrant::copies_of(Menas::Original),
    },
    BotKind {
        name: "rank",
        about: "Bids the new prize's rank: 1 for the lowest prize, the top card for the highest.",
        prepare: |_| Entrant::copies_of(Rank),
    },
    BotKind {
        name: "hunch",
        about: "Bids by how the stake compares with the prizes to come, give or take a little.",
        prepare: |_| Entrant::copies_of(Hunch::MEDIUM),
    },
    BotKind {
        name: "nash",
        about: "Mixes its bids so that hardly anyone can beat it, and is exact in the endgame.",
        prepare: |game| {
            let game = game.clone();
            Entrant::new(move || Nash::new(&game))
        },
    },
    BotKind {
        name: "champion",
        about: "Starts as nash, learns its opponents' habits within a set, and exploits them.",
        prepare: |game| {
            let game = game.clone();
            Entrant::new(move || Champion::new(&game))
        },
    },
];

/// Bids the new prize's rank among all the game's prizes.
#[derive(Clone, Copy, Debug)]
pub struct Rank;

impl Bot<Geier> for Rank {
    fn choose(&mut self, view: View<'_, Geier>, _: &mut FastChance) -> Bid {
        let (hand, wanted) = (view.moves().0, view.open.prize + 1);
        if hand.contains(wanted) {
            return Bid(wanted);
        }
        // The seat was taken over from someone who spent that bid.
        Bid(hand.iter().min_by_key(|bid| bid.abs_diff(wanted)).expect("a due seat has a bid"))
    }
}
