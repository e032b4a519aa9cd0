use cardhall_blackjack::{Blackjack, Card, Composition, Money, Move, Rank, Rules, Stakes, Suit};

fn with(key: &str, value: &str) -> Result<Blackjack, String> {
    let mut rules = Rules::vegas();
    rules.set(key, value).and_then(|()| Blackjack::new(rules)).map_err(|error| error.to_string())
}

#[test]
fn a_rule_means_the_same_however_it_is_typed() {
    let spellings = [
        [("max-hands", "2"), ("Max_Hands", " 2 ")],
        [("soft17", "hit"), ("SOFT17", "Hit")],
        [("blackjack-pays", "6:5"), ("blackjack-pays", "1.2")],
        [("blackjack-pays", "6:5"), ("blackjack-pays", "6 to 5")],
        [("penetration", "0.5"), ("penetration", "50 %")],
        [("penetration", "0.5"), ("penetration", "0,5")],
        [("decks", "1"), ("shoe", "4; 4; 4 4,4,4, 4 4 4 16")],
        [("penetration", "0.5"), ("penetration", "2,5 / 5")],
        [("stakes", "5, 25"), ("stakes", "25 5 5")],
        [("stakes", "25,100,500"), ("stakes", "100; 25; 500")],
        [("stakes", "25, 1000"), ("stakes", "25,1000")],
        [("stakes", "10-5000"), ("stakes", "10 – 5 000")],
        [("budget", "1000000"), ("budget", "1.000.000")],
    ];
    for [plain, other] in spellings {
        assert_eq!(with(plain.0, plain.1).unwrap(), with(other.0, other.1).unwrap(), "{other:?}");
        assert_ne!(with(plain.0, plain.1).unwrap().rules(), &Rules::vegas());
    }
}

#[test]
fn what_can_be_read_in_two_ways_is_refused() {
    let stakes = [
        "25, 100, 1,500",
        "25,100,1,500",
        "25,100,1,000",
        "25; 100; 1 500",
        "25, 1\u{a0}500",
        "25 100 1 500",
        "25, 1.500",
        "10-1,000",
        "1,500",
        "2,50",
        "2,5",
        "2,50; 5",
        "2,50 5 10",
        "2,50,5,10",
    ];
    let others = [("budget", "5,000"), ("budget", "5.000"), ("shoe", "4 4 4 4 4 4 4 4 1,200")];
    for (key, value) in stakes.map(|value| ("stakes", value)).into_iter().chain(others) {
        let error = with(key, value).unwrap_err();
        assert!(error.contains(" may be ") && error.contains("; write "), "{value}: {error}");
    }
    assert!(with("shoe", "30,32,31,29,32,30,28,31,27,120").is_ok());
}

#[test]
fn every_rule_reads_back_as_it_is_written() {
    let mut odd = Rules::european();
    for (key, value) in [("penetration", "2/3"), ("stakes", "2, 50"), ("rounds", "9")] {
        odd.set(key, value).unwrap();
    }
    odd.shoe.0[0] = 3;
    for rules in [Rules::sevens(), Rules::simple(), odd] {
        let mut copy = Rules::vegas();
        let written = Rules::KEYS.iter().filter_map(|key| Some((key, rules.get(key)?)));
        written.for_each(|(key, value)| copy.set(key, &value).unwrap());
        assert_eq!(copy, rules);
    }
}

#[test]
fn a_bad_rule_is_refused_by_name() {
    let bad = [
        ("decks", "0"),
        ("decks", "101"),
        ("shoe", "4 4 4"),
        ("shoe", "1 1 1 1 1 1 0 0 0 1"),
        ("shoe", "0 0 0 0 0 0 0 0 0 0"),
        ("shoe", "65535 65535 4 4 4 4 4 4 4 16"),
        ("penetration", "75"),
        ("penetration", "NaN"),
        ("blackjack-pays", "7:3"),
        ("blackjack-pays", "3:0"),
        ("max-hands", "9"),
        ("stakes", "100-10"),
        ("stakes", ""),
        ("budget", "9"),
        ("dekcs", "2"),
    ];
    for (key, value) in bad {
        assert!(with(key, value).unwrap_err().starts_with(&format!("{key}: ")), "{key} {value}");
    }
}

#[test]
fn a_record_cannot_list_a_stake_twice() {
    let with = |stakes| Blackjack::new(Rules { stakes, ..Rules::vegas() });
    assert!(with(Stakes::Listed(vec![10, 10])).is_err());
    assert!(with(Stakes::Range { min: 10, max: 10 }).is_ok());
}

#[test]
fn split_aces_that_get_one_card_need_no_large_shoe() {
    let aces = |preset: Rules| {
        Blackjack::new(Rules { shoe: Composition([60, 0, 0, 0, 0, 0, 0, 0, 0, 0]), ..preset })
    };
    assert!(aces(Rules::vegas()).is_ok());
    assert!(aces(Rules { hit_split_aces: true, resplit_aces: true, ..Rules::vegas() }).is_err());
}

#[test]
fn amounts_are_read_exactly_or_not_at_all() {
    assert_eq!("INSURE  7,5".parse(), Ok(Move::Insure(Money(750))));
    assert_eq!("b 50€".parse(), Ok(Move::Bet(Money(5000))));
    for unclear in
        ["bet 1,000", "bet 1.000", "bet -5", "bet 5.", "bet 99999999999999999999", "bet 1e3"]
    {
        assert!(unclear.parse::<Move>().is_err(), "{unclear}");
    }
}

#[test]
fn suits_carry_their_numbers() {
    assert_eq!(
        [Suit::Diamonds, Suit::Hearts, Suit::Spades, Suit::Clubs].map(|suit| suit as u8),
        [1, 2, 3, 4]
    );
    let card = Card { rank: Rank::Queen, suit: Suit::Spades };
    assert_eq!(serde_json::to_string(&card).unwrap(), r#"{"rank":12,"suit":3}"#);
}
