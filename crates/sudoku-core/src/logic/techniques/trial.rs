//! The last resort of a hint: a digit taken from the solver, with no argument.

use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::logic::step::Pattern;
use crate::logic::words::Words;
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Trial {
    cell: Cell,
    digit: Digit,
    /// The cell's digit in another solution.
    alternative: Option<Digit>,
}

/// Fills the cell with the fewest candidates, of those in which two solutions differ if there are two.
pub(in crate::logic) fn reveal(
    position: &Position,
    solution: &Grid,
    other: Option<&Grid>,
) -> Option<Step> {
    let is_open = |&cell: &Cell| other.is_none_or(|other| other.get(cell) != solution.get(cell));
    let cell = position.empty().iter().filter(is_open).min_by_key(|&cell| position.count(cell))?;
    let (digit, alternative) = (solution.get(cell)?, other.and_then(|other| other.get(cell)));
    let technique = if other.is_some() { Technique::Choice } else { Technique::TrialAndError };
    let mut step = Step::placing(technique, cell, digit, Trial { cell, digit, alternative });
    step.geometry = position.geometry().clone();
    Some(step)
}

impl Pattern for Trial {
    fn cells(&self) -> CellSet {
        CellSet::of(self.cell)
    }

    fn where_to_look(&self, words: Words) -> String {
        words.cell(self.cell)
    }

    fn argument(&self, words: Words, _: &Step) -> String {
        let (cell, digit) = (words.cell(self.cell), self.digit);
        match self.alternative {
            Some(other) => {
                format!("{cell} is {digit} in one solution and {other} in another. Take {digit}.")
            }
            None => format!("Every other candidate of {cell} leads to a dead end."),
        }
    }
}
