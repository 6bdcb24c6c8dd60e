//! The rules of Sudoku, with no files or terminal.
//!
//! Each module uses only those listed before it: [`prose`], [`grid`], [`check`], [`solve`],
//! [`kind`], [`logic`], [`generate`].

pub mod check;
pub mod generate;
pub mod grid;
pub mod kind;
pub mod logic;
pub mod prose;
pub mod solve;

pub use check::{is_valid_partition, is_valid_sudoku};
