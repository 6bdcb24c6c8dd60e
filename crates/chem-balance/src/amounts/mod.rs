//! Moles and grams of every species, from the amounts of one or more.

mod given;
#[cfg(test)]
mod tests;

use std::fmt;

pub use given::Given;

use crate::layout::{columns, rounded};
use crate::mass::FIGURES;
use crate::note::list;
use crate::{Answer, Equation, Note, NoteKind, ParseError, Side, Species, Style};

/// Amounts that differ by less than this share are the same but for rounding.
const TOLERANCE: f64 = 1e-12;

/// How much of each species a reaction uses or makes.
#[derive(Clone, Debug, PartialEq)]
pub struct Amounts<'a> {
    equation: &'a Equation,
    table: Table,
}

/// The figures of [`Amounts`], by the index of each term.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    used: Vec<Amount>,
    left_over: Vec<Option<Amount>>,
    obtained: Option<Obtained>,
}

/// A product that was given beside reactants.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Obtained {
    term: usize,
    /// Of the most that the reactants can make.
    percent: f64,
}

/// An amount of one species.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Amount {
    /// In moles.
    pub moles: f64,
    /// In grams.
    pub grams: f64,
}

/// Why amounts cannot be worked out. Its message says what each means.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum AmountError {
    #[error(transparent)]
    Species(#[from] ParseError),
    #[error("write a species, =, a number and a unit, as in H2O=5mol or N2=28.5g")]
    NotAnAmount,
    #[error("the unit must be mol, mmol, g, mg or kg{}", if .0.is_empty() { String::new() } else { format!(", not `{}`", .0) })]
    Unit(String),
    #[error("an amount cannot be negative")]
    Negative,
    #[error("the amounts are too large or too small to work out")]
    OutOfRange,
    #[error("electrons are given in moles, as their mass is ignored")]
    Massless,
    #[error("{0} is given, but is not in the equation")]
    Absent(String),
    #[error("{0} fits more than one species of the equation; tell them apart by their states")]
    Ambiguous(String),
    #[error("{0} is given twice")]
    Repeated(String),
    #[error("give one product, any reactants, or both")]
    Unclear,
    #[error("amounts need one balance; type the coefficients of the reaction that you mean")]
    NoSingleBalance,
}

/// Works out the amounts. Given reactants run until the first is used up; a product alone is the
/// amount to make; a product beside reactants is what was really obtained.
///
/// ```
/// use chem_balance::{amounts, balance, parse};
///
/// let answer = balance(parse("Na + Cl2 -> NaCl")?, None)?;
/// let amounts = amounts(&answer, &["Na=3mol".parse()?, "Cl2=1mol".parse()?])?;
/// assert_eq!(amounts.used()[2].moles, 2.0);
/// assert_eq!(amounts.limiting().next().unwrap().to_string(), "Cl2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn amounts<'a>(answer: &'a Answer, givens: &[Given]) -> Result<Amounts<'a>, AmountError> {
    let equation = answer.meant_equation().ok_or(AmountError::NoSingleBalance)?;
    Ok(Table::new(equation, givens)?.of(equation))
}

