//! The rules: a state and an action give the next state.
//!
//! An *entry* is a digit that the player wrote, and a *note* a pencil mark. The player *crosses
//! out* notes, and hints *rule out* candidates; the two are kept apart.

mod hint;
mod moves;
mod position;
mod review;
mod rules;
mod spelling;
#[cfg(test)]
pub(crate) mod tests;

use sudoku_core::grid::{Cell, Grid, InPlay, Notation};

pub use hint::{ChainNode, Hint, Mark};
pub use moves::{Colour, Move};
use position::CellState;
pub use position::Position;
pub use review::Review;
pub use rules::Rules;
pub use spelling::{ParseActionError, cell_name, parse_cell};
pub use sudoku_core::logic::Stage;
pub use sudoku_core::prose::{all_of as listed, counted};

/// What a player can do. It parses from, and is displayed as, a line of the line game: `A3 6`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Makes a move, and forgets the moves that were undone.
    Play(Move),
    /// Takes back the last move.
    Undo,
    /// Makes the last undone move again.
    Redo,
}

/// Why an action left the game as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell is a given.
    #[error("You cannot edit the preset value!")]
    Given,
    /// Notes go in empty cells only.
    #[error("{} holds a digit; erase it to make notes there.", .0.named(Notation::Lettered))]
    Filled(Cell),
    /// The board is already as the move would leave it.
    #[error("That changes nothing.")]
    NoChange,
    /// No move has been made.
    #[error("There is nothing to undo.")]
    NothingToUndo,
    /// No move has been undone.
    #[error("There is nothing to redo.")]
    NothingToRedo,
    /// The board is too small to have that cell or digit.
    #[error("This board has rows A to {}, and columns and digits 1 to {size}.", ('A'..).take(*size).last().unwrap_or('A'))]
    OutOfRange {
        /// The side of the board.
        size: usize,
    },
}

/// The cells that a move changed, with the contents that reverse it. Whole positions would
/// make a long game's history fifty times the size.
type Change = Box<[(Cell, CellState)]>;

/// A position, with unlimited undo and redo.
///
/// ```
/// use sudoku_core::grid::Grid;
/// use sudoku_game::game::{Action, Game};
///
/// let mut game = Game::new(Grid::EMPTY);
/// game.apply(&"A3 6".parse()?)?;
/// assert_eq!(game.position().blanks(), 80);
/// game.apply(&Action::Undo)?;
/// assert_eq!(game.position().grid(), Grid::EMPTY);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    done: Vec<Change>,
    undone: Vec<Change>,
}

impl Game {
    /// A classic game with nothing played yet.
    pub fn new(puzzle: Grid) -> Self {
        Self::begun(Rules::default(), &InPlay::new(puzzle))
    }

    /// A game of any kind, from a position that may have entries and marks. Undo stops there.
    pub fn begun(rules: Rules, start: &InPlay) -> Self {
        Self { position: Position::begun(rules, start), done: Vec::new(), undone: Vec::new() }
    }

    /// What is on the board.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is an undone move to make again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes an action. A refused one changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Play(played) => {
                let change = self.change_to(&self.position.after(played)?);
                if !change.iter().any(|(cell, state)| self.differs_visibly(*cell, state)) {
                    return Err(Refusal::NoChange);
                }
                self.done.push(exchange(&mut self.position, change));
                self.undone.clear();
            }
            Action::Undo => {
                let change = self.done.pop().ok_or(Refusal::NothingToUndo)?;
                self.undone.push(exchange(&mut self.position, change));
            }
            Action::Redo => {
                let change = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
                self.done.push(exchange(&mut self.position, change));
            }
        }
        Ok(())
    }

    fn change_to(&self, next: &Position) -> Change {
        let states = Cell::all().zip(next.cells);
        states.filter(|(cell, state)| self.position.cells[cell.index()] != *state).collect()
    }

    /// Crossings alone make no move: the player could not see it, and a version 1 save has none.
    fn differs_visibly(&self, cell: Cell, next: &CellState) -> bool {
        let state = self.position.cells[cell.index()];
        state != CellState { crossings: state.crossings, ..*next }
    }
}

/// Makes a change, and returns the change that reverses it.
fn exchange(position: &mut Position, mut change: Change) -> Change {
    for (cell, state) in &mut change {
        std::mem::swap(&mut position.cells[cell.index()], state);
    }
    change
}
