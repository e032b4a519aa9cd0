//! The analysis against the table itself, under random rules.

use std::collections::HashMap;

use cardhall_blackjack::analysis::{Chart, Position, edge};
use cardhall_blackjack::{Blackjack, Composition, Money, Move, Open, Phase, Rules, Value};
use cardhall_core::{Accuracy, Chance, Coach, FastChance, Game, View};

use crate::assert_near;
use crate::enumeration::{Player, expected};

const STAKE: Move = Move::Bet(Money::euros(10));

/// Shoes of a few values, just large enough for their rules, so that enumerating them is quick.
fn tables(count: u64, fixed: &[(&str, &[&str])]) -> impl Iterator<Item = Blackjack> {
    const FLAG: &[&str] = &["true", "false"];
    let choices: &[(&str, &[&str])] = &[
        ("soft17", &["stand", "hit"]),
        ("hole", &["peek", "peek", "hidden", "none"]),
        ("double", &["any", "any", "9-11", "10-11", "none"]),
        ("das", FLAG),
        ("max-hands", &["1", "2", "3", "4"]),
        ("resplit-aces", FLAG),
        ("hit-split-aces", FLAG),
        ("surrender", &["none", "late", "early"]),
        ("blackjack-pays", &["3:2", "6:5", "none"]),
        ("triple-seven", FLAG),
        ("insurance", &["none"]),
        ("budget", &["unlimited"]),
    ];
    (0..count).map(move |seed| {
        let chance = &mut FastChance::new(seed.into());
        let mut rules = Rules { shoe: Composition::default(), ..Rules::vegas() };
        for (key, values) in choices.iter().chain(fixed) {
            rules.set(key, values[chance.below(values.len())]).unwrap();
        }
        rules.shoe[1] = chance.below(4) as u16;
        rules.shoe[2 + chance.below(5) as u8] = 1 + chance.below(2) as u16;
        let high = [7 + chance.below(3) as u8, 10];
        while !rules.finishes_a_round(rules.shoe) {
            rules.shoe[high[chance.below(2)]] += 1;
        }
        Blackjack::new(rules).unwrap()
    })
}

fn key(open: &Open) -> (Composition, Value) {
    (Composition::default().with(open.hand().cards.iter().map(|card| card.value())), open.up())
}

/// Plays split hands from a book of unsplit ones, which a first pass without splits fills.
#[derive(Default)]
struct ByConvention {
    splits: bool,
    book: HashMap<(Composition, Value), Vec<(Move, f64)>>,
}

impl Player for ByConvention {
    fn candidates(&mut self, view: View<'_, Blackjack>) -> Vec<Move> {
        let legal = view.moves().to_vec();
        if !view.open.has_split() {
            return legal.into_iter().filter(|&mv| self.splits || mv != Move::Split).collect();
        }
        if legal.contains(&Move::Split) {
            return vec![Move::Split];
        }
        let known = self.book[&key(view.open)].iter().filter(|(mv, _)| legal.contains(mv));
        vec![
            known
                .reduce(|best, other| if other.1 > best.1 + 1e-10 { other } else { best })
                .unwrap()
                .0,
        ]
    }

    fn learn(&mut self, view: View<'_, Blackjack>, values: &[(Move, f64)]) {
        if view.open.phase != Phase::Play || view.open.has_split() {
            return;
        }
        self.book.insert(key(view.open), values.to_vec());
        if self.splits {
            let position = Position::at_table(view.open, view.game.unseen(view.open));
            let found = position.values(view.game.rules()).unwrap();
            assert_eq!(found.moves.len(), values.len());
            for &(mv, value) in values {
                assert_near(found.of(mv).unwrap(), value / 10.0, (mv, position, view.game.rules()));
            }
        }
    }
}

fn check_convention(game: &Blackjack) {
    let mut player = ByConvention::default();
    expected(game, STAKE, &mut player);
    player.splits = true;
    let value = expected(game, STAKE, &mut player) / 10.0;
    assert_near(edge(game.rules()).unwrap(), value, game.rules());
}

#[test]
fn edges_and_hands_match_the_table() {
    tables(60, &[]).for_each(|game| check_convention(&game));
}

