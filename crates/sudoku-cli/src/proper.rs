//! Telling proper puzzles, which have exactly one solution, from those that logic cannot finish.

use std::fmt;

use sudoku_core::solve::Outcome;

/// The JSON status of a proper puzzle.
pub(crate) const UNIQUE: &str = "unique";

/// Why a puzzle is not proper.
#[derive(Clone, Copy)]
pub(crate) enum Flaw {
    None,
    Multiple,
}

impl Flaw {
    pub(crate) fn of(outcome: &Outcome) -> Option<Self> {
        match outcome {
            Outcome::Unique(_) => None,
            Outcome::None => Some(Self::None),
            Outcome::Multiple => Some(Self::Multiple),
        }
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Multiple => "multiple",
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "the puzzle has no solution; `solve --why` finds the digits at fault",
            Self::Multiple => "the puzzle has several solutions; `solve --why` finds clues to add",
        })
    }
}
