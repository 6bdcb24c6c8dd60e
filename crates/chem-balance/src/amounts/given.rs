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
        match size * factor {
            ..0.0 => Err(AmountError::Negative),
            size if size.is_finite() => Ok(Self { readings, size: size.abs(), unit }),
            _ => Err(AmountError::OutOfRange),
        }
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
        for (by_spelling, wanted) in [true, false]
            .into_iter()
            .flat_map(|way| self.readings.iter().map(move |each| (way, each)))
        {
            let terms = equation.terms.iter().enumerate();
            let mut found = terms.filter(|(_, term)| fits(wanted, &term.species, by_spelling));
            match (found.next(), found.next()) {
                (Some((index, _)), None) => return Ok(index),
                (Some(_), Some(_)) => return Err(AmountError::Ambiguous(wanted.to_string())),
                (None, _) => {}
            }
        }
        Err(AmountError::Absent(self.readings[0].to_string()))
    }
}
