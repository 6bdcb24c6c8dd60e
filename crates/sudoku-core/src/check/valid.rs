//! The two functions of the assignment. They decide the checker's answer on an ordinary file.

use crate::grid::Table;

/// Whether `subarray` is a row of nine, a column of nine or a 3x3, and holds 1 to 9 once each.
///
/// ```
/// use sudoku_core::is_valid_partition;
///
/// assert!(is_valid_partition(&[[1, 7, 2], [6, 4, 5], [3, 8, 9]]));
/// assert!(!is_valid_partition(&[[1, 2, 3, 4, 5, 6, 7, 8, 8]]));
/// ```
pub fn is_valid_partition(subarray: &[impl AsRef<[i64]>]) -> bool {
    // Nine entries make a rectangle in only three ways.
    let width = match subarray.len() {
        1 => 9,
        3 => 3,
        9 => 1,
        _ => return false,
    };
    let mut seen = [false; 10];
    for row in subarray {
        let row = row.as_ref();
        if row.len() != width {
            return false;
        }
        for &value in row {
            if !(1..=9).contains(&value) || seen[value as usize] {
                return false;
            }
            seen[value as usize] = true;
        }
    }
    // Nine different values from 1 to 9 are all of them.
    true
}

/// Whether `board` is 9x9, holds only 1 to 9, and every row, column and box is a valid partition.
///
/// ```
/// let board = [
///     [1, 7, 2, 5, 4, 9, 6, 8, 3],
///     [6, 4, 5, 8, 7, 3, 2, 1, 9],
///     [3, 8, 9, 2, 6, 1, 7, 4, 5],
///     [4, 9, 6, 3, 2, 7, 8, 5, 1],
///     [8, 1, 3, 4, 5, 6, 9, 7, 2],
///     [2, 5, 7, 1, 9, 8, 4, 3, 6],
///     [9, 6, 4, 7, 1, 5, 3, 2, 8],
///     [7, 3, 1, 6, 8, 2, 5, 9, 4],
///     [5, 2, 8, 9, 3, 4, 1, 6, 7],
/// ];
/// assert!(sudoku_core::is_valid_sudoku(&board));
/// assert!(!sudoku_core::is_valid_sudoku(&board[..8]));
/// ```
pub fn is_valid_sudoku(board: &[impl AsRef<[i64]>]) -> bool {
    if board.len() != 9 {
        return false;
    }
    // Rows come first: they also prove the width and the range, so the indexing below is safe.
    for row in board {
        if !is_valid_partition(&[row]) {
            return false;
        }
    }
    for column in 0..9 {
        let mut values = [0; 9];
        for (value, row) in values.iter_mut().zip(board) {
            *value = row.as_ref()[column];
        }
        if !is_valid_partition(&[values]) {
            return false;
        }
    }
    for top in [0, 3, 6] {
        for left in [0, 3, 6] {
            let square = [0, 1, 2].map(|down| &board[top + down].as_ref()[left..left + 3]);
            if !is_valid_partition(&square) {
                return false;
            }
        }
    }
    true
}

/// [`is_valid_sudoku`] on what a file held. A blank or text makes it false.
pub fn is_valid_table(table: &Table) -> bool {
    table.with_integers(|rows| is_valid_sudoku(rows))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NINE: [i64; 9] = [4, 9, 2, 3, 5, 7, 8, 1, 6];

    /// Each row is the first, rotated by the given number of places.
    fn rotations(by: [usize; 9]) -> Vec<Vec<i64>> {
        by.map(|by| (0..9).map(|column| NINE[(column + by) % 9]).collect()).into()
    }

    fn true_square() -> Vec<Vec<i64>> {
        rotations([0, 3, 6, 1, 4, 7, 2, 5, 8])
    }

    fn in_rows_of(width: usize, values: &[i64]) -> bool {
        is_valid_partition(&values.chunks(width).collect::<Vec<_>>())
    }

    #[test]
    fn a_row_a_column_and_a_square_are_partitions() {
        assert!(in_rows_of(9, &NINE) && in_rows_of(1, &NINE) && in_rows_of(3, &NINE));
    }

    #[test]
    fn any_other_shape_is_no_partition() {
        for width in [2, 4, 5, 6, 7, 8] {
            assert!(!in_rows_of(width, &NINE), "ragged rows of {width}");
        }
        for width in [1, 3, 10] {
            assert!(!in_rows_of(width, &[]));
            assert!(!in_rows_of(width, &NINE[..8]));
            assert!(!in_rows_of(width, &[&NINE[..], &[1]].concat()));
        }
        assert!(!is_valid_partition(&[NINE, NINE]));
        assert!(!is_valid_partition(&[&NINE[..], &[], &[]]));
    }

    #[test]
    fn a_value_out_of_range_is_no_partition() {
        for value in [0, 10, -4, 256 + 4, i64::MIN, i64::MAX] {
            assert!(!in_rows_of(9, &[&[value], &NINE[1..]].concat()), "{value}");
        }
    }

    #[test]
    fn a_repeat_anywhere_is_no_partition() {
        for (from, to) in (0..9).flat_map(|from| (0..from).map(move |to| (from, to))) {
            let mut values = NINE;
            values[to] = values[from];
            assert!([1, 3, 9].iter().all(|&width| !in_rows_of(width, &values)), "{values:?}");
        }
    }

    #[test]
    fn a_true_square_is_valid() {
        assert!(is_valid_sudoku(&true_square()));
    }

    #[test]
    fn a_board_must_be_nine_by_nine() {
        let board = true_square();
        assert!(!is_valid_sudoku(&board[..0]) && !is_valid_sudoku(&board[..8]));
        assert!(!is_valid_sudoku(&[&board[..], &board[..1]].concat()));
        for (row, length) in (0..9).flat_map(|row| [(row, 0), (row, 8), (row, 10)]) {
            let mut ragged = board.clone();
            ragged[row].resize(length, 1);
            assert!(!is_valid_sudoku(&ragged), "row {row} of {length}");
        }
    }

    #[test]
    fn every_cell_must_be_in_range() {
        for (cell, value) in (0..81).flat_map(|cell| [(cell, 0), (cell, 10)]) {
            let mut board = true_square();
            board[cell / 9][cell % 9] = value;
            assert!(!is_valid_sudoku(&board), "{value} in cell {cell}");
        }
    }

    #[test]
    fn rows_columns_and_boxes_are_each_checked() {
        for first in [0, 1, 3, 4, 6, 7] {
            let mut rows_fail = true_square();
            (rows_fail[first][0], rows_fail[first + 1][0]) =
                (rows_fail[first + 1][0], rows_fail[first][0]);
            assert!(!is_valid_sudoku(&rows_fail));

            let mut columns_fail = true_square();
            columns_fail[0].swap(first, first + 1);
            assert!(!is_valid_sudoku(&columns_fail));
        }
        // Latin squares: every box wrong, the lower six, then the right-hand six.
        assert!(!is_valid_sudoku(&rotations([0, 1, 2, 3, 4, 5, 6, 7, 8])));
        assert!(!is_valid_sudoku(&rotations([0, 3, 6, 1, 4, 2, 7, 5, 8])));
        let mut boxes_fail = true_square();
        boxes_fail.iter_mut().for_each(|row| row.swap(5, 6));
        assert!(!is_valid_sudoku(&boxes_fail));
    }

    #[test]
    fn sums_of_45_are_not_enough() {
        assert!(!is_valid_sudoku(&[[5; 9]; 9]));
    }
}
