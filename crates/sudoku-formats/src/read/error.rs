//! What can go wrong: with one record, after which reading goes on, or with a whole input.

use std::fmt::Display;
use std::io;

use batch_io::LinesError;
use sudoku_core::grid::{Cell, Misfit};

/// Why one record holds no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is a table, but not 9x9 digits and blanks.
    #[error(transparent)]
    Misfit(#[from] Misfit),
    /// A line holds this many grids, and nothing tells which is meant.
    #[error("the line holds {0} grids; sudoku-cli can choose one with --column")]
    SeveralGrids(usize),
    /// The column with this name holds no grid on this line.
    #[error("there is no grid in column `{0}`")]
    NoGridInColumn(String),
    /// Empty cells surround the digits, and the grid could lie in more than one place.
    #[error(
        "an edge of the grid is empty, so it could lie in more than one place; put 0 in its empty corners"
    )]
    Unplaced,
    /// This line of a list of cells is not a cell and its value.
    #[error("`{0}` is not a cell and its value, such as `A3 7`")]
    NotACell(String),
    /// A list of cells gives this one two values.
    #[error("{} is listed twice, with different values", .0.named(sudoku_core::grid::Notation::Lettered))]
    ListedTwice(Cell),
    /// A game ID with these parameters is not classic 9x9 Sudoku.
    #[error(
        "`{0}` is a Solo game of another size or with other rules; only `3x3` is classic Sudoku"
    )]
    OtherRules(String),
    /// A game ID is a random seed.
    #[error("this is a Solo seed, which holds no grid; use the game ID, which starts with `3x3:`")]
    Seed,
}

/// Why an input cannot be read, or cannot be read any further.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    line: Option<u64>,
    cause: Cause,
}

impl ReadError {
    /// The line at fault, if it is one line.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The message, after the name of its input and its line.
    pub fn in_file(&self, name: impl Display) -> String {
        match self.line {
            Some(line) => format!("{name}:{line}: {self}"),
            None => format!("{name}: {self}"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Lines(LinesError),
    #[error("the file is empty")]
    Empty,
    #[error("no grid or table of numbers was found")]
    NoTable,
    #[error("this is {0}; save the grid as text, CSV, xlsx or ods")]
    Unsupported(&'static str),
    #[error("a table, or text with no grid in it, is longer than the limit of 1 MiB")]
    TooMuchText,
    #[error("the document, unpacked, is larger than the limit of 32 MiB")]
    DocumentTooLarge,
    #[error("the nesting is deeper than the limit of 64")]
    TooDeep,
    #[error("the bracket that opens here is never closed")]
    Unclosed,
    #[error("no column or key is named `{wanted}`; there are: {present}")]
    NoSuchColumn { wanted: String, present: String },
    #[error("the markup is damaged: {0}")]
    Markup(#[from] quick_xml::Error),
    #[error("this is no xlsx or ods file that can be read: {0}")]
    Workbook(String),
}

impl Cause {
    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Cause::Lines(error.into()).into()
    }
}
