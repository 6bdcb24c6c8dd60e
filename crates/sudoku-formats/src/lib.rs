//! Reads Sudoku grids as people save them, and writes them back.
//!
//! ```
//! use sudoku_formats::read::{Options, read_all};
//! use sudoku_formats::write::Format;
//!
//! let records = read_all("A7 9\nA8 2\nB1 5\nB2 4\n", Options::default())?;
//! let grid = records[0].grid()?;
//! assert!(Format::Grid.spell(&grid).starts_with("0 0 0 0 0 0 9 2 0\n5 4 0"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod kinds;
pub mod read;
pub mod write;
