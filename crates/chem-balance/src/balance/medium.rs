//! What an acidic or a basic solution can add to a redox equation.

use crate::element::symbols::{H, O};
use crate::{Equation, Medium, Side, Species, Term};

impl Medium {
    /// What the equation lacks of water and the medium's ion; then the same with the electron.
    pub(super) fn additions(self, equation: &Equation) -> [Vec<Species>; 2] {
        let lacks = |wanted: &Species| {
            !equation.terms.iter().any(|term| term.species.is_same_matter(wanted))
        };
        let ion = match self {
            Self::Acidic => Some(Species::of(&[(H, 1)], 1))
                .filter(|_| lacks(&Species::of(&[(H, 3), (O, 1)], 1))),
            Self::Basic => Some(Species::of(&[(O, 1), (H, 1)], -1)),
        };
        let solution: Vec<_> = [Species::water()].into_iter().chain(ion).filter(lacks).collect();
        let with_electron =
            solution.iter().cloned().chain(Some(Species::electron()).filter(lacks)).collect();
        [solution, with_electron]
    }
}

impl Equation {
    /// With more reactants, in the last columns until a solution puts each on its side.
    pub(super) fn with_added(mut self, added: &[Species]) -> Self {
        self.terms.extend(added.iter().map(|species| Term::new(species.clone(), Side::Left)));
        self
    }
}
