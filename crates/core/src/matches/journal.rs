//! Sets with strangers at the table: secure deals, and a record of any game that is wanted.

use std::ops::ControlFlow;

use super::Tally;
use super::set::{Dealer, Set};
use crate::{
    Act, Bot, BySeat, Chance, Ending, Game, Outcome, Player, Purpose, Record, Seat, SecureChance,
    Seed, Table,
};

/// Plays a set of up to `games` games, and gives a tally for each seat. `bots` come by seat, each
/// with the seed of its own randomness. `witness` sees the end of each game, and may end the set.
pub fn play_on_record<G: Game>(
    game: &G,
    deals: Seed,
    bots: impl Iterator<Item = (Box<dyn Bot<G>>, Seed)>,
    games: u64,
    witness: impl FnMut(&Outcome, &Journal<G>) -> ControlFlow<()>,
) -> BySeat<Tally> {
    let seed = deals.derive(Purpose::Piece, 0);
    let journal = Journal { game, seed, number: 1, steps: Vec::new() };
    let (chance, carries_over) = (SecureChance::new(seed), game.for_set(1).is_some());
    let dealer = &mut RecordingDealer { deals, chance, carries_over, journal, witness };
    Set::new(game, bots).play(games, dealer)
}

/// What it takes to write the record of the game that has just ended.
pub struct Journal<'a, G: Game> {
    game: &'a G,
    seed: Seed,
    number: u32,
    steps: Vec<(Seat, Act<G>)>,
}

impl<G: Game> Journal<'_, G> {
    /// The game's place in its set, counted from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Where games build on each other, the record covers the set so far. Otherwise its seed
    /// reveals no other game. It ends with a forfeit that decides it.
    pub fn record(&self, players: Vec<Player>) -> Record<G> {
        let rules = self.game.for_set(self.number).unwrap_or_else(|| self.game.clone());
        let mut table = Table::new(rules, self.seed, players).expect("a player for each seat");
        for (seat, act) in &self.steps {
            // Only steps after the end, and a seat's repeated forfeits, are refused.
            let _ = table.take(*seat, act.clone());
        }
        table.record().clone()
    }
}

struct RecordingDealer<'a, G: Game, W> {
    deals: Seed,
    chance: SecureChance,
    carries_over: bool,
    journal: Journal<'a, G>,
    witness: W,
}

impl<G: Game, W: FnMut(&Outcome, &Journal<G>) -> ControlFlow<()>> Dealer<G>
    for RecordingDealer<'_, G, W>
{
    fn chance(&mut self) -> &mut impl Chance {
        &mut self.chance
    }

    fn forfeits(&mut self, seat: Seat) {
        self.journal.steps.push((seat, Act::Ending(Ending::Forfeit)));
    }

    fn moves(&mut self, seat: Seat, mv: G::Move) {
        self.journal.steps.push((seat, Act::Move(mv)));
    }

    fn game_ends(&mut self, outcome: &Outcome) -> ControlFlow<()> {
        (self.witness)(outcome, &self.journal)?;
        let journal = &mut self.journal;
        if !self.carries_over {
            journal.steps.clear();
            journal.seed = self.deals.derive(Purpose::Piece, journal.number.into());
            self.chance = SecureChance::new(journal.seed);
        } else if !outcome.withdrawn.is_empty() {
            // The records of later games go past this one.
            journal.steps.retain(|(_, act)| matches!(act, Act::Move(_)));
        }
        journal.number += 1;
        ControlFlow::Continue(())
    }
}
