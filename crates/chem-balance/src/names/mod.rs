//! From a name to a species, by the school rules of nomenclature.
//!
//! ```text
//! name     = common-name | element | acid | ion | compound [prefix "hydrate"]
//! element  = [prefix | "atomic" | "molecular"] element-name
//! acid     = "hydro" stem "ic acid" | stem ("ic" | "ous") " acid"
//! ion      = (cation | anion) ["ion"]
//! compound = cation {cation} anion | [prefix] element-name [prefix] anion
//! cation   = element-name ["(" numeral ")"] | "ammonium" | "ferric" | their like
//! ```
//!
//! A name that fits several species, such as `iron chloride`, is refused with the choices.

mod compound;
mod spelling;
#[cfg(test)]
mod tests;

pub(crate) use spelling::respelled;

use compound::{Cation, anion, compound};
use spelling::{element, prefixed, standard_words};

use crate::element::symbols::{C, H, O};
use crate::facts::{MOLECULES, Salt};
use crate::formula::{Count, Part};
use crate::{Formula, Number, Species};

/// The stems of the first ten alkanes.
const CHAINS: [&str; 10] =
    ["meth", "eth", "prop", "but", "pent", "hex", "hept", "oct", "non", "dec"];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Unknown,
    /// It may be any of these.
    Unclear(Vec<String>),
}

pub(crate) fn species(name: &str) -> Result<Species, NameError> {
    let words = standard_words(name);
    of_words(&words.split(' ').collect::<Vec<_>>())
}

fn of_words(words: &[&str]) -> Result<Species, NameError> {
    let name = words.join(" ");
    if let Some((_, atoms)) = MOLECULES.iter().find(|(names, _)| names.contains(&name.as_str())) {
        return Ok(Species::of(atoms, 0));
    }
    let found = match words {
        [rest @ .., last] if last.ends_with("hydrate") => return hydrate(rest, last),
        [rest @ .., "ion" | "ions" | "cation" | "anion"] => return ion(rest),
        [stem @ .., "acid"] => acid(stem),
        ["atomic", name] | [name, "atom" | "atoms"] => {
            element(name).map(|each| Species::of(&[(each, 1)], 0))
        }
        ["molecular" | "diatomic" | "elemental", name] | [name, "molecule" | "molecules"] => {
            return of_words(&[name]);
        }
        [name] => free_element(name).or_else(|| organic(name)),
        _ => None,
    };
    match (found, compound(words), ion(words)) {
        (Some(species), _, _) => Ok(species),
        // `hydrogen sulfide` is the gas, but `hydrogen sulfate` may be the acid or the ion.
        (None, Ok(acid), Ok(ion)) if !name.ends_with("ide") => {
            Err(NameError::Unclear(vec![acid.to_string(), ion.to_string()]))
        }
        (None, Err(NameError::Unknown), ion) => ion,
        (None, compound, _) => compound,
    }
}

/// `oxygen`, `iron` or `tetraphosphorus`.
fn free_element(name: &str) -> Option<Species> {
    let (count, element) = prefixed(name, element)?;
    Some(Species::of(&[(element, count.unwrap_or(if element.is_diatomic() { 2 } else { 1 }))], 0))
}

/// `octane`, `propene`, `ethyne` or `butanol`.
fn organic(name: &str) -> Option<Species> {
    let (ring, name) = name.strip_prefix("cyclo").map_or((0, name), |chain| (2, chain));
    let (ending, carbons) = CHAINS
        .iter()
        .zip(1..)
        .find_map(|(stem, carbons)| Some((name.strip_prefix(stem)?, carbons)))?;
    let hydrogens = 2 * carbons + 2 - ring;
    match ending {
        _ if ring > 0 && carbons < 3 => None,
        "ane" => Some(Species::of(&[(C, carbons), (H, hydrogens)], 0)),
        "anol" => Some(Species::of(&[(C, carbons), (H, hydrogens - 1), (O, 1), (H, 1)], 0)),
        "ene" if carbons > 1 => Some(Species::of(&[(C, carbons), (H, hydrogens - 2)], 0)),
        "yne" if carbons > 1 && ring == 0 => {
            Some(Species::of(&[(C, carbons), (H, hydrogens - 4)], 0))
        }
        _ => None,
    }
}

/// The acid of an anion: `hydrochloric` is of chloride, `nitric` of nitrate, `nitrous` of nitrite.
fn acid(words: &[&str]) -> Option<Species> {
    let (adjective, numeral) = words.split_first()?;
    // These two keep a syllable that their anions drop.
    let adjective = adjective.replace("sulfur", "sulf").replace("phosphor", "phosph");
    let name = match (adjective.strip_suffix("ic"), adjective.strip_suffix("ous")) {
        (Some(stem), _) if stem.starts_with("hydr") => {
            format!("{}ide", stem.trim_start_matches("hydro").trim_start_matches("hydr"))
        }
        (Some(stem), _) => format!("{stem}ate"),
        (_, Some(stem)) => format!("{stem}ite"),
        _ => return None,
    };
    let anion = anion(&[&[name.as_str()], numeral].concat())?;
    anion.acid.map(|_| Salt::new(Species::of(&[(H, 1)], 1), anion).species())
}

fn ion(words: &[&str]) -> Result<Species, NameError> {
    if let Some(anion) = anion(words) {
        return Ok(anion.species());
    }
    match Cation::split(words) {
        Some((cation, [])) => cation.species("ion"),
        _ => Err(NameError::Unknown),
    }
}

fn hydrate(words: &[&str], last: &str) -> Result<Species, NameError> {
    let count = match last {
        "hemihydrate" => Number::fraction(1, 2).map(|half| Count::other("0.5", half)),
        "sesquihydrate" => Number::fraction(3, 2).map(|value| Count::other("1.5", value)),
        _ => prefixed(last, |rest| (rest == "hydrate").then_some(()))
            .and_then(|(count, ())| count)
            .map(Count::of),
    };
    let count = count.ok_or(NameError::Unknown)?;
    if words.iter().any(|word| word.ends_with("hydrate")) {
        return Err(NameError::Unknown);
    }
    let dry = of_words(words)?;
    let parts =
        [dry.formula.parts(), &[Part::Dot { count }], Species::water().formula.parts()].concat();
    Ok(Species { formula: Formula::from_parts(parts), ..dry })
}
