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
