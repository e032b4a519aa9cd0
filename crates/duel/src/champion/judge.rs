//! The learned value of the end of a turn.

use std::sync::LazyLock;

use cardhall_core::net::{Net, Sums};
use cardhall_core::{Seat, View};

use super::features::{Features, INPUTS};
use super::makeup::{Makeup, makeup};
use crate::Duel;
use crate::table::Position;

const UNITS: usize = 128;

pub(super) type Network = Net<UNITS, 32>;

pub(super) static LEARNED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(INPUTS, include_bytes!("weights.bin")).expect("weights of this shape")
});

/// The log odds of a game that is over: beyond any that the network gives.
pub(super) const DECIDED: f32 = 1000.0;

/// A network that has seen what is left of both decks.
pub(super) struct Judge<'a> {
    pub game: &'a Duel,
    network: &'a Network,
    makeups: [Makeup; 2],
    /// By seat: the part of the first layer's sums that no move changes.
    decks: [Sums<UNITS>; 2],
}

impl<'a> Judge<'a> {
    pub fn new(view: View<'a, Duel>, network: &'a Network) -> Self {
        let makeups = [0, 1].map(|seat| makeup(view, Seat(seat)));
        let mut judge = Self { game: view.game, network, makeups, decks: [Sums::ZERO; 2] };
        judge.decks = [0, 1].map(|seat| network.sums(&judge.deck_features(Seat(seat)).0));
        judge
    }

    /// The log odds that `seat` wins, having just finished its turn or ended the game.
    #[inline]
    pub fn value(&self, end: &Position, seat: Seat) -> f32 {
        if let Some(winner) = end.open().winner() {
            return if winner == seat { DECIDED } else { -DECIDED };
        }
        let mut features = Features::default();
        features.describe(self.game, end, seat);
        self.network.log_odds([&self.network.add(&self.decks[seat.index()], &features.0)])
    }

    /// All that [`Self::value`] goes by.
    pub fn features(&self, end: &Position, seat: Seat) -> Features {
        let mut features = self.deck_features(seat);
        features.describe(self.game, end, seat);
        features
    }

    fn deck_features(&self, seat: Seat) -> Features {
        let mut features = Features::default();
        features.describe_decks([seat, seat.opponent()].map(|seat| self.makeups[seat.index()]));
        features
    }
}
