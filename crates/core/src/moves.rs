use serde::Serialize;

/// The legal moves of one seat, as a list that need not be built to be counted or picked from.
pub trait Moves<M> {
    fn count(&self) -> usize;

    /// `index` must be below [`Self::count`].
    fn get(&self, index: usize) -> M;

    /// The range of a move with a free amount. The list holds only its standard amounts.
    fn free_amount(&self) -> Option<FreeAmount> {
        None
    }

    fn iter(&self) -> impl Iterator<Item = M> {
        (0..self.count()).map(|index| self.get(index))
    }
}

/// Moves in a plain list. A game that has to be fast counts them without building one.
#[derive(Clone, Debug)]
pub struct Listed<M>(pub Vec<M>);

impl<M: Copy> Moves<M> for Listed<M> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn get(&self, index: usize) -> M {
        self.0[index]
    }
}

/// `verb N` is legal for every whole `N` from `min` to `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct FreeAmount {
    pub verb: &'static str,
    pub min: i64,
    pub max: i64,
}

impl FreeAmount {
    /// Whether this is the text form of one of its moves.
    pub fn covers(self, text: &str) -> bool {
        let amount = text.strip_prefix(self.verb).and_then(|rest| rest.trim().parse().ok());
        amount.is_some_and(|amount| (self.min..=self.max).contains(&amount))
    }
}

/// Text that is not the text form of any move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a move of this game")]
pub struct NotAMove;
