//! Balances chemical equations exactly, as people type them, and works out the rest of the
//! exercise: amounts, formulas, oxidation numbers and ionic equations.
//!
//! ```
//! use chem_balance::{amounts, balance, parse};
//!
//! let answer = balance(parse("CH₄ + O₂ → CO₂ + H₂O")?, None)?;
//! assert_eq!(answer.equation().unwrap().to_string(), "CH4 + 2 O2 -> CO2 + 2 H2O");
//!
//! let amounts = amounts(&answer, &["H2O=5mol".parse()?])?;
//! assert_eq!(amounts.used()[0].moles, 2.5);
//! # Ok::<(), chem_balance::Error>(())
//! ```
//!
//! Text becomes a [`Reading`] by [`parse()`], and that an [`Answer`] by [`balance()`].
//! [`report`] goes from text to words or JSON in one call, for a front end to show.
//! [`Composition`] gives molar masses, and [`methane`] is the course assignment, solved by LU.

// The README's example is compiled and run with the others.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

mod amounts;
mod balance;
mod element;
mod equation;
mod error;
mod exact;
mod facts;
mod formula;
mod ionic;
mod layout;
mod mass;
mod medium;
pub mod methane;
mod names;
mod note;
mod number;
mod oxidation;
pub mod parse;
mod products;
mod render;
pub mod report;
mod rewrite;
mod species;
#[cfg(test)]
mod testing;
mod working;

pub use amounts::{
    Amount, AmountError, Amounts, Analysis, AnalysisError, Found, Given, Question, Yield, amounts,
};
pub use balance::{Answer, Check, Fault, Mend, Multiple, Outcome, Rule, balance, check};
pub use element::{Element, Weight};
pub use equation::{Equation, EquationError, Side, Tally, Term};
pub use error::Error;
pub use exact::TooLarge;
pub use formula::Formula;
pub use ionic::Ionic;
pub use mass::{Composition, MassError, Share};
pub use medium::{Medium, ParseMediumError};
pub use note::{Note, NoteKind};
pub use number::Number;
pub use oxidation::{Assignment, Change, OxidationNumbers, OxidationRule, Redox, Undecided};
pub use parse::{ParseError, ParseErrorKind, Reading, parse};
pub use render::{ParseStyleError, Style};
pub use species::{Quantity, Species};
pub use working::{Block, Chain, Factor, Label, Operand, Step};
