//! A visitor without a browser, for the tests and the load generator.

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use ureq::http::{Request, Response};

#[derive(Clone)]
pub struct Browser {
    pub port: u16,
    pub headers: Vec<(&'static str, String)>,
}

impl Browser {
    /// Fetches a page, for its cookie.
    pub fn new(port: u16) -> Self {
        let stranger = Self { port, headers: Vec::new() };
        let welcome = stranger.get("/records");
        let cookie = welcome.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
        stranger.with("cookie", cookie)
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut headers = self.headers.clone();
        headers.push((header, value.into()));
        Self { headers, port: self.port }
    }

    pub fn get(&self, path: &str) -> Response<String> {
        self.request("GET", path, &[])
    }

    pub fn request(&self, method: &str, path: &str, body: &[u8]) -> Response<String> {
        let config = ureq::Agent::config_builder().proxy(None).max_redirects(0);
        let agent = config.http_status_as_error(false).build().new_agent();
        let mut request =
            Request::builder().method(method).uri(format!("http://127.0.0.1:{}{path}", self.port));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let response = agent.run(request.body(body).unwrap()).unwrap();
        response.map(|mut body| body.read_to_string().unwrap())
    }

    /// Posts a multipart form. The key `field/name` sends its value as a file of that name.
    pub fn submit(&self, path: &str, fields: &[(&str, &str)]) -> Response<String> {
        let part = |(key, value): &(&str, &str)| {
            let key = key.replace('/', "\"; filename=\"");
            format!("--cut\r\nContent-Disposition: form-data; name=\"{key}\"\r\n\r\n{value}\r\n")
        };
        let body = fields.iter().map(part).collect::<String>() + "--cut--\r\n";
        self.with("content-type", "multipart/form-data; boundary=cut").request(
            "POST",
            path,
            body.as_bytes(),
        )
    }

    /// Opens a table, and gives its path.
    pub fn open(&self, game: &str, fields: &[(&str, &str)]) -> String {
        let response = self.submit(&format!("/new/{game}"), fields);
        assert_eq!(response.status(), 303, "{}", response.body());
        response.headers()["location"].to_str().unwrap().into()
    }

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
}

/// What stands between each `start` and the next quotation mark.
pub fn values<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(|rest| rest.split('"').next())
}
