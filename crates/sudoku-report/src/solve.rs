//! A puzzle's one solution, or why it has none or several.

use std::fmt;

use serde::Serialize;
use sudoku_core::grid::{Cell, CellSet, Digit, Grid, Notation};
use sudoku_core::solve::{Diagnosis, Outcome, diagnose};
use sudoku_formats::write::Board;

use crate::text::{TextStyle, hanging};

/// What solving found. It is displayed as the solution, `none` or `multiple`.
///
/// ```
/// use sudoku_report::{Solve, TextStyle};
///
/// let solve = Solve::with_reason(&format!("{:.<81}", "44").parse()?);
/// assert_eq!(solve.to_string(), "none");
/// assert!(solve.why(TextStyle::default()).contains("r1c1=4 r1c2=4"));
/// assert_eq!(serde_json::to_value(&solve)?["conflict"][1], "r1c2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solve {
    status: &'static str,
    solution: Option<Grid>,
    #[serde(flatten)]
    reason: Option<Box<Reason>>,
    #[serde(skip)]
    outcome: Outcome,
}

/// Every key is there, empty where it does not apply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Reason {
    conflict: CellSet,
    slips: Vec<Change>,
    solutions: Vec<Grid>,
    differ: CellSet,
    add: Vec<(Cell, Digit)>,
    #[serde(skip)]
    diagnosis: Diagnosis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Change {
    cell: Cell,
    digit: Digit,
    removable: bool,
}

impl From<Outcome> for Solve {
    /// The answer without its reason.
    fn from(outcome: Outcome) -> Self {
        Self {
            status: outcome.name(),
            solution: outcome.solution().copied(),
            reason: None,
            outcome,
        }
    }
}

impl Solve {
    /// Solves a puzzle, and finds the reason if it has not exactly one solution.
    pub fn with_reason(puzzle: &Grid) -> Self {
        let diagnosis = diagnose(puzzle);
        let answer = Self::from(diagnosis.outcome());
        Self { reason: Some(Box::new(Reason::new(diagnosis))), ..answer }
    }

    /// The answer.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The cause and the cure, in words and on the board. It is empty if there is no reason to give.
    pub fn why(&self, style: TextStyle) -> String {
        let Some(Reason { diagnosis, .. }) = self.reason.as_deref() else { return String::new() };
        let board =
            |grid, marked| Board::new(grid).mark(marked).colour(style.has_colour).to_string();
        let boards = match diagnosis {
            Diagnosis::Unique(_) => return String::new(),
            Diagnosis::None(conflict) => board(&conflict.puzzle, conflict.givens),
            Diagnosis::Multiple(ambiguity) => {
                let solutions = ambiguity.solutions.each_ref();
                let [left, right] = solutions.map(|grid| board(grid, ambiguity.differences()));
                side_by_side(&left, &right)
            }
        };
        let reason = diagnosis.reason(Notation::RowColumn);
        let words: String = reason.lines().map(|line| hanging("  ", "  ", line)).collect();
        format!("{words}\n{boards}\n")
    }
}

impl Reason {
    fn new(diagnosis: Diagnosis) -> Self {
        let mut reason = Self {
            conflict: CellSet::EMPTY,
            slips: Vec::new(),
            solutions: Vec::new(),
            differ: CellSet::EMPTY,
            add: Vec::new(),
            diagnosis,
        };
        match &reason.diagnosis {
            Diagnosis::Unique(_) => {}
            Diagnosis::None(conflict) => {
                reason.conflict = conflict.givens;
                for slip in &conflict.slips {
                    let (cell, digit, removable) = (slip.cell, slip.digit, slip.removable);
                    reason.slips.push(Change { cell, digit, removable });
                }
            }
            Diagnosis::Multiple(ambiguity) => {
                reason.solutions = ambiguity.solutions.into();
                reason.differ = ambiguity.differences();
                reason.add = ambiguity.clues.clone();
            }
        }
        reason
    }
}

fn side_by_side(left: &str, right: &str) -> String {
    // The heading is the one line that is shorter than the rest, and the last has no colour in it.
    let width = left.lines().last().map_or(0, str::len);
    let lines = left.lines().zip(right.lines());
    lines.map(|(left, right)| format!("{left:width$}    {right}\n")).collect()
}

impl fmt::Display for Solve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.outcome.fmt(f)
    }
}
