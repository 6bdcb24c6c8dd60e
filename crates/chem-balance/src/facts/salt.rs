//! Salts and acids: from a formula to its two ions, and back.

use super::ions::{ANIONS, CATIONS, Ion, count};
use crate::element::symbols::{C, H, N, O};
use crate::formula::{Bracket, Count, Part};
use crate::{Element, Formula, Species};

/// A compound of one cation and one common anion. An acid is one whose cation is H^+.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Salt {
    pub(crate) cation: Species,
    pub(crate) cations: u32,
    pub(crate) anion: &'static Ion,
    pub(crate) anions: u32,
}

impl Salt {
    /// The neutral compound of two ions, in lowest terms. The cation's charge must be positive.
    pub(crate) fn new(cation: Species, anion: &'static Ion) -> Self {
        let (plus, minus) = (cation.charge.unsigned_abs() as u32, anion.charge.unsigned_abs());
        let is_factor = |factor: &u32| plus % factor == 0 && minus % factor == 0;
        let shared = (1..=minus).rfind(is_factor).unwrap_or(1);
        Self { cation, cations: minus / shared, anion, anions: plus / shared }
    }

    /// The ions of a neutral species, less any water after a dot. A metal must be in one of its
    /// usual oxidation states.
    pub(crate) fn of(species: &Species) -> Option<Self> {
        if species.charge != 0 {
            return None;
        }
        Self::with_charge(&Formula::from_parts(species.formula.dry_parts().to_vec()), 0)
    }

    /// The ions that add up to this formula and charge, which for `FeSCN^2+` is not 0.
    pub(super) fn with_charge(formula: &Formula, charge: i64) -> Option<Self> {
        let atoms = formula
            .atoms()
            .map(|(element, count)| Some((element, u32::try_from(count.to_i64()?).ok()?)));
        let atoms: Vec<_> = atoms.collect::<Option<_>>()?;
        let listed = CATIONS.iter().filter(|cation| {
            // Only a metal gathers anions into a larger cation.
            (charge <= 0 || cation.atoms[0].0.is_metal()) && is_written_in(formula, cation)
        });
        for cation in listed {
            for anion in ANIONS {
                if let Some([cations, anions]) = split(&atoms, cation.atoms, anion)
                    && cation_charge(charge, cations, anion, anions) == Some(cation.charge.into())
                    && (cation.atoms != [(H, 1)] || (anion.acid.is_some() && anions == 1))
                {
                    return Some(Self { cation: cation.species(), cations, anion, anions });
                }
            }
        }
        let (metal, _) = *atoms.iter().find(|(element, _)| element.is_metal())?;
        ANIONS.iter().find_map(|anion| {
            let [cations, anions] = split(&atoms, &[(metal, 1)], anion)?;
            let state = cation_charge(charge, cations, anion, anions)?;
            // A metal with a choice of states would turn a peroxide into an oxide.
            let is_stable = anion.atoms != [(O, 2)] || metal.oxidation_states().len() == 1;
            (state > 0 && metal.has_state(state) && is_stable).then(|| Self {
                cation: Species::of(&[(metal, 1)], state as i32),
                cations,
                anion,
                anions,
            })
        })
    }

    pub(crate) fn is_acid(&self) -> bool {
        self.cation.formula.parts() == [Part::Atom { element: H, count: Count::Implied }]
    }

    /// The cation's element, if it is a metal's.
    pub(crate) fn metal(&self) -> Option<Element> {
        let mut atoms = self.cation.formula.atoms();
        let (element, _) = atoms.next()?;
        (element.is_metal() && atoms.len() == 0).then_some(element)
    }

    /// The compound as it is usually written: `Al2(SO4)3`, `CH3COONa`.
    pub(crate) fn species(&self) -> Species {
        let mut ions = [
            repeated(&self.cation.formula, self.cations),
            repeated(&Formula::of(self.anion.atoms), self.anions),
        ];
        if self.anion.atoms.ends_with(&[(C, 1), (O, 1), (O, 1)]) && self.anions == 1 {
            ions.reverse();
        }
        Species::new(Formula::from_parts(ions.concat()), 0)
    }
}

/// Whether the formula shows this cation. Urea has the atoms of ammonium cyanate, and methyl
/// formate those of acetic acid, so the atoms alone do not tell.
fn is_written_in(formula: &Formula, cation: &Ion) -> bool {
    let is_hydrogen = |part: &Part| matches!(part, Part::Atom { element: H, .. });
    let parts = formula.parts();
    match cation.atoms {
        [(H, 1)] if parts.iter().any(|part| matches!(part, Part::Dot { .. })) => false,
        [(H, 1)] if shows(parts, &[(C, 1), (H, 3)]) => {
            matches!(parts.last(), Some(Part::Atom { element: H, count: Count::Implied }))
        }
        [(H, 1)] => parts.first().is_some_and(is_hydrogen) || parts.last().is_some_and(is_hydrogen),
        [(N, 1), (H, 4)] => shows(parts, cation.atoms),
        [(element, _), ..] => element.is_metal() && shows(parts, cation.atoms),
        [] => false,
    }
}

