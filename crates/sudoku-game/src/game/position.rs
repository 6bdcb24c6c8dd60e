//! What is on the board at one moment, and the moves that change it.

use sudoku_core::grid::{Cell, CellSet, Digit, DigitSet, Grid};

use super::Refusal;

/// A change to the board, which can be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Writes a digit. Unless it clashes, the digit leaves the notes of the cell's peers.
    Enter(Cell, Digit),
    /// Removes a cell's digit or, if it has none, its notes.
    Erase(Cell),
    /// Replaces an empty cell's notes.
    Note(Cell, DigitSet),
    /// Notes every candidate of every empty cell.
    FillNotes,
    /// Takes away candidates, and their notes, that a hint has shown to be impossible.
    RuleOut(Box<[(Cell, Digit)]>),
    /// Goes back to the givens.
    Restart,
}

/// All that is known of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Square {
    digit: Option<Digit>,
    /// Orders the entries: a later one has a higher turn.
    turn: u32,
    /// They stay hidden under a digit, and return when it is erased.
    notes: DigitSet,
    ruled_out: DigitSet,
    /// A hint ruled out candidates while this digit stood, perhaps because of it.
    relied_on: bool,
}

/// The givens, the player's entries and notes, and what hints have ruled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Grid,
    pub(super) squares: [Square; 81],
}

impl Position {
    pub(super) fn new(puzzle: Grid) -> Self {
        let mut squares = [Square::default(); 81];
        for (cell, digit) in puzzle.digits() {
            squares[cell.index()].digit = Some(digit);
        }
        Self { puzzle, squares }
    }

    /// The givens alone.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// The givens and the entries.
    pub fn grid(&self) -> Grid {
        Cell::all().fold(Grid::EMPTY, |grid, cell| grid.with(cell, self.digit(cell)))
    }

    /// The given or entry in a cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.squares[cell.index()].digit
    }

    /// Whether the puzzle presets this cell.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.get(cell).is_some()
    }

    /// The notes that show in a cell: none under a digit.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let square = self.squares[cell.index()];
        if square.digit.is_some() { DigitSet::EMPTY } else { square.notes }
    }

    /// The digits that hints have ruled out of a cell.
    pub fn ruled_out(&self, cell: Cell) -> DigitSet {
        self.squares[cell.index()].ruled_out
    }

    /// How many more times a digit has to be written.
    pub fn remaining(&self, digit: Digit) -> usize {
        9usize.saturating_sub(self.holding(digit).len())
    }

    pub(super) fn holding(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self.digit(cell) == Some(digit)).collect()
    }

    /// How many cells are empty.
    pub fn blanks(&self) -> usize {
        self.squares.iter().filter(|square| square.digit.is_none()).count()
    }

    /// Whether a peer holds the same digit as this cell.
    pub fn clashes(&self, cell: Cell) -> bool {
        let digit = self.digit(cell);
        digit.is_some() && cell.peers().iter().any(|peer| self.digit(peer) == digit)
    }

    /// Whether the grid is full and keeps the rules.
    pub fn is_won(&self) -> bool {
        self.blanks() == 0 && !Cell::all().any(|cell| self.clashes(cell))
    }

    /// The cells whose digits differ from an earlier position's or, if none do, whose notes differ.
    pub fn changed_since(&self, before: &Self) -> CellSet {
        let digits = Cell::all().filter(|&cell| before.digit(cell) != self.digit(cell));
        match digits.collect() {
            CellSet::EMPTY => {
                Cell::all().filter(|&cell| before.notes(cell) != self.notes(cell)).collect()
            }
            cells => cells,
        }
    }

    /// The player's entries, oldest first.
    pub(super) fn entries(&self) -> Vec<(Cell, Digit)> {
        let grid = self.grid();
        let mut entries: Vec<_> = grid.digits().filter(|&(cell, _)| !self.is_given(cell)).collect();
        entries.sort_by_key(|(cell, _)| self.squares[cell.index()].turn);
        entries
    }

    /// The position after a move.
    pub(super) fn after(&self, played: &Move) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match *played {
            Move::Enter(cell, _) | Move::Erase(cell) | Move::Note(cell, _)
                if self.is_given(cell) =>
            {
                return Err(Refusal::Given);
            }
            Move::Enter(cell, digit) if self.digit(cell) == Some(digit) => {}
            Move::Enter(cell, digit) => next.enter(cell, digit),
            Move::Erase(cell) if self.digit(cell).is_some() => next.remove_entry(cell),
            Move::Erase(cell) => next.square(cell).notes = DigitSet::EMPTY,
            Move::Note(cell, _) if self.digit(cell).is_some() => return Err(Refusal::Filled(cell)),
            Move::Note(cell, notes) => next.square(cell).notes = notes,
            Move::FillNotes => next.fill_notes(),
            Move::RuleOut(ref candidates) => next.rule_out(candidates),
            Move::Restart => next = Self::new(self.puzzle),
        }
        Ok(next)
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
    }

    fn enter(&mut self, cell: Cell, digit: Digit) {
        self.remove_entry(cell);
        let latest = self.squares.iter().map(|square| square.turn).max().unwrap_or(0);
        let square = self.square(cell);
        (square.digit, square.turn) = (Some(digit), latest.saturating_add(1));
        // A clash is most likely a slip of the finger, which should cost no notes.
        if !self.clashes(cell) {
            for peer in cell.peers() {
                self.square(peer).notes -= DigitSet::of(digit);
            }
        }
    }

    /// Removes an entry, and with it every deduction that may have rested on it.
    fn remove_entry(&mut self, cell: Cell) {
        if self.square(cell).relied_on {
            for square in &mut self.squares {
                (square.ruled_out, square.relied_on) = (DigitSet::EMPTY, false);
            }
        }
        let square = self.square(cell);
        (square.digit, square.turn) = (None, 0);
    }

    fn fill_notes(&mut self) {
        let grid = self.grid();
        for cell in !grid.filled() {
            self.square(cell).notes = grid.candidates(cell) - self.ruled_out(cell);
        }
    }

    fn rule_out(&mut self, candidates: &[(Cell, Digit)]) {
        for &(cell, digit) in candidates {
            let square = self.square(cell);
            square.ruled_out = square.ruled_out.with(digit);
            square.notes = square.notes.without(digit);
        }
        for square in &mut self.squares {
            square.relied_on = square.digit.is_some();
        }
    }
}
