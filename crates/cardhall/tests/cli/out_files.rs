//! A result replaces only a file of its own kind.

use crate::{Room, assert_has};

const COMMANDS: [&str; 5] = [
    "blackjack chart --csv",
    "blackjack chart --svg",
    "blackjack indices --out",
    "blackjack simulate --rounds 10 --rules short.toml --report",
    "duel balance swarm crypt --bot greedy --games 2 --report",
];

fn room() -> Room {
    let room = Room::new();
    room.write("short.toml", "rounds = 1");
    room
}

#[test]
fn a_result_replaces_its_own_kind_and_an_empty_file_but_no_other_result() {
    let room = room();
    for (index, command) in COMMANDS.iter().enumerate() {
        room.write(&index.to_string(), "");
        room.run(&format!("{command} {index} --lang de"), "");
    }
    for (own, command) in COMMANDS.iter().enumerate() {
        room.run(&format!("{command} {own}"), "");
        for other in (0..COMMANDS.len()).filter(|&other| other != own) {
            assert_has(&room.refusal(&format!("{command} {other}")), "exists, and is no");
        }
    }
    assert_has(&room.read("1"), "Basic strategy");
}

#[test]
fn the_name_of_a_file_does_not_make_it_a_result() {
    let room = room();
    let files = [
        ("chart.csv", "kind,hand,2,3,4,5,6,7,8,9,10,A\nhard,5,H,H,H,H,H,H,H,H,H,S\n"),
        (
            "chart.svg",
            "<svg xmlns=\"http://www.w3.org/2000/svg\"><title>Basic strategy</title></svg>",
        ),
        ("indices.toml", "# From a book.\ninsurance = 3\n"),
        ("run.html", "<!DOCTYPE html><html lang=\"en\"><title>Blackjack simulation</title>"),
        ("deck.html", "SQLite format 3\0"),
    ];
    for (command, (name, text)) in COMMANDS.iter().zip(files) {
        room.write(name, text);
        assert_has(&room.refusal(&format!("{command} {name}")), "choose another name");
        assert_eq!(room.read(name), text);
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_streams_are_written_to() {
    let room = Room::new();
    let sheet = room.run("blackjack chart --csv", "");
    std::os::unix::fs::symlink("sheet", room.path("link")).unwrap();
    assert_has(&room.refusal("blackjack chart --csv link --svg sheet"), "name the same file");
    room.run("blackjack chart --csv link", "");
    assert!(room.path("link").is_symlink() && room.read("sheet") == sheet);

    room.write("log", "earlier\n");
    let log = std::fs::File::options().append(true).open(room.path("log")).unwrap();
    assert!(
        room.command("blackjack chart --csv /dev/stdout").stdout(log).status().unwrap().success()
    );
    assert_eq!(room.read("log"), format!("earlier\n{sheet}"));
    let piped = room.command("blackjack chart --csv /dev/stderr").output().unwrap();
    assert_eq!(piped.stderr, sheet.as_bytes());
}

#[cfg(unix)]
#[test]
fn a_result_that_does_not_fit_leaves_the_old_one_whole() {
    let room = Room::new();
    room.run("blackjack chart --svg chart", "");
    let old = room.read("chart");
    let output =
        crate::feed(room.with_small_files("blackjack chart --rules vegas --svg chart"), b"");
    assert_has(&String::from_utf8_lossy(&output.stderr), "chart: File too large");
    assert_eq!(room.read("chart"), old);
    assert_eq!(std::fs::read_dir(room.path("")).unwrap().count(), 1);
}
