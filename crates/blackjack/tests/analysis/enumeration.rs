//! Every way that a round can go, played through the table engine.

use std::collections::BTreeMap;

use cardhall_blackjack::{Blackjack, Card, CardSource, Composition, Move, Shoe, State, Value};
use cardhall_core::{Game, Seat, Unheard, View};

/// States that look alike to the player, each with its chance.
type Belief = Vec<(f64, State)>;

/// Deals given values, and notes what the shoe holds when they run out.
struct Script<'a> {
    values: std::slice::Iter<'a, Value>,
    choice: Option<Composition>,
}

impl CardSource for Script<'_> {
    fn shuffled(&mut self) {}

    fn draw(&mut self, shoe: Shoe<'_>) -> Card {
        let wanted = self.values.next();
        if wanted.is_none() && self.choice.is_none() {
            self.choice = Some(Composition::default().with(shoe.cards().map(Card::value)));
        }
        shoe.cards().find(|card| wanted.is_none_or(|&value| card.value() == value)).unwrap()
    }
}

pub trait Player {
    /// The moves to try. The best of them is played.
    fn candidates(&mut self, view: View<'_, Blackjack>) -> Vec<Move>;

    /// Hears each candidate's expected result in euros.
    fn learn(&mut self, _: View<'_, Blackjack>, _: &[(Move, f64)]) {}
}

/// The expected result of one round, in euros.
pub fn expected(game: &Blackjack, stake: Move, player: &mut impl Player) -> f64 {
    after(game, &vec![(1.0, State::default())], stake, player)
}

fn after(game: &Blackjack, belief: &Belief, mv: Move, player: &mut impl Player) -> f64 {
    let mut results = Vec::new();
    for (chance, state) in belief {
        deal(game, state, mv, &mut Vec::new(), *chance, &mut results);
    }
    let (mut sum, mut beliefs) = (0.0, BTreeMap::<_, Belief>::new());
    for (chance, state) in results {
        let open = Blackjack::open(&state);
        if open.in_round() {
            let values = |cards: &[Card]| cards.iter().map(|card| card.value()).collect::<Vec<_>>();
            let hands: Vec<_> = open.hands.iter().map(|hand| values(&hand.cards)).collect();
            beliefs.entry((hands, open.up())).or_default().push((chance, state));
        } else {
            sum += chance * open.gain.as_euros();
        }
    }
    for belief in beliefs.values() {
        let chance: f64 = belief.iter().map(|(chance, _)| chance).sum();
        let view = game.view(&belief[0].1, Seat::FIRST);
        let candidates = player.candidates(view);
        assert!(candidates.iter().all(|&mv| view.allows(mv)), "{candidates:?} in {:?}", view.open);
        let values: Vec<_> = candidates
            .into_iter()
            .map(|mv| (mv, after(game, belief, mv, player) / chance))
            .collect();
        player.learn(view, &values);
        sum += chance * values.iter().map(|&(_, value)| value).fold(f64::MIN, f64::max);
    }
    sum
}

fn deal(
    game: &Blackjack,
    before: &State,
    mv: Move,
    dealt: &mut Vec<Value>,
    chance: f64,
    results: &mut Belief,
) {
    let (mut state, mut script) = (before.clone(), Script { values: dealt.iter(), choice: None });
    game.apply_from(&mut state, mv, &mut script, &mut Unheard);
    let Some(shoe) = script.choice else { return results.push((chance, state)) };
    for value in (1..=10).filter(|&value| shoe[value] > 0) {
        dealt.push(value);
        let chance = chance * f64::from(shoe[value]) / shoe.cards() as f64;
        deal(game, before, mv, dealt, chance, results);
        dealt.pop();
    }
}
