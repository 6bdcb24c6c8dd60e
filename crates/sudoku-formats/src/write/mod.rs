//! Grids to text: the formats that read back, and a board with marked cells for people.

mod board;
mod format;
mod frame;

pub use board::Board;
pub use format::{Format, ParseFormatError};
pub use frame::{Colour, Frame, Label, Style};
