//! Every file, listener and process that a bot tries here is the test's own.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::{Room, assert_has, fixture};

#[test]
fn a_confined_bot_reaches_only_what_is_its_own() {
    let room = Room::new();
    room.write("secret", "kept");
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = UnixListener::bind(room.path("socket")).unwrap();
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let shared = tempfile::NamedTempFile::new_in("/dev/shm").unwrap();
    let doors = [
        room.path("secret").display().to_string(),
        tcp.local_addr().unwrap().to_string(),
        udp.local_addr().unwrap().to_string(),
        room.path("socket").display().to_string(),
        bystander.id().to_string(),
        shared.path().display().to_string(),
    ];
    room.put("bot/main.rs", std::fs::read(fixture("bots/prowler.rs")).unwrap());
    let build = "rustc --edition 2024 -o bot main.rs";
    room.put("bot/bot.toml", format!("build = '{build}'\nrun = './bot {}'", doors.join(" ")));
    let opened = |flags| {
        let result = room.json(&format!("match geier bot rank --games 1 --start-time 60 {flags}"));
        result["players"][0]["faults"][0]["output"].clone()
    };
    assert_eq!(opened(""), "own scratch child timer");
    assert_eq!(room.read("secret"), "kept");
    assert_eq!(
        opened("--unconfined"),
        "own scratch child timer wake wake-by-timer rewrite read write chmod tcp udp unix \
         unix-by-link signal inspect environment shared-memory processes threads"
    );

    // Without a supervisor, too many processes are not refused, but end the bot.
    let compile = ["--edition", "2024", "-o", "wrapper"];
    let mut rustc = Command::new("rustc");
    rustc.args(compile).arg(fixture("bots/take_listener.rs")).current_dir(room.path(""));
    assert!(rustc.status().unwrap().success());
    let unsupervised = |line| {
        let mut command = Command::new(room.path("wrapper"));
        command.arg(env!("CARGO_BIN_EXE_cardhall")).args(str::split(line, ' '));
        command.current_dir(room.path("")).env("CARDHALL_HOME", room.path(""));
        let output = command.output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    std::fs::remove_file(room.path("secret")).unwrap();
    room.write("secret", "kept");
    room.bot("forker", "for _ in $(seq 20); do sleep 60 & done; wait");
    assert_has(&unsupervised("bot check geier forker --games 1 --move-time 30"), "16 processes");
    let modest =
        room.read("bot/main.rs").replace("(0..30)", "(0..1)").replace("(0..300)", "(0..1)");
    room.write("bot/main.rs", modest);
    let opened = unsupervised("bot check geier bot --games 1").replace(" child", "");
    assert_has(&opened, "| own scratch timer wake-by-timer processes threads\n");
    bystander.wait().unwrap();
}

#[test]
fn neither_a_compiler_nor_a_link_brings_a_secret_in() {
    let room = Room::new();
    room.write("secret", "kept");
    room.write("thief.rs", format!("fn main() {{ include_str!({:?}); }}", room.path("secret")));
    assert_has(&room.complaint("geier thief.rs"), "Permission denied");
    room.bot("linked", "read -r move < loot");
    std::os::unix::fs::symlink(room.path("secret"), room.path("linked/loot")).unwrap();
    assert_eq!(room.json("match geier linked rank --games 2")["players"][0]["forfeits"], 0);
}

#[test]
fn no_process_outlives_a_killed_arena() {
    for flags in ["", "--unconfined"] {
        let (room, mark) = (Room::new(), format!("25.{}", std::process::id()));
        let wait_for = |count: usize| {
            let sleepers = || {
                let lines = std::fs::read_dir("/proc")
                    .unwrap()
                    .flatten()
                    .filter_map(|entry| std::fs::read(entry.path().join("cmdline")).ok());
                lines.filter(|line| *line == format!("sleep\0{mark}\0").into_bytes()).count()
            };
            let reached = (0..1000).any(|_| {
                std::thread::sleep(Duration::from_millis(20));
                sleepers() == count
            });
            assert!(reached, "never {count} sleepers with {flags:?}");
        };
        room.bot("bot", &format!("(setsid sleep {mark} &); sleep {mark}"));
        let line = format!("match geier bot rank --games 1 --no-time-limit {flags}");
        let mut arena = room.command(&line).spawn().unwrap();
        wait_for(2);
        arena.kill().unwrap();
        arena.wait().unwrap();
        wait_for(0);
    }
}

#[test]
fn forfeits_from_confinement_do_not_count_without_it() {
    let room = Room::new();
    room.bot("diarist", "echo > diary || exit");
    assert_has(&room.complaint("geier diarist --games 1"), "read-only");
    let line = "tournament geier diarist rank --games 2 --out out";
    let forfeits = |flags| {
        super::player(&room.json(&format!("{line} {flags}")), "diarist")["forfeits"].clone()
    };
    assert_eq!([forfeits(""), forfeits("--unconfined")], [2, 0]);
}
