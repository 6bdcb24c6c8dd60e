//! The one place that guesses at typos: in text that was refused, in a formula that no chemist
//! would mean, and in an equation that does not balance. A guess is only shown, never acted on.

mod refused;
mod respell;
mod sound;

pub(super) use refused::with_mend;
pub(crate) use sound::{likely_mend, likely_typos};
