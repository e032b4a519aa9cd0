//! Decides before each game whether to exploit the opponents or to play safe.
//!
//! Bold play has a purse. It is paid what it wins above safe play's share, and pays for what it
//! falls short. So over a set it can lose no more than its allowance, whatever the opponents do.

/// The most that the purse holds, in games: an opponent who adapts empties it within about twenty.
const FULL_PURSE: f64 = 5.0;
/// The `n`th safe game adds this much over the square root of `n`: 6 games in a set of 1,000.
const ALLOWANCE: f64 = 0.1;
/// Safe play is first assumed to have taken an even share of this many games.
const ASSUMED_GAMES: f64 = 10.0;

#[derive(Default)]
pub(super) struct Nerve {
    purse: f64,
    safe_games: f64,
    /// What safe play has won beyond an even share.
    safe_gain: f64,
}

impl Nerve {
    pub fn is_bold(&self) -> bool {
        self.purse > 0.0
    }

    /// Books a game by what it won beyond an even share.
    pub fn book(&mut self, gain: f64) {
        if self.is_bold() {
            let par = (self.safe_gain / (self.safe_games + ASSUMED_GAMES)).max(0.0);
            self.purse = (self.purse + gain - par).min(FULL_PURSE);
        } else {
            self.safe_games += 1.0;
            self.safe_gain += gain;
            self.purse += ALLOWANCE / self.safe_games.sqrt();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Nerve;

    /// How many of `games` are bold, if each bold one gains so much and each safe one is drawn.
    fn bold_games(nerve: &mut Nerve, games: usize, gain: f64) -> usize {
        let play = |_: &usize| {
            let is_bold = nerve.is_bold();
            nerve.book(if is_bold { gain } else { 0.0 });
            is_bold
        };
        (0..games).filter(play).count()
    }

    #[test]
    fn bold_play_that_always_loses_is_rarely_tried() {
        assert!((5..=14).contains(&bold_games(&mut Nerve::default(), 1000, -0.5)));
    }

    #[test]
    fn a_long_run_of_wins_does_not_delay_the_retreat() {
        let mut nerve = Nerve::default();
        assert_eq!(bold_games(&mut nerve, 500, 0.5), 499);
        assert!(bold_games(&mut nerve, 50, -0.5) <= 14);
    }
}
