//! The environments of any game, as NumPy arrays. `cardhall.envs` gives them the libraries' forms.

use std::sync::Mutex;
use std::time::Instant;

use cardhall::embed::{self, Configurable, Flag, GameName};
use cardhall::with_game;
use cardhall_core::learning::{self, Company, Frame, Misuse, Shape};
use cardhall_core::{BotKind, Seat, Seed};
use numpy::ndarray::ArrayD;
use numpy::{Element, IntoPyArray, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::Playable;
use crate::convert::{self, error, flags};
use crate::job::{BETWEEN_SIGNAL_CHECKS, in_place};
use crate::view::{Setting, View};

type GoOn<'a> = &'a mut dyn FnMut() -> bool;

trait AnyBatch: Send {
    fn reset(
        &mut self,
        chosen: &[bool],
        seeds: &[Option<Seed>],
        go_on: GoOn,
    ) -> Result<Frame, Misuse>;
    fn step(&mut self, actions: &[i64], go_on: GoOn) -> Result<Frame, Misuse>;
    fn view(&self, environment: usize, agent: usize) -> Result<View, Misuse>;
}

impl<G: Playable> AnyBatch for learning::Batch<G> {
    fn reset(
        &mut self,
        chosen: &[bool],
        seeds: &[Option<Seed>],
        go_on: GoOn,
    ) -> Result<Frame, Misuse> {
        self.reset(chosen, seeds, go_on)
    }

    fn step(&mut self, actions: &[i64], go_on: GoOn) -> Result<Frame, Misuse> {
        self.step(actions, go_on)
    }

    fn view(&self, environment: usize, agent: usize) -> Result<View, Misuse> {
        self.view(environment, agent).map(|view| Setting::of(view).show(view))
    }
}

type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;
/// Observations, masks, rewards, and which have ended, are due and were illegal.
type Arrays<'py> = (
    Array<'py, f32>,
    Array<'py, i8>,
    Array<'py, f64>,
    Array<'py, bool>,
    Array<'py, bool>,
    Array<'py, bool>,
);
/// Observation, mask, reward, ended and illegal.
type Single<'py> = (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<i8>>, f64, bool, bool);

#[pyclass(module = "cardhall._native")]
pub struct Batch {
    /// The lock only makes this `Sync`.
    batch: Mutex<Box<dyn AnyBatch>>,
    shape: Shape,
    /// Self-play has an axis for the seats.
    rows: Vec<usize>,
}

/// Who plays, as Python gives it.
enum Lineup {
    /// The opponents, and the agent's seat.
    Bots(Option<Vec<String>>, Option<u8>),
    SelfPlay(Option<usize>),
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (game, settings, environments, *, opponent = None, seat = None, self_play = false, players = None))]
    fn new(
        game: &str,
        settings: &Bound<'_, PyDict>,
        environments: usize,
        opponent: Option<Vec<String>>,
        seat: Option<u8>,
        self_play: bool,
        players: Option<usize>,
    ) -> PyResult<Self> {
        let lineup =
            if self_play { Lineup::SelfPlay(players) } else { Lineup::Bots(opponent, seat) };
        let (game, flags) = (GameName::named(game).map_err(error)?, flags(settings)?);
        let build = || with_game!(game, G => Self::build::<G>(&flags, environments, lineup));
        in_place(settings.py(), build).map_err(error)
    }

    #[getter]
    fn agents(&self) -> usize {
        self.shape.agents
    }

    /// Each with its name, its lowest value and its highest.
    #[getter]
    fn features(&self) -> Vec<(&str, f32, f32)> {
        self.shape.features.iter().map(|it| (&*it.name, it.low, it.high)).collect()
    }

    #[getter]
    fn actions(&self) -> Vec<String> {
        self.shape.actions.clone()
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        chosen: PyReadonlyArrayDyn<bool>,
        seeds: Option<Vec<Option<u128>>>,
    ) -> PyResult<Arrays<'py>> {
        let chosen = chosen.to_vec()?;
        let seeds = seeds.unwrap_or_else(|| vec![None; chosen.len()]);
        let seeds: Vec<_> = seeds.into_iter().map(|seed| seed.map(convert::seed)).collect();
        self.advance(py, |batch, go_on| batch.reset(&chosen, &seeds, go_on))
            .map(|it| self.arrays(py, it))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArrayDyn<i64>,
    ) -> PyResult<Arrays<'py>> {
        // A copy, because another thread could change them after they have been checked.
        let actions = actions.to_vec()?;
        self.advance(py, |batch, go_on| batch.step(&actions, go_on)).map(|it| self.arrays(py, it))
    }

    /// `reset` for one agent in one environment.
    fn reset_one<'py>(&mut self, py: Python<'py>, seed: Option<u128>) -> PyResult<Single<'py>> {
        let seeds = [seed.map(convert::seed)];
        self.advance(py, |batch, go_on| batch.reset(&[true], &seeds, go_on))
            .map(|it| single(py, it))
    }

    /// `step` for one agent in one environment.
    fn step_one<'py>(&mut self, py: Python<'py>, action: i64) -> PyResult<Single<'py>> {
        self.advance(py, |batch, go_on| batch.step(&[action], go_on)).map(|it| single(py, it))
    }

    fn view(&mut self, environment: usize, agent: usize) -> PyResult<View> {
        self.batch.get_mut().expect("never locked").view(environment, agent).map_err(error)
    }
}

