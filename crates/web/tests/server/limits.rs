//! The limits hold, and a class does not meet them.

use std::time::Duration;

use cardhall_web::Rate;
use cardhall_web_client::values;

use crate::Site;

const FOR_EVER: Duration = Duration::from_secs(3600);

#[tokio::test]
async fn a_class_of_200_behind_one_address_plays_and_watches() {
    let site = Site::new();
    let (shown, ..) = site.table_for_two("geier", &[]);
    let mut connections = Vec::new();
    for _ in 0..200 {
        let pupil = site.visitor();
        let mut own = pupil.live(&pupil.open("geier", &[("name", "Pupil")])).await;
        own.play("1").await;
        connections.push((own, pupil.live(&shown).await));
    }
}

#[tokio::test]
async fn each_rate_is_refused_past_its_limit() {
    let site = Site::with(|config| {
        config.limits.tables_per_address = Rate { count: 1, per: FOR_EVER };
        config.limits.actions_per_visitor = Rate { count: 1, per: FOR_EVER };
        config.limits.requests_per_address = Rate { count: 5, per: FOR_EVER };
    });
    let ann = site.visitor();
    let mut live = ann.live(&ann.open("geier", &[("name", "Ann")])).await;
    assert_eq!(ann.submit("/new/geier", &[("name", "Ann")]).status(), 429);
    live.play("1").await;
    assert!(live.refusal("do=concede").await.unwrap().contains("too much at once"));
    assert_eq!([ann.get("/").status(), ann.get("/").status()], [200, 429]);
}

#[tokio::test]
async fn tables_spectators_and_analyses_are_bounded() {
    let site = Site::with(|config| {
        (config.limits.live_tables, config.limits.connections_per_table) = (1, 1);
        (config.limits.analyses, config.limits.steps_per_game) = (0, 1);
    });
    let (table, ann, bo) = site.table_for_two("geier", &[]);
    let _spectator = site.visitor().live(&table).await;
    assert!(site.visitor().connect(&table).await.is_err());
    ann.live(&table).await.play("1").await;
    assert!(bo.post(&table, "do=move&turn=0&move=1").body().contains("has reached 1 steps"));
    assert_eq!(ann.get(&ann.open("geier", &[("name", "Ann")])).status(), 503);
    assert_eq!(ann.get("/strategy").status(), 503);
}

#[tokio::test]
async fn at_the_limit_of_steps_a_hand_is_played_out_and_the_table_can_be_left() {
    let site = Site::with(|config| config.limits.steps_per_game = 1);
    let ann = site.visitor();
    // With nothing but nines, each of the two hands of a split pushes.
    let table = ann.open("blackjack", &[("preset", "vegas"), ("shoe", "0 0 0 0 0 0 0 0 80 0")]);
    let mut live = ann.live(&table).await;
    for mv in ["bet 50", "split", "stand", "stand"] {
        live.play(mv).await;
    }
    assert!(live.refusal(&live.form("bet 50")).await.unwrap().contains("has reached 1 steps"));
    live.play("leave").await;
    assert!(ann.page(&table).contains("Result: €0"));
}

#[tokio::test]
async fn what_is_too_large_is_refused() {
    let site =
        Site::with(|config| (config.limits.deck_bytes, config.limits.upload_bytes) = (1024, 4096));
    let ann = site.visitor();
    for (path, field, size, limit) in [
        ("/new/duel", "deck-file/a", 2000, "1 kB"),
        ("/new/duel", "deck-file/a", 5000, "1 kB"),
        ("/records", "record/a", 5000, "4 kB"),
    ] {
        let response = ann.submit(path, &[(field, &" ".repeat(size))]);
        assert!(response.status() == 413 && response.body().contains(limit));
        assert!(response.body().contains("type=\"file\""));
    }
    let mut live = ann.live(&ann.open("geier", &[("name", "Ann")])).await;
    assert!(live.act(&"x".repeat(5000)).await.is_none());
}

#[test]
fn a_first_visit_transfers_under_150_kb_and_all_of_it_from_here() {
    let site = Site::new();
    let ann = site.visitor();
    let lobby = ann.page("/");
    assert!(!lobby.contains("//"));
    let folder = values(&lobby, "href=\"/a/").next().unwrap().split('/').next().unwrap();
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let files = assets.read_dir().unwrap().chain(assets.join("script").read_dir().unwrap());
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let names = names.filter(|name| name.contains('.')).chain(["style.css".into()]);
    let size = |name| {
        let (browser, path) =
            (ann.with("accept-encoding", "gzip, br"), format!("/a/{folder}/{name}"));
        let response = browser.request("HEAD", &path, &[]);
        assert_eq!(response.status(), 200, "{name}");
        response.headers()["content-length"].to_str().unwrap().parse::<usize>().unwrap()
    };
    let bytes: usize = names.map(size).sum();
    let table = ann.page(&ann.open("duel", &[("name", "Ann")]));
    assert!(
        lobby.len() + table.len() + bytes < 150_000,
        "{} + {} + {bytes}",
        lobby.len(),
        table.len()
    );
}
