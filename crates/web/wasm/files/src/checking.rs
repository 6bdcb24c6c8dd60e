//! The first assignment: is each grid of a text a true Sudoku square, and if not, why not?

use serde::{Deserialize, Serialize};
use sudoku_core::grid::{Entry, Table};
use sudoku_formats::read::{Options, Prefer, Record, read_all};
use sudoku_report::Check;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer};

/// Of a longer file, only the first so many grids that are not right are told.
const MOST_GRIDS: usize = 100;
const MOST_FAULTS: usize = 12;
/// A table with more rows or columns is not drawn.
const LARGEST_DRAWN: usize = 18;

/// The checker's word.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Word {
    /// A true Sudoku square.
    Yes,
    /// Any other table.
    No,
    /// Not a table.
    Error,
}

/// The answers for a text.
#[derive(Serialize, Tsify)]
pub struct Checked {
    count: usize,
    right: usize,
    /// All of them, or those that are not right if there are very many.
    grids: Vec<CheckedGrid>,
}

/// The answer for one grid, with its reasons.
#[derive(Serialize, Tsify)]
pub struct CheckedGrid {
    title: String,
    word: Word,
    faults: Vec<String>,
    /// What the reader passed over.
    notes: Vec<String>,
    /// The table as it was read.
    rows: Vec<Vec<CheckedCell>>,
}

/// One entry of a table.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckedCell {
    text: String,
    breaks_rule: bool,
    /// Whether the one change or swap that would make the grid valid is here.
    is_to_mend: bool,
}

/// The part of a check's JSON that tells where to draw.
#[derive(Deserialize)]
struct Findings {
    status: Word,
    problems: Vec<Finding>,
    mend: Option<Finding>,
}

#[derive(Deserialize)]
struct Finding {
    kind: String,
    cells: Vec<String>,
}

/// Checks every grid in a file or in typed text.
#[wasm_bindgen]
pub fn check(bytes: Vec<u8>) -> Answer<Checked> {
    let records = read_all(bytes, Options::default().prefer(Prefer::Solution))?;
    let answers = sudoku_report::Answer::all(&records, None);
    let is_right = |&answer: &sudoku_report::Answer| answer == sudoku_report::Answer::Yes;
    let mut grids = Vec::new();
    for (record, answer) in records.iter().zip(&answers) {
        if grids.len() < MOST_GRIDS && (records.len() <= MOST_GRIDS || !is_right(answer)) {
            grids.push(CheckedGrid::of(record)?);
        }
    }
    let right = answers.into_iter().filter(is_right).count();
    answer(Checked { count: records.len(), right, grids })
}

impl CheckedGrid {
    fn of(record: &Record) -> serde_json::Result<Self> {
        let line = format!("line {}", record.line());
        let title = [record.member(), record.title(), Some(&line)];
        let title = title.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let notes = record.notes().iter().map(ToString::to_string).collect();
        let check = match Check::of_record(record, None) {
            Ok(check) => check,
            Err(error) => {
                let faults = vec![error.to_string()];
                return Ok(Self { title, word: Word::Error, faults, notes, rows: Vec::new() });
            }
        };
        let findings: Findings = serde_json::from_value(serde_json::to_value(&check)?)?;
        let faults = check.faults(MOST_FAULTS);
        // A plain table would show the wrong walls for a jigsaw, and no cages.
        let is_drawn = record.other_kind().is_none();
        let rows = if is_drawn { cells(check.table(), &findings) } else { Vec::new() };
        Ok(Self { title, word: findings.status, faults, notes, rows })
    }
}

fn cells(table: &Table, findings: &Findings) -> Vec<Vec<CheckedCell>> {
    if table.rows().len() > LARGEST_DRAWN || table.rows().any(|row| row.len() > LARGEST_DRAWN) {
        return Vec::new();
    }
    let cell = |row: usize, column: usize, entry: Entry<'_>| {
        let name = format!("r{row}c{column}");
        // A blank shows without a mark.
        let marks = |finding: &Finding| finding.kind != "empty" && finding.cells.contains(&name);
        CheckedCell {
            text: if entry == Entry::Blank { String::new() } else { entry.to_string() },
            breaks_rule: findings.problems.iter().any(marks),
            is_to_mend: findings.mend.as_ref().is_some_and(marks),
        }
    };
    let rows = (1..).zip(table.rows());
    rows.map(|(row, entries)| (1..).zip(entries).map(|(at, entry)| cell(row, at, entry)).collect())
        .collect()
}
