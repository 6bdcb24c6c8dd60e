//! One broken rule, as `check` reports it.

use serde::Serialize;
use sudoku_core::check::Problem;
use sudoku_core::grid::{CellSet, Misfit, Notation};
use sudoku_core::kind::{self, Puzzle, Square, Symbols};
use sudoku_formats::kinds::FormatError;
use sudoku_formats::read::RecordError;

use crate::givens;

/// A broken rule. Every key is always there, with `null` where it does not apply.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Finding {
    pub(crate) kind: &'static str,
    unit: Option<&'static str>,
    index: Option<usize>,
    digit: Option<u8>,
    /// Names, since a table of the wrong shape has cells off the board.
    pub(crate) cells: Vec<String>,
    pub(crate) message: String,
}

impl Finding {
    pub(crate) fn changed_givens(attempt: &Puzzle, puzzle: &Puzzle) -> Option<Self> {
        let changed = puzzle
            .clues()
            .filter(|&(square, value)| attempt.get(square).is_some_and(|other| other != value));
        let changed: Vec<_> = changed.map(|(square, _)| square).collect();
        if changed.is_empty() {
            return None;
        }
        let cells = changed.iter().map(Square::to_string).collect();
        Some(Self {
            kind: "given",
            cells,
            message: givens::changes(puzzle, &changed),
            ..Self::default()
        })
    }

    pub(crate) fn new(problem: &Problem) -> Self {
        let base = Self { message: problem.to_string(), ..Self::default() };
        match problem {
            Problem::Misfit(Misfit::Range { row, column, .. }) => {
                Self { kind: "range", cells: vec![format!("r{}c{}", row + 1, column + 1)], ..base }
            }
            Problem::Misfit(Misfit::Length { row, .. }) => {
                Self { kind: "shape", unit: Some("row"), index: Some(row + 1), ..base }
            }
            Problem::Misfit(_) => Self { kind: "shape", ..base },
            Problem::Empty(cells) => Self { kind: "empty", cells: names(*cells), ..base },
            Problem::Repeat(repeat) => Self {
                kind: "repeat",
                unit: Some(repeat.unit.kind().name()),
                index: Some(repeat.unit.index() + 1),
                digit: Some(repeat.digit.get()),
                cells: names(repeat.cells),
                ..base
            },
        }
    }

    pub(crate) fn of_kind(problem: &kind::Problem, symbols: Symbols) -> Self {
        let cells = problem.squares().iter().map(Square::to_string).collect();
        let message = problem.describe(symbols, Notation::RowColumn);
        let base = Self { cells, message, ..Self::default() };
        match problem {
            kind::Problem::Empty(_) => Self { kind: "empty", ..base },
            kind::Problem::Repeat { house, value, .. } => Self {
                kind: "repeat",
                unit: Some(house.kind().name()),
                index: Some(house.index() + 1),
                digit: Some(*value),
                ..base
            },
            kind::Problem::CageRepeat { value, .. } => {
                Self { kind: "repeat", unit: Some("cage"), digit: Some(*value), ..base }
            }
            _ => Self { kind: "sum", unit: Some("cage"), ..base },
        }
    }

    /// A table of the wrong shape or with a wrong entry is `no`, whatever its kind. Other errors are not.
    pub(crate) fn of_error(error: &RecordError) -> Option<Self> {
        let RecordError::Kind(error) = error else { return None };
        let base = Self { message: error.to_string(), ..Self::default() };
        match &**error {
            FormatError::Rows { .. } => Some(Self { kind: "shape", ..base }),
            FormatError::RowLength { row, .. } => {
                Some(Self { kind: "shape", unit: Some("row"), index: Some(row + 1), ..base })
            }
            FormatError::Symbol { square, .. } => {
                Some(Self { kind: "range", cells: vec![square.to_string()], ..base })
            }
            _ => None,
        }
    }
}

fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}
