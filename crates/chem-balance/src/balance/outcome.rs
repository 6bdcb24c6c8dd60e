//! The answer for an equation.

use std::str::FromStr;

use super::{Fault, Mend, Multiple};
use crate::{Equation, Error, Medium, Note, balance, parse};

/// What balancing found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome {
    /// There is one balance up to scale, here in its smallest whole numbers.
    Balanced(Equation),
    /// There are several independent reactions.
    Multiple(Multiple),
    /// It balances only if a species moves or drops.
    WrongSide(Mend),
    /// Nothing balances.
    Impossible(Fault),
}

/// An [`Outcome`], with what the user should know besides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(super) outcome: Outcome,
    pub(super) notes: Vec<Note>,
    pub(super) hint: Option<Note>,
    pub(super) media: Vec<Medium>,
    pub(super) medium: Option<Medium>,
    pub(super) is_typed_right: bool,
}

impl Outcome {
    /// `balanced`, `multiple`, `wrong-side` or `impossible`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Balanced(_) => "balanced",
            Self::Multiple(_) => "multiple",
            Self::WrongSide(_) => "wrong-side",
            Self::Impossible(_) => "impossible",
        }
    }
}

/// Reads an equation and balances it.
///
/// ```
/// let answer: chem_balance::Answer = "O2 -> O3".parse()?;
/// assert_eq!(answer.equation().unwrap().to_string(), "3 O2 -> 2 O3");
/// # Ok::<(), chem_balance::Error>(())
/// ```
impl FromStr for Answer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(balance(parse(text)?, None)?)
    }
}

impl Answer {
    /// What was found.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// A balance of the species as they were typed, if there is one or more.
    pub fn equation(&self) -> Option<&Equation> {
        match &self.outcome {
            Outcome::Balanced(equation) => Some(equation),
            Outcome::Multiple(multiple) => Some(multiple.equation()),
            Outcome::WrongSide(_) | Outcome::Impossible(_) => None,
        }
    }

    /// The balance, if it is the only one or is known to be the one meant.
    pub(crate) fn meant_equation(&self) -> Option<&Equation> {
        match &self.outcome {
            Outcome::Multiple(multiple) if !multiple.is_decided() => None,
            _ => self.equation(),
        }
    }

    /// The species that the outcome is about, balanced if they can be.
    pub fn subject(&self) -> &Equation {
        match &self.outcome {
            Outcome::Balanced(equation) => equation,
            Outcome::Multiple(multiple) => multiple.equation(),
            Outcome::WrongSide(mend) => &mend.typed,
            Outcome::Impossible(fault) => &fault.typed,
        }
    }

    /// The reason why there is not just one balance, and the hint; or else nothing.
    pub fn message(&self) -> String {
        let reason = match &self.outcome {
            Outcome::Balanced(_) => return String::new(),
            Outcome::Multiple(multiple) => multiple.to_string(),
            Outcome::WrongSide(mend) => mend.to_string(),
            Outcome::Impossible(fault) => fault.to_string(),
        };
        match &self.hint {
            Some(hint) => format!("{reason}; {hint}"),
            None => reason,
        }
    }

    /// A suggestion for an equation that does not balance: a typo, or a medium.
    pub fn hint(&self) -> Option<&Note> {
        self.hint.as_ref()
    }

    /// The medium that it was balanced in, whether that was asked for or named in the text.
    pub fn medium(&self) -> Option<Medium> {
        self.medium
    }

    /// Whether it was typed with coefficients that balance.
    pub(crate) fn is_typed_right(&self) -> bool {
        self.is_typed_right
    }

    /// The media that the hint suggests, each of which would complete the equation.
    pub fn suggested_media(&self) -> &[Medium] {
        &self.media
    }

    /// How doubtful text was read, and whether typed coefficients were right.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}
