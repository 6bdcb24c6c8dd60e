//! One step, as JSON and as a paragraph.

use serde::Serialize;
use sudoku_core::grid::{Cell, CellSet, Digit, Notation};
use sudoku_core::logic::Step;

use crate::text::wrapped;

/// A step's JSON. Cells are always `r1c3`, except inside `text`.
#[derive(Serialize)]
pub(super) struct StepJson {
    technique: &'static str,
    rating: f64,
    place: Vec<(Cell, Digit)>,
    remove: Vec<(Cell, Digit)>,
    pattern: CellSet,
    text: String,
}

impl StepJson {
    pub(super) fn new(step: &Step, notation: Notation) -> Self {
        Self {
            technique: step.technique().name(),
            rating: step.rating().into(),
            place: Vec::from_iter(step.placement()),
            remove: step.removals().collect(),
            pattern: step.pattern(),
            text: step.explanation(notation),
        }
    }
}

/// The reason and the conclusion, indented to stand under the step's heading.
pub(super) fn paragraph(step: &Step, notation: Notation) -> String {
    let (reason, conclusion) = (step.reason(notation), step.conclusion(notation));
    wrapped("   ", &reason) + &wrapped("   ", &format!("So {conclusion}."))
}
