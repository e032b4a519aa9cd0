use cardhall_core::{Game, Seat, View};
use cardhall_locale::{Language, Narrator, Wording};

/// How one game looks in a terminal, and what may be typed at it.
pub trait Screen: Wording {
    const PRIVACY: Privacy;
    /// Whether the account of what happened follows the board instead of leading to it.
    const NEWS_BELOW: bool = false;

    fn board(scene: Scene<'_, Self>) -> Vec<String>;

    /// What the player can do now, in a line or two.
    fn offer(view: View<'_, Self>, language: Language) -> String;

    /// A line for each of the game's own commands.
    fn help(&self, language: Language) -> String;

    /// What those commands are called in this language, as in `commands.ftl`.
    fn words(_language: Language) -> String {
        String::new()
    }

    /// The answer to `stats`.
    fn stats(scene: Scene<'_, Self>) -> Vec<String>;

    /// What a hint also gives its values as a share of.
    fn stake(_view: View<'_, Self>) -> Option<f64> {
        None
    }

    /// Makes sense of a line, which is trimmed, in lower case and in English.
    fn read(_view: View<'_, Self>, _language: Language, line: &str) -> Reading<Self::Move> {
        Reading::text_form(line)
    }
}

/// What people at one keyboard must not see of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Privacy {
    None,
    /// What they type.
    Moves,
    /// What the board shows them.
    Hands,
}

/// What a board is drawn from.
pub struct Scene<'a, G: Game> {
    pub narrator: Narrator<'a, G>,
    pub open: &'a G::Open,
    /// The side from which the table is seen.
    pub seat: Seat,
    /// That seat's secrets, if they may be shown.
    pub own: Option<&'a G::Own>,
    pub width: usize,
}

/// What a typed line means.
pub enum Reading<M> {
    Move(M),
    /// The beginning of a move. The answer to the question is added to `so_far` and read again.
    Unfinished {
        so_far: String,
        question: String,
    },
    /// Nearly a move, with what is wrong with it.
    Mistake(String),
    Unknown,
}

impl<M: std::str::FromStr> Reading<M> {
    pub fn text_form(line: &str) -> Self {
        line.parse().map_or(Self::Unknown, Self::Move)
    }
}
