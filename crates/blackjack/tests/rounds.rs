//! Rounds from stacked shoes: the player's two cards, the open card, any hole card, then the draws.

use cardhall_blackjack::{
    Blackjack, Event, Money, Move, Open, Phase, Refusal, Rules, Stacked, State, Verdict,
};
use cardhall_core::{Game, Seat, Told};

struct Sitting {
    game: Blackjack,
    state: State,
    events: Vec<Told<Event>>,
}

/// `rules` is a preset and settings, as in `vegas surrender=late`. Every card must be used.
fn play(rules: &str, cards: &str, moves: &str) -> Sitting {
    let mut words = rules.split(' ');
    let mut rules = Rules::preset(words.next().unwrap()).unwrap();
    for (key, value) in words.filter_map(|word| word.split_once('=')) {
        rules.set(key, value).unwrap();
    }
    let mut sitting =
        Sitting { game: Blackjack::new(rules).unwrap(), state: State::default(), events: vec![] };
    let value = |card| "A23456789T".find(card).map(|index| index as u8 + 1);
    let mut shoe = Stacked(cards.chars().filter_map(value));
    for text in moves.split(", ") {
        assert_eq!(sitting.check(text), Ok(()), "{text}");
        sitting.game.apply_from(
            &mut sitting.state,
            text.parse().unwrap(),
            &mut shoe,
            &mut sitting.events,
        );
    }
    assert_eq!(shoe.0.next(), None, "a card was not dealt");
    sitting
}

impl Sitting {
    fn open(&self) -> &Open {
        Blackjack::open(&self.state)
    }

    fn check(&self, mv: &str) -> Result<(), Refusal> {
        Blackjack::check(self.game.view(&self.state, Seat::FIRST), mv.parse().unwrap())
    }

    fn offered(&self) -> Vec<String> {
        self.game.view(&self.state, Seat::FIRST).moves().iter().map(Move::to_string).collect()
    }

    fn happened(&self, event: Event) -> bool {
        self.events.iter().any(|told| told.event == event)
    }
}

#[test]
fn rounds_pay_what_the_rules_say() {
    use Verdict::*;
    let rounds: &[(&str, &str, &str, &[Verdict], &str)] = &[
        ("sevens", "T9 7 T", "bet 100, stand", &[DealerLower], "100"),
        ("sevens", "T7 7 T", "bet 100, stand", &[Push], "0"),
        ("sevens", "T6 7 T", "bet 100, hit", &[Bust], "-100"),
        ("sevens", "T2 6 T T", "bet 100, stand", &[DealerBust], "100"),
        ("sevens", "T8 6 A", "bet 100, stand", &[DealerLower], "100"),
        ("sevens soft17=hit", "T8 6 A 2", "bet 100, stand", &[DealerHigher], "-100"),
        ("sevens", "T8 A 5 T 3", "bet 100, decline, stand", &[DealerHigher], "-100"),
        ("sevens", "AT 5 6", "bet 50", &[DealerLower], "75"),
        ("sevens", "AT T A", "bet 50", &[Push], "0"),
        ("sevens", "AT A 9", "bet 50, insure 10", &[DealerLower], "65"),
        ("sevens", "56 T T A", "bet 100, double", &[DealerHigher], "-200"),
        ("sevens", "56 9 T T", "bet 1000, double", &[DealerLower], "2000"),
        ("sevens", "77 T 7", "bet 100, hit", &[TripleSeven], "150"),
        ("sevens", "77 T 7", "bet 100, double", &[TripleSeven], "300"),
        ("sevens", "77 A 7 T", "bet 100, insure 30, hit", &[TripleSeven], "210"),
        ("sevens", "T6 A T T", "bet 100, insure 1000, hit", &[Bust], "1900"),
        ("sevens", "T5 7 6 7 7", "bet 100, hit", &[Push], "0"),
        ("simple", "AT 7 7 7", "bet 3", &[Push], "0"),
        ("simple", "AT T T", "bet 3", &[DealerLower], "3"),
        ("simple", "77 A T 7", "bet 3, hit", &[Push], "0"),
        ("simple", "T6 5 5 T", "bet 3, hit", &[Bust], "-3"),
        ("simple blackjack-pays=1:1", "77 A T 7", "bet 3, hit", &[DealerHigher], "-3"),
        ("vegas", "56 T A", "bet 100", &[DealerHigher], "-100"),
        ("vegas", "T9 A T", "bet 15, insure 7.50", &[DealerHigher], "0"),
        ("vegas blackjack-pays=6:5", "AT 5 6", "bet 11", &[DealerLower], "13.20"),
        ("vegas", "AA T T T 9", "bet 10, split", &[DealerLower, Push], "10"),
        ("vegas", "AA T T A 9", "bet 10, split", &[DealerHigher, Push], "-10"),
        (
            "vegas resplit-aces=yes",
            "AA T T A T T T",
            "bet 10, split, split",
            &[DealerLower; 3],
            "30",
        ),
        ("vegas", "88 6 T 3 T T T", "bet 10, split, double, stand", &[DealerBust; 2], "30"),
        (
            "vegas triple-seven=yes",
            "77 T T 7 7 T",
            "bet 10, split, hit, stand",
            &[DealerLower, DealerHigher],
            "0",
        ),
        ("vegas surrender=late", "T6 T 9", "bet 15, surrender", &[Surrendered], "-7.50"),
        ("vegas surrender=late", "T6 T A", "bet 10", &[DealerHigher], "-10"),
        ("vegas surrender=early", "T6 T A", "bet 10, surrender", &[Surrendered], "-5"),
        ("vegas surrender=early", "T6 A T", "bet 10, decline, decline", &[DealerHigher], "-10"),
        ("european", "88 T 3 T T A", "bet 10, split, double, stand", &[DealerHigher; 2], "-30"),
        ("european surrender=late", "T6 T A", "bet 10, surrender", &[DealerHigher], "-10"),
        ("european surrender=late", "T6 T 5", "bet 10, surrender", &[Surrendered], "-5"),
        ("european surrender=early", "T6 T", "bet 10, surrender", &[Surrendered], "-5"),
    ];
    for &(rules, cards, moves, verdicts, gain) in rounds {
        let sitting = play(rules, cards, moves);
        let open = sitting.open();
        let found: Vec<_> = open.hands.iter().filter_map(|hand| hand.verdict).collect();
        assert_eq!(
            (&found[..], &*open.gain.to_string()),
            (verdicts, gain),
            "{rules}: {cards}: {moves}"
        );
        assert_eq!(open.ledger.net(), open.gain);
    }
}

