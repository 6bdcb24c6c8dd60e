//! The smallest change that makes a wrong square right.

use std::fmt;

use super::repeats;
use crate::grid::{Cell, Digit, Grid, Table};

/// Two wrong cells, each clashing in its three units, involve no more cells than this.
const MOST_SUSPECTS: usize = 8;

/// A change that makes a table a true Sudoku square. It is displayed as `changing r2c2 to 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mend {
    /// Put this digit in this cell.
    Change(Cell, Digit),
    /// Exchange these cells' digits.
    Swap(Cell, Cell),
}

/// The change of one cell, or else the swap of two, that makes a 9x9 table valid, if there is one.
///
/// ```
/// use sudoku_core::{check::mend, grid::Grid};
///
/// let grid: Grid = "467581239512794816189326574618239745723145968945678123351967482294813657876452391".parse()?;
/// assert_eq!(mend(&(&grid).into()).unwrap().to_string(), "changing r2c2 to 3");
/// # Ok::<(), sudoku_core::grid::ParseGridError>(())
/// ```
pub fn mend(table: &Table) -> Option<Mend> {
    let grid = table.digits()?;
    // A cell that has to change is blank, or clashes with another.
    let suspects = repeats(&grid).fold(!grid.filled(), |cells, repeat| cells | repeat.cells);
    let works = |mend: &Mend| mend.apply(grid).is_solved();
    let changes = suspects
        .iter()
        .filter_map(|cell| Some(Mend::Change(cell, grid.candidates(cell).single()?)));
    let swaps = suspects.iter().flat_map(|first| {
        suspects
            .iter()
            .filter(move |&second| second > first)
            .map(move |second| Mend::Swap(first, second))
    });
    if suspects.len() > MOST_SUSPECTS {
        return None;
    }
    changes.chain(swaps).find(works)
}

impl Mend {
    /// The grid after the change.
    #[must_use]
    pub fn apply(self, grid: Grid) -> Grid {
        match self {
            Self::Change(cell, digit) => grid.with(cell, Some(digit)),
            Self::Swap(one, other) => grid.with(one, grid.get(other)).with(other, grid.get(one)),
        }
    }
}

impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Change(cell, digit) => write!(f, "changing {cell} to {digit}"),
            Self::Swap(first, second) => write!(f, "swapping {first} and {second}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::SOLVED;

    fn mend_of(grid: Grid) -> Option<Mend> {
        mend(&(&grid).into())
    }

    #[test]
    fn every_single_change_and_every_swap_is_found() {
        let solved: Grid = SOLVED.parse().unwrap();
        for (cell, digit) in solved.digits() {
            for wrong in (0..=9).filter(|&value| value != digit.get()) {
                assert_eq!(
                    mend_of(solved.with(cell, Digit::new(wrong))),
                    Some(Mend::Change(cell, digit))
                );
            }
            for (other, its) in solved.digits().filter(|&(other, its)| other > cell && its != digit)
            {
                let swapped = solved.with(cell, Some(its)).with(other, Some(digit));
                let Some(Mend::Swap(a, b)) = mend_of(swapped) else {
                    panic!("no swap for {cell} and {other}")
                };
                assert!(swapped.with(a, swapped.get(b)).with(b, swapped.get(a)).is_solved());
            }
        }
    }

    #[test]
    fn a_swap_names_its_cells_in_reading_order() {
        let mend = mend_of(SOLVED.replacen("17", "71", 1).parse().unwrap());
        assert_eq!(mend.unwrap().to_string(), "swapping r1c1 and r1c2");
    }

    #[test]
    fn a_true_square_and_a_hopeless_one_have_no_mend() {
        for line in [SOLVED.into(), SOLVED.replacen(['1', '7'], "9", 2), "5".repeat(81)] {
            assert_eq!(mend_of(line.parse().unwrap()), None, "{line}");
        }
    }
}
