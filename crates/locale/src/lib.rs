//! Everything that a player reads, in English, German and French.
//!
//! The sentences stand in Fluent files under `text/`. [`say!`] names one, and the compiler checks
//! its key and arguments. [`Wording`] turns a game's rules, events and refusals into sentences.
//!
//! ```
//! use cardhall_locale::{Language, say};
//!
//! let language = Language::of_locale("de_AT.UTF-8").unwrap();
//! assert_eq!(say!(language, winner, name = "Ann"), "Ann gewinnt.");
//! ```

pub mod analysis;
pub mod blackjack;
pub mod coach;
pub mod duel;
pub mod geier;
mod language;
mod wording;

pub use language::{Language, Message};
pub use wording::{Narrator, Wording, level_name};

/// One struct for each message, with a field for each of its arguments.
#[allow(non_camel_case_types)]
pub mod messages {
    use fluent_bundle::FluentValue;

    use crate::Message;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// The message with this key, in a [`Language`]. An argument is a string or a number, and
/// `name` alone is short for `name = name`.
#[macro_export]
macro_rules! say {
    (@value $argument:ident) => { $argument };
    (@value $argument:ident $value:expr) => { $value };
    ($language:expr, $key:ident $(, $argument:ident $(= $value:expr)?)* $(,)?) => {
        $language.say($crate::messages::$key {
            $($argument: $crate::say!(@value $argument $($value)?).into()),*
        })
    };
}
