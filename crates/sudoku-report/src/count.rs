//! How many solutions a puzzle has.

use std::fmt;

use serde::Serialize;
use sudoku_core::grid::Grid;
use sudoku_core::kind::{Budget, OutOfBudget, Puzzle};
use sudoku_core::solve::{Outcome, count, count_all};

/// The number of solutions. It is displayed as `12`, or as `1000+` if the search stopped at its limit.
///
/// ```
/// use sudoku_core::grid::Grid;
///
/// let count = sudoku_report::Count::new(&Grid::EMPTY, 50);
/// assert_eq!(count.to_string(), "50+");
/// assert_eq!(serde_json::to_string(&count)?, r#"{"status":"multiple","count":50,"complete":false}"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Count {
    status: &'static str,
    count: u64,
    complete: bool,
}

impl Count {
    /// Counts the solutions, and stops at `limit`, which is at least 1.
    pub fn new(puzzle: &Grid, limit: u64) -> Self {
        Self::of(count(puzzle, limit.max(1)), limit.max(1))
    }

    /// The count of each puzzle, in order. This is faster than one at a time.
    pub fn all(puzzles: &[Grid], limit: u64) -> Vec<Self> {
        let limit = limit.max(1);
        count_all(puzzles, limit).into_iter().map(|count| Self::of(count, limit)).collect()
    }

    /// The same for a puzzle of any kind.
    pub fn of_kind(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        Ok(Self::of(puzzle.count(limit.max(1), budget)?, limit.max(1)))
    }

    fn of(count: u64, limit: u64) -> Self {
        let complete = count < limit;
        let status = match count {
            0 => Outcome::None.name(),
            1 if complete => Outcome::Unique(Grid::EMPTY).name(),
            1 => "solvable",
            _ => Outcome::Multiple.name(),
        };
        Self { status, count, complete }
    }

    /// How many solutions were found.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Whether those are all that there are.
    pub fn is_complete(&self) -> bool {
        self.complete
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count, if self.complete { "" } else { "+" })
    }
}
