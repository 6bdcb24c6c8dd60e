//! Is it a true Sudoku square?

mod valid;

pub use valid::{is_valid_partition, is_valid_sudoku, is_valid_table};
