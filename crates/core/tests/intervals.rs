//! Intervals against made-up learners, whose true share is known.

use cardhall_core::{
    Chance, DEFAULT_MIN_SETS, Estimate, FastChance, GAMES_PER_SET, Schedule, Spread, Z,
};

/// For each seat, the shares in per cent on which a learner settles in a set, all equally likely.
type Learner<'a> = [&'a [usize]; 2];

const NO_LEARNER: Learner = [&[50]; 2];
const RARELY_STUCK: &[usize] = &[20, 80, 80, 80, 80, 80, 80, 80, 80, 80];
const LEARNERS: [Learner; 6] = [
    NO_LEARNER,
    [&[97]; 2],
    [&[20, 35, 50, 65, 85]; 2],
    [&[10, 90]; 2],
    [RARELY_STUCK; 2],
    [&[70], &[20]],
];

fn estimate(pairings: &[Learner], sets: usize, size: usize, chance: &mut FastChance) -> Estimate {
    let (mut spread, mut won) = (Spread::default(), 0.0);
    for learner in pairings {
        let play = |set: usize| {
            let shares = learner[set % 2];
            let share = shares[chance.below(shares.len())];
            (size as f64, (0..size).filter(|_| chance.below(100) < share).count() as f64)
        };
        let batches: Vec<_> = (0..sets).map(play).collect();
        won += batches.iter().map(|batch| batch.1).sum::<f64>();
        spread.add(&batches, 2);
    }
    spread.share((pairings.len() * sets * size) as f64, won)
}

fn assert_sound(pairings: &[Learner], sets: usize, size: usize) {
    const RUNS: usize = 1500;
    let mean = |shares: &&[usize]| shares.iter().sum::<usize>() as f64 / shares.len() as f64;
    let truth = pairings.iter().flatten().map(mean).sum::<f64>() / (200 * pairings.len()) as f64;
    let mut chance = FastChance::new(1.into());
    let runs: Vec<_> = (0..RUNS).map(|_| estimate(pairings, sets, size, &mut chance)).collect();
    let average = |of: &dyn Fn(&Estimate) -> f64| runs.iter().map(of).sum::<f64>() / RUNS as f64;
    let coverage = average(&|run| f64::from((run.low..=run.high).contains(&truth)));
    let needed = 2.0 * Z * average(&|run| (run.value - truth).powi(2)).sqrt();
    let width = average(&|run| run.high - run.low) / needed;
    assert!(coverage >= 0.92 && width <= 1.4, "{:?}: {coverage}, {width}", pairings[0]);
}

#[test]
fn the_default_sets_cover_every_kind_of_learner_and_waste_little() {
    for games in [1000, 10_000] {
        let schedule = Schedule { games, set_size: GAMES_PER_SET }.with_min_sets(DEFAULT_MIN_SETS);
        let sets = games.div_ceil(schedule.set_size) as usize;
        for learner in LEARNERS {
            assert_sound(&[learner], sets, schedule.set_size as usize);
        }
    }
}

#[test]
fn many_pairings_make_do_with_fewer_sets() {
    for learner in LEARNERS {
        assert_sound(&[vec![learner], vec![NO_LEARNER; 8]].concat(), 12, 40);
    }
}

#[test]
fn two_sets_that_disagree_count_as_two_games_and_no_fewer() {
    let spread = Spread::of(&[(500.0, 100.0), (500.0, 400.0)]);
    let (share, two_games) = (spread.share(1000.0, 500.0), Estimate::share(2, 1.0));
    assert!((share.low - two_games.low).abs() < 1e-9, "{share:?}");
}

/// Deviations of 1, 1 and 2 give a variance of 9 for the total, and the tables give t = 4.303.
#[test]
fn an_excess_gets_students_quantile() {
    let spread = Spread::of(&[(1e3, 9.0), (1e3, 9.0), (1e3, 12.0)]);
    let expected = 1.0 + 8.0 * (4.303 / Z).powi(2);
    assert!((spread.variance(1.0) / expected - 1.0).abs() < 1e-3);
    assert_eq!(spread.variance(10.0), 10.0);
}
