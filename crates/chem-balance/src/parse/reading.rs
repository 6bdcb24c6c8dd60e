//! What the parser made of a text: the default reading, and the doubts about it.

use std::ops::Range;

use super::error::{ParseError, ParseErrorKind};
use super::grammar::{Draft, Parser};
use super::readings::{Charge, is_in_doubt, readings};
use crate::facts::Standing;
use crate::formula::Part;
use crate::products::{self, ProductError};
use crate::{Equation, Medium, Note, NoteKind, Number, Side, Species, Term};

/// A charge of this size after a lone element is a mass number: `U-235`.
const LEAST_MASS_NUMBER: i64 = 10;

/// An equation as it was typed, ready to be [balanced](crate::balance()).
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) equation: Equation,
    pub(crate) doubts: Vec<Doubt>,
    /// The medium, if the text names it.
    pub(crate) medium: Option<Medium>,
    pub(super) source: Box<str>,
    /// One for each term.
    pub(super) drafts: Vec<Draft>,
    notes: Vec<Note>,
}

/// A term that could be read in another way.
#[derive(Clone, Debug)]
pub(crate) struct Doubt {
    term: usize,
    pub(crate) alternatives: Vec<Species>,
    kind: DoubtKind,
    /// The default has changed places with an alternative.
    is_overruled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DoubtKind {
    Noted,
    /// A chemist would not hesitate, so it is noted only if it is overruled.
    Slight,
    /// The dash before the first term may subtract it. Its alternative is itself, moved across.
    Dash,
}

/// An equation that was built without text. A coefficient other than 1 counts as typed.
impl From<Equation> for Reading {
    fn from(equation: Equation) -> Self {
        let draft = |term: &Term| Draft {
            has_coefficient: term.coefficient != Number::ONE,
            ..Draft::default()
        };
        let drafts = equation.terms.iter().map(draft).collect();
        Self { equation, doubts: vec![], medium: None, source: "".into(), drafts, notes: vec![] }
    }
}

impl Reading {
    pub(super) fn new(read: Parser<'_>, source: &str) -> Result<Self, ParseError> {
        let Parser { mut terms, mut drafts, notes, .. } = read;
        if !terms.is_sorted_by_key(|term| term.side) {
            let mut both: Vec<_> = terms.into_iter().zip(drafts).collect();
            both.sort_by_key(|(term, _)| term.side);
            (terms, drafts) = both.into_iter().unzip();
        }
        let equation = Equation { terms, reversible: false };
        let has_ions = equation.is_ionic();
        let has_sign_first =
            drafts.iter().any(|draft| matches!(draft.charge, Some(Charge::SignFirst(_))));
        let mut reading =
            Self { equation, doubts: vec![], medium: None, source: source.into(), drafts, notes };
        for term in 0..reading.drafts.len() {
            let Draft { charge, is_doubtful, touches_plus, has_coefficient, .. } =
                reading.drafts[term];
            if charge.is_some() {
                reading.settle_charge(term, has_ions, has_sign_first)?;
            }
            if is_doubtful || touches_plus || has_coefficient {
                reading.note_spelling(term, has_ions);
            }
        }
        Ok(reading)
    }

    /// Chooses among the readings of a charge, given how the other charges are spelled.
    fn settle_charge(
        &mut self,
        term: usize,
        has_ions: bool,
        has_sign_first: bool,
    ) -> Result<(), ParseError> {
        let (draft, species) = (&self.drafts[term], &mut self.equation.terms[term].species);
        let charge = match draft.charge {
            Some(Charge::SignFirst(size))
                if size <= -LEAST_MASS_NUMBER
                    && matches!(species.formula.parts(), [Part::Atom { .. }]) =>
            {
                return Err(ParseErrorKind::Isotope.at(draft.span.clone()));
            }
            Some(charge @ Charge::Sign(_)) if draft.ends_in_digits => charge,
            Some(charge @ (Charge::Spaced(_) | Charge::Dashes(_))) => charge,
            _ => return Ok(()),
        };
        let mut candidates = readings(species, charge, draft.ends_in_digits);
        let mut is_noted = is_in_doubt(&candidates);
        match charge {
            Charge::Sign(_) if has_sign_first => {
                let usual = &candidates[0].species;
                if usual != species && candidates[0].standing < species.standing() {
                    let typed = &self.source[draft.span.clone()];
                    self.notes.push(Note::new(NoteKind::Reading, format!(
                        "`{typed}` is read as {species}, as another charge has its sign first; write {usual} if that is meant"
                    )));
                }
                return Ok(());
            }
            // With no ion in sight, the dashes belong to the arrow unless that fails.
            Charge::Dashes(_) if !has_ions => {
                if candidates[0].is_literal {
                    return Ok(());
                }
                is_noted = true;
                candidates.sort_by_key(|candidate| !candidate.is_literal);
            }
            Charge::Dashes(_) => {
                candidates.retain(|each| each.is_literal || each.standing != Standing::Unlikely)
            }
            _ => {}
        }
        *species = candidates.remove(0).species;
        let alternatives = candidates.into_iter().map(|candidate| candidate.species).collect();
        let kind = if is_noted { DoubtKind::Noted } else { DoubtKind::Slight };
        self.doubts.push(Doubt { term, alternatives, kind, is_overruled: false });
        Ok(())
    }

