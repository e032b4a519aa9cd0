use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::{Game, Told};

/// Far more than any step turns up, however an editor has indented it.
const MOST_BYTES: usize = 1 << 16;

/// The cards that were turned up, as a JSON list. As a tree it would take eighty times the memory.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dealt(Box<RawValue>);

impl Dealt {
    pub(crate) fn in_events<G: Game>(log: &[Told<G::Event>]) -> Self {
        let cards: Vec<_> = log.iter().filter_map(|told| G::dealt(told.to(None)?)).collect();
        Self(to_raw_value(&cards).expect("plain data"))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.get() == "[]"
    }

    fn tree(&self) -> Option<Value> {
        let text = Some(self.0.get()).filter(|text| text.len() <= MOST_BYTES)?;
        serde_json::from_str(text).ok()
    }
}

impl Default for Dealt {
    fn default() -> Self {
        Self(to_raw_value(&[(); 0]).expect("plain data"))
    }
}

/// Spaces and the order of keys make no difference.
impl PartialEq for Dealt {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get() || self.tree().is_some_and(|tree| other.tree() == Some(tree))
    }
}
