//! The 81 cells, and their two spellings.

use std::fmt;
use std::str::FromStr;

use super::{CellSet, Unit, UnitKind};

/// One of the 81 cells. It is displayed as `r4c7`; [`Cell::named`] gives the other spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// How cells are spelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// `r1c3`.
    #[default]
    RowColumn,
    /// `A3`: the row's letter, then the column's number.
    Lettered,
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let [row, column, block] = cell.units();
        peers[index] = row.cells().union(column.cells()).union(block.cells()).without(cell);
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell in this row and column, both counted from 0.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::at(9 * row + column)) } else { None }
    }

    /// The cell at this place in reading order, from 0 to 80.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        Self::new(index / 9, index % 9)
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// All cells, in reading order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self::at)
    }

    /// The place in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 to 8.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0 to 8.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The row, column or box that holds this cell.
    #[inline]
    pub const fn unit(self, kind: UnitKind) -> Unit {
        let index = match kind {
            UnitKind::Row => self.row(),
            UnitKind::Column => self.column(),
            UnitKind::Box => self.row() / 3 * 3 + self.column() / 3,
        };
        Unit::at(kind, index)
    }

    /// The row, column and box that hold this cell.
    #[inline]
    pub const fn units(self) -> [Unit; 3] {
        [self.unit(UnitKind::Row), self.unit(UnitKind::Column), self.unit(UnitKind::Box)]
    }

    /// The 20 other cells that share a unit with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// The cell's name in the given notation.
    pub fn named(self, notation: Notation) -> impl fmt::Display {
        let (row, column) = (self.row() as u8, self.column() + 1);
        fmt::from_fn(move |f| match notation {
            Notation::RowColumn => write!(f, "r{}c{column}", row + 1),
            Notation::Lettered => write!(f, "{}{column}", char::from(b'A' + row)),
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named(Notation::RowColumn).fmt(f)
    }
}

/// The text names no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is A1 to I9, or r1c1 to r9c9")]
#[non_exhaustive]
pub struct ParseCellError;

impl FromStr for Cell {
    type Err = ParseCellError;

    /// Reads either notation, in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (row, column) = match *text.as_bytes() {
            [b'r' | b'R', row, b'c' | b'C', column] => (row.wrapping_sub(b'1'), column),
            [row, column] => (row.to_ascii_uppercase().wrapping_sub(b'A'), column),
            _ => return Err(ParseCellError),
        };
        Self::new(row.into(), column.wrapping_sub(b'1').into()).ok_or(ParseCellError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_spellings_read_back() {
        for cell in Cell::all() {
            assert_eq!(cell.to_string().parse(), Ok(cell));
            assert_eq!(cell.named(Notation::Lettered).to_string().parse(), Ok(cell));
        }
        assert_eq!("d7".parse::<Cell>().unwrap().to_string(), "r4c7");
    }

    #[test]
    fn names_off_the_board_are_refused() {
        for name in ["", "A0", "A10", "J1", "r0c1", "r1c0", "r10c1", "11", "é"] {
            assert_eq!(name.parse::<Cell>(), Err(ParseCellError), "{name}");
        }
    }

    #[test]
    fn only_0_to_80_are_places_on_the_board() {
        assert!((0..200).filter_map(Cell::from_index).eq(Cell::all()));
    }

    #[test]
    fn every_cell_has_twenty_peers_that_see_it_back() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.peers().iter().all(|peer| peer.peers().contains(cell)));
        }
    }
}
