//! The empty cells round a grid in a spreadsheet, and between its boxes.
//!
//! They look just like blanks, so they go only where the grid can lie in one place alone.

use super::row::Row;
use crate::read::RecordError;
use crate::read::field::Field;

/// Where a sheet that sets its boxes apart has its empty rows and columns.
const SPACERS: [usize; 2] = [3, 7];

/// Whether these rows reach so far that an empty one after them is outside the grid.
pub(super) fn fill_a_grid(rows: &[Row]) -> bool {
    let Some(first) = rows.iter().position(|row| !row.is_void() && !row.is_heading()) else {
        return false;
    };
    let rows = &rows[first..];
    let is_spaced_out = SPACERS.iter().all(|&at| rows.get(at).is_some_and(Row::is_void));
    super::height(rows) >= if is_spaced_out { 11 } else { 9 }
}

pub(super) fn trim(rows: &mut Vec<Row>) -> Result<(), RecordError> {
    if rows.len() <= 9 && rows.iter().all(|row| row.fields.len() <= 9) {
        return Ok(());
    }
    let mut used_columns = vec![false; rows.iter().map(|row| row.fields.len()).max().unwrap_or(0)];
    for (column, field) in rows.iter().flat_map(|row| row.fields.iter().enumerate()) {
        used_columns[column] |= !field.is_void();
    }
    let used_rows: Vec<_> = rows.iter().map(|row| !row.is_void()).collect();
    // A block of numbers with no blank in it is a short table, and no puzzle with an empty edge.
    let is_digit = |field: &&Field| matches!(field, Field::Number(1..));
    let digits = rows.iter().flat_map(|row| &row.fields).filter(is_digit).count();
    let is_solid = digits > 0 && digits == count(&used_rows) * count(&used_columns);
    let lines = |used: Vec<bool>| if is_solid { Ok(used) } else { grid_lines(&used) };
    retain(rows, &lines(used_rows)?);
    // Among rows of different lengths, an extra separator may have shifted the blanks.
    let is_ragged = rows.iter().any(|row| row.fields.len() != rows[0].fields.len());
    let columns = lines(used_columns)?;
    let has_void_inside = |row: &Row| {
        row.fields.iter().zip(&columns).any(|(field, &inside)| inside && field.is_void())
    };
    for row in rows {
        if !(is_ragged && has_void_inside(row)) {
            retain::<Field>(&mut row.fields, &columns);
        }
    }
    Ok(())
}

/// Which rows, or which columns, are the table's, given those that have something in them.
fn grid_lines(used: &[bool]) -> Result<Vec<bool>, RecordError> {
    let (Some(first), Some(last)) =
        (used.iter().position(|&used| used), used.iter().rposition(|&used| used))
    else {
        return Ok(vec![true; used.len()]);
    };
    let span = last + 1 - first;
    let within = |start: usize, length: usize| {
        (0..used.len()).map(|at| (start..start + length).contains(&at)).collect()
    };
    if span == 11 && SPACERS.iter().all(|&at| !used[first + at]) {
        let mut lines: Vec<_> = within(first, span);
        SPACERS.iter().for_each(|&at| lines[first + at] = false);
        return Ok(lines);
    }
    match span {
        _ if count(used) >= 9 => Ok(used.to_vec()),
        // Too small to be a grid with an empty edge or two.
        9.. | ..=5 if used.len() != 9 => Ok(within(first, span)),
        _ if used.len() <= 9 || first == 0 => Ok(within(0, 9)),
        _ if last + 1 == used.len() => Ok(within(last - 8, 9)),
        _ => Err(RecordError::Unplaced),
    }
}

fn count(used: &[bool]) -> usize {
    used.iter().filter(|&&used| used).count()
}

fn retain<T>(items: &mut Vec<T>, keep: &[bool]) {
    let mut keep = keep.iter();
    items.retain(|_| keep.next() == Some(&true));
}
