//! What a bot may use, with all its processes together.

use serde_json::Value;

use crate::{Room, assert_has};

/// The first fault of a bot that runs `action` before its first move.
fn fault_of(action: &str, flags: &str) -> Value {
    let room = Room::new();
    room.bot("bot", &format!("if [ $move = 1 ]; then {action}; fi"));
    let line = format!("match geier bot rank --games 1 --move-time 60 {flags}");
    room.json(&line)["players"][0]["faults"].take()[0].clone()
}

#[track_caller]
fn assert_fault(fault: &Value, kind: &str, problem: &str) {
    assert_eq!(fault["kind"], kind, "{fault}");
    assert_has(&fault.to_string(), problem);
}

#[test]
fn processes_share_one_limit_on_memory() {
    let hold = "dd if=/dev/zero bs=20M count=1 | sleep 60 &";
    assert_eq!(fault_of(&format!("{} sleep 0.5", hold.repeat(2)), "--memory 64"), Value::Null);
    let fault = fault_of(&format!("{} wait", hold.repeat(4)), "--memory 64");
    assert_fault(&fault, "limit", "its 64 MB of memory");
}

#[test]
fn files_without_a_name_count() {
    let write =
        |to| format!("exec {to}> $TMPDIR/file; rm $TMPDIR/file; head -c 270M /dev/zero >&{to}");
    assert_fault(&fault_of(&format!("{}; {}", write(3), write(4)), ""), "limit", "512 MB of files");
}

#[test]
fn a_crash_names_the_limit_that_led_to_it() {
    let fault = fault_of("while sleep 60 & do :; done", "");
    assert_fault(&fault, "crash", "more than its 16 processes");
}

#[test]
fn a_crash_is_a_crash_even_if_a_child_holds_the_pipes() {
    for flags in ["", "--unconfined --no-time-limit"] {
        assert_fault(&fault_of("sleep 100 & exit 3", flags), "crash", "exit status: 3");
    }
}

#[test]
fn a_bot_thinks_in_the_background_but_not_in_its_rivals_turn() {
    let room = Room::new();
    let thoughts = room.path("thoughts").display().to_string();
    let size = format!("$(wc -c < {thoughts})");
    room.write("thoughts", "");
    room.bot("ponderer", &format!("seen={size}; while [ $seen = {size} ]; do sleep 0.01; done"));
    let ponder = format!("while :; do echo >> {thoughts}; sleep 0.01; done &\n");
    room.write("ponderer/bot.sh", ponder + &room.read("ponderer/bot.sh"));
    room.bot("rival", &format!("sleep 0.1; seen={size}; sleep 0.2; [ $seen = {size} ] || exit"));
    let line = "match geier ponderer rival --cards 3 --games 2 --move-time 30 --threads 1";
    let result = room.json(&format!("{line} --unconfined"));
    assert_eq!([0, 1].map(|bot| &result["players"][bot]["forfeits"]), [0, 0], "{result}");
}

#[test]
#[ignore = "needs Python"]
fn a_long_system_call_ends_before_the_rival_is_asked() {
    let room = Room::new();
    let id = room.path("id").display().to_string();
    let script = "import mmap\nprint(flush=True)\nwhile True: \
        mmap.mmap(-1, 20 << 20, mmap.MAP_SHARED | mmap.MAP_POPULATE)";
    room.bot("ponderer", "sleep 0.02");
    let ponder = format!(
        "python3 -c '{script}' > $TMPDIR/ready & echo $! > {id}
        until [ -s $TMPDIR/ready ]; do sleep 0.01; done\n"
    );
    room.write("ponderer/bot.sh", ponder + &room.read("ponderer/bot.sh"));
    let look = format!("read -r id < {id}; read -r _ _ state _ < /proc/$id/stat");
    room.bot(
        "rival",
        &format!("[ $move = 1 ] || {{ {look}; }}; [ x$state = xR ] && exit; sleep 0.02"),
    );
    let line = "match geier ponderer rival --cards 5 --games 1 --no-time-limit --unconfined";
    assert_eq!(room.json(line)["players"][1]["forfeits"], 0);
}

#[test]
#[ignore = "needs Python"]
fn mappings_of_every_kind_count_as_memory() {
    for mapping in ["mmap.mmap(-1, 50 << 20)", "mmap.mmap(-1, 50 << 20, mmap.MAP_PRIVATE)"] {
        let script = format!(
            "import mmap, time; kept = [{mapping} for _ in range(3)]; \
             [block.write(bytes(1 << 20)) for block in kept * 50]; time.sleep(50)"
        );
        let fault = fault_of(&format!("python3 -c '{script}'"), "--memory 128");
        assert_fault(&fault, "limit", "its 128 MB of memory");
    }
}
