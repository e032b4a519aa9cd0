//! Nearly perfect play between two players: learned values, and the solver in the endgame.
//!
//! ```
//! use cardhall_core::Game;
//! use cardhall_geier::Geier;
//! use cardhall_geier::nash::{Standing, Strategy};
//!
//! let game = Geier::preset("course").unwrap();
//! let for_the_ten = Standing::start(&game).turn(&game, 14);
//! let solution = Strategy::default().solve(&game, for_the_ten);
//! assert!((solution.value - 0.5).abs() < 1e-6);
//! assert!(solution.mine[14].probability > 0.1);
//! ```

mod estimate;
mod exploit;
mod features;
mod outcomes;
mod position;
mod strategy;
mod training;
mod values;

pub use estimate::estimate;
pub use exploit::best_response;
pub use position::{Auction, Standing};
pub use strategy::Strategy;
pub(crate) use strategy::{draw, sensible_mix};
pub use training::Lesson;
pub use values::Values;
