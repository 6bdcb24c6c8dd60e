//! The checker assignment, whole: read nine rows of nine integers, and print `yes` or `no`.
//!
//!     cargo run -p sudoku-core --example checker -- tests/examples/sudoku_1.txt

use std::error::Error;
use std::io::{self, Write};
use std::{env, fs};

use sudoku_core::is_valid_sudoku;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("name the file to check")?;
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    writeln!(io::stdout(), "{}", answer(&text))?;
    Ok(())
}

/// `yes` if the text is a true Sudoku square, and `no` if it is not.
pub(crate) fn answer(text: &str) -> &'static str {
    let mut board = Vec::new();
    for line in text.trim().lines() {
        // What is not an integer is not 1 to 9 either, so 0 can stand for it.
        let row: Vec<i64> = line.split_whitespace().map(|word| word.parse().unwrap_or(0)).collect();
        board.push(row);
    }
    if is_valid_sudoku(&board) { "yes" } else { "no" }
}
