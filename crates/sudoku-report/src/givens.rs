//! A grid beside the puzzle that it is said to come from.

use sudoku_core::grid::{Grid, InPlay};
use sudoku_core::kind::{Puzzle, Square};
use sudoku_core::prose::all_of;

use crate::Failure;

/// More changed givens than this are not slips of the pen, and are not listed.
const MOST_LISTED: usize = 4;

/// A position as an attempt at `puzzle`: every digit that is not one of its givens is an entry.
///
/// ```
/// use sudoku_core::grid::{Grid, InPlay};
/// use sudoku_report::attempt_at;
///
/// let grid = |start: &str| format!("{start:.<81}").parse::<Grid>().unwrap();
/// assert_eq!(attempt_at(&grid("1"), InPlay::new(grid("12"))).unwrap().entries().count(), 1);
/// let failure = attempt_at(&grid("3"), InPlay::new(grid("12"))).unwrap_err();
/// assert_eq!(failure.message(), "the puzzle gives 3 in r1c1, and the grid does not");
/// ```
pub fn attempt_at(puzzle: &Grid, position: InPlay) -> Result<InPlay, Failure> {
    position.with_givens(*puzzle).map_err(|changed| {
        let changed: Vec<_> = changed.iter().map(Square::from).collect();
        Failure::new(changes(&puzzle.into(), &changed))
    })
}

/// In words, that a grid has other digits in these cells than the puzzle gives.
pub(crate) fn changes(puzzle: &Puzzle, changed: &[Square]) -> String {
    if changed.len() > MOST_LISTED {
        let (changed, all) = (changed.len(), puzzle.clues().count());
        return format!("{changed} of the {all} givens are changed, so this may be another puzzle");
    }
    let givens = puzzle.clues().filter(|(square, _)| changed.contains(square));
    let givens =
        all_of(givens.map(|(at, value)| format!("{} in {at}", puzzle.symbols().spell(value))));
    format!("the puzzle gives {givens}, and the grid does not")
}
