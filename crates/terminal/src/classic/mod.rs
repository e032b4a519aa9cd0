//! The duel's console as the course specifies it, byte for byte. Its strings are a protocol, so
//! they are not translated.

mod board;
mod shuffle;

use std::io::{self, BufRead, Write};

use cardhall_core::{BotKind, FastChance, Game, Level, Purpose, Rejection, Seat, Seed, Told};
use cardhall_duel::{Deck, Duel, Event, Move, NamedDeck, Refusal, State, SyntaxError};

use crate::console::read_line;
use shuffle::CourseChance;
pub use shuffle::{UNREADABLE_SEED, parse_seed};

pub const USAGE: &str = "Usage: ./game <config-file>";
pub const USAGE_STATUS: u8 = 254;
pub const INVALID_DECK: &str = "[ERROR] Invalid config file!";
pub const INVALID_DECK_STATUS: u8 = 253;

const LONGEST_NAME: usize = 20;
const NOT_POSSIBLE: &str = "Execution not possible!";
const ASK_TARGET: &str = "Please enter the target creature: ";
const ASK_SLOT: &str = "Please enter where you would like to set the creature: ";
const BOT: &str = Duel::LEVELS.expect("the duel has levels")[Level::Hard as usize];
const HELP: [&str; 21] = [
    "Available Commands:",
    "- set <card> to <slot>",
    "    Pays for a creature in your hand (1-7) and puts it on a free slot (1-7).",
    "- attack <target> with <slot>",
    "    Hits an enemy creature (1-7) or the enemy player (0) with your creature.",
    "- cast <card>",
    "    Pays for a spell in your hand (1-7) and casts it.",
    "- sacrifice <card>",
    "    Gives up a card in your hand (1-7) for one life point.",
    "- state",
    "    Shows the board.",
    "- finish",
    "    Ends your turn.",
    "- play",
    "    Lets the bot play the rest of your turn.",
    "- whoami",
    "    Names the bot.",
    "- help",
    "    Shows this list.",
    "- quit",
    "    Concedes the game.",
];

/// Plays one game between two people, each with a copy of `deck`.
pub fn play(deck: Deck, seed: u32, input: impl BufRead, output: impl Write) -> io::Result<()> {
    let deck = NamedDeck { name: "classic".parse().expect("a valid name"), deck };
    let game = Duel::new([deck.clone(), deck]).expect("one deck is never too varied");
    let (mut chance, mut events) = (CourseChance::new(seed), Vec::new());
    let state = game.start(2, &mut chance, &mut events);
    let mut pipes = Pipes { input, output };
    let names = [pipes.ask_name(1)?, pipes.ask_name(2)?];
    let mind = FastChance::new(Seed::from(u64::from(seed)).derive(Purpose::Bot, 0));
    Classic { pipes, names, game, state, chance, events, mind }.play()
}

struct Pipes<R, W> {
    input: R,
    output: W,
}

impl<R: BufRead, W: Write> Pipes<R, W> {
    /// Names are bytes, which need not be text.
    fn info(&mut self, parts: &[&[u8]]) -> io::Result<()> {
        self.output.write_all(&[b"[INFO] ", &parts.concat()[..], b"\n"].concat())
    }

    /// The end of input reads as `quit`, and takes a last line without its newline with it.
    fn ask(&mut self, prompt: &[u8]) -> io::Result<Vec<u8>> {
        self.output.write_all(prompt)?;
        self.output.flush()?;
        let line = read_line(&mut self.input)?;
        Ok(line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(b"quit").into())
    }

    fn ask_name(&mut self, player: u8) -> io::Result<Vec<u8>> {
        loop {
            let name =
                self.ask(format!("[INFO] Please enter the name of player {player}: ").as_bytes())?;
            if (1..=LONGEST_NAME).contains(&name.len()) {
                return Ok(name);
            }
            self.output.write_all(b"[WARNING] This name is not valid! Try a different one!\n")?;
        }
    }

    /// Reads a number as C++'s `std::stoi` does. One that is no slot becomes 0, to be refused later.
    fn ask_slot(&mut self, prompt: &str) -> io::Result<Option<u8>> {
        let line = self.ask(prompt.as_bytes())?;
        let line = String::from_utf8_lossy(&line);
        let text = line.trim_start_matches(is_space);
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let rest = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = text[..text.len() - rest.len()].parse::<i32>().ok();
        Ok(number.map(|number| number.try_into().unwrap_or(0)))
    }
}

