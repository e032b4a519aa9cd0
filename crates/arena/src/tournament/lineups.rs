//! Who meets whom.

use std::collections::BTreeSet;

use cardhall_core::{Chance, DEFAULT_MIN_SETS, FastChance, Seed};

/// Where each bot could sit at more tables of three or more than this, it gets about this many.
pub const TABLES_A_BOT: usize = 60;

/// The line-ups, each in ascending order. With a `hero`, only those that it is in.
/// Where tables have to be drawn, those in `kept` stay, so that a new bot adds only its own.
pub(super) fn lineups(
    bots: usize,
    seats: usize,
    hero: Option<usize>,
    kept: BTreeSet<Vec<usize>>,
) -> BTreeSet<Vec<usize>> {
    let wanted = |lineup: &Vec<usize>| hero.is_none_or(|hero| lineup.contains(&hero));
    let companies = (1..seats).fold(1, |ways, taken| ways * (bots - taken) / taken);
    if seats <= 2 || companies <= 2 * TABLES_A_BOT {
        let longer = |lineup: Vec<usize>| {
            let next = lineup.last().map_or(0, |last| last + 1);
            (next..bots).map(move |bot| [&lineup[..], &[bot]].concat())
        };
        let all =
            (0..seats).fold(vec![Vec::new()], |all, _| all.into_iter().flat_map(longer).collect());
        return all.into_iter().filter(wanted).collect();
    }
    let (mut chosen, mut met) = (BTreeSet::new(), vec![vec![0; bots]; bots]);
    let (mut kept, mut chance) = (kept.into_iter().filter(wanted), FastChance::new(Seed::from(0)));
    let mut clashes = 0;
    loop {
        let neediest =
            hero.unwrap_or_else(|| (0..bots).min_by_key(|&bot| met[bot][bot]).expect("a bot"));
        let lineup = match kept.next() {
            Some(lineup) => lineup,
            None if met[neediest][neediest] >= TABLES_A_BOT => return chosen,
            None => company_for(neediest, seats, &met, clashes, &mut chance),
        };
        clashes += 1;
        if chosen.insert(lineup.clone()) {
            clashes = 0;
            lineup.iter().for_each(|&a| lineup.iter().for_each(|&b| met[a][b] += 1));
        }
    }
}

/// The sets that each line-up needs for sound intervals. An erratic opponent weighs less among many,
/// so they fall with the root of the line-ups that a bot has, down to two for each seat.
pub(super) fn min_sets(lineups: &BTreeSet<Vec<usize>>, bots: usize, seats: usize) -> u64 {
    let mut counts = vec![0_u32; bots];
    lineups.iter().flatten().for_each(|&bot| counts[bot] += 1);
    let fewest = counts.into_iter().filter(|&count| count > 0).min().unwrap_or(1);
    let sets = DEFAULT_MIN_SETS as f64 / f64::from(fewest).sqrt();
    (sets.round() as u64).max(2 * seats as u64)
}

/// Fills a table with the bots that have met those at it least. `met[a][a]` counts a's tables.
/// After a table that exists already, chance gets more say.
fn company_for(
    first: usize,
    seats: usize,
    met: &[Vec<usize>],
    clashes: usize,
    chance: &mut FastChance,
) -> Vec<usize> {
    let mut lineup = vec![first];
    while lineup.len() < seats {
        let strangers = (0..met.len()).filter(|bot| !lineup.contains(bot));
        let next = strangers.min_by_key(|&bot| {
            let meetings: usize = lineup.iter().map(|&other| met[bot][other]).sum();
            (meetings + met[bot][bot] + chance.below(clashes + 1), chance.next_u32())
        });
        lineup.extend(next);
    }
    lineup.sort_unstable();
    lineup
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_field_plays_every_table() {
        let count = |bots, seats, hero| lineups(bots, seats, hero, BTreeSet::new()).len();
        assert_eq!(
            [count(28, 2, None), count(28, 2, Some(3)), count(7, 3, None), count(4, 1, None)],
            [378, 27, 35, 4]
        );
    }

    #[test]
    fn a_larger_field_needs_fewer_sets_unless_one_bot_plays_it_alone() {
        let sets = |bots, hero| min_sets(&lineups(bots, 2, hero, BTreeSet::new()), bots, 2);
        assert_eq!([2, 5, 28, 200].map(|bots| sets(bots, None)), [32, 16, 6, 4]);
        assert_eq!(sets(28, Some(0)), 32);
    }

    #[test]
    fn a_large_field_is_seated_evenly_and_a_newcomer_adds_only_its_own_tables() {
        for (bots, seats) in [(11, 5), (18, 3), (28, 4), (200, 5)] {
            let before = lineups(bots, seats, None, BTreeSet::new());
            for bot in 0..bots {
                let tables = before.iter().filter(|lineup| lineup.contains(&bot)).count();
                assert!((TABLES_A_BOT..TABLES_A_BOT + 6).contains(&tables), "{bots}: {tables}");
            }
            let after = lineups(bots + 1, seats, None, before.clone());
            assert!(after.is_superset(&before));
            assert!(after.difference(&before).all(|lineup| lineup.contains(&bots)));
        }
    }
}
