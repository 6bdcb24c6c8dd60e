//! Houses by number, sets of them, and their slots side by side, to be tested as vectors.

use std::ops::Index;

use super::slots::Slots;
use crate::grid::operators;
use crate::kind::HouseKind;

/// The number of a house. The scale scans them in this order: boxes, columns, rows.
///
/// Diagonals come last. A jigsaw's regions count as its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct House(u8);

impl House {
    /// Nine boxes, nine columns, nine rows and two diagonals.
    pub(super) const COUNT: usize = 29;

    pub(super) const fn at(kind: HouseKind, index: usize) -> Self {
        let first = match kind {
            HouseKind::Box | HouseKind::Region => 0,
            HouseKind::Column => 9,
            HouseKind::Row => 18,
            HouseKind::Diagonal => 27,
        };
        Self::numbered(first + index)
    }

    pub(super) const fn numbered(number: usize) -> Self {
        Self(number as u8)
    }

    /// The remainder spares a bounds check in a table of 32.
    pub(super) const fn number(self) -> usize {
        self.0 as usize % 32
    }

    pub(super) const fn kind(self) -> HouseKind {
        [HouseKind::Box, HouseKind::Column, HouseKind::Row, HouseKind::Diagonal][self.number() / 9]
    }

    /// The place among the houses of its kind, from 0.
    pub(super) const fn index(self) -> usize {
        self.number() % 9
    }
}

/// A set of houses, which it yields in the order of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Houses(pub(super) u32);

impl Houses {
    pub(super) const EMPTY: Self = Self(0);
    /// A house that the board lacks has no cells, and so matches no pattern.
    pub(super) const ALL: Self = Self((1 << House::COUNT) - 1);
    pub(super) const BOXES: Self = Self(0o777);
    pub(super) const DIAGONALS: Self = Self(0b11 << 27);

    pub(super) const fn of(house: House) -> Self {
        Self(1 << house.number())
    }
}

operators!(bits Houses);

impl Iterator for Houses {
    type Item = House;

    fn next(&mut self) -> Option<House> {
        if self.0 == 0 {
            return None;
        }
        let house = House::numbered(self.0.trailing_zeros() as usize);
        self.0 &= self.0 - 1;
        Some(house)
    }
}

/// Slots for each house, by its number. The last three entries are padding, and stay empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct PerHouse(pub(super) [Slots; 32]);

impl PerHouse {
    pub(super) const EMPTY: Self = Self([Slots::EMPTY; 32]);

    /// It takes a copy, so that the compiler knows that the two do not overlap.
    #[inline]
    pub(super) fn remove(&mut self, other: Self) {
        for house in 0..self.0.len() {
            self.0[house] -= other.0[house];
        }
    }

    /// The houses whose slots pass a test, which should have no branch and fail an empty set.
    #[inline]
    pub(super) fn matching(&self, test: impl Fn(Slots) -> bool) -> Houses {
        // Sixteen lanes, each as wide as its share of the answer, compile to a few vector steps.
        let half = |slots: &[Slots]| {
            let bits =
                slots.iter().zip(0..16).map(|(&slots, bit)| if test(slots) { 1 << bit } else { 0 });
            u32::from(bits.fold(0_u16, |all, bit| all | bit))
        };
        Houses(half(&self.0[..16]) | (half(&self.0[16..]) << 16))
    }
}

impl Index<House> for PerHouse {
    type Output = Slots;

    fn index(&self, house: House) -> &Slots {
        &self.0[house.number()]
    }
}
