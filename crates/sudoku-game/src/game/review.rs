//! Which entries are wrong.
//!
//! An entry is wrong only if it leaves no solution, so this holds for a puzzle with several too.

use std::fmt;

use sudoku_core::check::{Repeat, repeats};
use sudoku_core::grid::{Cell, CellSet, Digit, Grid, Notation};
use sudoku_core::solve::count;

use super::{Position, cell_name, counted, listed};

/// The verdict on the entries so far. It is displayed as sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Review {
    /// A solution is still possible.
    Sound {
        /// How many cells are empty.
        blanks: usize,
    },
    /// Some digits are repeated in a row, column or box.
    Clashes(Vec<Repeat>),
    /// Nothing clashes yet, but these entries leave no solution.
    Wrong(CellSet),
    /// The givens themselves have no solution.
    Unsolvable,
}

impl Position {
    /// Judges the entries.
    pub fn review(&self) -> Review {
        let clashes: Vec<_> = repeats(&self.grid()).collect();
        if !clashes.is_empty() {
            Review::Clashes(clashes)
        } else if is_solvable(&self.grid()) {
            Review::Sound { blanks: self.blanks() }
        } else if is_solvable(self.puzzle()) {
            Review::Wrong(self.wrong_entries().map(|(cell, _)| cell).collect())
        } else {
            Review::Unsolvable
        }
    }

    /// Whether more than one grid completes the givens.
    pub fn has_several_solutions(&self) -> bool {
        count(self.puzzle(), 2) == 2
    }

    /// Oldest first, each entry that leaves no solution beside the sound ones before it.
    pub(super) fn wrong_entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let mut sound = *self.puzzle();
        self.entries().into_iter().filter(move |&(cell, digit)| {
            let fits = is_solvable(&sound.with(cell, Some(digit)));
            sound.set(cell, fits.then_some(digit));
            !fits
        })
    }
}

fn is_solvable(grid: &Grid) -> bool {
    count(grid, 1) == 1
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |cells: &CellSet| listed(cells.iter().map(cell_name));
        match self {
            Self::Sound { blanks } => {
                write!(f, "No mistakes so far; {} to go.", counted(*blanks, "cell"))
            }
            Self::Clashes(clashes) => {
                let told = clashes.iter().map(|clash| clash.named(Notation::Lettered).to_string());
                write!(f, "Digits clash: {}.", told.collect::<Vec<_>>().join("; "))
            }
            Self::Wrong(cells) => {
                let verb = if cells.len() == 1 { "is" } else { "are" };
                write!(f, "Nothing clashes yet, but {} {verb} wrong.", names(cells))
            }
            Self::Unsolvable => f.write_str("This puzzle has no solution."),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{PUZZLE, TWO_SOLUTIONS, played_on};

    fn review(puzzle: &str, actions: &str) -> String {
        played_on(puzzle, actions).position().review().to_string()
    }

    #[test]
    fn each_verdict_names_its_cells() {
        assert_eq!(review(PUZZLE, "A1 7"), "No mistakes so far; 48 cells to go.");
        assert_eq!(review(PUZZLE, "A1 6; A2 3"), "Nothing clashes yet, but A1 is wrong.");
        assert_eq!(review(PUZZLE, "A2 1; A1 6"), "Nothing clashes yet, but A1 and A2 are wrong.");
        assert_eq!(
            review(PUZZLE, "A1 9; A2 9"),
            "Digits clash: row A has three 9s: A1, A2, A7; column 1 has two 9s: A1, E1; \
             box 1 has two 9s: A1, A2."
        );
        assert_eq!(review(&PUZZLE.replacen('0', "6", 1), ""), "This puzzle has no solution.");
    }

    #[test]
    fn of_several_solutions_any_is_right_and_the_entry_that_spoils_it_is_wrong() {
        assert!(played_on(TWO_SOLUTIONS, "").position().has_several_solutions());
        assert!(!played_on(PUZZLE, "").position().has_several_solutions());
        for first in ["E3 3", "E3 7"] {
            assert_eq!(review(TWO_SOLUTIONS, first), "No mistakes so far; 3 cells to go.");
        }
        assert_eq!(review(TWO_SOLUTIONS, "E3 3; F4 7"), "Nothing clashes yet, but F4 is wrong.");
        assert_eq!(review(TWO_SOLUTIONS, "F4 7; E3 3"), "Nothing clashes yet, but E3 is wrong.");
    }
}
