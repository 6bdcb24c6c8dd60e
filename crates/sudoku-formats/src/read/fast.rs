//! Long files of bare grids, read straight from the buffer while the stages are idle.
//!
//! The last grid of each stretch is left to the stages, so that they know what came before the next
//! thing they meet.

use sudoku_core::grid::{Grid, Table};

use super::model::{Content, Record};

/// Places for records are made this many at a time, so that little is wasted when a stretch ends.
const PLACES: u64 = 32;

/// How much of the input was read.
#[derive(Clone, Copy, Default)]
pub(super) struct Taken {
    pub(super) bytes: usize,
    pub(super) lines: u64,
}

/// Adds up to `most` records from the start of `bytes`, which is line `first`.
#[inline]
pub(super) fn read(bytes: &[u8], first: u64, most: usize, records: &mut Vec<Record>) -> Taken {
    if matches!(bytes.get(81), Some(b'\n' | b'\r')) {
        read_lines(bytes, first, most.min(bytes.len() / 82), records)
    } else {
        read_tables(bytes, first, most, records)
    }
}

/// Lines of exactly 81 cells. Each is read into its final place, as a move would take as long again.
#[inline]
fn read_lines(bytes: &[u8], first: u64, most: usize, records: &mut Vec<Record>) -> Taken {
    let (before, end) = (records.len(), first + most as u64);
    let (mut last, mut rest) = (bytes, bytes);
    let mut read = |record: &mut Record| {
        let (cells, after) = rest.split_first_chunk()?;
        let (after, Content::Line(grid)) = (after_line_end(after)?, &mut record.content) else {
            return None;
        };
        *grid = Grid::from_line(cells)?;
        (last, rest) = (rest, after);
        Some(())
    };
    records.reserve(most);
    for start in (first..end).step_by(PLACES as usize) {
        let (length, lines) = (records.len(), start..end.min(start + PLACES));
        records.extend(lines.map(|line| Record::new(line, Content::Line(Grid::EMPTY))));
        let filled = records[length..].iter_mut().map_while(&mut read).count();
        if length + filled < records.len() {
            records.truncate(length + filled);
            break;
        }
    }
    records.truncate(before.max(records.len().saturating_sub(1)));
    Taken { bytes: bytes.len() - last.len(), lines: (records.len() - before) as u64 }
}

/// Nine rows of nine digits between spaces or commas, then an empty line.
fn read_tables(bytes: &[u8], first: u64, most: usize, records: &mut Vec<Record>) -> Taken {
    let mut taken = Taken::default();
    let Some((mut grid, mut rest)) = table(bytes) else { return taken };
    for _ in 0..most {
        let Some(next) = table(rest) else { break };
        records.push(Record::new(first + taken.lines, Content::Table(Table::from(&grid))));
        taken = Taken { bytes: bytes.len() - rest.len(), lines: taken.lines + 10 };
        (grid, rest) = next;
    }
    taken
}

fn table(mut bytes: &[u8]) -> Option<(Grid, &[u8])> {
    let separator @ (b' ' | b',') = *bytes.get(1)? else { return None };
    let (mut cells, mut fits) = ([0; 81], true);
    for row in cells.chunks_exact_mut(9) {
        let (text, after) = bytes.split_first_chunk::<17>()?;
        for (column, cell) in row.iter_mut().enumerate() {
            *cell = text[2 * column];
            fits &= cell.is_ascii_digit() & (column == 8 || text[2 * column + 1] == separator);
        }
        bytes = after_line_end(after)?;
    }
    if fits { Grid::from_line(&cells).zip(after_line_end(bytes)) } else { None }
}

#[inline]
fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => Some(after),
        _ => None,
    }
}
