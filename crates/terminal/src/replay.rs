use cardhall_core::{Seat, Table};
use cardhall_locale::{Language, Narrator, say};

use crate::command::Command;
use crate::style::{BOLD, paint};
use crate::{Console, Error, Scene, Screen};

/// Steps through the record of a restored table. An unfinished game is shown as a spectator sees
/// it, so that replaying is no way to peek.
pub fn replay<G: Screen>(
    console: &mut Console,
    language: Language,
    end: &Table<G>,
) -> Result<(), Error> {
    let (record, outcome) = (end.record(), end.outcome());
    let narrator = Narrator { language, game: end.game(), players: &record.players };
    let mut table = Table::at_start_of(record).expect("a table's own record replays");
    let (mut heard, mut pausing) = (0, console.is_interactive());
    for number in 0..=record.steps.len() {
        let step = number.checked_sub(1).map(|index| &record.steps[index]);
        step.into_iter().for_each(|step| table.repeat(step).expect("a table's own record replays"));
        let events = table.events(None, heard).filter_map(|event| narrator.event(event));
        let news: Vec<_> =
            step.and_then(|step| narrator.step(step)).into_iter().chain(events).collect();
        heard = table.event_count();
        if news.is_empty() && step.is_some() {
            continue;
        }

        let seat = step.map_or(Seat::FIRST, |step| step.seat);
        let own = outcome.is_some().then(|| table.view(seat).own);
        let heading = say!(language, replay_step, step = number, steps = record.steps.len());
        console.say(
            &[String::new(), paint(BOLD, heading)]
                .into_iter()
                .chain(news)
                .collect::<Vec<_>>()
                .join("\n"),
        )?;
        console.draw(&G::board(Scene {
            narrator,
            open: table.open(),
            seat,
            own,
            width: console.width(),
        }))?;
        if pausing && number < record.steps.len() {
            match console
                .ask(&(say!(language, replay_prompt) + " "), Vec::new())?
                .map(|line| line.trim().to_lowercase())
            {
                Some(line) if Command::parse(&line) != Some(Command::Quit) => pausing = line != "a",
                _ => return Ok(()),
            }
        }
    }
    let ending = outcome
        .map_or_else(|| say!(language, replay_unfinished), |outcome| narrator.outcome(&outcome));
    Ok(console.say(&paint(BOLD, ending))?)
}
