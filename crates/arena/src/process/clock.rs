//! The time that a program has used for one answer. A busy machine neither costs nor gains it any.

use std::time::{Duration, Instant};

use crate::confine::Activity;

/// What a program did with most of the time that it ran out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overrun {
    Computing,
    Waiting,
}

/// Charges a program, from samples, for the time that it computes or sleeps, but not for the time
/// that it waits for a processor.
pub(super) struct Clock {
    limit: Duration,
    /// The time between samples.
    period: Duration,
    sampled_at: Instant,
    sample: Option<Activity>,
    computed: Duration,
    slept: Duration,
}

impl Clock {
    pub fn new(began: Instant, limit: Duration) -> Self {
        let period = (limit / 20).clamp(Duration::from_millis(2), Duration::from_millis(50));
        let (computed, slept) = Default::default();
        Self { limit, period, sampled_at: began, sample: None, computed, slept }
    }

    pub fn next_sample(&self) -> Instant {
        self.sampled_at + self.period
    }

    /// Takes a sample. Where the system gives none, the wall clock counts.
    pub fn charge(&mut self, at: Instant, sample: Option<Activity>) -> Option<Overrun> {
        let elapsed = at - self.sampled_at;
        let computed = self.sample.zip(sample).map(|(old, new)| new.cpu.saturating_sub(old.cpu));
        let delayed = self.sample.zip(sample).and_then(|(old, new)| new.delay_since(&old));
        // A process that nobody waits for takes its time with it, so a relay of them would be free.
        let is_relay = self.sample.zip(sample).is_some_and(|(old, new)| old.roster != new.roster);
        let least = if is_relay { self.period / 10 } else { Duration::ZERO };
        let computed = computed.unwrap_or_default().max(least);
        if !sample.is_some_and(|sample| sample.is_runnable) {
            // A late sample stands for the whole gap only if the kernel can account for it.
            let active = delayed.map_or(elapsed.min(self.period), |it| elapsed.saturating_sub(it));
            self.slept += active.saturating_sub(computed);
        }
        (self.computed, self.sampled_at, self.sample) = (self.computed + computed, at, sample);
        let overrun =
            if self.computed > self.slept { Overrun::Computing } else { Overrun::Waiting };
        (self.computed + self.slept >= self.limit).then_some(overrun)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After how many samples, 200 ms apart, a second is used up. Each adds `cpu` and `delay` ms.
    fn overrun(is_runnable: bool, cpu: u64, delay: u64) -> Option<(u64, Overrun)> {
        let (began, ms) = (Instant::now(), Duration::from_millis);
        let mut clock = Clock::new(began, ms(1000));
        (1..100).find_map(|n| {
            let sample =
                Activity { is_runnable, cpu: ms(n * cpu), delay: Some(ms(n * delay)), roster: 0 };
            Some((n, clock.charge(began + ms(200 * n), Some(sample))?))
        })
    }

    #[test]
    fn late_samples_charge_all_sleep_and_no_wait_for_a_processor() {
        assert_eq!(overrun(false, 0, 0), Some((6, Overrun::Waiting)));
        assert_eq!(overrun(false, 0, 150), Some((20, Overrun::Waiting)));
        assert_eq!(overrun(true, 100, 100), Some((11, Overrun::Computing)));
        assert_eq!(overrun(true, 0, 0), None);
    }

    #[test]
    fn a_relay_of_short_processes_runs_out_of_time() {
        let mut clock = Clock::new(Instant::now(), Duration::from_secs(1));
        let overrun = (0..250).find_map(|roster| {
            let sample = Activity { is_runnable: true, cpu: Duration::ZERO, delay: None, roster };
            clock.charge(clock.next_sample(), Some(sample))
        });
        assert_eq!(overrun, Some(Overrun::Computing));
    }
}
