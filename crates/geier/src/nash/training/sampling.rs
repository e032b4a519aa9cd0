//! The rules and standings that the values are learned from.

use cardhall_core::{Bits, Chance};

use crate::hunch::Hunch;
use crate::nash::{Standing, Values};
use crate::{Geier, MAX_CARDS, Prize, Ties};

/// The share of lopsided standings that is kept, where nearly all even ones are.
const LOPSIDED: f64 = 0.1;

/// Rules with at least so many cards: like the course's in half the cases, and anything in a quarter.
pub fn rules(cards: usize, chance: &mut impl Chance) -> Geier {
    let any_size = (cards + chance.below(8)).min(MAX_CARDS.into()) as Prize;
    let size_or = |usual: Prize| if usual >= cards as Prize { usual } else { any_size };
    let course = |size: Prize| (-size / 3..0).chain(1..=size - size / 3).collect();
    let any_ties = [Ties::Carry, Ties::Discard][chance.below(2)];
    let (prizes, ties) = match chance.below(16) {
        0..7 => (course(size_or(15)), Ties::Carry),
        7..9 => (course(any_size), [Ties::Carry, any_ties][chance.below(2)]),
        9..11 => ((1..=size_or(13)).collect(), Ties::Discard),
        11 => ((1..=any_size).collect(), any_ties),
        _ => (any_prizes(any_size, chance), any_ties),
    };
    Geier::new(prizes, ties).expect("rules within the limits")
}

/// From all alike, through evenly spread, to a few that dwarf the rest.
fn any_prizes(count: Prize, chance: &mut impl Chance) -> Vec<Prize> {
    let (least, spread) = ([0, 1, 1, 5][chance.below(4)], [2, 5, 10, 20, 60][chance.below(5)]);
    let (factors, vultures_in_six) = ([1, 1, 1, 2, 3][chance.below(5)], chance.below(4));
    let prize = |_| {
        let size: usize = (0..factors).map(|_| least + chance.below(spread)).product();
        if chance.below(6) < vultures_in_six { -(size as Prize) } else { size as Prize }
    };
    (0..count).map(prize).collect()
}

/// An undecided standing with so many cards, as players of any temper might reach it.
///
/// Errors cost most where the game is open, so it is kept by how open the next standing is.
pub fn standing(values: &Values, game: &Geier, cards: usize, chance: &mut impl Chance) -> Standing {
    loop {
        let players = [(); 2].map(|()| Hunch { whim: [20, 40, 60, 100][chance.below(4)] });
        let mut standing = Standing::start(game);
        while standing.left.len() > cards {
            // The last step is any cell of a matrix.
            let careless = standing.left.len() == cards + 1 && chance.below(2) == 0;
            standing = play(game, standing, (!careless).then_some(players), chance);
        }
        if standing.result(game).is_none() {
            let next = values.chance(game, play(game, standing, Some(players), chance));
            let openness = LOPSIDED + 4.0 * next * (1.0 - next);
            if cards <= 3 || f64::from(chance.next_u32()) < openness * f64::from(u32::MAX) {
                return standing;
            }
        }
    }
}

/// One round, between these players or at random.
fn play(
    game: &Geier,
    standing: Standing,
    players: Option<[Hunch; 2]>,
    chance: &mut impl Chance,
) -> Standing {
    let any = |cards: Bits, chance: &mut _| cards.pick(chance).expect("a card for each round");
    let auction = standing.turn(game, any(standing.left, chance));
    let place = Hunch::place(game, auction.stake, auction.left);
    let [mine, theirs] =
        [(0, auction.mine), (1, auction.theirs)].map(|(seat, hand)| match players {
            Some(players) => players[seat].bid(hand, place, chance),
            None => crate::Bid(any(hand, chance)),
        });
    auction.after(game, mine, theirs)
}
