//! Rows, columns, boxes, jigsaw regions and diagonals.

use std::fmt;

use super::Square;
use super::square::{cell_set, row_letter};
use crate::grid::{CellSet, Notation};

/// What a [`House`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Across.
    Row,
    /// Down.
    Column,
    /// A rectangle.
    Box,
    /// A jigsaw's stand-in for a box.
    Region,
    /// Corner to corner. The first starts at the top left, the second at the top right.
    Diagonal,
}

impl HouseKind {
    /// `row`, `column`, `box`, `region` or `diagonal`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
        }
    }
}

/// Squares that must hold every value once. It is displayed as `region 4` or `the main diagonal`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub(super) kind: HouseKind,
    pub(super) index: usize,
    pub(super) squares: Vec<Square>,
}

impl House {
    /// What it is.
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// The place among the houses of its kind, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its squares, in reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Its squares as cells, for a layout up to 9x9.
    pub fn cells(&self) -> CellSet {
        cell_set(&self.squares)
    }

    /// The house's name beside cells in the given notation: `row 4` or `row D`.
    pub fn named(&self, notation: Notation) -> impl fmt::Display + use<> {
        let (kind, index) = (self.kind, self.index);
        fmt::from_fn(move |f| match (kind, notation) {
            (HouseKind::Diagonal, _) if index == 0 => f.write_str("the main diagonal"),
            (HouseKind::Diagonal, _) => f.write_str("the anti-diagonal"),
            (HouseKind::Row, Notation::Lettered) => write!(f, "row {}", row_letter(index)),
            _ => write!(f, "{} {}", kind.name(), index + 1),
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named(Notation::RowColumn).fmt(f)
    }
}
