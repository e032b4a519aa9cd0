use cardhall_core::conformance::Conformance;

use crate::{Bid, Event, Geier, Prize, State};

impl Conformance for Geier {
    fn probes(&self) -> Vec<Bid> {
        (0..=self.cards() + 1).chain([32, 33, u8::MAX]).map(Bid).collect()
    }

    fn audit(&self, State { open, sealed }: &State) -> Result<(), String> {
        let playing = !open.due.is_empty();
        let rounds_left = open.face_down.len() + usize::from(playing);
        let holds_its_bid = |(hand, bid): (&cardhall_core::Bits, &Option<Bid>)| {
            hand.len() == rounds_left && bid.is_none_or(|Bid(bid)| hand.contains(bid))
        };
        if !open.hands.iter().zip(sealed).all(holds_its_bid) {
            return Err("a hand does not hold one bid for each round".into());
        }
        let newest = self.prizes()[usize::from(open.prize)];
        if playing && open.stake != newest + self.prizes_of(open.carried).sum::<Prize>() {
            return Err("the stake is not the sum of its prizes".into());
        }
        // Only discarded prizes may be missing, and where ties carry, only a last-round tie discards.
        let last_round_tied = !playing
            && self.taker(&open.last_bids, 0).and(self.taker(&open.last_bids, -1)).is_none();
        let found =
            open.scores.iter().copied().chain(self.prizes_of(open.face_down)).sum::<Prize>()
                + open.stake;
        if found != self.prizes().iter().sum::<Prize>() && self.ties().carry() && !last_round_tied {
            return Err("points have appeared or vanished".into());
        }
        Ok(())
    }

    fn reveals(event: &Event) -> bool {
        matches!(event, Event::Revealed { .. })
    }

    fn look_alike(_: Bid, _: Bid) -> bool {
        true
    }
}
