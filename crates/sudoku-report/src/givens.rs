//! A grid beside the puzzle that it is said to come from.

use sudoku_core::grid::{CellSet, Grid, InPlay};
use sudoku_core::prose::all_of;
use sudoku_formats::read::Record;

use crate::Failure;

/// More changed givens than this are not slips of the pen, and are not listed.
const MOST_LISTED: usize = 4;

/// The position that a record holds. With a `puzzle`, every digit that is not its given is an entry.
///
/// ```
/// use sudoku_formats::read::{Options, read_all};
///
/// let line = |start: &str| format!("{start:.<81}");
/// let record = &read_all(line("12"), Options::default())?[0];
/// let position = sudoku_report::position_of(record, Some(&line("1").parse()?));
/// assert_eq!(position.unwrap().entries().count(), 1);
/// let failure = sudoku_report::position_of(record, Some(&line("3").parse()?)).unwrap_err();
/// assert_eq!(failure.message(), "the puzzle gives 3 in r1c1, and the grid does not");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn position_of(record: &Record, puzzle: Option<&Grid>) -> Result<InPlay, Failure> {
    let position = record.position()?;
    let Some(puzzle) = puzzle else { return Ok(position) };
    position.with_givens(*puzzle).map_err(|changed| Failure::new(changes(puzzle, changed)))
}

/// In words, that a grid has other digits in these cells than the puzzle gives.
pub(crate) fn changes(puzzle: &Grid, changed: CellSet) -> String {
    if changed.len() > MOST_LISTED {
        let (changed, all) = (changed.len(), puzzle.filled().len());
        return format!("{changed} of the {all} givens are changed, so this may be another puzzle");
    }
    let givens = puzzle.digits().filter(|&(cell, _)| changed.contains(cell));
    let givens = all_of(givens.map(|(cell, digit)| format!("{digit} in {cell}")));
    format!("the puzzle gives {givens}, and the grid does not")
}
