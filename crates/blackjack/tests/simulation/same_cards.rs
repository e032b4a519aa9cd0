//! The lanes' cards, played again through the table engine by a counter who sees only the table.

use cardhall_blackjack::analysis::{Chart, Row};
use cardhall_blackjack::counting::{Count, Index, Indices, Play, Question, System};
use cardhall_blackjack::simulation::{PlayedShoe, Round, Simulation, Strategy};
use cardhall_blackjack::{
    Blackjack, Composition, Event, Hole, Money, Move, Phase, Rules, Stacked, State, Value,
};
use cardhall_core::{Chance, FastChance, Game, Seat, Told, View};
use strum::VariantArray;

use crate::{pick, random_rules, vegas_with};

const STAKE: Money = Money::euros(100);

fn holds_at(index: Index, count: Count) -> bool {
    match index {
        Index::AtOrAbove(index) => count >= index,
        Index::Below(index) => count < index,
    }
}

struct Replayer<'a> {
    rules: &'a Rules,
    /// The same rules with cards enough for any stack.
    table: Blackjack,
    chart: Chart,
    strategy: &'a Strategy,
    seats: usize,
}

/// One seat's round: its moves, and its cards in the table's order.
struct SeatPlay(Vec<Move>, Vec<Value>);

impl Replayer<'_> {
    fn count(&self, unseen: Composition) -> Count {
        self.strategy.system.map_or(0, |system| system.count(unseen))
    }

    fn choose(&self, view: View<'_, Blackjack>, count: Count, is_counter: bool) -> Move {
        let indices = &self.strategy.indices;
        if indices.0.is_empty() {
            return self.chart.choose(view);
        }
        let (row, up) = (Row::of_hand(view.open.hand()), view.open.up());
        let says_yes = |question: &&Question| {
            let answer = indices.of(**question, row, up).map(|index| holds_at(index, count));
            view.allows(question.as_move())
                && answer.unwrap_or_else(|| question.by_chart(&self.chart, row, up))
        };
        let had_early_offer =
            view.open.peeked && self.rules.surrender == cardhall_blackjack::Surrender::Early;
        let answer = Question::VARIANTS
            .iter()
            .skip(had_early_offer.into())
            .find(says_yes)
            .map(|question| question.as_move());
        match view.open.phase {
            Phase::Insurance
                if is_counter
                    && indices.insurance().is_some_and(|index| holds_at(index, count)) =>
            {
                Move::Insure(STAKE.half())
            }
            Phase::Play => {
                answer.unwrap_or(if view.allows(Move::Hit) { Move::Hit } else { Move::Stand })
            }
            _ => answer.unwrap_or(Move::Decline),
        }
    }

    fn shoe(&self, cards: &[Value]) -> Vec<Round> {
        let (mut rounds, mut next) = (Vec::new(), 0);
        while next == 0 || next < self.rules.cut_card() {
            rounds.push(self.round(cards, &mut next));
        }
        assert_eq!(next, cards.len(), "the lanes used another number of cards");
        rounds
    }

    fn round(&self, cards: &[Value], next: &mut usize) -> Round {
        let (start, shoe) = (*next, self.rules.shoe);
        let dealers = &cards[start..start + if self.rules.hole == Hole::None { 1 } else { 2 }];
        // Past the end of the shoe, all but this round's cards are back in it.
        let left = |end: usize| {
            shoe.without(
                Composition::default()
                    .with(cards[if end > shoe.cards() { start } else { 0 }..end].iter().copied()),
            )
        };
        *next += dealers.len();

        let (mut plays, mut drawn_by_others) = (Vec::new(), Vec::new());
        for seat in 1..=self.seats {
            let deal = [&cards[*next..*next + 2], dealers].concat();
            let stream =
                deal.iter().chain(&cards[*next + 2..]).copied().chain(std::iter::repeat(10));
            let (mut state, mut events, mut source) =
                (State::default(), Vec::new(), Stacked(stream));
            let mut moves = vec![Move::Bet(STAKE)];
            let draws = loop {
                self.table.apply_from(&mut state, moves[moves.len() - 1], &mut source, &mut events);
                let draws = events
                    .iter()
                    .filter(|told: &&Told<Event>| matches!(told.event, Event::PlayerDrew { .. }))
                    .count();
                let view = self.table.view(&state, Seat::FIRST);
                let unseen = || left(*next + 2 + draws).with(dealers[1..].iter().copied());
                let count = match view.open.phase {
                    Phase::Stake => break draws,
                    _ if seat < self.seats => self.count(shoe),
                    Phase::Play => self.count(unseen()),
                    _ => self.count(unseen().with(drawn_by_others.iter().copied())),
                };
                moves.push(self.choose(view, count, seat == self.seats));
            };
            let drawn = &cards[*next + 2..*next + 2 + draws];
            drawn_by_others.extend(drawn);
            plays.push(SeatPlay(moves, [&deal, drawn].concat()));
            *next += 2 + draws;
        }

        // Now that the dealer's cards are known, each seat's round is played to its real end.
        let (mut gain, mut dealer_draws) = (0.0, 0);
        for SeatPlay(moves, own) in plays {
            let (mut state, mut events) = (State::default(), Vec::new());
            let mut source = Stacked(own.iter().chain(&cards[*next..]).copied());
            moves
                .iter()
                .for_each(|&mv| self.table.apply_from(&mut state, mv, &mut source, &mut events));
            dealer_draws =
                dealer_draws.max(Blackjack::open(&state).dealer.cards.len() - dealers.len());
            gain = Blackjack::open(&state).gain.as_euros() / STAKE.as_euros();
        }
        *next += dealer_draws;
        left(*next);
        Round { count: self.count(left(start)), gain }
    }
}