impl Batch {
    fn build<G: Playable + Configurable>(
        flags: &[(String, Flag)],
        environments: usize,
        lineup: Lineup,
    ) -> anyhow::Result<Self> {
        let (game, fewest) = (embed::rules::<G>(flags)?.for_match(), *G::SEATS.start());
        let (company, rows) = match lineup {
            Lineup::SelfPlay(seats) => {
                let seats = seats.unwrap_or(fewest);
                (Company::SelfPlay(seats), vec![environments, seats])
            }
            Lineup::Bots(names, seat) => {
                let names = names.unwrap_or_else(|| vec![G::DEFAULT_BOT.into(); fewest - 1]);
                G::check_seats(1 + names.len())?;
                let prepare =
                    |name: &String| BotKind::named(name).map(|kind| (kind.prepare)(&game));
                let opponents = names.iter().map(prepare).collect::<Result<_, _>>()?;
                (Company::Bots { opponents, seat: seat.map(Seat) }, vec![environments])
            }
        };
        let batch = learning::Batch::new(&game, company, environments)?;
        Ok(Self { shape: batch.shape().clone(), batch: Mutex::new(Box::new(batch)), rows })
    }

    /// Works without the GIL, and takes it now and then to look for Ctrl-C.
    fn advance(
        &mut self,
        py: Python<'_>,
        change: impl FnOnce(&mut dyn AnyBatch, GoOn) -> Result<Frame, Misuse> + Send,
    ) -> PyResult<Frame> {
        let batch = self.batch.get_mut().expect("never locked");
        let (mut checked, mut signal) = (None, None);
        let mut go_on = || {
            if checked.get_or_insert_with(Instant::now).elapsed() > BETWEEN_SIGNAL_CHECKS {
                (checked, signal) = (None, Python::attach(|py| py.check_signals()).err());
            }
            signal.is_none()
        };
        let frame = in_place(py, || change(&mut **batch, &mut go_on));
        frame.map_err(|misuse| signal.unwrap_or_else(|| error(misuse)))
    }

    fn arrays<'py>(&self, py: Python<'py>, frame: Frame) -> Arrays<'py> {
        let by_row = |width| [&self.rows[..], &[width]].concat();
        (
            array(py, &by_row(self.shape.features.len()), frame.observations),
            array(py, &by_row(self.shape.actions.len()), frame.masks),
            array(py, &self.rows, frame.rewards),
            array(py, &self.rows[..1], frame.ended),
            array(py, &self.rows, frame.due),
            array(py, &self.rows, frame.illegal),
        )
    }
}

fn array<'py, T: Element>(py: Python<'py>, shape: &[usize], values: Vec<T>) -> Array<'py, T> {
    ArrayD::from_shape_vec(shape, values).expect("a frame has the batch's shape").into_pyarray(py)
}

fn single(py: Python<'_>, frame: Frame) -> Single<'_> {
    let Frame { observations, masks, rewards, ended, illegal, .. } = frame;
    (
        PyArray1::from_slice(py, &observations),
        PyArray1::from_slice(py, &masks),
        rewards[0],
        ended[0],
        illegal[0],
    )
}
