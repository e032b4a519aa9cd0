//! What a room is asked, and what it tells browsers.

use maud::Markup;
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};

use crate::fault::Fault;
use crate::form::Fields;
use crate::token::RoomId;
use crate::visitor::Visitor;

pub struct Request {
    pub visitor: Visitor,
    pub ask: Ask,
    pub reply: Responder,
}

pub type Responder = oneshot::Sender<Result<Reply, Fault>>;

/// A connection's queue of [`Update`]s, as JSON.
pub type Outbox = mpsc::Sender<axum::extract::ws::Utf8Bytes>;

pub enum Ask {
    Page(Box<PageRequest>),
    /// Takes a free seat, or changes the name and the deck at one's own.
    Sit {
        invitation: Option<String>,
        given: Box<Fields>,
    },
    Watch(Outbox),
    /// The visitor has closed an outbox.
    Unwatch,
    Act(Action),
}

#[derive(Default)]
pub struct PageRequest {
    pub invitation: Option<String>,
    /// A form that was refused, and why.
    pub given: Fields,
    pub fault: Option<Fault>,
}

pub enum Reply {
    Done,
    Markup(Markup),
    Elsewhere(RoomId),
    Lobby,
}

/// A form's fields, whether it was posted or sent over the connection.
#[derive(Deserialize)]
pub struct Action {
    #[serde(rename = "do")]
    pub verb: Verb,
    #[serde(rename = "move")]
    pub mv: Option<String>,
    /// Completes a move with a free amount.
    pub amount: Option<String>,
    pub turn: Option<usize>,
    pub seat: Option<u8>,
    /// Of a bot that is to take a seat.
    pub level: Option<String>,
    pub name: Option<String>,
    pub invitation: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verb {
    Join,
    /// Frees a seat before the deal.
    Leave,
    AddBot,
    /// Frees another's seat before the deal.
    Remove,
    /// Deals to those who are there.
    Start,
    Move,
    Hint,
    Concede,
    HandOver,
    Rematch,
    /// The dealt table is on the screen.
    Seen,
    /// Asks for nothing but the answer, as a heartbeat.
    Ping,
}

/// One message to a browser.
#[derive(Default, Serialize)]
pub struct Update {
    /// Elements that replace those with the same ids.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub parts: String,
    /// New lines for the log.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<String>,
    /// Milliseconds until the next update may be shown.
    pub hold: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub go: Option<String>,
    /// Answers an action: it is stored, unless a notice says why not.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub answer: bool,
    /// What is answered, if the page has not stood still for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub background: Option<Verb>,
    /// The room is gone, so there is no use in connecting again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub last: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
}

impl Update {
    pub fn showing(parts: Markup) -> Self {
        Self { parts: parts.into_string(), ..Self::default() }
    }

    pub fn going_to(room: RoomId) -> Self {
        Self { go: Some(format!("/t/{room}")), ..Self::default() }
    }

    pub fn going_to_lobby() -> Self {
        Self { go: Some("/".into()), ..Self::default() }
    }

    pub fn encode(&self) -> axum::extract::ws::Utf8Bytes {
        serde_json::to_string(self).expect("an update holds only plain data").into()
    }
}
