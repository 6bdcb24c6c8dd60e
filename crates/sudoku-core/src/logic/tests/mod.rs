//! The logic as a whole: each technique on a small position, and what holds of all steps.

mod invariants;
mod techniques;
