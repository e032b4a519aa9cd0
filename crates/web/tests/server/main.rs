//! The server from outside, on loopback. What needs a real browser is under `browser/`.

mod absence;
mod access;
mod clocks;
mod company;
mod fairness;
mod limits;
mod moves;
mod secrets;
mod storage;
mod study;

use std::path::Path;

use cardhall_web::{Config, Server};
use cardhall_web_client::Browser;
use tempfile::TempDir;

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
