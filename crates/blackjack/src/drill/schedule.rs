use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// The other questions before a missed one returns, by the right answers that it still needs.
const GAPS: [usize; 2] = [8, 3];

/// A question that was answered wrongly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missed<Q> {
    #[serde(flatten)]
    pub question: Q,
    /// How many right answers in a row will settle it.
    pub owed: usize,
}

/// The order of questions: missed ones come back between new ones.
pub struct Schedule<Q> {
    /// The coming questions. `None` stands for a new one.
    queue: VecDeque<Option<Missed<Q>>>,
}

impl<Q: Clone + PartialEq> Schedule<Q> {
    /// Begins with what was missed before, as every second question.
    pub fn new(missed: impl IntoIterator<Item = Missed<Q>>) -> Self {
        Self { queue: missed.into_iter().flat_map(|missed| [Some(missed), None]).collect() }
    }

    /// The missed question that is to be asked now, if any.
    pub fn due(&self) -> Option<&Q> {
        self.queue.front()?.as_ref().map(|missed| &missed.question)
    }

    pub fn missed(&self) -> impl Iterator<Item = &Missed<Q>> {
        self.queue.iter().flatten()
    }

    /// Takes the answer to the question that was due, or else to a new one.
    pub fn answered(&mut self, question: &Q, right: bool) {
        let owed = self.queue.pop_front().flatten().map_or(0, |missed| missed.owed.min(GAPS.len()));
        let owed = if right { owed.saturating_sub(1) } else { GAPS.len() };
        if owed > 0 {
            self.queue.retain(|other| other.as_ref().is_none_or(|m| m.question != *question));
            let gap = GAPS[owed - 1];
            self.queue.resize(self.queue.len().max(gap), None);
            self.queue.insert(gap, Some(Missed { question: question.clone(), owed }));
        }
    }
}
