//! What the user says of the amounts: samples that are given, questions, and a yield.

use std::str::FromStr;

use super::AmountError;
use super::sample::{Sample, Value};
use super::unit::{GRAM, Kind, MOLE, Simple};
use crate::parse::{likely_typos, parse_species};
use crate::{Equation, Note, Species};

/// A species and a sample of it, read from text such as `N2=28 g` or `HCl=25.0 mL, 0.100 M`.
#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    pub(crate) name: Name,
    pub(crate) sample: Sample,
}

/// A sample with `?` for one number, after any species: `O2=? g` or `? mL, 0.250 M`.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub(super) name: Option<Name>,
    pub(super) sample: Sample,
}

/// The share of the product that is obtained, read from text such as `85%`.
#[derive(Clone, Debug, PartialEq)]
pub struct Yield(pub(super) Value);

/// A species as it was typed before an `=`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Name {
    /// The default reading, then any others.
    pub(super) readings: Vec<Species>,
    pub(crate) notes: Vec<Note>,
}

impl FromStr for Given {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        match named_sample(text)? {
            (_, sample) if sample.asked.is_some() => Err(AmountError::QuestionInSample),
            (Some(name), sample) if !sample.values.is_empty() => Ok(Self { name, sample }),
            _ => Err(AmountError::NotAnAmount),
        }
    }
}

impl FromStr for Question {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        if !text.contains('?') {
            return Err(AmountError::NotAQuestion);
        }
        let (name, sample) = named_sample(text)?;
        if sample.asked.is_some() {
            Ok(Self { name, sample })
        } else {
            Err(AmountError::NotAQuestion)
        }
    }
}

impl FromStr for Yield {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        match text.parse::<Sample>() {
            Err(error @ AmountError::OverWhole(_)) => Err(error),
            sample => match sample.ok().as_ref().and_then(Sample::only_value) {
                Some(value) if value.unit.symbol == "%" => Ok(Self(value.clone())),
                _ => Err(AmountError::NotAYield),
            },
        }
    }
}

pub(super) fn named_sample(text: &str) -> Result<(Option<Name>, Sample), AmountError> {
    match text.rsplit_once('=') {
        Some((name, sample)) => Ok((Some(Name::read(name)?), sample.parse()?)),
        None => Ok((None, text.parse()?)),
    }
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
        Self::exact(species, moles, MOLE)
    }

    /// So many grams of a species.
    pub fn grams(species: Species, grams: f64) -> Result<Self, AmountError> {
        Self::exact(species, grams, GRAM)
    }

    fn exact(species: Species, number: f64, unit: Simple) -> Result<Self, AmountError> {
        let mut sample = Sample::default();
        sample.add(Value { figures: None, ..Value::new(number.to_string(), unit.into())? })?;
        Ok(Self { name: Name { readings: vec![species], notes: Vec::new() }, sample })
    }

    /// The index of its term.
    pub(super) fn locate(&self, equation: &Equation) -> Result<usize, AmountError> {
        let index = self.name.locate(equation, AmountError::Absent)?;
        if equation.terms[index].species.is_electron() && self.sample.mentions(Kind::Mass) {
            return Err(AmountError::Massless);
        }
        Ok(index)
    }
}

impl Name {
    pub(crate) fn read(text: &str) -> Result<Self, crate::ParseError> {
        let reading = parse_species(text)?;
        let mut notes = reading.notes();
        notes.extend(likely_typos(&reading));
        let mut readings: Vec<_> =
            reading.alternatives().map(|(_, species)| species.clone()).collect();
        readings.insert(0, reading.into_species());
        Ok(Self { readings, notes })
    }

    pub(crate) fn species(&self) -> &Species {
        &self.readings[0]
    }

    /// Its notes without their spans, which do not refer to the input of a report.
    pub(crate) fn plain_notes(&self) -> impl Iterator<Item = Note> {
        self.notes.iter().map(|note| Note::new(note.kind(), note.to_string()))
    }

    /// The term with its spelling, or else the one with its atoms: `C2H6O` finds `C2H5OH`.
    pub(super) fn locate(
        &self,
        equation: &Equation,
        absent: fn(String) -> AmountError,
    ) -> Result<usize, AmountError> {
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
        Err(absent(self.species().to_string()))
    }
}
