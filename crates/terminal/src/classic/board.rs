//! The course's board: 39 lines of 82 columns.

use cardhall_core::View;
use cardhall_duel::{Card, Creature, Duel, Fighter, MAX_MANA, SLOTS, Side};

use crate::style::pad;

type Cell = [String; 6];

const WALL: &str = "|      |";
const SLOT_NUMBERS: &str =
    "~~~~~~ 01 ~~~~~~~ 02 ~~~~~~~ 03 ~~~~~~~ 04 ~~~~~~~ 05 ~~~~~~~ 06 ~~~~~~~ 07 ~~~~~~\n";

pub(super) fn draw(View { game, seat, open, own }: View<'_, Duel>) -> String {
    let (mine, theirs) = (open.side(seat), open.side(seat.opponent()));
    let back = [" ______ ", WALL, WALL, WALL, WALL, "|______|"].map(String::from);
    let field = |side: &Side| {
        strip(" GAME ", side.field.slots().map(|slot| slot.map(|fighter| on_field(game, fighter))))
    };
    let rule = "=".repeat(82) + "\n";
    let parts = [
        "",
        &rule,
        &strip(" HAND ", (0..theirs.hand_size).map(|_| Some(back.clone()))),
        &status(theirs),
        &field(theirs),
        SLOT_NUMBERS,
        &field(mine),
        &status(mine),
        &strip(" HAND ", own.hand.iter().map(|&card| Some(in_hand(game.card(card))))),
        &rule,
        "",
    ];
    parts.join("\n")
}

fn status(Side { life, mana, .. }: &Side) -> String {
    format!("{0} LP : {life:>2} | MANA : {mana:>2}/{MAX_MANA} {0}\n", "=".repeat(29))
}

fn strip(edges: &str, cells: impl Iterator<Item = Option<Cell>>) -> String {
    let cells: Vec<_> = cells.chain(std::iter::repeat(None)).take(SLOTS.into()).collect();
    let line = |(row, edge): (usize, char)| {
        let cells: Vec<_> =
            cells.iter().map(|cell| pad(cell.as_ref().map_or("", |cell| &cell[row]), 8)).collect();
        format!("{edge}   {}   {edge}\n", cells.join("   "))
    };
    edges.chars().enumerate().map(line).collect()
}

fn in_hand(card: &Card) -> Cell {
    let creature = card.creature();
    let top = format!("{:02}{:_>6}", card.cost, creature.map_or(" ".into(), tag));
    let bottom = creature.map_or("x______x".into(), values);
    [top, WALL.into(), card.name.clone(), WALL.into(), WALL.into(), bottom]
}

fn on_field(game: &Duel, Fighter { card, life, asleep, spent }: Fighter) -> Cell {
    let creature = Creature { life, speedy: false, ..game.creature(card) };
    let mark = match (asleep, spent) {
        (true, _) => "|  zz  |",
        (_, true) => "|  ==  |",
        _ => WALL,
    };
    let top = format!(" {:_>7}", tag(creature));
    [top, WALL.into(), game.card(card).name.clone(), mark.into(), WALL.into(), values(creature)]
}

fn tag(creature: Creature) -> String {
    let letters = [(creature.mana_drain, 'M'), (creature.shield, 'S'), (creature.speedy, 'A')];
    pad(&letters.iter().filter(|(has, _)| *has).map(|(_, letter)| letter).collect::<String>(), 1)
}

fn values(Creature { damage, life, .. }: Creature) -> String {
    format!("{damage:02}____{life:02}")
}
