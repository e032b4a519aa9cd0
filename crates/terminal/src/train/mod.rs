//! Blackjack practice: one loop, and a drill for each skill.

mod counting;
mod notebook;
mod strategy;

use cardhall_blackjack::drill::Schedule;
use cardhall_blackjack::{Blackjack, Card, Value};
use cardhall_core::{Chance, FastChance, Seed};
use cardhall_locale::{Language, say};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::command::Command;
use crate::screens::blackjack::fan;
use crate::style::{BOLD, CYAN, GREEN, RED, YELLOW, paint};
use crate::{Console, Error, Home, Vocabulary};
use notebook::Notebook;

/// One kind of question.
trait Drill {
    type Question: Clone + PartialEq + Serialize + DeserializeOwned;

    /// What missed questions are kept under, which is all that their answers depend on.
    fn topic(&self) -> String;

    fn title(&self) -> String;

    /// The answer to `rules`, which is also shown at the start.
    fn explain(&self) -> String;

    fn deal(&mut self, chance: &mut FastChance) -> Self::Question;

    /// Whether a question from the notebook can be asked.
    fn can_ask(&self, question: &Self::Question) -> bool;

    fn show(&self, question: &Self::Question, chance: &mut FastChance, width: usize)
    -> Vec<String>;

    fn offer(&self, question: &Self::Question) -> String;

    /// The English words that answer a question, for completion.
    fn answers(&self, _question: &Self::Question) -> Vec<String> {
        Vec::new()
    }

    fn hint(&self, question: &Self::Question) -> String;

    /// Whether the answer is right, and a remark. `None` if the line is no answer.
    fn judge(&self, question: &Self::Question, line: &str) -> Option<(bool, String)>;
}

/// A person who practises.
pub struct Practice<'a> {
    pub console: &'a mut Console,
    pub language: Language,
    pub home: &'a Home,
    pub seed: Seed,
    /// Without a number, it goes on until the person leaves.
    pub questions: Option<u64>,
}

impl Practice<'_> {
    fn run<D: Drill>(mut self, mut drill: D) -> Result<(), Error> {
        let (language, notebook) = (self.language, Notebook::new(self.home, drill.topic()));
        let missed = notebook.read()?.into_iter().filter(|missed| drill.can_ask(&missed.question));
        let (mut schedule, chance) = (Schedule::new(missed), &mut FastChance::new(self.seed));
        let welcome = [paint(BOLD, drill.title()), drill.explain(), say!(language, train_welcome)];
        self.console.say(&format!("\n{}", welcome.join("\n")))?;
        if let count @ 1.. = schedule.missed().count() {
            self.console.say(&say!(language, train_from_last_time, count))?;
        }

        let (mut asked, mut right) = (0_u64, 0_u64);
        while self.questions != Some(asked) {
            let (question, heading) = match schedule.due() {
                Some(due) => {
                    (due.clone(), say!(language, train_question_again, number = asked + 1))
                }
                None => (drill.deal(chance), say!(language, train_question, number = asked + 1)),
            };
            self.console.draw(&[String::new(), paint(BOLD, heading)])?;
            self.console.draw(&drill.show(&question, chance, self.console.width()))?;
            let score = say!(language, train_score, right, asked);
            let Some(knew) = self.ask(&drill, &question, &score)? else { break };
            (asked, right) = (asked + 1, right + u64::from(knew));
            schedule.answered(&question, knew);
            notebook.write(schedule.missed())?;
        }

        self.console
            .say(&paint(BOLD, format!("\n{}", say!(language, train_score, right, asked))))?;
        if let count @ 1.. = schedule.missed().count() {
            self.console.say(&say!(language, train_to_come_back, count))?;
        }
        Ok(())
    }

    /// Whether the person knew the answer without a hint, or `None` if they leave.
    fn ask<D: Drill>(
        &mut self,
        drill: &D,
        question: &D::Question,
        score: &str,
    ) -> Result<Option<bool>, Error> {
        let (mut reply, mut hinted) = (paint(CYAN, drill.offer(question)), false);
        let words = Vocabulary::of::<Blackjack>(self.language);
        let commands = drill.answers(question).into_iter().chain(Command::WORDS.map(String::from));
        let completions = words.completions(commands);
        loop {
            self.console.say(&reply)?;
            let Some(line) = self.console.ask("> ", completions.clone())? else { return Ok(None) };
            let line = words.to_english(&line);
            if let Some((right, remark)) = drill.judge(question, &line) {
                self.console.say(&paint(if right { GREEN } else { RED }, remark))?;
                return Ok(Some(right && !hinted));
            }
            let command = Command::parse(&line);
            hinted |= command == Some(Command::Hint);
            reply = match command {
                Some(Command::Quit | Command::Concede) => return Ok(None),
                Some(Command::Hint) => drill.hint(question),
                Some(Command::Rules) => drill.explain(),
                Some(Command::Stats) => score.into(),
                Some(Command::Help) => say!(self.language, train_welcome),
                Some(Command::State) | None => paint(YELLOW, drill.offer(question)),
            };
        }
    }
}

/// Rows of cards with these values, in any suits and ranks, from one deck while it lasts.
fn cards<const N: usize>(
    language: Language,
    rows: [&[Value]; N],
    chance: &mut FastChance,
    width: usize,
) -> [Vec<String>; N] {
    let mut deck: Vec<_> = Card::deck().collect();
    chance.shuffle(&mut deck);
    let mut take = |&value: &Value| {
        let found = deck.iter().position(|card| card.value() == value)?;
        deck.rotate_left(found + 1);
        deck.last().copied()
    };
    rows.map(|row| fan(language, &row.iter().map(&mut take).collect::<Vec<_>>(), width))
}
