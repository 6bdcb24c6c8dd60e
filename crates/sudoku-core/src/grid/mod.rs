//! The vocabulary: digits, cells, units, their sets, and grids.
//!
//! Ranges are checked once, at construction. A [`Table`] is what a file held before it is judged.

mod board;
mod cell;
mod digit;
mod in_play;
#[cfg(feature = "serde")]
mod json;
mod set;
mod table;
mod unit;

pub use board::{Grid, ParseGridError};
pub use cell::{Cell, Notation, ParseCellError};
pub use digit::Digit;
pub use in_play::InPlay;
pub(crate) use set::operators;
pub use set::{CellSet, Cells, DigitSet, Digits};
pub use table::{Entry, Misfit, Table};
pub use unit::{Unit, UnitKind};
