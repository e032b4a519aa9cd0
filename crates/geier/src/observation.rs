//! A view as numbers, for reinforcement learning. Players are counted from the viewer's seat.

use cardhall_core::learning::{Feature, Learnable};
use cardhall_core::{Bits, View};

use crate::{Bid, Geier};

/// The four bits of each number below 16, lowest first.
static FLAGS: [[f32; 4]; 16] = {
    let (mut table, mut cell) = ([[0.0; 4]; 16], 0);
    while cell < 64 {
        table[cell / 4][cell % 4] = ((cell / 4) >> (cell % 4) & 1) as f32;
        cell += 1;
    }
    table
};

impl Learnable for Geier {
    fn features(&self, seats: usize) -> Vec<Feature> {
        let players = || (0..seats).map(player);
        let sets = players().map(|player| format!("{player}_holds"));
        let sets = sets.chain(["prize".into(), "face_down".into()]);
        let flags = sets.flat_map(|set| (1..=self.cards()).map(move |n| format!("{set}_{n}")));
        let most = f32::from(self.cards());
        let points = |name| Feature { name, low: -most, high: most };
        let by_player = players().flat_map(|player| {
            [points(format!("{player}_score")), Feature::up_to(format!("{player}_last_bid"), 1u8)]
        });
        flags.map(Feature::flag).chain([points("stake".into())]).chain(by_player).collect()
    }

    #[inline]
    fn observe(View { game, seat, open, .. }: View<'_, Self>, mut numbers: &mut [f32]) {
        let (cards, seats) = (usize::from(game.cards()), open.hands.len());
        let players = (0..seats).map(|place| seat.index() + place);
        let players = players.map(|seat| if seat < seats { seat } else { seat - seats });
        let mut flags = |set: u32| {
            // Whole groups of four reach into the features that follow, but only with zeros.
            let groups = numbers.as_chunks_mut().0.iter_mut().take(cards.div_ceil(4));
            groups.zip(0..).for_each(|(group, n)| *group = FLAGS[(set >> (4 * n) & 15) as usize]);
            numbers = &mut std::mem::take(&mut numbers)[cards..];
        };
        players.clone().for_each(|seat| flags(open.hands[seat].0 >> 1));
        flags(Bits::only(open.prize).0);
        flags(open.face_down.0);

        let largest = game.prizes()[cards - 1].max(-game.prizes()[0]).max(1) as f32;
        numbers[0] = open.stake as f32 / largest;
        for (pair, seat) in numbers[1..].as_chunks_mut().0.iter_mut().zip(players) {
            let last_bid = open.last_bids.get(seat).map_or(0, |bid| bid.0);
            *pair = [open.scores[seat] as f32 / largest, f32::from(last_bid) / cards as f32];
        }
    }

    fn actions(&self) -> Vec<Bid> {
        (1..=self.cards()).map(Bid).collect()
    }

    #[inline]
    fn mask(view: View<'_, Self>, mask: &mut [i8]) {
        let hand = view.moves().0;
        mask.iter_mut().zip(1..).for_each(|(legal, bid)| *legal = hand.contains(bid).into());
    }
}

fn player(place: usize) -> String {
    if place == 0 { "own".into() } else { format!("opponent{place}") }
}
