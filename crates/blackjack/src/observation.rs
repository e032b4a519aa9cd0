//! A round as numbers, for reinforcement learning. The stake is always the lowest.

use cardhall_core::learning::{Feature, Learnable};
use cardhall_core::{Outcome, Seat, View};

use crate::{Blackjack, Doubling, Insurance, Money, Move, Open, Phase, Surrender};

/// The features of the table, with their largest values. The unseen cards follow them.
const TABLE: [(&str, u8); 11] = [
    ("points", 30),
    ("soft", 1),
    ("up", 10),
    ("pair", 10),
    ("cards", 21),
    ("hands", crate::MAX_HANDS as u8),
    ("hands_waiting", crate::MAX_HANDS as u8 - 1),
    ("insurance_offered", 1),
    ("surrender_offered", 1),
    ("insured", 1),
    ("over", 1),
];

impl Learnable for Blackjack {
    fn features(&self, _: usize) -> Vec<Feature> {
        let unseen = |value| Feature::up_to(format!("unseen_{value}"), self.rules().shoe[value]);
        let table = TABLE.into_iter().map(|(name, high)| Feature::up_to(name, high));
        table.chain((1..=10).map(unseen)).collect()
    }

    #[inline]
    fn observe(View { game, open, .. }: View<'_, Self>, numbers: &mut [f32]) {
        let (table, unseen) = numbers.split_at_mut(TABLE.len());
        unseen.copy_from_slice(&game.unseen(open).0.map(f32::from));
        let Some(hand) = open.hands.get(open.active) else { return };
        let values: [u8; TABLE.len()] = [
            hand.total.points(),
            hand.total.is_soft().into(),
            open.up(),
            hand.pair().unwrap_or(0),
            hand.cards.len() as u8,
            open.hands.len() as u8,
            (open.hands.len() - open.active - 1) as u8,
            (open.phase == Phase::Insurance).into(),
            (open.phase == Phase::EarlySurrender).into(),
            (open.premium > Money::ZERO).into(),
            (!open.in_round()).into(),
        ];
        table.copy_from_slice(&values.map(f32::from));
    }

    /// They end with the last that the rules allow, so a plain table has just stand and hit.
    fn actions(&self) -> Vec<Move> {
        let rules = self.rules();
        let staked = Open { stake: rules.stakes.lowest(), ..Open::default() };
        let insures = rules.insurance != Insurance::None;
        let mut actions = vec![
            (Move::Stand, true),
            (Move::Hit, true),
            (Move::Double, rules.double != Doubling::None),
            (Move::Split, rules.max_hands > 1),
            (Move::Surrender, rules.surrender != Surrender::None),
            (Move::Decline, insures || rules.surrender == Surrender::Early),
            (Move::Insure(self.usual_premium(&staked)), insures),
        ];
        while actions.pop_if(|(_, allowed)| !*allowed).is_some() {}
        actions.into_iter().map(|(mv, _)| mv).collect()
    }

    /// Asking for each action by name spares the list of moves.
    #[inline]
    fn mask(view: View<'_, Self>, mask: &mut [i8]) {
        let legal = [
            view.allows(Move::Stand),
            view.allows(Move::Hit),
            view.allows(Move::Double),
            view.allows(Move::Split),
            view.allows(Move::Surrender),
            view.allows(Move::Decline),
            view.open.phase == Phase::Insurance,
        ];
        mask.iter_mut().zip(legal).for_each(|(mark, legal)| *mark = legal.into());
    }

    #[inline]
    fn opening(&self) -> Option<Move> {
        Some(Move::Bet(self.rules().stakes.lowest()))
    }

    #[inline]
    fn carries_over(open: &Open) -> bool {
        open.seen.count() > 0
    }

    /// The gain, in stakes.
    #[inline]
    fn reward(&self, outcome: &Outcome, seat: Seat) -> f64 {
        outcome.scores[seat.index()] as f64 / self.rules().stakes.lowest().0 as f64
    }
}