/// Whether these atoms stand in a row, at any depth.
fn shows(parts: &[Part], atoms: &[(Element, u32)]) -> bool {
    let is_same = |(part, &(element, count)): (&Part, &(Element, u32))| {
        *part == Part::Atom { element, count: Count::of(count) }
    };
    parts.windows(atoms.len()).any(|run| run.iter().zip(atoms).all(is_same))
        || parts.iter().any(|part| matches!(part, Part::Group { parts, .. } if shows(parts, atoms)))
}

/// How many cations and anions make up just these atoms.
fn split(atoms: &[(Element, u32)], cation: &[(Element, u32)], anion: &Ion) -> Option<[u32; 2]> {
    let is_held = |(element, _): &(Element, u32)| atoms.iter().any(|(held, _)| held == element);
    if !anion.atoms.iter().all(is_held) {
        return None;
    }
    let (own, _) = *anion.atoms.iter().find(|(element, _)| count(cation, *element) == 0)?;
    let anions = count(atoms, own) / count(anion.atoms, own);
    let left = |element| count(atoms, element) - anions * count(anion.atoms, element);
    let (first, each) = cation[0];
    let cations = left(first) / i64::from(each);
    let mut all = atoms.iter().chain(cation).chain(anion.atoms);
    let fits = cations > 0
        && anions > 0
        && all.all(|(element, _)| left(*element) == cations * count(cation, *element));
    fits.then_some([cations as u32, anions as u32])
}

/// The charge that each cation must have, if that is whole.
fn cation_charge(net: i64, cations: u32, anion: &Ion, anions: u32) -> Option<i64> {
    let total = net.checked_sub(i64::from(anion.charge) * i64::from(anions))?;
    (total % i64::from(cations) == 0).then(|| total / i64::from(cations))
}

/// `Cl2` or `(NO3)2`.
pub(crate) fn repeated(ion: &Formula, times: u32) -> Vec<Part> {
    let count = Count::of(times);
    match ion.parts() {
        parts if times == 1 => parts.to_vec(),
        &[Part::Atom { element, count: Count::Implied }] => vec![Part::Atom { element, count }],
        parts => vec![Part::Group { bracket: Bracket::Round, parts: parts.into(), count }],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check;

    #[test]
    fn a_salt_is_split_into_its_ions() {
        let table = "Al2(SO4)3 ⊢ 2 Al^3+, 3 sulfate
            CuSO4*5H2O   ⊢ 1 Cu^2+, 1 sulfate
            KMnO4        ⊢ 1 K^+, 1 permanganate
            K2MnO4       ⊢ 2 K^+, 1 manganate
            NH4NO3       ⊢ 1 NH4^+, 1 nitrate
            (NH4)2Cr2O7  ⊢ 2 NH4^+, 1 dichromate
            NaHCO3       ⊢ 1 Na^+, 1 hydrogen carbonate
            CH3COONa     ⊢ 1 Na^+, 1 acetate
            Pb(C2H3O2)2  ⊢ 1 Pb^2+, 2 acetate
            Hg2Cl2       ⊢ 1 Hg2^2+, 2 chloride
            HgCl2        ⊢ 1 Hg^2+, 2 chloride
            UO2(NO3)2    ⊢ 1 UO2^2+, 2 nitrate
            PbO2         ⊢ 1 Pb^4+, 2 oxide
            BaO2         ⊢ 1 Ba^2+, 1 peroxide
            H2SO4        ⊢ 2 H^+, 1 sulfate
            CH3COOH      ⊢ 1 H^+, 1 acetate
            HC2H3O2      ⊢ 1 H^+, 1 acetate
            HCOOCH3      ⊢ none
            CO(NH2)2     ⊢ none
            H2O          ⊢ none
            NH3          ⊢ none
            MnO4         ⊢ none
            Fe3O4        ⊢ none
            Fe0.95O      ⊢ none
            AlO2^-       ⊢ none";
        check(table, |text| match Salt::of(&text.parse().unwrap()) {
            Some(Salt { cation, cations, anion, anions }) => {
                format!("{cations} {cation}, {anions} {}", anion.name)
            }
            None => "none".into(),
        });
    }

    #[test]
    fn every_salt_of_a_metal_is_split_as_it_was_joined() {
        for cation in ["Na^+", "Ca^2+", "Al^3+"] {
            for anion in ANIONS {
                let salt = Salt::new(cation.parse().unwrap(), anion);
                assert_eq!(Salt::of(&salt.species()), Some(salt));
            }
        }
    }
}
