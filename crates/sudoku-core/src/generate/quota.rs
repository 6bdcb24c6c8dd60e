//! How many puzzles are wanted, and when to give up on one.

use std::num::NonZeroU64;

/// Counts attempts toward a number of puzzles, and gives up when too many in a row have failed.
///
/// ```
/// use sudoku_core::generate::Quota;
///
/// let mut quota = Quota::new(2).tries(3.try_into()?);
/// assert_eq!(quota.record(true), Ok(()));
/// assert_eq!([quota.record(false), quota.record(false)], [Ok(()), Ok(())]);
/// let refusal = quota.record(false).unwrap_err();
/// assert_eq!(refusal.to_string(), "gave up on puzzle 2 of 2 after 3 attempts");
/// # Ok::<(), std::num::TryFromIntError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    wanted: u64,
    tries: NonZeroU64,
    found: u64,
    failed: u64,
}

impl Quota {
    /// Enough attempts for any technique that is ever the hardest step, but the very rarest.
    pub const DEFAULT_TRIES: NonZeroU64 = NonZeroU64::new(200_000).unwrap();

    /// Asks for this many puzzles.
    pub fn new(wanted: u64) -> Self {
        Self { wanted, tries: Self::DEFAULT_TRIES, found: 0, failed: 0 }
    }

    /// Allows this many attempts at each puzzle.
    #[must_use]
    pub fn tries(self, tries: NonZeroU64) -> Self {
        Self { tries, ..self }
    }

    /// Counts one attempt, which gave a puzzle or did not.
    pub fn record(&mut self, gave_puzzle: bool) -> Result<(), GaveUp> {
        if gave_puzzle {
            self.found += 1;
            self.failed = 0;
            return Ok(());
        }
        self.failed += 1;
        if self.failed < self.tries.get() { Ok(()) } else { Err(GaveUp(*self)) }
    }

    /// How many puzzles have been made.
    pub fn found(&self) -> u64 {
        self.found
    }

    /// How many attempts have failed since the last puzzle.
    pub fn failed(&self) -> u64 {
        self.failed
    }

    /// Whether there are enough puzzles.
    pub fn is_met(&self) -> bool {
        self.found >= self.wanted
    }

    /// The puzzles of these attempts, until there are enough.
    pub(super) fn collect<T>(
        mut self,
        attempts: impl Iterator<Item = Option<T>>,
    ) -> Result<Vec<T>, GaveUp> {
        let mut puzzles = Vec::new();
        for attempt in attempts {
            self.record(attempt.is_some())?;
            puzzles.extend(attempt);
            if self.is_met() {
                break;
            }
        }
        Ok(puzzles)
    }

    /// The most attempts that can be needed.
    pub(super) fn most_attempts(&self, can_fail: bool) -> u64 {
        if can_fail { self.wanted.saturating_mul(self.tries.get()) } else { self.wanted }
    }
}

/// Too many attempts in a row gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "gave up on puzzle {} of {} after {} attempt{}",
    .0.found + 1, .0.wanted, .0.failed, if .0.failed == 1 { "" } else { "s" }
)]
pub struct GaveUp(Quota);
