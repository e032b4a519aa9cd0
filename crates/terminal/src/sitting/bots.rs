//! The seats that no person plays.

use cardhall_core::{BotKind, BySeat, Ending, Entrant, Game, Name, Seat, SeatedBot, Table};

use super::Sitting;
use crate::{Error, Screen};

/// `programs` are for the seats that programs play, in their order.
pub(super) fn seat_bots<G: Game>(
    table: &Table<G>,
    programs: &[Entrant<G>],
) -> Result<BySeat<Option<SeatedBot<G>>>, Error> {
    let mut programs = programs.iter();
    let seat_bot = |seat: Seat| {
        let player = &table.players()[seat.index()];
        if !player.is_program() {
            return built_in(table, seat);
        }
        let program = programs.next().ok_or_else(|| Error::ProgramMissing(player.name.clone()))?;
        Ok(Some(SeatedBot::seat(program.fresh(), table, seat)))
    };
    let bots = Seat::all(table.players().len()).map(seat_bot).collect::<Result<_, _>>()?;
    if programs.next().is_some() { Err(Error::SpareProgram) } else { Ok(bots) }
}

fn built_in<G: Game>(table: &Table<G>, seat: Seat) -> Result<Option<SeatedBot<G>>, Error> {
    let Some(bot) = &table.players()[seat.index()].bot else { return Ok(None) };
    Ok(Some(SeatedBot::new(BotKind::named(bot.as_str())?, table, seat)))
}

impl<G: Screen> Sitting<'_, G> {
    /// `flags` bring each program back, in the order of their seats. They are shown on leaving.
    pub fn resumed_with(self, flags: impl IntoIterator<Item = String>) -> Self {
        Self { resume_flags: flags.into_iter().collect(), ..self }
    }

    /// A program that the machine has failed does not forfeit: the game stops, and can be resumed.
    pub fn stopped_by(self, host_failure: Box<dyn Fn() -> Option<String>>) -> Self {
        Self { host_failure, ..self }
    }

    /// A program that has forfeited is not needed again.
    pub(super) fn flags_for_programs(&self) -> String {
        let flags = self.program_seats.iter().zip(&self.resume_flags);
        let needed = flags.filter(|&(seat, _)| self.has_program(seat));
        needed.flat_map(|(_, flags)| [" ", flags]).collect()
    }

    fn has_program(&self, seat: Seat) -> bool {
        self.table.players()[seat.index()].is_program()
    }

    /// Takes a seat out of the running. If the game goes on, the usual bot plays it.
    pub(super) fn withdraw(&mut self, seat: Seat, ending: Ending) -> Result<(), Error> {
        let steps_before = self.table.record().steps.len();
        // Only a seat that has already withdrawn is refused, and a bot should have that one too.
        let _ = self.table.withdraw(seat, ending);
        if self.table.hand_to_bot(seat, Name::tidy(G::DEFAULT_BOT)).is_ok() {
            self.bots[seat.index()] = built_in(&self.table, seat)?;
        }
        self.store()?;
        let steps = &self.table.record().steps[steps_before..];
        let sentences: Vec<_> =
            steps.iter().filter_map(|step| self.narrator().step(step)).collect();
        Ok(self.console.say(&sentences.join(" "))?)
    }
}
