//! A puzzle that someone has begun.

use super::{Cell, CellSet, Digit, DigitSet, Grid};

/// A position as a file or a game holds it: the givens, the player's entries, and the pencil marks.
///
/// Nothing in it is judged: an entry may be wrong, and the marks may leave out the true digit.
///
/// ```
/// use sudoku_core::grid::{Digit, Grid, InPlay};
///
/// let (seven, eight) = (Digit::new(7).unwrap(), Digit::new(8).unwrap());
/// let mut position = InPlay::new(Grid::EMPTY);
/// position.enter("r1c1".parse()?, seven);
/// position.rule_out("r1c2".parse()?, eight);
/// assert_eq!(position.givens(), &Grid::EMPTY);
/// assert_eq!(position.candidates("r1c2".parse()?).len(), 7);
/// # Ok::<(), sudoku_core::grid::ParseCellError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InPlay {
    givens: Grid,
    /// The givens and the entries.
    grid: Grid,
    ruled_out: [DigitSet; 81],
}

impl InPlay {
    /// The puzzle before the first move.
    pub fn new(givens: Grid) -> Self {
        Self { givens, grid: givens, ruled_out: [DigitSet::EMPTY; 81] }
    }

    /// The digits that the puzzle started with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the entries together.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The digits that the player put in, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.grid.digits().filter(|&(cell, _)| self.givens.get(cell).is_none())
    }

    /// The digits that the player's marks leave out of a cell; none, if it has no marks or is filled.
    pub fn ruled_out(&self, cell: Cell) -> DigitSet {
        if self.grid.get(cell).is_some() { DigitSet::EMPTY } else { self.ruled_out[cell.index()] }
    }

    /// The digits that an empty cell may still take: no peer holds them, and no mark rules them out.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.grid.get(cell).is_some() {
            return DigitSet::EMPTY;
        }
        self.grid.candidates(cell) - self.ruled_out(cell)
    }

    /// Whether there is any entry or mark.
    pub fn is_begun(&self) -> bool {
        self.grid != self.givens || Cell::all().any(|cell| !self.ruled_out(cell).is_empty())
    }

    /// Puts in an entry. A given stays as it is.
    pub fn enter(&mut self, cell: Cell, digit: Digit) {
        if self.givens.get(cell).is_none() {
            self.grid.set(cell, Some(digit));
        }
    }

    /// Crosses a digit out of a cell's marks.
    pub fn rule_out(&mut self, cell: Cell, digit: Digit) {
        self.ruled_out[cell.index()] |= DigitSet::of(digit);
    }

    /// Sets a cell's pencil marks, which rule out every other digit.
    pub fn mark(&mut self, cell: Cell, digits: DigitSet) {
        self.ruled_out[cell.index()] = !digits;
    }

    /// The same position as an attempt at `puzzle`: every digit that is not one of its givens is an entry.
    ///
    /// # Errors
    /// The cells in which the position has another digit than the puzzle gives.
    pub fn with_givens(mut self, puzzle: Grid) -> Result<Self, CellSet> {
        let changed = self.grid.changes_to(&puzzle);
        if !changed.is_empty() {
            return Err(changed);
        }
        for (cell, digit) in puzzle.digits() {
            self.grid.set(cell, Some(digit));
        }
        Ok(Self { givens: puzzle, ..self })
    }
}

impl From<Grid> for InPlay {
    fn from(givens: Grid) -> Self {
        Self::new(givens)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(start: &str) -> Grid {
        format!("{start:.<81}").parse().unwrap()
    }

    #[test]
    fn a_given_is_never_an_entry() {
        let mut position = InPlay::new(grid("1"));
        position.enter(Cell::at(0), Digit::at(4));
        assert!(!position.is_begun());
        position.enter(Cell::at(1), Digit::at(4));
        assert!(position.entries().eq([(Cell::at(1), Digit::at(4))]));
    }

    #[test]
    fn marks_rule_out_only_what_they_leave_out() {
        let mut position = InPlay::new(grid("1"));
        position.mark(Cell::at(1), [0, 1, 2].map(Digit::at).into_iter().collect());
        assert!(position.candidates(Cell::at(1)).iter().map(Digit::get).eq([2, 3]));
        assert!(position.ruled_out(Cell::at(1)).iter().map(Digit::get).eq(4..=9));
        assert!(position.is_begun() && position.ruled_out(Cell::at(2)).is_empty());
    }

    #[test]
    fn naming_the_givens_turns_the_other_digits_into_entries() {
        let position = InPlay::new(grid("12")).with_givens(grid("1.3")).unwrap();
        assert_eq!((position.givens(), position.grid()), (&grid("1.3"), &grid("123")));
        assert_eq!(InPlay::new(grid("12")).with_givens(grid("13")), Err(CellSet::of(Cell::at(1))));
    }
}
