use cardhall_core::{
    BotKind, Chance, Entrant, Game, Name, Player, Purpose, Seat, Seating, Seats, SecureChance,
    Seed, Table,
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

impl<G: Game> Opponent<G> {
    pub fn is_human(&self) -> bool {
        matches!(self, Self::Named(who) if who.trim().eq_ignore_ascii_case("human"))
    }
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
        let (alone, mut people) = (!opponents.iter().any(Opponent::is_human), 0);
        let mut person = || {
            people += 1;
            let usual = say!(language, default_name);
            let usual = if alone { usual } else { format!("{usual} {people}") };
            Player { name: names.next().unwrap_or_else(|| name(&usual)), bot: None }
        };
        let (mut players, mut programs) = (vec![person()], Vec::new());
        for opponent in opponents {
            players.push(match opponent {
                _ if opponent.is_human() => person(),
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
        Name::tell_apart(players.iter_mut().map(|player| &mut player.name));
        Ok(Self { game, players, programs })
    }

    /// The first game. Where the seats differ, they are drawn for.
    pub(crate) fn first_table(self, seed: Seed) -> Result<Table<G>, Error> {
        let steps = SecureChance::new(seed.derive(Purpose::Seating, 0)).below(self.players.len());
        self.table(steps, seed.derive(Purpose::Piece, 0))
    }

    /// The same players again, but a program only if its seat is among `programs`. Where the seats
    /// differ, everyone moves one on.
    pub(crate) fn rematch(
        table: &Table<G>,
        programs: Seats,
        seed: Seed,
    ) -> Result<Table<G>, Error> {
        let player = |seat: Seat| match &table.record().players[seat.index()] {
            first if first.is_program() && !programs.contains(seat) => {
                &table.players()[seat.index()]
            }
            first => first,
        };
        let players = Seat::all(table.players().len()).map(player).cloned().collect();
        Self { game: table.game().clone(), players, programs: Vec::new() }.table(1, seed)
    }

    fn table(mut self, steps: usize, seed: Seed) -> Result<Table<G>, Error> {
        let steps = if G::SEATING == Seating::Mirrored { steps } else { 0 };
        self.players.rotate_right(steps);
        Ok(Table::new(self.game.rotated(steps), seed, self.players)?)
    }
}