#[test]
fn splits_to_eight_hands_match_the_table() {
    for settings in ["shoe=0,0,0,0,0,0,0,9,0,20 hole=none", "shoe=9,0,0,0,0,0,0,0,0,26 double=none"]
    {
        let rules = format!("vegas max-hands=8 resplit-aces=true insurance=none {settings}");
        check_convention(&Blackjack::new(crate::rules(&rules)).unwrap());
    }
}

impl Player for Chart {
    fn candidates(&mut self, view: View<'_, Blackjack>) -> Vec<Move> {
        vec![self.choose(view)]
    }
}

#[test]
fn a_chart_is_worth_what_playing_it_at_the_table_gives() {
    for game in tables(150, &[]) {
        let mut chart = Chart::new(game.rules()).unwrap();
        assert_near(chart.value(), expected(&game, STAKE, &mut chart) / 10.0, game.rules());
    }
}

/// Tries everything, and holds the coach to what it claims.
struct Examiner {
    coach: Box<dyn Coach<Blackjack>>,
    claims: [u32; 3],
}

impl Examiner {
    fn check(&mut self, view: View<'_, Blackjack>, mv: Move, best_play: f64) {
        let advice = self.coach.advise(view, Some(mv)).unwrap();
        let claim = advice.rest + advice.value_of(mv).unwrap();
        let case = (mv, view.open, view.game.rules());
        self.claims[advice.accuracy as usize] += 1;
        match advice.accuracy {
            Accuracy::Exact => assert_near(claim, best_play, case),
            Accuracy::Convention => assert!(claim < best_play + 1e-9, "{claim} in {case:?}"),
            Accuracy::Estimate => assert!(claim.is_finite(), "{case:?}"),
        }
    }
}

impl Player for Examiner {
    fn candidates(&mut self, view: View<'_, Blackjack>) -> Vec<Move> {
        let mut moves = view.moves().to_vec();
        let best = self.coach.advise(view, None).unwrap().best().mv;
        moves.extend(Some(best).filter(|best| !moves.contains(best)));
        moves
    }

    fn learn(&mut self, view: View<'_, Blackjack>, values: &[(Move, f64)]) {
        values.iter().for_each(|&(mv, value)| self.check(view, mv, value));
    }
}

#[test]
fn the_coach_is_as_exact_as_it_says() {
    let settings: &[(&str, &[&str])] = &[
        ("max-hands", &["1", "1", "2", "3"]),
        ("insurance", &["none", "half", "free"]),
        ("budget", &["10", "17", "22", "30", "45", "unlimited", "unlimited"]),
    ];
    let mut claims = [0; 3];
    for game in tables(24, settings) {
        let mut examiner = Examiner { coach: game.coach().unwrap(), claims };
        let value = expected(&game, STAKE, &mut examiner);
        examiner.check(game.view(&Default::default(), cardhall_core::Seat::FIRST), STAKE, value);
        claims = examiner.claims;
    }
    assert!(claims[0] > claims[1] && claims[1] > claims[2] && claims[2] > 0, "{claims:?}");
}

/// Splits only aces, and compares the coach's values between the split hands.
struct SplitsAces(Box<dyn Coach<Blackjack>>, u32);

impl Player for SplitsAces {
    fn candidates(&mut self, view: View<'_, Blackjack>) -> Vec<Move> {
        match view.open.hand().pair() {
            Some(1) => view.moves().to_vec(),
            _ => vec![Move::Stand],
        }
    }

    fn learn(&mut self, view: View<'_, Blackjack>, values: &[(Move, f64)]) {
        let advice = self.0.advise(view, None).unwrap();
        for &(mv, value) in values.iter().filter(|_| view.open.has_split()) {
            assert_near(advice.rest + advice.value_of(mv).unwrap(), value, (mv, view.open));
            self.1 += 1;
        }
    }
}

#[test]
fn values_between_split_aces_match_the_table() {
    // Their only choice is to split again, which pays here, so the convention is the best play.
    let rules = "vegas shoe=7,0,0,0,0,3,0,0,0,24 resplit-aces=true insurance=none";
    let game = Blackjack::new(crate::rules(rules)).unwrap();
    let mut player = SplitsAces(game.coach().unwrap(), 0);
    expected(&game, STAKE, &mut player);
    assert!(player.1 > 20);
}
