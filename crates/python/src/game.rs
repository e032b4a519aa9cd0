use std::path::PathBuf;

use cardhall::embed::{self, GameName};
use cardhall::with_game;
use cardhall_core::{Game as _, Player, Seat, Seats, Seed, Table, game_of_record};
use cardhall_terminal::files;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::convert::{self, IllegalMove, error, flags, from_json, text};
use crate::job::{Job, in_place};
use crate::table::{AnyTable, host};
use crate::view::{View, numbered_players};

/// One game of `blackjack`, `geier` or `duel`, which keeps its own record.
///
/// `rules` is a preset or a TOML file, and further keywords are the command line's rule flags.
/// `players` is a number or a list of names. Where a method takes a seat, the default is the first
/// that is due.
#[pyclass(module = "cardhall")]
pub struct Game(Box<dyn AnyTable>);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (name, rules = None, *, players = None, seed = None, **settings))]
    fn new(
        py: Python<'_>,
        name: &str,
        rules: Option<&Bound<'_, PyAny>>,
        players: Option<&Bound<'_, PyAny>>,
        seed: Option<u128>,
        settings: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let settings = settings.map_or_else(|| Ok(PyDict::new(py)), |given| given.copy())?;
        settings.set_item("rules", rules)?;
        let flags = flags(&settings)?;
        let seed = seed.map_or_else(Seed::from_system, convert::seed);
        with_game!(GameName::named(name).map_err(error)?, G => {
            let players = match players {
                None => numbered_players(*G::SEATS.start()),
                Some(names) if names.try_iter().is_ok() => named_players(names.extract()?)?,
                Some(number) => {
                    let seats = number.extract()?;
                    G::check_seats(seats).map(|()| numbered_players(seats)).map_err(error)?
                }
            };
            let game = embed::rules::<G>(&flags).map_err(error)?;
            Ok(Self(host(Table::new(game, seed, players).map_err(error)?)))
        })
    }

    /// The game in a file that any part of Cardhall has saved.
    #[classmethod]
    fn load(_: &Bound<'_, PyType>, path: PathBuf) -> PyResult<Self> {
        let text = files::read_text(&path).map_err(error)?;
        Self::restore(&text).map_err(|fault| error(format!("{}: {fault}", path.display())))
    }

    /// The game in the text of a record.
    #[classmethod]
    fn from_record(_: &Bound<'_, PyType>, record: &str) -> PyResult<Self> {
        Self::restore(record).map_err(error)
    }

    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The resolved rules.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.view(Seat::FIRST).rules(py)
    }

    #[getter]
    fn players(&self) -> Vec<String> {
        self.0.players()
    }

    /// The seats that must move: several for a sealed bid, and none once the game is over.
    #[getter]
    fn due(&self) -> Vec<usize> {
        numbers(self.0.due())
    }

    #[getter]
    fn finished(&self) -> bool {
        self.0.due().is_empty()
    }

    /// By seat: the gain in euros, the points, or the life that is left.
    #[getter]
    fn scores(&self) -> Vec<f64> {
        self.0.scores()
    }

    /// The seats in first place, once the game is over.
    #[getter]
    fn winners(&self) -> Vec<usize> {
        numbers(self.0.winners())
    }

    #[pyo3(signature = (seat = None))]
    fn view(&self, seat: Option<i64>) -> PyResult<View> {
        Ok(self.0.view(self.seat(seat)?))
    }

    #[pyo3(signature = (seat = None))]
    fn legal_moves(&self, seat: Option<i64>) -> PyResult<Vec<String>> {
        Ok(self.view(seat)?.moves())
    }

    /// All that a seat has seen happen. Without a seat, all that a spectator has.
    #[pyo3(signature = (seat = None))]
    fn events<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        from_json(py, &self.0.events(seat.map(|_| self.seat(seat)).transpose()?))
    }

    /// Makes a move as it is typed at the table, or raises `IllegalMove` and changes nothing.
    #[pyo3(signature = (r#move, seat = None))]
    fn play(&mut self, r#move: &Bound<'_, PyAny>, seat: Option<i64>) -> PyResult<()> {
        self.play_text(&text(r#move)?, self.seat(seat)?)
    }

    /// The move that a built-in bot would make.
    #[pyo3(signature = (bot = None, seat = None))]
    fn ask_bot(
        &mut self,
        py: Python<'_>,
        bot: Option<&str>,
        seat: Option<i64>,
    ) -> PyResult<String> {
        let seat = self.due_seat(seat)?;
        in_place(py, || self.0.ask(bot, seat)).map_err(error)
    }

    /// Has a built-in bot make one move, and gives it.
    #[pyo3(signature = (bot = None, seat = None))]
    fn play_bot(
        &mut self,
        py: Python<'_>,
        bot: Option<&str>,
        seat: Option<i64>,
    ) -> PyResult<String> {
        let mv = self.ask_bot(py, bot, seat)?;
        self.play_text(&mv, self.seat(seat)?).map(|()| mv)
    }

    /// Gives up. If two others can still win, the usual bot plays the seat from then on.
    #[pyo3(signature = (seat = None))]
    fn concede(&mut self, seat: Option<i64>) -> PyResult<()> {
        self.0.concede(self.seat(seat)?).map_err(IllegalMove::new_err)
    }

    /// The coach's value of each move, from what the seat knows. `None` if it cannot say.
    #[pyo3(signature = (seat = None))]
    fn hint<'py>(this: &Bound<'py, Self>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        let study = this.try_borrow().map(|it| it.due_seat(seat).map(|seat| it.0.hint(seat)))??;
        from_json(this.py(), &Job::new(this.py()).run(study)?)
    }

    /// The coach's verdict on every move so far, and each seat's luck and mistakes.
    fn review<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let job = Job::new(this.py());
        let study = this.try_borrow()?.0.review(job.brake.line.clone());
        from_json(this.py(), &job.run(study)?)
    }

    /// The record as JSON. It holds the seed, and so every hidden card.
    fn record(&self) -> String {
        self.0.record()
    }

    /// Writes the record, for `Game.load`, `cardhall resume` and `cardhall replay`.
    fn save(&self, path: PathBuf) -> PyResult<()> {
        self.0.save(&path).map_err(error)
    }

    /// An independent game, with the same cards still to come.
    fn clone(&self) -> Self {
        Self(self.0.copy())
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_record")?, (self.record(),)))
    }

    /// The table as a spectator sees it.
    fn __repr__(&self) -> String {
        self.0.board()
    }
}

