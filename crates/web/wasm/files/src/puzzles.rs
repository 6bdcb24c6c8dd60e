//! The puzzles in a file or in pasted text.

use serde::Serialize;
use sudoku_formats::read::{Options, Record, read_all};
use sudoku_game::game::Rules;
use sudoku_game::puzzles::split;
use sudoku_game::save::Save;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer};

/// More would not fit a list to choose from.
const MOST_PUZZLES: usize = 1000;

/// The puzzles of a file, in order.
#[derive(Serialize, Tsify)]
pub struct Puzzles {
    /// The first of them, if there are very many.
    found: Vec<Found>,
    count: usize,
}

/// One puzzle, or a record that should have been one.
#[derive(Serialize, Tsify)]
pub struct Found {
    title: String,
    /// The puzzle as a save, which can hold any kind and any position.
    save: Option<String>,
    /// What the reader says of it, and why it cannot be used if it cannot.
    notes: Vec<String>,
}

/// Reads any file that the programs read.
#[wasm_bindgen(js_name = readPuzzles)]
pub fn read_puzzles(bytes: Vec<u8>) -> Answer<Puzzles> {
    if let Ok(save) = Save::read(&bytes) {
        let found =
            Found { title: save.source().into(), save: Some(save.to_json()), notes: Vec::new() };
        return answer(Puzzles { found: vec![found], count: 1 });
    }
    let records = read_all(
        bytes,
        Options::default().infer_size(true).saves(sudoku_game::save::read_position),
    )?;
    let found = records.iter().take(MOST_PUZZLES).map(Found::of).collect();
    answer(Puzzles { found, count: records.len() })
}

impl Found {
    fn of(record: &Record) -> Self {
        let mut notes: Vec<_> = record.notes().iter().map(ToString::to_string).collect();
        let save = save_of(record).map_err(|error| notes.push(error.to_string())).ok();
        let title = record.title().map_or_else(|| format!("line {}", record.line()), Into::into);
        Self { title, save: save.map(|save| save.to_json()), notes }
    }
}

fn save_of(record: &Record) -> Result<Save, Box<dyn std::error::Error>> {
    let (rules, start) = if record.has_position() {
        (Rules::default(), record.position()?)
    } else {
        let (rules, givens) = split(&record.kind_puzzle()?)?;
        (rules, givens.into())
    };
    Ok(Save::begun(rules, start, "", None))
}
