//! The school rules for the oxidation numbers within one molecule or ion.

use std::fmt;

use crate::element::symbols::{B, Br, Cl, F, H, I, N, O, Si};
use crate::facts::BY_ELECTRONEGATIVITY;
use crate::note::list;
use crate::{Element, Number, Species};

/// Why an element has its oxidation number. They apply in this order, and the last element left
/// is found from the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum OxidationRule {
    FreeElement,
    IonOfOneElement,
    Fluorine,
    Group1,
    Group2,
    Aluminium,
    Hydrogen,
    Hydride,
    Oxygen,
    FixedMetal,
    Halogen,
    Electronegativity,
    Sum,
}

/// An element's number, and the rule that gives it.
pub(super) struct Ruling {
    pub(super) element: Element,
    pub(super) number: Number,
    pub(super) rule: OxidationRule,
}

/// The numbers in the order that they are found, or why the rules do not decide.
///
/// [`OxidationRule::Electronegativity`] is the weakest rule, and is used only if `is_last_resort`.
pub(super) fn apply(species: &Species, is_last_resort: bool) -> Result<Vec<Ruling>, String> {
    let elements: Vec<_> = species.formula.atoms().map(|(element, _)| element).collect();
    let Some(first) = elements.first() else { return Err("an electron has no atoms".into()) };
    if elements.iter().all(|element| element.natural() == first.natural()) {
        let atoms = species.formula.atoms().fold(Number::ZERO, |sum, (_, count)| sum.plus(count));
        let number = divided(&species.charge.into(), &atoms)?;
        let rule = if species.charge == 0 {
            OxidationRule::FreeElement
        } else {
            OxidationRule::IonOfOneElement
        };
        return Ok(elements
            .iter()
            .map(|&element| Ruling { element, number: number.clone(), rule })
            .collect());
    }
    if species.charge == 0 && elements.iter().all(|element| element.is_metal()) {
        return Err("it holds only metals".into());
    }
    let mut ranked: Vec<_> = elements
        .iter()
        .map(|&element| (element, usual(element.natural(), species, is_last_resort)))
        .collect();
    ranked.sort_by_key(|(element, usual)| {
        let rule = usual.map_or(OxidationRule::Sum, |(rule, _)| rule);
        (rule.min(OxidationRule::Halogen), electronegativity_rank(element.natural()), rule)
    });
    let (last, last_usual) = ranked.pop().expect("there are two elements or more");
    let (mut rulings, mut rest) = (Vec::new(), Number::from(species.charge));
    for (index, &(element, usual)) in ranked.iter().enumerate() {
        let Some((rule, number)) = usual else {
            let open = ranked[index..].iter().map(|(element, _)| element).chain([&last]);
            return Err(format!("no rule shares the charge between {}", list(open)));
        };
        rest = rest.minus(&count(species, element).times(&number.into()));
        rulings.push(Ruling { element, number: number.into(), rule });
    }
    let number = divided(&rest, &count(species, last))?;
    let is_weak = rulings.iter().any(|ruling| ruling.rule == OxidationRule::Electronegativity);
    let [least, most] = range(last.natural(), is_weak);
    if number < least.into() || number > most.into() {
        return Err(format!(
            "they would make {last} {}, which it is not known to be",
            signed(&number)
        ));
    }
    let rule = match last_usual {
        Some((rule, usual))
            if number == usual.into() && rule < OxidationRule::Electronegativity =>
        {
            rule
        }
        _ => OxidationRule::Sum,
    };
    rulings.push(Ruling { element: last, number, rule });
    Ok(rulings)
}

