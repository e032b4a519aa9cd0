//! All that there is to decide about one unsplit hand.

use super::{MoveValues, Position, SURRENDER, Unanswerable, insurance};
use crate::{Move, Rules, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub values: MoveValues,
    /// The value of playing on, where surrender is offered before a peek.
    pub before_peek: Option<f64>,
    /// Per unit of premium, where insurance is offered.
    pub insurance: Option<f64>,
}

impl Decision {
    /// For a hand and an open card from the full shoe.
    pub fn new(rules: &Rules, hand: &[Value], up: Value) -> Result<Self, Unanswerable> {
        let position = Position::dealt(rules.shoe, hand, up)?;
        let values = position.values(rules)?;
        let early = rules.surrenders_before_peek(up);
        let before_peek =
            values.of(Move::Surrender).filter(|_| early).map(|_| values.before_peek());
        let insurable = rules.insures_against(up) && hand.len() == 2;
        Ok(Self { values, before_peek, insurance: insurable.then(|| insurance(position.unseen)) })
    }

    pub fn best(&self) -> Move {
        match self.before_peek {
            Some(..SURRENDER) => Move::Surrender,
            _ => self.values.best().0,
        }
    }
}
