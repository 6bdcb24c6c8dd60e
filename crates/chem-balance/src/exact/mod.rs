//! Exact linear algebra in integers, with no chemistry: the null space of a matrix, and the
//! smallest positive whole vector in it. All work is counted, so that none is endless.

mod integer;
mod matrix;
mod simplex;
mod smallest;

pub(crate) use integer::{machine_entry, negate};
pub(crate) use matrix::{Matrix, Vector, signed};
pub(crate) use simplex::Simplex;
pub(crate) use smallest::smallest;

/// The most work that is begun: several seconds.
const WORK_LIMIT: u64 = 1_500_000_000;

/// The arithmetic for an equation would take more than a few seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the equation is past the limit on arithmetic: it has too many species with huge counts")]
#[non_exhaustive]
pub struct TooLarge;

/// Work that may still be done, in units of a few nanoseconds.
///
/// It is counted rather than timed, so that an answer is the same on every machine.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Budget(u64);

impl Budget {
    /// For an answer whose size was found to be within the limit. It is only a guard.
    pub(crate) const ANSWER: Self = Self(6_000_000_000);
    /// For any other answer, which may still be quick: under half a second.
    pub(crate) const ATTEMPT: Self = Self(50_000_000);
    /// For what only improves an answer: a smaller balance, a shorter reason, a hint.
    pub(crate) const EXTRA: Self = Self(10_000_000);

    /// The budget for solving this matrix. Its size decides, so that a refusal comes at once.
    pub(crate) fn for_matrix(matrix: &Matrix) -> Self {
        if matrix.estimated_work() <= WORK_LIMIT { Self::ANSWER } else { Self::ATTEMPT }
    }

    fn spend(&mut self, work: u64) -> Result<(), TooLarge> {
        self.0 = self.0.saturating_sub(work);
        if self.0 == 0 { Err(TooLarge) } else { Ok(()) }
    }
}
