use cardhall_core::{Review, Seat, Table};
use cardhall_locale::{Language, Narrator, say};

use crate::command::Command;
use crate::style::{BOLD, MAGENTA, paint};
use crate::{Console, Error, Scene, Screen, coach};

/// Steps through the record of a restored table. An unfinished game is shown as a spectator sees
/// it, so that replaying is no way to peek. A review marks the mistakes, and sums up at the end.
pub fn replay<G: Screen>(
    console: &mut Console,
    language: Language,
    end: &Table<G>,
    review: Option<&Review<G>>,
) -> Result<(), Error> {
    let narrator = Narrator { language, game: end.game(), players: &end.record().players };
    step_through(console, narrator, end, review)?;
    let Some(review) = review else { return Ok(()) };
    for seat in Seat::all(end.players().len()) {
        console.say(&coach::account(narrator, review, seat, end.outcome().is_some()))?;
    }
    Ok(())
}

fn step_through<G: Screen>(
    console: &mut Console,
    narrator: Narrator<'_, G>,
    end: &Table<G>,
    review: Option<&Review<G>>,
) -> Result<(), Error> {
    let (language, record, outcome) = (narrator.language, end.record(), end.outcome());
    let remark = |number: usize| {
        let Review { decisions, measure, .. } = review?;
        let made =
            &decisions[decisions.binary_search_by_key(&number, |made| made.step + 1).ok()?];
        let remark = (made.cost > 0.0).then(|| coach::mistake(language, *measure, made))?;
        Some(paint(MAGENTA, say!(language, coach_says, remark)))
    };
    let mut table = Table::at_start_of(record).expect("a table's own record replays");
    let (mut heard, mut pausing) = (0, console.is_interactive());
    for number in 0..=record.steps.len() {
        let step = number.checked_sub(1).map(|index| &record.steps[index]);
        step.into_iter().for_each(|step| table.repeat(step).expect("a table's own record replays"));
        let events = table.events(None, heard).filter_map(|event| narrator.event(event));
        let aside = step.and_then(|step| narrator.step(step)).or_else(|| remark(number));
        let news: Vec<_> = aside.into_iter().chain(events).collect();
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
            match console.ask(&(say!(language, replay_prompt) + " "), Vec::new())? {
                Some(line) if Command::parse(&line) != Some(Command::Quit) => pausing = line != "a",
                _ => return Ok(()),
            }
        }
    }
    let ending = outcome
        .map_or_else(|| say!(language, replay_unfinished), |outcome| narrator.outcome(&outcome));
    Ok(console.say(&paint(BOLD, ending))?)
}
