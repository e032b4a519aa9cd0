use serde_json::{Value, json};

use crate::{Room, assert_has, utf16};

fn resolved(room: &Room, arguments: &str) -> Value {
    let _ = std::fs::remove_file(room.path("g"));
    room.run(&format!("play {arguments} --save g"), "");
    serde_json::from_str::<Value>(&room.read("g")).unwrap()["rules"].take()
}

#[test]
fn every_blackjack_flag_reaches_the_rules() {
    let flags = "--shoe 9 8 8 8 8 8 8 8 8 30 --soft17 hit --hole peek --double 10-11 --das --no-das --max-hands 3 --resplit-aces \
        --hit-split-aces --surrender early --blackjack-pays 6:5 --no-triple-seven --penetration 0.5 --budget 77 --insurance half --stakes 5-50";
    let expected = json!({
        "shoe": [9, 8, 8, 8, 8, 8, 8, 8, 8, 30], "soft17": "hit", "hole": "peek", "double": "10-11", "das": false, "max-hands": 3,
        "resplit-aces": true, "hit-split-aces": true, "surrender": "early", "blackjack-pays": "6:5", "triple-seven": false,
        "penetration": 0.5, "budget": 77, "insurance": "half", "stakes": {"min": 5, "max": 50}, "rounds": null,
    });
    assert_eq!(resolved(&Room::new(), &format!("blackjack {flags}")), expected);
}

#[test]
fn a_file_changes_its_preset_and_flags_change_the_file() {
    let room = Room::new();
    room.write("table.toml", "\u{feff}version = 1\r\nDecks = 2\r\npreset = 'Vegas'\r\nmax_hands = 2\r\ndas = false\r\nstakes = [5, 25]\r\n");
    let from_flags =
        resolved(&room, "blackjack --rules vegas --decks 2 --max-hands 3 --no-das --stakes 5;25");
    assert_eq!(resolved(&room, "blackjack --rules table.toml --max-hands 3"), from_flags);

    room.write("small.toml", utf16("cards = 4\nties = \"discard\""));
    assert_eq!(
        resolved(&room, "geier --rules small.toml"),
        json!({"prizes": [-1, 1, 2, 3], "ties": "discard"})
    );
    assert_eq!(
        resolved(&room, "geier --rules small.toml --prizes -2,5"),
        json!({"prizes": [-2, 5], "ties": "discard"})
    );
}

#[test]
fn a_bad_rule_is_refused_with_its_place() {
    let room = Room::new();
    let files = [
        (
            "decks = 2\nsoft17 = \"maybe\"",
            "line 2: soft17: expected one of stand, hit, found \"maybe\"",
        ),
        ("\n\ndekcs = 2", "line 3: dekcs: no such rule"),
        ("decks = 2\nsoft17 = hit", "line 2: "),
        ("max_hands = 2\nmax-hands = 3", "line 2: max-hands: given twice"),
        ("budget = 5", "line 1: budget: must lie from the lowest stake"),
        ("preset = \"reno\"", "line 1: preset: the presets of blackjack are sevens"),
    ];
    for (text, message) in files {
        room.write("r.toml", text);
        assert_has(&room.refusal("play blackjack --rules r.toml"), &format!("r.toml, {message}"));
    }
    room.write("r.toml", format!("stakes = [{}]", "1,".repeat(1 << 19)));
    assert_has(&room.refusal("play blackjack --rules r.toml"), "larger than the limit of 1 MB");
    room.write("r.toml", "");
    assert_has(&room.refusal("play blackjack --rules r.toml"), "holds no settings");
    assert_has(
        &room.refusal("play geier --decks 2"),
        "--decks: no such rule in this game, which has cards, prizes, ties",
    );
    assert_has(&room.refusal("play blackjack --rules reno"), "neither a file nor a preset");
    assert_has(
        &room.refusal("play duel --deck swarm --deck swarm --deck swarm"),
        "--deck: give one deck",
    );
    assert!(!room.path("games").exists());
}

