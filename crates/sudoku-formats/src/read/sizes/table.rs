//! Rows to a puzzle that is not 9x9.

use sudoku_core::grid::Entry;
use sudoku_core::kind::{Layout, Puzzle};

use super::row::has_letter;
use crate::kinds::{FormatError, cells};
use crate::read::model::{Content, Record};

/// From this side up, no damage or labels can make a 9x9 look like the table.
const UNMISTAKABLE: usize = 16;

/// The puzzle in rows that were held back; `None` if they are for the later stages to judge.
pub(super) fn of_rows(
    rows: &[Vec<String>],
    size: usize,
    is_inferred: bool,
) -> Option<Result<Puzzle, FormatError>> {
    let is_large =
        |cell: &&String| has_letter(cell) || cell.parse().is_ok_and(|value: usize| value > 9);
    let is_margin =
        |row: Option<&Vec<String>>| row.is_some_and(|row| row.iter().all(String::is_empty));
    let is_meant = if size <= 9 {
        rows.len() == size
    } else if is_inferred {
        let has_margin = size < UNMISTAKABLE && (is_margin(rows.first()) || is_margin(rows.last()));
        rows.len() > size / 2 && rows.iter().flatten().any(|cell| is_large(&cell)) && !has_margin
    } else {
        rows.len() > size / 2
    };
    if !is_meant {
        return None;
    }
    let puzzle = square(rows, size);
    // The later stages would take rows of letters for prose, and lose them.
    let keeps_error = !is_inferred || (size >= UNMISTAKABLE && rows.len() > 9);
    (puzzle.is_ok() || keeps_error).then_some(puzzle)
}

/// The puzzle in a table from a literal or a sheet, or why a table is not of the size asked for.
pub(super) fn of_record(
    record: &Record,
    sizes: &[usize],
    is_inferred: bool,
) -> Option<Result<Puzzle, FormatError>> {
    let Content::Table(table) = record.content() else { return None };
    let height = table.rows().len();
    if is_inferred && !sizes.contains(&height) {
        return None;
    }
    let size = if is_inferred { height } else { sizes[0] };
    let mut rows: Vec<Vec<_>> =
        table.rows().map(|row| row.map(|it| it.to_string()).collect()).collect();
    if height == 1 && rows[0].len() == size * size {
        rows = rows[0].chunks(size).map(<[_]>::to_vec).collect();
    }
    // A table has made blanks of its zeros, which beside letters may have been values.
    if size > 9 && table.rows().flatten().any(|entry| matches!(entry, Entry::Text(_))) {
        let detail = "letters can be read only as bare rows, with no labels, margins or brackets";
        return (!is_inferred).then(|| Err(FormatError::damaged("table", detail)));
    }
    if is_inferred { of_rows(&rows, size, true) } else { Some(square(&rows, size)) }
}

fn square(rows: &[Vec<String>], size: usize) -> Result<Puzzle, FormatError> {
    if let Some(row) = rows.iter().position(|row| row.len() != size) {
        return Err(FormatError::RowLength { size, row, count: rows[row].len() });
    }
    if rows.len() != size {
        return Err(FormatError::Rows { size, count: rows.len() });
    }
    cells::read(
        Layout::boxed(size)?,
        &rows.iter().flatten().map(String::as_str).collect::<Vec<_>>(),
    )
}
