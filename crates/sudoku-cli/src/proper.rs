//! Telling proper puzzles, which have exactly one solution, from those that logic cannot finish.

use std::fmt;

use sudoku_core::grid::Grid;
use sudoku_core::solve::{Outcome, solve_all};
use sudoku_formats::read::{Record, RecordError};

use crate::chunk::Chunk;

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

/// A puzzle, with its flaw if it has one.
pub(crate) type Screened = Result<(Grid, Option<Flaw>), RecordError>;

/// Each record of a chunk with its puzzle. They are solved together, which is quicker.
pub(crate) fn screen<'a>(chunk: &'a Chunk<'_>) -> impl Iterator<Item = (&'a Record, Screened)> {
    let mut flaws = solve_all(&chunk.grids()).into_iter().map(|outcome| Flaw::of(&outcome));
    let grids = chunk.records.iter().map(Record::grid);
    let screened = grids.map(move |grid| Ok((grid?, flaws.next().flatten())));
    chunk.records.iter().zip(screened)
}
