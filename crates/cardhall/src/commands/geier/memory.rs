//! How much memory a solve may use, and how much it wants.

use cardhall_geier::solver::Cost;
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

pub fn in_words(Cost { bytes, games, .. }: Cost) -> String {
    let memory = match bytes {
        ..1e18 => DecimalBytes(bytes as u64).to_string(),
        _ => format!("{bytes:.1e} bytes"),
    };
    format!("about {memory} of memory and {games:.1e} matrix games")
}
