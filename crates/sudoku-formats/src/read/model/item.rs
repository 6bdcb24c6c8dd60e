//! What one stage hands to the next.

use sudoku_core::grid::Cell;

use super::error::ReadError;
use super::field::Field;
use super::note::Note;
use super::record::Record;
use super::row::Row;

/// What a source hands to the lexer.
#[cfg_attr(not(feature = "markup"), expect(dead_code))]
pub(crate) enum Piece<'a> {
    Line(&'a str),
    /// The cells of a row in a sheet, or in a document's table.
    Cells(Vec<Field>),
    /// The name of a sheet or of an element, for the grid in it.
    Name(&'a str),
    /// A record that the source has read itself.
    Record(Record),
    /// The edge of a sheet, a table or a notebook's cell. Nothing is joined across it.
    Break,
}

/// Takes a source's pieces, each with its line.
pub(crate) type Push<'a> = dyn FnMut(u64, Piece<'_>) -> Result<(), ReadError> + 'a;

/// What the lexer makes of a line.
pub(crate) enum Item {
    /// An empty line.
    Gap,
    Break,
    Rule,
    Row(Row),
    Prose(String),
    Comment(String),
    /// A name for the next grid that is not a line of its own, such as `puzzle =`.
    Name(String),
    /// Cells and their values, `A3 7`.
    Pairs(Vec<(Cell, Field)>),
    /// A line that looks like a mistyped pair.
    BadPair(String),
    Found(Found),
    Note(Note),
}

/// What may be a record.
pub(crate) struct Found {
    pub(crate) record: Record,
    /// Its text, if it is too small to be a record unless its neighbours make it one.
    pub(crate) stray: Option<String>,
    /// Nothing stands between it and the one before.
    pub(crate) touches_previous: bool,
    /// The choice between a puzzle and its solution is already made.
    pub(crate) is_paired: bool,
}

impl From<Record> for Found {
    fn from(record: Record) -> Self {
        Self { record, stray: None, touches_previous: false, is_paired: false }
    }
}

impl Found {
    pub(crate) fn paired(record: Record) -> Self {
        Self { is_paired: true, ..record.into() }
    }

    pub(crate) fn stray(record: Record, text: String) -> Self {
        Self { stray: Some(text), ..record.into() }
    }
}

/// What the later stages pass on, in the order of the input.
pub(crate) enum Event {
    Found(Found),
    Note(Note),
}
