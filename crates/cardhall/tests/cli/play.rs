use crate::{Room, assert_has, feed};

pub const ALL_BIDS: &str = "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n13\n14\n15\n";

fn moves(room: &Room, file: &str) -> Vec<String> {
    let record: serde_json::Value = serde_json::from_str(&room.read(file)).unwrap();
    record["steps"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|step| Some(step["move"].as_str()?.into()))
        .collect()
}

/// Runs a command with seeds from 0 up until its output has `part`, and gives that seed.
fn seed_showing(line: &str, input: &str, part: &str) -> u32 {
    (0..500)
        .find(|seed| Room::new().run(&format!("{line} --seed {seed}"), input).contains(part))
        .unwrap()
}

#[test]
fn the_menu_starts_a_game_and_later_offers_to_continue_it() {
    let room = Room::new();
    assert_has(&room.run("", "nonsense\n2\n7\n"), "Round 2 of 15");
    assert_has(&room.run("", "4\n"), "Round 2 of 15");
}

#[test]
fn a_level_is_chosen_in_the_menu_or_by_a_flag_and_is_easy_otherwise() {
    let room = Room::new();
    assert_has(&room.run("", "duel\n"), "greedy plays at the level “easy”.");
    assert_has(&room.run("", "3 Hard\n"), "champion plays at the level “hard”.");
    assert_has(&room.run("--lang de", "2 mittel\n"), "hunch spielt auf Stufe „mittel“.");
    assert_has(&room.run("", "1 hard\n"), "Type your stake.");
    assert_has(&room.run("play duel --vs MEDIUM", ""), "squire plays at the level “medium”.");
    assert_eq!(room.json("match geier easy medium --games 2")["players"][1]["name"], "hunch");
    let bots = room.json("bot list duel")["bots"].take();
    let levels = bots.as_array().unwrap().iter().filter_map(|bot| bot["level"].as_str());
    assert_eq!(Vec::from_iter(levels), ["easy", "medium", "hard"]);
}

#[test]
fn every_game_ends_in_every_language_within_80_columns() {
    let games = [
        (
            "blackjack --rules vegas --surrender early",
            "1000\n500\n100\n10\ndecline\np\nh\nh\nh\nh\n".repeat(300),
        ),
        ("geier --vs menas --vs rank --vs random --vs random", ALL_BIDS.into()),
        (
            "geier --cards 31 --name Bartholomew-the-Third --vs rank",
            (1..=31).map(|bid| format!("{bid}\n")).collect(),
        ),
        ("duel --deck crypt", "s 1 1\nc 1\n\na 0 1\nf\n".repeat(100)),
    ];
    for (game, input) in games {
        for language in ["en", "de", "fr"] {
            let room = Room::new();
            let output = room.run(
                &format!("play {game} --seed 3 --lang {language} --save g"),
                format!("help\nrules\nstats\nstate\n{input}"),
            );
            assert_eq!(room.json("replay g")["finished"], true, "{game}");
            let too_wide =
                output.lines().find(|line| line.chars().count() > 80 || line.contains('\x1b'));
            assert_eq!(too_wide, None, "{game} in {language}");
        }
    }
}

#[test]
fn the_locale_chooses_the_language_unless_a_flag_does() {
    let welcome = |line| {
        let room = Room::new();
        let mut command = room.command(line);
        command.env_remove("LANGUAGE").env("LC_ALL", "de_DE.UTF-8");
        String::from_utf8(feed(command, b"").stdout).unwrap()
    };
    if cfg!(target_os = "linux") {
        assert_has(&welcome("play geier"), "Runde 1 von 15");
    }
    assert_has(&welcome("play geier --lang FR"), "Manche 1 sur 15");
}

#[test]
fn nothing_typed_costs_a_move() {
    let mut noise = b"\xff\xfe\n\0\n\x1b[2J\n-1\n0\n999999999999999999999999\nset\ncast 9\nset 1 to\nbet\n\nbet x\n1.5\nhint\n?\n".to_vec();
    noise.extend(format!("f{}x\n", " ".repeat(100_000)).bytes());
    for game in ["blackjack", "geier", "duel"] {
        let room = Room::new();
        room.run(&format!("play {game} --seed 1 --save quiet"), "");
        room.run(&format!("play {game} --seed 1 --save noisy"), &noise);
        assert_eq!(room.read("quiet"), room.read("noisy"), "{game}");
    }
}

