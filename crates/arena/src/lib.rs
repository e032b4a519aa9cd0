//! Bots in any language, confined, in fair matches and tournaments.
//!
//! An [`Entry`] names a bot. Building it gives a [`Candidate`], and seeing it start a
//! [`Contestant`]. Contestants play a [`Bout`] or a [`Tournament`], of any game.
//!
//! ```
//! use cardhall_arena::{Arena, Bout, Candidate, Entry, Limits, Schedule};
//! use cardhall_core::{Game, Seed};
//! use cardhall_geier::Geier;
//!
//! let (game, home) = (Geier::preset("course").unwrap(), tempfile::tempdir()?);
//! let arena = Arena::open(Limits::default(), home.path(), false)?;
//! let mut field = Vec::new();
//! for bot in ["rank", "random"] {
//!     field.push(Candidate::build(&arena, &Entry::named::<Geier>(bot)?)?.admit(&game, 2)?);
//! }
//! let schedule = Schedule { games: 2000, set_size: 100 };
//! let bout = Bout { game: &game, field: &field, schedule, seed: Seed::from(1) };
//! let (standings, _) = bout.play(None, None, |_| {})?;
//! assert!(standings[0].share.low > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod away;
mod bout;
mod check;
mod confine;
mod contestant;
mod error;
mod fault;
mod host;
mod java;
mod output;
mod process;
mod program;
mod protocol;
mod remote;
mod report;
mod sets;
mod standings;
mod starter;
mod stats;
mod submission;
mod tournament;

pub use arena::{Arena, Limits};
pub use away::{Assignment, Away, Finished, Reports};
pub use bout::Bout;
pub use cardhall_core::{Schedule, seats_for};
pub use check::advice;
pub use contestant::{Candidate, Contestant, Profile};
pub use error::{Error, Obstacle, Rejected};
pub use fault::{Fault, FaultKind};
pub use java::{Choice, Numbering};
pub use protocol::Answer;
pub use report::{Meeting, PUBLISHED, Results};
pub use sets::Exhibit;
pub use standings::Standing;
pub use starter::StarterLanguage;
pub use stats::{Sprt, Verdict, few_sets};
pub use submission::{Entry, Field, use_python};
pub use tournament::{Format, Tournament};
