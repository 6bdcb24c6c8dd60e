//! The statements that chains are made of.

use std::array;
use std::ops::BitAnd;

use crate::grid::{Cell, Digit};

/// The statement that a cell is (`on`) or is not a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Node {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
    pub(super) on: bool,
}

impl Node {
    /// How many nodes there are.
    pub(super) const COUNT: usize = 2 * 81 * 9;

    pub(super) fn on(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit, on: true }
    }

    pub(super) fn off(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit, on: false }
    }

    pub(super) fn opposite(self) -> Self {
        Self { on: !self.on, ..self }
    }

    pub(super) fn index(self) -> usize {
        2 * (9 * self.cell.index() + self.digit.index()) + usize::from(self.on)
    }
}

/// A set of numbers below [`Node::COUNT`]: of nodes, or of the links of a trail.
#[derive(Clone, Copy)]
pub(super) struct Marks([u64; Node::COUNT.div_ceil(64)]);

impl Marks {
    pub(super) const EMPTY: Self = Self([0; _]);

    pub(super) fn contains(&self, index: usize) -> bool {
        self.0[index / 64] & 1 << (index % 64) != 0
    }

    pub(super) fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }
}

impl BitAnd for Marks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
