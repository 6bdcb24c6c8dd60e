//! Moles and grams of every species, from the amounts of one or more.

use std::fmt;

use super::problem::Problem;
use super::sample::Sample;
use super::{AmountError, Given, TOLERANCE, Yield};
use crate::layout::{columns, rounded};
use crate::mass::FIGURES;
use crate::note::list;
use crate::{Answer, Equation, Note, NoteKind, Side, Species, Style};

const YIELD_FIGURES: usize = 4;

/// How much of each species a reaction uses or makes.
#[derive(Clone, Debug, PartialEq)]
pub struct Amounts<'a> {
    equation: &'a Equation,
    table: Table,
}

/// The figures of [`Amounts`], by the index of each term.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub(super) used: Vec<Amount>,
    pub(super) left_over: Vec<Option<Amount>>,
    pub(super) obtained: Option<Obtained>,
    /// The given term that decides how far the reaction runs.
    pub(super) basis: usize,
    /// The moles are known only in proportion, as those of gases under unstated conditions are.
    pub(crate) is_relative: bool,
}

/// A given sample, with its term and its moles.
#[derive(Clone, Copy)]
pub(super) struct Supply<'a> {
    pub(super) term: usize,
    pub(super) sample: &'a Sample,
    pub(super) moles: f64,
}

/// A product that was given beside reactants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Obtained {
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
    Ok(Table::new(equation, &Supply::all(equation, givens)?, None)?.of(equation))
}

impl<'a> Supply<'a> {
    pub(super) fn all(equation: &Equation, givens: &'a [Given]) -> Result<Vec<Self>, AmountError> {
        let supply = |given: &'a Given| {
            let (term, sample) = (given.locate(equation)?, &given.sample);
            let moles = Problem::moles(Some(&equation.terms[term].species), sample)?.value;
            Ok(Self { term, sample, moles })
        };
        givens.iter().map(supply).collect()
    }
}

impl Table {
    pub(super) fn new(
        equation: &Equation,
        supplies: &[Supply<'_>],
        share: Option<&Yield>,
    ) -> Result<Self, AmountError> {
        let terms = &equation.terms;
        // The extent of reaction that each given amount would allow.
        let mut extents = vec![None; terms.len()];
        for &Supply { term, moles, .. } in supplies {
            if extents[term].replace(moles / terms[term].coefficient.to_f64()).is_some() {
                return Err(AmountError::Repeated(terms[term].species.to_string()));
            }
        }
        let reactants = equation.side(Side::Left).count();
        let given = |term: usize| Some((term, extents[term]?));
        let least = (0..reactants).filter_map(given).min_by(|(_, a), (_, b)| a.total_cmp(b));
        let products: Vec<_> = (reactants..terms.len()).filter_map(given).collect();
        let obtainable = share.map_or(1.0, |Yield(share)| share.base());
        let (basis, extent, obtained) = match (least, &products[..]) {
            (Some((basis, extent)), []) => (basis, extent, None),
            (None, &[(basis, made)]) => (basis, made / obtainable, None),
            (Some(_), [_]) if share.is_some() => return Err(AmountError::SpareYield),
            (Some((basis, extent)), &[(term, made)]) => {
                (basis, extent, Some(Obtained { term, percent: made / extent * 100.0 }))
            }
            _ => return Err(AmountError::Unclear),
        };
        let amount = |index: usize, extent: f64| {
            let moles = extent * terms[index].coefficient.to_f64();
            Amount { moles, grams: moles * terms[index].species.molar_mass() }
        };
        let reacted =
            |index| amount(index, if index < reactants { extent } else { extent * obtainable });
        let used: Vec<_> = (0..terms.len()).map(reacted).collect();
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
        Ok(Self { used, left_over, obtained, basis, is_relative: false })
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
        fmt::from_fn(move |f| {
            let rows = self.equation.terms.iter().zip(&self.table.used).map(|(term, used)| {
                let role = if term.side == Side::Left { "used" } else { "made" };
                let [moles, grams] = used.cells();
                vec![term.species.display(style).to_string(), moles, grams, role.into()]
            });
            write!(f, "{}{}", columns("  ", rows), self.summary(style))
        })
    }

    /// Lines for the limiting reagent, what is left over, and the yield.
    pub(crate) fn summary(&self, style: Style) -> String {
        let mut text = String::new();
        if self.has_several_reactants() {
            let limiting = list(self.limiting().map(|species| species.display(style)));
            text += &format!("Limiting reagent: {limiting}\n");
        }
        for (term, left) in self.equation.terms.iter().zip(&self.table.left_over) {
            if let Some(left) = left
                && left.moles > 0.0
                && !self.table.is_relative
            {
                let ([moles, grams], species) = (left.cells(), term.species.display(style));
                text += &format!("Left over: {moles} ({grams}) of {species}\n");
            }
        }
        if let Some(Obtained { term, percent }) = self.table.obtained {
            let species = self.equation.terms[term].species.display(style);
            text += &format!("Yield of {species}: {}%\n", rounded(percent, YIELD_FIGURES));
        }
        text
    }

    fn has_several_reactants(&self) -> bool {
        self.table.left_over.iter().flatten().count() > 1
    }
}

impl Amount {
    /// The moles and the grams, rounded and with their units.
    pub fn cells(&self) -> [String; 2] {
        [(self.moles, "mol"), (self.grams, "g")]
            .map(|(value, unit)| format!("{} {unit}", rounded(value, FIGURES)))
    }
}
