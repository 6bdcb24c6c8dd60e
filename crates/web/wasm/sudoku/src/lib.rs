//! Playing, hints and lessons.

use serde::Serialize;
use sudoku_core::logic::Level;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer};

/// What a new game can be.
#[derive(Serialize, Tsify)]
pub struct Choices {
    levels: Vec<&'static str>,
}

/// The levels, easiest first.
#[wasm_bindgen]
pub fn choices() -> Answer<Choices> {
    answer(Choices { levels: Level::ALL.map(Level::name).into() })
}
