use cardhall_duel::Deck;

const WILDWOOD: &str = include_str!("../decks/wildwood.json");

fn fault(from: &str, to: &str) -> String {
    assert!(WILDWOOD.contains(from), "{from}");
    Deck::from_json(&WILDWOOD.replacen(from, to, 1)).unwrap_err().to_string()
}

#[test]
fn a_fault_names_its_card_and_field() {
    let cases = [
        (
            r#""mana_cost": 1,"#,
            r#""mana_cost": 0,"#,
            r#"creature 1 ("Wren"), "mana_cost": expected a whole number from 1 to 15, found 0"#,
        ),
        (
            r#""mana_cost": 1,"#,
            r#""mana_cost": 1.0,"#,
            r#"creature 1 ("Wren"), "mana_cost": expected"#,
        ),
        (
            r#""mana_cost": 1,"#,
            r#""mana_cost": 257,"#,
            r#"creature 1 ("Wren"), "mana_cost": expected"#,
        ),
        (
            r#""mana_cost": 1,"#,
            r#""mana_cost": 2,"#,
            r#"creature 2 ("Wren"), "mana_cost": differs from creature 1"#,
        ),
        (
            r#""mana_cost": 1,"#,
            r#""mana_cost": 1, "mana_cost": 1,"#,
            r#"creature 1 ("Wren"), "mana_cost": given twice"#,
        ),
        (r#""shield": false, "#, "", r#"creature 1 ("Wren"), "shield": missing"#),
        (r#", "speedy": false"#, "", r#"creature 1 ("Wren"), "speedy": missing, though"#),
        (
            r#""speedy": false"#,
            r#""speedy": null"#,
            r#"creature 1 ("Wren"), "speedy": expected true or false"#,
        ),
        (r#""Fox""#, r#""F\u001b[0m""#, r#"creature 4 ("F\u001b[0m"), "name": expected 1 to 8"#),
        (r#""Relief""#, r#""relief""#, r#"spell 1 ("relief"), "name": expected one of Healer,"#),
        (r#""Fox""#, r#""F\u202eox""#, r#"creature 4 ("Fox"), "name": expected 1 to 8"#),
        (r#""Spells""#, r#""spells""#, r#"top level, "spells": no such key"#),
        (
            r#""Spells": ["#,
            r#""Creatures": [], "Spells": ["#,
            r#"top level, "Creatures": given twice"#,
        ),
        (r#"{"name": "Relief"}"#, r#"["Relief"]"#, "Spells[0]: invalid type"),
    ];
    for (from, to, message) in cases {
        assert!(fault(from, to).starts_with(message), "{to}: {}", fault(from, to));
    }
}

#[test]
fn a_deck_saved_on_windows_is_the_same_deck() {
    let saved = format!("\u{feff}{}", WILDWOOD.replace('\n', "\r\n"));
    assert_eq!(Deck::from_json(&saved).unwrap(), Deck::from_json(WILDWOOD).unwrap());
}

#[test]
fn a_name_is_measured_in_characters() {
    assert!(Deck::from_json(&WILDWOOD.replace("Wren", "Äöüßéèêë")).is_ok());
    assert!(Deck::from_json(&WILDWOOD.replace("Wren", "Äöüßéèêëe")).is_err());
}

#[test]
fn random_decks_are_valid_and_their_costs_follow_their_values() {
    let mut chance = cardhall_core::FastChance::new(1.into());
    for _ in 0..200 {
        let deck = Deck::random(&mut chance);
        assert_eq!(deck.cards().len(), 30);
        assert_eq!(Deck::from_json(&serde_json::to_string(&deck).unwrap()).unwrap(), deck);
        for card in deck.cards() {
            let Some(creature) = card.creature() else { continue };
            let fair = 0.6 * f64::from(creature.damage + creature.life);
            assert!((-2.0..4.0).contains(&(f64::from(card.cost) - fair)), "{card:?}");
        }
    }
}
