//! All of a position but the hands.

use cardhall_core::Bits;

use super::Objective;
use super::shape::Round;
use crate::{Prize, Ties};

/// The prizes and the score between two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ledger {
    /// Places in [`Scoring::prizes`]. Of equal prizes, the first ones are left.
    pub left: Bits,
    pub pot: Prize,
    /// Always 0 under the points objective, where a lead changes nothing.
    pub lead: Prize,
}

/// The ledger after each kind of [`Round`].
pub type Sequels = [Ledger; 3];

impl Ledger {
    /// A game that is over, or whose winner is certain.
    pub fn decided(lead: Prize) -> Self {
        Self { left: Bits::EMPTY, pot: 0, lead: lead.signum() }
    }

    /// 1 for a win and -1 for a loss, so that swapping the players only changes the sign.
    pub fn result(self) -> Option<f64> {
        self.left.is_empty().then_some(self.lead.into())
    }

    pub fn swapped(self) -> Self {
        Self { lead: -self.lead, ..self }
    }
}

/// A prize that may be turned up next.
#[derive(Clone, Copy)]
pub struct Turn {
    pub chance: f64,
    pub stake: Prize,
    pub left: Bits,
}

/// The rules, as far as they concern ledgers.
#[derive(Clone, Debug)]
pub struct Scoring {
    pub objective: Objective,
    pub carries: bool,
    /// Lowest first.
    pub prizes: Vec<Prize>,
}

impl Scoring {
    pub fn new(objective: Objective, ties: Ties, prizes: &[Prize]) -> Self {
        let mut scoring = Self { objective, carries: ties.carry(), prizes: Vec::new() };
        scoring.prizes = prizes.iter().map(|&prize| scoring.reduced(prize)).collect();
        scoring.prizes.sort_unstable();
        scoring
    }

    /// Unless prizes add up in a pot, a vulture is a mouse of its size.
    fn reduced(&self, prize: Prize) -> Prize {
        if self.carries { prize } else { prize.abs() }
    }

    /// The places of some prizes, if they are all among ours.
    pub fn places(&self, prizes: &[Prize]) -> Option<Bits> {
        prizes.iter().try_fold(Bits::EMPTY, |taken, &prize| {
            let mut free = (self.all() - taken).iter();
            let place = free.find(|&place| self.prize(place) == self.reduced(prize))?;
            Some(taken | Bits::only(place))
        })
    }

    pub fn all(&self) -> Bits {
        Bits((1 << self.prizes.len()) - 1)
    }

    pub fn prize(&self, place: u8) -> Prize {
        self.prizes[usize::from(place)]
    }

    /// The different prizes that can come next.
    pub fn turns(&self, ledger: Ledger) -> impl Iterator<Item = Turn> {
        let (mut equals, count) = (0.0, ledger.left.len() as f64);
        ledger.left.iter().filter_map(move |place| {
            equals += 1.0;
            let prize = self.prize(place);
            let repeats = ledger.left.contains(place + 1) && self.prize(place + 1) == prize;
            (!repeats).then(|| Turn {
                chance: std::mem::take(&mut equals) / count,
                stake: ledger.pot + prize,
                left: ledger.left - Bits::only(place),
            })
        })
    }

    /// What the higher bid earns at once, beside the value of the ledger that follows.
    pub fn gain(&self, stake: Prize) -> f64 {
        match self.objective {
            Objective::Points => stake.abs().into(),
            Objective::Win => 0.0,
        }
    }

    /// The most that the prizes `left` can change the lead by.
    pub fn reach(&self, left: Bits) -> Prize {
        left.iter().map(|place| self.prize(place).abs()).sum()
    }

    pub fn sequels(&self, lead: Prize, stake: Prize, left: Bits) -> Sequels {
        let reach = self.reach(left);
        Round::ALL.map(|round| {
            let carried = round == Round::Tied && self.carries && !left.is_empty();
            let pot = if carried { stake } else { 0 };
            let lead = match self.objective {
                Objective::Points => 0,
                Objective::Win => lead + round.sign() * stake.abs(),
            };
            if lead.abs() > reach + pot.abs() {
                Ledger::decided(lead)
            } else {
                Ledger { left, pot, lead }
            }
        })
    }
}
