//! Rows, columns and boxes.

use std::fmt;

use super::{Cell, CellSet, Notation};

/// The three kinds of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three by three cells.
    Box,
}

impl UnitKind {
    /// Rows, columns, boxes.
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// The nine units of this kind; boxes run in reading order.
    #[inline]
    pub fn units(self) -> impl DoubleEndedIterator<Item = Unit> + Clone {
        (0..9).map(move |index| Unit::at(self, index))
    }

    /// `row`, `column` or `box`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// Nine cells that must hold each digit once. It is displayed as `row 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit {
    kind: UnitKind,
    index: u8,
}

static CELLS: [[CellSet; 9]; 3] = {
    let mut cells = [[CellSet::EMPTY; 9]; 3];
    let mut step = 0;
    while step < 3 * 81 {
        let (kind, cell) = (step / 81, Cell::at(step % 81));
        let index = cell.unit(UnitKind::ALL[kind]).index();
        cells[kind][index] = cells[kind][index].with(cell);
        step += 1;
    }
    cells
};

impl Unit {
    /// The unit of this kind at this place, from 0 to 8.
    pub const fn new(kind: UnitKind, index: usize) -> Option<Self> {
        if index < 9 { Some(Self::at(kind, index)) } else { None }
    }

    #[inline]
    pub(crate) const fn at(kind: UnitKind, index: usize) -> Self {
        debug_assert!(index < 9);
        Self { kind, index: index as u8 }
    }

    /// The rows, then the columns, then the boxes.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        UnitKind::ALL.into_iter().flat_map(UnitKind::units)
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> UnitKind {
        self.kind
    }

    /// The place among the units of its kind, from 0 to 8.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The unit's nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.kind as usize][self.index()]
    }

    /// The unit's name beside cells in the given notation: `row 4` or `row D`.
    pub fn named(self, notation: Notation) -> impl fmt::Display {
        fmt::from_fn(move |f| match (self.kind, notation) {
            (UnitKind::Row, Notation::Lettered) => {
                write!(f, "row {}", char::from(b'A' + self.index))
            }
            _ => write!(f, "{} {}", self.kind.name(), self.index + 1),
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named(Notation::RowColumn).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_count_in_reading_order() {
        let [row, column, block] = "r4c7".parse::<Cell>().unwrap().units();
        assert_eq!(format!("{row}, {column}, {block}"), "row 4, column 7, box 6");
        assert_eq!(row.named(Notation::Lettered).to_string(), "row D");
        assert_eq!([5, 9].map(|index| Unit::new(UnitKind::Box, index)), [Some(block), None]);
        assert!(block.cells().iter().map(Cell::index).eq([33, 34, 35, 42, 43, 44, 51, 52, 53]));
    }
}
