//! A puzzle in play: its digits and its candidates.

use std::array;

use super::candidates::Candidates;
use super::slots::{Slots, cell_at, homes, number};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Unit};

/// A grid with the candidates of its empty cells.
///
/// ```
/// use sudoku_core::grid::{Digit, Grid};
/// use sudoku_core::logic::Position;
///
/// let mut position = Position::new(&Grid::EMPTY);
/// let seven = Digit::new(7).unwrap();
/// position.place("r1c1".parse()?, seven);
/// assert!(!position.candidates("r1c9".parse()?).contains(seven));
/// # Ok::<(), sudoku_core::grid::ParseCellError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    empty: CellSet,
    /// The empty cells of each unit.
    vacancies: [Slots; 27],
    // The candidates are kept three ways, so that every technique finds its view ready.
    by_cell: [DigitSet; 81],
    by_digit: Candidates,
    by_unit: [[Slots; 9]; 27],
}

impl Position {
    /// The position in which each empty cell has every digit that its peers do not hold.
    pub fn new(grid: &Grid) -> Self {
        let mut held = [DigitSet::EMPTY; 27];
        for (cell, digit) in grid.digits() {
            for (unit, _) in homes(cell) {
                held[number(unit)] |= DigitSet::of(digit);
            }
        }
        let mut position = Self {
            grid: *grid,
            empty: !grid.filled(),
            vacancies: [Slots::EMPTY; 27],
            by_cell: [DigitSet::EMPTY; 81],
            by_digit: Candidates::EMPTY,
            by_unit: [[Slots::EMPTY; 9]; 27],
        };
        for cell in position.empty {
            let [block, row, column] = homes(cell).map(|(unit, _)| held[number(unit)]);
            position.open(cell, !(block | row | column));
        }
        position
    }

    fn open(&mut self, cell: Cell, digits: DigitSet) {
        self.by_cell[cell.index()] = digits;
        for digit in digits {
            self.by_digit.add(CellSet::of(cell), digit);
        }
        for (unit, slot) in homes(cell) {
            self.vacancies[number(unit)].0 |= slot.0;
            for (index, places) in self.by_unit[number(unit)].iter_mut().enumerate() {
                places.0 |= if digits.0 & 1 << index == 0 { 0 } else { slot.0 };
            }
        }
    }

    /// The digits placed so far, the givens among them.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The digits that a cell may still take; none, if it is filled.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// Fills a cell, and removes the digit from the candidates of its peers.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        for candidate in self.candidates(cell) {
            self.remove(cell, candidate);
        }
        for peer in self.cells_with(digit) & cell.peers() {
            self.remove(peer, digit);
        }
        for (unit, slot) in homes(cell) {
            self.vacancies[number(unit)].0 &= !slot.0;
        }
        self.empty -= CellSet::of(cell);
        self.grid.set(cell, Some(digit));
    }

    /// Removes a candidate, if the cell has it.
    #[inline]
    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.by_cell[cell.index()] -= DigitSet::of(digit);
        self.by_digit.remove(cell, digit);
        for (unit, slot) in homes(cell) {
            self.by_unit[number(unit)][digit.index()].0 &= !slot.0;
        }
    }

    pub(super) fn empty(&self) -> CellSet {
        self.empty
    }

    /// The empty cells whose number of candidates passes a test.
    pub(super) fn cells_sized(&self, test: impl Fn(usize) -> bool) -> CellSet {
        self.empty.iter().filter(|&cell| test(self.count(cell))).collect()
    }

    /// How many candidates a cell has.
    pub(super) fn count(&self, cell: Cell) -> usize {
        Slots::from(self.candidates(cell)).len()
    }

    pub(super) fn cells_with(&self, digit: Digit) -> CellSet {
        self.by_digit.cells(digit)
    }

    /// The candidates that these cells have among these digits.
    pub(super) fn among(&self, cells: CellSet, digits: DigitSet) -> Candidates {
        let mut found = Candidates::EMPTY;
        digits.iter().for_each(|digit| found.add(cells & self.cells_with(digit), digit));
        found
    }

    /// Every candidate, by digit and by cell.
    pub(super) fn all_candidates(&self) -> (Candidates, [DigitSet; 81]) {
        (self.by_digit, self.by_cell)
    }

    pub(super) fn vacancies(&self, unit: Unit) -> Slots {
        self.vacancies[number(unit)]
    }

    pub(super) fn places(&self, unit: Unit, digit: Digit) -> Slots {
        self.by_unit[number(unit)][digit.index()]
    }

    /// The places of each digit in a unit.
    pub(super) fn places_in(&self, unit: Unit) -> &[Slots; 9] {
        &self.by_unit[number(unit)]
    }

    /// The candidates of each cell of a unit.
    pub(super) fn candidates_in(&self, unit: Unit) -> [Slots; 9] {
        array::from_fn(|slot| self.candidates(cell_at(unit, slot)).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::fixtures::puzzle;

    #[test]
    fn placing_digits_one_by_one_gives_the_position_of_the_grid() {
        let grid = puzzle(1).0;
        let mut position = Position::new(&Grid::EMPTY);
        grid.digits().for_each(|(cell, digit)| position.place(cell, digit));
        assert_eq!(position, Position::new(&grid));
        assert!(
            position.empty.iter().all(|cell| position.candidates(cell) == grid.candidates(cell))
        );
    }
}
