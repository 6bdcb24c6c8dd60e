//! Grids to text: the formats that read back, and a board with marked cells for people.

mod board;
mod format;

pub use board::Board;
pub use format::{Format, ParseFormatError};
