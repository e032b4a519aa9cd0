//! Who loses on time, and who does not.

use std::time::Duration;

use cardhall_web_client::{Browser, Live};

use crate::Site;

const TIMER: &str = "role=\"timer\"";

/// A connection whose page is on the screen.
async fn looking(visitor: &Browser, table: &str) -> Live {
    let mut live = visitor.live(table).await;
    assert_eq!(live.refusal("do=seen").await, None);
    live
}

#[tokio::test]
async fn whoever_runs_out_of_time_forfeits_and_the_others_play_on() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[("seat", "rank"), ("clock", "1")]);
    let mut live = ann.live(&table).await;
    live.play("1").await;
    looking(&bo, &table).await;
    live.await_text("plays on for Bo.").await;
    let page = ann.page(&table);
    assert!(page.contains("Bo forfeits.") && page.contains("Bo</bdi></span> <small>out of time<"));
}

#[tokio::test]
async fn a_lone_person_forfeits_to_a_bot() {
    let site = Site::new();
    let ann = site.visitor();
    let table = ann.open("geier", &[("name", "Ann"), ("clock", "1")]);
    looking(&ann, &table).await.await_text("Ann forfeits.").await;
}

#[tokio::test]
async fn no_clock_runs_until_everyone_has_seen_the_deal() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[("clock", "1")]);
    let mut guest = looking(&bo, &table).await;
    // Neither a page nor a connection proves that anyone is looking.
    let mut host = ann.live(&table).await;
    assert!(!ann.page(&table).contains(TIMER));
    guest.play("1").await;
    tokio::time::sleep(Duration::from_millis(1500)).await;
    let page = bo.page(&table);
    assert!(page.contains("The clocks start when Ann has seen the table."));
    assert!(!page.contains("forfeits.") && !page.contains(TIMER));

    host.act("do=seen").await;
    guest.await_text("Ann forfeits.").await;
    assert!(bo.page(&table).contains("<p class=\"ending\">Ann forfeits.</p>"));
}

#[tokio::test]
async fn when_all_people_run_out_of_time_the_clocks_wait_for_a_move_even_after_a_restart() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[("seat", "rank"), ("clock", "1")]);
    let _first = looking(&ann, &table).await;
    looking(&bo, &table).await.await_text("nobody forfeits").await;

    let later = site.twin();
    let (ann, bo) = (ann.at(later.port), bo.at(later.port));
    let (mut first, _second) = (looking(&ann, &table).await, looking(&bo, &table).await);
    let page = ann.page(&table);
    assert!(page.contains("nobody forfeits") && !page.contains(TIMER));
    first.play("1").await;
    first.await_text("Bo forfeits.").await;
}
