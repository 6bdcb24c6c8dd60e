//! A position together with the rules that it is played by.

use sudoku_core::grid::{Grid, InPlay};
use sudoku_core::kind::{Layout, Puzzle};
use sudoku_core::logic::Geometry;

use crate::{Failure, attempt_at};

/// A position on any kind of grid up to 9x9, for a [`Hint`](crate::Hint) or an [`Explain`](crate::Explain).
///
/// ```
/// use sudoku_formats::read::{Options, read_all};
/// use sudoku_report::Attempt;
///
/// let read = |text| read_all(text, Options::default()).unwrap()[0].kind_puzzle().unwrap();
/// let so_far = Attempt::of_kind(&read("2x2:3_2e2_1f1")).unwrap();
/// let attempt = so_far.at(&read("2x2:3f2_1f1")).unwrap();
/// assert_eq!(attempt.position().entries().count(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(crate) geometry: Geometry,
    position: InPlay,
}

impl Attempt {
    /// The start of a puzzle. It fails above 9x9.
    pub fn of_kind(puzzle: &Puzzle) -> Result<Self, Failure> {
        let geometry = Geometry::new(puzzle.layout()).map_err(Failure::new)?;
        let givens = puzzle.to_grid().unwrap_or(Grid::EMPTY);
        Ok(Self { geometry, position: InPlay::new(givens) })
    }

    /// The same digits as an attempt at `puzzle`, which has the givens and the rules.
    ///
    /// A plain grid of the right size will do for a killer or a jigsaw, since few people can type
    /// out their cages or regions.
    pub fn at(self, puzzle: &Puzzle) -> Result<Self, Failure> {
        let start = Self::of_kind(puzzle)?;
        let is_plain = |own: &Layout| Layout::boxed(puzzle.size()).as_ref() == Ok(own);
        let classic = Layout::classic();
        let own = self.geometry.layout().unwrap_or(&classic);
        if own != puzzle.layout() && !is_plain(own) {
            let (kind, own_kind) = (puzzle.kind(), own.kind());
            return Err(Failure::new(if kind == own_kind {
                "the grid has other regions or cages than the puzzle".to_owned()
            } else {
                format!("the puzzle is {kind}, and the grid is {own_kind}")
            }));
        }
        Ok(Self { position: attempt_at(start.position.givens(), self.position)?, ..start })
    }

    /// The givens, entries and marks.
    pub fn position(&self) -> &InPlay {
        &self.position
    }
}

impl From<InPlay> for Attempt {
    /// A position on the classic grid.
    fn from(position: InPlay) -> Self {
        Self { geometry: Geometry::CLASSIC, position }
    }
}
