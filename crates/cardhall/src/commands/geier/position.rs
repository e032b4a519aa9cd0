//! A position from its flags.

use cardhall_core::Bits;
use cardhall_core::settings::{RuleError, Setting, number_items};
use cardhall_geier::solver::Position;
use cardhall_geier::{Geier, MAX_CARDS, Prize};
use clap::Args;

#[derive(Args)]
#[command(next_help_heading = "A position, instead of a whole game")]
pub struct PositionFlags {
    /// My bids, such as 2,4
    #[arg(long, value_name = "LIST", requires_all = ["theirs", "prize"])]
    mine: Option<String>,
    /// The opponent's bids
    #[arg(long, value_name = "LIST", requires = "mine")]
    theirs: Option<String>,
    /// The prize that is face up
    #[arg(long, value_name = "N", requires = "mine", allow_negative_numbers = true)]
    prize: Option<String>,
    /// The prizes still to come, such as -2,5
    #[arg(long, value_name = "LIST", requires = "mine", allow_hyphen_values = true)]
    left: Option<String>,
    /// The sum of the prizes that ties have carried over [default: 0]
    #[arg(long, value_name = "N", requires = "mine", allow_negative_numbers = true)]
    pot: Option<String>,
    /// My score minus theirs [default: 0]
    #[arg(long, value_name = "N", requires = "mine", allow_negative_numbers = true)]
    lead: Option<String>,
}

impl PositionFlags {
    /// The position under the game's tie rule, if one was given. If `sized`, it must also keep to
    /// the game's bids and prizes.
    pub fn read(&self, game: &Geier, sized: bool) -> Result<Option<Position>, RuleError> {
        if self.mine.is_none() {
            return Ok(None);
        }
        let number = |key, text: &Option<String>| {
            Setting { key, value: text.as_deref().unwrap_or("0") }.whole("a whole number")
        };
        let highest = if sized { game.cards() } else { MAX_CARDS };
        let left = Setting { key: "left", value: self.left.as_deref().unwrap_or_default() };
        let position = Position {
            mine: hand("mine", self.mine.as_deref(), highest)?,
            theirs: hand("theirs", self.theirs.as_deref(), highest)?,
            prize: number("prize", &self.prize)?,
            left: left.list("whole numbers such as -2,5")?,
            pot: number("pot", &self.pot)?,
            lead: number("lead", &self.lead)?,
            ties: game.ties(),
        };
        position.check()?;
        if sized {
            check_prizes(&position, game.prizes().into())?;
        }
        Ok(Some(position))
    }
}

fn hand(key: &str, text: Option<&str>, highest: u8) -> Result<Bits, RuleError> {
    let items = number_items(text.unwrap_or_default());
    let items = items.map_err(|text| RuleError::new(key, text.to_string()))?;
    items.into_iter().try_fold(Bits::EMPTY, |hand, value| {
        match (Setting { key, value }).number(1..=highest)? {
            bid if hand.contains(bid) => Err(RuleError::new(key, format!("{bid} is listed twice"))),
            bid => Ok(hand | Bits::only(bid)),
        }
    })
}

fn check_prizes(position: &Position, mut unused: Vec<Prize>) -> Result<(), RuleError> {
    let left = position.left.iter().map(|&prize| ("left", prize));
    for (key, prize) in [("prize", position.prize)].into_iter().chain(left) {
        let place = unused.iter().position(|&spare| spare == prize);
        let problem = || RuleError::new(key, format!("the game has no prize {prize} to spare"));
        unused.swap_remove(place.ok_or_else(problem)?);
    }
    Ok(())
}
