//! Recursive descent, from a side of an equation down to a count. Each method of the [`Parser`]
//! is named for the rule that it reads.

mod charge;
mod count;
mod fault;
mod formula;
mod name;
mod parser;
mod side;
mod species;

pub(super) use parser::{Draft, Parser};
