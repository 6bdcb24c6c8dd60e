//! Short ways to write layouts and puzzles in tests.

use super::{Cage, Layout, Puzzle, Square, Symbols};
use crate::grid::Cell;

/// A label for each character but the spaces.
pub(crate) fn labels(text: &str) -> Vec<usize> {
    text.split_whitespace().flat_map(str::bytes).map(usize::from).collect()
}

/// The cage of the named cells. A sum of 0 is no sum.
pub(crate) fn cage(cells: &str, sum: u32) -> Cage {
    let squares = cells.split_whitespace().map(|name| Square::from(name.parse::<Cell>().unwrap()));
    Cage::new(squares.collect(), (sum > 0).then_some(sum))
}

/// The puzzle that starts with these characters, spaces aside, and goes on with blanks.
pub(crate) fn puzzle(layout: Layout, text: &str) -> Puzzle {
    let characters = text.split_whitespace().flat_map(str::chars);
    let mut values: Vec<_> = characters.map(|c| Symbols::DIGITS.value(c).unwrap_or(0)).collect();
    values.resize(layout.size().pow(2), 0);
    Puzzle::new(layout, values).unwrap()
}
