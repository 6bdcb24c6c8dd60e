//! Names of two parts: salts by their ions' charges, and molecules by their Greek prefixes.

use super::NameError;
use super::spelling::{NUMERALS, element, numeral, prefixed};
use crate::element::symbols::{H, Hg, O};
use crate::facts::{ANIONS, CATIONS, Ion, Salt, repeated};
use crate::{Element, Formula, Species};

/// The first part of a name.
pub(super) enum Cation {
    Listed(&'static Ion),
    Element { element: Element, state: Option<i32> },
}

impl Cation {
    /// The cation that these words begin with, and the words after it.
    pub(super) fn split<'a, 'w>(words: &'a [&'w str]) -> Option<(Self, &'a [&'w str])> {
        let (first, rest) = words.split_first()?;
        if let Some(ion) = CATIONS.iter().find(|ion| ion.name == *first) {
            return Some((Self::Listed(ion), rest));
        }
        let (element, state) = (element(first)?, rest.first().and_then(|word| numeral(word)));
        Some((Self::Element { element, state }, if state.is_some() { &rest[1..] } else { rest }))
    }

    /// The ion. If its charge is not given and not the only one, each choice ends in `rest`.
    pub(super) fn species(&self, rest: &str) -> Result<Species, NameError> {
        let (element, state) = match *self {
            Self::Listed(ion) => return Ok(ion.species()),
            Self::Element { element, state: Some(1) } if element == Hg => {
                return Ok(Species::of(&[(Hg, 2)], 2));
            }
            Self::Element { element, state } => (element, state),
        };
        let mut states: Vec<_> =
            element.oxidation_states().iter().copied().filter(|state| *state > 0).collect();
        states.sort_unstable();
        match (state, &states[..]) {
            (Some(state), _) => Ok(Species::of(&[(element, 1)], state)),
            (None, &[only]) => Ok(Species::of(&[(element, 1)], only.into())),
            (None, []) => Err(NameError::Unknown),
            (None, _) => {
                let choice = |state: &i8| {
                    format!("{}({}) {rest}", element.name(), NUMERALS[*state as usize - 1])
                };
                Err(NameError::Unclear(states.iter().map(choice).collect()))
            }
        }
    }
}

/// The anion that is all of these words. A numeral picks among its kin: `chlorate(I)` is ClO^-.
pub(super) fn anion(words: &[&str]) -> Option<&'static Ion> {
    let state = numeral(words.last()?);
    let name = words[..words.len() - usize::from(state.is_some())].concat();
    let named = ANIONS.iter().find(|ion| ion.name.replace(' ', "") == name)?;
    let Some(state) = state else { return Some(named) };
    let [start @ .., (centre, count), (O, _)] = named.atoms else { return None };
    let hydrogens: u32 =
        start.iter().filter(|(element, _)| *element == H).map(|(_, count)| count).sum();
    ANIONS.iter().find(|kin| match kin.atoms {
        [same @ .., atom, (O, oxygens)] if same == start && *atom == (*centre, *count) => {
            state * *count as i32 + hydrogens as i32 - 2 * *oxygens as i32 == kin.charge
        }
        _ => false,
    })
}

pub(super) fn compound(words: &[&str]) -> Result<Species, NameError> {
    match by_prefixes(words) {
        Some(species) => Ok(species),
        None => by_charges(words),
    }
}

/// `iron(III) sulfate`, or with one of each cation, `magnesium ammonium phosphate`.
fn by_charges(words: &[&str]) -> Result<Species, NameError> {
    let (first, rest) = Cation::split(words).ok_or(NameError::Unknown)?;
    if let Some(anion) = anion(rest) {
        return Ok(Salt::new(first.species(&rest.join(" "))?, anion).species());
    }
    let (second, rest) = Cation::split(rest).ok_or(NameError::Unknown)?;
    let anion = anion(rest).ok_or(NameError::Unknown)?;
    let (Ok(first), Ok(second)) = (first.species(""), second.species("")) else {
        return Err(NameError::Unknown);
    };
    let (plus, minus) = ((first.charge + second.charge) as u32, anion.charge.unsigned_abs());
    if plus % minus != 0 {
        return Err(NameError::Unknown);
    }
    Ok(joined(&[
        (&first.formula, 1),
        (&second.formula, 1),
        (&Formula::of(anion.atoms), plus / minus),
    ]))
}

/// `dinitrogen tetroxide`, `manganese dioxide` or `disodium hydrogen phosphate`.
fn by_prefixes(words: &[&str]) -> Option<Species> {
    let (first, rest) = words.split_first()?;
    let (cations, cation) = prefixed(first, |name| match Cation::split(&[name])? {
        (Cation::Listed(ion), _) => Some(Formula::of(ion.atoms)),
        (Cation::Element { element, .. }, _) => Some(Formula::of(&[(element, 1)])),
    })?;
    let (element, _) = cation.atoms().next()?;
    // `sodium dichromate` and `potassium triiodide` are named for one ion.
    let is_ion =
        |ion: &Ion| ion.atoms.len() > 1 || element.is_alkali_metal() || cation.atoms().len() > 1;
    let (anions, anion) = match anion(rest) {
        Some(ion) if is_ion(ion) || !ion.name.starts_with("tri") => (None, ion),
        _ => prefixed(&rest.concat(), |name| {
            anion(&[name]).filter(|ion| !ion.name.starts_with("tri"))
        })?,
    };
    let [cations, anions] = match (cations, anions) {
        (None, None) => return None,
        // By custom, `phosphorus pentoxide` is P2O5.
        (None, Some(oxygens @ 3..))
            if anion.atoms == [(O, 1)]
                && element.has_state(oxygens.into())
                && !element.has_state(2 * i64::from(oxygens)) =>
        {
            [2, oxygens]
        }
        _ => [cations.unwrap_or(1), anions.unwrap_or(1)],
    };
    // A salt's prefixes must agree with its charges.
    let species = joined(&[(&cation, cations), (&Formula::of(anion.atoms), anions)]);
    (anion.atoms.len() == 1 || Salt::of(&species).is_some()).then_some(species)
}

fn joined(ions: &[(&Formula, u32)]) -> Species {
    let parts = ions.iter().flat_map(|(formula, count)| repeated(formula, *count));
    Species::new(Formula::from_parts(parts.collect()), 0)
}
