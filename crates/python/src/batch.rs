//! The environments of any game, as NumPy arrays. `cardhall.envs` gives them the libraries' forms.

use std::iter::repeat_n;
use std::time::Instant;

use cardhall::embed::{self, GameName};
use cardhall::with_game;
use cardhall_core::learning::{self, Company, Frame, History, Misuse, Shape, Start};
use cardhall_core::{BotKind, Game, Seat};
use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArrayDyn};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::convert::{error, flags};
use crate::job::{BETWEEN_SIGNAL_CHECKS, in_place};
use crate::lock::{Lock, check_signals};
use crate::view::{Setting, View};
use crate::{_native::VERSION, Playable};

type GoOn<'a> = &'a mut dyn FnMut() -> bool;

trait AnyBatch: Send {
    fn reset(&mut self, starts: &[Start], go_on: GoOn) -> Result<Frame, Misuse>;
    fn step(&mut self, actions: &[i64], go_on: GoOn) -> Result<Frame, Misuse>;
    fn reshuffle(&mut self, seeds: &[u128]) -> Result<(), Misuse>;
    fn masks(&self) -> Vec<i8>;
    fn view(&self, environment: usize, agent: usize) -> Result<View, Misuse>;
    fn histories(&self) -> Vec<&History>;
    fn restore(&mut self, histories: Vec<History>, go_on: GoOn) -> Result<(), Misuse>;
}

impl<G: Playable> AnyBatch for learning::Batch<G> {
    fn reset(&mut self, starts: &[Start], go_on: GoOn) -> Result<Frame, Misuse> {
        self.reset(starts, go_on)
    }

    fn step(&mut self, actions: &[i64], go_on: GoOn) -> Result<Frame, Misuse> {
        self.step(actions, go_on)
    }

    fn reshuffle(&mut self, seeds: &[u128]) -> Result<(), Misuse> {
        self.reshuffle(seeds)
    }

    fn masks(&self) -> Vec<i8> {
        self.masks()
    }

    fn view(&self, environment: usize, agent: usize) -> Result<View, Misuse> {
        self.view(environment, agent).map(|view| Setting::of(view).show(view))
    }

    fn histories(&self) -> Vec<&History> {
        self.histories()
    }

    fn restore(&mut self, histories: Vec<History>, go_on: GoOn) -> Result<(), Misuse> {
        self.restore(histories, go_on)
    }
}

type Column<'py, T> = Bound<'py, PyArray1<T>>;
type Rows<'py, T> = Bound<'py, PyArray2<T>>;
/// With a row for each agent of each environment: observations, masks, rewards, and which have
/// ended, are due and were illegal.
type Arrays<'py> = (
    Rows<'py, f32>,
    Rows<'py, i8>,
    Column<'py, f64>,
    Column<'py, bool>,
    Column<'py, bool>,
    Column<'py, bool>,
);
/// Observation, mask, reward, ended and illegal.
type Single<'py> = (Column<'py, f32>, Column<'py, i8>, f64, bool, bool);
/// For pickle: Cardhall's version, the recipe, and the games in progress as JSON.
type Saved = (String, Recipe, String);

#[pyclass(module = "cardhall._native", frozen)]
pub struct Batch {
    batch: Lock<Box<dyn AnyBatch>>,
    shape: Shape,
    recipe: Recipe,
}

