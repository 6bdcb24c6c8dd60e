//! Why a puzzle is broken, in words. Every front end says it with these.

use std::fmt;

use super::{Ambiguity, Conflict, Diagnosis, Slip};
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
        let givens = self.puzzle.digits().filter(|&(cell, _)| self.givens.contains(cell));
        let change = |slip: &Slip| Change {
            cell: slip.cell.named(notation).to_string(),
            from: self.puzzle.get(slip.cell).map_or(0, Digit::get).to_string(),
            to: slip.digit.to_string(),
            removable: slip.removable,
        };
        conflict(&spell(givens, notation), &[], &self.slips.iter().map(change).collect::<Vec<_>>())
    }
}

impl Ambiguity {
    fn reason(&self, notation: Notation) -> String {
        ambiguity(self.differences().len(), &spell(self.clues.iter().copied(), notation))
    }
}

fn spell(clues: impl Iterator<Item = (Cell, Digit)>, notation: Notation) -> Vec<String> {
    clues.map(|(cell, digit)| format!("{}={digit}", cell.named(notation))).collect()
}

/// A slip, spelled out.
pub(crate) struct Change {
    pub cell: String,
    pub from: String,
    pub to: String,
    pub removable: bool,
}

/// Why a puzzle of any kind has no solution.
pub(crate) fn conflict(givens: &[String], cages: &[String], changes: &[Change]) -> String {
    let noun = match (givens, cages) {
        ([], []) => return "the empty grid has no solution with these regions".to_owned(),
        (_, []) => "given",
        ([], _) => "cage",
        _ => "givens and cage",
    };
    let cannot = match givens.len() + cages.len() {
        1 => format!("this {noun} cannot"),
        2 => format!("these {noun}s cannot both"),
        count => format!("these {count} {noun}s cannot all"),
    };
    let mut text = format!("{cannot} be right: {}", [givens, cages].concat().join(" "));
    if !givens.is_empty() {
        text += match changes.len() {
            0 => "\nno change to a single given leaves exactly one solution",
            1 => "\none change leaves exactly one solution:",
            _ => "\nany one of these changes leaves exactly one solution:",
        };
    }
    for Change { cell, from, to, removable } in changes {
        let or_erase = if *removable { ", or erase it" } else { "" };
        text += &format!("\n  change the {from} in {cell} to {to}{or_erase}");
    }
    text
}

/// Why a puzzle of any kind has several solutions.
pub(crate) fn ambiguity(differences: usize, clues: &[String]) -> String {
    let these = match clues.len() {
        1 => "this clue".to_owned(),
        count => format!("these {count} clues"),
    };
    format!(
        "two of its solutions differ in {differences} cells\nadd {these} to leave only one: {}",
        clues.join(" "),
    )
}
