//! A lesson as JSON. Cells are always `r1c3`, except inside `text`.

use serde::Serialize;
use sudoku_core::grid::{Cell, Digit, Notation};
use sudoku_core::logic::Step;

use super::Lesson;
use crate::commands::rate::Summary;

#[derive(Serialize)]
pub(super) struct Details {
    #[serde(flatten)]
    summary: Summary,
    steps: Vec<Item>,
}

#[derive(Serialize)]
struct Item {
    technique: &'static str,
    rating: f64,
    place: Vec<(String, u8)>,
    remove: Vec<(String, u8)>,
    pattern: Vec<String>,
    text: String,
}

pub(super) fn details(lesson: &Lesson, notation: Notation) -> Details {
    let mut summary = Summary::new(&lesson.puzzle, lesson.difficulty);
    // Where the steps were cut short, the rating is that of the hardest one given.
    let hardest_given = lesson.steps.iter().map(Step::rating).max();
    summary.rating = summary.rating.or(hardest_given.map(f64::from));
    Details { summary, steps: lesson.steps.iter().map(|step| item(step, notation)).collect() }
}

fn item(step: &Step, notation: Notation) -> Item {
    let pair = |(cell, digit): (Cell, Digit)| (cell.to_string(), digit.get());
    Item {
        technique: step.technique().name(),
        rating: step.rating().into(),
        place: step.placement().into_iter().map(pair).collect(),
        remove: step.removals().map(pair).collect(),
        pattern: step.pattern().iter().map(|cell| cell.to_string()).collect(),
        text: step.explanation(notation),
    }
}
