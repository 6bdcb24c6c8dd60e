//! Rows of nine digits and nothing else, kept as bytes for as long as there is nothing to weigh.
//!
//! Nine of them between two gaps are a table as they stand. Otherwise they become ordinary rows.

use sudoku_core::grid::{Grid, Table};

use super::row::{Row, Style};
use crate::read::field::Field;

pub(super) struct BareRows {
    first_line: u64,
    separator: u8,
    count: usize,
    digits: [[u8; 9]; 9],
}

impl Default for BareRows {
    fn default() -> Self {
        Self { first_line: 0, separator: b' ', count: 0, digits: [[b'0'; 9]; 9] }
    }
}

impl BareRows {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Takes the line if it is nine digits between spaces or commas, like the rows above it.
    #[inline]
    pub(super) fn offer(&mut self, line: u64, text: &str) -> bool {
        let (Ok(bytes), Some(digits)) =
            (<&[u8; 17]>::try_from(text.as_bytes()), self.digits.get_mut(self.count))
        else {
            return false;
        };
        if self.count == 0 {
            (self.first_line, self.separator) = (line, if bytes[1] == b',' { b',' } else { b' ' });
        }
        let mut fits = line == self.first_line + self.count as u64;
        for (column, digit) in digits.iter_mut().enumerate() {
            *digit = bytes[2 * column];
            fits &=
                digit.is_ascii_digit() & (column == 8 || bytes[2 * column + 1] == self.separator);
        }
        self.count += usize::from(fits);
        fits
    }

    /// The table and its line, if there are nine rows.
    pub(super) fn take_table(&mut self) -> Option<(u64, Table)> {
        let grid = Grid::from_line(self.digits[..self.count].as_flattened().try_into().ok()?)?;
        self.count = 0;
        Some((self.first_line, Table::from(&grid)))
    }

    pub(super) fn take_rows(&mut self) -> impl Iterator<Item = Row> {
        let style = if self.separator == b',' { Style::Delimited } else { Style::Spaced };
        let rows = (self.first_line..).zip(&self.digits[..std::mem::take(&mut self.count)]);
        rows.map(move |(line, digits)| {
            Row::new(line, digits.map(|digit| Field::from_char(digit.into())).into(), style)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_like_rows_on_lines_that_follow_are_taken() {
        for (row, other) in
            [("1 2 3 4 5 6 7 8 0", "1,2,3,4,5,6,7,8,0"), ("1,2,3,4,5,6,7,8,0", "1,2,3,4,5,6,7,8 0")]
        {
            let mut rows = BareRows::default();
            assert!((5..13).all(|line| rows.offer(line, row)));
            assert!(!rows.offer(14, row) && !rows.offer(13, other) && rows.take_table().is_none());
            assert!(rows.offer(13, row) && !rows.offer(14, row));
            assert_eq!(rows.take_table().map(|(line, _)| line), Some(5));
        }
    }
}
