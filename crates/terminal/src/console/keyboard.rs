use std::io;

use crossterm::event::{self, KeyCode, KeyModifiers};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use crate::fold;

/// Line editing with history and completion.
pub(super) struct Keyboard(Editor<Completions, MemHistory>);

impl Keyboard {
    pub fn new() -> io::Result<Self> {
        // Without bracketed paste, each pasted line is one command.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false);
        let config = config.completion_type(CompletionType::List).build();
        Editor::with_history(config, MemHistory::new()).map(Self).map_err(io::Error::other)
    }

    pub fn read(&mut self, prompt: &str, completions: Vec<String>) -> io::Result<Option<String>> {
        self.0.set_helper(Some(Completions(completions)));
        match self.0.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }

    pub fn forget(&mut self) -> io::Result<()> {
        self.0.clear_history().map_err(io::Error::other)
    }
}

/// Reads keys from a terminal in raw mode. It shows nothing, since even a length gives a bid away.
pub(super) fn read_unseen() -> io::Result<Option<String>> {
    let mut line = String::new();
    loop {
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return Ok(Some(line)),
            (KeyCode::Char('c' | 'd'), true) => return Ok(None),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => drop(line.pop()),
            (KeyCode::Esc, _) | (KeyCode::Char('u'), true) => line.clear(),
            (KeyCode::Char(typed), false) => line.push(typed),
            _ => {}
        }
    }
}

struct Completions(Vec<String>);

impl rustyline::completion::Completer for Completions {
    type Candidate = String;

    /// Completes up to the end of the word being typed.
    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok((0, self.continuing(&line[..cursor])))
    }
}

impl Completions {
    /// Case and accents do not count.
    fn continuing(&self, typed: &str) -> Vec<String> {
        let typed = fold(typed.trim_start());
        let words = 1 + typed.matches(' ').count();
        let matching = self.0.iter().filter(|whole| fold(whole).starts_with(&typed));
        let found = matching.map(|whole| whole.split_inclusive(' ').take(words).collect());
        found.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Completions {}

impl rustyline::validate::Validator for Completions {}

impl rustyline::Helper for Completions {}

#[test]
fn completion_goes_word_by_word_whatever_the_case_and_accents() {
    let completions = Completions(["séparer", "stehen bleiben", "stand"].map(String::from).into());
    assert_eq!(completions.continuing("SEP"), ["séparer"]);
    assert_eq!(completions.continuing("st"), ["stand", "stehen "]);
    assert_eq!(completions.continuing("Stehen "), ["stehen bleiben"]);
}
