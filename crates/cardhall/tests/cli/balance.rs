use serde_json::json;

use crate::{Room, assert_has};

#[test]
fn one_deck_gets_a_table_json_and_a_page_in_which_its_names_stay_text() {
    let room = Room::new();
    let card = |name, damage| json!({"name": name, "mana_cost": 2, "damage_points": damage, "life_points": 3, "shield": false, "mana_drain": false});
    let creatures = [vec![card("<b>Big", 9); 2], vec![card("Newt", 2); 10]].concat();
    room.write("mine.json", json!({"Creatures": creatures, "Spells": []}).to_string());
    let line = "duel balance mine.json --games 200 --seed 1";

    let result = room.json(line);
    assert_eq!((&result["cards"][0]["name"], &result["games"]), (&json!("<b>Big"), &json!(200)));
    let share = 100.0 * result["first_player"]["value"].as_f64().unwrap();
    let shown = room.run(&format!("{line} --threads 1 --report page.html"), "");
    assert_has(&shown, &format!("{share:.1}% ("));
    assert!(shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
    let page = room.read("page.html");
    assert!(page.contains("&lt;b&gt;Big") && !page.contains("<b>Big"));
    assert_eq!(page.matches("<svg").count(), 2);

    assert_has(&room.refusal(&format!("{line} --report mine.json")), "is read by this command");
    assert_eq!(room.json("duel check mine.json")["cards"], 12);
}

#[test]
fn several_decks_get_a_matrix() {
    let room = Room::new();
    let result = room.json("duel balance wildwood swarm crypt --games 99 --report page.html");
    let share =
        |row: usize, column: usize| result["shares"][row][column]["value"].as_f64().unwrap();
    assert!((share(0, 2) + share(2, 0) - 1.0).abs() < 1e-12);
    assert_eq!(result["games_played"], 300);
    assert_has(&room.read("page.html"), "swarm beats crypt");
    assert_has(&room.refusal("duel balance swarm --bot nobody"), "has no bot \"nobody\"");
    assert_has(&room.refusal("duel balance swarm lost.json"), "lost.json: no such file");
}

#[test]
fn decks_of_one_name_are_told_apart() {
    let result = Room::new().json("duel balance swarm swarm --games 2");
    assert_eq!(result["decks"], json!(["swarm", "swarm 2"]));
}

#[test]
fn its_bot_outlasts_greedy_on_a_deck_without_creatures() {
    let room = Room::new();
    let spells = ["Healer", "Relief", "Rebirth", "Dracula", "Traitor"].repeat(4);
    let spells: Vec<_> = spells.iter().map(|name| json!({ "name": name })).collect();
    room.write("spells.json", json!({"Creatures": [], "Spells": spells}).to_string());
    let result = room.json("match duel blitz greedy --deck spells.json --games 200 --seed 1");
    assert!(result["players"][0]["share"].as_f64().unwrap() > 0.6, "{result}");
}
