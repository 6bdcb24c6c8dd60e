//! How ready a chemist is to believe in a species.

use super::ions::{Ion, has_atoms};
use super::molecules::MOLECULES;
use super::salt::Salt;
use crate::element::symbols::{C, H, N, O};
use crate::formula::{Count, Part};
use crate::{Element, Formula, Species};

/// The most atoms in a molecule of one element other than carbon: S8.
const LARGEST_RING: f64 = 8.0;

/// Rounded counts, as in `Fe0.67Ti0.33O`, may leave a charge this far from 0.
const ROUNDING: f64 = 0.05;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// An element, a common ion or molecule, or a metal with a common anion.
    Known,
    /// Its elements' usual oxidation states can add up to its charge.
    Possible,
    Unlikely,
}

impl Species {
    /// That of the least likely of the compounds between its dots.
    pub(crate) fn standing(&self) -> Standing {
        let compounds = self.formula.parts().split(|part| matches!(part, Part::Dot { .. }));
        let standings = compounds.enumerate().map(|(index, parts)| {
            let mut species = Species::new(Formula::from_parts(without_ligands(parts)), 0);
            species.charge = if index == 0 { self.charge } else { 0 };
            match () {
                () if species.is_known() => Standing::Known,
                () if species.has_usual_states() => Standing::Possible,
                () => Standing::Unlikely,
            }
        });
        standings.max().unwrap_or(Standing::Known)
    }

    fn is_known(&self) -> bool {
        if let Some((element, count)) = self.lone_element() {
            let is_free =
                self.charge == 0 && count == if element.is_diatomic() { 2.0 } else { 1.0 };
            let is_ion = count == 1.0 && element.is_metal() && element.has_state(self.charge);
            if is_free || is_ion {
                return true;
            }
        }
        let is_molecule = || MOLECULES.iter().any(|(_, atoms)| has_atoms(&self.formula, atoms));
        self.is_electron()
            || Ion::of(self).is_some()
            || (self.charge == 0 && is_molecule())
            || Salt::with_charge(&self.formula, self.charge).is_some()
    }

    /// Whether the charge lies between the least and the most that its atoms' usual oxidation
    /// states add up to.
    pub(crate) fn has_usual_states(&self) -> bool {
        let formula = &self.formula;
        match self.lone_element() {
            Some((_, 1.0)) if self.charge == 0 => return true,
            Some((element, count)) if count != 1.0 => {
                return !element.is_metal()
                    && (count <= LARGEST_RING || element == C)
                    && self.charge.abs() <= 2;
            }
            _ => {}
        }
        let has_hydride = || [C, N, O].iter().all(|element| formula.count(*element).is_none());
        let (mut least, mut most) = (0.0, 0.0);
        for (element, count) in formula.atoms() {
            let states = match element.natural() {
                H if !has_hydride() => &[1],
                _ => element.oxidation_states(),
            };
            let (Some(lowest), Some(highest)) = (states.iter().min(), states.iter().max()) else {
                return false;
            };
            least += f64::from(*lowest) * count.to_f64();
            most += f64::from(*highest) * count.to_f64();
        }
        (least - ROUNDING..=most + ROUNDING).contains(&(self.charge as f64))
    }

    fn lone_element(&self) -> Option<(Element, f64)> {
        let mut atoms = self.formula.atoms();
        let (element, count) = atoms.next()?;
        (atoms.len() == 0).then(|| (element, count.to_f64()))
    }
}

/// Without the water and ammonia in brackets that a complex holds.
fn without_ligands(parts: &[Part]) -> Vec<Part> {
    let is_ligand = |parts: &[Part]| {
        [&[(H, 2), (O, 1)], &[(N, 1), (H, 3)]]
            .iter()
            .any(|atoms| parts == Formula::of(*atoms).parts())
    };
    let mut core = Vec::new();
    for part in parts {
        match part {
            Part::Group { parts: inner, .. } if parts.len() > 1 && is_ligand(inner) => {}
            Part::Group { bracket, parts, count } => {
                core.push(Part::Group {
                    bracket: *bracket,
                    parts: without_ligands(parts).into(),
                    count: count.clone(),
                });
            }
            _ => core.push(part.clone()),
        }
    }
    core
}