impl Table {
    pub(crate) fn new(equation: &Equation, givens: &[Given]) -> Result<Self, AmountError> {
        let terms = &equation.terms;
        // The extent of reaction that each given amount would allow.
        let mut extents = vec![None; terms.len()];
        for given in givens {
            let (index, moles) = given.locate(equation)?;
            if extents[index].replace(moles / terms[index].coefficient.to_f64()).is_some() {
                return Err(AmountError::Repeated(terms[index].species.to_string()));
            }
        }
        let reactants = equation.side(Side::Left).count();
        let least = extents[..reactants].iter().flatten().copied().reduce(f64::min);
        let products: Vec<_> =
            (reactants..terms.len()).filter_map(|term| Some((term, extents[term]?))).collect();
        let (extent, obtained) = match (least, &products[..]) {
            (Some(extent), []) | (None, &[(_, extent)]) => (extent, None),
            (Some(extent), &[(term, made)]) => {
                (extent, Some(Obtained { term, percent: made / extent * 100.0 }))
            }
            _ => return Err(AmountError::Unclear),
        };
        let amount = |index: usize, extent: f64| {
            let moles = extent * terms[index].coefficient.to_f64();
            Amount { moles, grams: moles * terms[index].species.molar_mass() }
        };
        let used: Vec<_> = (0..terms.len()).map(|index| amount(index, extent)).collect();
        let mut left_over = vec![None; terms.len()];
        for index in 0..reactants {
            if let Some(allowed) = extents[index] {
                let spare = allowed - extent;
                left_over[index] =
                    Some(amount(index, if spare > extent * TOLERANCE { spare } else { 0.0 }));
            }
        }
        let grams = used.iter().chain(left_over.iter().flatten()).map(|amount| amount.grams);
        if !grams.chain(obtained.map(|obtained| obtained.percent)).all(f64::is_finite) {
            return Err(AmountError::OutOfRange);
        }
        Ok(Self { used, left_over, obtained })
    }

    pub(crate) fn of(self, equation: &Equation) -> Amounts<'_> {
        Amounts { equation, table: self }
    }
}

impl<'a> Amounts<'a> {
    /// For each term of the equation, what is used or made.
    pub fn used(&self) -> &[Amount] {
        &self.table.used
    }

    /// For each term, what is left of it, if it is a given reactant.
    pub fn left_over(&self) -> &[Option<Amount>] {
        &self.table.left_over
    }

    /// The reactants that run out first, if several were given.
    pub fn limiting(&self) -> impl Iterator<Item = &'a Species> {
        let has_several_reactants = self.has_several_reactants();
        let terms = self.equation.terms.iter().zip(&self.table.left_over);
        let spent = terms.filter(move |(_, left)| {
            has_several_reactants && left.is_some_and(|left| left.moles == 0.0)
        });
        spent.map(|(term, _)| &term.species)
    }

    /// If a product was given beside reactants: its percentage of the most that they can make.
    pub fn percent_yield(&self) -> Option<f64> {
        self.table.obtained.map(|obtained| obtained.percent)
    }

    /// Which weights are only mass numbers, and whether the yield is over 100%.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for note in self.equation.terms.iter().flat_map(|term| term.species.weight_notes()) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        if self.percent_yield().is_some_and(|percent| percent > 100.0 * (1.0 + TOLERANCE)) {
            notes.push(Note::new(
                NoteKind::Amount,
                "more product is given than the reactants can make",
            ));
        }
        notes
    }

    /// A table of the amounts, and then the limiting reagent and the yield.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        let cells = |amount: &Amount| {
            [(amount.moles, "mol"), (amount.grams, "g")]
                .map(|(value, unit)| format!("{} {unit}", rounded(value, FIGURES)))
        };
        fmt::from_fn(move |f| {
            let rows = self.equation.terms.iter().zip(&self.table.used).map(|(term, used)| {
                let role = if term.side == Side::Left { "used" } else { "made" };
                let [moles, grams] = cells(used);
                vec![term.species.display(style).to_string(), moles, grams, role.into()]
            });
            f.write_str(&columns("  ", rows))?;
            if self.has_several_reactants() {
                writeln!(
                    f,
                    "Limiting reagent: {}",
                    list(self.limiting().map(|species| species.display(style)))
                )?;
            }
            for (term, left) in self.equation.terms.iter().zip(&self.table.left_over) {
                if let Some(left) = left
                    && left.moles > 0.0
                {
                    let [moles, grams] = cells(left);
                    writeln!(f, "Left over: {moles} ({grams}) of {}", term.species.display(style))?;
                }
            }
            if let Some(Obtained { term, percent }) = self.table.obtained {
                let species = self.equation.terms[term].species.display(style);
                writeln!(f, "Yield of {species}: {}%", rounded(percent, 4))?;
            }
            Ok(())
        })
    }

    fn has_several_reactants(&self) -> bool {
        self.table.left_over.iter().flatten().count() > 1
    }
}
