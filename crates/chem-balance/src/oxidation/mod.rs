//! Oxidation numbers by the school rules, and what a reaction oxidises and reduces. Where the rules
//! do not decide, that is the answer.

mod numbers;
mod redox;
mod rules;
#[cfg(test)]
mod tests;

pub use numbers::{Assignment, OxidationNumbers, Undecided};
pub(crate) use redox::{Census, census};
pub use redox::{Change, Redox};
pub use rules::OxidationRule;
#[cfg(feature = "serde")]
pub(crate) use rules::as_fraction;
