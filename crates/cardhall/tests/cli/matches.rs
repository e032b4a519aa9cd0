use crate::{Room, assert_has};

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    let room = Room::new();
    for lineup in
        ["blackjack random dealer --rules vegas", "geier menas rank random", "duel random random"]
    {
        let [one, three] = [1, 3].map(|threads| {
            room.json(&format!("match {lineup} --games 4321 --seed 5 --threads {threads}"))
        });
        assert_eq!(one["players"], three["players"], "{lineup}");
        assert_ne!(
            one["players"],
            room.json(&format!("match {lineup} --games 4321 --seed 6"))["players"]
        );
        for player in one["players"].as_array().unwrap() {
            assert_eq!(
                ["wins", "draws", "losses"]
                    .iter()
                    .map(|&key| player[key].as_u64().unwrap())
                    .sum::<u64>(),
                4321
            );
        }
    }
}

#[test]
fn shares_add_up_to_one_in_the_order_given() {
    let result = Room::new().json("match geier random rank rank --games 3e3 --seed 1");
    let players = result["players"].as_array().unwrap();
    assert_eq!(
        players.iter().map(|player| &player["name"]).collect::<Vec<_>>(),
        ["random", "rank", "rank"]
    );
    assert!(
        (players.iter().map(|player| player["share"].as_f64().unwrap()).sum::<f64>() - 1.0).abs()
            < 1e-12
    );
}

#[test]
fn blackjack_bots_play_the_same_shoes() {
    let result = Room::new().json("match blackjack dealer dealer --rules vegas --games 5000");
    assert_eq!(result["players"][0], result["players"][1]);
}

#[test]
fn a_duel_deal_is_played_from_both_sides() {
    let result = Room::new().json("match duel greedy greedy --games 200");
    assert_eq!(result["players"][0]["wins"], 100);
}

#[test]
fn a_bad_lineup_is_refused_with_its_cause() {
    let room = Room::new();
    assert_has(&room.refusal("match duel greedy"), "duel seats 2 players, not 1");
    assert_has(
        &room.refusal("match geier menas greedy"),
        r#"geier has no bot "greedy"; its bots are random, menas"#,
    );
    assert_has(&room.refusal("match geier menas rank --games 1.000"), "write 1000 or 1");
}

#[test]
fn bot_list_describes_each_games_bots() {
    let list = Room::new().run("bot list", "");
    ["dealer ", "menas-original ", "rank ", "greedy "]
        .iter()
        .for_each(|name| assert_has(&list, name));
}

#[test]
fn typing_the_default_set_size_changes_nothing_and_another_is_honoured() {
    let room = Room::new();
    for lineup in ["geier hunch rank", "blackjack dealer random", "duel random random"] {
        let play = |flags| room.json(&format!("match {lineup} --seed 1 --games {flags}"));
        let (plain, typed) = (play("1000"), play("1000 --set-size 32"));
        assert_eq!((&plain["players"], &plain["set_size"]), (&typed["players"], &32.into()));
        assert_eq!(play("32000")["players"], play("32000 --set-size 1000")["players"]);
        assert_eq!(play("4000 --set-size 1000")["set_size"], 1000);
    }
    assert_has(
        &room.run("match geier rank random --games 2000 --set-size 1000", ""),
        "only 2 sets",
    );
}

#[test]
fn a_mean_scores_interval_holds_only_possible_scores() {
    let room = Room::new();
    for seed in 0..10 {
        for (lineup, possible) in
            [("geier random rank --prizes 1,9", 0.0..=10.0), ("duel random greedy", 0.0..=999.0)]
        {
            let result = room.json(&format!("match {lineup} --games 3 --seed {seed}"));
            for player in result["players"].as_array().unwrap() {
                let ends = player["mean_score_interval"].as_array().unwrap();
                assert!(
                    ends.iter().all(|end| possible.contains(&end.as_f64().unwrap())),
                    "{player}"
                );
            }
        }
    }
}
