//! The value of each move at a table, in euros, for the cards seen since the shuffle.

mod budget;
mod hand;
mod memo;

use cardhall_core::{Accuracy, Advice, Coach, Measure, View};

use crate::analysis::{SURRENDER, edge_unchecked, insurance};
use crate::{
    Blackjack, Composition, Insurance, Money, Move, Open, Phase, Rules, analysis::Position,
};
use budget::{Limits, Means};
use hand::Prospects;
use memo::Memo;

/// Keeps what it has worked out, since a shoe that is shuffled every round repeats its positions.
/// It serves the one set of rules that it was made for.
#[derive(Default)]
pub(crate) struct ExactCoach {
    edges: Memo<(Composition, Limits), f64>,
    hands: Memo<(Position, Means), Prospects>,
}

impl Coach<Blackjack> for ExactCoach {
    fn measure(&self) -> Measure {
        Measure::Gain
    }

    fn advise(&self, view: View<'_, Blackjack>, also: Option<Move>) -> Option<Advice<Blackjack>> {
        let also = also.filter(|&mv| view.allows(mv));
        let mut moves = match (view.open.phase, also) {
            (Phase::Stake, Some(_)) => Vec::new(),
            (Phase::Stake, None) => stakes_to_value(view),
            _ => view.moves().to_vec(),
        };
        moves.extend(also.filter(|mv| !moves.contains(mv)));
        let mut advice = match view.open.phase {
            Phase::Over => return None,
            Phase::Stake => self.on_stake(view, moves),
            _ => self.in_round(view, moves),
        };
        if view.open.phase == Phase::Play && view.open.has_split() {
            advice.rest += hand::finished_hands(view);
        }
        advice.rest += view.open.ledger.net().as_euros();
        Some(advice)
    }
}

impl ExactCoach {
    /// The best move in a round.
    pub fn choose(&self, view: View<'_, Blackjack>) -> Move {
        self.in_round(view, view.moves().to_vec()).best().mv
    }

    fn on_stake(&self, view: View<'_, Blackjack>, moves: Vec<Move>) -> Advice<Blackjack> {
        let (game, rules) = (view.game, view.game.rules());
        let unseen = game.unseen(view.open);
        // With too few cards for one hand, most of the round comes from the shuffled discards.
        let shoe = if unseen.finishes(1, 0) { unseen } else { rules.shoe };
        let mut accuracy = Accuracy::Exact;
        let mut value = |mv| {
            let Move::Bet(stake) = mv else { return 0.0 };
            let (spare, means) = after_staking(view, stake);
            let afforded = Rules { shoe, ..means.restrict(rules) };
            let edge = self.edges.get((shoe, means.limits), || edge_unchecked(&afforded));
            let premium = highest_premium(rules, stake, spare);
            let insured = premium.as_euros() * insurance_before_the_deal(shoe);
            // A premium may take the money that a double or a split needs.
            let spare = spare.map(|spare| spare - premium);
            let competes = insured > 0.0 && Means::new(rules, spare, stake, 1, 0) != means;
            accuracy = accuracy.max(match afforded.max_hands {
                _ if competes || !afforded.finishes_a_round(unseen) => Accuracy::Estimate,
                1 => Accuracy::Exact,
                _ => means.accuracy_of_splits(),
            });
            stake.as_euros() * edge + insured
        };
        let values: Vec<_> = moves.into_iter().map(|mv| (mv, value(mv))).collect();
        Advice { is_stake: true, ..Advice::new(values, accuracy) }
    }

    fn in_round(&self, view: View<'_, Blackjack>, moves: Vec<Move>) -> Advice<Blackjack> {
        let (open, stake) = (view.open, view.open.stake.as_euros());
        let prospects = self.prospects(view, Money::ZERO);
        if open.phase == Phase::Insurance {
            return self.on_insurance(view, moves, &prospects);
        }
        let value = |mv| match (open.phase, mv) {
            (Phase::Play, _) => prospects.value_of(mv),
            (_, Move::Surrender) => SURRENDER,
            _ => prospects.playing_on,
        };
        let values = moves.into_iter().map(|mv| (mv, stake * value(mv)));
        let per_premium = if open.peeked { -1.0 } else { prospects.insurance };
        let rest = stake * prospects.waiting() + open.premium.as_euros() * per_premium;
        Advice { rest, ..Advice::new(values, prospects.accuracy) }
    }

