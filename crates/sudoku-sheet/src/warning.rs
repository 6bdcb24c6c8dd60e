//! What a setter should know before publishing: improper puzzles, and puzzles that come twice.

use std::collections::HashMap;
use std::fmt;

use crate::puzzle::Numbered;

/// Something wrong with one puzzle of a sheet, which is printed all the same.
/// It is displayed as a clause: `No. 9 is the same puzzle as No. 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    index: usize,
    number: u64,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Improper(&'static str),
    Repeat { of: u64 },
    Twin { of: u64 },
}

impl Warning {
    /// The puzzle's place in the list that the sheet was made from.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Whether the puzzle lacks a single solution. Otherwise it repeats an earlier one.
    pub fn is_improper(&self) -> bool {
        matches!(self.cause, Cause::Improper(_))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number;
        match self.cause {
            Cause::Improper(flaw) => write!(f, "No. {number} has {flaw}, and gets no key"),
            Cause::Repeat { of } => write!(f, "No. {number} is the same puzzle as No. {of}"),
            Cause::Twin { of } => {
                write!(f, "No. {number} is a twin of No. {of}: the same puzzle, rearranged")
            }
        }
    }
}

pub(crate) fn find(entries: &[Numbered<'_>]) -> Vec<Warning> {
    let mut first_of_form = HashMap::new();
    let mut warnings = Vec::new();
    for entry in entries {
        let first: &Numbered<'_> = first_of_form.entry(&entry.puzzle.form).or_insert(entry);
        let cause = if let Some(flaw) = entry.puzzle.flaw() {
            Cause::Improper(flaw)
        } else if first.number == entry.number {
            continue;
        } else if first.puzzle.givens.values() == entry.puzzle.givens.values() {
            Cause::Repeat { of: first.number }
        } else {
            Cause::Twin { of: first.number }
        };
        warnings.push(Warning { index: entry.index, number: entry.number, cause });
    }
    warnings
}
