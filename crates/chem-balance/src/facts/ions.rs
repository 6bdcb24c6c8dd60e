//! The common ions, other than the metals' own.

use Acid::{Strong, Weak};

use crate::element::symbols::{
    As, B, Br, C, Cl, Cr, F, H, Hg, I, Mn, Mo, N, O, P, S, Se, Si, Te, U, W,
};
use crate::{Element, Formula, Number, Species};

/// Atoms in the order that they are written.
pub(crate) type Atoms = &'static [(Element, u32)];

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Ion {
    pub(crate) name: &'static str,
    pub(crate) atoms: Atoms,
    pub(crate) charge: i32,
    /// What an anion makes with hydrogen, if that is an acid.
    pub(crate) acid: Option<Acid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Acid {
    /// It is written as ions in water.
    Strong,
    Weak,
}

const fn ion(name: &'static str, atoms: Atoms, charge: i32) -> Ion {
    Ion { name, atoms, charge, acid: None }
}

const fn of_acid(name: &'static str, atoms: Atoms, charge: i32, acid: Acid) -> Ion {
    Ion { name, atoms, charge, acid: Some(acid) }
}

pub(crate) static CATIONS: [Ion; 8] = [
    ion("mercury(I)", &[(Hg, 2)], 2),
    ion("uranyl", &[(U, 1), (O, 2)], 2),
    ion("ammonium", &[(N, 1), (H, 4)], 1),
    ion("hydrogen", &[(H, 1)], 1),
    ion("hydronium", &[(H, 3), (O, 1)], 1),
    ion("phosphonium", &[(P, 1), (H, 4)], 1),
    ion("nitronium", &[(N, 1), (O, 2)], 1),
    ion("nitrosonium", &[(N, 1), (O, 1)], 1),
];

/// Where two fit one formula, the earlier is meant: PbO2 is an oxide, and H2SO4 a sulfate.
pub(crate) static ANIONS: &[Ion] = &[
    ion("oxide", &[(O, 1)], -2),
    ion("hydroxide", &[(O, 1), (H, 1)], -1),
    of_acid("fluoride", &[(F, 1)], -1, Weak),
    of_acid("chloride", &[(Cl, 1)], -1, Strong),
    of_acid("bromide", &[(Br, 1)], -1, Strong),
    of_acid("iodide", &[(I, 1)], -1, Strong),
    of_acid("sulfide", &[(S, 1)], -2, Weak),
    of_acid("selenide", &[(Se, 1)], -2, Weak),
    of_acid("telluride", &[(Te, 1)], -2, Weak),
    ion("hydride", &[(H, 1)], -1),
    ion("nitride", &[(N, 1)], -3),
    ion("phosphide", &[(P, 1)], -3),
    ion("arsenide", &[(As, 1)], -3),
    ion("carbide", &[(C, 1)], -4),
    ion("silicide", &[(Si, 1)], -4),
    ion("peroxide", &[(O, 2)], -2),
    ion("superoxide", &[(O, 2)], -1),
    ion("acetylide", &[(C, 2)], -2),
    ion("triiodide", &[(I, 3)], -1),
    ion("amide", &[(N, 1), (H, 2)], -1),
    of_acid("azide", &[(N, 3)], -1, Weak),
    of_acid("cyanide", &[(C, 1), (N, 1)], -1, Weak),
    of_acid("cyanate", &[(O, 1), (C, 1), (N, 1)], -1, Weak),
    of_acid("thiocyanate", &[(S, 1), (C, 1), (N, 1)], -1, Weak),
    of_acid("carbonate", &[(C, 1), (O, 3)], -2, Weak),
    of_acid("nitrate", &[(N, 1), (O, 3)], -1, Strong),
    of_acid("nitrite", &[(N, 1), (O, 2)], -1, Weak),
    of_acid("sulfate", &[(S, 1), (O, 4)], -2, Strong),
    of_acid("sulfite", &[(S, 1), (O, 3)], -2, Weak),
    of_acid("thiosulfate", &[(S, 2), (O, 3)], -2, Weak),
    of_acid("peroxydisulfate", &[(S, 2), (O, 8)], -2, Weak),
    of_acid("tetrathionate", &[(S, 4), (O, 6)], -2, Weak),
    of_acid("selenate", &[(Se, 1), (O, 4)], -2, Weak),
    of_acid("selenite", &[(Se, 1), (O, 3)], -2, Weak),
    of_acid("phosphate", &[(P, 1), (O, 4)], -3, Weak),
    of_acid("phosphite", &[(P, 1), (O, 3)], -3, Weak),
    of_acid("hypophosphite", &[(H, 2), (P, 1), (O, 2)], -1, Weak),
    of_acid("pyrophosphate", &[(P, 2), (O, 7)], -4, Weak),
    of_acid("arsenate", &[(As, 1), (O, 4)], -3, Weak),
    of_acid("arsenite", &[(As, 1), (O, 3)], -3, Weak),
    of_acid("borate", &[(B, 1), (O, 3)], -3, Weak),
    of_acid("tetraborate", &[(B, 4), (O, 7)], -2, Weak),
    of_acid("silicate", &[(Si, 1), (O, 3)], -2, Weak),
    of_acid("perchlorate", &[(Cl, 1), (O, 4)], -1, Strong),
    of_acid("chlorate", &[(Cl, 1), (O, 3)], -1, Strong),
    of_acid("chlorite", &[(Cl, 1), (O, 2)], -1, Weak),
    of_acid("hypochlorite", &[(Cl, 1), (O, 1)], -1, Weak),
    of_acid("perbromate", &[(Br, 1), (O, 4)], -1, Weak),
    of_acid("bromate", &[(Br, 1), (O, 3)], -1, Weak),
    of_acid("bromite", &[(Br, 1), (O, 2)], -1, Weak),
    of_acid("hypobromite", &[(Br, 1), (O, 1)], -1, Weak),
    of_acid("periodate", &[(I, 1), (O, 4)], -1, Weak),
    of_acid("iodate", &[(I, 1), (O, 3)], -1, Weak),
    of_acid("iodite", &[(I, 1), (O, 2)], -1, Weak),
    of_acid("hypoiodite", &[(I, 1), (O, 1)], -1, Weak),
    of_acid("chromate", &[(Cr, 1), (O, 4)], -2, Weak),
    of_acid("dichromate", &[(Cr, 2), (O, 7)], -2, Weak),
    of_acid("permanganate", &[(Mn, 1), (O, 4)], -1, Weak),
    of_acid("manganate", &[(Mn, 1), (O, 4)], -2, Weak),
    of_acid("molybdate", &[(Mo, 1), (O, 4)], -2, Weak),
    of_acid("tungstate", &[(W, 1), (O, 4)], -2, Weak),
    of_acid("formate", &[(H, 1), (C, 1), (O, 1), (O, 1)], -1, Weak),
    of_acid("acetate", &[(C, 1), (H, 3), (C, 1), (O, 1), (O, 1)], -1, Weak),
    of_acid("oxalate", &[(C, 2), (O, 4)], -2, Weak),
    of_acid("benzoate", &[(C, 6), (H, 5), (C, 1), (O, 1), (O, 1)], -1, Weak),
    of_acid("citrate", &[(C, 6), (H, 5), (O, 7)], -3, Weak),
    ion("hydrogen carbonate", &[(H, 1), (C, 1), (O, 3)], -1),
    ion("hydrogen sulfate", &[(H, 1), (S, 1), (O, 4)], -1),
    ion("hydrogen sulfite", &[(H, 1), (S, 1), (O, 3)], -1),
    ion("hydrogen sulfide", &[(H, 1), (S, 1)], -1),
    ion("hydrogen phosphate", &[(H, 1), (P, 1), (O, 4)], -2),
    ion("dihydrogen phosphate", &[(H, 2), (P, 1), (O, 4)], -1),
    ion("hydrogen oxalate", &[(H, 1), (C, 2), (O, 4)], -1),
];

impl Ion {
    /// The cations, then the anions.
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        CATIONS.iter().chain(ANIONS)
    }

    /// The common ion that this species is, however it is spelled.
    pub(crate) fn of(species: &Species) -> Option<&'static Self> {
        Self::all().find(|ion| {
            i64::from(ion.charge) == species.charge && ion.has_atoms_of(&species.formula)
        })
    }

    pub(crate) fn has_atoms_of(&self, formula: &Formula) -> bool {
        has_atoms(formula, self.atoms)
    }

    pub(crate) fn species(&self) -> Species {
        Species::of(self.atoms, self.charge)
    }
}

/// How many atoms of this element there are.
pub(super) fn count(atoms: &[(Element, u32)], wanted: Element) -> i64 {
    atoms.iter().filter(|(element, _)| *element == wanted).map(|&(_, count)| i64::from(count)).sum()
}

/// Whether the formula holds just these atoms.
pub(super) fn has_atoms(formula: &Formula, atoms: Atoms) -> bool {
    atoms.iter().all(|(element, _)| formula.count(*element).is_some())
        && formula.atoms().all(|(element, held)| *held == Number::word(count(atoms, element)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_ion_stands_once_and_has_its_electrons_paired() {
        let unpaired = Ion::all().filter(|ion| {
            assert_eq!(Ion::of(&ion.species()), Some(*ion));
            let protons = ion.atoms.iter().map(|(each, count)| u32::from(each.number()) * count);
            protons.sum::<u32>() % 2 != ion.charge.unsigned_abs() % 2
        });
        assert!(unpaired.map(|ion| ion.name).eq(["superoxide", "manganate"]));
    }
}
