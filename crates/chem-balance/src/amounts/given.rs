//! An amount that the user has, or wants: `N2=28g`.

use std::str::FromStr;

use super::AmountError;
use crate::parse::parse_species;
use crate::{Equation, Species};

/// A species and an amount of it, read from text such as `H2O=5mol` or `N2 = 28 g`.
#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    /// The default reading of the species, then any others.
    readings: Vec<Species>,
    size: f64,
    unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Unit {
    Mole,
    Gram,
}

const UNITS: [(&[&str], Unit); 2] =
    [(&["mol", "mols", "mole", "moles"], Unit::Mole), (&["g", "gram", "grams"], Unit::Gram)];

const PREFIXES: [(&[&str], f64); 4] = [
    (&[""], 1.0),
    (&["k", "kilo"], 1e3),
    (&["m", "milli"], 1e-3),
    (&["u", "µ", "μ", "micro"], 1e-6),
];

impl FromStr for Given {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        let (species, amount) = text.rsplit_once('=').ok_or(AmountError::NotAnAmount)?;
        let reading = parse_species(species)?;
        let mut readings: Vec<_> =
            reading.alternatives().map(|(_, species)| species.clone()).collect();
        readings.insert(0, reading.into_species());

        let number = amount.trim().trim_end_matches(char::is_alphabetic);
        let name = &amount.trim()[number.len()..];
        let size: f64 = number.trim().parse().map_err(|_| AmountError::NotAnAmount)?;
        let (factor, unit) = unit(name).ok_or_else(|| AmountError::Unit(name.into()))?;
        Self::checked(readings, size * factor, unit)
    }
}

fn unit(name: &str) -> Option<(f64, Unit)> {
    PREFIXES.iter().find_map(|(prefixes, factor)| {
        let bases = || prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix));
        let (_, unit) =
            UNITS.iter().find(|(names, _)| bases().any(|base| names.contains(&base)))?;
        Some((*factor, *unit))
    })
}

impl Given {
    /// So many moles of a species.
    ///
    /// ```
    /// use chem_balance::{Answer, Given, amounts};
    ///
    /// let answer: Answer = "N2 + H2 -> NH3".parse()?;
    /// let ammonia = answer.subject().terms()[2].species().clone();
    /// assert_eq!(amounts(&answer, &[Given::moles(ammonia, 4.0)?])?.used()[1].moles, 6.0);
    /// # Ok::<(), chem_balance::Error>(())
    /// ```
    pub fn moles(species: Species, moles: f64) -> Result<Self, AmountError> {
        Self::checked(vec![species], moles, Unit::Mole)
    }

    /// So many grams of a species.
    pub fn grams(species: Species, grams: f64) -> Result<Self, AmountError> {
        Self::checked(vec![species], grams, Unit::Gram)
    }

    fn checked(readings: Vec<Species>, size: f64, unit: Unit) -> Result<Self, AmountError> {
        match size {
            ..0.0 => Err(AmountError::Negative),
            _ if size.is_finite() => Ok(Self { readings, size: size.abs(), unit }),
            _ => Err(AmountError::OutOfRange),
        }
    }

    /// The index of its term, and its moles.
    pub(super) fn locate(&self, equation: &Equation) -> Result<(usize, f64), AmountError> {
        let index = self.index(equation)?;
        let species = &equation.terms[index].species;
        match self.unit {
            Unit::Mole => Ok((index, self.size)),
            Unit::Gram if species.formula.atoms().len() == 0 => Err(AmountError::Massless),
            Unit::Gram => Ok((index, self.size / species.molar_mass())),
        }
    }

    /// The term with its spelling, or else the one with its atoms: `C2H6O` finds `C2H5OH`.
    fn index(&self, equation: &Equation) -> Result<usize, AmountError> {
        let fits = |wanted: &Species, species: &Species, by_spelling: bool| {
            species.is_same_matter(wanted)
                && (!by_spelling || species.formula == wanted.formula)
                && (wanted.prefix.is_none() || wanted.prefix == species.prefix)
                && (wanted.state.is_none()
                    || species.state.is_none()
                    || wanted.state == species.state)
        };
        for by_spelling in [true, false] {
            for wanted in &self.readings {
                let mut found = (0..equation.terms.len())
                    .filter(|&index| fits(wanted, &equation.terms[index].species, by_spelling));
                match (found.next(), found.next()) {
                    (Some(index), None) => return Ok(index),
                    (Some(_), Some(_)) => return Err(AmountError::Ambiguous(wanted.to_string())),
                    (None, _) => {}
                }
            }
        }
        Err(AmountError::Absent(self.readings[0].to_string()))
    }
}
