//! Puzzles and back ends for the solvers' tests.

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Backend;
use crate::grid::{Cell, Digit, Grid};

pub(super) const EASY: &str =
    "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
pub(super) const SOLVED: &str =
    "736814925549632178218957364654281793923746851187395246875423619361579482492168537";
/// By Arto Inkala, 2012.
pub(super) const VERY_HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// Sparse grids that freeze a plain search: one with many solutions, and one with none.
pub(super) const SPARSE: [&str; 2] = [
    ".....6....59.....82....8....45........3........6..3.54...325..6..................",
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
];

/// The grid that starts with these characters.
pub(super) fn grid(line: &str) -> Grid {
    format!("{line:.<81}").parse().unwrap()
}

/// The empty grid, a full one, a very hard one, and givens that clash in each way.
pub(super) fn edge_cases() -> Vec<Grid> {
    let (ones, spoilt) = ("1".repeat(81), SOLVED.replacen('7', "3", 1));
    let in_a_column = format!("1{:.<26}1", "");
    ["", SOLVED, VERY_HARD, "11", "1..1", "1.........1", &in_a_column, &ones, &spoilt]
        .map(grid)
        .into()
}

/// Every back end that this machine can run, and the portable one.
pub(super) fn back_ends() -> Vec<Level> {
    let mut levels: Vec<_> = Backend::available().iter().map(|backend| backend.0).collect();
    levels.push(Level::fallback());
    levels
}

pub(super) fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

/// The same puzzle with its rows, columns and digits in another order, and perhaps transposed.
pub(super) fn rearranged(puzzle: Grid) -> impl Strategy<Value = Grid> {
    let three = || Just([0, 1, 2]).prop_shuffle();
    let lines = || {
        (three(), [three(), three(), three()]).prop_map(|(outer, inner)| {
            [0, 1, 2].map(|at| inner[at].map(|line| 3 * outer[at] + line)).concat()
        })
    };
    let digits = Just([1, 2, 3, 4, 5, 6, 7, 8, 9]).prop_shuffle();
    (lines(), lines(), digits, any::<bool>()).prop_map(
        move |(rows, columns, digits, transposed)| {
            puzzle.digits().fold(Grid::EMPTY, |grid, (cell, digit)| {
                let (row, column) = (rows[cell.row()], columns[cell.column()]);
                let place = if transposed { 9 * column + row } else { 9 * row + column };
                grid.with(Cell::at(place), Digit::new(digits[digit.index()]))
            })
        },
    )
}

/// A proper puzzle with up to four cells emptied or overwritten, so that all outcomes are common.
pub(super) fn miscopied() -> impl Strategy<Value = Grid> {
    let slips = prop::collection::vec((0..81_usize, 0..40_u8), 0..5);
    (rearranged(grid(EASY)), slips).prop_map(|(puzzle, slips)| {
        slips
            .into_iter()
            .fold(puzzle, |grid, (place, value)| grid.with(Cell::at(place), Digit::new(value)))
    })
}
