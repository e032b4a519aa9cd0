//! A visitor without a browser, for a server on loopback. It panics at whatever a test would.

mod browser;
mod live;

pub use browser::Browser;
pub use live::{Live, Update};

/// What stands between each `start` and the next quotation mark.
pub fn values<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(|rest| rest.split('"').next())
}
