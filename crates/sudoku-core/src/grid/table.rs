//! What a file held, before it is judged.
//!
//! [`Table::misfits`] is the one place that says why a table is not a 9x9 grid of digits and blanks.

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
    /// All rows end to end: a digit, 0 for a blank, or [`STRAY`].
    values: Vec<u8>,
    row_ends: Vec<usize>,
    /// Ascending places in `values`, and the entry at each.
    strays: Vec<(usize, Stray)>,
}

/// Stands for an entry that is neither a digit nor a blank.
const STRAY: u8 = 10;
/// A lone row longer than this was meant as a whole grid on one line, not as a row of nine.
const LONGEST_ROW: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stray {
    Number(i64),
    Text(Box<str>),
}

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
    /// The table of these integers, of any shape. A 0 is a blank.
    pub fn from_rows(rows: &[impl AsRef<[i64]>]) -> Self {
        let mut table = Self::default();
        for row in rows {
            table.push_row(row.as_ref().iter().copied().map(Entry::Number));
        }
        table
    }

    /// Adds a row at the bottom.
    #[inline]
    pub fn push_row<'a>(&mut self, row: impl IntoIterator<Item = Entry<'a>>) {
        if self.row_ends.is_empty() {
            self.values.reserve(81);
            self.row_ends.reserve(9);
        }
        let start = self.values.len();
        self.values.extend(row.into_iter().enumerate().map(|(column, entry)| {
            let stray = match entry {
                Entry::Number(digit @ 0..=9) => return digit as u8,
                Entry::Blank => return 0,
                Entry::Number(number) => Stray::Number(number),
                Entry::Text(text) => Stray::Text(text.into()),
            };
            self.strays.push((start + column, stray));
            STRAY
        }));
        self.row_ends.push(self.values.len());
    }

    /// The rows, top to bottom.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Entry<'_>>> {
        self.spans().map(|span| span.map(|place| self.entry(place)))
    }

    /// Whether any entry is a blank.
    pub fn has_blanks(&self) -> bool {
        self.values.contains(&0)
    }

    /// Calls `judge` on the rows as integers, in which blanks and strays are out of range.
    pub(crate) fn with_integers<T>(&self, judge: impl FnOnce(&[&[i64]]) -> T) -> T {
        let integers: Vec<_> = self.values.iter().copied().map(i64::from).collect();
        judge(&self.spans().map(|span| &integers[span]).collect::<Vec<_>>())
    }

    /// Every reason why this is not a grid: the number of rows first, then row by row.
    pub fn misfits(&self) -> impl Iterator<Item = Misfit> {
        let count = self.row_ends.len();
        let (shape, rows) = match self.row_ends[..] {
            [count] if count > LONGEST_ROW && count != 81 => (Some(Misfit::Line { count }), 0),
            _ => ((count != 9).then_some(Misfit::Rows { count }), count),
        };
        shape.into_iter().chain(self.spans().take(rows).enumerate().flat_map(move |(row, span)| {
            let length = (span.len() != 9).then_some(Misfit::Length { row, count: span.len() });
            let strays = span.enumerate().filter(|&(_, place)| self.values[place] == STRAY);
            length.into_iter().chain(strays.map(move |(column, place)| Misfit::Range {
                row,
                column,
                found: format!("{:.40}", self.entry(place)),
            }))
        }))
    }

    /// The grid that the table holds, or the first reason why it holds none.
    pub fn to_grid(&self) -> Result<Grid, Misfit> {
        match self.digits() {
            // The search for a reason is slow, and most tables have none.
            Some(grid) if self.strays.is_empty() => Ok(grid),
            _ => Err(self.misfits().next().expect("a table that is not a grid has a misfit")),
        }
    }

    /// The digits of a 9x9 table, with a blank for every other entry; `None` for another shape.
    pub fn digits(&self) -> Option<Grid> {
        if self.row_ends != [9, 18, 27, 36, 45, 54, 63, 72, 81] {
            return None;
        }
        let mut values: [u8; 81] = self.values[..].try_into().ok()?;
        for &(place, _) in &self.strays {
            values[place] = 0;
        }
        Some(Grid(values))
    }

    fn spans(&self) -> impl ExactSizeIterator<Item = std::ops::Range<usize>> {
        let start = |row: usize| row.checked_sub(1).map_or(0, |above| self.row_ends[above]);
        self.row_ends.iter().enumerate().map(move |(row, &end)| start(row)..end)
    }

    fn entry(&self, place: usize) -> Entry<'_> {
        let stray = self
            .strays
            .binary_search_by_key(&place, |&(at, _)| at)
            .map(|found| &self.strays[found].1);
        match (stray, self.values[place]) {
            (Ok(Stray::Number(number)), _) => Entry::Number(*number),
            (Ok(Stray::Text(text)), _) => Entry::Text(text),
            (Err(_), 0) => Entry::Blank,
            (Err(_), digit) => Entry::Number(digit.into()),
        }
    }
}

impl From<&Grid> for Table {
    fn from(grid: &Grid) -> Self {
        Self {
            values: grid.0.into(),
            row_ends: (1..=9).map(|row| 9 * row).collect(),
            strays: Vec::new(),
        }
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
