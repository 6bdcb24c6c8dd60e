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

/// The arithmetic for an equation would take more than a few seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the equation is past the limit on arithmetic: it has too many species with huge counts")]
#[non_exhaustive]
pub struct TooLarge;

/// Work that may still be done, in about the time of one machine multiplication.
///
/// It is counted rather than timed, so that an answer is the same on every machine.
pub(crate) struct Budget(u64);

impl Budget {
    /// For what an answer cannot do without.
    pub(crate) const ANSWER: Self = Self(1_000_000_000);
    /// For what only improves an answer: a smaller balance, a shorter reason, a hint.
    pub(crate) const EXTRA: Self = Self(10_000_000);

    fn spend(&mut self, work: u64) -> Result<(), TooLarge> {
        self.0 = self.0.saturating_sub(work);
        if self.0 == 0 { Err(TooLarge) } else { Ok(()) }
    }
}
