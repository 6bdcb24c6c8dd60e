//! Balances the combustion of methane as a linear system.

pub mod methane;
