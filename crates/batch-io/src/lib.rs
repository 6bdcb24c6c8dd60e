//! What every batch program here needs, with no Sudoku or chemistry in it.
//!
//! [`Lines`] decodes the input. The rest comes with the default feature `cli`: `Batch::run` hands
//! jobs to all cores, each of which fills a `Report`, and writes the reports in order; `exit` turns
//! the result into an exit code.

#[cfg(feature = "cli")]
mod cli;
mod lines;
mod printable;

#[cfg(feature = "cli")]
pub use cli::*;
pub use lines::{LINE_LIMIT, Line, Lines, LinesError, decode};
pub use printable::printable;
