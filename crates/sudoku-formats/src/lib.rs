//! Reads a Sudoku from text: nine rows of integers, or a MATLAB matrix.

use sudoku_core::grid::{Entry, Table};

/// The table in the text, exactly as written, or `None` if it holds no number.
pub fn read_table(text: &str) -> Option<Table> {
    let body = text.split_once('[').map_or(text, |(_, matrix)| matrix);
    let body = body.split_once(']').map_or(body, |(matrix, _)| matrix).replace("...", "");
    let (mut table, mut has_number) = (Table::default(), false);
    for row in body.split([';', '\n']).filter(|row| !row.trim().is_empty()) {
        let entries = row
            .split_whitespace()
            .map(|word| word.parse().map_or(Entry::Text(word), Entry::Number));
        table.push_row(entries.inspect(|entry| has_number |= matches!(entry, Entry::Number(_))));
    }
    has_number.then_some(table)
}
