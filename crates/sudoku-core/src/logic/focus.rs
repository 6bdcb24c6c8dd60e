//! Where to search again: a search that failed can succeed only where candidates were removed.

use super::Position;
use super::board::Board;
use super::candidates::Candidates;
use super::houses::Houses;
use crate::grid::{CellSet, DigitSet};

/// More changed cells than this touch most houses, so listing their houses saves nothing.
const MANY_CELLS: usize = 12;

/// The digits and the cells that have lost candidates.
#[derive(Clone, Copy)]
pub(super) struct Focus {
    digits: DigitSet,
    cells: CellSet,
}

impl Focus {
    /// What has changed since a position had these candidates.
    pub(super) fn since(earlier: &Candidates, position: &Position) -> Self {
        let gone = *earlier - *position.all_candidates();
        Self { digits: gone.all_digits(), cells: gone.all_cells() }
    }

    /// Everywhere, for a first search.
    pub(super) const ALL: Self = Self { digits: DigitSet::ALL, cells: CellSet::ALL };

    /// For a search that takes one digit at a time.
    pub(super) fn digits(self) -> DigitSet {
        self.digits
    }

    /// For a search that takes a few cells at a time.
    pub(super) fn touches(self, cells: CellSet) -> bool {
        !(self.cells & cells).is_empty()
    }

    /// For a search that takes one house at a time.
    pub(super) fn houses(self, board: &Board) -> Houses {
        if self.cells.len() > MANY_CELLS {
            return Houses::ALL;
        }
        self.cells.iter().fold(Houses::EMPTY, |houses, cell| houses | board.houses_of(cell))
    }
}