/// The rule for an element in this compound, and the number that it gives.
fn usual(
    element: Element,
    species: &Species,
    is_last_resort: bool,
) -> Option<(OxidationRule, i64)> {
    let others = || {
        species.formula.atoms().map(|(other, _)| other.natural()).filter(|other| *other != element)
    };
    let has_oxygen = others().any(|other| other == O);
    let is_halogen = [Cl, Br, I].contains(&element);
    Some(match element {
        F => (OxidationRule::Fluorine, -1),
        _ if element.is_alkali_metal() => (OxidationRule::Group1, 1),
        _ if element.is_alkaline_earth_metal() => (OxidationRule::Group2, 2),
        _ if element.symbol() == "Al" => (OxidationRule::Aluminium, 3),
        H if others().all(|other| other.is_metal() || [B, Si].contains(&other)) => {
            (OxidationRule::Hydride, -1)
        }
        H => (OxidationRule::Hydrogen, 1),
        O => (OxidationRule::Oxygen, -2),
        _ if ["Zn", "Cd", "Ag"].contains(&element.symbol()) => {
            (OxidationRule::FixedMetal, element.oxidation_states()[0].into())
        }
        _ if is_halogen && !has_oxygen => (OxidationRule::Halogen, -1),
        _ if !is_last_resort || !BY_ELECTRONEGATIVITY.contains(&element) => return None,
        // An atom that is bonded to oxygen is positive, as in a nitro group or a sulfonic acid.
        _ if has_oxygen && !is_halogen && (element != N || may_have_nitro_group(species)) => {
            return None;
        }
        _ => (OxidationRule::Electronegativity, valence_electrons(element) - 8),
    })
}

fn may_have_nitro_group(species: &Species) -> bool {
    count(species, O) >= count(species, N).times(&2.into())
}

fn count(species: &Species, element: Element) -> Number {
    species.formula.count(element).cloned().unwrap_or(Number::ZERO)
}

/// The metals come after all the nonmetals.
fn electronegativity_rank(element: Element) -> usize {
    let rank = BY_ELECTRONEGATIVITY.iter().position(|each| *each == element);
    rank.unwrap_or(BY_ELECTRONEGATIVITY.len())
}

/// The least and the most that an element's number can be. After the weakest rule, a metal must be
/// within its usual states: FeS2 does not hold iron(IV).
fn range(element: Element, must_be_usual: bool) -> [i64; 2] {
    let (most, usual) =
        (valence_electrons(element), element.oxidation_states().iter().copied().map(i64::from));
    match element {
        H => [-1, 1],
        _ if !element.is_metal() => [most - 8, most],
        _ if must_be_usual => [usual.clone().min().unwrap_or(0), usual.max().unwrap_or(0)],
        _ => [0, most],
    }
}

/// The electrons outside its full shells and full d and f subshells, up to eight.
fn valence_electrons(element: Element) -> i64 {
    let number = i64::from(element.number());
    let core = [86, 54, 36, 18, 10, 2].into_iter().find(|&noble| noble < number).unwrap_or(0);
    let mut outer = number - core;
    if core >= 54 && outer >= 17 {
        outer -= 14;
    }
    if outer >= 12 { outer - 10 } else { outer.min(8) }
}

pub(super) fn divided(total: &Number, count: &Number) -> Result<Number, String> {
    total.over(count).ok_or_else(|| "its counts are too large".into())
}

/// `7`, `-2` or `8/3`.
pub(crate) fn as_fraction(number: &Number) -> String {
    if number.denominator() == Number::ONE {
        number.to_string()
    } else {
        format!("{}/{}", number.numerator(), number.denominator())
    }
}

/// `+7`, `0` or `-1/2`.
pub(super) fn signed(number: &Number) -> String {
    format!("{}{}", if *number > Number::ZERO { "+" } else { "" }, as_fraction(number))
}

impl fmt::Display for OxidationRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FreeElement => "a free element is 0",
            Self::IonOfOneElement => "an ion of one element shares its charge among its atoms",
            Self::Fluorine => "fluorine is -1",
            Self::Group1 => "a metal of group 1 is +1",
            Self::Group2 => "a metal of group 2 is +2",
            Self::Aluminium => "aluminium is +3",
            Self::Hydrogen => "hydrogen is +1 with nonmetals",
            Self::Hydride => "hydrogen is -1 with metals, boron and silicon",
            Self::Oxygen => "oxygen is -2",
            Self::FixedMetal => "zinc and cadmium are +2, and silver is +1",
            Self::Halogen => "a halogen is -1, unless it is with oxygen or a lighter halogen",
            Self::Electronegativity => {
                "the more electronegative element has the charge of its anion"
            }
            Self::Sum => "the numbers add up to the charge",
        })
    }
}
