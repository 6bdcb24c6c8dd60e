//! What an acidic or a basic solution can add to a redox equation.

use std::fmt;

use crate::{Equation, Side, Species, Term};

/// The solution that a reaction takes place in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Supplies H2O and H^+.
    Acidic,
    /// Supplies H2O and OH^-.
    Basic,
}

impl Medium {
    /// What the equation lacks of water and the medium's ion; then the same with the electron.
    pub(super) fn additions(self, equation: &Equation) -> [Vec<Species>; 2] {
        let lacks = |wanted: &Species| {
            !equation.terms.iter().any(|term| term.species.is_same_matter(wanted))
        };
        let ion = match self {
            Self::Acidic => Some(Species::new("H", 1)).filter(|_| lacks(&Species::new("H3O", 1))),
            Self::Basic => Some(Species::new("OH", -1)),
        };
        let solution: Vec<_> =
            [Species::new("H2O", 0)].into_iter().chain(ion).filter(lacks).collect();
        let with_electron =
            solution.iter().cloned().chain(Some(Species::new("e", -1)).filter(lacks)).collect();
        [solution, with_electron]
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

impl Equation {
    /// With more reactants, in the last columns until a solution puts each on its side.
    pub(super) fn with_added(mut self, added: &[Species]) -> Self {
        self.terms.extend(added.iter().map(|species| Term::new(species.clone(), Side::Left)));
        self
    }
}