impl Game {
    fn restore(text: &str) -> anyhow::Result<Self> {
        let unplayable = |fault| anyhow::anyhow!("not a playable record: {fault}");
        with_game!(GameName::named(&game_of_record(text).map_err(unplayable)?)?, G => {
            Ok(Self(host(Table::<G>::from_json(text).map_err(unplayable)?)))
        })
    }

    fn seat(&self, given: Option<i64>) -> PyResult<Seat> {
        let Some(given) = given else { return Ok(self.0.due().first().unwrap_or(Seat::FIRST)) };
        let seats = self.0.scores().len();
        let seat = Seat::all(seats).find(|seat| i64::from(seat.0) == given);
        seat.ok_or_else(|| error(format!("the seats are 0 to {}, not {given}", seats - 1)))
    }

    fn due_seat(&self, given: Option<i64>) -> PyResult<Seat> {
        let seat = self.seat(given)?;
        self.0.check_due(seat).map(|()| seat).map_err(IllegalMove::new_err)
    }

    fn play_text(&mut self, mv: &str, seat: Seat) -> PyResult<()> {
        self.0.play(seat, mv).map_err(|reason| IllegalMove::new_err(format!("{mv:?}: {reason}")))
    }
}

fn named_players(names: Vec<String>) -> PyResult<Vec<Player>> {
    names.iter().map(|name| Ok(Player { name: name.parse().map_err(error)?, bot: None })).collect()
}

fn numbers(seats: Seats) -> Vec<usize> {
    seats.iter().map(Seat::index).collect()
}
