//! Solving: no solution, one, or several.

pub mod reference;

use crate::grid::Grid;

/// What solving a puzzle found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome {
    /// No grid completes the puzzle.
    None,
    /// The one solution.
    Unique(Grid),
    /// There are at least two solutions.
    Multiple,
}