/// What a batch is made from. It needs no file, so that a pickle can travel.
#[derive(Clone, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
struct Recipe {
    game: String,
    /// Resolved, as JSON.
    rules: String,
    environments: usize,
    opponent: Option<Vec<String>>,
    seat: Option<u8>,
    self_play: bool,
    players: Option<usize>,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (game, settings, environments, *, opponent = None, seat = None, self_play = false, players = None))]
    fn new(
        game: String,
        settings: &Bound<'_, PyDict>,
        environments: usize,
        opponent: Option<Vec<String>>,
        seat: Option<u8>,
        self_play: bool,
        players: Option<usize>,
    ) -> PyResult<Self> {
        let flags = flags(settings)?;
        let rules = with_game!(GameName::named(&game).map_err(error)?, G => {
            let rules = embed::rules::<G>(&flags).map_err(error)?.for_match();
            serde_json::to_string(&rules).expect("plain data")
        });
        let recipe = Recipe { game, rules, environments, opponent, seat, self_play, players };
        Self::from_recipe(settings.py(), recipe)
    }

    #[getter]
    fn environments(&self) -> usize {
        self.shape.environments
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

    /// Begins an episode in the `chosen` environments. One without a seed goes on with its own.
    fn reset<'py>(
        &self,
        py: Python<'py>,
        chosen: PyReadonlyArrayDyn<bool>,
        seeds: Option<Vec<Option<u128>>>,
    ) -> PyResult<Arrays<'py>> {
        let chosen = chosen.to_vec()?;
        let seeds = seeds.unwrap_or_else(|| vec![None; chosen.len()]);
        let start = |(index, seed): (usize, Option<u128>)| match chosen.get(index) {
            Some(true) => seed.map_or(Start::Next, Start::Seed),
            _ => Start::Keep,
        };
        let starts: Vec<_> = seeds.into_iter().enumerate().map(start).collect();
        self.advance(py, |batch, go_on| batch.reset(&starts, go_on)).map(|it| self.arrays(py, it))
    }

    fn step<'py>(
        &self,
        py: Python<'py>,
        actions: PyReadonlyArrayDyn<i64>,
    ) -> PyResult<Arrays<'py>> {
        // A copy, because another thread could change them after they have been checked.
        let actions = actions.to_vec()?;
        self.advance(py, |batch, go_on| batch.step(&actions, go_on)).map(|it| self.arrays(py, it))
    }

    /// `reset` for one agent in one environment, with the episode's key.
    fn reset_one<'py>(&self, py: Python<'py>, key: u64, is_fresh: bool) -> PyResult<Single<'py>> {
        let starts = [Start::Key { key, is_fresh }];
        self.advance(py, |batch, go_on| batch.reset(&starts, go_on)).map(|it| single(py, it))
    }

    /// `step` for one agent in one environment.
    fn step_one<'py>(&self, py: Python<'py>, action: i64) -> PyResult<Single<'py>> {
        self.advance(py, |batch, go_on| batch.step(&[action], go_on)).map(|it| single(py, it))
    }

    /// Gives each environment another future, from its seed.
    fn reshuffle(&self, py: Python<'_>, seeds: Vec<u128>) -> PyResult<()> {
        self.advance(py, |batch, _| batch.reshuffle(&seeds))
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Rows<'py, bool>> {
        let masks = self.batch.get(py)?.masks();
        Ok(rows(py, self.shape.actions.len(), masks.into_iter().map(|it| it != 0).collect()))
    }

    fn view(&self, py: Python<'_>, environment: usize, agent: usize) -> PyResult<View> {
        self.batch.get(py)?.view(environment, agent).map_err(error)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Saved,))> {
        let games = serde_json::to_string(&self.batch.get(py)?.histories()).expect("plain data");
        let saved = (VERSION.into(), self.recipe.clone(), games);
        Ok((py.get_type::<Self>().getattr("restore")?, (saved,)))
    }

    /// Plays the saved games again, which other versions' bots might do otherwise.
    #[classmethod]
    fn restore(class: &Bound<'_, PyType>, saved: Saved) -> PyResult<Self> {
        let (version, recipe, games) = saved;
        if version != VERSION {
            return Err(error(format!(
                "the environment is from Cardhall {version}, not {VERSION}"
            )));
        }
        let histories = serde_json::from_str(&games).map_err(error)?;
        let restored = Self::from_recipe(class.py(), recipe)?;
        restored.advance(class.py(), |batch, go_on| batch.restore(histories, go_on))?;
        Ok(restored)
    }
}

impl Batch {
    fn from_recipe(py: Python<'_>, recipe: Recipe) -> PyResult<Self> {
        let build = || with_game!(GameName::named(&recipe.game)?, G => Self::build::<G>(recipe));
        in_place(py, build).map_err(error)
    }

    fn build<G: Playable>(recipe: Recipe) -> anyhow::Result<Self> {
        let (game, fewest): (G, _) = (serde_json::from_str(&recipe.rules)?, *G::SEATS.start());
        let company = if recipe.self_play {
            Company::SelfPlay(recipe.players.unwrap_or(fewest))
        } else {
            let usual = vec![G::DEFAULT_BOT.into(); fewest - 1];
            let names = recipe.opponent.as_ref().unwrap_or(&usual);
            G::check_seats(1 + names.len())?;
            let prepare = |name: &String| BotKind::named(name).map(|kind| (kind.prepare)(&game));
            let opponents = names.iter().map(prepare).collect::<Result<_, _>>()?;
            Company::Bots { opponents, seat: recipe.seat.map(Seat) }
        };
        let batch = learning::Batch::new(&game, company, recipe.environments)?;
        Ok(Self { shape: batch.shape().clone(), batch: Lock::new(Box::new(batch)), recipe })
    }

    /// Works without the GIL, and takes it now and then to look for Ctrl-C.
    fn advance<T: Send>(
        &self,
        py: Python<'_>,
        change: impl FnOnce(&mut dyn AnyBatch, GoOn) -> Result<T, Misuse> + Send,
    ) -> PyResult<T> {
        let batch = &mut **self.batch.get(py)?;
        let (mut checked, mut signal) = (None, None);
        let mut go_on = || {
            if checked.get_or_insert_with(Instant::now).elapsed() > BETWEEN_SIGNAL_CHECKS {
                (checked, signal) = (None, check_signals().err());
            }
            signal.is_none()
        };
        let changed = in_place(py, || change(batch, &mut go_on));
        changed.map_err(|misuse| signal.unwrap_or_else(|| error(misuse)))
    }

    fn arrays<'py>(&self, py: Python<'py>, frame: Frame) -> Arrays<'py> {
        let ended = match self.shape.agents {
            1 => frame.ended,
            agents => frame.ended.into_iter().flat_map(|it| repeat_n(it, agents)).collect(),
        };
        (
            rows(py, self.shape.features.len(), frame.observations),
            rows(py, self.shape.actions.len(), frame.masks),
            frame.rewards.into_pyarray(py),
            ended.into_pyarray(py),
            frame.due.into_pyarray(py),
            frame.illegal.into_pyarray(py),
        )
    }
}

fn rows<T: Element>(py: Python<'_>, width: usize, values: Vec<T>) -> Rows<'_, T> {
    let shape = (values.len() / width, width);
    Array2::from_shape_vec(shape, values).expect("whole rows").into_pyarray(py)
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