#[test]
fn a_line_that_is_nearly_toml_gets_the_line_to_write() {
    let room = Room::new();
    let lines = [
        ("preset = “vegas”", r#"preset = "vegas""#),
        ("stakes = 10-1000", r#"stakes = "10-1000""#),
        ("blackjack-pays = 6:5", r#"blackjack-pays = "6:5""#),
        ("das = No # not here", "das = false"),
        ("penetration = 0,75", "penetration = 0.75"),
        ("budget = 5,000", "budget = 5000"),
        ("max hands: 3", r#""max hands" = 3"#),
    ];
    room.write("r.toml", lines.map(|(typed, _)| typed).join("\r\n"));
    let message = room.refusal("blackjack edge --rules r.toml");
    for ((_, mended), number) in lines.iter().zip(1..) {
        assert_has(&message, &format!("line {number}: write `{mended}`"));
    }
    room.write("r.toml", lines.map(|(_, mended)| mended).join("\n"));
    assert_eq!(room.json("blackjack edge --rules r.toml")["preset"], "vegas");
}

#[test]
fn the_advice_on_a_list_keeps_its_numbers_apart() {
    let room = Room::new();
    for (typed, advice) in [
        ("stakes = 10,20", "write `stakes = [10, 20]`"),
        ("stakes = €5, €25, €100", "write `stakes = [5, 25, 100]`"),
        ("stakes = 25,100", "stakes: \"25,100\" may be one number or several"),
        ("prizes = -2,-1,3", "write `prizes = [-2, -1, 3]`"),
        ("deck = swarm, crypt", r#"write `deck = ["swarm", "crypt"]`"#),
        ("stakes = 1.000, 2.000", "stakes: \"1.000\" may be a decimal"),
        ("blackjack-pays 6:5", r#"write `blackjack-pays = "6:5"`"#),
        ("this is my table", "key with no value"),
        ("decks =", "decks: give a value"),
        ("// six decks", "begin a comment with #"),
    ] {
        room.write("r.toml", typed);
        assert_has(&room.refusal("blackjack edge --rules r.toml"), &format!("line 1: {advice}"));
    }
}

#[test]
fn numbers_that_toml_reads_one_way_and_people_another_are_refused() {
    let room = Room::new();
    for (game, line) in [
        ("blackjack", "budget = 5.000"),
        ("blackjack", "stakes = [25, 100, 1,500]"),
        ("blackjack", "stakes = [25, 1,000]"),
        ("geier", "prizes = [500,1,500]"),
        ("geier", "prizes = '1,500'"),
    ] {
        room.write("r.toml", line);
        assert_has(&room.refusal(&format!("play {game} --rules r.toml")), " may be ");
    }
    room.write("r.toml", "stakes = [2,50]");
    assert_eq!(resolved(&room, "blackjack --rules r.toml")["stakes"], json!([2, 50]));
    room.write("r.toml", "stakes = [50,10,20]");
    assert_eq!(resolved(&room, "blackjack --rules r.toml")["stakes"], json!([10, 20, 50]));
}

#[test]
fn a_flag_that_does_nothing_under_the_default_preset_is_refused() {
    let room = Room::new();
    for command in ["blackjack edge", "blackjack hand T,6 --up 5", "play blackjack"] {
        for flags in ["--das", "--no-das", "--hit-split-aces", "--max-hands 2 --resplit-aces"] {
            let message = room.refusal(&format!("{command} {flags}"));
            assert!(message.contains("does nothing") && message.contains("--rules"), "{message}");
        }
        room.run(&format!("{command} --das --rules sevens"), "");
        room.run(&format!("{command} --das --resplit-aces --max-hands 3"), "");
        room.run(&format!("{command} --max-hands 1 --no-das --no-resplit-aces"), "");
    }
    assert_has(&room.refusal("blackjack simulate --ramp 2:4"), "--ramp does nothing");
    room.run("blackjack simulate --ramp 2:4 --penetration 4.5/6 --rounds 10", "");
}

#[test]
fn a_file_without_a_preset_is_told_of_a_rule_that_does_nothing() {
    let room = Room::new();
    for (text, is_told) in [("das = true", true), ("das = true\npreset = 'sevens'", false)] {
        room.write("r.toml", text);
        let output = room.command("blackjack hand T,6 --up 5 --rules r.toml").output().unwrap();
        assert!(output.status.success());
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("das does nothing"), is_told);
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_flags_and_their_choices() {
    let room = Room::new();
    room.write("script", room.run("completions Bash", ""));
    for (line, expected) in [
        ("bl", "blackjack"),
        ("play g", "geier"),
        ("blackjack edge --sur", "--surrender"),
        ("blackjack edge --surrender e", "early"),
    ] {
        let ask = format!(
            r#". ./script; COMP_WORDS=(cardhall {line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _cardhall cardhall "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            printf %s "${{COMPREPLY[*]}}""#
        );
        let mut bash = std::process::Command::new("bash");
        let output = bash.args(["-c", &ask]).current_dir(room.path("")).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected);
    }
}
