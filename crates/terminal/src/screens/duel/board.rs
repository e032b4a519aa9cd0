//! The duel's board: 77 columns, and 14 rows unless a card has several abilities.

use anstyle::Style;
use cardhall_core::Seat;
use cardhall_duel::{Card, Creature, Duel, Fighter, Kind, MAX_MANA, Slot};
use cardhall_locale::{Language, duel::abilities, say};

use crate::Scene;
use crate::style::{self, BLUE, BOLD, FAINT, GREEN, MAGENTA, PLAIN, RED, YELLOW, clip, pad, paint};

/// The columns inside a card's frame.
const INNER: usize = 9;
const LONGEST_NAME: usize = 20;

pub(super) fn draw(scene: &Scene<'_, Duel>) -> Vec<String> {
    let (seat, enemy) = (scene.seat, scene.seat.opponent());
    let round =
        paint(FAINT, say!(scene.narrator.language, round_number, round = scene.open.round + 1));
    let top = pad(&status(scene, enemy), 7 * (INNER + 2) - style::width(&round)) + &round;
    [vec![top], field(scene, enemy), field(scene, seat), vec![status(scene, seat)], hand(scene)]
        .concat()
}

pub(super) fn status(scene: &Scene<'_, Duel>, seat: Seat) -> String {
    let (language, side) = (scene.narrator.language, scene.open.side(seat));
    let parts = [
        paint(BOLD, clip(scene.narrator.name(seat), LONGEST_NAME)),
        paint(RED.bold(), format!("♥{}", side.life.max(0))) + " " + &say!(language, life_label),
        paint(BLUE.bold(), format!("♦{}/{MAX_MANA}", side.mana))
            + " "
            + &say!(language, mana_label),
        format!("{} {}", say!(language, hand_label), side.hand_size),
        format!("{} {}", say!(language, pile_label), side.pile_size),
    ];
    parts.join("  ")
}

fn field(scene: &Scene<'_, Duel>, seat: Seat) -> Vec<String> {
    let (language, game, field) =
        (scene.narrator.language, scene.narrator.game, scene.open.side(seat).field);
    let extra_rows = extra_rows(language, field.fighters().map(|fighter| game.card(fighter.card)));
    let draw = |(fighter, slot): (Option<Fighter>, Slot)| {
        let Some(fighter) = fighter else {
            return ["", &format!("· {slot} ·"), "", ""]
                .map(|row| paint(FAINT, format!("{row:^0$}", INNER + 2)))
                .into();
        };
        let (mark, frame) = match fighter {
            Fighter { asleep: true, .. } => ("zz", FAINT),
            _ if seat != scene.seat => (if fighter.spent { "==" } else { "" }, RED),
            Fighter { spent: true, .. } => ("==", PLAIN),
            _ => ("", GREEN),
        };
        let creature = Creature { life: fighter.life, ..game.creature(fighter.card) };
        let card = Card { kind: Kind::Creature(creature), ..game.card(fighter.card).clone() };
        framed(language, &card, frame, [&slot.to_string(), "", mark], extra_rows)
    };
    style::beside(&field.slots().zip(1..).map(draw).collect::<Vec<_>>(), 0)
}

fn hand(scene: &Scene<'_, Duel>) -> Vec<String> {
    let (language, game) = (scene.narrator.language, scene.narrator.game);
    let held = || scene.own.iter().flat_map(|own| &own.hand);
    let extra_rows = extra_rows(language, held().map(|&id| game.card(id)));
    let draw = |(&id, position): (_, u8)| {
        let card = game.card(id);
        let frame = match card.kind {
            _ if card.cost > scene.open.side(scene.seat).mana => FAINT,
            Kind::Creature(_) => BLUE,
            Kind::Spell(_) => MAGENTA,
        };
        framed(
            language,
            card,
            frame,
            [&position.to_string(), &format!("♦{}", card.cost), ""],
            extra_rows,
        )
    };
    style::beside(&held().zip(1..).map(draw).collect::<Vec<_>>(), 0)
}

/// The rows that cards side by side need for the abilities that their edges cannot hold.
fn extra_rows<'a>(language: Language, cards: impl Iterator<Item = &'a Card>) -> usize {
    let counts = cards.filter_map(Card::creature).map(|it| abilities(language, it).len());
    counts.max().unwrap_or(0).saturating_sub(1)
}

/// A card with its number and cost in the top edge, and its last ability in the bottom one.
fn framed(
    language: Language,
    card: &Card,
    frame: Style,
    [number, cost, mark]: [&str; 3],
    extra_rows: usize,
) -> Vec<String> {
    let is_shield = card.creature().is_some_and(|creature| creature.shield);
    let [top_left, top_right, bottom_left, bottom_right, edge, side] = if is_shield {
        ["╔", "╗", "╚", "╝", "═", "║"]
    } else {
        ["╭", "╮", "╰", "╯", "─", "│"]
    };
    let (values, mut words) = match card.kind {
        Kind::Creature(creature) => {
            let (damage, life) = (format!("†{}", creature.damage), format!("♥{}", creature.life));
            let values = format!("{} {}", paint(YELLOW, damage), paint(RED, life));
            (pad(&values, INNER - mark.len()) + mark, abilities(language, creature))
        }
        Kind::Spell(spell) => {
            (say!(language, spell_in_short, spell = spell.to_string()), Vec::new())
        }
    };
    let last = words.pop().unwrap_or_default();
    words.splice(..0, vec![String::new(); extra_rows - words.len()]);
    let rest_of_edge = |used: &str| edge.repeat(INNER - style::width(used));
    let row = |text: &str| format!("{0}{1}{0}", paint(frame, side), pad(text, INNER));
    let after_number = format!("{}{cost}{top_right}", rest_of_edge(&format!("{number}{cost}")));
    let mut lines = vec![
        [paint(frame, top_left), paint(frame.bold(), number), paint(frame, after_number)].concat(),
        row(&paint(if frame == FAINT { FAINT } else { BOLD }, clip(&card.name, INNER))),
        row(&values),
    ];
    lines.extend(words.iter().map(|word| row(&paint(frame, word))));
    lines.push(paint(frame, format!("{bottom_left}{last}{}{bottom_right}", rest_of_edge(&last))));
    lines
}
