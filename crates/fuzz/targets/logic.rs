//! In any position, the logic comes to an end, can tell each step, and loses no solution.

#![no_main]

use sudoku_core::grid::{Cell, Digit, Grid, Notation};
use sudoku_core::logic::{Options, Position};
use sudoku_core::solve::solutions;

const SOLUTION: &str =
    "736814925549632178218957364654281793923746851187395246875423619361579482492168537";

// A byte for each cell: mostly the solution's digit or a blank, so that puzzles are common.
// Pairs of bytes after those cross out candidates, and an even length picks the teaching order.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (cells, crossings) = bytes.split_at(bytes.len().min(81));
    let mut grid: Grid = SOLUTION.parse().expect("the solution is a grid");
    for (cell, &byte) in Cell::all().zip(cells).filter(|(_, byte)| **byte >= 90) {
        grid.set(cell, Digit::new(u8::MAX - byte).filter(|_| cell.index() % 9 == 0));
    }
    let (mut position, mut found) = (Position::new(&grid), solutions::<8>(&grid));
    let is_proper = found.len() == 1;
    for &[cell, digit] in crossings.as_chunks().0 {
        if let (Some(cell), Some(digit)) = (Cell::all().nth(cell.into()), Digit::new(digit % 10)) {
            position.remove(cell, digit);
            found.retain(|solution| solution.get(cell) != Some(digit));
        }
    }
    let all = if bytes.len().is_multiple_of(2) {
        Options::default().teaching()
    } else {
        Options::default()
    };
    let options = if is_proper || found.is_empty() { all } else { all.without_uniqueness() };
    for step in position.steps(options) {
        let text = (step.explanation(Notation::RowColumn), step.eureka(Notation::RowColumn));
        for solution in &found {
            let is_true = |(cell, digit)| solution.get(cell) == Some(digit);
            assert!(
                step.placement().is_none_or(is_true) && !step.removals().any(is_true),
                "{text:?}"
            );
        }
    }
});
