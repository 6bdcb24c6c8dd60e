//! What an acidic or a basic solution can add to a redox equation.

use super::solve::solve;
use crate::element::symbols::{H, O};
use crate::exact::Budget;
use crate::{Equation, Medium, Side, Species, Term};

impl Medium {
    /// What the equation lacks of water and the medium's ion; then the same with the electron.
    pub(super) fn additions(self, equation: &Equation) -> [Vec<Species>; 2] {
        let has = |wanted: &Species| {
            equation.terms.iter().any(|term| term.species.is_same_matter(wanted))
        };
        let ion = match self {
            Self::Acidic if has(&Species::hydronium()) => Species::hydronium(),
            Self::Acidic => Species::proton(),
            Self::Basic => Species::hydroxide(),
        };
        let lacking =
            |wanted: &[Species]| wanted.iter().filter(|each| !has(each)).cloned().collect();
        let all = [Species::water(), ion, Species::electron()];
        [lacking(&all[..2]), lacking(&all)]
    }

    /// The media in which an ionic equation that does not balance would do so.
    pub(super) fn completing(equation: &Equation) -> Vec<Self> {
        let (mut media, mut budget) = (vec![Self::Acidic, Self::Basic], Budget::EXTRA);
        media.retain(|medium| {
            let [_, added] = medium.additions(equation);
            equation.is_ionic() && matches!(solve(equation, &added, &mut budget), Ok(Some(_)))
        });
        media
    }
}

impl Species {
    pub(crate) fn proton() -> Self {
        Self::of(&[(H, 1)], 1)
    }

    pub(crate) fn hydronium() -> Self {
        Self::of(&[(H, 3), (O, 1)], 1)
    }

    pub(crate) fn hydroxide() -> Self {
        Self::of(&[(O, 1), (H, 1)], -1)
    }
}

impl Equation {
    /// With more reactants, in the last columns until a solution puts each on its side.
    pub(super) fn with_added(mut self, added: &[Species]) -> Self {
        self.terms.extend(added.iter().map(|species| Term::new(species.clone(), Side::Left)));
        self
    }
}
