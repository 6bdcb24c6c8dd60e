//! The logic as a whole: each technique on a small position, and what holds of all steps.

mod invariants;
mod kinds;
mod teaching;
mod techniques;

use super::Step;
use crate::grid::Grid;
use crate::grid::Notation::Lettered;

fn holds_in(step: &Step, solution: &Grid) -> bool {
    let is_true = |(cell, digit)| solution.get(cell) == Some(digit);
    step.placement().is_none_or(is_true) && !step.removals().any(is_true)
}

fn told(step: &Step) -> String {
    let marked: Vec<_> =
        step.pattern().iter().map(|cell| cell.named(Lettered).to_string()).collect();
    let (place, text) = (step.where_to_look(Lettered), step.explanation(Lettered));
    format!("Look at {place}. [{}]\n{text}\n", marked.join(" "))
}
