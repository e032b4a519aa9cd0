//! The words that every table understands.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Hint,
    Help,
    Rules,
    Stats,
    State,
    Quit,
    Concede,
}

impl Command {
    pub const WORDS: [&str; 7] = ["hint", "help", "rules", "stats", "state", "quit", "concede"];

    /// `line` is trimmed and in lower case. Conceding cannot be undone, so it has no short form.
    pub fn parse(line: &str) -> Option<Self> {
        Some(match line {
            "hint" => Self::Hint,
            "help" | "?" | "hilfe" | "aide" => Self::Help,
            "rules" => Self::Rules,
            "stats" => Self::Stats,
            "state" => Self::State,
            "quit" | "q" | "exit" => Self::Quit,
            "concede" => Self::Concede,
            _ => return None,
        })
    }
}

/// Yes or no in any of our languages. `line` is trimmed and in lower case.
pub(crate) fn yes_or_no(line: &str) -> Option<bool> {
    match line {
        "y" | "yes" | "j" | "ja" | "o" | "oui" => Some(true),
        "n" | "no" | "nein" | "non" => Some(false),
        _ => None,
    }
}
