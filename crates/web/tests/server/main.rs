//! The server from outside, on loopback. What needs a real browser is under `browser/`.

mod access;
mod client;
mod clocks;
mod company;
mod limits;
mod moves;
mod secrets;
mod storage;
mod study;

use std::path::Path;

use cardhall_web::{Config, Server};
use client::{Browser, Live, Update, values};
use tempfile::TempDir;
use ureq::http::Response;

/// A server that runs until the tests end.
struct Site {
    port: u16,
    data: TempDir,
}

impl Site {
    fn new() -> Self {
        Self::with(|_| {})
    }

    fn with(change: impl FnOnce(&mut Config)) -> Self {
        let data = tempfile::tempdir().unwrap();
        let mut config = Config { port: 0, ..Config::new(data.path().into()) };
        change(&mut config);
        let server = Server::bind(config).unwrap();
        let port = server.address().port();
        std::thread::spawn(|| server.run());
        Self { port, data }
    }

    /// A second server with the same games, hidden cards and all.
    fn twin(&self) -> Self {
        Self::with(|config| copy_files(self.data.path(), &config.data))
    }

    fn visitor(&self) -> Browser {
        Browser::new(self.port)
    }

    /// A dealt table for two people: its path, its host Ann and her guest Bo.
    fn table_for_two(&self, game: &str, fields: &[(&str, &str)]) -> (String, Browser, Browser) {
        let (ann, bo) = (self.visitor(), self.visitor());
        let table = ann.open(game, &[fields, &[("name", "Ann"), ("seat", "human")]].concat());
        assert_eq!(bo.join(&table, &ann.invitation(&table), "Bo").status(), 303);
        (table, ann, bo)
    }
}

fn copy_files(from: &Path, to: &Path) {
    for file in from.read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

impl Browser {
    fn at(&self, site: &Site) -> Self {
        Self { port: site.port, ..self.clone() }
    }

    fn page(&self, path: &str) -> String {
        let response = self.get(path);
        assert_eq!(response.status(), 200, "{}", response.body());
        response.into_body()
    }

    fn post(&self, path: &str, form: &str) -> Response<String> {
        self.with("content-type", "application/x-www-form-urlencoded").request(
            "POST",
            path,
            form.as_bytes(),
        )
    }

    fn invitation(&self, table: &str) -> String {
        values(&self.page(table), "?join=").next().unwrap().into()
    }

    fn join(&self, table: &str, invitation: &str, name: &str) -> Response<String> {
        let fields = [("do", "join"), ("invitation", invitation), ("name", name)];
        self.post(table, &serde_urlencoded::to_string(fields).unwrap())
    }

    fn record(&self, table: &str) -> serde_json::Value {
        serde_json::from_str(&self.page(&format!("{table}/record"))).unwrap()
    }

    /// Ends the game, and gives the moves that were made in it.
    fn concede_and_list_moves(&self, table: &str) -> Vec<String> {
        assert_eq!(self.post(table, "do=concede").status(), 303);
        let steps = self.record(table)["steps"].as_array().unwrap().clone();
        steps.iter().filter_map(|step| Some(step["move"].as_str()?.into())).collect()
    }

    async fn live(&self, table: &str) -> Live {
        self.connect(table).await.unwrap()
    }
}

impl Live {
    /// Why a form was refused, if it was.
    async fn refusal(&mut self, form: &str) -> Option<String> {
        self.act(form).await.unwrap().pop().unwrap().notice
    }

    async fn play(&mut self, mv: &str) -> Vec<Update> {
        self.await_turn().await.unwrap();
        let updates = self.act(&self.form(mv)).await.unwrap();
        assert_eq!(updates.last().unwrap().notice, None);
        updates
    }

    /// All that has been sent so far: an answer, even to nonsense, comes after it.
    async fn catch_up(&mut self) -> Vec<Update> {
        self.act("do=add-bot").await.unwrap()
    }

    async fn await_text(&mut self, text: &str) {
        let heard = async { while !format!("{:?}", self.next().await.unwrap()).contains(text) {} };
        tokio::time::timeout(std::time::Duration::from_secs(60), heard).await.expect(text);
    }
}
