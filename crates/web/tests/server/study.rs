//! Decks, records, the coach and the strategy page.

use crate::Site;

const DECK: &str = include_str!("../samples/deck.json");

#[test]
fn an_uploaded_deck_is_played_and_a_faulty_one_names_its_card_and_field() {
    let site = Site::new();
    let ann = site.visitor();
    let from_windows = format!("\u{feff}{}", DECK.replace('\n', "\r\n"));
    assert!(ann.page(&ann.open("duel", &[("deck-file/mine.json", &from_windows)])).contains("Imp"));

    let faulty = DECK.replacen("\"life_points\": 2", "\"life_points\": 12", 1);
    let response = ann.submit("/new/duel", &[("deck-file/mine.json", &faulty), ("clock", "60")]);
    assert_eq!(response.status(), 422);
    let complaint =
        "mine.json is not a valid deck: creature 1 (&quot;Imp&quot;), &quot;life_points&quot;";
    assert!(
        response.body().contains(complaint) && response.body().contains("value=\"60\" selected")
    );
}

#[tokio::test]
async fn a_downloaded_record_uploads_to_the_same_game_and_a_forged_one_is_refused() {
    let site = Site::new();
    let ann = site.visitor();
    let table = ann.open("geier", &[("cards", "1"), ("seat", "rank")]);
    let mut live = ann.live(&table).await;
    live.play("1").await;
    live.await_turn().await;
    let record = ann.page(&format!("{table}/record"));

    let response = ann.submit("/records", &[("record/game.json", &record)]);
    let viewer = response.headers()["location"].to_str().unwrap();
    assert!(ann.page(&format!("{viewer}?step=2")).contains("Player and rank share the win."));
    assert!(!ann.page(&format!("{viewer}?step=1")).contains("share the win"));
    assert_eq!(ann.page(&viewer.replace("replay", "record")), record);

    let forged = ann.submit(
        "/records",
        &[("record/game.json", &record.replacen("\"move\":\"1\"", "\"move\":\"2\"", 1))],
    );
    assert!(forged.status() == 422 && forged.body().contains("step 1: `2` is not legal there"));
}

#[tokio::test]
async fn hints_are_for_the_player_alone_and_the_review_prices_a_mistake() {
    let site = Site::new();
    let ann = site.visitor();
    // With nothing but tens both sides have 20: standing pushes, and a card loses the stake.
    let table = ann.open("blackjack", &[("preset", "simple"), ("shoe", "0 0 0 0 0 0 0 0 0 40")]);
    let mut live = ann.live(&table).await;
    live.play("bet 50").await;
    assert_eq!(site.visitor().post(&table, "do=hint&turn=1").status(), 403);
    let hint = live.act("do=hint&turn=1").await.unwrap().pop().unwrap().parts;
    assert!(
        hint.contains("<tr class=\"best\"><th scope=\"row\">Stand</th><td>€0.00</td>"),
        "{hint}"
    );
    assert!(hint.contains("Hit</th><td>-€50.00</td>"));

    live.play("hit").await;
    live.play("leave").await;
    let review = ann.page(&format!("{table}/review"));
    assert!(
        review.contains("“hit” cost €50.00 on average") && review.contains("Mistakes</dt><dd>-€50")
    );
}

#[test]
fn the_strategy_page_gives_the_known_house_edges() {
    let ann = Site::new().visitor();
    let known = [
        ("", "0.412%"),
        ("soft17=hit", "0.609%"),
        ("decks=6", "1.034%"),
        ("preset=vegas", "0.403%"),
        ("preset=simple", "4.246%"),
    ];
    for (rules, edge) in known {
        assert!(
            ann.page(&format!("/strategy?{rules}")).contains(&format!("<b>{edge}</b>")),
            "{rules}"
        );
    }
    assert!(ann.page("/strategy.svg?decks=2").contains("2 decks"));
    assert!(ann.page("/strategy?decks=many").contains("decks: expected a whole number"));
}

#[test]
fn a_file_that_is_not_utf_8_is_refused_by_name_and_line_and_the_form_is_kept() {
    let site = Site::new();
    let ann = site.visitor().with("content-type", "multipart/form-data; boundary=cut");
    let post = |path, field| {
        let part = "--cut\r\nContent-Disposition: form-data; name=";
        let head = format!("{part}\"{field}\"; filename=\"mine.json\"\r\n\r\n");
        let tail = format!("\r\n{part}\"clock\"\r\n\r\n60\r\n--cut--\r\n");
        let body = [head.as_bytes(), b"{\n\"K\xe4fer\"}", tail.as_bytes()].concat();
        let response = ann.request("POST", path, &body);
        assert_eq!(response.status(), 422);
        assert!(response.body().contains("mine.json: line 2 is not UTF-8 text."));
        response.into_body()
    };
    post("/records", "record");
    assert!(post("/new/duel", "deck-file").contains("value=\"60\" selected"));
}

#[tokio::test]
async fn the_review_lists_a_concession_among_the_mistakes() {
    let site = Site::new();
    let ann = site.visitor();
    let table = ann.open("blackjack", &[("preset", "simple"), ("shoe", "0 0 0 0 0 0 0 0 0 40")]);
    ann.live(&table).await.play("bet 50").await;
    ann.post(&table, "do=concede");
    let review = ann.page(&format!("{table}/review"));
    assert!(review.contains("Mistakes</dt><dd>-€50") && review.contains("Best moves: 0 of 1."));
    assert!(review.contains("Step 2: Giving up cost €50.00 on average."));
}

#[tokio::test]
async fn no_tool_at_the_blackjack_table_is_named_like_a_move() {
    let site = Site::new();
    let ann = site.visitor();
    let rules = [("preset", "vegas"), ("surrender", "late"), ("shoe", "0 0 0 0 0 0 0 80 0 0")];
    let table = ann.open("blackjack", &rules);
    let mut live = ann.live(&table).await;
    live.play("bet 50").await;
    assert!(["split", "surrender"].iter().all(|mv| live.moves.contains(&mv.to_string())));
    for language in ["en", "de", "fr"] {
        let page = ann.with("accept-language", language).page(&table);
        let labels = |start| {
            let buttons = page.split(start).skip(1).filter_map(|rest| rest.split_once("</button>"));
            let text = |tags: &str| {
                tags.split('>').skip(1).filter_map(|piece| piece.split('<').next()).collect()
            };
            buttons.map(|(button, _)| text(button)).collect::<Vec<String>>()
        };
        let (tools, moves) = (labels("<button class=\"tool\""), labels("form=\"move\""));
        assert!(tools.len() == 4 && moves.len() >= 5);
        for tool in tools {
            assert!(!moves.iter().any(|mv| mv.starts_with(&tool)), "{tool}");
        }
    }
}

#[test]
fn the_strategy_page_offers_a_number_of_decks_that_its_list_lacks() {
    let page = Site::new().visitor().page("/strategy?decks=3");
    assert!(page.contains("<option value=\"8\">8</option><option value=\"3\" selected>3</option>"));
}
