//! Wins within the turn that no draw can spoil.

use cardhall_core::View;
use rustc_hash::FxHashSet;

use super::attacks::winning_attacks;
use super::draft::Draft;
use super::key::{key, scramble};
use super::plays::each_play;
use crate::table::{Position, RELIEF_DRAWS, own_pile};
use crate::{CardId, Duel, Kind, Move, Spell};

/// The positions that a proof may take. It needs more only if a large pile holds next to nothing
/// but speedy creatures and spells.
const LONGEST_PROOF: u32 = 20_000;

/// A whole win, or the start of one that holds whatever Relief draws.
pub(super) fn certain_win(view: View<'_, Duel>, start: &Draft) -> Option<Draft> {
    Proof::new(view.game).win(start, &sorted_pile(view))
}

/// Whether a move wins, or leaves a certain win.
pub(super) fn keeps_win(view: View<'_, Duel>, start: &Draft, mv: Move) -> bool {
    let after = start.then(view.game, mv);
    match (after.winner(), mv) {
        (Some(winner), _) => winner == view.seat,
        (None, Move::Finish) => false,
        (None, Move::Cast { card }) if after.draws_cards() => {
            let (mut proof, pile) = (Proof::new(view.game), sorted_pile(view));
            proof.direct_win(&after).is_some()
                || proof.every_draw_wins(&start.position, card, &mut Vec::new(), &pile, 0)
        }
        (None, _) => certain_win(view, &after).is_some(),
    }
}

/// A certain win, where it may take a Relief. The planner finds all other wins.
pub(super) fn win_by_relief(view: View<'_, Duel>, start: &Draft) -> Option<Draft> {
    let hopeful = start.can_cast_relief(view.game) && may_help(view.game, start, &own_pile(view));
    hopeful.then(|| certain_win(view, start)).flatten()
}

fn sorted_pile(view: View<'_, Duel>) -> Vec<CardId> {
    let mut cards = own_pile(view).into_vec();
    cards.sort_unstable();
    cards
}

/// The Reliefs in hand prove nothing if they may draw only cards that do no harm this turn.
fn may_help(game: &Duel, draft: &Draft, pile: &[CardId]) -> bool {
    let harmless = |&&card: &&CardId| match game.card(card).kind {
        Kind::Creature(printed) => !printed.speedy || printed.damage == 0,
        Kind::Spell(spell) => spell == Spell::Healer,
    };
    let held = draft.position.hand().iter().map(|&card| game.card(card));
    let mana = draft.position.sides().0.mana;
    let reliefs = held.filter(|card| card.kind == Kind::Spell(Spell::Relief));
    let draws =
        RELIEF_DRAWS * reliefs.zip(1..).filter(|(card, nth)| card.cost * nth <= mana).count();
    !pile.is_empty() && pile.iter().filter(harmless).take(draws).count() < draws
}

struct Proof<'a> {
    game: &'a Duel,
    refuted: FxHashSet<u64>,
    nodes: u32,
}

impl<'a> Proof<'a> {
    fn new(game: &'a Duel) -> Self {
        Self { game, refuted: FxHashSet::default(), nodes: 0 }
    }

    /// `pile` is sorted.
    fn win(&mut self, start: &Draft, pile: &[CardId]) -> Option<Draft> {
        let win = self.direct_win(start);
        win.or_else(|| {
            may_help(self.game, start, pile).then(|| self.before_relief(start, pile)).flatten()
        })
    }

    /// The shortest win with the known cards.
    fn direct_win(&mut self, start: &Draft) -> Option<Draft> {
        let (game, mut wins) = (self.game, Vec::new());
        each_play(game, start, &mut |draft| {
            self.nodes += 1;
            wins.extend(winning_attacks(game, draft));
        });
        wins.into_iter().min_by_key(|win| (win.draws_cards(), win.line().len()))
    }

    /// Tries Relief after every series of cards that could make room for it or pay its penalty.
    fn before_relief(&mut self, draft: &Draft, pile: &[CardId]) -> Option<Draft> {
        let (game, seat) = (self.game, draft.position.open().turn);
        self.nodes += 1 + (pile.len() / 16) as u32;
        if self.nodes > LONGEST_PROOF || !draft.can_cast_relief(game) {
            return None;
        }
        let cards = pile.iter().chain(&draft.position.own(seat).graveyard);
        let key =
            cards.fold(key(&draft.position, seat), |key, card| scramble(key ^ u64::from(card.0)));
        if self.refuted.contains(&key) {
            return None;
        }
        let moves = draft.position.moves(game);
        let mut steps = Vec::new();
        for card in draft.different_cards() {
            if draft.kind(game, card) == Kind::Spell(Spell::Relief) {
                if self.every_draw_wins(&draft.position, card, &mut Vec::new(), pile, 0) {
                    return Some(draft.then(game, Move::Cast { card }));
                }
            } else if moves.spells.contains(card) {
                steps.push(Move::Cast { card });
            }
            steps.push(Move::Sacrifice { card });
            let Some(slot) = moves.free.lowest() else { continue };
            if moves.creatures.contains(card) {
                steps.push(Move::Set { card, slot });
            } else if moves.traitors.contains(card) {
                steps.extend(moves.victims.iter().map(|target| Move::Steal { card, target, slot }));
            }
        }
        let win = steps.into_iter().find_map(|mv| self.before_relief(&draft.then(game, mv), pile));
        if win.is_none() {
            self.refuted.insert(key);
        }
        win
    }

    /// Completes `drawn` in every way from the cards of `pile` that lie at `from` or later.
    fn every_draw_wins(
        &mut self,
        position: &Position,
        card: u8,
        drawn: &mut Vec<CardId>,
        pile: &[CardId],
        from: usize,
    ) -> bool {
        let relief = Move::Cast { card };
        let seat = position.open().turn;
        let left = position.after(self.game, relief).open().side(seat).pile_size;
        if pile.len() == usize::from(left) {
            let after = Draft::new(position.about_to_draw(drawn).after(self.game, relief));
            return after.winner().is_none() && self.win(&after, pile).is_some();
        }
        (from..pile.len()).filter(|&at| at == from || pile[at - 1] != pile[at]).all(|at| {
            let rest = [&pile[..at], &pile[at + 1..]].concat();
            self.nodes += 1 + (pile.len() / 16) as u32;
            drawn.push(pile[at]);
            let wins = self.nodes <= LONGEST_PROOF
                && self.every_draw_wins(position, card, drawn, &rest, at);
            drawn.pop();
            wins
        })
    }
}
