use cardhall_core::{
    BotKind, Chance, Entrant, Game, Name, Player, Purpose, Seating, SecureChance, Seed, Table,
};
use cardhall_locale::{Language, say};

use crate::Error;

/// Whoever takes a further seat.
#[derive(Clone)]
pub enum Opponent<G: Game> {
    /// A built-in bot, or `human`.
    Named(String),
    Program(Name, Entrant<G>),
}

/// Who plays what.
pub struct Lineup<G: Game> {
    game: G,
    players: Vec<Player>,
    /// For the seats that programs play, in their order.
    pub(crate) programs: Vec<Entrant<G>>,
}

impl<G: Game> Lineup<G> {
    /// One person against `opponents`, or against the usual bot.
    /// The people take `names` in order.
    pub fn new(
        game: G,
        names: &[Name],
        opponents: &[Opponent<G>],
        language: Language,
    ) -> Result<Self, Error> {
        let usual = vec![Opponent::Named(G::DEFAULT_BOT.into()); G::SEATS.start() - 1];
        let opponents = if opponents.is_empty() { &usual } else { opponents };
        G::check_seats(1 + opponents.len())?;
        let name = |text: &str| text.parse::<Name>().expect("our own names are valid");
        let mut names = names.iter().cloned();
        let mut person = || Player {
            name: names.next().unwrap_or_else(|| name(&say!(language, default_name))),
            bot: None,
        };
        let (mut players, mut programs) = (vec![person()], Vec::new());
        for opponent in opponents {
            players.push(match opponent {
                Opponent::Named(who) if who.trim().eq_ignore_ascii_case("human") => person(),
                Opponent::Named(bot) => {
                    let bot = name(BotKind::<G>::named(bot)?.name);
                    Player { name: bot.clone(), bot: Some(bot) }
                }
                Opponent::Program(name, entrant) => {
                    programs.push(entrant.clone());
                    Player::program(name.clone())
                }
            });
        }
        if let Some(name) = names.next() {
            return Err(Error::SpareName(name));
        }
        Ok(Self { game, players: number_namesakes(&players), programs })
    }

    /// The first game. Where the seats differ, they are drawn for.
    pub(crate) fn first_table(self, seed: Seed) -> Result<Table<G>, Error> {
        let steps = SecureChance::new(seed.derive(Purpose::Seating, 0)).below(self.players.len());
        self.table(steps, seed.derive(Purpose::Piece, 0))
    }

    /// The same players again. Where the seats differ, everyone moves one on.
    pub(crate) fn rematch(table: &Table<G>, seed: Seed) -> Result<Table<G>, Error> {
        Self {
            game: table.game().clone(),
            players: table.record().players.clone(),
            programs: Vec::new(),
        }
        .table(1, seed)
    }

    fn table(mut self, steps: usize, seed: Seed) -> Result<Table<G>, Error> {
        let steps = if G::SEATING == Seating::Mirrored { steps } else { 0 };
        self.players.rotate_right(steps);
        Ok(Table::new(self.game.rotated(steps), seed, self.players)?)
    }
}

fn number_namesakes(players: &[Player]) -> Vec<Player> {
    let numbered = |(index, player): (usize, &Player)| {
        let namesakes =
            |among: &[Player]| among.iter().filter(|other| other.name == player.name).count();
        let name = format!("{} {}", player.name, namesakes(&players[..=index])).parse().ok();
        let name = name.filter(|_| namesakes(players) > 1).unwrap_or_else(|| player.name.clone());
        Player { name, bot: player.bot.clone() }
    };
    players.iter().enumerate().map(numbered).collect()
}
