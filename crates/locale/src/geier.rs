//! Hol's der Geier in words.

use cardhall_core::{Seat, View};
use cardhall_geier::{Bid, Event, Fate, Geier, Prize, Refusal, Ties};

use crate::wording::preset_name;
use crate::{Language, Narrator, Wording, say};

/// A prize or a pile, with its sign.
pub fn signed(points: Prize) -> String {
    if points == 0 { "0".into() } else { format!("{points:+}") }
}

/// `mouse` or `vulture`.
pub fn animal(language: Language, prize: Prize) -> String {
    if prize < 0 { say!(language, vulture) } else { say!(language, mouse) }
}

/// Which bid takes a pile.
pub fn who_takes(language: Language, stake: Prize) -> String {
    if stake < 0 { say!(language, lowest_takes) } else { say!(language, highest_takes) }
}

impl Wording for Geier {
    fn title(language: Language) -> String {
        say!(language, geier_title)
    }

    fn pitch(language: Language) -> String {
        say!(language, geier_pitch)
    }

    fn rules_name(&self, language: Language) -> String {
        preset_name(self, language)
    }

    fn explain(&self, language: Language) -> Vec<String> {
        let prizes = self.prizes().iter().map(|&prize| signed(prize)).collect::<Vec<_>>().join(" ");
        let ties = match self.ties() {
            Ties::Carry => say!(language, geier_rules_carry),
            Ties::Cancel => say!(language, geier_rules_cancel),
            Ties::Discard => say!(language, geier_rules_discard),
        };
        vec![
            say!(language, geier_rules_cards, cards = self.cards(), prizes),
            say!(language, geier_rules_round),
            ties,
            say!(language, geier_rules_end),
        ]
    }

    fn narrate(narrator: Narrator<'_, Self>, event: &Event) -> Option<String> {
        let Event::Revealed { bids, stake, fate } = event else { return None };
        let (language, stake) = (narrator.language, signed(*stake));
        let bid = |(seat, Bid(bid)): (Seat, &Bid)| {
            say!(language, seat_bids, name = narrator.name(seat), bid)
        };
        let bids: Vec<_> = Seat::all(bids.len()).zip(bids).map(bid).collect();
        let fate = match *fate {
            Fate::TakenBy(seat) => say!(language, pile_taken, name = narrator.name(seat), stake),
            Fate::Carried => say!(language, pile_carried, stake),
            Fate::Discarded => say!(language, pile_discarded, stake),
        };
        Some(format!("{}. {fate}", bids.join(", ")))
    }

    fn move_name(language: Language, Bid(bid): Bid) -> String {
        say!(language, move_bid, bid)
    }

    fn round(view: View<'_, Self>) -> Option<usize> {
        Some(view.open.round(view.game))
    }

    fn situation(view: View<'_, Self>, language: Language) -> Option<String> {
        Some(say!(language, points_at_stake, stake = signed(view.open.stake)))
    }

    fn refuse(&self, language: Language, refusal: Refusal) -> String {
        match refusal {
            Refusal::NoSuchBid { highest } => say!(language, no_such_bid, highest),
            Refusal::AlreadySpent => say!(language, bid_spent),
        }
    }
}
