//! The nine slots of a unit as bits, and the search for locked sets among them.

use std::iter;

use crate::grid::{Cell, CellSet, DigitSet, Unit, UnitKind, operators};

/// A set of the numbers 0 to 8: the cells of a unit in reading order, or lines, or digits.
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

    /// The slots whose entries pass a test.
    pub(super) fn matching(entries: &[Self; 9], test: impl Fn(Self) -> bool) -> Self {
        Self((0..9).fold(0, |bits, slot| bits | u16::from(test(entries[slot])) << slot))
    }

    /// These slots as cells of a unit.
    pub(super) fn cells(self, unit: Unit) -> CellSet {
        self.iter().map(|slot| cell_at(unit, slot)).collect()
    }

    /// These slots as digits.
    pub(super) fn digits(self) -> DigitSet {
        DigitSet(self.0)
    }

    /// These slots as units of one kind.
    pub(super) fn units(self, kind: UnitKind) -> impl Iterator<Item = Unit> + Clone {
        self.iter().map(move |index| Unit::at(kind, index))
    }
}

impl From<DigitSet> for Slots {
    fn from(digits: DigitSet) -> Self {
        Self(digits.0)
    }
}

operators!(bits Slots);

/// A unit's place in [`SCAN`].
pub(super) const fn number(unit: Unit) -> usize {
    9 * (2 - unit.kind() as usize) + unit.index()
}

/// The units in the order that the scale scans them: boxes, columns, rows.
pub(super) static SCAN: [Unit; 27] = {
    let mut units = [Unit::at(UnitKind::Row, 0); 27];
    let mut turn = 0;
    while turn < 27 {
        units[turn] = Unit::at(UnitKind::ALL[2 - turn / 9], turn % 9);
        turn += 1;
    }
    units
};

/// A cell's units, each with the cell's slot in it: box, row, column.
pub(super) static UNITS_OF: [[(Unit, Slots); 3]; 81] = {
    let mut units_of = [[(Unit::at(UnitKind::Row, 0), Slots::EMPTY); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let [row, column, block] = cell.units();
        units_of[index] = [
            (block, Slots::of(cell.row() % 3 * 3 + cell.column() % 3)),
            (row, Slots::of(cell.column())),
            (column, Slots::of(cell.row())),
        ];
        index += 1;
    }
    units_of
};

static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::at(0); 9]; 27];
    let mut turn = 0;
    while turn < 3 * 81 {
        let (unit, slot) = UNITS_OF[turn / 3][turn % 3];
        members[number(unit)][slot.0.trailing_zeros() as usize] = Cell::at(turn / 3);
        turn += 1;
    }
    members
};

/// A cell's box, row and column, each with the cell's slot in it.
pub(super) fn units_of(cell: Cell) -> [(Unit, Slots); 3] {
    UNITS_OF[cell.index()]
}

pub(super) fn cell_at(unit: Unit, slot: usize) -> Cell {
    MEMBERS[number(unit)][slot]
}

/// The units that hold all of these cells, of which there is at least one: box, row, column.
pub(super) fn units_holding(cells: CellSet) -> impl Iterator<Item = Unit> + Clone {
    let units = units_of(cells.first().unwrap_or(Cell::at(0))).map(|(unit, _)| unit);
    units.into_iter().filter(move |unit| cells.is_subset(unit.cells()))
}

/// The cells that see every one of these.
pub(super) fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}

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
    fn slots_and_cells_name_each_other() {
        for cell in Cell::all() {
            for (unit, slot) in units_of(cell) {
                assert_eq!(cell_at(unit, slot.lowest()), cell);
                assert_eq!(unit.cells().iter().nth(slot.lowest()), Some(cell));
            }
        }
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
