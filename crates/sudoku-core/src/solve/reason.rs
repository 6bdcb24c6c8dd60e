//! Why a puzzle is broken, in words. Every front end says it with these.

use std::fmt;

use super::{Ambiguity, Conflict, Diagnosis};
use crate::grid::{Cell, Digit, Notation};

impl Diagnosis {
    /// The cause and the cure, a statement to a line; the lines of a list are indented.
    /// It is empty for a puzzle with one solution.
    ///
    /// ```
    /// use sudoku_core::{grid::Notation, solve::diagnose};
    ///
    /// let reason = diagnose(&format!("{:.<81}", "44").parse()?).reason(Notation::Lettered);
    /// assert!(reason.starts_with("these givens cannot both be right: A1=4 A2=4\n"));
    /// # Ok::<(), sudoku_core::grid::ParseGridError>(())
    /// ```
    pub fn reason(&self, notation: Notation) -> String {
        match self {
            Self::None(conflict) => conflict.reason(notation),
            Self::Unique(_) => String::new(),
            Self::Multiple(ambiguity) => ambiguity.reason(notation),
        }
    }
}

impl fmt::Display for Diagnosis {
    /// The solution; or `none` or `multiple`, with the reason on the lines below.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.outcome())?;
        self.reason(Notation::RowColumn).lines().try_for_each(|line| write!(f, "\n  {line}"))
    }
}

impl Conflict {
    fn reason(&self, notation: Notation) -> String {
        let cannot = match self.givens.len() {
            2 => "these givens cannot both".to_owned(),
            count => format!("these {count} givens cannot all"),
        };
        let givens = || self.puzzle.digits().filter(|&(cell, _)| self.givens.contains(cell));
        let cure = match self.slips.len() {
            0 => "no change to a single given leaves exactly one solution",
            1 => "one change leaves exactly one solution:",
            _ => "any one of these changes leaves exactly one solution:",
        };
        let mut text = format!("{cannot} be right: {}\n{cure}", list(givens(), notation));
        for (cell, given) in givens() {
            for slip in self.slips.iter().filter(|slip| slip.cell == cell) {
                let (cell, digit) = (cell.named(notation), slip.digit);
                let or_erase = if slip.removable { ", or erase it" } else { "" };
                text += &format!("\n  change the {given} in {cell} to {digit}{or_erase}");
            }
        }
        text
    }
}

impl Ambiguity {
    fn reason(&self, notation: Notation) -> String {
        let these = match self.clues.len() {
            1 => "this clue".to_owned(),
            count => format!("these {count} clues"),
        };
        format!(
            "two of its solutions differ in {} cells\nadd {these} to leave only one: {}",
            self.differences().len(),
            list(self.clues.iter().copied(), notation),
        )
    }
}

fn list(clues: impl Iterator<Item = (Cell, Digit)>, notation: Notation) -> String {
    let clues = clues.map(|(cell, digit)| format!("{}={digit}", cell.named(notation)));
    clues.collect::<Vec<_>>().join(" ")
}
