//! The patterns that a puzzle's clues can form.

use std::fmt;
use std::str::FromStr;

use crate::kind::Square;

/// How a puzzle's pattern of clues maps onto itself.
///
/// ```
/// use sudoku_core::generate::Symmetry;
///
/// assert_eq!("mirror".parse(), Ok(Symmetry::Mirror));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// In no way, except by chance.
    None,
    /// By half a turn, as in most newspapers.
    #[default]
    Rotational,
    /// Left to right.
    Mirror,
    /// Across the diagonal that starts at r1c1.
    Diagonal,
    /// By a quarter turn.
    Quarter,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::Rotational, Self::Mirror, Self::Diagonal, Self::Quarter];

    /// The name that parses to it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::Quarter => "quarter",
        }
    }

    /// The cells of a grid with this side, in the sets that hold clues together or not at all.
    pub(super) fn orbits(self, size: usize) -> Vec<Orbit> {
        let orbit = |first: usize| {
            let mut orbit = Orbit { cells: [first as u16; 4], len: 1 };
            let mut next = self.image(first, size);
            while next > first {
                orbit.cells[usize::from(orbit.len)] = next as u16;
                orbit.len += 1;
                next = self.image(next, size);
            }
            // Each orbit is listed under its first cell.
            (next == first).then_some(orbit)
        };
        (0..size * size).filter_map(orbit).collect()
    }

    fn image(self, cell: usize, size: usize) -> usize {
        let (square, last) = (Square::from_index(cell, size), size - 1);
        let (row, column) = (square.row(), square.column());
        let image = match self {
            Self::None => square,
            Self::Rotational => Square::new(last - row, last - column),
            Self::Mirror => Square::new(row, last - column),
            Self::Diagonal => Square::new(column, row),
            Self::Quarter => Square::new(column, last - row),
        };
        image.index(size)
    }
}

/// The one, two or four cells that a symmetry maps onto each other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Orbit {
    cells: [u16; 4],
    len: u8,
}

impl Orbit {
    /// Their places in reading order.
    pub(super) fn cells(&self) -> impl ExactSizeIterator<Item = usize> {
        self.cells[..usize::from(self.len)].iter().map(|&cell| cell.into())
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the symmetries are none, rotational, mirror, diagonal and quarter")]
#[non_exhaustive]
pub struct ParseSymmetryError;

impl FromStr for Symmetry {
    type Err = ParseSymmetryError;

    /// Reads a symmetry's name, in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |symmetry: &Self| symmetry.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or(ParseSymmetryError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_symmetry_groups_the_cells_as_its_name_says() {
        let of_r1c2 = |symmetry: &Symmetry| {
            let cells = symmetry.orbits(9)[1].cells().collect::<Vec<_>>();
            cells.iter().map(|&cell| Square::from_index(cell, 9).to_string()).collect::<String>()
        };
        let expected = ["r1c2", "r1c2r9c8", "r1c2r1c8", "r1c2r2c1", "r1c2r2c9r9c8r8c1"];
        assert!(Symmetry::ALL.iter().map(of_r1c2).eq(expected));
        for &symmetry in Symmetry::ALL {
            for size in [4, 9] {
                let mut cells: Vec<_> =
                    symmetry.orbits(size).iter().flat_map(Orbit::cells).collect();
                cells.sort_unstable();
                assert!(cells.into_iter().eq(0..size * size));
            }
            assert_eq!(symmetry.to_string().to_uppercase().parse(), Ok(symmetry));
        }
        assert_eq!("spiral".parse::<Symmetry>(), Err(ParseSymmetryError));
    }
}
