//! The flags that several commands share.

use std::ops::RangeInclusive;

use anyhow::Result;
use cardhall_core::Seed;
use cardhall_core::settings::{decimal, ungrouped};
use clap::Args;

use crate::embed::Caller;

#[derive(Args, Default)]
pub struct SeedFlag {
    /// Gives the same cards every time [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedFlag {
    pub fn given(&self) -> Option<u64> {
        self.seed
    }

    /// For a game with hidden cards: without the flag, 256 bits that nobody can guess.
    pub fn secret(&self) -> Seed {
        self.seed.map_or_else(Seed::from_system, Seed::from)
    }

    /// For a measurement: a number that can be shown, and typed in to repeat it.
    pub fn number(&self) -> u64 {
        let [a, b, c, d, ..] = Seed::from_system().bytes();
        self.seed.unwrap_or(u32::from_le_bytes([a, b, c, d]).into())
    }
}

#[derive(Args, Default)]
pub struct ThreadsFlag {
    /// How many threads to use; results do not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = whole(1..=1024))]
    threads: Option<u64>,
}

impl ThreadsFlag {
    pub const ONE: Self = Self { threads: Some(1) };

    pub fn run<T: Send>(&self, job: impl FnOnce() -> T + Send) -> Result<T> {
        let (threads, caller) = (self.threads.unwrap_or(0) as usize, Caller::current());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        Ok(pool.start_handler(move |_| Caller::serve(caller.clone())).build()?.install(job))
    }
}

/// A count from 1 to 10^15, as `1000000`, `1,000,000`, `1_000_000` or `1e6`.
pub fn count(text: &str) -> Result<u64, String> {
    let text = ungrouped(text).map_err(|text| text.to_string())?.replace('_', "").to_lowercase();
    // Without an exponent, a point may be a misplaced thousands separator.
    let number = text.parse::<f64>().ok().filter(|_| text.contains('e') || !text.contains('.'));
    let whole = number.filter(|number| number.fract() == 0.0 && (1.0..=1e15).contains(number));
    whole
        .map(|number| number as u64)
        .ok_or("expected a whole number from 1 to 1e15, such as 100000 or 1e5".into())
}

/// A [`count`] within narrower bounds.
pub fn whole(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        let expected =
            || format!("expected a whole number from {} to {}", range.start(), range.end());
        count(text).ok().filter(|number| range.contains(number)).ok_or_else(expected)
    }
}

/// A size such as `512MB` or `1.5 GB`, given what a bare number, a megabyte and a gigabyte count.
pub fn size(text: &str, [bare, mega, giga]: [f64; 3]) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = match &text[number.len()..] {
        "" => bare,
        "m" | "mb" => mega,
        "g" | "gb" => giga,
        _ => return None,
    };
    // Nobody means thousandths of a megabyte by 16.384.
    let size = decimal(number).filter(|_| unit != mega || ungrouped(number).is_ok())? * unit;
    (size.is_finite() && size > 0.0).then_some(size)
}
