//! Certain wins by trying every listed move. It shares nothing with the bots but the rules.

use cardhall_core::{Bot, FastChance, Game, Moves, Seat, Unheard};
use cardhall_duel::{CardId, Champion, Duel, Greedy, Kind, Move, Spell, State};
use rustc_hash::FxHashMap;

/// Relief is a certain win if it is one for this many shuffles of the pile.
const SHUFFLES: usize = 3000;

/// The starts of turns in which the opponent has at most half its life, from games between
/// `greedy` and `squire` on all kinds of decks.
pub fn positions(chance: &mut FastChance) -> Vec<(Duel, State)> {
    let game = Duel::varied(chance);
    let mut state = game.start(2, chance, &mut Unheard);
    let mut bots: [Box<dyn Bot<Duel>>; 2] = [Box::new(Greedy), Box::new(Champion::squire())];
    cardhall_core::Chance::shuffle(chance, &mut bots);
    let mut positions = Vec::new();
    while let Some(seat) = Duel::due(Duel::open(&state)).first() {
        if Duel::open(&state).side(seat.opponent()).life <= 15 {
            positions.push((game.clone(), state.clone()));
        }
        play_turn(&game, &mut state, &mut *bots[seat.index()], chance);
    }
    positions
}

/// Lets a bot play the rest of the turn, and says whether it has won.
pub fn play_turn(
    game: &Duel,
    state: &mut State,
    bot: &mut dyn Bot<Duel>,
    chance: &mut FastChance,
) -> bool {
    let seat = Duel::open(state).turn;
    while Duel::due(Duel::open(state)).contains(seat) {
        let mv = bot.choose(game.view(state, seat), chance);
        game.play(state, seat, mv, chance, &mut Unheard).expect("a legal move");
    }
    Duel::open(state).winner() == Some(seat)
}

pub fn has_certain_win(game: &Duel, state: &State) -> bool {
    let (seat, chance) = (Duel::open(state).turn, FastChance::new(0.into()));
    Search { game, seat, chance, known: FxHashMap::default() }.wins(state, true)
}

struct Search<'a> {
    game: &'a Duel,
    seat: Seat,
    chance: FastChance,
    known: FxHashMap<(Vec<i32>, bool), bool>,
}

impl Search<'_> {
    /// Relief is not tried after an attack, which could as well have waited for its cards.
    fn wins(&mut self, state: &State, may_draw: bool) -> bool {
        let view = self.game.view(state, self.seat);
        if !Duel::due(view.open).contains(self.seat) {
            return view.open.winner() == Some(self.seat);
        }
        if self.most_damage(state, may_draw) < view.open.side(self.seat.opponent()).life {
            return false;
        }
        let summary = (self.summary(state), may_draw);
        if let Some(&wins) = self.known.get(&summary) {
            return wins;
        }
        let (game, mut chance) = (self.game, self.chance.clone());
        let is_relief = |mv: &Move| {
            let kind = |card| game.card(view.own.card(card).unwrap()).kind;
            matches!(*mv, Move::Cast { card } if kind(card) == Kind::Spell(Spell::Relief))
        };
        let (reliefs, others): (Vec<_>, Vec<_>) = view.moves().iter().partition(is_relief);
        let wins = others.into_iter().rev().any(|mv| {
            self.wins_after(state.clone(), mv, may_draw && !matches!(mv, Move::Attack { .. }))
        }) || reliefs.first().is_some_and(|&mv| {
            may_draw
                && (0..SHUFFLES).all(|_| self.wins_after(Duel::sample(view, &mut chance), mv, true))
        });
        self.known.insert(summary, wins);
        wins
    }

    fn wins_after(&mut self, mut state: State, mv: Move, may_draw: bool) -> bool {
        self.game.apply(&mut state, self.seat, mv, &mut self.chance.clone(), &mut Unheard);
        self.wins(&state, may_draw)
    }

    /// Generous, and with the 1 that the opponent's draw may cost.
    fn most_damage(&self, state: &State, may_draw: bool) -> i32 {
        let view = self.game.view(state, self.seat);
        let (mine, theirs) = (view.open.side(self.seat), view.open.side(self.seat.opponent()));
        let (mut blows, mut direct) = (0, 1);
        for fighter in mine.field.fighters().filter(|fighter| !fighter.asleep && !fighter.spent) {
            blows += i32::from(self.game.creature(fighter.card).damage);
        }
        for shield in theirs.field.fighters().filter(|other| self.game.creature(other.card).shield)
        {
            blows -= i32::from(shield.life);
        }
        let held = view.own.hand.iter().map(|&card| self.game.card(card));
        for card in held.filter(|card| card.cost <= mine.mana) {
            match card.kind {
                Kind::Creature(printed) => {
                    blows += i32::from(printed.damage * u8::from(printed.speedy))
                }
                Kind::Spell(Spell::Healer) => {}
                Kind::Spell(Spell::Dracula) => direct += 2,
                Kind::Spell(Spell::Rebirth) => blows += 9,
                Kind::Spell(Spell::Traitor) => blows += 9 + 9,
                Kind::Spell(Spell::Relief) => direct += 1000 * i32::from(may_draw),
            }
        }
        blows.max(0) + direct
    }

    /// All that the seat knows and the turn can depend on, without the order of slots and hand.
    fn summary(&self, state: &State) -> Vec<i32> {
        let view = self.game.view(state, self.seat);
        let number = |card: &CardId| i32::from(card.0);
        let mut summary = Vec::new();
        let mut add_set = |members: &mut dyn Iterator<Item = i32>| {
            let start = summary.len();
            summary.extend(members);
            summary[start..].sort_unstable();
            summary.push(-1);
        };
        for side in &view.open.sides {
            add_set(&mut [side.life * 16 + i32::from(side.mana)].into_iter());
            add_set(&mut side.field.fighters().map(|fighter| {
                let marks = i32::from(fighter.asleep) * 2 + i32::from(fighter.spent);
                (number(&fighter.card) * 10 + i32::from(fighter.life)) * 4 + marks
            }));
        }
        add_set(&mut view.own.hand.iter().map(number));
        let played = view.open.side(self.seat).history.iter().filter_map(|trace| trace.played());
        add_set(&mut played.chain(view.own.sacrificed.iter().copied()).map(|card| number(&card)));
        // Mana pays for three Rebirths at most.
        let rebirths = usize::from(view.open.side(self.seat).mana / 5);
        summary.extend(view.own.graveyard.iter().rev().take(rebirths).map(number));
        summary
    }
}
