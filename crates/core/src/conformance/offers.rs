//! The offered moves are exactly the accepted ones, and a refused move changes nothing.

use super::Conformance;
use crate::{Chance, FastChance, Game, Moves, Seat};

/// Keeps what does not depend on the position, so that each move is written and read only once.
pub(super) struct Offers<G: Game> {
    probes: Vec<Probe<G::Move>>,
    /// By their numbers, the moves that have been listed.
    known: Vec<Option<Known<G::Move>>>,
    /// Counts the lists of moves.
    list: u64,
    chance: FastChance,
}

struct Probe<M> {
    mv: M,
    text: String,
    last_list: u64,
}

#[derive(Clone)]
struct Known<M> {
    mv: M,
    /// Its places among the probes.
    probes: Vec<usize>,
    last_list: u64,
}

impl<G: Conformance> Offers<G> {
    pub fn new(game: &G) -> Self {
        let probe = |mv: G::Move| Probe { mv, text: mv.to_string(), last_list: 0 };
        let probes = game.probes().into_iter().map(probe).collect();
        Self {
            probes,
            known: vec![None; game.action_count()],
            list: 0,
            chance: FastChance::new(0.into()),
        }
    }

    pub fn agree(&mut self, game: &G, state: &G::State, seats: usize) -> Result<(), String> {
        let (mut after, mut chance, mut log) = (state.clone(), self.chance.clone(), Vec::new());
        for seat in Seat::all(seats) {
            self.list += 1;
            let (view, mut free) = (game.view(state, seat), None);
            let accepted = |mv| {
                G::check(view, mv).map_err(|why| format!("`{mv}` is offered and refused: {why:?}"))
            };
            if G::due(view.open).contains(seat) {
                let moves = view.moves();
                ensure!(moves.count() > 0, "{seat:?} is due and has no move");
                moves.iter().try_for_each(|mv| self.note(game, mv).and_then(|()| accepted(mv)))?;
                free = moves.free_amount();
            }
            for &Probe { mv, ref text, last_list } in &self.probes {
                if last_list == self.list || free.is_some_and(|free| free.covers(text)) {
                    accepted(mv)?;
                } else {
                    let verdict = game.play(&mut after, seat, mv, &mut chance, &mut log);
                    ensure!(verdict.is_err(), "`{mv}` is accepted and not offered");
                }
            }
            ensure!(after == *state && log.is_empty(), "a refused move had an effect");
        }
        ensure!(chance.next_u32() == self.chance.next_u32(), "a refused move used chance");
        Ok(())
    }

    /// Notes a listed move, which must have its own text form and its own number.
    fn note(&mut self, game: &G, mv: G::Move) -> Result<(), String> {
        let is_free = |place: &&mut Option<Known<_>>| {
            place.as_ref().is_none_or(|known| known.last_list != self.list)
        };
        let Some(place) = self.known.get_mut(game.action(mv)).filter(is_free) else {
            return Err(format!("`{mv}` has no number of its own"));
        };
        let known = match place {
            Some(known) if known.mv == mv => known,
            _ => {
                ensure!(mv.to_string().parse() == Ok(mv), "`{mv}` does not read back");
                let probes = (0..self.probes.len()).filter(|&at| self.probes[at].mv == mv);
                place.insert(Known { mv, probes: probes.collect(), last_list: 0 })
            }
        };
        known.last_list = self.list;
        known.probes.iter().for_each(|&at| self.probes[at].last_list = self.list);
        Ok(())
    }
}
