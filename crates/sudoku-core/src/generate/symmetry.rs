//! The patterns that a puzzle's clues can form.

use std::fmt;
use std::str::FromStr;

use crate::grid::Cell;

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
    /// Across the diagonal from r1c1 to r9c9.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[Self::None, Self::Rotational, Self::Mirror, Self::Diagonal];

    /// The name that parses to it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The cell that is a clue exactly when this one is. It may be the cell itself.
    pub(super) fn partner(self, cell: Cell) -> Cell {
        Cell::at(match self {
            Self::None => cell.index(),
            Self::Rotational => 80 - cell.index(),
            Self::Mirror => 9 * cell.row() + 8 - cell.column(),
            Self::Diagonal => 9 * cell.column() + cell.row(),
        })
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the symmetries are none, rotational, mirror and diagonal")]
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
    fn each_symmetry_pairs_the_cells_as_its_name_says() {
        let cell = "r1c2".parse().unwrap();
        let partners = Symmetry::ALL.iter().map(|symmetry| symmetry.partner(cell).to_string());
        assert!(partners.eq(["r1c2", "r9c8", "r1c8", "r2c1"]));
        for &symmetry in Symmetry::ALL {
            assert!(Cell::all().all(|cell| symmetry.partner(symmetry.partner(cell)) == cell));
            assert_eq!(symmetry.to_string().to_uppercase().parse(), Ok(symmetry));
        }
        assert_eq!("spiral".parse::<Symmetry>(), Err(ParseSymmetryError));
    }
}
