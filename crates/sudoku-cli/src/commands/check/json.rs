//! A grid's problems as JSON. Every key is always there, with `null` where it does not apply.

use serde::Serialize;
use sudoku_core::check::{Problem, problems};
use sudoku_core::grid::{CellSet, Misfit};
use sudoku_formats::read::Record;

#[derive(Serialize)]
pub(super) struct Details {
    problems: Vec<Item>,
}

#[derive(Default, Serialize)]
struct Item {
    kind: &'static str,
    unit: Option<&'static str>,
    index: Option<usize>,
    digit: Option<u8>,
    cells: Vec<String>,
    message: String,
}

pub(super) fn details(record: &Record, is_valid: bool) -> Details {
    let problems = (!is_valid).then(|| record.table().ok()).flatten().map(|table| problems(&table));
    Details { problems: problems.iter().flatten().map(item).collect() }
}

fn item(problem: &Problem) -> Item {
    let names = |cells: CellSet| cells.iter().map(|cell| cell.to_string()).collect();
    let item = Item { message: problem.to_string(), ..Item::default() };
    match problem {
        Problem::Misfit(Misfit::Range { row, column, .. }) => {
            Item { kind: "range", cells: vec![format!("r{}c{}", row + 1, column + 1)], ..item }
        }
        Problem::Misfit(Misfit::Length { row, .. }) => {
            Item { kind: "shape", unit: Some("row"), index: Some(row + 1), ..item }
        }
        Problem::Misfit(_) => Item { kind: "shape", ..item },
        Problem::Empty(cells) => Item { kind: "empty", cells: names(*cells), ..item },
        Problem::Repeat(repeat) => Item {
            kind: "repeat",
            unit: Some(repeat.unit.kind().name()),
            index: Some(repeat.unit.index() + 1),
            digit: Some(repeat.digit.get()),
            cells: names(repeat.cells),
            ..item
        },
    }
}
