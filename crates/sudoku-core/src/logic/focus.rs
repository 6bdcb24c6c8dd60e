//! Where to search again: a search that failed can succeed only where candidates were removed.

use super::Position;
use super::candidates::Candidates;
use super::units::Units;
use crate::grid::{CellSet, DigitSet};

/// More changed cells than this touch most units, so listing their units saves nothing.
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

    /// For a search that takes one digit at a time.
    pub(super) fn digits(self) -> DigitSet {
        self.digits
    }

    /// For a search that takes one unit at a time.
    pub(super) fn units(self) -> Units {
        if self.cells.len() > MANY_CELLS {
            return Units::ALL;
        }
        self.cells.iter().fold(Units::NONE, |units, cell| units | Units::of(cell))
    }
}
