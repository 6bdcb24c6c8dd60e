//! Classic puzzles whose givens stand exactly where a setter wants them.

use std::str::FromStr;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::grid::{Cell, CellSet, Grid, UnitKind};
use crate::solve::Backend;

/// Solutions are counted up to this many. Above it, all choices of givens look equally bad.
const MOST_COUNTED: u64 = 20_000;
/// The search ends after so many passes over the givens that did not lower the count.
const IDLE_PASSES: u32 = 3;

/// The cells of a 9x9 that are to hold givens.
///
/// It parses from 81 characters: `.`, `0` or `_` for a blank, and anything else for a given. Spaces,
/// commas and the lines of a frame are passed over.
///
/// ```
/// use sudoku_core::generate::Pattern;
///
/// let pattern: Pattern = "x..x..x..\n".repeat(9).parse()?;
/// assert_eq!(pattern.cells().len(), 27);
/// # Ok::<(), sudoku_core::generate::ParsePatternError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(CellSet);

impl Pattern {
    /// The cells that are to hold givens.
    pub fn cells(self) -> CellSet {
        self.0
    }

    /// Whether two parallel lines through the same boxes have no givens, and so could be swapped.
    pub(super) fn has_twin_lines(self) -> bool {
        [UnitKind::Row, UnitKind::Column].into_iter().any(|kind| {
            let is_bare: Vec<_> =
                kind.units().map(|line| (line.cells() & self.0).is_empty()).collect();
            is_bare.chunks(3).any(|band| band.iter().filter(|&&bare| bare).count() > 1)
        })
    }

    /// Takes the givens from a full grid, and changes one at a time toward fewer solutions.
    pub(super) fn search(
        self,
        full: &Grid,
        backend: Backend,
        random: &mut impl Rng,
    ) -> Option<Grid> {
        let mut puzzle = (!self.0).iter().fold(*full, |grid, cell| grid.with(cell, None));
        let mut count = backend.count_all(&[puzzle], MOST_COUNTED)[0];
        let (mut cells, mut idle_passes): (Vec<_>, _) = (self.0.iter().collect(), 0);
        while count > 1 && idle_passes < IDLE_PASSES {
            idle_passes += 1;
            cells.shuffle(random);
            for &cell in &cells {
                let others =
                    puzzle.candidates(cell).iter().map(|digit| puzzle.with(cell, Some(digit)));
                let mut trials: Vec<_> = others.filter(|&trial| trial != puzzle).collect();
                trials.shuffle(random);
                let counts = backend.count_all(&trials, MOST_COUNTED.min(count + 1));
                let solvable = trials.into_iter().zip(counts).filter(|&(_, count)| count > 0);
                // An equally good change is taken too, as it may lead somewhere better.
                if let Some((trial, fewest)) = solvable.min_by_key(|&(_, count)| count)
                    && fewest <= count
                {
                    if fewest < count {
                        idle_passes = 0;
                    }
                    (puzzle, count) = (trial, fewest);
                }
            }
        }
        (count == 1).then_some(puzzle)
    }
}

impl From<CellSet> for Pattern {
    fn from(cells: CellSet) -> Self {
        Self(cells)
    }
}

/// The text does not have 81 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a pattern has 81 cells, each `x` for a given or `.` for a blank, but this one has {count}"
)]
pub struct ParsePatternError {
    count: usize,
}

impl FromStr for Pattern {
    type Err = ParsePatternError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_frame = |sign: char| {
            sign.is_whitespace() || ",;|+-=".contains(sign) || ('─'..='╿').contains(&sign)
        };
        let signs: Vec<_> = text.chars().filter(|&sign| !is_frame(sign)).collect();
        if signs.len() != 81 {
            return Err(ParsePatternError { count: signs.len() });
        }
        Ok(Self(Cell::all().filter(|cell| !".0_".contains(signs[cell.index()])).collect()))
    }
}
