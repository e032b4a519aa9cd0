//! Decks, records, the coach and the strategy page.

use cardhall_web_client::{Browser, values};
use serde_json::{Value, json};

use crate::Site;

const DECK: &str = include_str!("../samples/deck.json");

/// The path of an uploaded record.
fn upload(visitor: &Browser, record: &Value) -> String {
    let response = visitor.submit("/records", &[("record/game.json", &record.to_string())]);
    assert_eq!(response.status(), 303, "{}", response.body());
    response.headers()["location"].to_str().unwrap().replace("/replay", "")
}

/// The record of a game that was given up at once, without that step.
fn unfinished(visitor: &Browser, game: &str, fields: &[(&str, &str)]) -> Value {
    let table = visitor.open(game, fields);
    visitor.concede_and_list_moves(&table);
    let mut record = visitor.record(&table);
    record["steps"] = json!([]);
    record
}

/// The message on a page, as it reads.
fn complaint(page: &str) -> String {
    let (_, rest) = page.split_once("class=\"complaint\" role=\"alert\">").expect(page);
    rest.split('<').next().unwrap().replace("&quot;", "\"")
}

#[test]
fn an_uploaded_deck_is_played_and_a_faulty_one_names_its_card_and_field() {
    let site = Site::new();
    let ann = site.visitor();
    let from_windows = format!("\u{feff}{}", DECK.replace('\n', "\r\n"));
    assert!(ann.page(&ann.open("duel", &[("deck-file/mine.json", &from_windows)])).contains("Imp"));

    let faulty = DECK.replacen("\"life_points\": 2", "\"life_points\": 12", 1);
    let response = ann.submit("/new/duel", &[("deck-file/mine.json", &faulty), ("clock", "60")]);
    assert_eq!(response.status(), 422);
    assert_eq!(
        complaint(response.body()),
        "mine.json is not a valid deck. Creature 1 (\"Imp\"): “life_points” must be a whole number \
         from 1 to 9, not 12."
    );
    assert!(response.body().contains("value=\"60\" selected"));
}

#[test]
fn a_good_deck_survives_any_bad_one_and_no_other_is_dealt_unasked() {
    let ann = Site::new().visitor();
    let oversized = DECK.to_owned() + &" ".repeat(300_000);
    for (bad, status) in [("{}", 422), ("", 422), (&oversized, 413)] {
        let first =
            [("deck-file/bad.json", bad), ("other-deck-file/good.json", DECK), ("clock", "60")];
        let refused = ann.submit("/new/duel", &first);
        let page = refused.body();
        assert!(refused.status() == status && complaint(page).starts_with("bad.json"));
        for chosen in ["\"file\" selected", "\"kept\" selected>good.json", "\"60\" selected"] {
            assert!(page.contains(chosen), "{chosen}");
        }

        let kept = values(page, "name=\"other-deck-kept\" value=\"").next().unwrap();
        let kept = kept.replace("&quot;", "\"");
        let again = |deck| {
            [
                ("deck", deck),
                ("other-deck", "kept"),
                ("other-deck-kept-name", "good.json"),
                ("other-deck-kept", &kept),
            ]
        };
        let unchanged = ann.submit("/new/duel", &again("file"));
        assert!(complaint(unchanged.body()).starts_with("Your deck: choose a file"));
        assert!(unchanged.body().contains("\"kept\" selected>good.json"));
        let table = ann.open("duel", &again("crypt"));
        ann.concede_and_list_moves(&table);
        let record = ann.record(&table);
        let mut names = [0, 1].map(|seat| record["rules"]["decks"][seat]["name"].as_str().unwrap());
        names.sort_unstable();
        assert_eq!(names, ["crypt", "good"]);
    }
    let both =
        ann.submit("/new/duel", &[("deck-file/a.json", "{}"), ("other-deck-file/b.json", "")]);
    assert!(["a.json", "b.json"].iter().all(|name| complaint(both.body()).contains(name)));
}

