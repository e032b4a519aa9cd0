//! The checks that every game passes, made along random games.

macro_rules! ensure {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}

mod offers;

use std::ops::Range;

use crate::{
    Chance, FastChance, Game, Moves, Player, Purpose, Record, Seat, SecureChance, Seed, Table, Told,
};
use offers::Offers;

/// A game that is still going after this many random moves is taken to be endless.
const MOST_MOVES: u64 = 100_000;

/// What the kit must be told about a game.
pub trait Conformance: Game {
    /// Moves to try in every position, legal or not.
    fn probes(&self) -> Vec<Self::Move>;

    /// Checks that no card and no money has appeared or vanished.
    fn audit(&self, state: &Self::State) -> Result<(), String>;

    /// Whether the rules let this event show something that was hidden.
    fn reveals(event: &Self::Event) -> bool;

    /// Whether the other seats must be unable to tell these two moves apart.
    fn look_alike(a: Self::Move, b: Self::Move) -> bool {
        a == b
    }
}

/// Plays random games at every table size, and gives the first fault found.
pub fn check<G: Conformance>(game: &G, games: u64) -> Result<(), String> {
    check_seeds(game, 0..games).map(drop)
}

/// [`check`] for the games of these seeds. Gives the number of moves that were made.
pub fn check_seeds<G: Conformance>(game: &G, seeds: Range<u64>) -> Result<u64, String> {
    let (mut offers, mut moves) = (Offers::new(game), 0);
    for seats in G::SEATS {
        for seed in seeds.clone() {
            moves += check_game(game, &mut offers, seats, seed.into())
                .map_err(|fault| format!("{}, {seats} seats, seed {seed}: {fault}", G::NAME))?;
        }
    }
    Ok(moves)
}

/// Runs [`check`] on each of a game's presets, at the table and as a match plays it.
pub fn check_presets<G: Conformance>(games: u64) -> Result<(), String> {
    G::PRESETS.iter().try_for_each(|name| {
        let game = G::preset(name).ok_or(format!("the preset {name} is missing"))?;
        check(&game, games).and_then(|()| check(&game.for_match(), games.div_ceil(4)))
    })
}

fn check_game<G: Conformance>(
    game: &G,
    offers: &mut Offers<G>,
    seats: usize,
    seed: Seed,
) -> Result<u64, String> {
    let player = Player { name: "random".parse().expect("a valid name"), bot: None };
    let mut table =
        Table::new(game.clone(), seed, vec![player; seats]).map_err(|e| e.to_string())?;
    let mind = FastChance::new(seed.derive(Purpose::Bot, 0));
    let mut run = Run { game, mind, logs: Default::default() };
    let (mut chance, mut log) = (SecureChance::new(seed), Vec::new());
    let mut state = game.start(seats, &mut chance, &mut log);
    for made in 0..MOST_MOVES {
        game.audit(&state)?;
        offers.agree(game, &state, seats)?;
        let due = G::due(G::open(&state));
        if due.is_empty() {
            return record_replays(&table, &state, &log).map(|()| made);
        }
        let seat = due.iter().nth(run.mind.below(due.len())).expect("one of those due");
        let moves = game.view(&state, seat).moves();
        let mv = moves.get(run.mind.below(moves.count()));
        Seat::all(seats).try_for_each(|viewer| run.secrets_hold(&state, viewer, seat, mv))?;
        game.apply(&mut state, seat, mv, &mut chance, &mut log);
        table.play(seat, mv).map_err(|why| format!("the table refuses `{mv}`: {why:?}"))?;
    }
    Err("the game does not end".into())
}

struct Run<'a, G: Game> {
    game: &'a G,
    mind: FastChance,
    /// Room for the events of a real state and of its twin.
    logs: [Vec<Told<G::Event>>; 2],
}

impl<G: Conformance> Run<'_, G> {
    /// A state sampled from a view gives that view back, and after a move the viewer still
    /// cannot tell it from the real one, up to the first event that may reveal something.
    fn secrets_hold(
        &mut self,
        state: &G::State,
        viewer: Seat,
        mover: Seat,
        mv: G::Move,
    ) -> Result<(), String> {
        let game = self.game;
        let mut twin = G::sample(game.view(state, viewer), &mut self.mind);
        game.audit(&twin).map_err(|fault| format!("in a sampled state, {fault}"))?;
        ensure!(game.view(&twin, viewer) == game.view(state, viewer), "a sample changes the view");

        let alike =
            |&other: &G::Move| if viewer == mover { other == mv } else { G::look_alike(mv, other) };
        let moves = game.view(&twin, mover).moves();
        let twins: Vec<_> = moves.iter().filter(alike).collect();
        if twins.is_empty() {
            return Ok(());
        }
        let twin_move = twins[self.mind.below(twins.len())];
        let mut real = state.clone();
        let seen = |state: &mut G::State, mv, log: &mut Vec<Told<G::Event>>| {
            log.clear();
            game.apply(state, mover, mv, &mut self.mind.clone(), log);
            log.retain(|told| told.to(Some(viewer)).is_some());
            let revealed = log.iter().position(|told| G::reveals(&told.event));
            revealed.inspect(|&at| log.truncate(at)).is_some()
        };
        let [in_real, in_twin] = &mut self.logs;
        let revealed = seen(&mut real, mv, in_real);
        let same_events = revealed == seen(&mut twin, twin_move, in_twin)
            && in_real.iter().map(|told| &told.event).eq(in_twin.iter().map(|told| &told.event));
        ensure!(same_events, "`{mv}` leaks to {viewer:?} by events: {in_real:?}, {in_twin:?}");
        let same_view = game.view(&real, viewer) == game.view(&twin, viewer);
        ensure!(revealed || same_view, "`{mv}` leaks to {viewer:?} by the view");
        Ok(())
    }
}

fn record_replays<G: Game>(
    table: &Table<G>,
    state: &G::State,
    log: &[Told<G::Event>],
) -> Result<(), String> {
    let text = table.record().to_json();
    let again = Record::<G>::from_json(&text)
        .and_then(|record| Table::restore(&record))
        .map_err(|error| format!("the record does not replay: {error}"))?;
    ensure!(again.record().to_json() == text, "the record changes when it is replayed");
    for seat in Seat::all(table.players().len()) {
        let events = log.iter().filter_map(|told| told.to(Some(seat)));
        let same = again.view(seat) == table.game().view(state, seat)
            && again.events(Some(seat), 0).eq(events);
        ensure!(same, "the record replays to another game");
    }
    Ok(())
}
