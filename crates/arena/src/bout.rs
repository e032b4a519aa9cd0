//! A match between built-in bots, programs or both.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;

use cardhall_core::{Game, Schedule, Seating, Seed, seats_for};

use crate::away::play_all;
use crate::sets::{Exhibits, Fixture, Played, games};
use crate::standings::Totals;
use crate::stats::{Sprt, Verdict};
use crate::{Away, Contestant, Error, Standing};

/// Sets are played and then added up so many at a time for each thread or worker, which bounds the
/// memory of a long match.
const SETS_AT_A_TIME: usize = 2000;

/// One line-up, or in a game for one, several bots on the same deals.
pub struct Bout<'a, G: Game> {
    pub game: &'a G,
    pub field: &'a [Contestant<G>],
    pub schedule: Schedule,
    pub seed: Seed,
}

impl<G: Game> Bout<'_, G> {
    /// Plays on the current rayon pool. With a `margin`, it stops once it is clear whether the
    /// first of two bots is the better one. The sets are played `away` if that is given.
    /// `progress` hears games, and often 0, so that it can interrupt.
    pub fn play(
        &self,
        away: Option<&dyn Away>,
        margin: Option<f64>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<(Vec<Standing>, Option<Sprt>), Error> {
        let seats = seats_for::<G>(self.field.len())?;
        let sets = self.schedule.set_count::<G>(seats);
        let mut test = margin.map(|margin| Sprt::new(margin, seats, sets));
        let at_once = away.map_or_else(rayon::current_num_threads, Away::parts);
        let step = seats * at_once * if test.is_some() { 1 } else { SETS_AT_A_TIME / seats };
        let (mut totals, mut faults) = (vec![Totals::default(); self.field.len()], BTreeMap::new());
        'sets: for first in (0..sets).step_by(step) {
            let (played, exhibits) =
                self.play_sets(seats, first..sets.min(first + step as u64), away, &progress)?;
            for (bot, exhibit) in exhibits {
                let Some(fault) = &exhibit.fault else { continue };
                faults.entry((bot, fault.kind)).or_insert(exhibit);
            }
            // The test looks at whole rotations in their order, so that threads do not change it.
            for rotation in played.chunks(self.field.len()) {
                rotation.iter().for_each(|set| Totals::count::<G>(&mut totals, set));
                if test.as_mut().is_some_and(|it| weigh::<G>(it, rotation) != Verdict::Undecided) {
                    break 'sets;
                }
            }
        }
        let mut standings: Vec<_> = (totals.into_iter().zip(self.field))
            .map(|(totals, bot)| totals.standing(self.game, &bot.profile))
            .collect();
        for ((bot, _), exhibit) in faults {
            standings[bot].exhibits.push((None, exhibit));
        }
        Ok((standings, test))
    }

    /// Gives the sets in the order of their numbers, and their exhibits likewise.
    fn play_sets(
        &self,
        seats: usize,
        numbers: Range<u64>,
        away: Option<&dyn Away>,
        progress: &(impl Fn(u64) + Sync),
    ) -> Result<(Vec<Played>, Exhibits), Error> {
        let everyone: Vec<_> = (0..self.field.len()).collect();
        let recorded = self.field.iter().any(|bot| bot.program().is_some());
        let fixtures = numbers.flat_map(|number| {
            let set = self.schedule.set::<G>(seats, number, self.seed);
            everyone.chunks(seats).map(move |lineup| Fixture {
                lineup: lineup.into(),
                set,
                recorded,
            })
        });
        let finished = Mutex::new(Vec::new());
        play_all(
            self.game,
            self.field,
            fixtures.collect(),
            away,
            progress,
            |set, mut exhibits| {
                exhibits.retain(|(_, exhibit)| exhibit.fault.is_some());
                finished.lock().expect("no holder panics").push((set, exhibits));
                Ok(())
            },
        )?;
        let mut finished = finished.into_inner().expect("no holder panics");
        finished.sort_by_key(|(set, _)| (set.number, set.lineup[0]));
        let (played, exhibits): (_, Vec<_>) = finished.into_iter().unzip();
        Ok((played, exhibits.concat()))
    }
}

/// Gives the test one rotation: the first bot's share above a half or, alone, its lead in score.
fn weigh<G: Game>(test: &mut Sprt, sets: &[Played]) -> Verdict {
    let tally = |set: &Played, place: usize| set.result.bots[place].tally;
    if let ([new, old], Seating::Alone) = (sets, G::SEATING) {
        let (new, old, games) = (tally(new, 0), tally(old, 0), games(&sets[..1]));
        // The same shoes cancel some of the luck. How much shows only in the spread, but a run of
        // equal results must not pass for certainty.
        let least = (games * new.mean_score::<G>().standard_error()).powi(2) / 10.0;
        test.add(games, new.scored::<G>() - old.scored::<G>(), least);
    } else {
        let lead: f64 = sets.iter().map(|set| tally(set, 0).won() - tally(set, 1).won()).sum();
        test.add(games(sets), lead / 2.0, games(sets) / 4.0);
    }
    test.verdict
}
