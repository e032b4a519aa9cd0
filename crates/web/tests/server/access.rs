//! Whose seat is whose, which sites may ask, and what stays text.

use cardhall_web::Config;
use cardhall_web_client::Browser;

use crate::Site;

#[tokio::test]
async fn only_a_seats_own_cookie_acts_for_it() {
    let site = Site::new();
    let (table, ann, _) = site.table_for_two("geier", &[]);
    let without_cookie = Browser { port: site.port, headers: Vec::new() };
    let made_up = without_cookie.with("cookie", &format!("cardhall={}", "0".repeat(64)));
    for stranger in [site.visitor(), without_cookie, made_up] {
        let mut live = stranger.live(&table).await;
        assert_eq!(live.turn, None);
        for form in [
            "do=move&turn=0&move=1&seat=0",
            "do=concede",
            "do=hand-over&seat=0",
            "do=rematch",
            "do=start",
        ] {
            assert_eq!(stranger.post(&table, form).status(), 403);
            assert_eq!(live.refusal(form).await.unwrap(), "You have no seat at this table.");
        }
    }
    assert!(ann.concede_and_list_moves(&table).is_empty());
}

#[test]
fn the_cookie_is_long_hidden_from_scripts_and_not_stored() {
    let site = Site::new();
    let response = Browser { port: site.port, headers: Vec::new() }.get("/");
    let cookie = response.headers()["set-cookie"].to_str().unwrap();
    assert!(cookie.contains("; HttpOnly; SameSite=Lax"));

    let ann = site.visitor();
    let table = ann.open("geier", &[]);
    let secret = ann.headers[0].1.strip_prefix("cardhall=").unwrap();
    assert_eq!(secret.len(), 64);
    let files = site
        .data
        .path()
        .read_dir()
        .unwrap()
        .map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned();
    assert!(stored.contains(&table[3..]) && !stored.contains(&secret[..16]));
    assert!(!ann.page(&table).contains(&secret[..16]));
}

#[test]
fn an_invitation_gives_a_free_seat_and_a_spectators_link_none() {
    let site = Site::new();
    let (ann, bo, late) = (site.visitor(), site.visitor(), site.visitor());
    let table = ann.open("geier", &[("seat", "human")]);
    let invitation = ann.invitation(&table);
    assert!(!late.page(&table).contains(&invitation));
    assert_eq!(late.join(&table, &table[3..], "Late").status(), 403);

    // Neither a link preview nor the host's own click uses the seat up.
    late.page(&format!("{table}?join={invitation}"));
    ann.join(&table, &invitation, "Ann");
    assert_eq!(bo.join(&table, &invitation, "Bo").status(), 303);

    let sent_on = late.join(&table, &invitation, "Late");
    let page = late.page(sent_on.headers()["location"].to_str().unwrap());
    assert!(page.contains("Every seat is taken") && !page.contains("name=\"turn\""));
    assert!(bo.page(&table).contains("name=\"turn\""));
}

#[tokio::test]
async fn other_sites_can_link_to_a_page_and_nothing_more() {
    let site = Site::new();
    let (table, ann, _) = site.table_for_two("geier", &[]);
    let foreign = [
        ann.with("origin", "http://elsewhere.example"),
        ann.with("origin", "http://127.0.0.1:1"),
        ann.with("origin", "null"),
        ann.with("sec-fetch-site", "cross-site"),
        ann.with("sec-fetch-site", "same-site"),
    ];
    for visitor in &foreign {
        let response = visitor.post(&table, "do=move&turn=0&move=1");
        assert_eq!(response.status(), 403);
        assert!(!response.headers().contains_key("set-cookie"));
        assert_eq!(visitor.submit("/new/geier", &[("name", "A")]).status(), 403);
        assert!(visitor.connect(&table).await.is_err());
    }
    foreign[3].with("sec-fetch-dest", "document").page(&table);
    assert_eq!(ann.with("host", "rebound.example").get("/").status(), 421);

    let own = ann.with("origin", &format!("http://127.0.0.1:{}", site.port));
    own.live(&table).await.play("2").await;
    assert_eq!(own.concede_and_list_moves(&table), ["2"]);
}

#[test]
fn preferences_lead_back_to_this_site_only() {
    let site = Site::new();
    for (back, led_to) in [
        ("/strategy", "/strategy"),
        ("//a.example", "/"),
        ("/%5Ca.example", "/"),
        ("http://a.example", "/"),
    ] {
        let response = site.visitor().post("/preferences", &format!("language=de&back={back}"));
        assert_eq!(response.headers()["location"], led_to);
    }
}

#[tokio::test]
async fn names_stay_text_under_a_strict_policy() {
    let site = Site::new();
    let (ann, bo, name) = (site.visitor(), site.visitor(), "\"><img src=x onerror=alert(1)>");
    let table = ann.open("geier", &[("name", name), ("seat", "human")]);
    let mut pages = vec![bo.page(&table)];
    bo.join(&table, &ann.invitation(&table), "Bo");
    let mut live = bo.live(&table).await;
    ann.post(&table, "do=concede");
    pages.push(live.catch_up().await.into_iter().map(|update| update.parts).collect());
    pages.extend(
        [table.clone(), "/".into(), format!("{table}/replay?step=1")].map(|path| bo.page(&path)),
    );
    for page in pages {
        assert!(page.contains("&quot;&gt;&lt;img src=x") && !page.contains("<img src=x"));
    }
    let response = bo.get(&table);
    let policy = response.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
    assert_eq!(ann.submit("/new/geier", &[("name", "a\u{202e}b")]).status(), 422);
}

#[test]
fn no_visitor_can_name_a_program_as_a_bot() {
    let site = Site::new();
    let marker = site.data.path().join("ran");
    for bot in [format!("cmd:touch {}", marker.display()), "./bot.java".into()] {
        assert_eq!(site.visitor().submit("/new/geier", &[("seat", &bot)]).status(), 400);
    }
    assert!(!marker.exists());
}

#[test]
fn by_default_only_this_computer_is_served_and_the_invitation_says_so() {
    assert_eq!(Config::new("data".into()).host, "127.0.0.1");
    let site = Site::new();
    let ann = site.visitor();
    let page = ann.page(&ann.open("duel", &[("seat", "human")]));
    assert!(page.contains("Only this computer") && page.contains("--host 0.0.0.0"));
}

#[test]
fn behind_a_tls_proxy_links_origins_and_cookies_follow_the_public_address() {
    let site = Site::with(|config| {
        config.public_url = Some("https://Cards.example:443/".parse().unwrap())
    });
    let ann = site.visitor().with("host", "cards.example");
    let table = ann.with("origin", "https://cards.example").open("duel", &[("seat", "human")]);
    let response = ann.get(&table);
    assert!(response.body().contains(&format!("https://cards.example{table}?join=")));
    assert!(!response.body().contains("Only this computer"));
    let cookie = response.headers()["set-cookie"].to_str().unwrap();
    assert!(cookie.starts_with("__Host-") && cookie.ends_with("; Secure"));
    assert_eq!(ann.with("origin", "http://cards.example").post(&table, "do=start").status(), 403);
}
