//! Worksheets and books: their puzzles, a preview of any page, and the PDF.

mod puzzles;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sudoku_core::generate::levels_of;
use sudoku_sheet::{Options, Sheet};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer};

use crate::puzzles::Source;

/// How the pages look, as the form holds it. An empty text stands for the default.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    title: String,
    paper: String,
    margin: String,
    gutter: String,
    per_page: String,
    key_per_page: String,
    start: String,
    has_key: bool,
    is_sorted: bool,
    has_name_line: bool,
    is_bare: bool,
}

impl Look {
    fn options(&self) -> Result<Options, JsError> {
        Ok(Options::default()
            .title(self.title.parse()?)
            .paper(optional(&self.paper)?)
            .margin(optional(&self.margin)?)
            .gutter(optional(&self.gutter)?)
            .per_page(whole_number(&self.per_page)?)
            .key_per_page(whole_number(&self.key_per_page)?)
            .start(whole_number(&self.start)?.unwrap_or(1))
            .key(self.has_key)
            .sort(self.is_sorted)
            .name_line(self.has_name_line)
            .bare(self.is_bare))
    }
}

fn optional<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    if text.trim().is_empty() { Ok(None) } else { text.trim().parse().map(Some) }
}

fn whole_number<T: FromStr>(text: &str) -> Result<Option<T>, JsError> {
    optional(text)
        .map_err(|_| JsError::new(&format!("`{text}` is not a whole number that fits here")))
}

/// One page, and what is to be said of the whole.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    svg: String,
    /// From 1.
    page: usize,
    page_count: usize,
    puzzle_count: usize,
    /// Records that were left out, improper puzzles and twins.
    warnings: Vec<String>,
}

/// The levels that puzzles of a kind can be made at, easiest first.
#[wasm_bindgen]
pub fn levels(kind: &str) -> Result<Vec<String>, JsError> {
    Ok(levels_of(kind.parse()?).iter().map(ToString::to_string).collect())
}

/// Makes or reads the puzzles, and keeps them for the calls that follow.
#[wasm_bindgen]
pub fn prepare(source: Ts<Source>, bytes: Vec<u8>) -> Result<(), JsError> {
    puzzles::of(source.to_rust()?, bytes).map(drop)
}

/// Draws a page, or the nearest that there is.
#[wasm_bindgen]
pub fn preview(source: Ts<Source>, bytes: Vec<u8>, look: Ts<Look>, page: usize) -> Answer<Preview> {
    let found = puzzles::of(source.to_rust()?, bytes)?;
    let sheet = Sheet::new(&found.puzzles, &look.to_rust()?.options()?)?;
    let page_count = sheet.svg().len();
    let page = page.clamp(1, page_count);
    let mut warnings = found.left_out.clone();
    warnings.extend(sheet.warnings().iter().map(ToString::to_string));
    let svg = sheet.svg_page(page - 1).unwrap_or_default();
    answer(Preview { svg, page, page_count, puzzle_count: found.puzzles.len(), warnings })
}

/// All the pages as a PDF file.
#[wasm_bindgen]
pub fn pdf(source: Ts<Source>, bytes: Vec<u8>, look: Ts<Look>) -> Result<Vec<u8>, JsError> {
    let found = puzzles::of(source.to_rust()?, bytes)?;
    Ok(Sheet::new(&found.puzzles, &look.to_rust()?.options()?)?.pdf()?)
}
