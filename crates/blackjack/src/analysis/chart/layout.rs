//! The chart as people read it.

use std::fmt;

use super::{Chart, Row};
use crate::{Move, Value};

/// The open cards in the order of a printed chart.
pub const UP_CARDS: [Value; 10] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];

/// A cell in short: `H`, `S` or `P`, or `Dh` for "double, or else hit" and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    pub first: Move,
    /// For a double or a surrender, the move where that is not allowed.
    pub otherwise: Option<Move>,
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |mv| match mv {
            Move::Hit => "h",
            Move::Double => "d",
            Move::Split => "p",
            Move::Surrender => "r",
            _ => "s",
        };
        write!(f, "{}{}", letter(self.first).to_uppercase(), self.otherwise.map_or("", letter))
    }
}

/// Neighbouring rows that are played alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub first: Row,
    pub last: Row,
    /// Against [`UP_CARDS`].
    pub codes: [Code; 10],
}

impl Chart {
    /// A row against [`UP_CARDS`]. An early surrender shows as a surrender.
    pub fn codes(&self, row: Row) -> [Code; 10] {
        UP_CARDS.map(|up| {
            let early = self.surrenders_early(row, up).then_some(Move::Surrender);
            let later = self.moves(row, up).iter().copied().filter(|&mv| Some(mv) != early);
            let mut moves = early.into_iter().chain(later);
            let first = moves.next().unwrap_or(Move::Stand);
            let otherwise =
                moves.next().filter(|_| matches!(first, Move::Double | Move::Surrender));
            Code { first, otherwise }
        })
    }

    /// Hard totals, soft totals and pairs. Like totals at either end share a line. Where nothing
    /// is split, only the pairs that differ from their total are listed, if any.
    pub fn sections(&self) -> Vec<Vec<Line>> {
        let line = |row| Line { first: row, last: row, codes: self.codes(row) };
        let lines =
            |kind: fn(&Row) -> bool| Row::played().filter(kind).map(line).collect::<Vec<_>>();
        let mut pairs = lines(|row| matches!(row, Row::Pair(_)));
        if !self.moves(Row::Pair(1), 2).contains(&Move::Split) {
            let plain = |row: Row| Row::of_total(row.total());
            let unlisted = |row| Row::played().all(|played| played != plain(row));
            pairs
                .retain(|pair| unlisted(pair.first) || pair.codes != self.codes(plain(pair.first)));
        }
        let totals =
            [lines(|row| matches!(row, Row::Hard(_))), lines(|row| matches!(row, Row::Soft(_)))];
        totals.map(join_ends).into_iter().chain([pairs]).collect()
    }

    /// The codes in use, for a legend.
    pub fn legend(&self) -> Vec<Code> {
        let mut codes: Vec<_> = Row::played().flat_map(|row| self.codes(row)).collect();
        codes.sort_by_key(|code| (code.otherwise.is_some(), code.to_string()));
        codes.dedup();
        codes
    }
}

fn join_ends(mut lines: Vec<Line>) -> Vec<Line> {
    while let [first, second, ..] = &mut lines[..]
        && first.codes == second.codes
    {
        first.last = second.last;
        lines.remove(1);
    }
    while let [.., before, last] = &mut lines[..]
        && before.codes == last.codes
    {
        before.last = last.last;
        lines.pop();
    }
    lines
}
