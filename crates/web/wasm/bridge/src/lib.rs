//! What every module shares: how an answer, a failure and progress reach the page.
//!
//! A type that derives `Serialize` and `Tsify` crosses as JSON, and gets a TypeScript declaration.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What an exported function returns. `?` turns any error into an exception with its message.
pub type Answer<T> = Result<Ts<T>, JsError>;

/// Hands a value to the page.
pub fn answer<T: Tsify + Serialize>(value: T) -> Answer<T> {
    Ok(value.into_ts()?)
}

#[wasm_bindgen]
extern "C" {
    /// Tells the page how far the current call has come. `src/shell/serve.ts` defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    pub fn progress(done: usize, total: usize);
}
