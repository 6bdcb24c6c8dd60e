//! A puzzle with its caption and its answer.

use sudoku_core::grid::Grid;
use sudoku_core::logic::level;
use sudoku_core::solve::{Outcome, solve};

/// A puzzle that is ready to print. Making one is the slow part, so do that on any thread.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) givens: Grid,
    /// Its level, or what is wrong with it.
    pub(crate) caption: &'static str,
    pub(crate) solution: Option<Grid>,
}

impl Puzzle {
    /// Solves the puzzle and finds its level.
    pub fn new(givens: Grid) -> Self {
        let (caption, solution) = match solve(&givens) {
            Outcome::Unique(solution) => (level(&givens).name(), Some(solution)),
            Outcome::None => ("no solution", None),
            Outcome::Multiple => ("several solutions", None),
        };
        Self { givens, caption, solution }
    }

    /// "no solution" or "several solutions", for a puzzle that gets no key.
    pub fn flaw(&self) -> Option<&'static str> {
        self.solution.is_none().then_some(self.caption)
    }
}
