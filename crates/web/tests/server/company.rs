//! Leaving, giving up and playing again.

use std::time::Duration;

use cardhall_web_client::{Browser, values};

use crate::{Site, copy_files};

#[tokio::test]
async fn a_rematch_begins_by_itself_with_a_bot_for_someone_who_has_deserted() {
    let site = Site::with(|config| config.limits.absence = Duration::from_millis(50));
    let [ann, bo, cy] = [(); 3].map(|()| site.visitor());
    let table = ann.open("geier", &[("cards", "1"), ("seat", "human"), ("seat", "human")]);
    let invitation = ann.invitation(&table);
    bo.join(&table, &invitation, "Bo");
    cy.join(&table, &invitation, "Cy");
    let mut lives = vec![ann.live(&table).await, bo.live(&table).await, cy.live(&table).await];
    for live in &mut lives {
        live.play("1").await;
    }
    for live in &mut lives[..2] {
        assert!(live.act("do=rematch").await.unwrap().iter().all(|update| update.go.is_none()));
    }
    lives.pop();
    for live in &mut lives {
        live.await_text("go: Some").await;
    }
    let next = bo.page(bo.post(&table, "do=rematch").headers()["location"].to_str().unwrap());
    assert!(next.contains("<bdi>Bo</bdi>") && next.contains("<bdi>menas</bdi>"));
    assert!(!next.contains("<bdi>Cy</bdi>"));
}

#[test]
fn the_offer_of_a_rematch_is_stored() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("duel", &[]);
    ann.post(&table, "do=concede");
    ann.post(&table, "do=rematch");
    let later = site.twin();
    assert!(bo.at(later.port).page(&table).contains("Ann would like a rematch."));
    assert_ne!(bo.at(later.port).post(&table, "do=rematch").headers()["location"], table);
}

#[test]
fn a_rematch_that_was_cleared_away_can_be_asked_for_again() {
    let site = Site::new();
    let ann = site.visitor();
    let table = ann.open("geier", &[("name", "Ann")]);
    ann.post(&table, "do=move&turn=0&move=1");
    ann.post(&table, "do=concede");
    let rematch = |ann: &Browser| {
        ann.post(&table, "do=rematch").headers()["location"].to_str().unwrap().to_owned()
    };
    let first = rematch(&ann);

    let later = Site::with(|config| {
        copy_files(site.data.path(), &config.data);
        config.limits.unplayed = Duration::from_secs(2);
    });
    let ann = ann.at(later.port);
    for _ in 0..300 {
        if ann.page("/").contains(&first) {
            std::thread::sleep(Duration::from_millis(100));
        }
    }
    let second = rematch(&ann);
    assert!(second != first && second != table);
}

#[test]
fn a_concession_is_named_in_the_result_and_leaves_nothing_at_stake() {
    let site = Site::new();
    let (table, ann, _) = site.table_for_two("geier", &[]);
    assert!(ann.page(&table).contains("<small>At stake"));
    ann.post(&table, "do=concede");
    let page = ann.page(&table);
    assert!(page.contains("<p class=\"ending\">Ann concedes.</p>"));
    assert!(!page.contains("<small>At stake"));
}

#[tokio::test]
async fn a_seat_that_conceded_gets_no_winners_frame() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[("cards", "1"), ("seat", "rank")]);
    ann.post(&table, "do=concede");
    let mut live = bo.live(&table).await;
    live.play("1").await;
    live.await_turn().await;
    let page = bo.page(&table);
    let framed: Vec<_> = values(&page, "class=\"bidder ").map(|c| c.contains("takes")).collect();
    // Bo, Ann and the bot all have the same score.
    assert_eq!(framed, [true, false, true]);
}

#[tokio::test]
async fn a_seat_can_be_left_before_the_deal_and_the_table_goes_with_the_last_person() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[("seat", "human")]);
    assert_eq!(bo.post(&table, "do=leave").headers()["location"], "/");
    assert!(!bo.page("/").contains(&table));
    assert_eq!(ann.page(&table).matches("Free seat").count(), 2);

    let mut spectator = bo.live(&table).await;
    let answer = ann.live(&table).await.act("do=leave").await.unwrap().pop().unwrap();
    assert_eq!(answer.go.as_deref(), Some("/"));
    spectator.await_text("The table has been cancelled").await;
    assert!(ann.get(&table).status() == 404 && !ann.page("/").contains(&table));
    assert_eq!(ann.post(&ann.open("geier", &[("name", "Ann")]), "do=leave").status(), 409);
}

#[tokio::test]
async fn the_log_of_five_players_is_whole_after_a_reload() {
    let site = Site::new();
    let ann = site.visitor();
    let table = ann.open("geier", &[("seat", "rank"); 4]);
    let mut live = ann.live(&table).await;
    for bid in 1..=15 {
        live.play(&bid.to_string()).await;
    }
    live.await_turn().await;
    let page = ann.page(&table);
    let rounds = (1..=15).map(|bid| page.find(&format!("Player bids {bid},")).unwrap());
    assert!(rounds.is_sorted());
}

#[tokio::test]
async fn the_lobby_goes_by_the_last_move() {
    let site = Site::new();
    let ann = site.visitor();
    let [older, newer] = [(); 2].map(|()| ann.open("geier", &[("name", "Ann")]));
    for table in [&older, &newer] {
        ann.live(table).await.play("1").await;
    }
    let later = Site::with(|config| {
        crate::copy_files(site.data.path(), &config.data);
        let database = rusqlite::Connection::open(config.data.join("tables.sqlite")).unwrap();
        database.execute("UPDATE rooms SET touched = touched - 7200", []).unwrap();
    });
    let ann = ann.at(later.port);
    ann.live(&older).await.play("2").await;
    let lobby = ann.page("/");
    let places = [&older, "just now", &newer, "2 h ago"].map(|text| lobby.find(text).unwrap());
    assert!(places.is_sorted());
}

#[test]
fn a_bot_of_the_chosen_level_is_dealt_in_seated_or_takes_over() {
    let site = Site::new();
    let ann = site.visitor();
    let dealt = ann.open("duel", &[("level", "hard")]);
    assert!(ann.page(&dealt).contains("<bdi>champion</bdi></span> <small>bot · hard"));

    let waiting = ann.open("geier", &[("level", "hard"), ("seat", "human")]);
    assert_eq!(ann.post(&waiting, "do=add-bot&seat=1&level=nobody").status(), 400);
    ann.post(&waiting, "do=add-bot&seat=1&level=medium");
    assert!(ann.page(&waiting).contains("<bdi>hunch</bdi>"));

    let (table, ann, bo) = site.table_for_two("geier", &[]);
    ann.post(&table, "do=hand-over&level=medium");
    assert!(bo.page(&table).contains("The bot hunch plays on for Ann."));
}
