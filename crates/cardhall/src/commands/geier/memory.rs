//! How much memory a solve may use, and how much it wants.

use cardhall_geier::solver::Cost;
use cardhall_locale::{Language, say};
use indicatif::DecimalBytes;
use sysinfo::System;

/// The bytes that the machine, or the container, has to spare.
pub fn available() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let allowed = system.cgroup_limits().map(|group| group.total_memory.saturating_sub(group.rss));
    system.available_memory().min(allowed.unwrap_or(u64::MAX))
}

/// The bytes in a size, which is in gigabytes unless it says otherwise.
pub fn gigabytes(text: &str) -> Result<u64, &'static str> {
    let bytes = crate::flags::size(text, [1e9, 1e6, 1e9]).map(|bytes| bytes as u64);
    bytes.ok_or("expected gigabytes, such as 2, 0.5 or 500MB")
}

pub fn in_words(language: Language, Cost { bytes, games, .. }: Cost) -> String {
    let (memory, games) = (size(language, bytes), language.decimal(format!("{games:.1e}")));
    say!(language, solve_cost, memory, games)
}

pub fn size(language: Language, bytes: f64) -> String {
    match bytes {
        ..1e18 => language.decimal(DecimalBytes(bytes as u64)),
        _ => say!(language, solve_bytes, bytes = language.decimal(format!("{bytes:.1e}"))),
    }
}
