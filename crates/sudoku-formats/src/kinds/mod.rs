//! The formats of other sizes and variants. [`crate::read`] and [`crate::write`] call on these,
//! so callers need only the errors and the JSON.

pub(crate) mod cells;
mod error;
pub(crate) mod fpuzzles;
pub(crate) mod json;
pub(crate) mod killer;
pub(crate) mod solo;
#[cfg(test)]
mod tests;
pub(crate) mod write;

use sudoku_core::kind::{Kind, Puzzle};

pub use error::FormatError;
pub use json::PuzzleJson;
pub use write::CannotHold;

/// The sizes that a bare table or line is taken to have without being told. An 8x8 or a 10x10 is
/// far more often a damaged 9x9.
pub const USUAL_SIZES: [usize; 5] = [4, 6, 12, 16, 25];

/// The puzzle with the diagonals of the kind that was asked for, if it is otherwise of that kind.
/// A kind that names no size allows any.
pub(crate) fn as_kind(puzzle: Puzzle, asked: Kind) -> Result<Puzzle, FormatError> {
    let found = puzzle.kind();
    if (asked.size() != 9 && asked.size() != found.size())
        || (asked.is_jigsaw() && !found.is_jigsaw())
        || (asked.is_killer() && !found.is_killer())
    {
        return Err(FormatError::OtherKind { asked, found });
    }
    if !asked.has_diagonals() {
        return Ok(puzzle);
    }
    let layout = puzzle.layout().clone().with_diagonals();
    Ok(Puzzle::new(layout, puzzle.values().to_vec())?.with_symbols(puzzle.symbols()))
}
