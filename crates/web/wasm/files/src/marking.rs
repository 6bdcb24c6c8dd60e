//! A class's files, marked for a gradebook.

use serde::{Deserialize, Serialize};
use sudoku_formats::read::{Options, read_all};
use sudoku_report::{Grade, Key};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer};

use crate::checking::Word;

/// The puzzle that a class was set.
#[derive(Serialize, Tsify)]
pub struct SetPuzzle {
    line: String,
    givens: usize,
}

/// The marks of a file, or of the files in a zip archive.
#[derive(Serialize, Tsify)]
pub struct Marks {
    rows: Vec<Mark>,
    /// The same rows, for the gradebook.
    csv: String,
}

/// A row of the gradebook, with the names of its columns.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Mark {
    file: String,
    answer: Word,
    wrong_cells: Option<usize>,
    empty_cells: Option<usize>,
    feedback: String,
}

/// Reads the one puzzle of a file or a text, which must have a solution.
#[wasm_bindgen(js_name = readSetPuzzle)]
pub fn read_set_puzzle(bytes: Vec<u8>) -> Answer<SetPuzzle> {
    let records = read_all(bytes, Options::default())?;
    let [record] = &records[..] else {
        return Err(JsError::new(&format!("give one puzzle; this has {}", records.len())));
    };
    let puzzle = *record.position()?.givens();
    Key::new(puzzle).ok_or_else(|| JsError::new("this puzzle has no solution"))?;
    answer(SetPuzzle { line: puzzle.to_string(), givens: puzzle.filled().len() })
}

/// Marks a file, against the line of the puzzle that was set, if there is one.
#[wasm_bindgen]
pub fn mark(name: &str, bytes: Vec<u8>, puzzle: Option<String>) -> Answer<Marks> {
    let key = match puzzle {
        Some(line) => Key::new(line.parse()?),
        None => None,
    };
    marks(&Grade::of_file(name, bytes, key.as_ref(), Options::default()))
}

/// The row of a file that the browser could not hand over.
#[wasm_bindgen(js_name = markUnreadable)]
pub fn mark_unreadable(name: &str, cause: &str) -> Answer<Marks> {
    marks(&[Grade::unreadable(name, cause)])
}

/// The first line of a gradebook.
#[wasm_bindgen(js_name = gradebookHeader)]
pub fn gradebook_header() -> String {
    Grade::HEADER.to_owned()
}

fn marks(grades: &[Grade]) -> Answer<Marks> {
    let rows = serde_json::from_value(serde_json::to_value(grades)?)?;
    answer(Marks { rows, csv: grades.iter().map(Grade::csv).collect() })
}
