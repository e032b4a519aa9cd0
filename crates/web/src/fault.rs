use axum::http::StatusCode;
use cardhall_core::Name;
use cardhall_core::settings::RuleError;
use cardhall_locale::{Language, say};

use crate::form::errors;

/// Why a request was not carried out. Nothing has changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    NotFound,
    Malformed,
    CrossSite,
    UnknownHost,
    TooFast,
    TooLarge {
        bytes: usize,
    },
    FileTooLarge {
        file: String,
        bytes: usize,
    },
    NotUtf8 {
        file: String,
        line: usize,
    },
    Busy,
    Storage,
    NotSeated,
    NoFreeSeat,
    BadName,
    /// The page that asked shows a moment that has passed.
    Stale,
    TooLong {
        steps: usize,
    },
    StillPresent,
    NoHints,
    NotOver,
    Rule(RuleError),
    /// A reason that is already in words.
    Refused(String),
}

impl From<RuleError> for Fault {
    fn from(error: RuleError) -> Self {
        Self::Rule(error)
    }
}

impl Fault {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::Malformed => StatusCode::BAD_REQUEST,
            Self::UnknownHost => StatusCode::MISDIRECTED_REQUEST,
            Self::CrossSite | Self::NotSeated | Self::NoHints | Self::NotOver => {
                StatusCode::FORBIDDEN
            }
            Self::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Self::TooLarge { .. } | Self::FileTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Storage => StatusCode::INSUFFICIENT_STORAGE,
            Self::NoFreeSeat | Self::Stale | Self::StillPresent | Self::TooLong { .. } => {
                StatusCode::CONFLICT
            }
            Self::BadName | Self::NotUtf8 { .. } | Self::Rule(_) | Self::Refused(_) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
        }
    }

    pub fn words(&self, language: Language) -> String {
        match *self {
            Self::NotFound => say!(language, fault_not_found),
            Self::Malformed => say!(language, fault_malformed),
            Self::CrossSite => say!(language, fault_cross_site),
            Self::UnknownHost => say!(language, fault_unknown_host),
            Self::TooFast => say!(language, fault_too_fast),
            Self::TooLarge { bytes } => say!(language, fault_too_large, kilobytes = bytes >> 10),
            Self::FileTooLarge { ref file, bytes } => {
                say!(language, file_too_large, file, kilobytes = bytes >> 10)
            }
            Self::NotUtf8 { ref file, line } => say!(language, fault_not_utf8, file, line),
            Self::Busy => say!(language, fault_busy),
            Self::Storage => say!(language, fault_storage),
            Self::NotSeated => say!(language, fault_not_seated),
            Self::NoFreeSeat => say!(language, fault_no_free_seat),
            Self::BadName => say!(language, fault_bad_name, most = Name::MAX_CHARS),
            Self::Stale => say!(language, fault_stale),
            Self::TooLong { steps } => say!(language, fault_too_long, steps),
            Self::StillPresent => say!(language, fault_still_present),
            Self::NoHints => say!(language, fault_no_hints),
            Self::NotOver => say!(language, fault_not_over),
            Self::Rule(ref error) => errors::rule(language, error),
            Self::Refused(ref words) => words.clone(),
        }
    }

    /// Logs a fault of the stored data for whoever runs the server. Visitors learn no detail,
    /// because it could quote a sealed move.
    pub fn storage(error: impl std::fmt::Display) -> Self {
        eprintln!("storage: {error}");
        Self::Storage
    }
}
