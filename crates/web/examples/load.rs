//! Puts a bounded load on a card room of its own, on loopback, and prints what it measured.
//!
//! ```text
//! cargo build --release -p cardhall --bin cardhall -p cardhall-web --example load
//! target/release/examples/load target/release/cardhall [TABLES] [SECONDS]
//! ```
//!
//! A third of the tables play each game. At each, one connection makes a move every second, the
//! default bot answers, and a finished game gives way to a new one. A move's time runs from
//! sending it until its pictures and its acknowledgement have arrived.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use cardhall_web_client::{Browser, Live};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep_until, timeout_at};

const GAMES: [&str; 3] = ["blackjack", "geier", "duel"];
const SECOND: Duration = Duration::from_secs(1);

/// Ends the server however the run ends.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let program = arguments.first().ok_or("usage: load CARDHALL [TABLES] [SECONDS]")?;
    let number =
        |index, usual, most: u32| match arguments.get(index).map(|text: &String| text.parse()) {
            None => Ok(usual),
            Some(Ok(number)) if (1..=most).contains(&number) => Ok(number),
            Some(_) => Err(format!("argument {}: expected 1 to {most}", index + 1)),
        };
    let (tables, seconds) = (number(1, 2000, 8000)?, number(2, 30, 120)?);
    rlimit::increase_nofile_limit(u64::from(tables) + 1024)?;

    let data = tempfile::tempdir()?;
    let mut command = Command::new(program);
    command.args(["serve", "--host", "127.0.0.1", "--port", "0", "--data"]).arg(data.path());
    let mut server = Server(command.stdout(Stdio::piped()).spawn()?);
    let mut output = BufReader::new(server.0.stdout.take().ok_or("no output")?).lines();
    let port = output
        .next()
        .ok_or("the server did not start")??
        .rsplit(':')
        .next()
        .unwrap_or("")
        .parse()?;

    let mut seated = Vec::new();
    for table in 0..tables {
        let browser = Browser::new(port);
        let live = sit_down(&browser, table).await.ok_or("a table did not open")?;
        seated.push((table, browser, live));
    }
    let (start, mut players) = (Instant::now(), JoinSet::new());
    for (table, browser, live) in seated {
        players.spawn(play(browser, live, table, start + SECOND * table / tables, seconds));
    }
    let finished = timeout_at(start + SECOND * (seconds + 30), players.join_all()).await?;
    let elapsed = start.elapsed().as_secs_f64();
    let times: Option<Vec<_>> = finished.into_iter().collect();
    let mut times = times.ok_or("a move was refused, or a connection lost")?.concat();

    times.sort_unstable();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    println!("{tables} tables, {} moves in {elapsed:.1} s, not counting the bots'", times.len());
    println!(
        "move to update: median {:.1} ms, 99th percentile {:.1} ms, slowest {:.1} ms",
        at(0.5),
        at(0.99),
        at(1.0)
    );
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("server's peak memory: {}", peak.trim());
    }
    Ok(())
}

async fn sit_down(browser: &Browser, table: u32) -> Option<Live> {
    let (opener, game) = (browser.clone(), GAMES[table as usize % GAMES.len()]);
    let path = spawn_blocking(move || opener.open(game, &[("name", "Load")])).await.ok()?;
    browser.connect(&path).await.ok()
}

async fn play(
    browser: Browser,
    mut live: Live,
    table: u32,
    first: Instant,
    moves: u32,
) -> Option<Vec<Duration>> {
    let mut times = Vec::new();
    for made in 0..moves {
        live.await_turn().await?;
        while live.over {
            live = sit_down(&browser, table).await?;
            live.await_turn().await?;
        }
        let form = live.form(live.plain_move((table + made) as usize));
        sleep_until(first + SECOND * made).await;
        let sent = Instant::now();
        live.act(&form).await?.last().filter(|answer| answer.notice.is_none())?;
        times.push(sent.elapsed());
    }
    Some(times)
}
