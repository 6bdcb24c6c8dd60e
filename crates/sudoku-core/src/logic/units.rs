//! Slots in all 27 units side by side, so that they are changed and tested as vectors.

use std::ops::Index;

use super::slots::{SCAN, Slots, UNITS_OF, number};
use crate::grid::{Cell, Unit, operators};

/// Slots for each unit, by its [`number`]. The last five entries are padding, and stay empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct PerUnit([Slots; 32]);

impl PerUnit {
    const EMPTY: Self = Self([Slots::EMPTY; 32]);
    pub(super) const ALL: Self = {
        let (mut all, mut unit) = (Self::EMPTY, 0);
        while unit < 27 {
            all.0[unit] = Slots(0o777);
            unit += 1;
        }
        all
    };

    #[inline]
    pub(super) fn remove(&mut self, other: &Self) {
        for unit in 0..self.0.len() {
            self.0[unit] -= other.0[unit];
        }
    }

    /// The units whose slots pass a test, which should have no branch.
    #[inline]
    pub(super) fn matching(&self, test: impl Fn(Slots) -> bool) -> Units {
        // Sixteen lanes, each as wide as its share of the answer, compile to a few vector steps.
        let half = |slots: &[Slots]| {
            let bits =
                slots.iter().zip(0..16).map(|(&slots, bit)| if test(slots) { 1 << bit } else { 0 });
            u32::from(bits.fold(0_u16, |all, bit| all | bit))
        };
        Units((half(&self.0[..16]) | half(&self.0[16..]) << 16) & Units::ALL.0)
    }

    const fn add(&mut self, cell: usize) {
        let mut home = 0;
        while home < 3 {
            let (unit, slot) = UNITS_OF[cell][home];
            self.0[number(unit)].0 |= slot.0;
            home += 1;
        }
    }
}

impl Index<Unit> for PerUnit {
    type Output = Slots;

    fn index(&self, unit: Unit) -> &Slots {
        &self.0[number(unit) % 32]
    }
}

/// A set of units, which it yields in the order of the scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Units(u32);

impl Units {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << 27) - 1);
    pub(super) const BOXES: Self = Self(0o777);

    pub(super) fn without(self, unit: Unit) -> Self {
        Self(self.0 & !(1 << number(unit)))
    }

    /// The box, row and column of a cell.
    pub(super) fn of(cell: Cell) -> Self {
        footprint(cell).units
    }
}

operators!(bits Units);

impl Iterator for Units {
    type Item = Unit;

    fn next(&mut self) -> Option<Unit> {
        let unit = *SCAN.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(unit)
    }
}

/// What filling a cell touches.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    /// The cell's own slots, and those of its peers.
    pub(super) own: PerUnit,
    pub(super) seen: PerUnit,
    pub(super) peers: [Cell; 20],
    units: Units,
}

static FOOTPRINTS: [Footprint; 81] = {
    let (own, seen, units) = (PerUnit::EMPTY, PerUnit::EMPTY, Units::NONE);
    let mut all = [Footprint { own, seen, peers: [Cell::at(0); 20], units }; 81];
    let mut cell = 0;
    while cell < 81 {
        let [(block, _), (row, _), (column, _)] = UNITS_OF[cell];
        let near = block.cells().union(row.cells()).union(column.cells());
        let (mut rest, mut count) = (near.without(Cell::at(cell)), 0);
        while let Some(peer) = rest.first() {
            all[cell].seen.add(peer.index());
            all[cell].peers[count] = peer;
            (rest, count) = (rest.without(peer), count + 1);
        }
        all[cell].own.add(cell);
        all[cell].units = Units(1 << number(block) | 1 << number(row) | 1 << number(column));
        cell += 1;
    }
    all
};

#[inline]
pub(super) fn footprint(cell: Cell) -> &'static Footprint {
    &FOOTPRINTS[cell.index()]
}
