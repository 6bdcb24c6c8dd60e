//! The clues left of a full grid, and what can be seen at a glance about one just taken out.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid};

/// Whether the other clues force a digit into its empty cell.
pub(super) enum Glance {
    Forced,
    /// Some solution has another digit there.
    Free,
    /// Only a search can tell whether one of these other digits can stand there.
    Unsure(DigitSet),
}

pub(super) struct Clues {
    solution: Grid,
    /// Where each digit stands in the solution.
    places: [CellSet; 9],
    pub grid: Grid,
    filled: CellSet,
    /// By kind of unit, then unit: the digits of its clues.
    digits: [[DigitSet; 9]; 3],
}

impl Clues {
    /// All 81 clues of a full grid.
    pub(super) fn new(solution: &Grid) -> Self {
        let mut places = [CellSet::EMPTY; 9];
        solution.digits().for_each(|(cell, digit)| places[digit.index()] |= CellSet::of(cell));
        Self {
            solution: *solution,
            places,
            grid: *solution,
            filled: CellSet::ALL,
            digits: [[DigitSet::ALL; 9]; 3],
        }
    }

    /// Makes a cell a clue again, if it is not one.
    pub(super) fn restore(&mut self, cell: Cell) {
        let digit = self.digit(cell);
        self.grid.set(cell, Some(digit));
        self.filled |= CellSet::of(cell);
        for (kind, unit) in cell.units().into_iter().enumerate() {
            self.digits[kind][unit.index()] |= DigitSet::of(digit);
        }
    }

    /// Takes out a clue.
    pub(super) fn remove(&mut self, cell: Cell) -> Glance {
        let digit = self.digit(cell);
        self.grid.set(cell, None);
        self.filled -= CellSet::of(cell);
        let mut others = !DigitSet::of(digit);
        for (kind, unit) in cell.units().into_iter().enumerate() {
            self.digits[kind][unit.index()] -= DigitSet::of(digit);
            others -= self.digits[kind][unit.index()];
        }
        if others.is_empty() || self.is_only_place(cell, digit) {
            Glance::Forced
        } else if others.iter().any(|other| self.can_swap(cell, digit, other)) {
            Glance::Free
        } else {
            Glance::Unsure(others)
        }
    }

    /// Whether an empty cell is the digit's last place in one of its units.
    fn is_only_place(&self, cell: Cell, digit: Digit) -> bool {
        let twins = (self.places[digit.index()] & self.filled).iter();
        let closed = twins.fold(self.filled.with(cell), |closed, twin| closed | twin.peers());
        cell.units().iter().any(|unit| unit.cells().is_subset(closed))
    }

    /// Whether the solution's two digits can trade places, from this cell on, and touch no clue.
    fn can_swap(&self, cell: Cell, digit: Digit, other: Digit) -> bool {
        let both = self.places[digit.index()] | self.places[other.index()];
        let (mut swapped, mut due) = (CellSet::EMPTY, CellSet::of(cell));
        while let Some(next) = due.first() {
            swapped |= CellSet::of(next);
            due = (due | next.peers() & both) - swapped;
            if !(due & self.filled).is_empty() {
                return false;
            }
        }
        true
    }

    fn digit(&self, cell: Cell) -> Digit {
        Digit::at(usize::from(self.solution.0[cell.index()] - 1))
    }
}
