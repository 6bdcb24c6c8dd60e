//! One solver for every kind: singles first, then a search that learns from its dead ends.

mod candidates;
mod diagnosis;
mod formula;
mod search;
mod sums;
#[cfg(test)]
mod tests;

use super::{Budget, OutOfBudget, Puzzle};
use crate::grid::Grid;
use crate::solve as classic;
pub use diagnosis::{Ambiguity, Conflict, Diagnosis, Slip};
pub(crate) use search::Search;

/// What solving a puzzle of any kind found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome {
    /// Nothing completes the puzzle.
    None,
    /// The one solution.
    Unique(Puzzle),
    /// There are at least two solutions.
    Multiple,
}

impl Outcome {
    /// `none`, `unique` or `multiple`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::None => classic::Outcome::None.name(),
            Self::Unique(_) => classic::Outcome::Unique(Grid::EMPTY).name(),
            Self::Multiple => classic::Outcome::Multiple.name(),
        }
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&Puzzle> {
        if let Self::Unique(solution) = self { Some(solution) } else { None }
    }
}

/// An ordinary 9x9 goes to [`crate::solve`], which is faster and needs no budget.
impl Puzzle {
    /// Solves it, and proves that the solution is the only one.
    ///
    /// ```
    /// use sudoku_core::kind::{Budget, Layout, Outcome, Puzzle};
    ///
    /// let givens = vec![3, 0, 0, 0, 0, 0, 0, 2, 1, 0, 0, 0, 0, 0, 0, 1];
    /// let outcome = Puzzle::new(Layout::boxed(4)?, givens)?.solve(&mut Budget::default())?;
    /// let Outcome::Unique(solution) = outcome else { panic!() };
    /// assert_eq!(solution.to_string(), "3214413214232341");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, budget: &mut Budget) -> Result<Outcome, OutOfBudget> {
        let mut solutions = self.solutions(2, budget)?;
        Ok(match solutions.pop() {
            None => Outcome::None,
            Some(solution) if solutions.is_empty() => Outcome::Unique(solution),
            Some(_) => Outcome::Multiple,
        })
    }

    /// Its first `limit` solutions, or all if there are fewer, in the same order on every machine.
    pub fn solutions(&self, limit: usize, budget: &mut Budget) -> Result<Vec<Self>, OutOfBudget> {
        if let Some(grid) = self.to_classic() {
            let solutions = classic::solutions_up_to(&grid, limit);
            return Ok(solutions.iter().map(|grid| self.filled_with(grid.0.to_vec())).collect());
        }
        let solutions = Search::new(self.layout()).solutions(&self.values, limit, budget)?;
        Ok(solutions.into_iter().map(|values| self.filled_with(values)).collect())
    }

    /// The number of its solutions, or `limit` if there are that many or more.
    pub fn count(&self, limit: u64, budget: &mut Budget) -> Result<u64, OutOfBudget> {
        match self.to_classic() {
            Some(grid) => Ok(classic::count(&grid, limit)),
            None => Search::new(self.layout()).count(&self.values, limit, budget),
        }
    }
}