/// C's `isspace`.
fn is_space(c: char) -> bool {
    c.is_ascii_whitespace() || c == '\x0b'
}

struct Classic<R, W> {
    pipes: Pipes<R, W>,
    names: [Vec<u8>; 2],
    game: Duel,
    state: State,
    chance: CourseChance,
    events: Vec<Told<Event>>,
    /// The bot's own chance.
    mind: FastChance,
}

impl<R: BufRead, W: Write> Classic<R, W> {
    fn play(mut self) -> io::Result<()> {
        let winner = loop {
            self.report_events()?;
            let open = Duel::open(&self.state);
            if let Some(winner) = open.winner() {
                break winner;
            }
            let seat = open.turn;
            let line = self.pipes.ask(&[&self.names[seat.index()][..], b" > "].concat())?;
            let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
            match line.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
                [] => {}
                ["quit"] => break seat.opponent(),
                ["state"] => self.print_board(seat)?,
                ["help"] => HELP.iter().try_for_each(|line| self.info(line))?,
                ["whoami"] => self.info(&format!("Team: {BOT}"))?,
                ["play"] => self.let_bot_play(seat)?,
                ["quit" | "state" | "help" | "whoami" | "play", ..] => {
                    self.complain(SyntaxError::ParameterCount)?
                }
                ref words => match Move::from_course_words(words) {
                    Ok(mv) => self.attempt(seat, mv)?,
                    Err(error) => self.complain(error)?,
                },
            }
        };
        self.pipes.info(&[b"Game ended. Player ", &self.names[winner.index()], b" won!"])?;
        self.pipes.output.flush()
    }

    /// Each move is announced as a person would type it, Traitor with its two answers.
    fn let_bot_play(&mut self, seat: Seat) -> io::Result<()> {
        let kind = BotKind::named(BOT).expect("the bot is built in");
        let mut bot = (kind.prepare)(&self.game).fresh();
        while Duel::due(Duel::open(&self.state)).contains(seat) {
            let mv = bot.choose(self.game.view(&self.state, seat), &mut self.mind);
            let typed = match mv {
                Move::Steal { card, target, slot } => {
                    format!("cast {card}\n{ASK_TARGET}{target}\n{ASK_SLOT}{slot}")
                }
                _ => mv.to_string(),
            };
            self.info(&format!("Command: {typed}"))?;
            self.attempt(seat, mv)?;
            self.report_events()?;
        }
        Ok(())
    }

    fn attempt(&mut self, seat: Seat, mv: Move) -> io::Result<()> {
        let Err(rejection) =
            self.game.play(&mut self.state, seat, mv, &mut self.chance, &mut self.events)
        else {
            return Ok(());
        };
        match (rejection, mv) {
            (Rejection::Illegal(Refusal::TraitorNeedsTarget), Move::Cast { card }) => {
                if let Some(target) = self.pipes.ask_slot(ASK_TARGET)?
                    && let Some(slot) = self.pipes.ask_slot(ASK_SLOT)?
                {
                    return self.attempt(seat, Move::Steal { card, target, slot });
                }
                self.info(NOT_POSSIBLE)
            }
            (Rejection::Illegal(Refusal::ShieldsFirst), _) => {
                self.info("Destroy all shields first!")
            }
            (Rejection::Illegal(Refusal::NotEnoughMana { .. }), _) => {
                self.info("Not enough mana for this move!")
            }
            _ => self.info(NOT_POSSIBLE),
        }
    }

    fn complain(&mut self, error: SyntaxError) -> io::Result<()> {
        self.info(match error {
            SyntaxError::UnknownVerb => "Unknown command!",
            SyntaxError::ParameterCount => "Wrong parameter count!",
            SyntaxError::InvalidParameter => "Invalid command parameter!",
        })
    }

    fn report_events(&mut self) -> io::Result<()> {
        for Told { event, .. } in std::mem::take(&mut self.events) {
            match event {
                Event::RebirthFailed { .. } => self.info("Rebirth unsuccessful")?,
                Event::TurnBegan { seat, round, .. } => {
                    if seat == Seat::FIRST {
                        self.info(&format!("Round: {round}"))?;
                    }
                    self.pipes.info(&[b"Current player is ", &self.names[seat.index()]])?;
                    self.print_board(seat)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn print_board(&mut self, seat: Seat) -> io::Result<()> {
        self.pipes.output.write_all(board::draw(self.game.view(&self.state, seat)).as_bytes())
    }

    fn info(&mut self, text: &str) -> io::Result<()> {
        self.pipes.info(&[text.as_bytes()])
    }
}
