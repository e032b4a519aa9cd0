use crate::Game;

/// How strong an opponent is, for people who do not know the bots by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The word for it wherever a bot can be named.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// A game's levels with their built-in bots, the easiest first.
    pub fn of_game<G: Game>() -> impl Iterator<Item = (Self, &'static str)> + Clone {
        Self::ALL.into_iter().zip(G::LEVELS.into_iter().flatten())
    }

    /// The level that a built-in bot plays, if any.
    pub fn of_bot<G: Game>(bot: &str) -> Option<Self> {
        Self::of_game::<G>().find(|&(_, name)| name == bot).map(|(level, _)| level)
    }
}
