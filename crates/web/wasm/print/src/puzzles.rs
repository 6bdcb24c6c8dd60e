//! The puzzles of a sheet, made or read.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Deserialize;
use sudoku_core::generate::{generate_kind, levels_of};
use sudoku_core::kind::{Budget, Kind};
use sudoku_formats::read::{Options, Record, read_all};
use sudoku_sheet::{Error, MAX_PUZZLES, Puzzle};
use tsify::Tsify;
use wasm_bindgen::JsError;
use web_bridge::progress;

use crate::whole_number;

/// Where the puzzles come from.
#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(tag = "from", rename_all = "camelCase")]
pub enum Source {
    /// They are made. The level `mixed` is an equal share of each.
    New { kind: String, level: String, count: String, seed: String },
    /// They are in the bytes that come with the call.
    Own,
}

pub(crate) struct Found {
    source: Source,
    bytes: Vec<u8>,
    pub(crate) puzzles: Vec<Puzzle>,
    /// Why each record that holds no puzzle does not.
    pub(crate) left_out: Vec<String>,
}

thread_local! {
    /// Every call names its source, as a cancelled call may end the worker and lose this.
    static LAST: RefCell<Option<Rc<Found>>> = const { RefCell::new(None) };
}

/// The puzzles of a source. They are worked out only if it differs from the last.
pub(crate) fn of(source: Source, bytes: Vec<u8>) -> Result<Rc<Found>, JsError> {
    if let Some(last) = LAST.with_borrow(Clone::clone)
        && last.source == source
        && last.bytes == bytes
    {
        return Ok(last);
    }
    let mut left_out = Vec::new();
    let puzzles = match &source {
        Source::New { kind, level, count, seed } => {
            let (count, seed) = (whole_number(count)?, whole_number(seed)?);
            make(kind.parse()?, level, count.unwrap_or(1), seed.unwrap_or(0))?
        }
        Source::Own => read(&bytes, &mut left_out)?,
    };
    let found = Rc::new(Found { source, bytes, puzzles, left_out });
    LAST.set(Some(Rc::clone(&found)));
    Ok(found)
}

fn make(kind: Kind, level: &str, count: usize, seed: u32) -> Result<Vec<Puzzle>, JsError> {
    if count > MAX_PUZZLES {
        return Err(Error::TooManyPuzzles.into());
    }
    let levels = if level == "mixed" { levels_of(kind).to_vec() } else { vec![level.parse()?] };
    let mut puzzles = Vec::new();
    for index in 0..count {
        progress(index, count);
        let level = levels[index * levels.len() / count];
        let givens =
            generate_kind(kind, level, u64::from(seed) * MAX_PUZZLES as u64 + index as u64)?;
        puzzles.push(Puzzle::new(givens, &mut Budget::default())?);
    }
    Ok(puzzles)
}

fn read(bytes: &[u8], left_out: &mut Vec<String>) -> Result<Vec<Puzzle>, JsError> {
    let records = read_all(bytes, Options::default().infer_size(true))?;
    if records.len() > MAX_PUZZLES {
        return Err(Error::TooManyPuzzles.into());
    }
    let mut puzzles = Vec::new();
    for (index, record) in records.iter().enumerate() {
        progress(index, records.len());
        match puzzle_in(record) {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(error) => left_out.push(format!("line {} is left out: {error}", record.line())),
        }
    }
    match left_out.first() {
        Some(cause) if puzzles.is_empty() => Err(JsError::new(cause)),
        _ => Ok(puzzles),
    }
}

fn puzzle_in(record: &Record) -> Result<Puzzle, Box<dyn std::error::Error>> {
    Ok(Puzzle::new(record.kind_puzzle()?, &mut Budget::default())?)
}
