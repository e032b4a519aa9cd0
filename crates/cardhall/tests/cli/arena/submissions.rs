//! Which program a submission stands for.

use super::player;
use crate::{Room, assert_has};

const SAMPLE: &str = "public class Geier extends HolsDerGeierSpieler {}";

#[test]
fn an_unclear_submission_is_refused_with_its_files() {
    let room = Room::new();
    for (file, text) in [
        ("deep/mine.py", ""),
        ("deep/examples/bot.py", ""),
        ("mixed/mine.py", ""),
        ("mixed/Geier.java", SAMPLE),
        ("torn/bot.zip", "PK"),
        ("unrun/bot.toml", "build = 'make'"),
    ] {
        room.put(file, text);
    }
    assert_has(&room.complaint("geier deep"), "several programs (mine.py, examples");
    assert_has(&room.complaint("geier mixed"), "both mine.py and Geier");
    assert_has(&room.complaint("geier torn"), "bot.zip cannot be unpacked");
    assert_has(&room.complaint("geier unrun"), "`build` needs a `run`");
}

#[test]
fn a_broken_zip_beside_a_bot_does_no_harm() {
    let room = Room::new();
    room.bot("ann", "");
    room.write("ann/essay.zip", "PK");
    assert_eq!(room.json("bot check geier ann --games 1")["ok"], true);
}

#[test]
fn a_bot_finds_its_zip_both_whole_and_unpacked() {
    let room = Room::new();
    room.bot("ann", "[ -f model.zip ] && [ -f model/w ] || exit");
    // Holds one empty file, `w`.
    let member = [&b"PK\x03\x04\x14"[..], &[0; 21], b"\x01\0\0\0w"].concat();
    let listing = [&b"PK\x01\x02\x14\0\x14"[..], &[0; 21], b"\x01", &[0; 17], b"w"].concat();
    let end = b"PK\x05\x06\0\0\0\0\x01\0\x01\0\x2f\0\0\0\x1f\0\0\0\0\0".to_vec();
    room.write("ann/model.zip", [member, listing, end].concat());
    assert_eq!(room.json("bot check geier ann --games 1")["ok"], true);
}

#[test]
fn an_unknown_name_is_told_once_even_in_a_dry_run() {
    let room = Room::new();
    assert_eq!(room.refusal("match geier nobody rank").matches("nobody").count(), 1);
    assert_has(&room.refusal("tournament geier rank menas --dry-run --only nobody"), "nobody");
}

#[test]
#[ignore = "needs Python"]
fn a_dry_run_names_each_main_file_and_checks_its_syntax() {
    let room = Room::new();
    for (file, text) in [
        ("sample/bot.py", ""),
        ("sample/Geier.java", SAMPLE),
        ("packages/mine.py", ""),
        ("packages/venv/lib/site-packages/pip/main.py", ""),
        ("slip.py", "if"),
        ("starter/bot.py", "if"),
        ("starter/bot.toml", "run = 'python3 bot.py'"),
    ] {
        room.put(&format!("class/{file}"), text);
    }
    let listed = room.json("tournament geier class --dry-run");
    assert_eq!(player(&listed, "sample")["kind"], "Python, bot.py");
    assert_eq!(player(&listed, "packages")["kind"], "Python, mine.py");
    for name in ["slip", "starter"] {
        assert_has(player(&listed, name)["output"].as_str().unwrap(), "SyntaxError");
    }
}
