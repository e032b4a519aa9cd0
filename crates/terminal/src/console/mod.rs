//! The screen and keyboard, or the pipes that stand in for them.

mod keyboard;

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crossterm::terminal;
use keyboard::Keyboard;

/// No command comes near this many bytes.
pub(crate) const LONGEST_LINE: u64 = 1 << 16;
const USUAL_WIDTH: usize = 80;

/// Answers are trimmed and in lower case. Every question gives `None` when the player leaves, by Ctrl-C or the end of input.
pub struct Console {
    keyboard: Option<Keyboard>,
}

impl Console {
    pub fn open() -> io::Result<Self> {
        // Outside the line editor, Ctrl-C is a signal. Every move is saved, so leaving is safe.
        match ctrlc::set_handler(|| {
            let _ = terminal::disable_raw_mode();
            std::process::exit(0);
        }) {
            Ok(()) | Err(ctrlc::Error::MultipleHandlers) => {}
            Err(error) => return Err(io::Error::other(error)),
        }
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Ok(Self { keyboard: interactive.then(Keyboard::new).transpose()? })
    }

    pub fn is_interactive(&self) -> bool {
        self.keyboard.is_some()
    }

    /// Whether a person is typing, even if the output goes through a pipe.
    pub fn has_typist(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// The columns to lay text out in.
    pub fn width(&self) -> usize {
        let size = self.is_interactive().then(terminal::size).and_then(Result::ok);
        size.filter(|&(columns, _)| columns >= 40)
            .map_or(USUAL_WIDTH, |(columns, _)| USUAL_WIDTH.min(columns.into()))
    }

    /// Prints lines as they are. Colour is dropped on a pipe and under `NO_COLOR`.
    pub fn draw(&mut self, lines: &[String]) -> io::Result<()> {
        let text: String = lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect();
        anstream::stdout().write_all(text.as_bytes())
    }

    /// Prints text, wrapped to the screen. An indented line goes on further in.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        let wrap = |line: &str| {
            let hang = if line.starts_with(' ') { "    " } else { "" };
            textwrap::fill(line, textwrap::Options::new(self.width()).subsequent_indent(hang))
        };
        let lines: Vec<_> = text.split('\n').map(wrap).collect();
        self.draw(&lines)
    }

    /// Reads a line. Tab completes from `completions`.
    pub fn ask(&mut self, prompt: &str, completions: Vec<String>) -> io::Result<Option<String>> {
        if let Some(keyboard) = &mut self.keyboard {
            return Ok(keyboard.read(prompt, completions)?.as_deref().map(tidy));
        }
        self.show_prompt(prompt)?;
        let line = read_line(&mut io::stdin().lock())?;
        self.say("")?;
        Ok((!line.is_empty()).then(|| tidy(&String::from_utf8_lossy(&line))))
    }

    /// Reads a line that neither the screen nor the history shows.
    pub fn ask_secretly(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if !self.has_typist() {
            return self.ask(prompt, Vec::new());
        }
        terminal::enable_raw_mode()?;
        let line = self.show_prompt(prompt).and_then(|()| keyboard::read_unseen());
        terminal::disable_raw_mode()?;
        self.say("")?;
        Ok(line?.as_deref().map(tidy))
    }

    /// Wipes the screen, its scrollback and the typing history, for the next person.
    pub fn wipe(&mut self) -> io::Result<()> {
        self.keyboard.as_mut().map(Keyboard::forget).transpose()?;
        let mut terminal: Box<dyn Write> = match self.has_typist() {
            true if self.is_interactive() => Box::new(io::stdout()),
            true if io::stderr().is_terminal() => Box::new(io::stderr()),
            _ => return Ok(()),
        };
        let (screen, scrollback) = (terminal::ClearType::All, terminal::ClearType::Purge);
        crossterm::execute!(
            terminal,
            crossterm::cursor::MoveTo(0, 0),
            terminal::Clear(screen),
            terminal::Clear(scrollback)
        )
    }

    fn show_prompt(&mut self, prompt: &str) -> io::Result<()> {
        io::stdout().write_all(prompt.as_bytes()).and_then(|()| io::stdout().flush())
    }
}

fn tidy(line: &str) -> String {
    line.trim_start_matches('\u{feff}').trim().to_lowercase()
}

/// A line with its ending, if it has one. An overlong line is cut, and marked so that it means nothing.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
        line.extend(b"...\n");
    }
    Ok(line)
}
