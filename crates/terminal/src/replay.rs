use std::collections::HashMap;

use cardhall_core::{Name, Review, Seat, Table};
use cardhall_locale::coach::{Finding, findings};
use cardhall_locale::{Language, Narrator, say};

use crate::command::Command;
use crate::style::{BOLD, MAGENTA, paint};
use crate::{Console, Error, Scene, Screen, Vocabulary, coach};

/// Steps through the record of a restored table. An unfinished game is shown as a spectator sees
/// it, so that replaying is no way to peek. A review marks the mistakes, and sums up at the end.
pub fn replay<G: Screen>(
    console: &mut Console,
    language: Language,
    end: &Table<G>,
    review: Option<&Review<G>>,
) -> Result<(), Error> {
    // A tournament's names can be longer than a line.
    let mut players = end.record().players.clone();
    players.iter_mut().for_each(|player| player.name = Name::tidy(player.name.as_str()));
    Name::tell_apart(players.iter_mut().map(|player| &mut player.name));
    let narrator = Narrator { language, game: end.game(), players: &players };
    let findings = review.map_or_else(Vec::new, |review| findings(language, end.record(), review));
    step_through(console, narrator, end, &findings)?;
    let Some(review) = review else { return Ok(()) };
    for seat in Seat::all(end.players().len()) {
        console.say(&coach::account(narrator, review, &findings, seat, end.outcome().is_some()))?;
    }
    Ok(())
}

fn step_through<G: Screen>(
    console: &mut Console,
    narrator: Narrator<'_, G>,
    end: &Table<G>,
    findings: &[Finding],
) -> Result<(), Error> {
    let (language, record, outcome) = (narrator.language, end.record(), end.outcome());
    let findings: HashMap<_, _> = findings.iter().map(|found| (found.step + 1, found)).collect();
    let remark = |number: usize| {
        let found = findings.get(&number)?;
        let (name, remark) = (narrator.name(found.seat), found.remark.as_str());
        Some(paint(
            MAGENTA,
            match record.players.len() {
                1 => say!(language, coach_says, remark),
                _ => say!(language, coach_says_to, name, remark),
            },
        ))
    };
    let mut table = Table::at_start_of(record).expect("a table's own record replays");
    let words = Vocabulary::with(language, &say!(language, words_replay));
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
            let answer = console.ask(&(say!(language, replay_prompt) + " "), Vec::new())?;
            match answer.map(|line| words.to_english(&line)) {
                Some(line) if Command::parse(&line) != Some(Command::Quit) => pausing = line != "a",
                _ => return Ok(()),
            }
        }
    }
    let ending = outcome
        .map_or_else(|| say!(language, replay_unfinished), |outcome| narrator.outcome(&outcome));
    Ok(console.say(&paint(BOLD, ending))?)
}
