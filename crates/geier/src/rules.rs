use cardhall_core::settings::{RuleError, Setting};
use cardhall_core::{Bits, Seat};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use crate::Bid;

/// The most bids and prizes in a game.
pub const MAX_CARDS: u8 = 31;
pub(crate) const LARGEST_PRIZE: Prize = 1_000_000;

pub(crate) const PRESETS: &[&str] = &["course", "published", "goofspiel"];

/// Points: a mouse is worth more than zero, a vulture less.
pub type Prize = i32;

/// What equal bids do.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ties {
    /// If the deciding bid is shared, the pile is added to the next prize.
    Carry,
    /// Equal bids are struck out, and the rest decide. If none is left, the pile carries.
    Cancel,
    /// If the deciding bid is shared, the prize goes to nobody.
    Discard,
}

impl Ties {
    /// Whether a pile that nobody takes stays for the next round.
    #[inline]
    pub fn carry(self) -> bool {
        self != Self::Discard
    }
}

/// What became of a round's pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    TakenBy(Seat),
    Carried,
    Discarded,
}

/// A checked set of rules. There are as many bids as prizes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Geier {
    prizes: Vec<Prize>,
    ties: Ties,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    prizes: Vec<Prize>,
    ties: Ties,
}

impl TryFrom<Unchecked> for Geier {
    type Error = RuleError;

    fn try_from(Unchecked { prizes, ties }: Unchecked) -> Result<Self, RuleError> {
        Self::new(prizes, ties)
    }
}

impl Geier {
    pub fn new(mut prizes: Vec<Prize>, ties: Ties) -> Result<Self, RuleError> {
        let refuse = |problem| Err(RuleError::new("prizes", problem));
        if !(1..=usize::from(MAX_CARDS)).contains(&prizes.len()) {
            return refuse(format!("a game has 1 to {MAX_CARDS} prizes, not {}", prizes.len()));
        }
        if let Some(prize) = prizes.iter().find(|p| !(-LARGEST_PRIZE..=LARGEST_PRIZE).contains(p)) {
            return refuse(format!("{prize} is further than {LARGEST_PRIZE} from zero"));
        }
        prizes.sort_unstable();
        Ok(Self { prizes, ties })
    }

    /// Lowest first. A prize's place here is its rank.
    #[inline]
    pub fn prizes(&self) -> &[Prize] {
        &self.prizes
    }

    /// The values of a set of ranks.
    pub fn prizes_of(&self, ranks: Bits) -> impl Iterator<Item = Prize> + Clone {
        ranks.iter().map(|rank| self.prizes[usize::from(rank)])
    }

    pub fn ties(&self) -> Ties {
        self.ties
    }

    /// The number of rounds, which is also the highest bid.
    #[inline]
    pub fn cards(&self) -> u8 {
        self.prizes.len() as u8
    }

    /// The seat whose bid takes a pile worth `stake`, if any. A pile of zero counts as a mouse.
    #[inline]
    pub fn taker(&self, bids: &[Bid], stake: Prize) -> Option<Seat> {
        let (mut made, mut shared) = (Bits::EMPTY, Bits::EMPTY);
        let mut bidders = [Seat::FIRST; MAX_CARDS as usize + 1];
        for (&Bid(bid), seat) in bids.iter().zip(0..) {
            bidders[usize::from(bid)] = Seat(seat);
            shared = shared | (made & Bits::only(bid));
            made.insert(bid);
        }
        let standing = if self.ties == Ties::Cancel { made - shared } else { made };
        let deciding =
            std::hint::select_unpredictable(stake < 0, standing.lowest()?, standing.highest()?);
        (!shared.contains(deciding)).then_some(bidders[usize::from(deciding)])
    }
}

/// A preset with changes, on its way to a [`Geier`].
#[derive(Clone, Debug)]
pub struct Setup {
    ties: Ties,
    vultures: bool,
    usual_cards: u8,
    cards: Option<u8>,
    prizes: Option<Vec<Prize>>,
}

impl Setup {
    /// The keys that [`Self::set`] takes.
    pub const KEYS: &[&str] = &["cards", "prizes", "ties"];

    pub fn preset(name: &str) -> Option<Self> {
        let (ties, vultures, usual_cards) = match name {
            "course" => (Ties::Carry, true, 15),
            "published" => (Ties::Cancel, true, 15),
            "goofspiel" => (Ties::Discard, false, 13),
            _ => return None,
        };
        Some(Self { ties, vultures, usual_cards, cards: None, prizes: None })
    }

    /// Changes one rule, as a flag or a line of a rules file gives it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RuleError> {
        let setting = Setting { key, value };
        match setting.name().as_str() {
            "cards" => self.cards = Some(setting.number(1..=MAX_CARDS)?),
            "prizes" => self.prizes = Some(setting.list("whole numbers such as -2,-1,1,2,3,4")?),
            "ties" => self.ties = setting.choice(Ties::VARIANTS)?,
            _ => return Err(RuleError::unknown(key, Self::KEYS)),
        }
        Ok(())
    }

    pub fn build(self) -> Result<Geier, RuleError> {
        let prizes = self.prizes.unwrap_or_else(|| {
            let cards = Prize::from(self.cards.unwrap_or(self.usual_cards));
            let vultures = if self.vultures { cards / 3 } else { 0 };
            (-vultures..0).chain(1..=cards - vultures).collect()
        });
        if let Some(cards) = self.cards.filter(|&cards| usize::from(cards) != prizes.len()) {
            let problem =
                format!("{cards} cards need {cards} prizes, but {} are listed", prizes.len());
            return Err(RuleError::new("cards", problem));
        }
        Geier::new(prizes, self.ties)
    }
}
