//! Solving: no solution, one, or several, and why.
//!
//! [`solve`] and [`count`] take one puzzle. [`solve_all`] and [`count_all`] take many, and are
//! several times as fast for each. [`diagnose`] says why a puzzle is broken and how to correct it.
//! Any grid is a puzzle here: clashing givens simply leave it no solution.

mod backend;
mod diagnosis;
#[cfg(test)]
mod fixtures;
mod lanes;
pub(crate) mod reason;
pub mod reference;
mod single;

use std::{fmt, slice};

use fearless_simd::Level;

use crate::grid::Grid;
pub use backend::Backend;
pub use diagnosis::{Ambiguity, Conflict, Diagnosis, Slip, diagnose};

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

impl Outcome {
    /// `none`, `unique` or `multiple`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple => "multiple",
        }
    }

    /// The solution, if there is exactly one.
    pub const fn solution(&self) -> Option<&Grid> {
        if let Self::Unique(solution) = self { Some(solution) } else { None }
    }

    fn new(count: u64, first: &Grid) -> Self {
        match count {
            0 => Self::None,
            1 => Self::Unique(*first),
            _ => Self::Multiple,
        }
    }
}

impl fmt::Display for Outcome {
    /// The solution as 81 digits, or `none`, or `multiple`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unique(solution) => solution.fmt(f),
            _ => f.pad(self.name()),
        }
    }
}

/// Solves a puzzle, and proves that the solution is the only one.
///
/// ```
/// use sudoku_core::grid::Grid;
/// use sudoku_core::solve::{Outcome, solve};
///
/// let puzzle = "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
/// let Outcome::Unique(solution) = solve(&puzzle.parse()?) else { panic!() };
/// assert!(solution.to_string().starts_with("736814925"));
/// assert_eq!(solve(&Grid::EMPTY), Outcome::Multiple);
/// # Ok::<(), sudoku_core::grid::ParseGridError>(())
/// ```
pub fn solve(puzzle: &Grid) -> Outcome {
    Backend::default().solve(puzzle)
}

/// The outcome of each puzzle, in order. A thousand or more at a time go fastest.
///
/// ```
/// use sudoku_core::grid::Grid;
/// use sudoku_core::solve::{Outcome, solve_all};
///
/// let clash = "1".repeat(81).parse()?;
/// assert_eq!(solve_all(&[Grid::EMPTY, clash]), [Outcome::Multiple, Outcome::None]);
/// # Ok::<(), sudoku_core::grid::ParseGridError>(())
/// ```
pub fn solve_all(puzzles: &[Grid]) -> Vec<Outcome> {
    Backend::default().solve_all(puzzles)
}

/// The number of solutions, or `limit` if there are that many or more.
///
/// ```
/// use sudoku_core::{grid::Grid, solve::count};
///
/// assert_eq!(count(&Grid::EMPTY, 1000), 1000);
/// ```
pub fn count(puzzle: &Grid, limit: u64) -> u64 {
    count_all(slice::from_ref(puzzle), limit)[0]
}

/// The [`count`] of each puzzle, in order.
///
/// ```
/// use sudoku_core::{grid::Grid, solve::count_all};
///
/// assert_eq!(count_all(&[Grid::EMPTY; 2], 50), [50, 50]);
/// ```
pub fn count_all(puzzles: &[Grid], limit: u64) -> Vec<u64> {
    Backend::default().count_all(puzzles, limit)
}

/// The first `N` solutions, or all if there are fewer. Their order is the same on every machine.
///
/// ```
/// use sudoku_core::{grid::Grid, solve::solutions};
///
/// let found = solutions::<2>(&Grid::EMPTY);
/// assert_ne!(found[0], found[1]);
/// ```
pub fn solutions<const N: usize>(puzzle: &Grid) -> Vec<Grid> {
    solutions_up_to(puzzle, N)
}

/// Like [`solutions`], for a limit that is known only at run time.
///
/// ```
/// use sudoku_core::{grid::Grid, solve::solutions_up_to};
///
/// assert_eq!(solutions_up_to(&Grid::EMPTY, 3).len(), 3);
/// assert_eq!(solutions_up_to(&"1".repeat(81).parse()?, usize::MAX), []);
/// # Ok::<(), sudoku_core::grid::ParseGridError>(())
/// ```
pub fn solutions_up_to(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    /// For a larger limit the solutions are counted first, so that room is made only for those there are.
    const MOST_UNCOUNTED: usize = 1024;
    let room = if limit > MOST_UNCOUNTED { count(puzzle, limit as u64) as usize } else { limit };
    let mut found = vec![Grid::EMPTY; room];
    let count = single::search(Level::new(), puzzle, room as u64, &mut found);
    found.truncate(count as usize);
    found
}
