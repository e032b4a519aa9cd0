use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cardhall_geier::solver::{Progress, Unsolved};

use super::*;

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    for objective in OBJECTIVES {
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| Solver::new(objective).game(&preset("course", 7), |_| {}).unwrap())
        });
        assert_eq!(one, three);
    }
}

#[test]
fn progress_adds_up_to_a_total_that_is_near_the_estimate() {
    for (name, objective) in ["course", "goofspiel"].iter().flat_map(|n| OBJECTIVES.map(|o| (n, o)))
    {
        let (game, mut solver) = (preset(name, 7), Solver::new(objective));
        let (done, all) = (AtomicU64::new(0), AtomicU64::new(0));
        let progress = |Progress { solved, total }| {
            done.fetch_add(solved, Relaxed);
            all.store(total, Relaxed);
        };
        solver.game(&game, progress).unwrap();
        assert_eq!(done.load(Relaxed), all.load(Relaxed));
        assert_near(solver.game_cost(&game).games / all.into_inner() as f64, 1.0, 0.15);
    }
}

#[test]
fn what_cannot_fit_is_refused_with_its_size() {
    let spread = (0..31).map(|rank| (rank * rank * rank * 31) % 999_983).collect();
    for game in
        [preset("course", 15), preset("course", 31), Geier::new(spread, Ties::Carry).unwrap()]
    {
        for objective in OBJECTIVES {
            let refusal = Solver::new(objective).game(&game, |_| panic!("it began"));
            assert!(matches!(refusal, Err(Unsolved::TooLarge(cost)) if cost.bytes > 1e11));
        }
    }
    let states = Solver::new(Objective::Points).game_cost(&preset("goofspiel", 13)).states;
    assert_near(states, 1.7e8, 5e6);
}

#[test]
fn a_small_memo_forgets_later_rounds_and_changes_no_answer() {
    let first = position(&[1, 3, 4, 6], &[2, 3, 5, 6], 4, &[-2, 1, 5]);
    let later = Position { lead: -4, ..position(&[3, 4, 6], &[3, 5, 6], 1, &[-2, 5]) };
    let (mut keeps, mut forgets) =
        (Solver::new(Objective::Win), Solver::new(Objective::Win).with_memo(0));
    assert_eq!(keeps.position(&first, |_| {}), forgets.position(&first, |_| {}));
    assert_eq!(forgets.recall(&later), None);
    let solved = forgets.position(&later, |_| {}).unwrap();
    assert_near(keeps.recall(&later).unwrap().value, solved.value, 1e-12);
    assert_eq!(keeps.recall(&Position { ties: Ties::Discard, ..later }), None);
}

#[test]
fn wide_hands_are_solved_when_their_prizes_allow() {
    let (mine, theirs): (Vec<_>, Vec<_>) = ((17..=31).collect(), (1..=15).collect());
    assert_near(solve(Objective::Points, &position(&mine, &theirs, 2, &[2; 14])).value, 30.0, 1e-9);
    // With equal prizes, bidding at random is best, so each pair of bids meets equally often.
    let (mine, theirs): (Vec<_>, Vec<_>) = ((2..=13).collect(), (1..=12).collect());
    let position = Position { ties: Ties::Discard, ..position(&mine, &theirs, 1, &[1; 11]) };
    assert_near(solve(Objective::Points, &position).value, 23.0 / 12.0, 1e-9);
}

#[test]
fn a_lead_that_cannot_be_caught_needs_no_solve() {
    let hand: Vec<_> = (1..=31).collect();
    let with = |lead| Position { pot: -3, lead, ..position(&hand, &hand, 1, &[-2; 30]) };
    let mut solver = Solver::new(Objective::Win).with_memory(0);
    for (lead, value) in [(63, 1.0), (-63, 0.0)] {
        assert_near(solver.position(&with(lead), |_| {}).unwrap().value, value, 1e-12);
        assert_eq!(solver.position_cost(&with(lead)).unwrap().bytes, 0.0);
    }
    assert!(solver.position(&with(62), |_| {}).is_err());
    assert!(Solver::new(Objective::Points).position(&with(63), |_| {}).is_err());
}

#[test]
fn an_impossible_position_is_refused_by_its_field() {
    let fine = position(&[1, 2], &[2, 3], 1, &[2]);
    for (field, impossible) in [
        ("mine", position(&[], &[], 1, &[])),
        ("mine", position(&[0, 1], &[1, 2], 1, &[2])),
        ("theirs", position(&[1, 2], &[1], 1, &[2])),
        ("left", position(&[1, 2], &[1, 2], 1, &[])),
        ("left", position(&[1, 2], &[1, 2], 1, &[Prize::MIN])),
        ("prize", Position { prize: Prize::MAX, ..fine.clone() }),
        ("lead", Position { lead: Prize::MIN, ..fine.clone() }),
        ("pot", Position { pot: 1, ties: Ties::Discard, ..fine.clone() }),
    ] {
        let refusal = Solver::new(Objective::Win).position(&impossible, |_| {});
        assert!(matches!(refusal, Err(Unsolved::Impossible(error)) if error.key == field));
    }
}
