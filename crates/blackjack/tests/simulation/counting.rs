use cardhall_blackjack::Composition;
use cardhall_blackjack::counting::{Index, Play, Ramp, System};

fn system(text: &str) -> System {
    text.parse().unwrap()
}

#[test]
fn only_ko_is_unbalanced_and_it_starts_below_zero() {
    let starts = System::names()
        .map(|name| (system(name).is_balanced(), system(name).count(Composition::of_decks(6))));
    assert_eq!(starts, [(true, 0), (false, -20), (true, 0), (true, 0), (true, 0), (true, 0)]);
}

#[test]
fn a_true_count_rounds_down_below_zero_too() {
    let after = |seen: &[u8]| {
        System::HI_LO.count(
            Composition::of_decks(6).without(Composition::default().with(seen.iter().copied())),
        )
    };
    assert_eq!(
        [after(&[10]), after(&[2]), after(&[10; 6]), after(&[2; 6]), after(&[10; 5])],
        [-1, 0, -2, 1, -1]
    );
}

#[test]
fn an_empty_shoe_has_a_count() {
    assert_eq!(
        System::names().map(|name| system(name).count(Composition::default())),
        [0, 4, 0, 0, 0, 0]
    );
    assert_eq!(System::HI_LO.count(Composition::default().with([10])), 52);
}

#[test]
fn systems_ramps_and_plays_are_read_as_people_write_them() {
    assert_eq!(
        [system("Hi-Opt II"), system("-1; +1 1,1,1,1,0,0,0,-1")],
        [system("hiopt2"), System::HI_LO]
    );
    for bad in ["", "hi", "0,0,0,0,0,0,0,0,0,0", "0.3,1,1,1,1,1,0,0,0,-1", "nan,1,1,1,1,1,0,0,0,-1"]
    {
        assert!(bad.parse::<System>().is_err(), "{bad}");
    }
    let mut ramp: Ramp = "4:10; +2 : 4, 3:7.5".parse().unwrap();
    assert_eq!(ramp.to_string(), "2:4,3:7.5,4:10");
    ramp.sit_out_below = Some(-1);
    assert_eq!(
        [-2, -1, 1, 2, 3, 20].map(|count| ramp.units(count)),
        [0.0, 1.0, 1.0, 4.0, 7.5, 10.0]
    );
    for (typed, plain) in [
        ("Split 10, 10 vs 5", "split T,T v 5"),
        ("DOUBLE soft 19 v 6", "double soft 19 v 6"),
        ("stand hard 16 v 11", "stand 16 v A"),
    ] {
        assert_eq!(typed.parse::<Play>().unwrap().to_string(), plain);
    }
    assert_eq!("Below -2".parse(), Ok(Index::Below(-2)));
}
