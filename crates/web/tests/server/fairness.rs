//! What one visitor does costs the others nothing.

use std::time::Duration;

use cardhall_blackjack::{Blackjack, Rules};
use cardhall_core::{Ending, Game, Player, Seat, Table};
use cardhall_web::{Limits, Rate};
use cardhall_web_client::Browser;

use crate::Site;

const FOR_EVER: Duration = Duration::from_secs(3600);

/// The record of a sitting at which the dealer draws as many cards as can be.
fn sitting(seed: u64, steps: usize) -> String {
    let mut rules = Rules::preset("simple").unwrap();
    for (key, value) in
        [("budget", "unlimited"), ("soft17", "hit"), ("shoe", "80 0 0 0 0 0 0 0 0 0")]
    {
        rules.set(key, value).unwrap();
    }
    let players = vec![Player { name: "Ann".parse().unwrap(), bot: None }];
    let mut table = Table::new(Blackjack::new(rules).unwrap(), seed.into(), players).unwrap();
    for mv in ["bet 10", "stand"].into_iter().cycle().take(steps) {
        table.play(Seat::FIRST, mv.parse::<<Blackjack as Game>::Move>().unwrap()).unwrap();
    }
    table.withdraw(Seat::FIRST, Ending::Concession).unwrap();
    table.record().to_json()
}

/// The address of its replay, or the status of the refusal.
fn upload(visitor: &Browser, record: &str) -> Result<String, u16> {
    let response = visitor.submit("/records", &[("record/game.json", record)]);
    let location = response.headers().get("location").ok_or(response.status().as_u16())?;
    Ok(location.to_str().unwrap().into())
}

#[tokio::test]
async fn a_move_overtakes_the_hint_before_it() {
    let site = Site::new();
    let ann = site.visitor();
    let mut live = ann.live(&ann.open("geier", &[("cards", "9")])).await;
    live.send_together(&["do=hint&turn=0", "do=move&turn=0&move=1"]).await;
    let (hint, mv) = (live.answer().await.unwrap(), live.answer().await.unwrap());
    assert!(hint.last().unwrap().parts.is_empty() && mv.last().unwrap().notice.is_none());
}

#[test]
fn only_new_and_accepted_uploads_and_tables_use_up_a_quota() {
    let site = Site::with(|config| {
        config.limits.upload_kilobytes_per_address = Rate { count: 3, per: FOR_EVER };
        config.limits.tables_per_address = Rate { count: 1, per: FOR_EVER };
    });
    let ann = site.visitor();
    let record = sitting(1, 2);
    for _ in 0..4 {
        assert_eq!(upload(&ann, &record.replace("stand", "split")), Err(422));
        assert_eq!(upload(&ann, &sitting(2, 100)), Err(429));
        assert_eq!(ann.submit("/new/geier", &[("seat", "nobody")]).status(), 400);
    }
    let first = upload(&ann, &record).unwrap();
    for copy in [record.clone(), record.replace('\n', "\r\n"), record.replace('\n', "")] {
        assert_eq!(upload(&site.visitor(), &copy), Ok(first.clone()));
    }
    ann.open("geier", &[("name", "Ann")]);
}

#[test]
fn visitors_behind_a_proxy_are_told_apart_only_if_it_is_named() {
    for (proxy, status_of_bo) in [("127.0.0.1", 303), ("192.0.2.1", 429)] {
        let site = Site::with(|config| {
            config.trusted_proxies = vec![proxy.parse().unwrap()];
            config.limits.tables_per_address = Rate { count: 1, per: FOR_EVER };
        });
        let open = |hops| {
            let visitor = site.visitor().with("x-forwarded-for", hops);
            visitor.submit("/new/geier", &[("name", "A")]).status()
        };
        assert_eq!([open("192.0.2.7"), open("192.0.2.9, 192.0.2.7")], [303, 429]);
        assert_eq!(open("192.0.2.8"), status_of_bo);
    }
}

#[tokio::test]
async fn uploads_displace_older_uploads_and_never_a_move() {
    let site = Site::with(|config| {
        (config.limits.database_bytes, config.limits.upload_store_bytes) = (400 << 10, 200 << 10);
    });
    let ann = site.visitor();
    let replays: Vec<_> = (0..12).map(|seed| upload(&ann, &sitting(seed, 200)).unwrap()).collect();
    assert_eq!([0, 10, 11].map(|index| ann.get(&replays[index]).status()), [404, 200, 200]);
    ann.live(&ann.open("geier", &[("name", "Ann")])).await.play("1").await;
}

#[test]
fn the_longest_sitting_opens_in_the_replay_and_its_review_names_its_limit() {
    let record = sitting(1, Limits::default().steps_per_game + 100);
    assert!(record.len() > 4_000_000, "{}", record.len());
    let site = Site::new();
    let ann = site.visitor();
    let replay = upload(&ann, &record).unwrap();
    assert!(ann.page(&replay).contains("20101"));
    let review = ann.page(&replay.replace("replay", "review"));
    assert!(review.contains("later mistakes are missing") && review.contains("replay --review"));
}