fn assert_same(rules: &Rules, strategy: &Strategy, seats: u8, rounds: usize) {
    let endless =
        Rules { shoe: Composition::of_decks(30), penetration: 0.0, budget: None, ..rules.clone() };
    let (table, chart) = (Blackjack::new(endless).unwrap(), Chart::new(rules).unwrap());
    let replayer = Replayer { rules, table, chart, strategy, seats: seats.into() };
    let simulation = Simulation::new(rules, strategy, seats).unwrap();
    let (mut shoes, mut compared) = (simulation.shoes(1.into()), 0);
    while compared < rounds {
        let PlayedShoe { cards, rounds } = shoes.next().unwrap();
        let expected = replayer.shoe(&cards);
        let same = |(a, b): (&Round, &Round)| a.count == b.count && (a.gain - b.gain).abs() < 1e-9;
        assert!(
            rounds.len() == expected.len() && rounds.iter().zip(&expected).all(same),
            "{seats} seats, {rules:?}\n{cards:?}\n{rounds:?}\n{expected:?}"
        );
        compared += rounds.len();
    }
}

/// Indices near the usual counts for a third of all plays, however foolish, so that all rules come up.
fn random_strategy(chance: &mut FastChance, rules: &Rules) -> Strategy {
    let system: System = pick(
        chance,
        &["hilo", "ko", "hiopt2", "omega2", "zen", "halves", "-1.5,2,2,2,3,2,1,0,-1,-2"],
    )
    .parse()
    .unwrap();
    let cells = Row::all().flat_map(|row| (1..=10).map(move |up| (row, up)));
    let plays = cells.flat_map(|(row, up)| {
        Question::VARIANTS.iter().map(move |&question| Play::Hand { question, row, up })
    });
    let mut indices = Indices::default();
    for play in plays.chain([Play::Insurance]) {
        if play == Play::Insurance || chance.below(3) == 0 {
            let count = system.count(rules.shoe).clamp(-50, 50) + chance.below(7) as Count - 3;
            indices.0.insert(play, *pick(chance, &[Index::AtOrAbove(count), Index::Below(count)]));
        }
    }
    Strategy { system: Some(system), indices }
}

#[test]
fn basic_strategy_plays_as_at_the_table() {
    for preset in Blackjack::PRESETS {
        assert_same(&Rules::preset(preset).unwrap(), &Strategy::default(), 1, 20_000);
    }
    for seed in 0..40 {
        assert_same(
            &random_rules(&mut FastChance::new(seed.into())),
            &Strategy::default(),
            1,
            2000,
        );
    }
}

#[test]
fn any_rules_system_indices_and_seats_play_as_at_the_table() {
    for seed in 100..180 {
        let chance = &mut FastChance::new(seed.into());
        let (rules, seats) = (random_rules(chance), *pick(chance, &[1, 1, 2, 3, 7]));
        assert_same(&rules, &random_strategy(chance, &rules), seats, 2000);
    }
}

#[test]
fn the_count_holds_down_to_an_empty_shoe_and_into_the_discards() {
    for (hole, seats) in [("none", 1), ("peek", 1), ("peek", 7)] {
        let rules = vegas_with(&[("decks", "1"), ("penetration", "1"), ("hole", hole)]);
        assert_same(
            &rules,
            &random_strategy(&mut FastChance::new(3.into()), &rules),
            seats,
            10_000,
        );
    }
}

#[test]
fn the_largest_shoe_counts_exactly() {
    let rules = vegas_with(&[("decks", "100"), ("penetration", "1")]);
    assert_same(
        &rules,
        &Strategy { system: Some("zen".parse().unwrap()), ..Strategy::default() },
        1,
        2000,
    );
}
