//! The caller's choices.

use sudoku_core::grid::InPlay;
use sudoku_core::kind::Kind;

/// Which grid to take, where a puzzle stands beside its labelled solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prefer {
    /// The puzzle.
    #[default]
    Puzzle,
    /// The solution.
    Solution,
}

/// Turns the bytes of a saved game into its position, or into the reason why it has none.
type Replay = fn(&[u8]) -> Result<InPlay, String>;

/// What to take where a file holds more than one grid for a puzzle.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) prefer: Prefer,
    pub(crate) column: Option<String>,
    pub(crate) replay: Option<Replay>,
    pub(crate) kind: Option<Kind>,
    pub(crate) infers_size: bool,
}

impl Options {
    /// Takes the puzzle or the solution, where both are there and labelled.
    pub fn prefer(self, prefer: Prefer) -> Self {
        Self { prefer, ..self }
    }

    /// Takes the column or key with this name, or the column with this number, counted from 1.
    pub fn column(self, column: Option<String>) -> Self {
        Self { column, ..self }
    }

    /// Has `replay` work out the position in a save of sudoku-game, whose rules this crate does not
    /// know. Without it a save gives its puzzle alone.
    pub fn saves(self, replay: Replay) -> Self {
        Self { replay: Some(replay), ..self }
    }

    /// Reads bare lines and tables as puzzles of this kind. A format that states its rules needs no
    /// such help, and is an error if they contradict it.
    pub fn kind(self, kind: Option<Kind>) -> Self {
        Self { kind, ..self }
    }

    /// Whether, with no kind given, a square table or line of one of the
    /// [usual sizes](crate::kinds::USUAL_SIZES) is a puzzle of that size, and not a damaged 9x9.
    pub fn infer_size(self, infers_size: bool) -> Self {
        Self { infers_size, ..self }
    }

    /// The chosen column, from 0, if it was given by number.
    pub(crate) fn column_index(&self) -> Option<usize> {
        self.column.as_ref()?.trim().parse::<usize>().ok()?.checked_sub(1)
    }
}
