use std::sync::Arc;

use cardhall_core::{Bot, Entrant, Game, Name, Player, Seat};

use crate::java::{Choice, Clues, Numbering, choose_numbering};
use crate::program::Program;
use crate::remote::Remote;
use crate::submission::{Built, Entry, build};
use crate::{Arena, Fault, Obstacle, Rejected, check};

/// Who a bot is.
#[derive(Clone, Debug)]
pub struct Profile {
    pub name: Name,
    /// Its name before it was told apart from namesakes.
    pub(crate) plain_name: Name,
    /// What kind of bot it is.
    pub about: String,
    /// For a course bot. A candidate has one only where its files settle the matter.
    pub numbering: Option<Choice>,
    /// Changes when the bot's files do.
    pub(crate) fingerprint: String,
}

/// A bot that has been built, but never run.
pub struct Candidate {
    pub profile: Profile,
    nature: Nature,
}

enum Nature {
    BuiltIn(Entry),
    Program(Program),
    /// Its program has yet to be told the numbering.
    Course(Program, Clues),
}

impl Candidate {
    pub fn build(arena: &Arc<Arena>, entry: &Entry) -> Result<Self, Rejected> {
        if entry.is_built_in() {
            return Ok(Self::built_in(entry));
        }
        let name = entry.name.clone();
        let Built { launch, about, fingerprint, course } =
            build(arena, entry).map_err(|why| Rejected { name: name.clone(), why })?;
        let course = course.map(|clues| Clues { ordered: entry.numbering, ..clues });
        let (plain_name, numbering) = (entry.plain_name.clone(), course.and_then(Clues::settle));
        let profile = Profile { name, plain_name, about, numbering, fingerprint };
        let program = Program { arena: arena.clone(), launch };
        let nature = match course {
            Some(clues) => Nature::Course(program, clues),
            None => Nature::Program(program),
        };
        Ok(Self { profile, nature })
    }

    /// A bot that plays inside this process, and so needs no arena.
    pub fn built_in(entry: &Entry) -> Self {
        let profile = Profile {
            name: entry.name.clone(),
            plain_name: entry.plain_name.clone(),
            about: "built in".into(),
            numbering: None,
            fingerprint: format!(
                "{} {}",
                entry.kind().unwrap_or_default(),
                env!("CARGO_PKG_VERSION")
            ),
        };
        Self { profile, nature: Nature::BuiltIn(entry.clone()) }
    }

    /// Makes sure that the bot starts, and finds out a course bot's numbering if that is open.
    pub fn admit<G: Game>(self, game: &G, seats: usize) -> Result<Contestant<G>, Rejected> {
        let Self { mut profile, nature } = self;
        let name = profile.name.clone();
        let reject = |why: Obstacle| Rejected { name: name.clone(), why };
        let mind = match nature {
            Nature::BuiltIn(entry) => {
                let entrant = entry.entrant(game).expect("the entry was made for this game");
                Mind::BuiltIn(entry.kind(), entrant)
            }
            Nature::Program(program) => {
                check::starts(&program, game, seats).map_err(reject)?;
                Mind::Program(program)
            }
            Nature::Course(..) if G::NAME != "geier" || seats != 2 => {
                let problem = "is a course bot, and those play only geier at a table for two";
                return Err(reject(problem.to_owned().into()));
            }
            Nature::Course(program, clues) => {
                let trial = program.with_argument(Numbering::Own);
                trial.greet(game, Seat::FIRST, seats).map_err(|fault| reject(fault.into()))?;
                let choice = profile
                    .numbering
                    .get_or_insert_with(|| choose_numbering(&program, game, clues));
                Mind::Program(program.with_argument(choice.numbering))
            }
        };
        Ok(Contestant { profile, mind })
    }
}

/// A bot that is ready to play.
#[derive(Clone)]
pub struct Contestant<G: Game> {
    pub profile: Profile,
    mind: Mind<G>,
}

#[derive(Clone)]
enum Mind<G: Game> {
    /// A guest has no kind.
    BuiltIn(Option<&'static str>, Entrant<G>),
    Program(Program),
}

impl<G: Game> Contestant<G> {
    /// A bot for one set. `on_fault` hears why it forfeits a game.
    pub fn fresh(&self, on_fault: impl FnMut(Fault) + Send + 'static) -> Box<dyn Bot<G>> {
        match &self.mind {
            Mind::BuiltIn(_, entrant) => entrant.fresh(),
            Mind::Program(program) => Box::new(Remote::new(program.clone(), on_fault)),
        }
    }

    /// The bot in a record, which never says how to start a program.
    pub fn player(&self) -> Player {
        let name = self.profile.name.clone();
        match self.mind {
            Mind::BuiltIn(Some(kind), _) => Player { name, bot: kind.parse().ok() },
            _ => Player::program(name),
        }
    }

    /// What has failed on this computer, if this bot is a program that it may have harmed.
    pub fn host_failure(&self) -> Option<String> {
        self.program()?.arena.host_failure()
    }

    pub(crate) fn program(&self) -> Option<&Program> {
        match &self.mind {
            Mind::BuiltIn(..) => None,
            Mind::Program(program) => Some(program),
        }
    }
}
