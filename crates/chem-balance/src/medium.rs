//! Acidic and basic solutions.

use std::fmt;
use std::str::FromStr;

/// The solution that a reaction takes place in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Supplies H2O and H^+.
    Acidic,
    /// Supplies H2O and OH^-.
    Basic,
}

/// A word that names no [`Medium`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a medium; choose acidic or basic")]
pub struct ParseMediumError(String);

/// Reads `acidic` or `basic`.
///
/// ```
/// assert_eq!("basic".parse(), Ok(chem_balance::Medium::Basic));
/// assert!("neutral".parse::<chem_balance::Medium>().is_err());
/// ```
impl FromStr for Medium {
    type Err = ParseMediumError;

    fn from_str(word: &str) -> Result<Self, ParseMediumError> {
        match word.to_ascii_lowercase().as_str() {
            "acidic" => Ok(Self::Acidic),
            "basic" => Ok(Self::Basic),
            _ => Err(ParseMediumError(word.into())),
        }
    }
}

impl fmt::Display for Medium {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Acidic => "acidic",
            Self::Basic => "basic",
        })
    }
}
