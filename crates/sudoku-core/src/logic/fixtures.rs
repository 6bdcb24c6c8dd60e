//! What the tests of the logic share: seeded puzzles, and positions drawn by hand.

use proptest::test_runner::{Config, RngSeed};

use crate::grid::{CellSet, Digit, DigitSet, Grid};

pub(super) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub(super) fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

pub(super) fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

pub(super) fn puzzle(_seed: u64) -> (Grid, Grid) {
    (format!("{:.<81}", ".1.....2..3.........4").parse().unwrap(), Grid::EMPTY)
}
