//! A numbered board with some cells marked, for explaining an answer.

use std::fmt;

use sudoku_core::grid::{Cell, CellSet, Entry, Grid, Notation, Table};

use super::{Colour, Frame, Label, Style};

/// A board to display. Marked cells stand in brackets, so colour is never needed to find them.
///
/// ```
/// use sudoku_core::grid::{CellSet, Grid};
/// use sudoku_formats::write::Board;
///
/// let board = Board::new(&Grid::EMPTY).mark(CellSet::of("r1c2".parse()?));
/// assert!(board.to_string().contains("1 | . [.] . |"));
/// # Ok::<(), sudoku_core::grid::ParseCellError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    signs: [u8; 81],
    marked: CellSet,
    has_colour: bool,
}

impl Board {
    /// The board of a grid.
    pub fn new(grid: &Grid) -> Self {
        Self { signs: grid.to_line(), marked: CellSet::EMPTY, has_colour: false }
    }

    /// The board of a 9x9 table, with `?` for an entry that is no digit; `None` for another shape.
    pub fn of_table(table: &Table) -> Option<Self> {
        let mut board = Self::new(&table.digits()?);
        for (sign, entry) in board.signs.iter_mut().zip(table.rows().flatten()) {
            if *sign == b'.' && entry != Entry::Blank {
                *sign = b'?';
            }
        }
        Some(board)
    }

    /// Marks these cells.
    pub fn mark(self, cells: CellSet) -> Self {
        Self { marked: self.marked | cells, ..self }
    }

    /// Colours the marked cells too, or not.
    pub fn colour(self, has_colour: bool) -> Self {
        Self { has_colour, ..self }
    }
}

impl fmt::Display for Board {
    /// Every line ends in a newline.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = |cell: Cell| {
            let sign = char::from(self.signs[cell.index()]);
            if self.marked.contains(cell) {
                Label::new(format!("[{sign}]")).colour(self.has_colour.then_some(Colour::Red))
            } else {
                Label::new(format!(" {sign} "))
            }
        };
        Frame::classic(label).style(Style::Tight).headings(Notation::RowColumn).fmt(f)
    }
}
