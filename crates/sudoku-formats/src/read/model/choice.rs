//! A puzzle with its solution or its saved state is one record, however the input ties them together.

use sudoku_core::grid::{Cell, Entry, Grid};

use super::note::{Note, Subject};
use super::options::Prefer;
use super::record::Record;

/// The one that is preferred, with a trace of the other.
#[inline]
pub(crate) fn pair(mut puzzle: Record, mut solution: Record, prefer: Prefer) -> Record {
    if prefer == Prefer::Puzzle {
        puzzle.details().notes.push(Note::new(solution.line(), Subject::Solution));
        return puzzle;
    }
    let details = solution.details();
    details.puzzle = puzzle.grid().ok();
    if !puzzle.notes().is_empty() {
        details.notes.splice(..0, puzzle.notes().iter().cloned());
    }
    if details.puzzle.is_none() {
        details.notes.push(Note::new(puzzle.line(), Subject::DamagedPuzzle));
    }
    solution
}

/// Adds the entries and marks of a saved state to its puzzle's position.
pub(crate) fn add_state(puzzle: &mut Record, state: &Record) {
    puzzle.details().notes.push(Note::new(state.line(), Subject::State));
    let (Ok(mut position), Ok(played)) = (puzzle.position(), state.position()) else { return };
    if !played.grid().changes_to(position.givens()).is_empty()
        || !keeps_most(state, position.givens())
    {
        return;
    }
    for (cell, digit) in played.grid().digits() {
        position.enter(cell, digit);
    }
    for cell in Cell::all().filter(|&cell| !played.ruled_out(cell).is_empty()) {
        position.mark(cell, !played.ruled_out(cell));
    }
    puzzle.set_position(position);
}

/// Whether a record, right or wrong, keeps most of a puzzle's givens, and so is an attempt at it.
pub(crate) fn keeps_most(attempt: &Record, puzzle: &Grid) -> bool {
    let Ok(table) = attempt.table() else { return false };
    let kept = puzzle.digits().filter(|&(cell, digit)| {
        let entry = table.rows().nth(cell.row()).and_then(|mut row| row.nth(cell.column()));
        entry == Some(Entry::Number(digit.get().into()))
    });
    2 * kept.count() > puzzle.digits().count()
}
