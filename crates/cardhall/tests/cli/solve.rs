use super::*;

fn assert_near(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-4, "{found} is not {expected}");
}

#[test]
fn a_whole_game_gives_the_published_first_bids() {
    let (room, line) = (Room::new(), "geier solve --rules goofspiel --cards 5");
    let points = room.json(&format!("{line} --objective Points"));
    assert_near(&points["first_move"]["5"][4], 0.8636);
    assert!(points["seconds"].is_f64());
    assert_near(&room.json(line)["first_move"]["2"][0], 0.3269);
    let text = room.run(&format!("{line} --objective points"), "");
    assert_has(&text, "5 cards each, ties discarded, both playing for points");
    assert_has(&text, "5  11.2   2.4     -     -  86.4");
}

#[test]
fn a_position_gives_its_value_and_both_mixes() {
    let room = Room::new();
    let line = "geier solve --mine 2,4 --theirs 3,1 --prize 13 --left 12 --objective points";
    let found = room.json(line);
    assert_near(&found["value"], 12.52);
    assert_near(&found["mix"]["4"], 0.52);
    assert_near(&found["their_mix"]["1"], 0.52);
    assert_near(&found["bid_values"]["2"], 12.52);
    assert_eq!(found["exact"], true);
    assert_has(&room.run(line, ""), "final lead: +12.5200 (exact)");

    let hands = "--mine 2,4,8,11,13,15 --theirs 3,6,10,11,13,15";
    let line = format!("geier solve {hands} --prize 7 --left -4,1,6,8,9 --pot -2 --lead -1");
    assert_near(&room.json(&line)["value"], 0.329831);
    assert_near(&room.json("geier solve --mine 1 --theirs 2 --prize -3 --lead 3")["value"], 0.5);
}

#[test]
fn what_is_too_large_is_refused_with_its_estimate() {
    let room = Room::new();
    assert_has(&room.refusal("geier solve --cards 20"), "too large to solve: it takes about");
    let line = "geier solve --rules goofspiel --objective points";
    assert_has(&room.refusal(&format!("{line} --memory 0.5GB")), "500.00 MB is allowed");
    let bytes = room.json(&format!("{line} --estimate"))["bytes"].as_f64().unwrap();
    assert!((5e8..2e9).contains(&bytes));
    let hand = "1,2,3,4,5,6,7,8,9,10,11,12,13,14";
    let line = format!("geier solve --mine {hand},15 --theirs {hand},16 --prize 1 --left {hand}");
    assert_has(&room.refusal(&format!("{line} --memory 8 --exact")), "TB of memory");
}

#[test]
fn a_position_that_is_too_large_gets_an_estimate_marked_as_such() {
    let (room, hand) = (Room::new(), "1,2,3,4,5,6,7,8,9,10,11,12,13,14");
    let line = format!("geier solve --mine {hand},15 --theirs {hand},15 --prize 1 --left {hand}");
    assert_has(&room.run(&line, ""), "50.0% (not exact: nash's estimate)");
    // With all the memory in the world it would still take too long.
    assert_has(&room.run(&format!("{line} --memory 1e9"), ""), "--exact solves it all the same");
    let points = room.json(&format!("{line} --objective points --lead 3"));
    assert_eq!(points["exact"], false);
    assert_near(&points["value"], 3.0);

    let small = "geier solve --mine 2,3,4,5,10 --theirs 1,3,4,6,10 --prize 6 --left=-2,3,7,9";
    let [solved, quick] = ["", "--quick"].map(|flag| room.json(&format!("{small} {flag}")));
    assert_eq!((&solved["exact"], &quick["exact"]), (&true.into(), &false.into()));
    assert!((solved["value"].as_f64().unwrap() - quick["value"].as_f64().unwrap()).abs() < 0.03);
}

#[test]
fn a_faulty_position_is_refused_by_its_flag() {
    let room = Room::new();
    for (flags, message) in [
        ("--mine 2,2", "--mine: 2 is listed twice"),
        ("--theirs 1,32", "--theirs: expected a whole number from 1 to 31"),
        ("--theirs 1", "--theirs: the hands differ in size"),
        ("--left 1,2", "--left: hands of 2 need 1 to come, not 2"),
        ("--lead 1.5", "--lead: expected a whole number"),
        ("--pot 3 --ties discard", "--pot: there is no pot"),
        ("--cards 3", "--mine: expected a whole number from 1 to 3"),
        ("--cards 6", "--prize: the game has no prize 9"),
        ("--objective draw", "the objectives are win and points"),
        ("--memory plenty", "expected gigabytes"),
    ] {
        let line = format!("geier solve --mine 2,4 --theirs 1,3 --prize 9 --left=-2 {flags}");
        assert_has(&room.refusal(&line), message);
    }
    assert_has(&room.refusal("geier solve --lead 3"), "--mine");
}
