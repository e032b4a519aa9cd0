//! What may be done about someone who has gone, and when.

use std::time::Duration;

use crate::Site;

#[tokio::test]
async fn an_absence_goes_on_while_the_other_player_is_in_the_lobby() {
    let site = Site::with(|config| config.limits.absence = Duration::from_millis(500));
    let (table, ann, _) = site.table_for_two("geier", &[]);
    // Long enough for the room to leave memory.
    tokio::time::sleep(Duration::from_millis(2500)).await;
    assert!(ann.page(&table).contains("Bo has left the table."));
}

#[tokio::test]
async fn a_replaced_player_who_looks_at_the_review_is_still_expected_for_the_rematch() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[]);
    bo.post(&table, "do=hand-over");
    ann.post(&table, "do=concede");
    assert_eq!(ann.post(&table, "do=rematch").headers()["location"], table);
    let next = bo.post(&table, "do=rematch").headers()["location"].to_str().unwrap().to_owned();
    assert!(next != table && bo.page(&next).contains("name=\"turn\""));
}

#[tokio::test]
async fn someone_for_whom_a_bot_plays_can_still_replace_the_last_absent_person() {
    let site = Site::with(|config| config.limits.absence = Duration::from_millis(50));
    let (table, ann, _) = site.table_for_two("geier", &[("cards", "3")]);
    let mut live = ann.live(&table).await;
    assert_eq!(live.refusal("do=hand-over").await, None);
    if !ann.page(&table).contains("Let a bot play on") {
        live.await_text("Let a bot play on").await;
    }
    assert_eq!(live.refusal("do=hand-over&seat=1").await, None);
    live.await_text("Play again").await;
}

#[tokio::test]
async fn before_the_deal_the_host_removes_bots_and_those_who_are_away_but_nobody_who_is_here() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[("seat", "rank"), ("seat", "human")]);
    let seat_of_bo = "do=remove&seat=2";
    let (mut host, mut guest) = (ann.live(&table).await, bo.live(&table).await);
    for form in [seat_of_bo, "do=remove&seat=0", "do=remove&seat=3", "do=remove&seat=9"] {
        assert!(host.refusal(form).await.is_some(), "{form}");
    }
    drop(host);
    guest.await_text("away").await;
    assert!(guest.refusal("do=remove&seat=0").await.is_some());

    let mut host = ann.live(&table).await;
    drop(guest);
    host.await_text("Remove Bo").await;
    for form in [seat_of_bo, "do=remove&seat=1"] {
        assert_eq!(host.refusal(form).await, None);
    }
    assert_eq!(ann.page(&table).matches("Free seat").count(), 3);
    assert!(!bo.page("/").contains(&table));
}

#[tokio::test]
async fn a_bot_may_replace_someone_who_never_looks_at_the_table_but_nobody_who_has() {
    for clock in ["", "120"] {
        let site = Site::with(|config| config.limits.absence = Duration::from_millis(50));
        let (table, ann, bo) = site.table_for_two("geier", &[("clock", clock)]);
        let (mut host, mut guest) = (ann.live(&table).await, bo.live(&table).await);
        guest.play("1").await;
        let warning = "Ann has the table open in the background";
        if !bo.page(&table).contains(warning) {
            guest.await_text(warning).await;
        }
        assert!(bo.page(&table).contains("Let a bot play on"));

        host.act("do=seen").await;
        tokio::time::sleep(Duration::from_millis(200)).await;
        assert!(guest.refusal("do=hand-over&seat=0").await.is_some());
    }
}
