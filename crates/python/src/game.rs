use std::path::PathBuf;

use cardhall::embed::{self, GameName};
use cardhall::with_game;
use cardhall_core::{Game as _, Player, Purpose, Seat, Seats, Seed, Table, game_of_record};
use cardhall_terminal::files;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::convert::{self, IllegalMove, error, flags, from_json, text};
use crate::job::{Job, in_place};
use crate::lock::Lock;
use crate::table::{AnyTable, host};
use crate::view::{View, numbered_players};

/// One game of `blackjack`, `geier` or `duel`, which keeps its own record.
///
/// `rules` is a preset or a TOML file, and further keywords are the command line's rule flags.
/// `players` is a number or a list of names. Where a method takes a seat, the default is the first
/// that is due.
#[pyclass(module = "cardhall", frozen)]
pub struct Game(Lock<Play>);

struct Play {
    table: Box<dyn AnyTable>,
    /// What the seeds of the next clones follow from. An unseeded game asks the system for them,
    /// so that even its copies in other processes have different clones.
    clones: Option<Seed>,
}

/// For pickle: how to make a game again, from what, and the seed of its clones.
type Recipe<'py> = (Bound<'py, PyAny>, (String,), (Option<[u8; 32]>,));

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
        let given = seed.map(convert::seed);
        let seed = given.unwrap_or_else(Seed::from_system);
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
            Ok(Self::of(host(Table::new(game, seed, players).map_err(error)?), given))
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
    fn name(&self, py: Python<'_>) -> PyResult<&'static str> {
        Ok(self.0.get(py)?.table.name())
    }

    /// The resolved rules.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.view(py, None)?.rules(py)
    }

    #[getter]
    fn players(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        Ok(self.0.get(py)?.table.players())
    }

    /// The seats that must move: several for a sealed bid, and none once the game is over.
    #[getter]
    fn due(&self, py: Python<'_>) -> PyResult<Vec<usize>> {
        Ok(numbers(self.0.get(py)?.table.due()))
    }

    #[getter]
    fn finished(&self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.0.get(py)?.table.due().is_empty())
    }

    /// By seat: the gain in euros, the points, or the life that is left.
    #[getter]
    fn scores(&self, py: Python<'_>) -> PyResult<Vec<f64>> {
        Ok(self.0.get(py)?.table.scores())
    }

    /// The seats in first place, once the game is over.
    #[getter]
    fn winners(&self, py: Python<'_>) -> PyResult<Vec<usize>> {
        Ok(numbers(self.0.get(py)?.table.winners()))
    }

    #[pyo3(signature = (seat = None))]
    fn view(&self, py: Python<'_>, seat: Option<i64>) -> PyResult<View> {
        let play = self.0.get(py)?;
        Ok(play.table.view(play.seat(seat)?))
    }

    #[pyo3(signature = (seat = None))]
    fn legal_moves(&self, py: Python<'_>, seat: Option<i64>) -> PyResult<Vec<String>> {
        Ok(self.view(py, seat)?.moves())
    }

    /// All that a seat has seen happen. Without a seat, all that a spectator has.
    #[pyo3(signature = (seat = None))]
    fn events<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        let events = self.0.get(py).and_then(|play| Ok(play.table.events(play.viewer(seat)?)))?;
        from_json(py, &events)
    }

    /// Makes a move as it is typed at the table, or raises `IllegalMove` and changes nothing.
    #[pyo3(signature = (r#move, seat = None))]
    fn play(&self, r#move: &Bound<'_, PyAny>, seat: Option<i64>) -> PyResult<()> {
        let mv = text(r#move)?;
        self.0.get(r#move.py())?.play(&mv, seat)
    }

    /// The move that a built-in bot would make.
    #[pyo3(signature = (bot = None, seat = None))]
    fn ask_bot(&self, py: Python<'_>, bot: Option<&str>, seat: Option<i64>) -> PyResult<String> {
        self.0.get(py)?.ask(py, bot, seat)
    }

    /// Has a built-in bot make one move, and gives it.
    #[pyo3(signature = (bot = None, seat = None))]
    fn play_bot(&self, py: Python<'_>, bot: Option<&str>, seat: Option<i64>) -> PyResult<String> {
        let mut play = self.0.get(py)?;
        let mv = play.ask(py, bot, seat)?;
        play.play(&mv, seat).map(|()| mv)
    }

    /// Gives up. If two others can still win, the usual bot plays the seat from then on.
    #[pyo3(signature = (seat = None))]
    fn concede(&self, py: Python<'_>, seat: Option<i64>) -> PyResult<()> {
        let mut play = self.0.get(py)?;
        let seat = play.seat(seat)?;
        play.table.concede(seat).map_err(IllegalMove::new_err)
    }

    /// The coach's value of each move, from what the seat knows. `None` if it cannot say.
    #[pyo3(signature = (seat = None))]
    fn hint<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        let study = self.0.get(py).and_then(|play| Ok(play.table.hint(play.due_seat(seat)?)))?;
        from_json(py, &Job::new(py).run(study)?)
    }

    /// The coach's verdict on every move so far, and each seat's luck and mistakes.
    fn review<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let job = Job::new(py);
        let study = self.0.get(py)?.table.review(job.brake.line.clone());
        from_json(py, &job.run(study)?)
    }

    /// The record as JSON. It holds the seed, and so every hidden card.
    fn record(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.0.get(py)?.table.record())
    }

    /// Writes the record, for `Game.load`, `cardhall resume` and `cardhall replay`.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        self.0.get(py)?.table.save(&path).map_err(error)
    }

    /// The same position with a future of its own: new cards to come, and new randomness for bots.
    ///
    /// With a `seat`, other seats' hands and sealed bids are drawn anew too, so that the clone
    /// tells that seat nothing. `copy.copy` keeps every card.
    #[pyo3(signature = (seat = None, *, seed = None))]
    fn clone(&self, py: Python<'_>, seat: Option<i64>, seed: Option<u128>) -> PyResult<Self> {
        let mut play = self.0.get(py)?;
        let viewer = play.viewer(seat)?;
        let seed = match seed {
            Some(number) => Some(split(&mut convert::seed(number))),
            None => play.clones.as_mut().map(split),
        };
        let mut table = play.table.copy();
        table.redeal(seed.unwrap_or_else(Seed::from_system), viewer);
        Ok(Self::of(table, seed))
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        let play = self.0.get(py)?;
        Ok(Self::of(play.table.copy(), play.clones))
    }

    fn __deepcopy__(&self, py: Python<'_>, _memo: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.__copy__(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Recipe<'py>> {
        let from_record = py.get_type::<Self>().getattr("from_record")?;
        let play = self.0.get(py)?;
        Ok((from_record, (play.table.record(),), (play.clones.map(Seed::bytes),)))
    }

    fn __setstate__(&self, py: Python<'_>, state: (Option<[u8; 32]>,)) -> PyResult<()> {
        self.0.get(py)?.clones = state.0.map(Seed::from_bytes);
        Ok(())
    }

    /// The table as a spectator sees it.
    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.0.get(py)?.table.board())
    }
}

