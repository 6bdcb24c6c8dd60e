//! What a file held, before it is judged.
//!
//! [`Table::misfits`] is the one place that says why a table is no 9x9 grid of digits and blanks.

use std::fmt;

use super::Grid;

/// One entry of a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry<'a> {
    /// A whole number. A table keeps 0 as a blank.
    Number(i64),
    /// An empty cell.
    Blank,
    /// Anything else, such as `4.5` or a letter.
    Text(&'a str),
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Blank => f.pad("."),
            Self::Text(text) => f.pad(text),
        }
    }
}

/// Rows of any length, whose entries are a number, a blank or other text.
///
/// ```
/// use sudoku_core::grid::{Entry, Misfit, Table};
///
/// let mut table = Table::default();
/// table.push_row([Entry::Number(4), Entry::Blank]);
/// assert_eq!(table.to_grid(), Err(Misfit::Rows { count: 1 }));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// All rows end to end, with 0 for a blank and [`TEXT`] for text.
    numbers: Vec<i64>,
    row_ends: Vec<usize>,
    /// Ascending places in `numbers`, and the text at each.
    texts: Vec<(usize, Box<str>)>,
}

/// Stands for text among the numbers; like text, it is out of range.
const TEXT: i64 = -1;

/// A reason why a table is not a grid. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misfit {
    /// There are not nine rows.
    #[error("the table has {count} row{}, not 9", if *count == 1 { "" } else { "s" })]
    Rows {
        /// How many there are.
        count: usize,
    },
    /// There is one long row, but it has not the 81 entries of a grid on one line.
    #[error("the line has {count} cells, not 81")]
    Line {
        /// How many it has.
        count: usize,
    },
    /// A row has not nine entries.
    #[error("row {} has {count} entr{}, not 9", row + 1, if *count == 1 { "y" } else { "ies" })]
    Length {
        /// Which row.
        row: usize,
        /// How many it has.
        count: usize,
    },
    /// An entry is neither a digit nor a blank.
    #[error("r{}c{} holds `{}`, which is not a digit from 1 to 9", row + 1, column + 1, found)]
    Range {
        /// The entry's row.
        row: usize,
        /// The entry's column.
        column: usize,
        /// The entry, or its first 40 characters.
        found: String,
    },
}

impl Table {
    /// Adds a row at the bottom.
    #[inline]
    pub fn push_row<'a>(&mut self, row: impl IntoIterator<Item = Entry<'a>>) {
        if self.row_ends.is_empty() {
            self.numbers.reserve(81);
            self.row_ends.reserve(9);
        }
        for entry in row {
            let number = match entry {
                Entry::Number(number) => number,
                Entry::Blank => 0,
                Entry::Text(text) => {
                    self.texts.push((self.numbers.len(), text.into()));
                    TEXT
                }
            };
            self.numbers.push(number);
        }
        self.row_ends.push(self.numbers.len());
    }

    /// The rows, top to bottom.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Entry<'_>>> {
        self.spans().map(|span| span.map(|place| self.entry(place)))
    }

    /// Whether any entry is a blank.
    pub fn has_blanks(&self) -> bool {
        self.numbers.contains(&0)
    }

    /// The rows as integers, in which blanks and text are out of range.
    pub(crate) fn integer_rows(&self) -> impl Iterator<Item = &[i64]> {
        self.spans().map(|span| &self.numbers[span])
    }

    /// Every reason why this is not a grid: the number of rows first, then row by row.
    pub fn misfits(&self) -> impl Iterator<Item = Misfit> {
        let count = self.row_ends.len();
        let (shape, rows) = match self.row_ends[..] {
            [count] if count > 12 && count != 81 => (Some(Misfit::Line { count }), 0),
            _ => ((count != 9).then_some(Misfit::Rows { count }), count),
        };
        shape.into_iter().chain(self.spans().take(rows).enumerate().flat_map(move |(row, span)| {
            let length = (span.len() != 9).then_some(Misfit::Length { row, count: span.len() });
            let strays =
                span.enumerate().filter(|&(_, place)| !matches!(self.numbers[place], 0..=9));
            length.into_iter().chain(strays.map(move |(column, place)| Misfit::Range {
                row,
                column,
                found: format!("{:.40}", self.entry(place)),
            }))
        }))
    }

    /// The grid that the table holds, or the first reason why it holds none.
    pub fn to_grid(&self) -> Result<Grid, Misfit> {
        match self.misfits().next() {
            Some(misfit) => Err(misfit),
            None => Ok(Grid(std::array::from_fn(|place| self.numbers[place] as u8))),
        }
    }

    /// The digits of a 9x9 table, with a blank for every other entry; `None` for another shape.
    pub fn digits(&self) -> Option<Grid> {
        let digit =
            |place: usize| if let digit @ 1..=9 = self.numbers[place] { digit as u8 } else { 0 };
        self.row_ends
            .iter()
            .copied()
            .eq((9..=81).step_by(9))
            .then(|| Grid(std::array::from_fn(digit)))
    }

    fn spans(&self) -> impl ExactSizeIterator<Item = std::ops::Range<usize>> {
        let start = |row: usize| row.checked_sub(1).map_or(0, |above| self.row_ends[above]);
        self.row_ends.iter().enumerate().map(move |(row, &end)| start(row)..end)
    }

    fn entry(&self, place: usize) -> Entry<'_> {
        match self.texts.binary_search_by_key(&place, |&(at, _)| at) {
            Ok(found) => Entry::Text(&self.texts[found].1),
            Err(_) if self.numbers[place] == 0 => Entry::Blank,
            Err(_) => Entry::Number(self.numbers[place]),
        }
    }
}

impl From<&Grid> for Table {
    fn from(grid: &Grid) -> Self {
        let (numbers, row_ends) =
            (grid.0.map(i64::from).into(), (1..=9).map(|row| 9 * row).collect());
        Self { numbers, row_ends, texts: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_survives_the_trip_through_a_table() {
        let grid: Grid = format!("{:.<81}", "1.9").parse().unwrap();
        assert_eq!(Table::from(&grid).to_grid(), Ok(grid));
    }

    #[test]
    fn every_misfit_is_named_with_its_place() {
        let mut table = Table::default();
        table.push_row([Entry::Number(9); 9]);
        table.push_row([Entry::Blank, Entry::Number(10), Entry::Text("4.5"), Entry::Number(-1)]);
        let told: Vec<_> = table.misfits().map(|misfit| misfit.to_string()).collect();
        assert_eq!(
            told,
            [
                "the table has 2 rows, not 9",
                "row 2 has 4 entries, not 9",
                "r2c2 holds `10`, which is not a digit from 1 to 9",
                "r2c3 holds `4.5`, which is not a digit from 1 to 9",
                "r2c4 holds `-1`, which is not a digit from 1 to 9",
            ]
        );
    }
}
