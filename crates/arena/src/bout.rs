//! A match in which programs may play.

use std::collections::BTreeMap;
use std::sync::Mutex;

use cardhall_core::{Game, Seating, Seed, Z};

use crate::away::play_all;
use crate::sets::{Fixture, Played, games};
use crate::standings::standings;
use crate::stats::{Sprt, Verdict};
use crate::{Away, Contestant, Error, Exhibit, Schedule, Standing};

/// The seats at the table of a match between this many bots.
pub fn seats_for<G: Game>(bots: usize) -> Result<usize, Error> {
    let seats = if G::SEATING == Seating::Alone { bots.min(1) } else { bots };
    G::check_seats(seats)?;
    Ok(seats)
}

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
    /// `progress` hears games.
    pub fn play(
        &self,
        away: Option<&dyn Away>,
        margin: Option<f64>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<(Vec<Standing>, Option<Sprt>), Error> {
        let seats = seats_for::<G>(self.field.len())?;
        let everyone: Vec<_> = (0..self.field.len()).collect();
        let lineups: Vec<_> = everyone.chunks(seats).collect();
        self.schedule.check::<G>(seats, lineups.len())?;

        let (sets, mut test) = (self.schedule.sets::<G>(seats), margin.map(Sprt::new));
        // The test looks at whole rotations in their order, so that threads do not change it.
        let rotation = seats * lineups.len();
        let at_once = away.map_or_else(rayon::current_num_threads, Away::parts);
        let batch = if test.is_some() { seats * at_once } else { sets as usize };
        let (mut played, firsts) = (Vec::new(), Mutex::new(BTreeMap::new()));
        let finished = Mutex::new(Vec::new());
        let keep = |set: Played, exhibits: Vec<(usize, Exhibit)>| {
            let mut firsts = firsts.lock().expect("no holder panics");
            for (bot, exhibit) in exhibits {
                let Some(fault) = &exhibit.fault else { continue };
                let first =
                    firsts.entry((bot, fault.kind)).or_insert((set.number, exhibit.clone()));
                if set.number < first.0 {
                    *first = (set.number, exhibit);
                }
            }
            finished.lock().expect("no holder panics").push(set);
            Ok(())
        };
        'sets: for first in (0..sets).step_by(batch) {
            let fixtures = (first..sets.min(first + batch as u64)).flat_map(|number| {
                let (games, seed) = (self.schedule.games_in::<G>(seats, number), self.seed);
                lineups.iter().map(move |lineup| Fixture {
                    lineup: lineup.to_vec(),
                    number,
                    games,
                    seed,
                })
            });
            play_all(self.game, self.field, fixtures.collect(), away, &progress, keep)?;
            let mut results = std::mem::take(&mut *finished.lock().expect("no holder panics"));
            results.sort_by(|a, b| (a.number, &a.lineup).cmp(&(b.number, &b.lineup)));
            for sets in results.chunks(rotation) {
                played.extend_from_slice(sets);
                if test.as_mut().is_some_and(|test| weigh::<G>(test, sets) != Verdict::Undecided) {
                    break 'sets;
                }
            }
        }
        played.sort_by(|a, b| (&a.lineup, a.number).cmp(&(&b.lineup, b.number)));
        let profiles: Vec<_> = self.field.iter().map(|bot| &bot.profile).collect();
        let mut standings = standings::<G>(&profiles, &played);
        for ((bot, _), (_, exhibit)) in firsts.into_inner().expect("no holder panics") {
            standings[bot].exhibits.push((None, exhibit));
        }
        Ok((standings, test))
    }
}

/// Gives the test one rotation: the first bot's share above a half or, alone, its lead in score.
fn weigh<G: Game>(test: &mut Sprt, sets: &[Played]) -> Verdict {
    let first = |set: &Played| set.result.bots[0].tally;
    if let ([new, old], Seating::Alone) = (sets, G::SEATING) {
        let (new, old, games) = (first(new), first(old), games(&sets[..1]));
        // The same shoes cancel some of the luck. How much shows only in the spread, but a run of
        // equal results must not pass for certainty.
        let score = new.mean_score::<G>();
        let least = (games * (score.high - score.value) / Z).powi(2) / 10.0;
        test.add(games, new.scored::<G>() - old.scored::<G>(), least);
    } else {
        let ahead: f32 = sets.iter().map(|set| set.result.bots[0].ahead[1]).sum();
        test.add(games(sets), f64::from(ahead) - games(sets) / 2.0, games(sets) / 4.0);
    }
    test.verdict
}
