//! No bytes make the grid readers panic, and whatever they read can be judged and written back.

#![no_main]

use sudoku_core::check::{is_valid_table, problems};
use sudoku_formats::read::{Options, Prefer, read_all};
use sudoku_formats::write::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let prefer = if bytes.len().is_multiple_of(2) { Prefer::Puzzle } else { Prefer::Solution };
    for record in read_all(bytes, Options::default().prefer(prefer)).unwrap_or_default() {
        if let Ok(table) = record.table() {
            assert_eq!(is_valid_table(&table), problems(&table).is_empty());
        }
        if let Ok(position) = record.position() {
            let grid = record.grid().expect("a position has a grid");
            assert!(grid.changes_to(position.givens()).is_empty());
        }
        if let Ok(grid) = record.grid() {
            let text = Format::ALL[bytes.len() % Format::ALL.len()].spell(&grid);
            let again = read_all(text, Options::default()).expect("what is written can be read");
            assert!(again.iter().map(|record| record.grid()).eq([Ok(grid)]));
        }
    }
});
