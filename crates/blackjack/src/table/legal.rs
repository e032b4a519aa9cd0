//! Which moves the rules and the budget allow.

use arrayvec::ArrayVec;
use cardhall_core::{FreeAmount, Moves};
use serde::Serialize;

use super::{Blackjack, Move, Open, Phase};
use crate::rules::MOST_LISTED_STAKES;
use crate::{Doubling, Insurance, Money, Stakes, Surrender};

const LOWEST_FREE_PREMIUM: Money = Money::euros(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "refusal", rename_all = "snake_case")]
pub enum Refusal {
    /// The table is waiting for another kind of move.
    NotNow {
        phase: Phase,
    },
    /// This table never allows the move.
    NotAtThisTable,
    NotCovered,
    NoSuchStake,
    PremiumOutOfRange {
        min: Money,
        max: Money,
    },
    NotFirstMove,
    TotalCannotDouble,
    NotAfterSplit,
    NotAPair,
    NoMoreSplits,
    SplitAceGetsOneCard,
}

/// The legal moves. Of free amounts it lists the standard stakes, and a premium near half the stake.
#[derive(Clone, Debug, Default)]
pub struct MoveList {
    listed: ArrayVec<Move, { MOST_LISTED_STAKES + 1 }>,
    free: Option<FreeAmount>,
}

impl std::ops::Deref for MoveList {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.listed
    }
}

impl Moves<Move> for MoveList {
    #[inline]
    fn count(&self) -> usize {
        self.listed.len()
    }

    #[inline]
    fn get(&self, index: usize) -> Move {
        self.listed[index]
    }

    fn free_amount(&self) -> Option<FreeAmount> {
        self.free
    }
}

#[inline]
fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Blackjack {
    #[inline(always)]
    pub(super) fn legal_moves(&self, open: &Open) -> MoveList {
        let mut moves = MoveList::default();
        let mut offer = |mv| moves.listed.extend(self.check_move(open, mv).is_ok().then_some(mv));
        let free = |verb, min: Money, max: Money| {
            let max = self.budget(open).map_or(max, |budget| budget.min(max));
            Some(FreeAmount { verb, min: min.0 / 100, max: max.0 / 100 })
        };
        let stakes = &self.rules.stakes;
        match open.phase {
            Phase::Play => {
                offer(Move::Stand);
                offer(Move::Hit);
                offer(Move::Double);
                offer(Move::Split);
                offer(Move::Surrender);
            }
            Phase::Stake => {
                self.standard_stakes.iter().for_each(|&stake| offer(Move::Bet(stake)));
                offer(Move::Leave);
                if matches!(stakes, Stakes::Range { .. }) {
                    moves.free = free("bet", stakes.lowest(), stakes.highest());
                }
            }
            Phase::Insurance => {
                offer(Move::Decline);
                offer(Move::Insure(self.usual_premium(open)));
                if self.rules.insurance == Insurance::Free {
                    moves.free = free("insure", LOWEST_FREE_PREMIUM, stakes.highest());
                }
            }
            Phase::EarlySurrender => [Move::Decline, Move::Surrender].into_iter().for_each(offer),
            Phase::Over => {}
        }
        moves
    }

    /// Half the stake or, where the amount is free, the nearest to it that can be bought.
    pub fn usual_premium(&self, open: &Open) -> Money {
        let half = open.stake.half();
        if self.rules.insurance != Insurance::Free {
            return half;
        }
        let affordable = self.budget(open).map_or(half, |budget| budget.min(half));
        Money::euros(affordable.0 / 100).max(LOWEST_FREE_PREMIUM)
    }

    #[inline(always)]
    pub(super) fn check_move(&self, open: &Open, mv: Move) -> Result<(), Refusal> {
        let rules = &self.rules;
        let at_this_table = match mv {
            Move::Double => rules.double != Doubling::None,
            Move::Split => rules.max_hands > 1,
            Move::Surrender => rules.surrender != Surrender::None,
            Move::Insure(_) => rules.insurance != Insurance::None,
            Move::Leave => rules.rounds.is_none(),
            _ => true,
        };
        require(at_this_table, Refusal::NotAtThisTable)?;
        let covered = |amount| require(self.covers(open, amount), Refusal::NotCovered);
        let may_draw = || require(!open.hand_is_frozen(rules), Refusal::SplitAceGetsOneCard);
        let first_move = || require(open.hand().cards.len() == 2, Refusal::NotFirstMove);
        match (open.phase, mv) {
            (Phase::Stake, Move::Leave)
            | (Phase::Insurance, Move::Decline)
            | (Phase::EarlySurrender, Move::Decline | Move::Surrender)
            | (Phase::Play, Move::Stand) => Ok(()),
            (Phase::Stake, Move::Bet(stake)) => {
                require(rules.stakes.contains(stake), Refusal::NoSuchStake).and(covered(stake))
            }
            (Phase::Insurance, Move::Insure(premium)) => {
                self.check_premium(open, premium).and(covered(premium))
            }
            (Phase::Play, Move::Hit) => may_draw(),
            (Phase::Play, Move::Double) => {
                first_move().and(may_draw())?;
                let total = open.hand().total;
                require(rules.may_double(total, false), Refusal::TotalCannotDouble)?;
                require(rules.may_double(total, open.has_split()), Refusal::NotAfterSplit)?;
                covered(open.stake)
            }
            (Phase::Play, Move::Split) => {
                let pair = open.hand().pair().ok_or(Refusal::NotAPair)?;
                require(rules.may_split(pair, open.hands.len()), Refusal::NoMoreSplits)?;
                covered(open.stake)
            }
            (Phase::Play, Move::Surrender) => {
                require(!open.has_split(), Refusal::NotAfterSplit).and(first_move())
            }
            (phase, _) => Err(Refusal::NotNow { phase }),
        }
    }

    fn check_premium(&self, open: &Open, premium: Money) -> Result<(), Refusal> {
        let free = self.rules.insurance == Insurance::Free;
        let (min, max) = match free {
            true => (LOWEST_FREE_PREMIUM, self.rules.stakes.highest()),
            false => (open.stake.half(), open.stake.half()),
        };
        let valid = (min..=max).contains(&premium) && (!free || premium.whole_euros().is_some());
        require(valid, Refusal::PremiumOutOfRange { min, max })
    }
}
