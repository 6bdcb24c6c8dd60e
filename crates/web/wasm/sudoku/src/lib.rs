//! Playing, hints, walk-throughs and lessons. It holds no reader, so that the first screen is small.
//!
//! The page numbers cells along the rows from 0, and knows a puzzle as the text that [`puzzle`] reads.

pub mod board;
pub mod drawing;
pub mod games;
pub mod inspect;
pub mod lesson;
pub mod play;
pub mod puzzle;
pub mod walk;

/// A seed comes as text, since it may be too large for a JavaScript number.
fn seed(text: &str) -> Result<u64, wasm_bindgen::JsError> {
    text.parse().map_err(|_| wasm_bindgen::JsError::new("the seed must be a whole number"))
}
