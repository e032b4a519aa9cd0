//! A Python function as a bot.

use std::sync::Arc;

use cardhall_arena::Entry;
use cardhall_core::{Bot, Entrant, FastChance, Game, View};
use cardhall_locale::Language;
use pyo3::prelude::*;

use crate::Playable;
use crate::convert::{IllegalMove, text};
use crate::job::Brake;
use crate::table::read_move;
use crate::view::Setting;

struct FunctionBot<G> {
    function: Arc<Py<PyAny>>,
    name: Arc<str>,
    brake: Brake,
    /// From the first view. It stays the same for a set.
    setting: Option<Arc<Setting<G>>>,
}

pub fn entry<G: Playable>(function: Bound<'_, PyAny>, brake: &Brake) -> PyResult<Entry> {
    let name = function.getattr("__name__").or_else(|_| function.get_type().getattr("__name__"))?;
    let (name, function, brake) = (name.to_string(), Arc::new(function.unbind()), brake.clone());
    let shared: Arc<str> = name.as_str().into();
    let fresh = move || FunctionBot::<G> {
        function: function.clone(),
        name: shared.clone(),
        brake: brake.clone(),
        setting: None,
    };
    Ok(Entry::guest(&name, Entrant::new(fresh)))
}

impl<G: Playable> FunctionBot<G> {
    fn ask(&mut self, view: View<'_, G>) -> PyResult<G::Move> {
        let setting = self.setting.get_or_insert_with(|| Setting::of(view));
        let answer = Python::attach(|py| {
            let answer = self.function.bind(py).call1((setting.show(view),))?;
            PyResult::Ok(text(&answer).unwrap_or_else(|_| answer.to_string()))
        })?;
        let reason = |refusal| view.game.refuse(Language::English, refusal);
        let mv = read_move::<G>(&answer)
            .and_then(|mv| <G as Game>::check(view, mv).map(|()| mv).map_err(reason));
        mv.map_err(|reason| {
            IllegalMove::new_err(format!("{} played {answer:?}: {reason}", self.name))
        })
    }
}

impl<G: Playable> Bot<G> for FunctionBot<G> {
    fn choose(&mut self, view: View<'_, G>, _: &mut FastChance) -> G::Move {
        self.brake.line.check();
        self.ask(view).unwrap_or_else(|exception| self.brake.raise(exception))
    }
}
