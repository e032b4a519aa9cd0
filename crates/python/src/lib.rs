//! `cardhall._native`, under the Python package. `cardhall/_native.pyi` gives its types.

mod batch;
mod commands;
mod convert;
mod function_bot;
mod game;
mod job;
mod lock;
mod table;
mod view;

/// What Python needs of a game.
trait Playable: cardhall_core::learning::Learnable + cardhall_terminal::Screen {}

impl<G: cardhall_core::learning::Learnable + cardhall_terminal::Screen> Playable for G {}

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        commands::{bots, main, run, work},
        convert::{Error, IllegalMove},
        game::Game,
        view::View,
    };

    #[pymodule_export]
    pub const VERSION: &str = env!("CARGO_PKG_VERSION");
}
