//! German and French, read and typed.

use crate::{Room, assert_has};

#[test]
fn the_words_on_the_screen_make_the_same_game_as_the_english_ones() {
    let games = [
        (
            "blackjack --rules vegas --surrender late --seed 3",
            [
                "bet 10\nhit\nstand\nbet 20\ndouble\nbet 10\nsurrender\nleave\n",
                "10 € setzen\nKarte\nstehen bleiben\nsetzen 20\nVERDOPPELN\n10\naufgeben\naufhoeren\n",
                "miser 10 €\nTirer\nrester\nmiser 20\ndoubler\n10\nabandonner\nARRETER\n",
            ],
        ),
        (
            "geier --seed 1",
            [
                "7\n3\nconcede\n",
                "7 bieten\nKarte 3\nSpiel aufgeben\n",
                "jouer le 7\nenchère 3\nconceder\n",
            ],
        ),
        (
            "duel --deck swarm --seed 1",
            [
                "sacrifice 1\nfinish\nquit\nfinish\n",
                "opfern 1\nZug beenden\nbeenden\nfertig\n",
                "sacrifier 1\nfinir le tour\nquitter\nfinir\n",
            ],
        ),
    ];
    for (game, inputs) in games {
        let room = Room::new();
        for (language, input) in ["en", "de", "fr"].into_iter().zip(inputs) {
            room.run(&format!("play {game} --name Ann --lang {language} --save {language}"), input);
            assert_eq!(room.read(language), room.read("en"), "{game} in {language}");
        }
        assert!(room.json("replay en")["moves"].as_u64() > Some(1));
    }
}

#[test]
fn the_drill_takes_them_too() {
    let typed = "Karte\nstehen bleiben\nbeenden\nkarte\n";
    assert_has(&Room::new().run("blackjack train --seed 1 --lang de", typed), " von 2.");
}

#[test]
fn every_analysis_follows_the_language_and_names_its_preset() {
    let room = Room::new();
    let commands = [
        ("blackjack edge --rules european --removal", "european", "Hausvorteil", "pour la banque"),
        ("blackjack hand T,6 --up 9", "sevens", "Karte nehmen", "tirer"),
        ("blackjack chart --rules simple", "simple", "Basisstrategie", "Stratégie de base"),
        ("blackjack indices", "sevens", "ab seinem Count", "du compte indiqué"),
        ("blackjack simulate --rounds 100", "sevens", "Ruinrisiko", "Risque de ruine"),
        ("geier solve --rules goofspiel --cards 3", "goofspiel", "100,0", "enchère"),
        ("geier solve --mine 1 --theirs 2 --prize 3", "course", "Siegchance", "Vos chances"),
        ("geier solve --cards 4 --estimate", "course", "Matrixspiele", "jeux matriciels"),
    ];
    for (command, preset, german, french) in commands {
        assert_eq!(room.json(command)["preset"], preset, "{command}");
        for (language, part) in [("en", "Preset"), ("de", german), ("fr", french)] {
            let text = room.run(&format!("{command} --lang {language}"), "");
            assert_has(&text, part);
            assert_has(&text, preset);
        }
    }
}

#[test]
fn a_card_shows_all_its_abilities_in_full() {
    let room = Room::new();
    let ox = r#"{"name":"Ox","mana_cost":1,"damage_points":1,"life_points":9,"shield":true,"mana_drain":true,"speedy":true}"#;
    room.write("oxen.json", format!(r#"{{"Creatures":[{}],"Spells":[]}}"#, [ox; 10].join(",")));
    let board = room.run("play duel --deck oxen.json --lang fr", "");
    ["bouclier", "drain", "rapide"].iter().for_each(|word| assert_has(&board, word));
}
