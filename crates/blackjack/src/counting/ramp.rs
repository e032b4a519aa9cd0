use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use cardhall_core::settings::{decimal, items, ungrouped};

use super::{Count, parse_count};

const MOST_UNITS: f64 = 1e6;

/// The bet at each count, in units. Its text form is `2:4,3:7,4:10`: from a count of 2 up 4 units,
/// and so on, and 1 unit below the first step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ramp {
    steps: BTreeMap<Count, f64>,
    /// Below this count the bet is nothing.
    pub sit_out_below: Option<Count>,
}

impl Ramp {
    /// The ramp with these bets at rising counts.
    pub(crate) fn through(bets: impl IntoIterator<Item = (Count, f64)>) -> Self {
        let mut ramp = Self::default();
        for (count, units) in bets {
            if units != ramp.units(count) {
                ramp.steps.insert(count, units);
            }
        }
        ramp
    }

    pub fn units(&self, count: Count) -> f64 {
        if self.sit_out_below.is_some_and(|least| count < least) {
            return 0.0;
        }
        self.steps.range(..=count).next_back().map_or(1.0, |(_, &units)| units)
    }

    /// [`Self::units`] from a table, for loops over many rounds.
    pub(crate) fn bets(&self) -> impl Fn(Count) -> f64 + use<> {
        let bets: [f64; 256] = std::array::from_fn(|count| self.units((count as u8).cast_signed()));
        move |count| bets[usize::from(count.cast_unsigned())]
    }

    pub fn largest(&self) -> f64 {
        self.steps.values().copied().fold(1.0, f64::max)
    }
}

impl fmt::Display for Ramp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps: Vec<_> =
            self.steps.iter().map(|(count, units)| format!("{count}:{units}")).collect();
        f.write_str(&if steps.is_empty() { "flat".into() } else { steps.join(",") })
    }
}

impl FromStr for Ramp {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut ramp = Self::default();
        let text = text.split(':').map(str::trim).collect::<Vec<_>>().join(":");
        for step in items(&text).filter(|step| !step.eq_ignore_ascii_case("flat")) {
            let (count, units) = step.split_once(':').ok_or(format!(
                "expected count:units, such as 2:4, 3:1.5 or 4:1000, found {step:?}"
            ))?;
            let bet = decimal(units).filter(|bet| (0.0..=MOST_UNITS).contains(bet));
            let bet = bet.ok_or_else(|| match ungrouped(units) {
                Ok(_) => format!("expected 0 to {MOST_UNITS} units, found {units:?}"),
                Err(ambiguous) => ambiguous.to_string(),
            })?;
            if ramp.steps.insert(parse_count(count)?, bet).is_some() {
                return Err(format!("the count {count} is given twice"));
            }
        }
        Ok(ramp)
    }
}
