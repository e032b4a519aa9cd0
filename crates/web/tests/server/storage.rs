//! What was acknowledged is kept.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use cardhall_core::{Chance, FastChance};
use cardhall_web::{Config, Server};
use cardhall_web_client::{Browser, values};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;

use crate::{Site, copy_files};

const SERVE_FROM: &str = "CARDHALL_TEST_SERVE_FROM";
const ENDLESS: [(&str, &str); 1] = [("budget", "unlimited")];

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// Runs the test below again as a server, in a process that can be killed.
fn start_process(data: &Path) -> (Process, u16) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["every_acknowledged_move_survives", "--nocapture"]).env(SERVE_FROM, data);
    let mut process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(process.0.stdout.as_mut().unwrap()).lines();
    let port = lines.find_map(|line| line.unwrap().split_once("port ")?.1.parse().ok()).unwrap();
    (process, port)
}

#[test]
fn every_acknowledged_move_survives_a_kill_under_load() {
    if let Some(data) = std::env::var_os(SERVE_FROM) {
        let server = Server::bind(Config { port: 0, ..Config::new(data.into()) }).unwrap();
        println!("port {}", server.address().port());
        return server.run().unwrap();
    }
    let (runtime, data) = (tokio::runtime::Runtime::new().unwrap(), tempfile::tempdir().unwrap());
    let kills = std::env::var("CARDHALL_KILLS").map_or(2, |kills| kills.parse().unwrap());
    let mut chance = FastChance::new(1.into());
    let mut moves = 0;
    for _ in 0..kills {
        moves += runtime.block_on(kill_under_load(data.path(), 1 + chance.below(600) as u32));
    }
    println!("{kills} kills of the server lost none of {moves} acknowledged moves");
}

/// Gives the number of moves that were acknowledged.
async fn kill_under_load(data: &Path, after_moves: u32) -> usize {
    let (process, port) = start_process(data);
    let (progress, mut players, mut seated) =
        (Arc::new(Semaphore::new(0)), JoinSet::new(), Vec::new());
    for visitor in (0..30).map(|_| Browser::new(port)) {
        let table = visitor.open("blackjack", &ENDLESS);
        seated.push((visitor.live(&table).await, visitor, table));
    }
    for (mut live, visitor, table) in seated {
        let progress = progress.clone();
        players.spawn(async move {
            let mut acknowledged = Vec::new();
            for choice in 0..250 {
                let mv = live.plain_move(choice).to_owned();
                let Some(updates) = live.act(&live.form(&mv)).await else { break };
                assert_eq!(updates.last().unwrap().notice, None);
                acknowledged.push(mv);
                progress.add_permits(1);
            }
            (visitor, table, acknowledged)
        });
    }
    let enough = progress.acquire_many(after_moves);
    drop(tokio::time::timeout(Duration::from_secs(60), enough).await.unwrap());
    drop(process);

    let ((_process, port), mut moves) = (start_process(data), 0);
    for (visitor, table, acknowledged) in players.join_all().await {
        let visitor = Browser { port, ..visitor };
        let mut live = visitor.live(&table).await;
        let next = live.plain_move(0).to_owned();
        live.play(&next).await;
        let stored = visitor.concede_and_list_moves(&table);
        // One more may have been stored while its answer was on the way.
        assert!(stored.starts_with(&acknowledged) && stored.len() <= acknowledged.len() + 2);
        assert_eq!(stored[acknowledged.len()..].last(), Some(&next));
        moves += acknowledged.len();
    }
    moves
}

