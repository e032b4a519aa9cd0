//! What one seat knows, as a value that Python may keep.

use std::sync::Arc;

use cardhall_core::{Moves, Player, Seat};
use cardhall_locale::{Language, Narrator};
use cardhall_terminal::Scene;
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::Playable;
use crate::convert::{IllegalMove, from_json};

const BOARD_WIDTH: usize = 80;

/// What all views of one table share.
pub struct Setting<G> {
    game: G,
    players: Vec<Player>,
    features: usize,
    actions: usize,
}

impl<G: Playable> Setting<G> {
    pub fn new(game: &G, players: Vec<Player>) -> Arc<Self> {
        let (features, actions) = (game.features(players.len()).len(), game.actions().len());
        Arc::new(Self { game: game.clone(), players, features, actions })
    }

    /// Where players have no names.
    pub fn of(view: cardhall_core::View<'_, G>) -> Arc<Self> {
        Self::new(view.game, numbered_players(view.game.scores(view.open).len()))
    }

    pub fn show(self: &Arc<Self>, view: cardhall_core::View<'_, G>) -> View {
        let (seat, open, own) = (view.seat, view.open.clone(), view.own.clone());
        let is_due = G::due(&open).contains(seat);
        View(Box::new(Seen { setting: self.clone(), seat, open, own, is_due }))
    }

    pub fn narrator(&self) -> Narrator<'_, G> {
        Narrator { language: Language::English, game: &self.game, players: &self.players }
    }

    /// The table as the terminal draws it, without colour.
    pub fn board(&self, open: &G::Open, seat: Seat, own: Option<&G::Own>) -> String {
        let lines =
            G::board(Scene { narrator: self.narrator(), open, seat, own, width: BOARD_WIDTH });
        let plain =
            |line: &String| anstream::adapter::strip_str(line).to_string().trim_end().to_owned();
        lines.iter().map(plain).collect::<Vec<_>>().join("\n").trim_matches('\n').into()
    }
}

pub fn numbered_players(seats: usize) -> Vec<Player> {
    let name = |seat| format!("player_{seat}").parse().expect("a valid name");
    (0..seats).map(|seat| Player { name: name(seat), bot: None }).collect()
}

struct Seen<G: Playable> {
    setting: Arc<Setting<G>>,
    seat: Seat,
    open: G::Open,
    own: G::Own,
    is_due: bool,
}

enum Part {
    Rules,
    Cards,
    Open,
    Own,
    Amount,
}

trait AnyView: Send + Sync {
    fn seat(&self) -> Seat;
    fn json(&self, part: Part) -> serde_json::Result<String>;
    /// Each with its action.
    fn moves(&self) -> Vec<(usize, String)>;
    fn observation(&self) -> Vec<f32>;
    fn mask(&self) -> Vec<i8>;
    fn board(&self) -> String;
    fn close(&mut self);
}

impl<G: Playable> Seen<G> {
    fn view(&self) -> cardhall_core::View<'_, G> {
        cardhall_core::View {
            game: &self.setting.game,
            seat: self.seat,
            open: &self.open,
            own: &self.own,
        }
    }

    fn offer(&self) -> Option<G::Moves> {
        self.is_due.then(|| self.view().moves())
    }
}

impl<G: Playable> AnyView for Seen<G> {
    fn seat(&self) -> Seat {
        self.seat
    }

    fn json(&self, part: Part) -> serde_json::Result<String> {
        match part {
            Part::Rules => serde_json::to_string(&self.setting.game),
            Part::Cards => serde_json::to_string(&self.setting.game.numbered_cards()),
            Part::Open => serde_json::to_string(&self.open),
            Part::Own => serde_json::to_string(&self.own),
            Part::Amount => serde_json::to_string(&self.offer().and_then(|it| it.free_amount())),
        }
    }

    fn moves(&self) -> Vec<(usize, String)> {
        let numbered = |mv| (self.setting.game.action(mv), mv.to_string());
        self.offer().iter().flat_map(Moves::iter).map(numbered).collect()
    }

    fn observation(&self) -> Vec<f32> {
        let mut numbers = vec![0.0; self.setting.features];
        G::observe(self.view(), &mut numbers);
        numbers
    }

    fn mask(&self) -> Vec<i8> {
        let mut mask = vec![0; self.setting.actions];
        if self.is_due {
            G::mask(self.view(), &mut mask);
        }
        mask
    }

    fn board(&self) -> String {
        self.setting.board(&self.open, self.seat, Some(&self.own))
    }

    fn close(&mut self) {
        self.is_due = false;
    }
}

/// All that one seat knows at one moment, and nothing else.
#[pyclass(module = "cardhall", frozen)]
pub struct View(Box<dyn AnyView>);

impl View {
    /// Without moves, for a game that has ended outside its rules.
    pub fn closed(mut self) -> Self {
        self.0.close();
        self
    }

    fn part<'py>(&self, py: Python<'py>, part: Part) -> PyResult<Bound<'py, PyAny>> {
        from_json(py, &self.0.json(part).expect("plain data"))
    }
}

#[pymethods]
impl View {
    #[getter]
    fn seat(&self) -> u8 {
        self.0.seat().0
    }

    /// The resolved rules.
    #[getter]
    pub fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.part(py, Part::Rules)
    }

    /// In the duel, the cards that `open` and `own` name by number.
    #[getter]
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.part(py, Part::Cards)
    }

    /// What everyone knows, with the keys of the bot protocol.
    #[getter]
    fn open<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.part(py, Part::Open)
    }

    /// What only this seat knows.
    #[getter]
    fn own<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.part(py, Part::Own)
    }

    /// The legal moves: none unless the seat is due.
    #[getter]
    pub fn moves(&self) -> Vec<String> {
        self.0.moves().into_iter().map(|(_, mv)| mv).collect()
    }

    /// The `verb`, `min` and `max` of a stake or premium that may be any whole amount.
    #[getter]
    fn amount<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.part(py, Part::Amount)
    }

    /// What an environment would show.
    #[getter]
    fn observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<f32>> {
        self.0.observation().into_pyarray(py)
    }

    /// Which of an environment's actions are legal.
    #[getter]
    fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        self.0.mask().into_pyarray(py)
    }

    /// The legal move that an environment's action stands for.
    fn move_of(&self, action: i64) -> PyResult<String> {
        let found = self.0.moves().into_iter().find(|&(number, _)| number as i64 == action);
        found
            .map(|(_, mv)| mv)
            .ok_or_else(|| IllegalMove::new_err(format!("action {action} is not legal now")))
    }

    fn __repr__(&self) -> String {
        self.0.board()
    }
}
