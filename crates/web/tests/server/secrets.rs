//! Nothing hidden reaches another seat or a spectator.

use cardhall_web_client::{Browser, Live};
use serde_json::json;

use crate::Site;

/// Everything that a visitor can get out of a table, errors included.
async fn all_about(table: &str, visitor: &Browser, live: &mut Live) -> String {
    let mut texts = vec![format!("{:?}", live.catch_up().await)];
    let turn = live.turn.clone().unwrap_or_default();
    for form in ["do=hint", "do=move&move=99", "do=move&move=cast+7+7+7", "do=rematch"] {
        texts.push(format!("{:?}", live.act(&format!("{form}&turn={turn}")).await));
    }
    for path in ["", "/record", "/replay?step=9&seat=0", "/replay?seat=1", "/review?seat=0"] {
        let response = visitor.get(&format!("{table}{path}"));
        assert_eq!(response.status(), if path.is_empty() { 200 } else { 403 });
        texts.push(response.into_body());
    }
    texts.concat().replace(&format!(":{}", visitor.port), "")
}

/// Makes one secret move at a table and another at its twin. The others must see no difference.
async fn assert_alike(site: &Site, table: &str, [mover, other]: [&Browser; 2], moves: [&str; 2]) {
    let (twin, spectator, mut seen) = (site.twin(), site.visitor(), Vec::new());
    for (site, mv) in [site, &twin].into_iter().zip(moves) {
        let (mover, other, spectator) =
            (mover.at(site.port), other.at(site.port), spectator.at(site.port));
        let mut moving = mover.live(table).await;
        let (mut waiting, mut watching) = (other.live(table).await, spectator.live(table).await);
        moving.play(mv).await;
        seen.push([
            all_about(table, &other, &mut waiting).await,
            all_about(table, &spectator, &mut watching).await,
            all_about(table, &mover, &mut moving).await,
        ]);
    }
    assert_eq!(seen[0][..2], seen[1][..2]);
    assert_ne!(seen[0][2], seen[1][2], "the mover knows the move");
}

/// Thirty creatures, each with its own name.
fn deck(prefix: &str) -> String {
    let creature = |number| {
        json!({"name": format!("{prefix}{number}"), "mana_cost": 1, "damage_points": 3,
            "life_points": 1, "shield": false, "mana_drain": false})
    };
    json!({"Creatures": (10..40).map(creature).collect::<Vec<_>>(), "Spells": []}).to_string()
}

async fn duel_in_turn_order(site: &Site) -> (String, [Browser; 2]) {
    let (own, other) = (deck("Qx"), deck("Zy"));
    let decks = [("deck-file/a.json", &*own), ("other-deck-file/b.json", &*other)];
    let (table, ann, bo) = site.table_for_two("duel", &decks);
    let ann_begins = ann.page(&table).contains("name=\"turn\"");
    (table, if ann_begins { [ann, bo] } else { [bo, ann] })
}

#[tokio::test]
async fn a_sealed_bid_changes_nothing_that_others_can_get() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("geier", &[]);
    assert_alike(&site, &table, [&ann, &bo], ["3", "14"]).await;
}

#[tokio::test]
async fn which_card_was_sacrificed_changes_nothing_that_others_can_get() {
    let site = Site::new();
    let (table, [first, second]) = duel_in_turn_order(&site).await;
    assert_alike(&site, &table, [&first, &second], ["sacrifice 1", "sacrifice 2"]).await;
}

#[tokio::test]
async fn a_duel_names_no_card_before_it_is_played_and_no_seed_before_the_end() {
    let site = Site::new();
    let (table, [first, second]) = duel_in_turn_order(&site).await;
    let visitors = [first, second, site.visitor()];
    let mut lives = Vec::new();
    for visitor in &visitors {
        lives.push(visitor.live(&table).await);
    }
    let cards_in = |text: &str| -> std::collections::BTreeSet<String> {
        let starts = text.match_indices("Qx").chain(text.match_indices("Zy"));
        starts.map(|(index, _)| text[index..index + 4].into()).collect()
    };
    let (mut seen, mut played) = ([const { String::new() }; 3], String::new());
    for mover in [0, 1, 0, 1] {
        for mv in [lives[mover].plain_move(0).to_owned(), "finish".into()] {
            let lines = lives[mover].play(&mv).await.into_iter().flat_map(|update| update.lines);
            played.extend(lines.filter(|line| line.contains(" sets ")));
        }
        for ((visitor, live), seen) in visitors.iter().zip(&mut lives).zip(&mut seen) {
            *seen += &all_about(&table, visitor, live).await;
        }
        let [first, second, spectator] = seen.each_ref().map(|seen| cards_in(seen));
        assert_eq!(spectator, cards_in(&played));
        assert_eq!(&first & &second, spectator);
        assert!(first.len() > spectator.len() && second.len() > spectator.len());
    }
    visitors[0].post(&table, "do=concede");
    let record = visitors[2].record(&table);
    assert!(seen.iter().all(|seen| !seen.contains(&record["seed"].as_str().unwrap()[..16])));
}

#[tokio::test]
async fn the_hole_card_is_in_no_page_update_or_hint() {
    let site = Site::new();
    let (ann, spectator) = (site.visitor(), site.visitor());
    // A deal of 21 stands by itself, and turns the hole card up.
    let (table, mut live, mut watching, mut before) = loop {
        let table = ann.open("blackjack", &[("preset", "simple")]);
        let (mut live, watching) = (ann.live(&table).await, spectator.live(&table).await);
        let deal = format!("{:?}", live.play("bet 1").await);
        if live.moves.contains(&"stand".into()) {
            break (table, live, watching, deal);
        }
    };
    before += &all_about(&table, &ann, &mut live).await;
    before += &all_about(&table, &spectator, &mut watching).await;
    let lines: Vec<_> =
        live.play("stand").await.into_iter().flat_map(|update| update.lines).collect();
    let hole = lines
        .iter()
        .find_map(|line| line.strip_prefix("The dealer turns over ")?.strip_suffix('.'));
    assert!(before.contains("What each move gains") && before.contains("a card face down"));
    assert!(!before.contains(hole.unwrap()) && ann.page(&table).contains(hole.unwrap()));
}

#[tokio::test]
async fn a_rematch_has_a_seed_of_its_own_and_the_other_player_begins() {
    let site = Site::new();
    let (table, ann, bo) = site.table_for_two("duel", &[("other-deck", "crypt")]);
    ann.post(&table, "do=concede");
    let mut asking = ann.live(&table).await;
    assert_eq!(asking.act("do=rematch").await.unwrap().pop().unwrap().go, None);
    assert!(bo.page(&table).contains("Ann would like a rematch."));
    let next = bo.live(&table).await.act("do=rematch").await.unwrap().pop().unwrap().go.unwrap();
    asking.await_text(&next).await;

    bo.post(&next, "do=concede");
    let (old, new) = (ann.record(&table), ann.record(&next));
    assert_ne!(old["seed"], new["seed"]);
    assert_eq!(old["players"][0], new["players"][1]);
    assert_eq!(old["rules"]["decks"][0], new["rules"]["decks"][1]);
}
