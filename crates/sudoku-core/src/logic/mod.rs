//! Solving as a person does: always by the first technique that applies, and never by a guess.
//!
//! A [`Position`] gives its next [`Step`], which holds its evidence and is put into words only
//! when asked. [`rate`] follows the steps to the end, on the scale of Sudoku Explainer.
//!
//! A *candidate* is a digit that an empty cell may still take. A digit's *places* in a unit are
//! the cells where it is a candidate. A cell *sees* its peers, and is *bivalue* when it has
//! exactly two candidates. A *line* is a row or a column.

mod candidates;
mod engine;
#[cfg(test)]
mod fixtures;
mod focus;
mod ladder;
mod position;
mod rating;
mod slots;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod units;
mod words;

pub use engine::{Difficulty, Improper, Options, level, rate, rate_up_to, try_rate};
pub use ladder::{ParseTechniqueError, Technique};
pub use position::Position;
pub use rating::{Level, ParseLevelError, ParseRatingError, Rating};
pub use step::Step;
