//! The nine slots of a house as bits, and the search for locked sets among them.

use std::{array, iter};

use super::houses::House;
use crate::grid::{CellSet, DigitSet, operators};
use crate::kind::HouseKind;

/// A set of the numbers 0 to 8: the cells of a house in reading order, or lines, or digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slots(pub(super) u16);

/// A table, since the processors that a portable build assumes cannot count bits.
static SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut bits = 0;
    while bits < 512 {
        sizes[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    sizes
};

impl Slots {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const ALL: Self = Self(0o777);

    pub(super) const fn of(slot: usize) -> Self {
        Self(1 << slot)
    }

    pub(super) fn len(self) -> usize {
        SIZES[usize::from(self.0) % 512].into()
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn is_single(self) -> bool {
        !self.is_empty() & self.without_lowest().is_empty()
    }

    /// Whether there are more than `count` slots. It uses no table, so that it can be vectorised.
    pub(super) fn exceeds(self, count: usize) -> bool {
        !(0..count).fold(self, |rest, _| rest.without_lowest()).is_empty()
    }

    fn without_lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// The lowest slot of a set that is not empty.
    pub(super) fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let slot = self.lowest();
            self = self.without_lowest();
            Some(slot)
        })
    }

    /// Each way to choose `size` of these slots.
    pub(super) fn subsets(self, size: usize) -> impl Iterator<Item = Self> {
        choices(array::from_fn(Self::of), self, size, size).map(|(choice, _)| choice)
    }

    /// The slots whose entries pass a test.
    pub(super) fn matching(entries: &[Self; 9], test: impl Fn(Self) -> bool) -> Self {
        Self((0..9).fold(0, |bits, slot| bits | u16::from(test(entries[slot])) << slot))
    }

    /// These slots as digits.
    pub(super) fn digits(self) -> DigitSet {
        DigitSet(self.0)
    }

    /// These slots as houses of one kind.
    pub(super) fn houses(self, kind: HouseKind) -> impl Iterator<Item = House> + Clone {
        self.iter().map(move |index| House::at(kind, index))
    }
}

impl From<DigitSet> for Slots {
    fn from(digits: DigitSet) -> Self {
        Self(digits.0)
    }
}

operators!(bits Slots);

/// Whether a set has two members or more, which is quicker to tell than how many.
pub(super) fn several(cells: CellSet) -> bool {
    cells.0 & cells.0.wrapping_sub(1) != 0
}

/// Each choice of `size` entries, all with two members or more, whose union has `width` members.
///
/// It yields the choice and the union, in ascending order of the choice's bits.
pub(super) fn locked(
    entries: [Slots; 9],
    size: usize,
    width: usize,
) -> impl Iterator<Item = (Slots, Slots)> {
    let eligible = Slots::matching(&entries, |entry| (2..=width).contains(&entry.len()));
    choices(entries, eligible, size, width)
}

/// As [`locked`], from among the `eligible` entries, whatever their sizes.
pub(super) fn choices(
    entries: [Slots; 9],
    eligible: Slots,
    size: usize,
    width: usize,
) -> impl Iterator<Item = (Slots, Slots)> {
    // Counting within the eligible bits alone: the others are set, so that carries cross them.
    let add =
        move |choice: Slots, bit| Slots((choice.0 | !eligible.0).wrapping_add(bit)) & eligible;
    let mut next = if eligible.len() < size { Slots::EMPTY } else { add(Slots::EMPTY, 1) };
    iter::from_fn(move || {
        while !next.is_empty() {
            let choice = next;
            let union = choice.iter().fold(Slots::EMPTY, |union, slot| union | entries[slot]);
            let can_grow = choice.len() < size && union.len() <= width;
            next = add(choice, if can_grow { 1 } else { 1 << choice.lowest() });
            if choice.len() == size && union.len() == width {
                return Some((choice, union));
            }
        }
        None
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::logic::fixtures::seeded;

    #[test]
    fn a_set_is_single_when_it_has_one_slot() {
        assert!((0..512).map(Slots).all(|slots| slots.is_single() == (slots.len() == 1)));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_pruned_search_finds_what_trying_every_choice_does(
            entries in prop::array::uniform9((0..64_u16).prop_map(Slots)),
            size in 1..5_usize,
            spare in 0..2_usize,
        ) {
            let union = |choice: Slots| choice.iter().fold(Slots::EMPTY, |all, i| all | entries[i]);
            let plain = (0..512)
                .map(|bits| (Slots(bits), union(Slots(bits))))
                .filter(|(choice, _)| choice.iter().all(|slot| entries[slot].len() >= 2))
                .filter(|(choice, union)| choice.len() == size && union.len() == size + spare);
            prop_assert!(locked(entries, size, size + spare).eq(plain));
        }
    }
}
