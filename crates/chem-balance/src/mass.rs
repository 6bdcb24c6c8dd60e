//! Molar masses, and composition by mass.

use std::fmt;
use std::str::FromStr;

use crate::formula::{Bracket, Count, Part};
use crate::layout::{columns, rounded};
use crate::parse::{likely_typos, parse_multiple};
use crate::{Element, Formula, Note, NoteKind, Number, ParseError, Species, Style, Weight};

/// Figures shown of a mass or an amount. Some common atomic weights have only four or five.
pub(crate) const FIGURES: usize = 6;

/// The molar mass of a species, and what each element gives to it.
///
/// ```
/// let water: chem_balance::Composition = "H2O".parse()?;
/// assert!((water.molar_mass() - 18.015).abs() < 1e-9);
/// # Ok::<(), chem_balance::MassError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Composition {
    species: Species,
    notes: Vec<Note>,
}

/// One element's part in a molar mass.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share {
    /// The element.
    pub element: Element,
    /// Its atoms in the formula.
    pub count: Number,
    /// Its grams in a mole.
    pub grams: f64,
    /// Its percentage of the mass.
    pub percent: f64,
}

/// Why a text has no molar mass.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MassError {
    /// It is not a formula or a known name.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// A float cannot hold the mass.
    #[error("the molar mass is too large or too small to work out")]
    OutOfRange,
}

impl Species {
    /// In grams a mole. The mass of electrons is ignored.
    pub fn molar_mass(&self) -> f64 {
        self.formula
            .atoms()
            .fold(0.0, |sum, (element, count)| sum + count.to_f64() * element.weight().get())
    }

    /// A note for each element whose weight is only a mass number.
    pub(crate) fn weight_notes(&self) -> impl Iterator<Item = Note> {
        self.formula.atoms().filter_map(|(element, _)| match element.weight() {
            Weight::Standard(_) => None,
            Weight::MassNumber(number) => Some(Note::new(NoteKind::Weight, format!(
                "{element} ({}) has no standard atomic weight; the mass number {number} is used",
                element.name()
            ))),
        })
    }
}

impl FromStr for Composition {
    type Err = MassError;

    fn from_str(text: &str) -> Result<Self, MassError> {
        let reading = parse_multiple(text)?;
        let mut notes = reading.notes();
        notes.extend(likely_typos(&reading));
        let times = reading.equation.terms[0].coefficient.clone();
        let species = multiple(reading.into_species(), times).ok_or(MassError::OutOfRange)?;
        notes.extend(species.weight_notes());
        let is_in_range = species.molar_mass().is_normal() || species.formula.atoms().len() == 0;
        if is_in_range { Ok(Self { species, notes }) } else { Err(MassError::OutOfRange) }
    }
}

/// `(CO2)3` for `3 CO2`.
fn multiple(species: Species, times: Number) -> Option<Species> {
    if times == Number::ONE || species.is_electron() {
        return Some(species);
    }
    let charge = times.times(&species.charge.into()).to_i64()?;
    let count = match times.to_i64().map(u32::try_from) {
        Some(Ok(whole)) => Count::Whole(whole),
        _ => Count::other(&times.to_string(), times),
    };
    let group =
        Part::Group { bracket: Bracket::Round, parts: species.formula.parts().into(), count };
    Some(Species { formula: Formula::from_parts(vec![group]), charge, ..species })
}

impl Composition {
    /// The species as it was read.
    pub fn species(&self) -> &Species {
        &self.species
    }

    /// In grams a mole.
    pub fn molar_mass(&self) -> f64 {
        self.species.molar_mass()
    }

    /// Each element's part, in order of appearance.
    pub fn shares(&self) -> impl Iterator<Item = Share> {
        let total = self.molar_mass();
        self.species.formula.atoms().map(move |(element, count)| {
            let grams = count.to_f64() * element.weight().get();
            Share { element, count: count.clone(), grams, percent: grams / total * 100.0 }
        })
    }

    /// How doubtful text was read, and which weights are only mass numbers.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The molar mass, above a table of the elements.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        format!("{}\n{}", self.heading(style), columns("  ", self.rows()))
    }

    pub(crate) fn heading(&self, style: Style) -> String {
        format!("{}: {} g/mol", self.species.display(style), rounded(self.molar_mass(), FIGURES))
    }

    /// The table's headings, and a row for each element.
    pub(crate) fn rows(&self) -> Vec<Vec<String>> {
        let row = |share: Share| {
            let weight = match share.element.weight() {
                Weight::Standard(weight) => weight.to_string(),
                Weight::MassNumber(number) => format!("[{number}]"),
            };
            let (grams, percent) =
                (rounded(share.grams, FIGURES), format!("{:.2}%", share.percent));
            vec![share.element.to_string(), share.count.to_string(), weight, grams, percent]
        };
        let headings = ["", "atoms", "weight", "g/mol", "by mass"].map(String::from).into();
        [headings].into_iter().chain(self.shares().map(row)).collect()
    }
}
