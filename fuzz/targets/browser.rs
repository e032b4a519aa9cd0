//! A visit to a server of this process, on loopback.
//!
//! The first line opens a table, as `GAME?FORM`. A later line that starts with `/` is a page to
//! fetch, where `@` stands for the table. Any other is a form for the live connection, where `$`
//! stands for the turn and `*` for a move on offer. The host sends it or, after `!`, her guest.
#![no_main]

use std::sync::LazyLock;

use cardhall_web::{Config, Server};
use cardhall_web_client::{Browser, Live, values};
use serde_json::Value;
use tokio::runtime::{Builder, Runtime};
use ureq::http::{Response, Uri};

/// No page has such an element, unless it has taken a visitor's text for markup.
const MARKUP: &str = "<fuzz";

static PORT: LazyLock<u16> = LazyLock::new(|| {
    let data = tempfile::tempdir().expect("a folder").keep();
    let mut config = Config { port: 0, ..Config::new(data) };
    config.limits.requests_per_address.count = u32::MAX;
    config.limits.tables_per_address.count = u32::MAX;
    config.limits.actions_per_visitor.count = u32::MAX;
    let server = Server::bind(config).expect("a free port");
    let port = server.address().port();
    std::thread::spawn(|| server.run());
    port
});
static VISITORS: LazyLock<[Browser; 2]> = LazyLock::new(|| [*PORT; 2].map(Browser::new));
static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_all().build().expect("a runtime"));

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // On the main thread, libFuzzer's signals would interrupt the client.
    std::thread::scope(|scope| {
        scope.spawn(|| RUNTIME.block_on(visit(&String::from_utf8_lossy(input))));
    });
});

async fn visit(script: &str) -> Option<()> {
    let ([host, guest], mut lines) = (&*VISITORS, script.lines());
    let table = open(host, lines.next()?)?;
    let invitation = values(&checked(host.get(&table)), "?join=").next().map(String::from);
    let mut lives = [host.connect(&table).await.ok()?, guest.connect(&table).await.ok()?];
    if let Some(invitation) = invitation {
        assert_eq!(
            send(&mut lives[1], &format!("do=join&invitation={invitation}")).await,
            Some(true)
        );
        send(&mut lives[0], "").await;
    }
    let mut acknowledged = 0;
    for (number, line) in lines.enumerate() {
        if line.starts_with('/') {
            fetch(host, &line.replace("/@", &table));
            continue;
        }
        let live = &mut lives[usize::from(line.starts_with('!'))];
        let offered = live.moves.get(number % live.moves.len().max(1)).cloned().unwrap_or_default();
        let form = line.trim_start_matches('!').replace('*', &offered);
        let form = form.replace('$', live.turn.as_deref().unwrap_or_default());
        let is_move = fields(&form).contains(&("do".into(), "move".into()));
        acknowledged += usize::from(send(live, &form).await? && is_move);
    }

    for live in &mut lives {
        send(live, "do=concede").await?;
    }
    let record = serde_json::from_str(host.get(&format!("{table}/record")).body()).ok()?;
    assert_eq!(moves_of_people(&record), acknowledged, "{record}");
    Some(())
}

fn fields(form: &str) -> Vec<(String, String)> {
    serde_urlencoded::from_str(form).expect("any text is a form")
}

fn open(host: &Browser, line: &str) -> Option<String> {
    let (game, form) = line.split_once('?')?;
    let (path, fields) = (as_path(&format!("/new/{game}"))?, fields(form));
    let fields: Vec<_> = fields.iter().map(|(key, value)| (&**key, &**value)).collect();
    let response = host.submit(&path, &fields);
    let table = response.headers().get("location").map(|path| path.to_str().map(String::from));
    checked(response);
    table?.ok()
}

/// The text, if a client can send it as a path.
fn as_path(text: &str) -> Option<String> {
    text.parse::<Uri>().ok().filter(|_| text.is_ascii()).map(|_| text.into())
}

fn fetch(visitor: &Browser, path: &str) {
    as_path(path).map(|path| checked(visitor.get(&path)));
}

fn checked(response: Response<String>) -> String {
    assert!(!response.status().is_server_error(), "{response:?}");
    let is_json = response.headers().get("content-type").is_some_and(|it| it == "application/json");
    assert!(is_json || !response.body().contains(MARKUP), "{response:?}");
    response.into_body()
}

/// Whether a form was carried out. `None` if the server has hung up.
async fn send(live: &mut Live, form: &str) -> Option<bool> {
    let updates = live.act(form).await?;
    assert!(updates.iter().all(|update| !update.parts.contains(MARKUP)), "{updates:?}");
    Some(updates.last()?.notice.is_none())
}

fn moves_of_people(record: &Value) -> usize {
    let list = |key: &str| record[key].as_array().expect("a record has this list");
    let mut people: Vec<_> = list("players").iter().map(|it| it.get("bot").is_none()).collect();
    let by_a_person = |step: &&Value| {
        let person = &mut people[step["seat"].as_u64().expect("a seat") as usize];
        *person &= step.get("takeover").is_none();
        *person && step.get("move").is_some()
    };
    list("steps").iter().filter(by_a_person).count()
}