#[test]
fn each_refusal_names_its_cause() {
    use Refusal::*;
    let premium = |min, max| PremiumOutOfRange { min: Money::euros(min), max: Money::euros(max) };
    let cases = [
        ("sevens", "T9 7 T", "bet 100, stand", "bet 30", NoSuchStake),
        ("vegas", "T9 7 T", "bet 100, stand", "bet 10.50", NoSuchStake),
        ("sevens", "T9 7 T", "bet 100, stand", "hit", NotNow { phase: Phase::Stake }),
        ("sevens", "88 7", "bet 100", "split", NotAtThisTable),
        ("sevens", "23 7 4", "bet 100, hit", "double", NotFirstMove),
        ("sevens", "23 A", "bet 100", "insure 1001", premium(1, 1000)),
        ("sevens", "23 A", "bet 100", "insure 2.50", premium(1, 1000)),
        ("sevens budget=150", "23 A", "bet 100", "insure 51", NotCovered),
        ("vegas", "23 A 5", "bet 100", "insure 20", premium(50, 50)),
        ("european", "A8 6", "bet 10", "double", TotalCannotDouble),
        ("european", "88 6 8", "bet 10, split", "split", NoMoreSplits),
        ("vegas das=no", "88 6 T 3", "bet 10, split", "double", NotAfterSplit),
        ("vegas surrender=late", "88 6 T 3", "bet 10, split", "surrender", NotAfterSplit),
        ("vegas resplit-aces=yes", "AA 6 T A", "bet 10, split", "hit", SplitAceGetsOneCard),
        ("vegas", "T9 6 T", "bet 10", "split", NotAPair),
    ];
    for (rules, cards, moves, refused, why) in cases {
        assert_eq!(
            play(rules, cards, moves).check(refused),
            Err(why),
            "{rules}: {cards}: {refused}"
        );
    }
}

#[test]
fn a_move_that_the_budget_cannot_cover_is_not_offered() {
    assert_eq!(
        play("vegas budget=200", "88 6 T", "bet 100").offered(),
        ["stand", "hit", "double", "split"]
    );
    assert_eq!(play("vegas budget=199", "88 6 T", "bet 100").offered(), ["stand", "hit"]);
    assert_eq!(play("vegas budget=149", "88 A 5", "bet 100").offered(), ["stand", "hit"]);
    assert_eq!(
        play("sevens budget=145", "T6 7 T", "bet 100, stand").offered(),
        ["bet 10", "bet 20", "leave"]
    );
}

#[test]
fn the_game_is_lost_below_the_lowest_stake() {
    let broke = play("sevens budget=109", "T6 7 T", "bet 100, stand");
    assert_eq!(broke.open().phase, Phase::Over);
    assert!(broke.happened(Event::Broke));
    assert_eq!(play("sevens budget=110", "T6 7 T", "bet 100, stand").open().phase, Phase::Stake);
}

#[test]
fn the_shoe_is_shuffled_after_the_round_that_reaches_the_cut_card() {
    let rules = "vegas decks=1 penetration=0.1";
    assert_eq!(play(rules, "T9 7 T", "bet 10, stand").open().seen.count(), 4);
    assert_eq!(play(rules, "T9 7 T T9 7 T", "bet 10, stand, bet 10, stand").open().seen.count(), 0);
}

#[test]
fn a_shoe_that_runs_out_finishes_the_round_from_the_discards() {
    let sitting = play(
        "simple shoe=0,0,0,0,0,0,0,0,0,6 penetration=1",
        "TTTT TTTT",
        "bet 1, stand, bet 1, stand",
    );
    assert!(sitting.happened(Event::DiscardsShuffled));
    assert_eq!((sitting.open().ledger.drawn(), sitting.open().seen.count()), (2, 0));
}

#[test]
fn the_hole_card_is_not_seen_until_it_is_shown() {
    let sitting = play("vegas", "T9 7 5", "bet 10");
    assert_eq!(sitting.open().seen.composition().0, [0, 0, 0, 0, 0, 0, 1, 0, 1, 1]);
}
