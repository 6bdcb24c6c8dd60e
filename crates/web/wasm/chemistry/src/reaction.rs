//! An equation: its balance, its amounts, and the other ways to look at it.

use chem_balance::report::{self, Body, Options};
use chem_balance::{Side, Style};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer};

use crate::shown::Shown;

/// An equation, and the solution that it runs in: `acidic`, `basic` or nothing.
#[derive(Deserialize, Tsify)]
pub struct Reaction {
    equation: String,
    medium: String,
}

/// What is known or wanted of the species, and the share of the product that is obtained.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Exercise {
    /// Each species by its `key`, with a sample, or a question if it holds a `?`.
    entries: Vec<(String, String)>,
    percent_yield: String,
}

/// The balance, and a row of the table of amounts for each species.
#[derive(Serialize, Tsify)]
pub struct Balanced {
    shown: Shown,
    species: Vec<Species>,
}

/// A species of a balanced equation.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Species {
    key: String,
    name: String,
    is_reactant: bool,
}

/// The answers to an exercise.
#[derive(Serialize, Tsify)]
pub struct Amounts {
    /// The moles and grams of each species, if what is given fixes them.
    cells: Vec<[String; 2]>,
    lines: Vec<String>,
    notes: Vec<String>,
}

impl Reaction {
    fn options(&self) -> Result<Options, JsError> {
        let mut options = Options::default();
        options.style = Style::Unicode;
        if !self.medium.is_empty() {
            options.medium = Some(self.medium.parse()?);
        }
        Ok(options)
    }
}

impl Exercise {
    fn add_to(&self, mut options: Options) -> Result<Options, JsError> {
        for (species, sample) in &self.entries {
            let entry = format!("{species}={sample}");
            let in_row = |error| JsError::new(&format!("{species}: {error}"));
            if sample.contains('?') {
                options.questions.push(entry.parse().map_err(in_row)?);
            } else {
                options.givens.push(entry.parse().map_err(in_row)?);
            }
        }
        if !self.percent_yield.trim().is_empty() {
            options.percent_yield = Some(self.percent_yield.parse()?);
        }
        Ok(options)
    }
}

/// Balances an equation.
#[wasm_bindgen]
pub fn balance(reaction: Ts<Reaction>) -> Answer<Balanced> {
    let reaction = reaction.to_rust()?;
    let (options, ask) =
        (reaction.options()?, |options: &_| report::balance(&reaction.equation, options));
    let mut species = Vec::new();
    if let Ok(Body::Balance(balance)) = ask(&options).body()
        && let Some(equation) = balance.answer().equation()
    {
        species.extend(equation.terms().iter().map(|term| Species {
            key: term.species().to_string(),
            name: term.species().display(Style::Unicode).to_string(),
            is_reactant: term.side() == Side::Left,
        }));
    }
    answer(Balanced { shown: Shown::new(options, ask), species })
}

/// Works out the amounts.
#[wasm_bindgen]
pub fn amounts(reaction: Ts<Reaction>, exercise: Ts<Exercise>) -> Answer<Amounts> {
    let reaction = reaction.to_rust()?;
    let options = exercise.to_rust()?.add_to(reaction.options()?)?;
    let report = report::balance(&reaction.equation, &options);
    let Ok(Body::Balance(balance)) = report.body() else {
        return Err(JsError::new(&report.message()));
    };
    let of_equation = balance.answer().notes();
    let notes = report.notes().iter().filter(|note| !of_equation.contains(note));
    let used = balance.amounts().map(|amounts| amounts.used().to_vec()).unwrap_or_default();
    answer(Amounts {
        cells: used.iter().map(|amount| amount.cells()).collect(),
        lines: balance.amount_lines(Style::Unicode),
        notes: notes.map(ToString::to_string).collect(),
    })
}

/// The working of the balance, and of any amounts.
#[wasm_bindgen]
pub fn working(reaction: Ts<Reaction>, exercise: Ts<Exercise>) -> Answer<Shown> {
    let reaction = reaction.to_rust()?;
    let mut options = exercise.to_rust()?.add_to(reaction.options()?)?;
    options.steps = true;
    answer(Shown::new(options, |options| report::balance(&reaction.equation, options)))
}

/// The oxidation numbers of a formula, or what an equation oxidises and reduces.
#[wasm_bindgen]
pub fn oxidation(reaction: Ts<Reaction>) -> Answer<Shown> {
    let reaction = reaction.to_rust()?;
    let mut options = reaction.options()?;
    options.steps = true;
    answer(Shown::new(options, |options| report::oxidation(&reaction.equation, options)))
}

/// The complete and the net ionic equation.
#[wasm_bindgen]
pub fn ionic(reaction: Ts<Reaction>) -> Answer<Shown> {
    let reaction = reaction.to_rust()?;
    let mut options = reaction.options()?;
    options.steps = true;
    answer(Shown::new(options, |options| report::ionic(&reaction.equation, options)))
}
