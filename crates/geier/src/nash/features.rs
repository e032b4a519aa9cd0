//! A standing as a network's inputs, whatever the size of the prizes and the numbers on the bids.
//!
//! The hands and the ledger (prizes, pot and lead) are described apart, so that a matrix pays for
//! each only once. Bids and prizes fill slots from the largest down, which lets the network for one
//! more card start from the last one.

use arrayvec::ArrayVec;
use cardhall_core::Bits;
use cardhall_core::net::Input;

use super::Standing;
use super::outcomes::{self, Outcomes};
use crate::{Geier, MAX_CARDS, Prize};

const LEAD: usize = 0;
const LEAD_IN_REACH: usize = 1;
const POT: usize = 2;
const POT_SIZE: usize = 3;
const CARRIES: usize = 4;
const CARDS: usize = 5;
const OUTCOMES: usize = 6;
const SLOTS: usize = OUTCOMES + outcomes::CASES;

// Within a slot.
const SIZE: usize = 0;
const VULTURE: usize = 1;
const GAIN_FROM_POT: usize = 2;
const RESULT_BY_COUNT: usize = 3;
const EDGE: usize = 4;
/// Each edge up to this also has an input of its own, since a tie is not half a win.
const NEAR: i32 = 5;
const NEAR_EDGES: usize = 5;
const SLOT: usize = NEAR_EDGES + 2 * NEAR as usize;

pub type Inputs = ArrayVec<Input, { SLOTS + EDGE * MAX_CARDS as usize }>;

/// How many inputs describe standings of up to so many cards.
pub const fn count(cards: usize) -> usize {
    SLOTS + cards * SLOT
}

/// Whether the inputs of so many cards mean what those of one card fewer do.
pub fn extend_the_last(cards: usize) -> bool {
    cards > outcomes::LARGE && cards != outcomes::MOST_PRIZES + 1
}

/// The edge of each of my bids: by how many half steps it beats the bid in the same place of
/// their hand. A tie with the next higher one is two.
#[inline]
pub fn hands(mut mine: Bits, mut theirs: Bits, inputs: &mut Inputs) {
    let (mut slot, mut above) = (0, 0);
    while let Some(bid) = mine.highest() {
        while let Some(higher) = theirs.highest().filter(|&other| other > bid) {
            theirs.remove(higher);
            above += 1;
        }
        let edge = 2 * (slot as i32 - above) + i32::from(!theirs.contains(bid));
        if edge != 0 {
            let near = edge.clamp(-NEAR, NEAR) + NEAR - i32::from(edge > 0);
            inputs.push(((count(slot) + EDGE) as u16, 2.0 * edge as f32 / NEAR as f32));
            inputs.push(((count(slot) + NEAR_EDGES + near as usize) as u16, 1.0));
        }
        mine.remove(bid);
        slot += 1;
    }
}

/// The prizes, the pot and the lead of an undecided standing, from my seat and from theirs.
pub fn ledger(game: &Geier, standing: Standing, sides: [&mut Inputs; 2]) {
    let mut put = |inputs: [usize; 2], values: [f32; 2]| {
        if values[0] != 0.0 {
            sides[0].push((inputs[0] as u16, values[0]));
            sides[1].push((inputs[1] as u16, values[1]));
        }
    };
    // Turning every mouse into a vulture and back changes nothing, so mice are made to prevail.
    let sign = if game.prizes_of(standing.left).sum::<Prize>() < 0 { -1 } else { 1 };
    let mut prizes: ArrayVec<Prize, { MAX_CARDS as usize }> =
        game.prizes_of(standing.left).map(|prize| sign * prize).collect();
    prizes.sort_unstable_by_key(|&prize| (-prize.abs(), prize));
    let (cards, pot, carries) = (prizes.len(), sign * standing.pot, game.ties().carry());

    // How far the lead would swing if every prize went by the toss of a coin.
    let squares = prizes.iter().chain([&pot]).map(|&prize| prize as f32 * prize as f32);
    let swing = squares.sum::<f32>().sqrt().max(1.0);
    let typical = swing / (cards as f32).sqrt();
    let mut common = |input, value| put([input; 2], [value; 2]);
    common(POT, pot as f32 / swing);
    common(POT_SIZE, pot.abs() as f32 / swing);
    common(CARRIES, if carries { 0.0 } else { -1.0 });
    common(CARDS, (cards as f32).sqrt().recip());
    for (slot, &prize) in prizes.iter().enumerate() {
        // Inputs near zero are learned faster, so a size is set against evenly spread ones.
        let even = 3f32.sqrt() * (cards - slot) as f32 / (cards as f32 + 0.5);
        common(count(slot) + SIZE, prize.abs() as f32 / typical - even);
        common(count(slot) + VULTURE, if carries { prize.min(0) as f32 / typical } else { 0.0 });
        common(count(slot) + GAIN_FROM_POT, ((pot + prize).abs() - prize.abs()) as f32 / swing);
    }

    let mut opposed = |inputs, value: f32| put(inputs, [value, -value]);
    opposed([LEAD; 2], 2.0 * standing.lead as f32 / swing);
    opposed([LEAD_IN_REACH; 2], standing.lead as f32 / standing.reach(game).max(1) as f32);
    if let Some(Outcomes { by_case, by_count }) = Outcomes::of(&prizes, pot, standing.lead) {
        for (case, &result) in by_case.iter().enumerate() {
            // Of the last of these prizes only the difference that it makes is told, which is
            // mostly none. Fewer and less alike inputs are learned faster and better.
            let third = by_case.len() / 3;
            let without = if case / third == 1 { 0.0 } else { by_case[third + case % third] };
            let inputs = [OUTCOMES + case, OUTCOMES + by_case.len() - 1 - case];
            opposed(inputs, (result - without) / 3.0);
        }
        for (taken, &result) in by_count.iter().enumerate().take(cards).skip(1) {
            opposed(
                [count(taken) + RESULT_BY_COUNT, count(cards - taken) + RESULT_BY_COUNT],
                result,
            );
        }
    }
}
