//! The checks that every game passes, made along random games.

use std::collections::BTreeSet;

use crate::{
    Chance, FastChance, Game, Moves, Player, Purpose, Record, Seat, SecureChance, Seed, Table, Told,
};

/// A game that is still going after this many random moves is taken to be endless.
const MOST_MOVES: usize = 100_000;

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

macro_rules! ensure {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}

/// Plays random games at every table size, and gives the first fault found.
pub fn check<G: Conformance>(game: &G, games: u64) -> Result<(), String> {
    let probes = game.probes();
    for seats in G::SEATS {
        for seed in 0..games {
            check_game(game, &probes, seats, seed.into())
                .map_err(|fault| format!("{}, {seats} seats, seed {seed}: {fault}", G::NAME))?;
        }
    }
    Ok(())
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
    probes: &[G::Move],
    seats: usize,
    seed: Seed,
) -> Result<(), String> {
    let player = Player { name: "random".parse().expect("a valid name"), bot: None };
    let mut table =
        Table::new(game.clone(), seed, vec![player; seats]).map_err(|e| e.to_string())?;
    let mut run = Run { game, seats, mind: FastChance::new(seed.derive(Purpose::Bot, 0)) };
    let (mut chance, mut log) = (SecureChance::new(seed), Vec::new());
    let mut state = game.start(seats, &mut chance, &mut log);
    for _ in 0..MOST_MOVES {
        game.audit(&state)?;
        run.moves_agree(&state, probes, &chance)?;
        let due: Vec<_> = G::due(G::open(&state)).iter().collect();
        if due.is_empty() {
            return record_replays(&table, &state, &log);
        }
        let seat = due[run.mind.below(due.len())];
        let moves = game.view(&state, seat).moves();
        let mv = moves.get(run.mind.below(moves.count()));
        Seat::all(seats).try_for_each(|viewer| run.secrets_hold(&state, viewer, seat, mv))?;
        game.apply(&mut state, seat, mv, &mut chance, &mut log);
        table.play(seat, mv).map_err(|why| format!("the table refuses `{mv}`: {why:?}"))?;
    }
    Err("the game does not end".into())
}

struct Run<'a, G> {
    game: &'a G,
    seats: usize,
    mind: FastChance,
}

impl<G: Conformance> Run<'_, G> {
    /// The offered moves are exactly the accepted ones, and a refused move changes nothing.
    fn moves_agree(
        &self,
        state: &G::State,
        probes: &[G::Move],
        chance: &SecureChance,
    ) -> Result<(), String> {
        for seat in Seat::all(self.seats) {
            let due = G::due(G::open(state)).contains(seat);
            let moves = due.then(|| self.game.view(state, seat).moves());
            let listed: Vec<_> = moves.iter().flat_map(Moves::iter).collect();
            ensure!(!due || !listed.is_empty(), "{seat:?} is due and has no move");
            self.moves_have_names(&listed)?;

            let (mut after, mut dealer, mut log) = (state.clone(), chance.clone(), Vec::new());
            for &mv in listed.iter().chain(probes) {
                let offered =
                    listed.contains(&mv) || moves.as_ref().is_some_and(|m| in_range(m, mv));
                if offered {
                    let verdict = G::check(self.game.view(state, seat), mv);
                    ensure!(verdict.is_ok(), "`{mv}` is offered and refused: {verdict:?}");
                } else {
                    let verdict = self.game.play(&mut after, seat, mv, &mut dealer, &mut log);
                    ensure!(verdict.is_err(), "`{mv}` is accepted and not offered");
                }
            }
            let same_chance = dealer.next_u32() == chance.clone().next_u32();
            ensure!(
                after == *state && log.is_empty() && same_chance,
                "a refused move had an effect"
            );
        }
        Ok(())
    }

    /// Each listed move has its own text form and its own number.
    fn moves_have_names(&self, listed: &[G::Move]) -> Result<(), String> {
        let mut numbers = BTreeSet::new();
        for &mv in listed {
            ensure!(mv.to_string().parse() == Ok(mv), "`{mv}` does not read back");
            let number = self.game.action(mv);
            let fits = number < self.game.action_count() && numbers.insert(number);
            ensure!(fits, "`{mv}` has no number of its own");
        }
        Ok(())
    }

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
        let twins: Vec<_> = game.view(&twin, mover).moves().iter().filter(alike).collect();
        if twins.is_empty() {
            return Ok(());
        }
        let twin_move = twins[self.mind.below(twins.len())];
        let seen = |state: &mut G::State, mv| {
            let mut log = Vec::new();
            game.apply(state, mover, mv, &mut self.mind.clone(), &mut log);
            let mut events: Vec<_> =
                log.iter().filter_map(|told| told.to(Some(viewer)).cloned()).collect();
            let revealed = events.iter().position(G::reveals).inspect(|&at| events.truncate(at));
            (events, revealed.is_some())
        };
        let mut real = state.clone();
        let (in_real, in_twin) = (seen(&mut real, mv), seen(&mut twin, twin_move));
        ensure!(
            in_real == in_twin,
            "`{mv}` leaks to {viewer:?} by events: {in_real:?}, {in_twin:?}"
        );
        let same_view = game.view(&real, viewer) == game.view(&twin, viewer);
        ensure!(in_real.1 || same_view, "`{mv}` leaks to {viewer:?} by the view");
        Ok(())
    }
}

fn in_range<M: std::fmt::Display>(moves: &impl Moves<M>, mv: M) -> bool {
    moves.free_amount().is_some_and(|free| {
        let amount =
            mv.to_string().strip_prefix(free.verb).and_then(|rest| rest.trim().parse().ok());
        amount.is_some_and(|amount| (free.min..=free.max).contains(&amount))
    })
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
