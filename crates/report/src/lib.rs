//! Results as files that stand alone.
//!
//! ```
//! use cardhall_blackjack::{Rules, analysis::Chart};
//! use cardhall_locale::Language;
//!
//! let rules = Rules::european();
//! let svg = cardhall_report::chart::svg(Language::French, &rules, &Chart::new(&rules)?);
//! assert!(svg.starts_with("<svg") && svg.contains("Stratégie de base"));
//! # Ok::<(), cardhall_blackjack::analysis::Unanswerable>(())
//! ```

pub mod balance;
pub mod chart;
pub mod numbers;
pub mod page;
pub mod plot;
pub mod simulation;
