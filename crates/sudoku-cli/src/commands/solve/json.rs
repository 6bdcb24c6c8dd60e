//! A puzzle's answer as JSON. With `--why` every key is there, empty where it does not apply.

use serde::Serialize;
use sudoku_core::grid::{CellSet, Grid};
use sudoku_core::solve::{Diagnosis, Outcome, Slip};

#[derive(Serialize)]
pub(super) struct Details {
    solution: Option<String>,
    #[serde(flatten)]
    why: Option<Why>,
}

#[derive(Default, Serialize)]
struct Why {
    conflict: Vec<String>,
    slips: Vec<Change>,
    solutions: Vec<String>,
    differ: Vec<String>,
    add: Vec<(String, u8)>,
}

#[derive(Serialize)]
struct Change {
    cell: String,
    digit: u8,
    removable: bool,
}

pub(super) fn details(outcome: &Outcome, diagnosis: Option<&Diagnosis>) -> Details {
    let solution = if let Outcome::Unique(grid) = outcome { Some(grid.to_string()) } else { None };
    Details { solution, why: diagnosis.map(why) }
}

fn why(diagnosis: &Diagnosis) -> Why {
    let names = |cells: CellSet| cells.iter().map(|cell| cell.to_string()).collect();
    match diagnosis {
        Diagnosis::Unique(_) => Why::default(),
        Diagnosis::None(conflict) => Why {
            conflict: names(conflict.givens),
            slips: conflict.slips.iter().map(change).collect(),
            ..Why::default()
        },
        Diagnosis::Multiple(ambiguity) => Why {
            solutions: ambiguity.solutions.iter().map(Grid::to_string).collect(),
            differ: names(ambiguity.differences()),
            add: ambiguity
                .clues
                .iter()
                .map(|(cell, digit)| (cell.to_string(), digit.get()))
                .collect(),
            ..Why::default()
        },
    }
}

fn change(slip: &Slip) -> Change {
    Change { cell: slip.cell.to_string(), digit: slip.digit.get(), removable: slip.removable }
}
