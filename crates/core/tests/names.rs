use cardhall_core::Name;

#[test]
fn namesakes_are_told_apart_however_long_or_numbered() {
    let long = "x".repeat(50);
    let mut names = ["Ann", "Ann", "Ann 2", &long, &long, " \u{1b}", ""].map(Name::tidy);
    Name::tell_apart(&mut names);
    let [first, second] = [39, 34].map(|kept| "x".repeat(kept) + "…");
    let expected = ["Ann", "Ann 3", "Ann 2", &first, &(second + " 2"), "_", "unnamed"];
    assert_eq!(names.each_ref().map(Name::as_str), expected);
}

#[test]
fn a_stored_name_may_be_longer_than_a_typed_one() {
    let long = "x".repeat(255);
    assert!(long.parse::<Name>().is_err());
    let stored = serde_json::to_string(&Name::whole(&long)).unwrap();
    assert_eq!(serde_json::from_str::<Name>(&stored).unwrap().as_str(), long);
    assert!(serde_json::from_str::<Name>(&format!("\"{}\"", long.repeat(3))).is_err());
}
