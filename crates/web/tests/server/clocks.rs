//! Who loses on time, and who does not.

use std::time::Duration;

use crate::Site;

#[tokio::test]
async fn whoever_runs_out_of_time_forfeits_and_the_others_play_on() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[("seat", "rank"), ("clock", "3")]);
    let mut live = ann.live(&table).await;
    live.play("1").await;
    bo.page(&table);
    live.await_text("Bo forfeits.").await;
    live.play("2").await;
    assert!(bo.page(&table).contains("The bot menas plays on for Bo."));
}

#[tokio::test]
async fn no_clock_runs_for_a_host_who_has_not_seen_the_deal() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[("clock", "2")]);
    let mut live = bo.live(&table).await;
    live.play("1").await;
    tokio::time::sleep(Duration::from_millis(2500)).await;
    let page = bo.page(&table);
    assert!(!page.contains("forfeits") && !page.contains("role=\"timer\""));

    assert!(ann.page(&table).contains("role=\"timer\""));
    live.await_text("timer").await;
    live.await_text("Ann forfeits.").await;
    assert!(bo.page(&table).contains("<p class=\"ending\">Ann forfeits.</p>"));
}

#[tokio::test]
async fn when_all_clocks_run_out_together_nobody_forfeits_until_somebody_moves() {
    let site = Site::new();
    let (ann, bo) = (site.visitor(), site.visitor());
    let table = ann.open("geier", &[("name", "Ann"), ("seat", "human"), ("clock", "2")]);
    let (mut first, _second) = (ann.live(&table).await, bo.live(&table).await);
    bo.join(&table, &ann.invitation(&table), "Bo");
    first.await_text("nobody forfeits").await;
    first.play("1").await;
    first.await_text("Bo forfeits.").await;
    assert!(ann.page(&table).contains("Ann wins."));
}
