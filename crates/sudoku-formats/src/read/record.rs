//! One thing found in an input, and where.

use std::borrow::Cow;

use sudoku_core::grid::{Grid, Table};

use super::RecordError;

/// What an input held at one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    line: u64,
    content: Content,
}

/// The three things that a record can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// Exactly 81 digits and blanks, on one line.
    Line(Grid),
    /// A table of any shape, not yet judged.
    Table(Table),
    /// Something that stands where a grid should, but is no table.
    Unreadable(RecordError),
}

impl Record {
    #[inline]
    pub(super) fn new(line: u64, content: Content) -> Self {
        Self { line, content }
    }

    #[inline]
    pub(super) fn line_grid_mut(&mut self) -> Option<&mut Grid> {
        if let Content::Line(grid) = &mut self.content { Some(grid) } else { None }
    }

    /// The line of its first row, or in a spreadsheet the row, counted from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What it holds.
    #[inline]
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The grid that it holds, or why it holds none.
    #[inline]
    pub fn grid(&self) -> Result<Grid, RecordError> {
        match &self.content {
            Content::Line(grid) => Ok(*grid),
            Content::Table(table) => Ok(table.to_grid()?),
            Content::Unreadable(error) => Err(error.clone()),
        }
    }

    /// The table that it holds, of whatever shape, or why it holds none.
    pub fn table(&self) -> Result<Cow<'_, Table>, &RecordError> {
        match &self.content {
            Content::Line(grid) => Ok(Cow::Owned(grid.into())),
            Content::Table(table) => Ok(Cow::Borrowed(table)),
            Content::Unreadable(error) => Err(error),
        }
    }
}
