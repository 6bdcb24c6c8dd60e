//! Every rule that a table breaks.

use std::fmt;

use crate::grid::{Cell, CellSet, Digit, Entry, Grid, Misfit, Notation, Table, Unit};
use crate::prose::spelled;

/// One broken rule. It is displayed in plain words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The shape is wrong, or an entry is out of range.
    Misfit(Misfit),
    /// These cells are blank.
    Empty(CellSet),
    /// A unit holds a digit more than once.
    Repeat(Repeat),
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Misfit(misfit) => misfit.fmt(f),
            Self::Empty(cells) => match cells.single() {
                Some(cell) => write!(f, "1 cell is empty: {cell}"),
                None => write!(f, "{} cells are empty", cells.len()),
            },
            Self::Repeat(repeat) => repeat.named(Notation::RowColumn).fmt(f),
        }
    }
}

/// A digit that a unit holds more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// The unit.
    pub unit: Unit,
    /// The digit.
    pub digit: Digit,
    /// All the unit's cells that hold it.
    pub cells: CellSet,
}

impl Repeat {
    /// In words: `row 2 has two 1s: r2c2, r2c7`.
    pub fn named(self, notation: Notation) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let (unit, times) = (self.unit.named(notation), spelled(self.cells.len()));
            write!(f, "{unit} has {times} {}s: ", self.digit)?;
            let names: Vec<_> =
                self.cells.iter().map(|cell| cell.named(notation).to_string()).collect();
            f.write_str(&names.join(", "))
        })
    }
}

/// Every repeat in a grid: rows first, then columns, then boxes.
pub fn repeats(grid: &Grid) -> impl Iterator<Item = Repeat> + use<> {
    let mut places = [CellSet::EMPTY; 9];
    for (cell, digit) in grid.digits() {
        places[digit.index()] |= CellSet::of(cell);
    }
    let in_unit = move |unit: Unit| {
        Digit::all().map(move |digit| Repeat {
            unit,
            digit,
            cells: places[digit.index()] & unit.cells(),
        })
    };
    Unit::all().flat_map(in_unit).filter(|repeat| repeat.cells.len() > 1)
}

/// Every rule that a table breaks; none exactly when [`is_valid_table`](super::is_valid_table) holds.
///
/// Blanks and repeats are looked for only in a 9x9 table, as in any other the units are unknown.
///
/// ```
/// use sudoku_core::check::{Problem, problems};
/// use sudoku_core::grid::{CellSet, Table};
///
/// assert_eq!(problems(&Table::from_rows(&[[0; 9]; 9])), [Problem::Empty(CellSet::ALL)]);
/// ```
pub fn problems(table: &Table) -> Vec<Problem> {
    let mut problems: Vec<_> = table.misfits().map(Problem::Misfit).collect();
    if let Some(grid) = table.digits() {
        let entries = Cell::all().zip(table.rows().flatten());
        let blanks: CellSet =
            entries.filter_map(|(cell, entry)| (entry == Entry::Blank).then_some(cell)).collect();
        if !blanks.is_empty() {
            problems.push(Problem::Empty(blanks));
        }
        problems.extend(repeats(&grid).map(Problem::Repeat));
    }
    problems
}

impl Grid {
    /// Whether this is a true Sudoku square.
    ///
    /// ```
    /// use sudoku_core::grid::Grid;
    ///
    /// let grid: Grid = "172549683645873219389261745496327851813456972257198436964715328731682594528934167".parse()?;
    /// assert!(grid.is_solved() && grid.problems().is_empty());
    /// assert_eq!(Grid::EMPTY.problems()[0].to_string(), "81 cells are empty");
    /// # Ok::<(), sudoku_core::grid::ParseGridError>(())
    /// ```
    pub fn is_solved(&self) -> bool {
        super::is_valid_table(&self.into())
    }

    /// Every rule that this grid breaks.
    pub fn problems(&self) -> Vec<Problem> {
        problems(&self.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::SOLVED;

    #[test]
    fn a_true_square_has_no_problems() {
        assert_eq!(problems(&(&SOLVED.parse::<Grid>().unwrap()).into()), []);
    }

    #[test]
    fn blanks_come_before_repeats() {
        let grid: Grid = SOLVED.replacen('1', ".", 1).replacen('7', "4", 1).parse().unwrap();
        let told: Vec<_> = problems(&(&grid).into()).iter().map(Problem::to_string).collect();
        assert_eq!(told[..2], ["1 cell is empty: r1c1", "row 1 has two 4s: r1c2, r1c5"]);
    }

    #[test]
    fn a_repeat_is_told_once_for_each_unit_with_all_its_cells() {
        let grid: Grid = format!("{:.<81}", "44......4").parse().unwrap();
        let told: Vec<_> =
            repeats(&grid).map(|repeat| repeat.named(Notation::Lettered).to_string()).collect();
        assert_eq!(told, ["row A has three 4s: A1, A2, A9", "box 1 has two 4s: A1, A2"]);
    }
}