impl Game {
    fn of(table: Box<dyn AnyTable>, clones: Option<Seed>) -> Self {
        Self(Lock::new(Play { table, clones }))
    }

    fn restore(text: &str) -> anyhow::Result<Self> {
        let unplayable = |fault| anyhow::anyhow!("not a playable record: {fault}");
        let table = with_game!(GameName::named(&game_of_record(text).map_err(unplayable)?)?, G => {
            host(Table::<G>::from_json(text).map_err(unplayable)?)
        });
        let seed = table.seed();
        Ok(Self::of(table, Some(seed)))
    }
}

impl Play {
    fn seat(&self, given: Option<i64>) -> PyResult<Seat> {
        Ok(self.viewer(given)?.or(self.table.due().first()).unwrap_or(Seat::FIRST))
    }

    fn viewer(&self, given: Option<i64>) -> PyResult<Option<Seat>> {
        let Some(given) = given else { return Ok(None) };
        let seats = self.table.scores().len();
        let seat = Seat::all(seats).find(|seat| i64::from(seat.0) == given);
        seat.map(Some)
            .ok_or_else(|| error(format!("the seats are 0 to {}, not {given}", seats - 1)))
    }

    fn due_seat(&self, given: Option<i64>) -> PyResult<Seat> {
        let seat = self.seat(given)?;
        self.table.check_due(seat).map(|()| seat).map_err(IllegalMove::new_err)
    }

    fn ask(&mut self, py: Python<'_>, bot: Option<&str>, seat: Option<i64>) -> PyResult<String> {
        let seat = self.due_seat(seat)?;
        in_place(py, || self.table.ask(bot, seat)).map_err(error)
    }

    fn play(&mut self, mv: &str, seat: Option<i64>) -> PyResult<()> {
        let played = self.table.play(self.seat(seat)?, mv);
        played.map_err(|reason| IllegalMove::new_err(format!("{mv:?}: {reason}")))
    }
}

/// Gives a child of the seed, and moves the seed on.
fn split(seed: &mut Seed) -> Seed {
    std::mem::replace(seed, seed.derive(Purpose::Piece, 0)).derive(Purpose::Piece, 1)
}

fn named_players(names: Vec<String>) -> PyResult<Vec<Player>> {
    names.iter().map(|name| Ok(Player { name: name.parse().map_err(error)?, bot: None })).collect()
}

fn numbers(seats: Seats) -> Vec<usize> {
    seats.iter().map(Seat::index).collect()
}
