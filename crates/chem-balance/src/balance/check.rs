//! Whether an equation is balanced as it is written.

use std::fmt;

use super::solve::held;
use super::{likely_typos, other_readings};
use crate::note::list;
use crate::{Equation, Note, NoteKind, Reading, Tally};

/// The verdict on an equation as written. It is displayed as `yes`, or `no` and what is off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    equation: Equation,
    off: Vec<Tally>,
    notes: Vec<Note>,
}

/// Judges an equation with its own coefficients, where none means 1.
///
/// Each coefficient or count that is not whole may be off by `tolerance`, to forgive rounding.
///
/// ```
/// use chem_balance::{check, parse};
///
/// assert!(check(parse("2 H2 + O2 -> 2 H2O")?, 0.0).is_balanced());
/// assert!(check(parse("0.33 O3 -> 0.5 O2")?, 0.01).is_balanced());
/// let wrong = check(parse("H2 + O2 -> H2O")?, 0.0);
/// assert_eq!(wrong.to_string(), "no: O (2 on the left, 1 on the right)");
/// # Ok::<(), chem_balance::Error>(())
/// ```
pub fn check(mut reading: Reading, tolerance: f64) -> Check {
    let mut uneven = off(&reading.equation, tolerance);
    if !uneven.is_empty() {
        let other =
            other_readings(&reading).find(|other| off(&other.equation, tolerance).is_empty());
        if let Some(other) = other {
            (reading, uneven) = (other, Vec::new());
        }
    }
    let mut notes = reading.notes();
    notes.extend(likely_typos(&reading));
    let mut check = Check { equation: reading.equation, off: uneven, notes };
    if check.is_balanced() && !check.is_in_lowest_terms() {
        let text = "the coefficients are not the smallest whole numbers";
        check.notes.push(Note::new(NoteKind::Coefficients, text));
    }
    check
}

/// The quantities whose sides differ by more than rounding could explain.
pub(super) fn off(equation: &Equation, tolerance: f64) -> Vec<Tally> {
    let mut tallies = equation.tally();
    tallies.retain(|tally| !tally.is_even() && !is_rounding(tally, equation, tolerance));
    tallies
}

fn is_rounding(tally: &Tally, equation: &Equation, tolerance: f64) -> bool {
    let mut leverage = 0.0;
    for term in &equation.terms {
        let count = held(term, tally.quantity);
        if term.coefficient.denominator() != 1.into() {
            leverage += count.to_f64().abs();
        }
        if count.denominator() != 1.into() {
            leverage += term.coefficient.to_f64();
        }
    }
    let difference = tally.left.minus(&tally.right).to_f64().abs();
    let allowed = tolerance * leverage * (1.0 + f64::EPSILON);
    allowed > 0.0 && difference <= allowed
}

/// `H (2 on the left, 4 on the right) and ...`
pub(super) fn describe(off: &[Tally]) -> String {
    list(off.iter().map(|Tally { quantity, left, right }| {
        format!("{quantity} ({left} on the left, {right} on the right)")
    }))
}

impl Check {
    /// The equation as it was read.
    pub fn equation(&self) -> &Equation {
        &self.equation
    }

    /// Whether it conserves every element and the charge.
    pub fn is_balanced(&self) -> bool {
        self.off.is_empty()
    }

    /// What it does not conserve.
    pub fn off(&self) -> &[Tally] {
        &self.off
    }

    /// Whether the coefficients are whole, with no common factor.
    pub fn is_in_lowest_terms(&self) -> bool {
        !self.equation.clone().reduce()
    }

    /// What is off, in words; or else nothing.
    pub fn message(&self) -> String {
        describe(&self.off)
    }

    /// How doubtful text was read, and whether the coefficients could be smaller.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_balanced() { f.write_str("yes") } else { write!(f, "no: {}", self.message()) }
    }
}
