//! The chemistry screens' calls. Each hands typed text to a report of `chem_balance`.

pub mod reaction;
pub mod shown;

use chem_balance::report::{self, Options};
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer};

use self::shown::Shown;

fn with_steps() -> Options {
    let mut options = Options::default();
    options.steps = true;
    options
}

/// An empty field is one that was not given.
fn filled(field: &str) -> Option<&str> {
    if field.trim().is_empty() { None } else { Some(field) }
}

/// Whether an equation is balanced as it is written.
#[wasm_bindgen]
pub fn check(equation: &str) -> Answer<Shown> {
    answer(Shown::new(with_steps(), |options| report::check(equation, options)))
}

/// The molar mass and composition.
#[wasm_bindgen]
pub fn mass(formula: &str) -> Answer<Shown> {
    answer(Shown::new(Options::default(), |options| report::mass(formula, options)))
}

/// A sample in other terms.
#[wasm_bindgen]
pub fn convert(formula: &str, sample: &str, question: &str) -> Answer<Shown> {
    let mut options = with_steps();
    if let Some(question) = filled(question) {
        options.questions.push(question.parse()?);
    }
    answer(Shown::new(options, |options| report::amount(filled(formula), sample, options)))
}

/// The empirical and the molecular formula, from parts such as `C=40.0%`.
#[wasm_bindgen]
pub fn formula(parts: Vec<String>, sample_mass: &str, molar_mass: &str) -> Answer<Shown> {
    let parts: Vec<_> = parts.iter().map(String::as_str).collect();
    answer(Shown::new(with_steps(), |options| {
        report::formula(&parts, filled(sample_mass), filled(molar_mass), options)
    }))
}
