//! Recursive descent, from a side of an equation down to a count. A function is named for the rule
//! that it reads.

mod charge;
mod fault;
mod formula;
mod name;
mod side;
mod species;

pub(super) use side::{Draft, Terms};
