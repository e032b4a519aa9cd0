//! Figures in words, for the terminal and for pages.

use cardhall_core::Estimate;

/// Such as `52.3% (51.4 to 53.2)`.
pub fn share(estimate: Estimate) -> String {
    format!("{:.1}% ({})", 100.0 * estimate.value, interval(estimate, 1))
}

/// A share's interval in per cent, such as `51.4 to 53.2`.
pub fn interval(Estimate { low, high, .. }: Estimate, decimals: usize) -> String {
    format!("{:.decimals$} to {:.decimals$}", 100.0 * low, 100.0 * high)
}

/// Such as `1.50 ± 0.25`, or `1.50 (0.00 to 3.75)` if the two sides differ. A single game gives no
/// interval.
pub fn give_or_take(Estimate { value, low, high }: Estimate, decimals: usize) -> String {
    let (below, above) = (value - low, high - value);
    let unit = 0.1_f64.powi(decimals as i32);
    // What rounds to zero has no sign.
    let value = if value.abs() < unit / 2.0 { 0.0 } else { value };
    if !(below + above).is_finite() {
        format!("{value:.decimals$}")
    } else if (above - below).abs() > unit {
        format!("{value:.decimals$} ({low:.decimals$} to {high:.decimals$})")
    } else {
        format!("{value:.decimals$} ± {above:.decimals$}")
    }
}

/// Such as `1 game` or `2 games`.
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_is_written_by_its_reach_or_its_ends() {
        let text = |value, low, high| give_or_take(Estimate { value, low, high }, 0);
        assert_eq!(text(-0.2, -9.2, 8.8), "0 ± 9");
        assert_eq!(text(2.0, 0.0, 7.0), "2 (0 to 7)");
    }
}