#[tokio::test]
async fn a_full_disk_refuses_the_move_shows_nothing_of_it_and_spoils_nothing() {
    // SQLite treats its page limit as it treats a full disk.
    let site = Site::with(|config| config.limits.database_bytes = 36 << 10);
    let ann = site.visitor();
    let table = ann.open("blackjack", &ENDLESS);
    let (mut live, mut acknowledged) = (ann.live(&table).await, Vec::new());
    let (shown, refused) = loop {
        let (shown, mv) = (ann.page(&table), live.plain_move(0).to_owned());
        let updates = live.act(&live.form(&mv)).await.unwrap();
        if updates.last().unwrap().notice.is_some() {
            break (shown, updates);
        }
        acknowledged.push(mv);
    };
    assert!(
        matches!(&refused[..], [only] if only.notice.as_ref().unwrap().contains("disk may be full"))
    );
    assert_eq!(ann.page(&table), shown);
    assert!(acknowledged.len() > 10);

    let roomy = site.twin();
    assert_eq!(ann.at(roomy.port).concede_and_list_moves(&table), acknowledged);
}

#[tokio::test]
async fn unplayed_tables_are_cleared_and_played_or_visited_ones_kept() {
    let site = Site::new();
    let ann = site.visitor();
    let [played, unplayed] = [(); 2].map(|()| ann.open("geier", &[("name", "Ann")]));
    let waiting = ann.open("duel", &[("seat", "human")]);
    ann.live(&played).await.play("1").await;
    ann.page(&unplayed);

    let later = Site::with(|config| {
        copy_files(site.data.path(), &config.data);
        config.limits.unplayed = Duration::from_secs(3);
    });
    let ann = ann.at(later.port);
    let visited = ann.open("duel", &[("seat", "human")]);
    let _live = ann.live(&visited).await;
    let newest = ann.open("duel", &[("seat", "human")]);
    for _ in 0..300 {
        if ann.page("/").contains(&newest) {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }
    let statuses =
        [played, visited, unplayed, waiting, newest].map(|table| ann.get(&table).status());
    assert_eq!(statuses, [200, 200, 404, 404, 404]);
}

#[test]
fn a_second_server_on_the_same_data_is_refused() {
    let site = Site::new();
    let second = Server::bind(Config { port: 0, ..Config::new(site.data.path().into()) });
    assert!(second.err().unwrap().to_string().ends_with("another Cardhall server is using it"));
}

#[cfg(unix)]
#[test]
fn other_accounts_cannot_read_the_seeds() {
    use std::os::unix::fs::PermissionsExt;

    let site = Site::new();
    site.visitor().open("geier", &[("name", "Ann")]);
    for file in site.data.path().read_dir().unwrap() {
        assert_eq!(file.unwrap().metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}

/// Written by the first release: a finished game, a duel in progress, and a waiting table.
#[tokio::test]
async fn a_database_of_format_1_still_opens() {
    let sample = include_bytes!("../samples/tables-v1.sqlite");
    let site = Site::with(|config| {
        std::fs::write(config.data.join("tables.sqlite"), sample).unwrap();
        config.limits.unplayed = Duration::MAX;
    });
    let cookie = format!("cardhall={}", "a".repeat(64));
    let ann = Browser { port: site.port, headers: vec![("cookie", cookie)] };
    let lobby = ann.page("/");
    let tables: Vec<_> = values(&lobby, "href=\"/t/").map(|id| format!("/t/{id}")).collect();
    let [waiting, duel, finished] = &tables[..] else { panic!("{tables:?}") };

    assert_eq!(site.visitor().join(waiting, &ann.invitation(waiting), "Bo").status(), 303);
    assert!(ann.page(waiting).contains("The clocks start when Bo"));
    assert!(ann.page(duel).contains("Ann sacrifices a card"));
    ann.live(duel).await.play("finish").await;
    assert!(lobby.contains("-€50") && ann.page(finished).contains("Result: -€50"));
}

#[test]
fn a_database_of_a_later_format_is_left_alone() {
    let data = tempfile::tempdir().unwrap();
    let database = rusqlite::Connection::open(data.path().join("tables.sqlite")).unwrap();
    database.pragma_update(None, "user_version", 2).unwrap();
    let server = Server::bind(Config { port: 0, ..Config::new(data.path().into()) });
    assert!(server.err().unwrap().to_string().contains("it has format version 2"));
}
