//! The moves, and what each does to a position.

use sudoku_core::grid::{Cell, CellSet, Digit, DigitSet};

use super::position::{CellState, Crossings};
use super::{Position, Refusal};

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
    /// Notes every candidate of every empty cell that neither the player nor a hint has ruled out.
    FillNotes,
    /// The same, but brings back what the player has crossed out.
    FillAllNotes,
    /// Takes away candidates, and their notes, that a hint has shown to be impossible.
    RuleOut(Box<[(Cell, Digit)]>),
    /// Colours any cell, or takes its colour away.
    Colour(Cell, Option<Colour>),
    /// Takes away every colour.
    ClearColours,
    /// Goes back to the givens.
    Restart,
    /// Several moves as one. Any that is refused on a given or a filled cell is skipped.
    Each(Box<[Move]>),
}

/// A colour that the player can give a cell. It means nothing to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colour {
    /// `green`.
    Green,
    /// `purple`.
    Purple,
    /// `yellow`.
    Yellow,
    /// `blue`.
    Blue,
}

impl Colour {
    /// Every colour. No two names have the same first letter.
    pub const ALL: &[Self] = &[Self::Green, Self::Purple, Self::Yellow, Self::Blue];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Purple => "purple",
            Self::Yellow => "yellow",
            Self::Blue => "blue",
        }
    }
}

impl Position {
    /// The move that notes a digit in each of these cells or, if all the empty ones have that note
    /// already, removes it.
    pub fn toggle_note(&self, cells: CellSet, digit: Digit) -> Move {
        let empty = cells & self.empty_cells();
        let removes = empty.iter().all(|cell| self.notes(cell).contains(digit));
        let toggle = |cell| {
            let notes = self.notes(cell);
            Move::Note(cell, if removes { notes.without(digit) } else { notes.with(digit) })
        };
        match cells.single() {
            Some(cell) => toggle(cell),
            None => Move::Each(empty.iter().map(toggle).collect()),
        }
    }

    /// The position after a move.
    pub(super) fn after(&self, played: &Move) -> Result<Self, Refusal> {
        self.check_range(played)?;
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
            Move::Erase(cell) => next.note(cell, DigitSet::EMPTY),
            Move::Note(cell, _) if self.digit(cell).is_some() => return Err(Refusal::Filled(cell)),
            Move::Note(cell, notes) => next.note(cell, notes),
            Move::FillNotes => next.fill_notes(),
            Move::FillAllNotes => {
                for cell in self.empty_cells() {
                    next.state(cell).crossings = Crossings::default();
                }
                next.fill_notes();
            }
            Move::RuleOut(ref candidates) => next.rule_out(candidates),
            Move::Colour(cell, colour) => next.state(cell).colour = colour,
            Move::ClearColours => next.cells.iter_mut().for_each(|state| state.colour = None),
            Move::Restart => next = Self::new(self.rules().clone(), *self.puzzle()),
            Move::Each(ref moves) => {
                for one in moves {
                    match next.after(one) {
                        Ok(after) => next = after,
                        Err(Refusal::Given | Refusal::Filled(_)) => {}
                        Err(refusal) => return Err(refusal),
                    }
                }
            }
        }
        Ok(next)
    }

    /// Refuses a cell or a digit that a small board does not have.
    fn check_range(&self, played: &Move) -> Result<(), Refusal> {
        let rules = self.rules();
        let check = |cell, digits: DigitSet| {
            if rules.cells().contains(cell) && digits.is_subset(rules.digits()) {
                Ok(())
            } else {
                Err(Refusal::OutOfRange { size: rules.size() })
            }
        };
        match *played {
            Move::Enter(cell, digit) => check(cell, DigitSet::of(digit)),
            Move::Erase(cell) | Move::Colour(cell, _) => check(cell, DigitSet::EMPTY),
            Move::Note(cell, notes) => check(cell, notes),
            Move::RuleOut(ref candidates) => {
                candidates.iter().try_for_each(|&(cell, digit)| check(cell, DigitSet::of(digit)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn state(&mut self, cell: Cell) -> &mut CellState {
        &mut self.cells[cell.index()]
    }

    fn enter(&mut self, cell: Cell, digit: Digit) {
        self.remove_entry(cell);
        self.state(cell).digit = Some(digit);
        // A clash is most likely a slip of the finger, which should cost no notes.
        if !self.clashes(cell) {
            for peer in self.rules().peers(cell) {
                self.state(peer).notes -= DigitSet::of(digit);
            }
        }
    }

    /// Removes an entry, and with it every deduction that may have rested on it.
    fn remove_entry(&mut self, cell: Cell) {
        if self.state(cell).relied_on {
            for state in &mut self.cells {
                state.ruled_out = DigitSet::EMPTY;
                state.relied_on = false;
            }
        }
        self.state(cell).digit = None;
    }

    fn note(&mut self, cell: Cell, notes: DigitSet) {
        let candidates = self.rules().candidates(&self.grid(), cell) - self.ruled_out(cell);
        let state = self.state(cell);
        let crossings = &mut state.crossings;
        if notes.is_empty() {
            *crossings = Crossings::default();
        } else if crossings.was_complete {
            crossings.digits = (crossings.digits | state.notes) - notes;
        } else {
            crossings.was_complete = candidates.is_subset(notes);
        }
        state.notes = notes;
    }

    pub(super) fn fill_notes(&mut self) {
        let grid = self.grid();
        for cell in self.empty_cells() {
            let candidates = self.rules().candidates(&grid, cell);
            let state = self.state(cell);
            state.notes = candidates - state.ruled_out - state.crossings.digits;
            state.crossings.was_complete = true;
        }
    }

    fn rule_out(&mut self, candidates: &[(Cell, Digit)]) {
        for &(cell, digit) in candidates {
            let state = self.state(cell);
            state.ruled_out = state.ruled_out.with(digit);
            state.notes = state.notes.without(digit);
        }
        for state in &mut self.cells {
            state.relied_on = state.digit.is_some();
        }
    }
}
