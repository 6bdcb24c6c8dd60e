//! The player's own puzzle: as the address spells it, and on the board.

use serde::Serialize;
use sudoku_core::grid::{Digit, Grid, InPlay};
use sudoku_core::kind::Kind;
use sudoku_game::game::Rules;
use sudoku_game::save::Save;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer};

use crate::board::{CellView, Numbering, Shape};

/// Reads a classic puzzle's line, or a save, which can hold any kind and any position.
pub(crate) fn read(text: &str) -> Result<Save, JsError> {
    if text.starts_with('{') {
        return Ok(Save::read(text.as_bytes())?);
    }
    let givens: Grid = if text.is_empty() { Grid::EMPTY } else { text.parse()? };
    Ok(Save::new(givens, "", None))
}

/// The shortest text that [`read`] reads as this puzzle.
pub(crate) fn spell(save: &Save) -> String {
    let is_classic = save.game().position().rules().kind().is_classic();
    if is_classic && save.events() == 0 && !save.start().is_begun() {
        save.start().givens().to_string()
    } else {
        save.to_json()
    }
}

pub(crate) fn unplayed(rules: &Rules, start: InPlay) -> Save {
    Save::begun(rules.clone(), start, "", None)
}

/// A save as the address should spell it.
#[wasm_bindgen]
pub fn shortest(save: &str) -> Result<String, JsError> {
    Ok(spell(&read(save)?))
}

/// An empty board of a kind that has neither regions nor cages of its own.
#[wasm_bindgen(js_name = emptyPuzzle)]
pub fn empty_puzzle(kind: &str) -> Result<String, JsError> {
    let layout = kind
        .parse::<Kind>()?
        .layout()
        .ok_or_else(|| JsError::new("this kind has no empty board"))?;
    Ok(spell(&unplayed(&Rules::new(layout)?, Grid::EMPTY.into())))
}

/// The puzzle with one given set or, with 0, removed. Entries in other cells stay.
#[wasm_bindgen(js_name = withGiven)]
pub fn with_given(puzzle: &str, cell: usize, digit: u8) -> Result<String, JsError> {
    let save = read(puzzle)?;
    let position = save.game().position();
    let cell = Numbering::of(position.rules()).cell(cell)?;
    let mut start = InPlay::new(position.puzzle().with(cell, Digit::new(digit)));
    for (other, entry) in position.grid().with(cell, None).digits() {
        start.enter(other, entry);
    }
    Ok(spell(&unplayed(position.rules(), start)))
}

/// A puzzle as it was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    shape: Shape,
    cells: Vec<CellView>,
    kind: String,
    is_empty: bool,
}

/// Shows a puzzle, with its clashes.
#[wasm_bindgen]
pub fn view(puzzle: &str) -> Answer<PuzzleView> {
    let save = read(puzzle)?;
    let position = save.game().position();
    let (rules, kind) = (position.rules(), position.rules().kind());
    let is_empty = position.grid() == Grid::EMPTY && kind.layout().is_some();
    answer(PuzzleView {
        shape: Shape::of(rules),
        cells: CellView::all(position),
        kind: kind.to_string(),
        is_empty,
    })
}
