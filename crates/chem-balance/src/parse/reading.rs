//! What the parser made of a text: the default reading, and the doubts about it.

use std::ops::Range;

use super::ParseError;
use super::caution::cautions;
use super::settle::{Habits, settle};
use super::term::Reader;
use crate::{Equation, Medium, Note, Number, Species, Term};

/// An equation as it was typed, ready to be [balanced](crate::balance()).
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) equation: Equation,
    /// Where each term's species stands in the text.
    pub(crate) spans: Vec<Range<usize>>,
    pub(crate) doubts: Vec<Doubt>,
    is_typed: Vec<bool>,
    /// The medium, if the text names it.
    pub(crate) medium: Option<Medium>,
    notes: Vec<Note>,
}

/// A species that could be read in another way.
#[derive(Clone, Debug)]
pub(crate) struct Doubt {
    term: usize,
    typed: String,
    pub(crate) alternatives: Vec<Species>,
    /// The default has changed places with an alternative.
    is_overruled: bool,
    usual: Option<Species>,
}

/// An equation that was built without text. A coefficient other than 1 counts as typed.
impl From<Equation> for Reading {
    fn from(equation: Equation) -> Self {
        let is_typed = equation.terms.iter().map(|term| term.coefficient != Number::ONE).collect();
        let spans = vec![0..0; equation.terms.len()];
        Self { equation, spans, doubts: Vec::new(), is_typed, medium: None, notes: Vec::new() }
    }
}

impl Reading {
    pub(super) fn new(reader: Reader<'_>, reversible: bool) -> Result<Self, ParseError> {
        let Reader { plain, mut drafts, mut notes, medium, .. } = reader;
        if !drafts.is_sorted_by_key(|draft| draft.side) {
            drafts.sort_by_key(|draft| draft.side);
        }
        let habits = Habits::of(&drafts);
        let is_typed = drafts.iter().map(|draft| draft.coefficient.is_some()).collect();
        let spans = drafts.iter().map(|draft| plain.origin(draft.span.clone())).collect();
        let (mut terms, mut doubts) = (Vec::with_capacity(drafts.len()), Vec::new());
        for (term, draft) in drafts.iter_mut().enumerate() {
            let settled = settle(draft, habits)?;
            cautions(
                draft,
                &settled.species,
                &plain.text[draft.span.end..],
                habits.has_ions,
                &mut notes,
            );
            if settled.is_doubtful {
                let typed = plain.typed(draft.span.clone()).to_owned();
                doubts.push(Doubt {
                    term,
                    typed,
                    alternatives: settled.alternatives,
                    is_overruled: false,
                    usual: settled.usual,
                });
            }
            let coefficient = draft.coefficient.take().unwrap_or(Number::ONE);
            terms.push(Term { coefficient, species: settled.species, side: draft.side });
        }
        Ok(Self {
            equation: Equation { terms, reversible },
            spans,
            doubts,
            is_typed,
            medium,
            notes,
        })
    }

    /// The default reading, with the coefficients as typed.
    pub fn equation(&self) -> &Equation {
        &self.equation
    }

    /// Each term's coefficient, or `None` where none was typed.
    pub fn typed_coefficients(&self) -> impl Iterator<Item = Option<&Number>> {
        let terms = self.equation.terms.iter().zip(&self.is_typed);
        terms.map(|(term, is_typed)| is_typed.then_some(&term.coefficient))
    }

    pub(crate) fn has_coefficients(&self) -> bool {
        self.is_typed.contains(&true)
    }

    /// The other species that a term may stand for, with the term's index.
    pub fn alternatives(&self) -> impl Iterator<Item = (usize, &Species)> {
        self.doubts
            .iter()
            .flat_map(|doubt| doubt.alternatives.iter().map(|species| (doubt.term, species)))
    }

    /// How doubtful text was read, and what was set aside.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = self.notes.clone();
        for doubt in &self.doubts {
            let (typed, species) = (&doubt.typed, &self.equation.terms[doubt.term].species);
            let read = format!("`{typed}` is read as {species}");
            let note = Note::new(
                crate::NoteKind::Reading,
                match (doubt.alternatives.first(), &doubt.usual) {
                    (Some(default), _) if doubt.is_overruled => {
                        format!("{read}, since {default} does not balance")
                    }
                    (_, Some(usual)) => format!(
                        "{read}, as another charge has its sign first; write {usual} if that is meant"
                    ),
                    (Some(other), None) => format!("{read}, not {other}"),
                    (None, None) => read,
                },
            );
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        notes
    }

    /// Takes one of a doubt's alternatives in place of the default.
    pub(crate) fn overrule(&mut self, doubt: usize, alternative: usize) {
        let Doubt { term, alternatives, is_overruled, .. } = &mut self.doubts[doubt];
        std::mem::swap(&mut self.equation.terms[*term].species, &mut alternatives[alternative]);
        alternatives.swap(0, alternative);
        *is_overruled = true;
    }

    pub(crate) fn into_species(mut self) -> Species {
        self.equation.terms.swap_remove(0).species
    }
}