    fn note_spelling(&mut self, term: usize, has_ions: bool) {
        let (draft, Term { species, coefficient, .. }) =
            (&self.drafts[term], &self.equation.terms[term]);
        if draft.is_doubtful {
            match self.doubts.last_mut() {
                Some(doubt) if doubt.term == term => doubt.kind = DoubtKind::Noted,
                _ => self.doubts.push(Doubt {
                    term,
                    alternatives: vec![],
                    kind: DoubtKind::Noted,
                    is_overruled: false,
                }),
            }
        }
        let mut note = |text| self.notes.push(Note::new(NoteKind::Reading, text));
        if has_ions && draft.touches_plus && species.charge == 0 {
            note(format!("the + after {} is read as a plus, not as a charge", species.formula));
        }
        if draft.has_coefficient && species.formula.is_adduct() {
            let formula = species.formula.to_string();
            if let Some((first, rest)) = formula.split_once('*') {
                note(format!(
                    "{coefficient} multiplies all of {formula}; for {first} alone, write ({first}){coefficient}*{rest}"
                ));
            }
        }
    }

    /// Adds the products that a `?` stands for.
    pub(super) fn add_products(&mut self, span: Range<usize>) -> Result<(), ParseError> {
        let species = |side| self.equation.side(side).map(Term::species).collect::<Vec<_>>();
        let (reactants, typed) = (species(Side::Left), species(Side::Right));
        let (products, rule) =
            products::missing(&reactants, &typed).map_err(|error| match error {
                ProductError::NoRule => ParseErrorKind::UnknownProducts.at(span.clone()),
                ProductError::NoPrecipitate => ParseErrorKind::NoPrecipitate.at(span.clone()),
            })?;
        self.notes.push(Note::new(NoteKind::Rule, rule));
        for product in products {
            self.equation.terms.push(Term::new(product, Side::Right));
            self.drafts.push(Draft { span: span.clone(), ..Draft::default() });
        }
        Ok(())
    }

    /// Allows that the dash before the first term, which was taken for a bullet, subtracts it.
    pub(super) fn doubt_dash(&mut self) {
        if let [first, Term { side: Side::Left, .. }, ..] = &self.equation.terms[..] {
            let alternatives = vec![first.species.clone()];
            self.doubts.insert(
                0,
                Doubt { term: 0, alternatives, kind: DoubtKind::Dash, is_overruled: false },
            );
        }
    }

    /// A nuclide that stands on one side alone shows a nuclear reaction.
    pub(super) fn refuse_nuclear(&self) -> Result<(), ParseError> {
        let Some(draft) = self.drafts.iter().find(|draft| draft.has_nuclide) else {
            return Ok(());
        };
        let tallies = self.equation.tally();
        if tallies.iter().any(|tally| tally.left == Number::ZERO || tally.right == Number::ZERO) {
            return Err(ParseErrorKind::Isotope.at(draft.span.clone()));
        }
        Ok(())
    }

    /// The error for a lone species that has a coefficient.
    pub(super) fn coefficient_error(&self) -> ParseError {
        let before = self.source[..self.drafts[0].span.start].trim_end();
        ParseErrorKind::Coefficient.at(before.len() - before.trim_start().len()..before.len())
    }

    /// The default reading, with the coefficients as typed.
    pub fn equation(&self) -> &Equation {
        &self.equation
    }

    /// Each term's coefficient, or `None` where none was typed.
    pub fn typed_coefficients(&self) -> impl Iterator<Item = Option<&Number>> {
        let terms = self.equation.terms.iter().zip(&self.drafts);
        terms.map(|(term, draft)| draft.has_coefficient.then_some(&term.coefficient))
    }

    pub(crate) fn has_coefficients(&self) -> bool {
        self.drafts.iter().any(|draft| draft.has_coefficient)
    }

    /// The other species that a term may stand for, with the term's index.
    pub fn alternatives(&self) -> impl Iterator<Item = (usize, &Species)> {
        let doubts = self.doubts.iter().filter(|doubt| doubt.kind != DoubtKind::Dash);
        doubts.flat_map(|doubt| doubt.alternatives.iter().map(|species| (doubt.term, species)))
    }

    /// How names and doubtful text were read, and what was ignored.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = self.notes.clone();
        for doubt in
            self.doubts.iter().filter(|doubt| doubt.is_overruled || doubt.kind == DoubtKind::Noted)
        {
            let typed = self.source[self.drafts[doubt.term].span.clone()].trim();
            let read = format!("`{typed}` is read as {}", self.equation.terms[doubt.term].species);
            let text = match doubt.alternatives.first() {
                _ if doubt.kind == DoubtKind::Dash => {
                    format!("`{typed}` is subtracted, so it stands on the other side")
                }
                Some(default) if doubt.is_overruled => {
                    format!("{read}, since {default} does not balance")
                }
                Some(other) => format!("{read}, not {other}"),
                None => read,
            };
            let note = Note::new(NoteKind::Reading, text);
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        notes
    }

    /// Takes one of a doubt's alternatives in place of the default.
    pub(crate) fn overrule(&mut self, doubt: usize, alternative: usize) {
        let Doubt { term, alternatives, kind, is_overruled } = &mut self.doubts[doubt];
        *is_overruled = true;
        if *kind != DoubtKind::Dash {
            std::mem::swap(&mut self.equation.terms[*term].species, &mut alternatives[alternative]);
            return alternatives.swap(0, alternative);
        }
        let reactants = self.equation.side(Side::Left).count();
        self.equation.terms[0].side = Side::Right;
        self.equation.terms[..reactants].rotate_left(1);
        self.drafts[..reactants].rotate_left(1);
        for doubt in self.doubts.iter_mut().filter(|doubt| doubt.term < reactants) {
            doubt.term = (doubt.term + reactants - 1) % reactants;
        }
    }

    pub(crate) fn into_species(mut self) -> Species {
        self.equation.terms.swap_remove(0).species
    }
}
