//! One error for everything that can go wrong between a text and its answer.

use std::ops::Range;

use crate::{AmountError, AnalysisError, EquationError, MassError, ParseError, TooLarge};

/// Why there is no answer. Each narrower error converts to it with `?`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text was not understood.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The terms make no equation.
    #[error(transparent)]
    Equation(#[from] EquationError),
    /// The arithmetic is past its limit.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The amounts cannot be worked out.
    #[error(transparent)]
    Amount(#[from] AmountError),
    /// The parts of an analysis cannot be used.
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
    /// There is no molar mass.
    #[error(transparent)]
    Mass(#[from] MassError),
}

impl Error {
    /// The bytes of the equation or formula that are at fault.
    pub fn span(&self) -> Option<Range<usize>> {
        self.parse_error().map(ParseError::span)
    }

    /// The cause, if it is that the equation or formula was not understood.
    pub fn parse_error(&self) -> Option<&ParseError> {
        match self {
            Self::Parse(error) | Self::Mass(MassError::Parse(error)) => Some(error),
            _ => None,
        }
    }
}
