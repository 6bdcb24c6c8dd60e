//! The tables that say which cells share a house and which see each other.
//!
//! Every technique reads them, and so serves every kind of grid up to 9x9. A smaller grid lies in
//! the top left corner of the 81 cells, and the houses that it lacks are empty.

use super::houses::{House, Houses, PerHouse};
use super::slots::Slots;
use crate::grid::{Cell, CellSet, DigitSet, Unit, UnitKind};
use crate::kind::HouseKind;

/// The 81 cells, padded to a whole number of vectors.
pub(super) const PADDED_CELLS: usize = 88;

pub(super) static CLASSIC: Board = Board::new(&CLASSIC_HOUSES, &[CellSet::EMPTY; 81]);

const CLASSIC_HOUSES: [CellSet; 32] = {
    let (mut houses, mut index) = ([CellSet::EMPTY; 32], 0);
    while index < 27 {
        let kind = [UnitKind::Box, UnitKind::Column, UnitKind::Row][index / 9];
        houses[index] = Unit::at(kind, index % 9).cells();
        index += 1;
    }
    houses
};

pub(super) struct Board {
    pub(super) all_cells: CellSet,
    pub(super) digits: DigitSet,
    pub(super) houses: Houses,
    /// Every slot of every house.
    pub(super) slots: PerHouse,
    /// Whether the boxes are the classic nine, for which some searches have a faster way.
    pub(super) has_classic_boxes: bool,
    /// Whether diagonals or cages give any cell peers outside its row, column and box.
    pub(super) has_extra_peers: bool,
    cells: [CellSet; 32],
    members: [[Cell; 9]; 32],
    peers: [CellSet; 81],
    footprints: [Footprint; 81],
}

/// What filling a cell touches.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    /// The cell's own slots, and those of its peers.
    pub(super) own: PerHouse,
    pub(super) seen: PerHouse,
    /// Every digit for a peer, and none for any other cell.
    pub(super) peer_mask: [DigitSet; PADDED_CELLS],
    houses: Houses,
}

impl Board {
    /// The board of these houses, by number, where each cell also sees the rest of its cage.
    pub(super) const fn new(houses: &[CellSet; 32], cage_of: &[CellSet; 81]) -> Self {
        let footprint = Footprint {
            own: PerHouse::EMPTY,
            seen: PerHouse::EMPTY,
            peer_mask: [DigitSet::EMPTY; _],
            houses: Houses::EMPTY,
        };
        let mut board = Self {
            all_cells: CellSet::EMPTY,
            digits: DigitSet((1 << houses[0].len()) - 1),
            houses: Houses::EMPTY,
            slots: PerHouse::EMPTY,
            has_classic_boxes: true,
            has_extra_peers: false,
            cells: *houses,
            members: [[Cell::at(0); 9]; 32],
            peers: *cage_of,
            footprints: [footprint; 81],
        };
        let mut index = 0;
        while index < House::COUNT {
            board.add_house(House::numbered(index));
            index += 1;
        }
        index = 0;
        while index < 81 {
            board.has_extra_peers |= !cage_of[index].is_empty();
            board.add_peers(Cell::at(index));
            index += 1;
        }
        board
    }

    const fn add_house(&mut self, house: House) {
        let (number, cells) = (house.number(), self.cells[house.number()]);
        match house.kind() {
            HouseKind::Box => self.has_classic_boxes &= cells.0 == CLASSIC_HOUSES[number].0,
            HouseKind::Diagonal => self.has_extra_peers |= !cells.is_empty(),
            _ => {}
        }
        self.all_cells = self.all_cells.union(cells);
        let (mut rest, mut slot) = (cells, 0);
        while let Some(cell) = rest.first() {
            let footprint = &mut self.footprints[cell.index()];
            footprint.own.0[number] = Slots::of(slot);
            footprint.houses = footprint.houses.union(Houses::of(house));
            self.houses = self.houses.union(Houses::of(house));
            self.slots.0[number] = self.slots.0[number].union(Slots::of(slot));
            self.members[number][slot] = cell;
            self.peers[cell.index()] = self.peers[cell.index()].union(cells);
            (rest, slot) = (rest.without(cell), slot + 1);
        }
    }

    const fn add_peers(&mut self, cell: Cell) {
        let mut rest = self.peers[cell.index()].without(cell);
        self.peers[cell.index()] = rest;
        while let Some(peer) = rest.first() {
            self.footprints[cell.index()].peer_mask[peer.index()] = DigitSet::ALL;
            let mut houses = self.footprints[peer.index()].houses.0;
            while houses != 0 {
                let number = houses.trailing_zeros() as usize;
                let slot = self.footprints[peer.index()].own.0[number];
                self.footprints[cell.index()].seen.0[number].0 |= slot.0;
                houses &= houses - 1;
            }
            rest = rest.without(peer);
        }
    }

    pub(super) fn cells(&self, house: House) -> CellSet {
        self.cells[house.number()]
    }

    pub(super) fn cell_at(&self, house: House, slot: usize) -> Cell {
        self.members[house.number()][slot]
    }

    pub(super) fn cells_at(&self, house: House, slots: Slots) -> CellSet {
        slots.iter().map(|slot| self.cell_at(house, slot)).collect()
    }

    /// The slots that these cells have in a house.
    pub(super) fn slots_of(&self, cells: CellSet, house: House) -> Slots {
        cells.iter().fold(Slots::EMPTY, |slots, cell| slots | self.footprint(cell).own[house])
    }

    pub(super) fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that see every one of these.
    pub(super) fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & self.peers(cell))
    }

    pub(super) fn footprint(&self, cell: Cell) -> &Footprint {
        &self.footprints[cell.index()]
    }

    pub(super) fn houses_of(&self, cell: Cell) -> Houses {
        self.footprint(cell).houses
    }

    /// A cell's row, column or box.
    pub(super) fn house_of(&self, cell: Cell, kind: HouseKind) -> House {
        match kind {
            HouseKind::Row => House::at(kind, cell.row()),
            HouseKind::Column => House::at(kind, cell.column()),
            // A box has a lower number than any line.
            _ => House::numbered(self.houses_of(cell).0.trailing_zeros() as usize),
        }
    }

    /// The houses that hold all of these cells.
    pub(super) fn houses_holding(&self, cells: CellSet) -> Houses {
        cells.iter().fold(self.houses, |houses, cell| houses & self.houses_of(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classic_board_agrees_with_the_grid() {
        for cell in Cell::all() {
            assert_eq!(CLASSIC.peers(cell), cell.peers());
            let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
            for (kind, unit) in kinds.into_iter().zip(cell.units()) {
                let house = CLASSIC.house_of(cell, kind);
                let slot = CLASSIC.slots_of(CellSet::of(cell), house).lowest();
                assert_eq!((house.index(), CLASSIC.cells(house)), (unit.index(), unit.cells()));
                assert_eq!(CLASSIC.cell_at(house, slot), cell);
                assert_eq!(unit.cells().iter().nth(slot), Some(cell));
            }
        }
    }
}
