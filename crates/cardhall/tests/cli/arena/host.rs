//! The machine's failures are no bot's faults, and no bot can pass its own off as one.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output};

use serde_json::Value;

use super::player;
use crate::{Room, assert_has};

/// Writes a file before each move, and dies if it cannot.
const DIARIST: &str = "echo $move > $TMPDIR/$number-$move || exit 1";
const SMALL_DISK: &str = "unshare --map-root-user --mount";

/// Runs a script in which `$CARDHALL` is the binary, and `$TMPDIR` an empty folder.
fn script(room: &Room, wrapper: &str, text: &str) -> Output {
    std::fs::create_dir_all(room.path("tmp")).unwrap();
    let mount = if wrapper == SMALL_DISK { "mount -t tmpfs -o size=64m tmpfs tmp" } else { "" };
    let mut command = Command::new("env");
    command.args(wrapper.split_whitespace()).args(["sh", "-ec", &format!("{mount}\n{text}")]);
    command.env("CARDHALL", env!("CARGO_BIN_EXE_cardhall")).env("TMPDIR", room.path("tmp"));
    command.env("CARDHALL_HOME", room.path("")).current_dir(room.path("")).output().unwrap()
}

#[track_caller]
fn assert_stopped(output: &Output, cause: &str) {
    assert_has(&String::from_utf8_lossy(&output.stderr), cause);
    assert_eq!(output.status.code(), Some(1));
}

#[track_caller]
fn result_of(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_lack_of_open_files_stops_a_tournament_and_spoils_no_set() {
    let room = Room::new();
    ["ann", "bob", "cy"].into_iter().for_each(|name| room.bot(&format!("class/{name}"), ""));
    let line = "tournament geier class --games 10 --out out --threads 4";
    // Each limit is met at another step.
    for limit in (10..24).step_by(2) {
        let output = script(&room, "", &format!("ulimit -n {limit}; $CARDHALL {line}"));
        if limit == 10 || !output.status.success() {
            assert_stopped(&output, &format!("too many open files (the limit is {limit})"));
        }
    }
    let result = room.json(line);
    assert_eq!(["ann", "bob", "cy"].map(|bot| &player(&result, bot)["draws"]), [20; 3]);
}

#[test]
fn a_bot_cannot_fake_a_failure_of_the_host() {
    let room = Room::new();
    let words = "No space left on device: Too many open files: Cannot allocate memory";
    room.bot("liar", &format!("echo '{words}' >&2; kill -s KILL $$"));
    assert_eq!(room.json("match geier liar rank --games 2")["players"][0]["forfeits"], 2);
}

#[test]
fn a_game_at_the_table_waits_for_a_host_that_has_failed() {
    let room = Room::new();
    room.bot("bot", "");
    std::fs::create_dir(room.path("tmp")).unwrap();
    let mut command = room.command("play geier --cards 3 --vs bot --save game.json");
    let mut game = command.env("TMPDIR", room.path("tmp")).spawn().unwrap();
    // The bot has been admitted once the table is drawn, and starts again for its first move.
    let mut screen = BufReader::new(game.stdout.take().unwrap());
    screen.read_line(&mut String::new()).unwrap();
    std::fs::remove_dir_all(room.path("tmp")).unwrap();
    game.stdin.take().unwrap().write_all(b"1\n").unwrap();
    assert_stopped(&game.wait_with_output().unwrap(), "no bot can be started");
    assert!(!room.read("game.json").contains("forfeit"));
    room.run("resume game.json --vs bot", "2\n3\n");
    assert_eq!(room.json("replay game.json")["finished"], true);
}

#[test]
#[ignore = "needs user namespaces"]
fn a_disk_that_fills_in_mid_set_costs_no_bot_a_game() {
    let room = Room::new();
    room.bot("diarist", &format!("sleep 0.01; {DIARIST}"));
    let line = "tournament geier diarist rank --games 20 --out out";
    let fill = "until [ -e tmp/*/*/2-1 ]; do sleep 0.01; done; cat /dev/zero > tmp/other || :";
    let text = format!("$CARDHALL {line} --threads 1 & {fill}; wait $!");
    assert_stopped(&script(&room, SMALL_DISK, &text), "is full");
    assert_eq!(player(&room.json(line), "diarist")["forfeits"], 0);
}

#[test]
#[ignore = "needs user namespaces"]
fn a_bot_that_fills_the_disk_harms_only_itself() {
    let room = Room::new();
    room.bot("class/diarist", DIARIST);
    room.bot("class/named", "cat /dev/zero > $TMPDIR/file");
    room.bot("class/unnamed", "exec 3> $TMPDIR/file; rm $TMPDIR/file; cat /dev/zero >&3");
    let text = "$CARDHALL tournament geier class --games 10 --out out --json";
    let result = result_of(&script(&room, SMALL_DISK, text));
    assert_eq!(player(&result, "diarist")["wins"], 20);
    assert_has(&player(&result, "unnamed").to_string(), "was filling the temporary folder");
}