/// What the full stop of a count such as `4.5` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FullStop {
    Decimal,
    /// A decimal point, though a common molecule follows it.
    Doubtful,
    /// A dot between two compounds: `CuSO4.5H2O`, `Na2O.2SiO2`.
    Dot,
}

impl FullStop {
    /// The stop in the count of the part at `index`, given the count that stands before the stop.
    pub(crate) fn after(parts: &[Part], index: usize, whole: &Count) -> Self {
        let rest = &parts[index + 1..];
        let end = rest.iter().position(ends_compound).unwrap_or(rest.len());
        if !matches!(rest.get(end), None | Some(Part::Dot { .. })) {
            return Self::Decimal;
        }
        if rest[..end] == *Species::water().formula.parts() {
            return Self::Dot;
        }
        let Some(after) = compound(rest[..end].to_vec()) else { return Self::Decimal };
        let Some(before) = Self::compound_before(parts, index, whole) else { return Self::Decimal };
        // The usual states allow almost any count of hydrogen beside carbon.
        let is_whole = match before.standing() {
            Standing::Known => true,
            Standing::Possible => before.formula.count(C).is_none(),
            Standing::Unlikely => false,
        };
        match after.standing() {
            Standing::Known | Standing::Possible if is_whole => Self::Dot,
            Standing::Known if !after.formula.atoms().any(|(element, _)| element.is_metal()) => {
                Self::Doubtful
            }
            _ => Self::Decimal,
        }
    }

    /// The compound that would end with the part at `index`, if it had this count.
    pub(crate) fn compound_before(parts: &[Part], index: usize, whole: &Count) -> Option<Species> {
        // Nobody writes a count of 1.
        if *whole == Count::Whole(1) {
            return None;
        }
        let start = parts[..index].iter().rposition(ends_compound).map_or(0, |end| end + 1);
        let mut parts = parts[start..=index].to_vec();
        *parts.last_mut()?.count_mut() = whole.clone();
        compound(parts)
    }
}

fn ends_compound(part: &Part) -> bool {
    matches!(part, Part::Dot { .. }) || matches!(part.count(), Count::Other(_))
}

fn compound(parts: Vec<Part>) -> Option<Species> {
    let formula = Formula::from_parts(parts);
    let is_compound = formula.atoms().len() > 1;
    is_compound.then(|| Species::new(formula, 0))
}

#[cfg(test)]
mod tests {
    use crate::Species;
    use crate::testing::check;

    #[test]
    fn a_species_stands_by_its_ions_and_oxidation_states() {
        let table = "Fe ⊢ Known
            O2             ⊢ Known
            Fe^3+          ⊢ Known
            Na2O2          ⊢ Known
            FeSCN^2+       ⊢ Known
            [Ag(NH3)2]^+   ⊢ Known
            CuSO4*5H2O     ⊢ Known
            Cl             ⊢ Possible
            S8             ⊢ Possible
            C60            ⊢ Possible
            Mn3O4          ⊢ Possible
            LiAlH4         ⊢ Possible
            Fe0.95O        ⊢ Possible
            C9H20O         ⊢ Possible
            H20            ⊢ Unlikely
            Co2            ⊢ Unlikely
            TiO2^+         ⊢ Unlikely
            MnO4           ⊢ Unlikely
            CaOH2          ⊢ Unlikely
            C2H50H         ⊢ Unlikely
            CuSO4*5H20     ⊢ Unlikely";
        check(table, |text| format!("{:?}", text.parse::<Species>().unwrap().standing()));
    }
}
