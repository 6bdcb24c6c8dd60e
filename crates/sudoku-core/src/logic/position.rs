//! A puzzle in play: its digits and its candidates.

use std::array;

use super::candidates::Candidates;
use super::slots::{Slots, cell_at};
use super::units::{Footprint, PerUnit, footprint};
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
    empty_slots: PerUnit,
    // The candidates are kept three ways, so that every technique finds its view ready.
    by_cell: [DigitSet; 81],
    by_digit: Candidates,
    by_unit: [PerUnit; 9],
}

impl Position {
    /// The position in which each empty cell has every digit that its peers do not hold.
    pub fn new(grid: &Grid) -> Self {
        let mut position = Self {
            grid: Grid::EMPTY,
            empty: CellSet::ALL,
            empty_slots: PerUnit::ALL,
            by_cell: [DigitSet::ALL; 81],
            by_digit: Candidates::ALL,
            by_unit: [PerUnit::ALL; 9],
        };
        grid.digits().for_each(|(cell, digit)| position.place(cell, digit));
        position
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
        let Footprint { own, seen, peers, .. } = footprint(cell);
        self.by_cell[cell.index()] = DigitSet::EMPTY;
        for peer in peers {
            self.by_cell[peer.index()] -= DigitSet::of(digit);
        }
        Digit::all().for_each(|any| self.by_digit.remove(CellSet::of(cell), any));
        self.by_digit.remove(cell.peers(), digit);
        self.by_unit.iter_mut().for_each(|places| places.remove(own));
        self.by_unit[digit.index()].remove(seen);
        self.empty_slots.remove(own);
        self.empty -= CellSet::of(cell);
        self.grid.set(cell, Some(digit));
    }

    /// Removes a candidate, if the cell has it.
    #[inline]
    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.by_cell[cell.index()] -= DigitSet::of(digit);
        self.by_digit.remove(CellSet::of(cell), digit);
        self.by_unit[digit.index()].remove(&footprint(cell).own);
    }

    pub(super) fn empty(&self) -> CellSet {
        self.empty
    }

    /// For each number up to three, the cells that have more candidates than that.
    pub(super) fn cells_with_more_than(&self) -> [CellSet; 4] {
        let add = |[none, one, two, three]: [CellSet; 4], cells| {
            [none | cells, one | (none & cells), two | (one & cells), three | (two & cells)]
        };
        Digit::all().map(|digit| self.cells_with(digit)).fold([CellSet::EMPTY; 4], add)
    }

    /// The cells that have one, two or three candidates, as asked.
    pub(super) fn cells_sized(&self, size: usize) -> CellSet {
        let more_than = self.cells_with_more_than();
        more_than[size - 1] - more_than[size]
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

    pub(super) fn all_candidates(&self) -> &Candidates {
        &self.by_digit
    }

    /// The empty cells of each unit.
    pub(super) fn empty_slots(&self) -> &PerUnit {
        &self.empty_slots
    }

    /// A digit's places in each unit.
    pub(super) fn places_of(&self, digit: Digit) -> &PerUnit {
        &self.by_unit[digit.index()]
    }

    pub(super) fn places(&self, unit: Unit, digit: Digit) -> Slots {
        self.places_of(digit)[unit]
    }

    /// The places of each digit in a unit.
    pub(super) fn places_in(&self, unit: Unit) -> [Slots; 9] {
        array::from_fn(|digit| self.by_unit[digit][unit])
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
    fn the_three_views_hold_the_candidates_of_the_grid() {
        let grid = puzzle(1).0;
        let mut position = Position::new(&grid);
        let (cell, digit) = position.all_candidates().iter().next().unwrap();
        position.remove(cell, digit);
        for unit in Unit::all() {
            assert_eq!(position.empty_slots()[unit].cells(unit), unit.cells() - grid.filled());
            for any in Digit::all() {
                let open =
                    (unit.cells() - grid.filled()).iter().filter(|&at| (at, any) != (cell, digit));
                let places: CellSet =
                    open.filter(|&at| grid.candidates(at).contains(any)).collect();
                assert_eq!(position.places(unit, any).cells(unit), places);
                assert_eq!(position.cells_with(any) & unit.cells(), places);
                let has = |&at: &Cell| position.candidates(at).contains(any);
                assert_eq!(unit.cells().iter().filter(has).collect::<CellSet>(), places);
            }
        }
    }
}
