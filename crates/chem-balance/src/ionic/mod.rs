//! Complete and net ionic equations. Typed states decide what is dissolved; without them, the
//! school rules of solubility and strong acids do.

mod dissolve;
#[cfg(test)]
mod tests;

use dissolve::Decided;

use crate::{Block, Equation, Note, Species, Step, Style};

/// A reaction in water, with its strong electrolytes written as ions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ionic {
    molecular: Equation,
    complete: Equation,
    net: Option<Equation>,
    spectators: Vec<Species>,
}

impl Ionic {
    /// Splits a balanced equation. The error says which state is needed.
    pub(crate) fn new(molecular: &Equation, notes: &mut Vec<Note>) -> Result<Self, String> {
        let (mut complete, mut decided) =
            (Equation { terms: Vec::new(), ..*molecular }, Decided::default());
        for term in &molecular.terms {
            for (species, count) in decided.in_water(term)? {
                // One ion may be typed in two spellings.
                let mut known = complete.terms.iter().map(|term| &term.species);
                let is_same = |other: &&Species| {
                    species.charge != 0
                        && other.is_same_matter(&species)
                        && other.state == species.state
                };
                let species = known.find(is_same).unwrap_or(&species).clone();
                complete.add(term.side, &species, &count.times(&term.coefficient));
            }
        }
        notes.extend(decided.notes());
        let mut net = complete.clone();
        let cancelled = net.cancel();
        net.reduce();
        let spectators = cancelled
            .iter()
            .filter(|species| species.charge != 0)
            .map(Species::without_state)
            .collect();
        let net = if net.terms.is_empty() { None } else { Some(net) };
        Ok(Self { molecular: molecular.clone(), complete, net, spectators })
    }

    /// The balanced equation, as it was typed.
    pub fn molecular(&self) -> &Equation {
        &self.molecular
    }

    /// The complete ionic equation.
    pub fn complete(&self) -> &Equation {
        &self.complete
    }

    /// The net ionic equation in lowest terms, unless every ion is a spectator.
    pub fn net(&self) -> Option<&Equation> {
        self.net.as_ref()
    }

    /// The ions that are cancelled from both sides, in whole or in part.
    pub fn spectators(&self) -> &[Species] {
        &self.spectators
    }

    pub(crate) fn steps(&self, style: Style) -> Vec<Step> {
        let shown = |equation| Block::equations([equation], style);
        vec![
            Step::new("Balance the equation.", [shown(&self.molecular)]),
            Step::new(
                "Write each dissolved salt, strong acid and strong base as its ions. Solids, liquids, gases and weak acids stay whole.",
                [shown(&self.complete)],
            ),
            Step::new(
                "Cancel the spectators, and divide by any common factor.",
                self.net.iter().map(shown),
            ),
        ]
    }
}