#[test]
fn every_bad_file_is_explained_in_the_visitors_language() {
    let ann = Site::new().visitor();
    let record = unfinished(&ann, "geier", &[]);
    let changed = |pointer: &str, value: Value| {
        let mut record = record.clone();
        *record.pointer_mut(pointer).unwrap() = value;
        record.to_string()
    };
    let text = record.to_string();
    let deck = |from: &str, to: &str| DECK.replacen(from, to, 1);
    let decks = [
        (text.clone(), "is a saved game, not a deck"),
        ("name;cost\nImp;1".into(), "is not a deck."),
        ("[]".into(), "is not a deck."),
        (r#"{"name": "x"}"#.into(), "is not a deck."),
        (" ".into(), "The file is empty."),
        (format!("// mine\n{DECK}"), "Line 1, character 1: this is not JSON."),
        (DECK[..60].into(), "breaks off in line"),
        (deck("\"Creatures\"", "“Creatures”"), "Line 2, character 3: this is not JSON."),
        (r#"{"Creatures": {}, "Spells": []}"#.into(), "“Creatures” must be a list"),
        (r#"{"Creatures": [], "Spells": ["Healer"]}"#.into(), "under “Spells”, an entry in curly"),
        (r#"{"Creatures": [], "Spells": []}"#.into(), "this one has 0."),
        (r#"{"Creatures": []}"#.into(), "“Spells” is missing."),
        (deck("\"Creatures\"", "\"creatures\""), "Use only Creatures and Spells,"),
        (deck("false", "\"no\""), "must be true or false"),
        (deck("\"Imp\"", "\"Impossible\""), "1 to 8 printable characters"),
        (deck("\"Imp\"", "\"Imp\", \"name\": \"Imp\""), "“name” is there twice."),
        (deck("\"life_points\": 2", "\"life_points\": 3"), "differs from creature 1"),
        (deck("Traitor", "Fireball"), "Spell 1 (\"Fireball\"): “name” must be one of the spells"),
    ];
    let records = [
        (DECK.into(), "is a deck, not a saved game"),
        ("decks = 6".into(), "is not a saved game."),
        ("[1, \"geier\"]".into(), "is not a saved game."),
        (text[..text.len() - 1].into(), "breaks off in line 1"),
        (text.clone() + "}", "this is not JSON"),
        (text.replace("\"seed\"", "\"Seed\""), "“Seed” does not belong here."),
        (text.replace("\"game\":\"geier\",", ""), "“game” is missing"),
        (text.replacen('{', "{\"version\":1,", 1), "“version” is there twice."),
        (changed("/version", json!(7)), "format version 7"),
        (changed("/game", json!("skat")), "no game called “skat”"),
        (changed("/steps", json!({})), "“steps” must be a list"),
        (changed("/players/0", json!(1)), "under “players”, an entry"),
        (changed("/players", json!([])), "so many or so few players"),
        (changed("/seed", json!(true)), "“seed” holds something"),
        (changed("/steps", json!([{"seat": 0, "move": "16"}])), "Step 1 does not fit"),
    ];
    let decks = decks.map(|case| ("/new/duel", "deck-file/x.json", case));
    let records = records.map(|case| ("/records", "record/x.json", case));
    for (path, field, (file, cause)) in decks.into_iter().chain(records) {
        let [english, german, french] = ["en", "de", "fr"].map(|language| {
            complaint(ann.with("accept-language", language).submit(path, &[(field, &file)]).body())
        });
        assert!(english.starts_with("x.json") && english.contains(cause), "{cause}: {english}");
        for message in [german, french] {
            let is_english =
                |word| ["the", "is", "expected", "map", "sequence", "line"].contains(&word);
            assert!(!message.split([' ', ',', '.']).any(is_english), "{message}");
        }
    }
    assert_eq!(
        complaint(ann.submit("/records", &[("record/", "")]).body()),
        "Choose a file first."
    );
}

#[test]
fn a_bad_rule_is_explained_in_the_visitors_language_and_stays_in_its_form() {
    let ann = Site::new().visitor().with("accept-language", "de");
    let geier = ann.submit("/new/geier", &[("cards", "40")]).into_body();
    assert_eq!(complaint(&geier), "Anzahl der Runden: Wähle eine ganze Zahl von 1 bis 31.");
    assert!(geier.contains("value=\"40\""));

    let blackjack = ann.submit("/new/blackjack", &[("decks", "2"), ("budget", "5")]).into_body();
    for page in [blackjack, ann.page("/strategy?decks=2&budget=5")] {
        assert!(complaint(&page).starts_with("Budget in Euro: Wähle einen ganzen Betrag"));
        assert!(page.contains("\"2\" selected") && page.contains("\"5\" selected"));
    }
}

#[test]
fn an_unfinished_upload_shows_only_what_a_spectator_saw() {
    let ann = Site::new().visitor();
    let record =
        unfinished(&ann, "duel", &[("deck-file/a.json", DECK), ("other-deck-file/b.json", DECK)]);
    let duel = upload(&ann, &record);
    for seat in ["", "seat=0", "seat=1"] {
        let page = ann.page(&format!("{duel}/replay?{seat}"));
        assert!(!page.contains("Imp") && !page.contains("data-load"), "{page}");
    }
    let mut finished = record;
    finished["steps"] = json!([{"seat": 0, "ending": "concession"}]);
    let finished = upload(&ann, &finished);
    // The deck has too few other cards to fill both hands.
    let shows_a_hand =
        |seat| ann.page(&format!("{finished}/replay?step=0&seat={seat}")).contains("Imp");
    assert!(shows_a_hand(0) || shows_a_hand(1));

    // Two games that differ only in a sealed bid.
    let mut record = unfinished(&ann, "geier", &[]);
    let [low, high] = ["1", "15"].map(|bid| {
        record["steps"] = json!([{"seat": 0, "move": bid}]);
        upload(&ann, &record)
    });
    for seat in 0..2 {
        let page =
            |table: &str| ann.page(&format!("{table}/replay?seat={seat}")).replace(table, "");
        assert_eq!(page(&low), page(&high));
    }

    let blackjack = upload(&ann, &unfinished(&ann, "blackjack", &[]));
    for (table, review) in [(duel, 403), (low, 403), (blackjack, 200)] {
        assert_eq!(ann.get(&format!("{table}/review?seat=0")).status(), review);
        assert_eq!(ann.get(&format!("{table}/record")).status(), 403);
        assert_eq!(ann.get(&table).status(), 404);
        assert!(!ann.page(&format!("{table}/replay")).contains("/record\""));
    }
}

#[test]
fn an_upload_opens_from_the_persons_seat() {
    let ann = Site::new().visitor();
    let mut record = unfinished(&ann, "duel", &[]);
    record["players"] = json!([{"name": "greedy", "bot": "greedy"}, {"name": "Ann"}]);
    record["steps"] = json!([{"seat": 1, "ending": "concession"}]);
    let table = upload(&ann, &record);
    assert!(ann.page(&format!("{table}/replay")).contains("/review?seat=1"));
    assert!(ann.page(&format!("{table}/review")).contains("Luck and skill: Ann"));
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
    assert!(ann.page(viewer).contains("<h2>Player and rank share the win.</h2>"));
    let is_over =
        |step| !ann.page(&format!("{viewer}?step={step}")).contains("id=\"result\" hidden");
    assert!(is_over(2) && !is_over(1));
    assert_eq!(ann.page(&viewer.replace("replay", "record")), record);

    let forged = ann.submit(
        "/records",
        &[("record/game.json", &record.replacen("\"move\":\"1\"", "\"move\":\"2\"", 1))],
    );
    assert!(forged.status() == 422 && forged.body().contains("Step 1 does not fit"));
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
        ("", "0.403%"),
        ("decks=6&soft17=hit&blackjack-pays=6:5", "1.975%"),
        ("preset=sevens", "0.412%"),
        ("preset=sevens&soft17=hit", "0.609%"),
        ("preset=sevens&decks=6", "1.034%"),
        ("preset=simple", "4.246%"),
    ];
    for (rules, edge) in known {
        assert!(
            ann.page(&format!("/strategy?{rules}")).contains(&format!("<b>{edge}</b>")),
            "{rules}"
        );
    }
    let chart = ann.page("/strategy.svg?decks=2");
    assert!(chart.contains("2 decks") && chart.contains("split to 4 hands"));
    assert!(ann.page("/strategy?decks=many").contains("Decks: choose a whole number"));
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
    assert!(review.contains("<b>Round 1") && review.contains("Giving up cost €50.00 on average."));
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
fn the_strategy_page_has_a_field_for_every_rule() {
    let ann = Site::new().visitor();
    for (query, needless) in [("", "shoe"), ("shoe=9,9,9,9,9,9,9,9,9,9", "decks")] {
        let page = ann.page(&format!("/strategy?{query}"));
        for key in cardhall_blackjack::Rules::KEYS {
            assert_eq!(
                page.contains(&format!("<select name=\"{key}\"")),
                *key != needless,
                "{key}"
            );
        }
    }
}

#[test]
fn the_strategy_page_offers_a_number_of_decks_that_its_list_lacks() {
    let page = Site::new().visitor().page("/strategy?decks=3");
    assert!(page.contains("<option value=\"8\">8</option><option value=\"3\" selected>3</option>"));
}

#[tokio::test]
async fn the_lobby_follows_a_game_from_step_to_step_in_each_language() {
    let site = Site::new();
    let ann = site.visitor();
    let mut live = ann.live(&ann.open("geier", &[("name", "Ann")])).await;
    for (bid, round) in [("1", 2), ("2", 3)] {
        live.play(bid).await;
        live.await_turn().await;
        assert!(ann.page("/").contains(&format!("Round {round} ·")));
        assert!(ann.with("accept-language", "de").page("/").contains(&format!("Runde {round} ·")));
    }
}
