use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::{Browser, values};

impl Browser {
    pub async fn connect(&self, table: &str) -> Result<Live, Error> {
        let mut request =
            format!("ws://127.0.0.1:{}{table}/live", self.port).into_client_request()?;
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(8192);
        let (socket, _) = connect_async_with_config(request, Some(config), true).await?;
        let mut live = Live { socket, moves: Vec::new(), turn: None, over: false };
        live.next().await.ok_or(Error::ConnectionClosed)?;
        Ok(live)
    }

    pub async fn live(&self, table: &str) -> Live {
        self.connect(table).await.unwrap()
    }
}

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Update {
    pub parts: String,
    pub lines: Vec<String>,
    pub go: Option<String>,
    pub answer: bool,
    pub notice: Option<String>,
}

/// A connection, and what the page would offer by now.
pub struct Live {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub moves: Vec<String>,
    pub turn: Option<String>,
    pub over: bool,
}

impl Live {
    /// `None` once the server has gone.
    pub async fn next(&mut self) -> Option<Update> {
        let text = loop {
            if let Message::Text(text) = self.socket.next().await?.ok()? {
                break text;
            }
        };
        let update: Update = serde_json::from_str(&text).unwrap();
        let parts = update.parts.as_str();
        if parts.contains("id=\"board\"") {
            let buttons = values(parts, "form=\"move\" name=\"move\" value=\"").map(String::from);
            let pairs = values(parts, "data-takes=\"").flat_map(|takes| takes.split("&amp;"));
            let picks = pairs.filter_map(|pair| Some(pair.split_once('=')?.1.replace('+', " ")));
            self.moves = picks.chain(buttons).collect();
            self.turn = values(parts, "name=\"turn\" value=\"").next().map(String::from);
        }
        self.over |= parts.contains("class=\"finale\" id=\"finale\">");
        Some(update)
    }

    /// Reads until the seat has a move, or the game is over.
    pub async fn await_turn(&mut self) -> Option<()> {
        while self.turn.is_none() && !self.over {
            self.next().await?;
        }
        Some(())
    }

    /// Sends a form, and gives what came back, its answer last.
    pub async fn act(&mut self, form: &str) -> Option<Vec<Update>> {
        self.socket.send(Message::text(form)).await.ok()?;
        self.answer().await
    }

    /// Sends forms in one packet, without waiting for their answers.
    pub async fn send_together(&mut self, forms: &[&str]) {
        for &form in forms {
            self.socket.feed(Message::text(form)).await.unwrap();
        }
        self.socket.flush().await.unwrap();
    }

    /// Reads up to the next answer.
    pub async fn answer(&mut self) -> Option<Vec<Update>> {
        let mut updates: Vec<Update> = Vec::new();
        while !updates.last().is_some_and(|update| update.answer) {
            updates.push(self.next().await?);
        }
        Some(updates)
    }

    pub fn form(&self, mv: &str) -> String {
        format!("do=move&turn={}&move={}", self.turn.as_ref().unwrap(), mv.replace(' ', "+"))
    }

    /// A move that keeps the game going in the usual way. `choice` picks among the candidates.
    pub fn plain_move(&self, choice: usize) -> &str {
        let odd =
            |mv: &&String| ["leave", "finish", "sacrifice"].iter().any(|verb| mv.starts_with(verb));
        let usual: Vec<_> = self.moves.iter().filter(|mv| !odd(mv)).collect();
        usual.get(choice % usual.len().max(1)).copied().or(self.moves.last()).unwrap()
    }

    /// Why a form was refused, if it was.
    pub async fn refusal(&mut self, form: &str) -> Option<String> {
        self.act(form).await.unwrap().pop().unwrap().notice
    }

    pub async fn play(&mut self, mv: &str) -> Vec<Update> {
        self.await_turn().await.unwrap();
        let updates = self.act(&self.form(mv)).await.unwrap();
        assert_eq!(updates.last().unwrap().notice, None);
        updates
    }

    /// All that has been sent so far: an answer comes after it.
    pub async fn catch_up(&mut self) -> Vec<Update> {
        self.act("do=ping").await.unwrap()
    }

    pub async fn await_text(&mut self, text: &str) {
        let heard = async { while !format!("{:?}", self.next().await.unwrap()).contains(text) {} };
        tokio::time::timeout(std::time::Duration::from_secs(60), heard).await.expect(text);
    }
}
