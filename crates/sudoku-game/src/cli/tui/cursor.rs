//! Where the cursor goes. The board wraps round at its edges.

use sudoku_core::grid::{Cell, CellSet};
use sudoku_game::game::Rules;

pub(super) const TOP_LEFT: Cell = Cell::new(0, 0).unwrap();

/// The cell so many rows down and columns across.
pub(super) fn step(rules: &Rules, from: Cell, down: isize, across: isize) -> Cell {
    let wrap =
        |place: usize, by: isize| (place as isize + by).rem_euclid(rules.size() as isize) as usize;
    Cell::new(wrap(from.row(), down), wrap(from.column(), across)).unwrap_or(from)
}

/// The next or the previous of some cells, in reading order.
pub(super) fn next_among(cells: CellSet, from: Cell, forward: bool) -> Cell {
    let next = if forward {
        cells.iter().find(|&cell| cell > from).or(cells.first())
    } else {
        cells.iter().filter(|&cell| cell < from).last().or(cells.iter().last())
    };
    next.unwrap_or(from)
}
