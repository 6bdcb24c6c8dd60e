//! What the grammar has read so far.

use std::ops::Range;

use crate::formula::Part;
use crate::parse::lex::Cursor;
use crate::parse::readings::Charge;
use crate::{Note, NoteKind, Number, Term};

/// Room for this many terms is taken at the start.
const USUAL_TERMS: usize = 5;

/// How a term was typed, beyond what its species shows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    /// Its species' bytes in the source.
    pub(crate) span: Range<usize>,
    pub(crate) charge: Option<Charge>,
    pub(crate) has_coefficient: bool,
    /// It is not a name, and so may be a typo for another formula.
    pub(crate) is_formula: bool,
    /// It ends in digits that nothing marks as a subscript.
    pub(crate) ends_in_digits: bool,
    /// Another reading could be argued, so that this one should be noted.
    pub(crate) is_doubtful: bool,
    /// An isotope has its atomic number, as in a nuclear reaction.
    pub(crate) has_nuclide: bool,
    /// The plus that follows touches it, as a charge would: `K+ Br-`.
    pub(crate) touches_plus: bool,
}

/// The parts between one pair of brackets.
#[derive(Default)]
pub(super) struct Sequence<'a> {
    pub(super) parts: Vec<Part>,
    /// The sum of the charges inside it, if there are any, as in `K+Br-`.
    pub(super) charge: Option<Number>,
    /// The index of the first part after the last such charge.
    pub(super) ion_start: usize,
    /// Each count with a full stop that may yet be a dot, and the index of its part.
    pub(super) decimals: Vec<(usize, Cursor<'a>)>,
    pub(super) has_clear_dot: bool,
}

pub(in crate::parse) struct Parser<'a> {
    pub(crate) terms: Vec<Term>,
    /// One for each term.
    pub(crate) drafts: Vec<Draft>,
    pub(crate) notes: Vec<Note>,
    /// Where a `?` stands for products.
    pub(crate) question: Option<Range<usize>>,
    pub(super) rest: Cursor<'a>,
    pub(super) draft: Draft,
    pub(super) sequence: Sequence<'a>,
    /// How many brackets are open.
    pub(super) depth: usize,
    /// The last count had a space before it, or was marked up, and so may have a space after it.
    pub(super) space_may_follow: bool,
    /// The first term has an unknown for its coefficient, so that `cO2` is no typo.
    pub(super) has_unknowns: bool,
}

impl<'a> Parser<'a> {
    pub(in crate::parse) fn new(rest: Cursor<'a>) -> Self {
        Self {
            terms: Vec::with_capacity(USUAL_TERMS),
            drafts: Vec::with_capacity(USUAL_TERMS),
            notes: rest.line.plain.notes.clone(),
            question: None,
            rest,
            draft: Draft::default(),
            sequence: Sequence::default(),
            depth: 0,
            space_may_follow: false,
            has_unknowns: false,
        }
    }

    pub(crate) fn note(&mut self, text: impl Into<String>) {
        self.notes.push(Note::new(NoteKind::Reading, text));
    }

    /// Steps up to `rest`, over text that is not a species.
    pub(super) fn ignore(&mut self, rest: Cursor<'a>) {
        self.notes.push(Note::ignored(self.rest.before(rest).typed()));
        self.rest = rest;
    }
}
