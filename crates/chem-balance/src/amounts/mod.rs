//! Amounts of substance. A *sample* is a list of quantities that fixes an amount in moles, and a
//! *question* is a sample with `?` for one number. Every exercise goes sample -> moles -> mole
//! ratio -> moles -> question, and its working is that chain with the units cancelling.

mod analysis;
mod constituents;
mod conversion;
mod error;
mod figures;
mod given;
mod graph;
mod links;
mod missing;
mod problem;
mod reaction;
mod route;
mod sample;
mod table;
#[cfg(test)]
mod tests;
mod unit;
mod whole_ratio;
mod worksheet;

pub use analysis::Analysis;
pub use error::{AmountError, AnalysisError};
pub(crate) use given::Name;
pub use given::{Given, Question, Yield};
pub(crate) use table::Table;
pub use table::{Amount, Amounts, amounts};
pub use worksheet::Found;
pub(crate) use worksheet::Worksheet;

/// Amounts that differ by less than this share are the same but for rounding.
const TOLERANCE: f64 = 1e-12;
/// The figures shown of a number that is not rounded to the data.
const FIGURES: u32 = crate::mass::FIGURES as u32;
