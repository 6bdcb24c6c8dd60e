//! A puzzle's one solution, or why it has none or several.

use std::fmt;

use serde::Serialize;
use sudoku_core::grid::{Cell, CellSet, Digit, Grid, InPlay, Notation};
use sudoku_core::logic::{self, HintStatus, Options, Stage};
use sudoku_core::solve::{Diagnosis, Outcome, diagnose, solve};
use sudoku_formats::write::Board;

use crate::hint::{MistakeJson, mistakes_json, without_step};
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
    mistakes: Vec<MistakeJson>,
    #[serde(skip)]
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Givens(Diagnosis),
    /// The givens have a solution, and the player has left it.
    Player(logic::Hint),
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
        Self::with_reason_in(puzzle, &InPlay::new(*puzzle))
    }

    /// The same for a grid that was read as this position. A player's mistake is never blamed on a given.
    pub fn with_reason_in(grid: &Grid, position: &InPlay) -> Self {
        let hint = position
            .is_begun()
            .then(|| logic::Hint::towards_any_solution(position, Options::default()));
        let cause = match hint {
            Some(hint) if hint.status() == HintStatus::Mistake => Cause::Player(hint),
            _ => Cause::Givens(diagnose(position.givens())),
        };
        Self { reason: Some(Box::new(Reason::new(cause))), ..Self::from(solve(grid)) }
    }

    /// The answer.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The cause and the cure, in words and on the board. It is empty if there is no reason to give.
    pub fn why(&self, style: TextStyle) -> String {
        let board =
            |grid, marked| Board::new(grid).mark(marked).colour(style.has_colour).to_string();
        let diagnosis = match self.reason.as_ref().map(|reason| &reason.cause) {
            None => return String::new(),
            Some(Cause::Givens(diagnosis)) => diagnosis,
            Some(Cause::Player(hint)) => {
                let words = without_step(hint, Stage::Step, Notation::RowColumn).join("\n");
                let cells = hint.mistakes().iter().map(|mistake| mistake.cell()).collect();
                return over_boards(&words, &board(hint.position().grid(), cells));
            }
        };
        let boards = match diagnosis {
            Diagnosis::Unique(_) => return String::new(),
            Diagnosis::None(conflict) => board(&conflict.puzzle, conflict.givens),
            Diagnosis::Multiple(ambiguity) => {
                let solutions = ambiguity.solutions.each_ref();
                let [left, right] = solutions.map(|grid| board(grid, ambiguity.differences()));
                side_by_side(&left, &right)
            }
        };
        over_boards(&diagnosis.reason(Notation::RowColumn), &boards)
    }
}

impl Reason {
    fn new(cause: Cause) -> Self {
        let mut reason = Self {
            conflict: CellSet::EMPTY,
            slips: Vec::new(),
            solutions: Vec::new(),
            differ: CellSet::EMPTY,
            add: Vec::new(),
            mistakes: Vec::new(),
            cause,
        };
        match &reason.cause {
            Cause::Player(hint) => reason.mistakes = mistakes_json(hint),
            Cause::Givens(Diagnosis::Unique(_)) => {}
            Cause::Givens(Diagnosis::None(conflict)) => {
                reason.conflict = conflict.givens;
                for slip in &conflict.slips {
                    let (cell, digit, removable) = (slip.cell, slip.digit, slip.removable);
                    reason.slips.push(Change { cell, digit, removable });
                }
            }
            Cause::Givens(Diagnosis::Multiple(ambiguity)) => {
                reason.solutions = ambiguity.solutions.into();
                reason.differ = ambiguity.differences();
                reason.add = ambiguity.clues.clone();
            }
        }
        reason
    }
}

fn over_boards(lines: &str, boards: &str) -> String {
    let words: String = lines.lines().map(|line| hanging("  ", "  ", line)).collect();
    format!("{words}\n{boards}\n")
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
