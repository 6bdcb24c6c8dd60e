//! The time played.

use std::time::{Duration, Instant};

/// A stopwatch.
pub(crate) struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub(crate) fn running_from(banked: Duration) -> Self {
        Self { banked, running_since: Some(Instant::now()) }
    }

    pub(crate) fn played(&self) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn set_running(&mut self, running: bool) {
        if running != self.is_running() {
            *self = Self { banked: self.played(), running_since: running.then(Instant::now) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopped_clock_keeps_its_time() {
        let mut clock = Clock::running_from(Duration::from_secs(90));
        clock.set_running(false);
        let stopped_at = clock.played();
        std::thread::sleep(Duration::from_millis(2));
        assert!(stopped_at >= Duration::from_secs(90) && clock.played() == stopped_at);
        clock.set_running(true);
        std::thread::sleep(Duration::from_millis(2));
        assert!(clock.played() > stopped_at);
    }
}
