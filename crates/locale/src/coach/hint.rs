//! Advice in words, for a front end to lay out.

use cardhall_core::{Accuracy, Advice, Measure, Valued, View};

use super::{follow, price, value};
use crate::analysis::percent;
use crate::{Language, Wording, say};

/// More would crowd out the table.
const MOST_ROWS: usize = 8;
const MOST_OTHER_BEGINNINGS: usize = 3;
/// A move that is played less often than this would read as never.
const RAREST_IN_A_MIX: f64 = 0.005;

/// Each part is shown if it is there, in this order.
pub struct Hint<G: Wording> {
    pub headline: Option<String>,
    /// The best way to play the turn.
    pub line: Vec<(G::Move, String)>,
    /// Stands over the rows.
    pub caption: String,
    /// Over the shares and the values, if the rows have both.
    pub columns: Option<[String; 2]>,
    pub rows: Vec<Row<G>>,
    pub notes: Vec<String>,
}

pub struct Row<G: Wording> {
    pub valued: Valued<G>,
    pub name: String,
    /// How often a mix plays the move.
    pub share: Option<String>,
    pub value: String,
    pub is_best: bool,
}

impl<G: Wording> Hint<G> {
    pub fn new(
        language: Language,
        measure: Measure,
        view: View<'_, G>,
        advice: &Advice<G>,
    ) -> Self {
        let mut hint =
            Self::of_all(language, measure, advice, |mv| G::describe(view, language, mv));
        let outlook =
            price::<G>(language, measure, advice.rest + advice.best().value, advice.accuracy);
        if !advice.mix.is_empty() {
            hint.add_mix(language, advice, outlook);
        } else if !advice.line.is_empty() {
            hint.add_line(language, view, advice, outlook);
        } else {
            hint.rows.truncate(MOST_ROWS);
        }
        hint
    }

    /// Every move with its value, and no more.
    pub fn of_all(
        language: Language,
        measure: Measure,
        advice: &Advice<G>,
        name: impl Fn(G::Move) -> String,
    ) -> Self {
        let row = |valued: &Valued<G>| Row {
            valued: valued.clone(),
            name: name(valued.mv),
            share: None,
            value: value::<G>(language, measure, valued.value, advice.accuracy),
            is_best: !advice.is_stake && advice.cost_of(valued.mv) == Some(0.0),
        };
        let caption = match measure {
            _ if advice.is_stake => say!(language, coach_stakes),
            Measure::Gain => say!(language, coach_gains),
            Measure::ChanceToWin => say!(language, coach_chances),
        };
        let note = match (advice.accuracy, measure) {
            (Accuracy::Exact, Measure::Gain) => None,
            (Accuracy::Exact, Measure::ChanceToWin) => Some(say!(language, coach_exact)),
            (Accuracy::Convention, _) => Some(say!(language, coach_convention)),
            (Accuracy::Estimate, Measure::Gain) => Some(say!(language, coach_estimate)),
            (Accuracy::Estimate, Measure::ChanceToWin) => Some(say!(language, coach_not_exact)),
        };
        let (rows, notes) = (advice.moves.iter().map(row).collect(), Vec::from_iter(note));
        Self { headline: None, line: Vec::new(), caption, columns: None, rows, notes }
    }

    /// The moves of the mix come first, the most frequent at the top.
    fn add_mix(&mut self, language: Language, advice: &Advice<G>, outlook: String) {
        let share_of = |row: &Row<G>| {
            let share = advice.mix.iter().find(|(mv, _)| *mv == row.valued.mv).map(|entry| entry.1);
            share.filter(|&share| share >= RAREST_IN_A_MIX).unwrap_or(0.0)
        };
        self.rows.sort_by(|a, b| share_of(b).total_cmp(&share_of(a)));
        let mixed = self.rows.partition_point(|row| share_of(row) > 0.0);
        self.rows.truncate(MOST_ROWS.max(mixed));
        for (place, row) in self.rows.iter_mut().enumerate() {
            row.is_best = place < mixed;
            row.share = Some(match row.is_best {
                true => percent(language, share_of(row).max(0.01), 0),
                false => "–".into(),
            });
        }
        self.headline = Some(say!(language, coach_outlook, chance = outlook));
        self.caption = say!(language, coach_mix, moves = mixed);
        self.columns = Some([say!(language, coach_how_often), say!(language, coach_to_win)]);
    }

    fn add_line(
        &mut self,
        language: Language,
        view: View<'_, G>,
        advice: &Advice<G>,
        outlook: String,
    ) {
        let (words, goes_on) = follow(language, view, &advice.line);
        if advice.is_certain_win() {
            self.headline = Some(say!(language, coach_winning_line));
            (self.rows, self.notes) = Default::default();
        } else {
            self.headline = Some(say!(language, coach_line, chance = outlook));
        }
        // Moves that read alike, such as one card on any free slot, are one choice. One that
        // reads as good as the line adds nothing to it.
        let (mut named, best) = (words.clone(), self.rows.first().map(|row| row.value.clone()));
        self.rows.retain(|row| {
            let is_new = !named.contains(&row.name);
            named.push(row.name.clone());
            is_new && Some(&row.value) != best.as_ref()
        });
        self.rows.truncate(MOST_OTHER_BEGINNINGS);
        self.rows.iter_mut().for_each(|row| row.is_best = false);
        self.caption = say!(language, coach_other_beginnings);
        self.notes.splice(..0, goes_on.then(|| say!(language, coach_line_goes_on)));
        self.line = advice.line.iter().copied().zip(words).collect();
    }
}
