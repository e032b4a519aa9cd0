//! These need a JDK and Python, so they run only with `--ignored`.

use super::player;
use crate::{Room, assert_has, fixture};

/// A course bot that wins against `rank` only if `opponent` really is the opponent's last bid.
fn course_bot(head: &str, class: &str, opponent: &str) -> String {
    format!(
        "{head}
        public class {class} extends HolsDerGeierSpieler {{
            static int[] gewöhnlich = new int[16];
            java.util.TreeSet<Integer> hand = new java.util.TreeSet<>();
            int last;
            public void reset() {{ last = 0; for (int bid = 1; bid <= 15; bid++) hand.add(bid); }}
            public int gibKarte(int prize) {{
                System.out.println(\"3\");
                if (last != 0) gewöhnlich[last + 5] = {opponent};
                last = prize;
                Integer bid = hand.higher(gewöhnlich[prize + 5]);
                if (bid == null) bid = hand.first();
                hand.remove(bid);
                return bid;
            }}
        }}"
    )
}

const BY_OTHER_NUMBER: &str = "getHdg().letzterZug(1 - getNummer())";

#[test]
#[ignore = "needs a JDK and Python"]
fn every_starter_is_ready() {
    let room = Room::new();
    for language in ["python", "java", "rust"] {
        for game in ["blackjack", "geier", "duel"] {
            room.run(&format!("bot new {game} --language {language} {language}-{game}"), "");
            let result = room.json(&format!("bot check {game} {language}-{game} --games 20"));
            assert_eq!(result["ok"], true);
        }
    }
}

#[test]
#[ignore = "needs a JDK"]
fn course_bots_run_as_they_were_handed_in() {
    let room = Room::new();
    let latin_1: Vec<_> = course_bot("", "Bot", BY_OTHER_NUMBER).chars().map(|c| c as u8).collect();
    room.put("class/latin (1).java", latin_1);
    room.put("class/plain.java", course_bot("package player;", "Bot", "Memory.of(letzterZug())"));
    room.put(
        "class/Memory.java",
        "package player; class Memory { static int of(int bid) { return bid; } }",
    );
    // It reads both bids, so only a trial can tell that it was written for the swapped numbering.
    let both = format!("letzterZug() + 0 * {BY_OTHER_NUMBER}");
    room.put("class/both.java", course_bot("package bots; import game.*;", "Bot", &both));
    room.put(
        "class/variant.java",
        course_bot("@GeierInfo(name = \"V\")", "Bot", "getDealer().letzterZug(1 - nummer)"),
    );
    room.put("class/whole/src/Bot.java", course_bot("", "Bot", "letzterZug()"));
    room.put("class/whole/src/Random.java", course_bot("", "Random", "0"));
    room.put("class/whole/src/Start.java", "class Start { does not compile }");
    let referee = "public class HolsDerGeier { void f() { s[0].register(this, 1); s[1].register(this, 0); } }";
    room.put("class/whole/src/HolsDerGeier.java", referee);
    room.put("class/broken.java", course_bot("", "Bot", "missing()"));

    let line = "tournament geier class rank --only rank --games 100 --set-size 50 --out out";
    let result = room.json(line);
    let expected = [
        ("latin (1)", "own"),
        ("plain", "swapped"),
        ("both", "swapped"),
        ("variant", "own"),
        ("whole", "swapped"),
    ];
    for (name, numbering) in expected {
        let bot = player(&result, name);
        assert!(bot["numbering"] == numbering && bot["share"].as_f64() > Some(0.8), "{bot}");
    }
    assert_has(player(&result, "whole")["numbering_reason"].as_str().unwrap(), "own referee");
    assert_has(result["not_playing"][0]["output"].as_str().unwrap(), "Bot.java:9: error");

    let line = "match geier class/plain.java rank --games 100 --set-size 50 --numbering plain=own";
    let crippled = room.json(line);
    assert!(crippled["players"][0]["share"].as_f64() < Some(0.7), "{crippled}");
}

#[test]
#[ignore = "needs a JDK"]
fn an_exception_is_shown_and_a_missing_jdk_is_explained() {
    let room = Room::new();
    room.write("Bot.java", course_bot("", "Bot", "1 / (prize - 10)"));
    assert_has(&room.complaint("geier Bot.java"), "/ by zero | at Bot.gibKarte(Bot.java:9)");
    let output = room.command("bot check geier Bot.java").env("PATH", "").output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stdout), "needs a JDK");
}

#[test]
#[ignore = "needs Python"]
fn ordinary_python_works_when_confined() {
    let room = Room::new();
    room.write("bot.py", std::fs::read(fixture("bots/ordinary.py")).unwrap());
    room.run("bot check geier bot.py --games 1 --start-time 60", "");
}
