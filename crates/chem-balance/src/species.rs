//! A species: a formula with its charge and state.

use crate::{Formula, Number, Quantity};

/// What stands between the plus signs of an equation, without its coefficient.
///
/// ```
/// let sulfate: chem_balance::Species = "SO₄²⁻ (aq)".parse()?;
/// assert_eq!((sulfate.charge(), sulfate.state()), (-2, Some("aq")));
/// assert_eq!(sulfate.to_string(), "SO4^2-(aq)");
/// # Ok::<(), chem_balance::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Species {
    /// An isomer or polymorph: `cis`, `α`.
    pub(crate) prefix: Option<&'static str>,
    pub(crate) formula: Formula,
    pub(crate) charge: i64,
    pub(crate) state: Option<Box<str>>,
}

/// The Greek prefixes, and their names in plain text and LaTeX.
pub(crate) const GREEK: [(&str, &str); 4] =
    [("α", "alpha"), ("β", "beta"), ("γ", "gamma"), ("δ", "delta")];

impl Species {
    pub(crate) fn new(spelling: &str, charge: i64) -> Self {
        Self { prefix: None, formula: Formula::new(spelling.to_owned()), charge, state: None }
    }

    /// The formula.
    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    /// The charge, in elementary charges.
    pub fn charge(&self) -> i64 {
        self.charge
    }

    /// The state without its brackets, such as `aq`.
    pub fn state(&self) -> Option<&str> {
        self.state.as_deref()
    }

    /// Whether the two hold the same atoms and charge, however they are spelled.
    pub(crate) fn is_same_matter(&self, other: &Self) -> bool {
        self.charge == other.charge && self.formula.has_same_atoms(&other.formula)
    }

    /// Each conserved quantity that it holds, and how much.
    pub(crate) fn for_each_quantity(&self, mut visit: impl FnMut(Quantity, &Number)) {
        for (element, count) in self.formula.atoms() {
            visit(Quantity::Atoms(element), count);
        }
        if self.charge != 0 {
            visit(Quantity::Charge, &Number::word(self.charge));
        }
    }
}
