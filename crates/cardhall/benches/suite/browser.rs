//! Times one request to a fresh card room on loopback.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use cardhall_web_client::{Browser, values};

/// `words` are `get PATH`, `upload FILE PAGE`, or `open GAME` or `hint GAME` with `FIELD=VALUE`s.
pub fn seconds(mut cardhall: Command, words: &[String]) -> Result<f64> {
    let mut server = cardhall.args(["serve", "--port", "0"]).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(server.stdout.take().context("no output")?).lines();
    let port = lines.next().and_then(|line| line.ok()?.rsplit(':').next()?.parse().ok());
    let seconds = port.context("no port").and_then(|port| request(&Browser::new(port), words));
    server.kill().and_then(|()| server.wait())?;
    seconds
}

fn request(browser: &Browser, words: &[String]) -> Result<f64> {
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let fields: Vec<_> = words.iter().filter_map(|word| word.split_once('=')).collect();
    let mut began = Instant::now();
    let response = match words[..] {
        ["get", path] => browser.get(path),
        ["upload", file, page] => {
            let kept =
                browser.submit("/records", &[("record/game", &std::fs::read_to_string(file)?)]);
            let replay = kept.headers().get("location").context("the record was refused")?;
            browser.get(&replay.to_str()?.replace("replay", page))
        }
        ["open", game, ..] => browser.get(&browser.open(game, &fields)),
        ["hint", game, ..] => {
            let table = browser.open(game, &fields);
            let page = browser.get(&table).into_body();
            let turn = values(&page, r#"name="turn" value=""#).next().context("not our turn")?;
            began = Instant::now();
            browser.post(&table, &format!("do=hint&turn={turn}"))
        }
        _ => bail!("no such request"),
    };
    ensure!(response.status() == 200, "{}", response.body());
    Ok(began.elapsed().as_secs_f64())
}
