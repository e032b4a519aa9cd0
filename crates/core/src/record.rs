use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use crate::{Dealt, Game, Name, Seat, Seed, json};

/// The latest record format. Version 2 adds the steps that deal anew, and a record without one says
/// version 1, so that older releases open it.
pub const RECORD_VERSION: u32 = 2;

/// A whole game: enough to play it again, card for card.
#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Record<G: Game> {
    version: u32,
    game: String,
    pub rules: G,
    generator: Generator,
    pub seed: Seed,
    /// By seat, as the game began.
    pub players: Vec<Player>,
    /// The cards turned up before the first step.
    pub dealt: Dealt,
    pub steps: Vec<Step<G>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Generator {
    ChaCha20,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: Name,
    /// The bot that plays this seat, if no person does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Name>,
}

impl Player {
    /// A seat that another program plays. No built-in bot has this name, and a record says no more
    /// about the program, so that opening one can never start it.
    pub fn program(name: Name) -> Self {
        Self { name, bot: Some("program".parse().expect("a valid name")) }
    }

    pub fn is_program(&self) -> bool {
        *self == Self::program(self.name.clone())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Step<G: Game> {
    pub seat: Seat,
    #[serde(flatten)]
    pub act: Act<G>,
    /// The cards that this step turned up.
    #[serde(default, skip_serializing_if = "Dealt::is_empty")]
    pub dealt: Dealt,
}

#[serde_as]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "lowercase")]
pub enum Act<G: Game> {
    Move(#[serde_as(as = "DisplayFromStr")] G::Move),
    /// The seat can no longer win. The game goes on only while two seats still can.
    Ending(Ending),
    /// The named bot plays the seat from here on.
    Takeover(Name),
    /// From here on, chance follows this seed, and the cards that nobody has seen are dealt anew.
    Reshuffle(Seed),
    /// The same for all that the step's seat has not seen, such as another's hand or sealed bid.
    Resample(Seed),
}

/// A way out of a game that its rules do not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Concession,
    Forfeit,
}

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("{0}")]
    Unreadable(json::JsonError),
    #[error("it has format version {0}, and this release reads up to version {RECORD_VERSION}")]
    Version(u32),
    #[error("game: expected {expected:?}, found {found:?}")]
    OtherGame { expected: &'static str, found: String },
    #[error("players: {0}")]
    Players(crate::SeatCountError),
    #[error("dealt: the seed deals other cards")]
    FirstDeal,
    #[error("step {number}: {fault}")]
    Step { number: usize, fault: String },
}

impl<G: Game> Record<G> {
    pub(crate) fn new(rules: G, seed: Seed, players: Vec<Player>, dealt: Dealt) -> Self {
        let (version, game, generator) = (1, G::NAME.into(), Generator::ChaCha20);
        Self { version, game, rules, generator, seed, players, dealt, steps: Vec::new() }
    }

    pub(crate) fn push(&mut self, step: Step<G>) {
        if matches!(step.act, Act::Reshuffle(_) | Act::Resample(_)) {
            self.version = 2;
        }
        self.steps.push(step);
    }

    /// Reads the form alone; [`Table::restore`](crate::Table::restore) checks the steps.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        let found = game_of_record(text)?;
        if found != G::NAME {
            return Err(RecordError::OtherGame { expected: G::NAME, found });
        }
        json::read(text).map_err(RecordError::Unreadable)
    }

    /// JSON with one field or step on each line.
    pub fn to_json(&self) -> String {
        let mut text = RecordText::default();
        text.update(self);
        text.json
    }

    fn head(&self) -> String {
        let fields = [
            ("version", to_text(&self.version)),
            ("game", to_text(&self.game)),
            ("rules", to_text(&self.rules)),
            ("generator", to_text(&self.generator)),
            ("seed", to_text(&self.seed)),
            ("players", to_text(&self.players)),
            ("dealt", to_text(&self.dealt)),
        ];
        let head = fields.map(|(key, value)| format!("  \"{key}\": {value},\n")).concat();
        format!("{{\n{head}  \"steps\": [")
    }
}

/// The JSON of one growing record, which encodes each step only once.
#[derive(Default)]
pub struct RecordText {
    json: String,
    steps: usize,
}

impl RecordText {
    /// What follows the last step. All before it only ever grows.
    pub const END: &str = "\n  ]\n}\n";

    pub fn update<G: Game>(&mut self, record: &Record<G>) -> &str {
        match self.json.len() {
            0 => self.json = record.head(),
            length => self.json.truncate(length - Self::END.len()),
        }
        for step in &record.steps[self.steps..] {
            self.json += if self.steps == 0 { "\n    " } else { ",\n    " };
            self.json += &to_text(step);
            self.steps += 1;
        }
        self.json += Self::END;
        &self.json
    }
}

fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record holds only plain data")
}

/// The name of the game that a record holds, so that the caller can choose the type to read.
pub fn game_of_record(text: &str) -> Result<String, RecordError> {
    #[derive(Deserialize)]
    #[serde(expecting = "a game record")]
    struct Head {
        version: u32,
        game: String,
    }
    let Head { version, game } = json::read(text).map_err(RecordError::Unreadable)?;
    (1..=RECORD_VERSION).contains(&version).then_some(game).ok_or(RecordError::Version(version))
}
