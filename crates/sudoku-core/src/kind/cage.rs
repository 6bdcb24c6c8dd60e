//! The cages of a killer.

use std::fmt;
use std::ops::RangeInclusive;

use super::Square;
use super::square::cell_set;
use crate::grid::{CellSet, Notation};

/// Squares whose values all differ, and add up to the sum if there is one. They need not touch.
///
/// It is displayed as `the cage at r1c1`, by its first square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    squares: Vec<Square>,
    sum: Option<u32>,
}

impl Cage {
    /// A cage of these squares. [`Layout::with_cages`](super::Layout::with_cages) judges it.
    pub fn new(mut squares: Vec<Square>, sum: Option<u32>) -> Self {
        squares.sort_unstable();
        Self { squares, sum }
    }

    /// Its squares, in reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Its squares as cells, for a layout up to 9x9.
    pub fn cells(&self) -> CellSet {
        cell_set(&self.squares)
    }

    /// What its values add up to, if that is told.
    pub fn sum(&self) -> Option<u32> {
        self.sum
    }

    /// The cage's name, with its first square in the given notation.
    pub fn named(&self, notation: Notation) -> impl fmt::Display + use<> {
        let first = self.squares.first().copied();
        fmt::from_fn(move |f| match first {
            Some(first) => write!(f, "the cage at {}", first.named(notation)),
            None => f.write_str("an empty cage"),
        })
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named(Notation::RowColumn).fmt(f)
    }
}

/// The sums that `count` different values from 1 to `size` can have.
pub(super) fn possible_sums(count: usize, size: usize) -> RangeInclusive<u32> {
    let least = count * (count + 1) / 2;
    least as u32..=(least + count * (size - count)) as u32
}
