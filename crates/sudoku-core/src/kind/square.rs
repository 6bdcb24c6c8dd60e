//! A cell of a grid of any size.

use std::fmt;

use crate::grid::{Cell, CellSet, Notation};

/// A cell of a grid of any size. It is displayed as `r4c12`, and ordered as it is read.
///
/// ```
/// use sudoku_core::kind::Square;
///
/// let square = Square::new(1, 2);
/// assert_eq!((square.to_string(), square.index(4)), ("r2c3".to_owned(), 6));
/// assert_eq!(square.cell(), "r2c3".parse().ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: usize,
    column: usize,
}

impl Square {
    /// The square in this row and column, both counted from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The square at this place in reading order, in a grid with this side.
    pub const fn from_index(index: usize, size: usize) -> Self {
        Self::new(index / size, index % size)
    }

    /// The row, from 0.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from 0.
    pub const fn column(self) -> usize {
        self.column
    }

    /// The place in reading order, in a grid with this side.
    pub const fn index(self, size: usize) -> usize {
        self.row * size + self.column
    }

    /// The cell with the same name, if the square is within 9x9.
    pub const fn cell(self) -> Option<Cell> {
        Cell::new(self.row, self.column)
    }

    /// The squares that share an edge with this one, in a grid with this side.
    pub fn neighbours(self, size: usize) -> impl Iterator<Item = Self> + Clone {
        let Self { row, column } = self;
        let around = [
            Self::new(row.wrapping_sub(1), column),
            Self::new(row, column.wrapping_sub(1)),
            Self::new(row, column + 1),
            Self::new(row + 1, column),
        ];
        around.into_iter().filter(move |square| square.is_within(size))
    }

    /// The square's name in the given notation: `r4c12` or `D12`.
    pub fn named(self, notation: Notation) -> impl fmt::Display {
        fmt::from_fn(move |f| match notation {
            Notation::RowColumn => write!(f, "{self}"),
            Notation::Lettered => write!(f, "{}{}", row_letter(self.row), self.column + 1),
        })
    }

    pub(crate) const fn is_within(self, size: usize) -> bool {
        self.row < size && self.column < size
    }
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Self {
        Self::new(cell.row(), cell.column())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// The squares' names, with commas between them.
pub(super) fn names(squares: &[Square], notation: Notation) -> String {
    squares.iter().map(|square| square.named(notation).to_string()).collect::<Vec<_>>().join(", ")
}

pub(super) fn row_letter(row: usize) -> char {
    ('A'..='Z').nth(row).unwrap_or('?')
}

/// Those of the squares that are within 9x9.
pub(super) fn cell_set(squares: &[Square]) -> CellSet {
    squares.iter().filter_map(|square| square.cell()).collect()
}
