//! Each move counts once, and a table survives those who leave it.

use std::time::Duration;

use cardhall_web_client::Browser;

use crate::Site;

const STALE: &str = "The game has moved on, so that was not played.";

#[tokio::test]
async fn bids_sent_at_the_same_moment_all_count() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[]);
    let (mut first, mut second) = (ann.live(&table).await, bo.live(&table).await);
    for bid in 1..=15 {
        let (low, high) = (bid.to_string(), (16 - bid).to_string());
        tokio::join!(first.play(&low), second.play(&high));
    }
    assert_eq!(ann.record(&table)["steps"].as_array().unwrap().len(), 30);
}

#[tokio::test]
async fn a_move_sent_twice_is_played_once_and_the_sender_is_told() {
    let site = Site::new();
    let ann = site.visitor();
    let table = ann.open("duel", &[]);
    let (mut tab, mut other_tab) = (ann.live(&table).await, ann.live(&table).await);
    tab.await_turn().await;
    // It would be legal again, so only the turn that it names can stop it.
    let form = tab.form("sacrifice 1");
    let mut answers = <[_; 2]>::from(tokio::join!(tab.refusal(&form), other_tab.refusal(&form)));
    answers.sort();
    assert_eq!(answers, [None, Some(STALE.into())]);
    assert_eq!(ann.post(&table, &form).status(), 409);
    assert_eq!(tab.refusal("do=move&move=sacrifice+1").await.unwrap(), STALE);
    assert_eq!(ann.page(&table).matches("Player sacrifices a card").count(), 1);
}

#[test]
fn a_form_sent_twice_opens_one_table() {
    let site = Site::new();
    let (ann, bo) = (site.visitor(), site.visitor());
    let open = |visitor: &Browser, form| visitor.open("geier", &[("form-id", form)]);
    let [first, second] = std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| open(&ann, "a"))).map(|click| click.join().unwrap())
    });
    assert_eq!(first, second);
    assert!(open(&ann, "b") != first && open(&bo, "a") != first);
}

#[tokio::test]
async fn an_illegal_move_is_explained_in_the_visitors_language() {
    let site = Site::new();
    let ann = site.visitor().with("accept-language", "it, de-CH;q=0.8, en;q=0.5");
    let mut live = ann.live(&ann.open("geier", &[])).await;
    assert_eq!(live.refusal(&live.form("16")).await.unwrap(), "Gebote gehen von 1 bis 15.");
    live.play("15").await;
}

#[tokio::test]
async fn a_bot_takes_over_from_someone_who_has_left_and_from_nobody_else() {
    let site = Site::with(|config| config.limits.absence = Duration::from_millis(50));
    let (table, ann, bo) = site.table_for_two("geier", &[("cards", "2")]);
    let (mut leaving, mut staying) = (bo.live(&table).await, ann.live(&table).await);
    leaving.act("do=seen").await;
    staying.act("do=seen").await;
    tokio::time::sleep(Duration::from_millis(200)).await;
    assert!(staying.refusal("do=hand-over&seat=1").await.unwrap().contains("not been gone"));

    drop(leaving);
    staying.await_text("Bo has left the table.").await;
    let page = ann.page(&table);
    assert!(page.find("Let a bot play on").unwrap() < page.find("id=\"board\"").unwrap());
    assert_eq!(staying.refusal("do=hand-over&seat=1").await, None);
    assert_eq!(bo.post(&table, "do=move&turn=1&move=1").status(), 409);
    assert_eq!(bo.post(&table, "do=concede").status(), 409);
    assert!(bo.page(&table).contains("A bot has taken over your seat"));
    assert!(!ann.page(&table).contains("class=\"banner\""));
    assert!(bo.page("/").contains("A bot plays") && ann.page("/").contains("Play on"));
    staying.play("1").await;
    staying.play("2").await;
    staying.await_turn().await;
    assert_eq!(ann.record(&table)["steps"][0]["takeover"], "menas");
}

#[test]
fn the_host_fills_or_drops_free_seats_and_namesakes_are_told_apart() {
    let site = Site::new();
    let ann = site.visitor();
    let table = ann.open("geier", &[("seat", "menas"), ("seat", "human"), ("seat", "human")]);
    assert_eq!(ann.post(&table, "do=add-bot&seat=1").status(), 409);
    ann.post(&table, "do=add-bot&seat=2");
    ann.post(&table, "do=start");
    assert!(
        ann.page(&table).contains("<bdi>menas 2</bdi>")
            && ann.page(&table).contains("data-count=\"3\"")
    );
    assert_eq!(ann.post(&ann.open("duel", &[("seat", "human")]), "do=start").status(), 400);
}
