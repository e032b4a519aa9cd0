//! The lines that a bot reads and writes. `docs/bots.md` is their reference.

use std::fmt::Display;

use cardhall_core::{FreeAmount, Game, Moves, Outcome, Seat, Seats, View};
use serde::{Serialize, Serializer};
use serde_json::Value;

/// Keys may be added within a version, so bots ignore those that they do not know.
pub const PROTOCOL_VERSION: u32 = 1;

#[derive(Serialize)]
#[serde(bound = "", tag = "type", rename_all = "lowercase")]
pub(crate) enum Message<'a, G: Game> {
    Start {
        protocol: u32,
        game: &'static str,
        seat: Seat,
        seats: usize,
        /// In seconds.
        move_time: Option<f64>,
        rules: &'a G,
        #[serde(skip_serializing_if = "Option::is_none")]
        cards: Option<Value>,
    },
    Move {
        number: u32,
        moves: Offer<G>,
        #[serde(skip_serializing_if = "Option::is_none")]
        amount: Option<FreeAmount>,
        events: &'a [G::Event],
        view: View<'a, G>,
    },
    End {
        number: u32,
        events: &'a [G::Event],
        scores: &'a [i64],
        winners: Seats,
        forfeits: Seats,
    },
}

impl<'a, G: Game> Message<'a, G> {
    pub fn start(rules: &'a G, seat: Seat, seats: usize, move_time: Option<f64>) -> Self {
        let (protocol, game, cards) = (PROTOCOL_VERSION, G::NAME, rules.numbered_cards());
        Self::Start { protocol, game, seat, seats, move_time, rules, cards }
    }

    pub fn ask(number: u32, events: &'a [G::Event], view: View<'a, G>) -> Self {
        let moves = view.moves();
        Self::Move { number, amount: moves.free_amount(), moves: Offer(moves), events, view }
    }

    pub fn end(number: u32, events: &'a [G::Event], outcome: &'a Outcome) -> Self {
        let (scores, winners, forfeits) = (&outcome.scores, outcome.winners(), outcome.withdrawn);
        Self::End { number, events, scores, winners, forfeits }
    }

    pub fn append_to(&self, lines: &mut Vec<u8>) {
        serde_json::to_writer(&mut *lines, self).expect("a message holds only plain data");
        lines.push(b'\n');
    }
}

/// The legal moves, in their text form.
pub(crate) struct Offer<G: Game>(G::Moves);

impl<G: Game> Serialize for Offer<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Text))
    }
}

struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A line from a bot, which may be plain text, or JSON that holds it.
#[derive(Debug, PartialEq)]
pub enum Answer<M> {
    Move(M),
    /// The bot gives the game up, with this explanation.
    Error(String),
    Other,
}

impl<M: std::str::FromStr> Answer<M> {
    pub fn read(line: &[u8]) -> Self {
        let plain = |text: &str| text.parse().map_or(Self::Other, Self::Move);
        let line = bare(line);
        if !matches!(line.first(), Some(b'"' | b'{')) {
            return plain(&String::from_utf8_lossy(line));
        }
        let json: Value = serde_json::from_slice(line).unwrap_or_default();
        match (json.get("move").unwrap_or(&json), json.get("error")) {
            (_, Some(Value::String(error))) => Self::Error(error.clone()),
            (Value::String(text), _) => plain(text),
            (other, _) => plain(&other.to_string()),
        }
    }
}

/// Whether a line is the answer to `start` and `end`.
pub(crate) fn is_ok(line: &[u8]) -> bool {
    let line = bare(line);
    line.eq_ignore_ascii_case(b"ok") || line.eq_ignore_ascii_case(b"\"ok\"")
}

/// Without a byte order mark and the space around it.
fn bare(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}