    fn on_insurance(
        &self,
        view: View<'_, Blackjack>,
        mut moves: Vec<Move>,
        uninsured: &Prospects,
    ) -> Advice<Blackjack> {
        let (rules, stake) = (view.game.rules(), view.open.stake);
        let round =
            |prospects: &Prospects| stake.as_euros() * prospects.before_peek(rules, view.open);
        let value = |mv| match mv {
            // The hand is worth less if the premium takes the money for a double or a split.
            Move::Insure(premium) => {
                let lost = round(uninsured) - round(&self.prospects(view, premium));
                premium.as_euros() * uninsured.insurance - lost
            }
            _ => 0.0,
        };
        if rules.insurance == Insurance::Free && uninsured.insurance > 0.0 {
            let best = premiums_to_try(view.game, view.open)
                .filter(|&mv| view.allows(mv))
                .max_by(|&a, &b| value(a).total_cmp(&value(b)));
            moves.extend(best.filter(|best| !moves.contains(best)));
        }
        let values = moves.into_iter().map(|mv| (mv, value(mv)));
        Advice { rest: round(uninsured), ..Advice::new(values, uninsured.accuracy) }
    }

    /// For the hand being played, once `spent` more has left the budget.
    fn prospects(&self, view: View<'_, Blackjack>, spent: Money) -> Prospects {
        let (game, open) = (view.game, view.open);
        let spare = game.budget(open).map(|budget| budget - spent);
        let means = Means::new(game.rules(), spare, open.stake, open.hands.len(), open.active);
        let (position, guessed) = hand::position(view);
        let work_out = || Prospects::new(game.rules(), &position, means);
        let mut prospects = self.hands.get((position, means), work_out);
        if guessed {
            prospects.accuracy = Accuracy::Estimate;
        }
        prospects
    }
}

/// What a stake leaves of the budget, and of the rules.
fn after_staking(view: View<'_, Blackjack>, stake: Money) -> (Option<Money>, Means) {
    let spare = view.game.budget(view.open).map(|budget| budget - stake);
    (spare, Means::new(view.game.rules(), spare, stake, 1, 0))
}

/// Each way in which the budget can limit play takes an analysis of its own. To keep a hint quick,
/// a stake that limits it is valued only if it is the lowest or the last one placed.
fn stakes_to_value(view: View<'_, Blackjack>) -> Vec<Move> {
    let usual = after_staking(view, view.game.rules().stakes.lowest()).1;
    let mut moves = view.moves().to_vec();
    moves.retain(|&mv| !matches!(mv, Move::Bet(stake) if after_staking(view, stake).1 != usual));
    let again = Move::Bet(view.open.stake);
    moves.extend(Some(again).filter(|&mv| view.allows(mv) && !moves.contains(&mv)));
    moves
}

fn highest_premium(rules: &Rules, stake: Money, spare: Option<Money>) -> Money {
    match rules.insurance {
        Insurance::Half if spare.is_none_or(|spare| stake.half() <= spare) => stake.half(),
        Insurance::Half | Insurance::None => Money::ZERO,
        Insurance::Free => {
            let limit = rules.stakes.highest();
            Money::euros(spare.map_or(limit, |spare| spare.min(limit)).0 / 100)
        }
    }
}

/// The highest premium, and the highest that leave one more stake, two more, and so on.
fn premiums_to_try(game: &Blackjack, open: &Open) -> impl Iterator<Item = Move> {
    let most_stakes = 2 * i64::from(game.rules().max_hands);
    (0..most_stakes).map(|stakes| {
        let spare = game.budget(open).map(|budget| budget - Money(open.stake.0 * stakes));
        Move::Insure(highest_premium(game.rules(), open.stake, spare))
    })
}

/// What a round gains per unit of premium by insuring whenever that pays.
fn insurance_before_the_deal(shoe: Composition) -> f64 {
    fn after(shoe: Composition, player_cards: u8) -> f64 {
        let draw = |value| shoe.draw(value).map(|(p, rest)| p * after(rest, player_cards - 1));
        if player_cards == 0 { insurance(shoe).max(0.0) } else { (1..=10).filter_map(draw).sum() }
    }
    shoe.draw(1).map_or(0.0, |(chance, rest)| chance * after(rest, 2))
}