#[test]
fn short_forms_and_windows_input_give_the_same_moves() {
    let room = Room::new();
    room.run(
        "play blackjack --rules simple --seed 2 --save a",
        "bet 50\nstand\nbet 50\nstand\nbet 7\nstand\nleave\n",
    );
    room.run(
        "play Blackjack --rules Simple --seed 2 --save b",
        "\u{feff} 50 \r\nS\r\n\r\ns\r\ny\r\n7\r\nSTAND\r\nn\r\n",
    );
    assert_eq!(room.read("a"), room.read("b"));
    assert_eq!(moves(&room, "a").len(), 7);
}

#[test]
fn insurance_asks_for_its_amount() {
    let (room, seed) = (Room::new(), seed_showing("play blackjack", "50\n", "or any amount"));
    let output =
        room.run(&format!("play blackjack --seed {seed} --save g"), "50\nhit\ni\n2000\nhint\n33\n");
    assert_has(&output, "First insure or decline.");
    assert_has(&output, "Insurance goes from €1 to €1000, without cents.");
    assert_eq!(moves(&room, "g"), ["bet 50", "insure 33"]);
}

#[test]
fn black_jack_replaces_the_points_and_pays_3_to_2() {
    let seed = seed_showing("play blackjack", "100\n", "Player  Black Jack");
    let output = Room::new().run(&format!("play blackjack --seed {seed}"), "100\n");
    ["Black Jack: you win. Returned: €250.", "Stake €100", "Budget €5150"]
        .iter()
        .for_each(|part| assert_has(&output, part));
}

#[test]
fn traitor_asks_its_two_questions() {
    let room = Room::new();
    let newt = r#"{"name":"Newt","mana_cost":1,"damage_points":0,"life_points":9,"shield":false,"mana_drain":false}"#;
    room.write("newts.json", format!(r#"{{"Creatures":[{}],"Spells":[]}}"#, [newt; 10].join(",")));
    room.write(
        "traitors.json",
        format!(r#"{{"Creatures":[],"Spells":[{}]}}"#, [r#"{"name":"Traitor"}"#; 10].join(",")),
    );
    let output = room.run(
        "play duel --deck traitors.json --deck newts.json --save g",
        "f\nf\nf\ncast 1\n\ncast 1\n1\n5\n",
    );
    assert_has(
        &output,
        "Which enemy creature (its slot)? (Enter: cancel) \nTo which of your slots?",
    );
    assert_eq!(moves(&room, "g").last().unwrap(), "cast 1 1 5");
}

#[test]
fn the_first_move_is_drawn_for_and_a_rematch_swaps_it() {
    for first in ["Player", "greedy"] {
        let (room, seed) =
            (Room::new(), seed_showing("play duel", "", &format!("{first} moves first")));
        room.run(
            &format!("play duel --seed {seed} --deck swarm --deck crypt"),
            "concede\ny\nconcede\nn\n",
        );
        let [game, rematch] = ["games/duel-1.json", "games/duel-2.json"]
            .map(|file| serde_json::from_str::<serde_json::Value>(&room.read(file)).unwrap());
        assert_eq!(game["players"][0]["name"], first);
        assert_eq!(game["players"][0], rematch["players"][1]);
        assert_eq!(
            game["rules"]["decks"][0]["name"],
            if first == "Player" { "swarm" } else { "crypt" }
        );
        assert_eq!(game["rules"]["decks"][0], rematch["rules"]["decks"][1]);
        assert_ne!(game["seed"], rematch["seed"]);
    }
}

#[test]
fn a_sealed_bid_leaves_no_mark_on_a_shared_screen_or_in_a_replay() {
    let seen = |bid: &str| {
        let room = Room::new();
        let played =
            room.run("play geier --vs human --seed 1 --save g", format!("{bid}\nstats\nstate\n"));
        let text = [played, room.run("resume g", ""), room.run("replay g", "")].concat();
        text.lines().filter(|line| !line.starts_with("Saved as")).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(seen("3"), seen("12"));
}

#[test]
fn a_bot_plays_on_for_someone_who_concedes_among_three() {
    let room = Room::new();
    let output = room.run(
        "play geier --vs human --vs rank --name Ann --name Bo --save g",
        format!("concede\n{ALL_BIDS}"),
    );
    assert_has(&output, "Ann concedes. The bot menas plays on for Ann.");
    let summary = room.json("replay g");
    assert_eq!((&summary["finished"], &summary["moves"]), (&true.into(), &45.into()));
    assert!(!summary["winners"].as_array().unwrap().contains(&0.into()));
}
