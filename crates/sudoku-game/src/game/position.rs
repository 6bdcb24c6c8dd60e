//! What is on the board at one moment.

use sudoku_core::grid::{Cell, CellSet, Digit, DigitSet, Grid, InPlay};

use super::{Colour, Rules};

/// All that is known of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellState {
    pub(super) digit: Option<Digit>,
    /// They stay hidden under a digit, and return when it is erased.
    pub(super) notes: DigitSet,
    pub(super) crossings: Crossings,
    /// By hints.
    pub(super) ruled_out: DigitSet,
    /// A hint ruled out candidates while this digit stood, perhaps because of it.
    pub(super) relied_on: bool,
    pub(super) colour: Option<Colour>,
}

/// What the player has crossed out of a cell's notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Crossings {
    /// The notes once held every candidate. Until then, removing one only corrects a jotting.
    pub(super) was_complete: bool,
    pub(super) digits: DigitSet,
}

/// The givens, the player's entries, notes and colours, and what hints have ruled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    puzzle: Grid,
    pub(super) cells: [CellState; 81],
}

impl Position {
    pub(super) fn new(rules: Rules, puzzle: Grid) -> Self {
        let mut cells = [CellState::default(); 81];
        for (cell, digit) in puzzle.digits() {
            cells[cell.index()].digit = Some(digit);
        }
        Self { rules, puzzle, cells }
    }

    /// A position that was begun elsewhere. If it has any marks, every empty cell gets its notes.
    pub fn begun(rules: Rules, start: &InPlay) -> Self {
        let mut position = Self::new(rules, *start.givens());
        for (cell, digit) in start.entries() {
            position.state(cell).digit = Some(digit);
        }
        let empty = position.empty_cells();
        if empty.iter().any(|cell| !start.ruled_out(cell).is_empty()) {
            for cell in empty {
                let candidates = position.rules.candidates(start.grid(), cell);
                position.state(cell).crossings.digits = start.ruled_out(cell) & candidates;
            }
            position.fill_notes();
        }
        position
    }

    /// The kind of Sudoku.
    pub fn rules(&self) -> &Rules {
        &self.rules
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
        self.cells[cell.index()].digit
    }

    /// Whether the puzzle presets this cell.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.get(cell).is_some()
    }

    /// The notes that show in a cell: none under a digit.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let state = self.cells[cell.index()];
        if state.digit.is_some() { DigitSet::EMPTY } else { state.notes }
    }

    /// The digits that hints have ruled out of a cell.
    pub fn ruled_out(&self, cell: Cell) -> DigitSet {
        self.cells[cell.index()].ruled_out
    }

    /// The digits that the player has crossed out of a cell's complete notes.
    pub fn crossed_out(&self, cell: Cell) -> DigitSet {
        self.cells[cell.index()].crossings.digits
    }

    /// The colour that the player gave a cell.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.cells[cell.index()].colour
    }

    /// How many more times a digit has to be written.
    pub fn remaining(&self, digit: Digit) -> usize {
        let written = self.cells.iter().filter(|state| state.digit == Some(digit)).count();
        if self.rules.digits().contains(digit) {
            self.rules.size().saturating_sub(written)
        } else {
            0
        }
    }

    /// The cells with no digit.
    pub fn empty_cells(&self) -> CellSet {
        self.rules.cells().iter().filter(|&cell| self.digit(cell).is_none()).collect()
    }

    /// How many cells are empty.
    pub fn blanks(&self) -> usize {
        self.empty_cells().len()
    }

    /// Whether a peer holds the same digit as this cell.
    pub fn clashes(&self, cell: Cell) -> bool {
        let digit = self.digit(cell);
        digit.is_some() && self.rules.peers(cell).iter().any(|peer| self.digit(peer) == digit)
    }

    /// Whether the grid is full and keeps the rules.
    pub fn is_won(&self) -> bool {
        self.blanks() == 0 && self.rules.puzzle(&self.grid()).clashes().is_empty()
    }

    /// The givens and the entries on one line, with `.` for a blank.
    pub fn to_line(&self) -> String {
        self.rules.puzzle(&self.grid()).to_string()
    }

    /// The cells whose digits differ from an earlier position's or, if none do, whose notes or
    /// colours differ.
    pub fn changed_since(&self, before: &Self) -> CellSet {
        let digits = Cell::all().filter(|&cell| before.digit(cell) != self.digit(cell));
        match digits.collect() {
            CellSet::EMPTY => {
                let jottings =
                    |position: &Self, cell| (position.notes(cell), position.colour(cell));
                Cell::all().filter(|&cell| jottings(before, cell) != jottings(self, cell)).collect()
            }
            cells => cells,
        }
    }
}
