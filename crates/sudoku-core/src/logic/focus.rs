//! Where a search need look. One that found nothing can only succeed where candidates have gone.

use super::Position;
use super::candidates::Candidates;
use super::units::Units;
use crate::grid::{CellSet, DigitSet};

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
        // So many cells touch most units, and are not worth the walk.
        if self.cells.len() > 12 {
            return Units::ALL;
        }
        self.cells.iter().fold(Units::NONE, |units, cell| units | Units::of(cell))
    }
}
