//! Reads a side of an equation into terms.

use std::ops::Range;

use super::fault::{positive, stray};
use super::formula::Spelling;
use super::species::species;
use crate::equation::MAX_SPECIES;
use crate::parse::ahead::{
    after_blank, after_electron, begins_group, begins_term, split_coefficient,
};
use crate::parse::error::{ParseError, ParseErrorKind as Kind};
use crate::parse::lex::Cursor;
use crate::parse::lex::Token::*;
use crate::parse::readings::Charge;
use crate::parse::words::{self, is_among};
use crate::{Note, NoteKind, Number, Side, Term};

/// How a term was typed.
#[derive(Clone, Debug, Default)]
pub(in crate::parse) struct Draft {
    /// Its species' bytes in the source.
    pub(in crate::parse) span: Range<usize>,
    pub(in crate::parse) has_coefficient: bool,
    pub(in crate::parse) charge: Option<Charge>,
    pub(in crate::parse) spelling: Spelling,
    /// The plus that follows touches it, as a charge would: `K+ Br-`.
    pub(in crate::parse) touches_plus: bool,
}

/// The terms read so far.
#[derive(Default)]
pub(in crate::parse) struct Terms {
    pub(in crate::parse) terms: Vec<Term>,
    /// One for each term.
    pub(in crate::parse) drafts: Vec<Draft>,
    pub(in crate::parse) notes: Vec<Note>,
    /// Where a `?` stands for products.
    pub(in crate::parse) question: Option<Range<usize>>,
    /// The first term has an unknown for its coefficient, so that `cO2` is no typo.
    has_unknowns: bool,
}

impl Terms {
    pub(in crate::parse) fn new(notes: Vec<Note>) -> Self {
        Self {
            terms: Vec::with_capacity(6),
            drafts: Vec::with_capacity(6),
            notes,
            ..Self::default()
        }
    }

    /// Reads all of this as one species, which may have a coefficient.
    pub(in crate::parse) fn lone(&mut self, at: Cursor<'_>) -> Result<(), ParseError> {
        let rest = self.counted_species(at, Side::Left)?;
        if rest.is_empty() { Ok(()) } else { Err(stray(rest)) }
    }

    pub(in crate::parse) fn side(&mut self, all: Cursor<'_>, side: Side) -> Result<(), ParseError> {
        self.sum(all, side, false)
    }

    fn sum(&mut self, all: Cursor<'_>, side: Side, is_nested: bool) -> Result<(), ParseError> {
        let mut sign = all.trimmed();
        let mut at = sign.past(Minus);
        loop {
            let rest = if let [Minus, ..] = sign.tokens {
                self.subtracted(sign, at, side, is_nested)?
            } else {
                self.term(sign, at, side, is_nested)?
            };
            sign = rest.unspaced();
            match sign.tokens {
                [] => return Ok(()),
                [Plus, ..] => {}
                [Word, ..] if is_among(sign.word(), words::JOINERS) => {}
                [Minus, ..] if sign.len() == rest.len() || self.is_subtraction(sign.skip(1)) => {}
                [Minus, ..] => return Err(sign.take(1).error(Kind::UnclearDash)),
                _ => return Err(stray(rest)),
            }
            at = sign.skip(1);
        }
    }

    /// Whether a spaced dash before this cannot be a bond, as that of `CH3 - CH3` may be.
    fn is_subtraction(&self, next: Cursor<'_>) -> bool {
        let next = next.unspaced();
        let is_whole = |term: &Term| term.species.charge != 0 || term.species.state.is_some();
        // Hydrogen has one bond, so that no chain goes on through it.
        let is_hydrogen = next.take(1).text() == "H" && next.len() > 1 && next.tokens[1] != Space;
        matches!(next.tokens, [Digits, ..])
            || after_electron(next).is_some()
            || is_hydrogen
            || self.terms.last().is_some_and(is_whole)
    }

    fn subtracted<'a>(
        &mut self,
        sign: Cursor<'a>,
        at: Cursor<'a>,
        side: Side,
        is_nested: bool,
    ) -> Result<Cursor<'a>, ParseError> {
        let first = self.terms.len();
        let rest = self.term(sign, at, side.other(), is_nested)?;
        if first < self.terms.len() {
            let typed = at.before(rest).typed();
            let text = format!("`{typed}` is subtracted, so it stands on the other side");
            self.notes.push(Note::new(NoteKind::Reading, text));
        }
        Ok(rest)
    }

    /// Reads the term that follows a sign, and gives what follows that.
    fn term<'a>(
        &mut self,
        sign: Cursor<'a>,
        at: Cursor<'a>,
        side: Side,
        is_nested: bool,
    ) -> Result<Cursor<'a>, ParseError> {
        let mut start = at.unspaced();
        if !matches!(start.tokens, [Symbol(_), ..]) {
            if let [Char('?')] | [Char('?'), Plus, ..] | [Char('?'), Space, Plus, ..] = start.tokens
                && side == Side::Right
            {
                self.question = Some(start.take(1).origin());
                return Ok(start.skip(1));
            }
            start = self.after_unknown(after_blank(start));
            match start.tokens {
                [] => return Err(sign.take(1).error(Kind::MissingSpecies)),
                [Plus, ..] => return Err(start.take(1).error(Kind::MissingSpecies)),
                _ => {}
            }
            if !is_nested && let Some(rest) = self.mixture(start, side)? {
                return Ok(rest);
            }
        }
        let notes = self.notes.len();
        self.counted_species(start, side).or_else(|error| {
            let rest = after_nonspecies(start).ok_or(error)?;
            self.notes.truncate(notes);
            self.notes.push(Note::ignored(start.before(rest).typed()));
            Ok(rest)
        })
    }

    /// After the name of an unknown coefficient: `b`, `x2` or `xm`.
    fn after_unknown<'a>(&mut self, at: Cursor<'a>) -> Cursor<'a> {
        let word = at.word();
        let may_be_first = self.terms.is_empty() && word.starts_with(['a', 'x']);
        if !self.has_unknowns && !may_be_first {
            return at;
        }
        let rest = match at.tokens {
            [Word, Digits, Space, ..] if word == "x" => at.skip(3),
            [Word, Space, ..] if word.len() == 2 && word.starts_with('x') => at.skip(2),
            _ if matches!(word.as_bytes(), [b'a'..=b'z']) => at.skip(1).unspaced(),
            _ => return at,
        };
        if !begins_group(rest) {
            return at;
        }
        if !std::mem::replace(&mut self.has_unknowns, true) {
            let text = "the letters before the formulas are read as unknowns";
            self.notes.push(Note::new(NoteKind::Reading, text));
        }
        rest
    }

    /// Reads `2(O2 + 3.76 N2)`, if that comes first, as terms whose coefficients are all typed.
    fn mixture<'a>(
        &mut self,
        at: Cursor<'a>,
        side: Side,
    ) -> Result<Option<Cursor<'a>>, ParseError> {
        let (number, open) = split_coefficient(at);
        let Some((inside, rest)) = open.past(Dot).unspaced().enclosed() else { return Ok(None) };
        let joins = |index| inside.tokens[index] == Plus && begins_term(inside.skip(index + 1));
        if !matches!(rest.tokens, [] | [Space | Plus, ..]) || !(1..inside.len()).any(joins) {
            return Ok(None);
        }
        let (times, first) = (coefficient(number)?, self.terms.len());
        self.sum(inside, side, true)?;
        for (term, draft) in self.terms.iter_mut().zip(&mut self.drafts).skip(first) {
            (term.coefficient, draft.has_coefficient) = (term.coefficient.times(&times), true);
        }
        Ok(Some(rest))
    }

    fn counted_species<'a>(
        &mut self,
        at: Cursor<'a>,
        side: Side,
    ) -> Result<Cursor<'a>, ParseError> {
        let (number, mut start) = split_coefficient(at);
        let coefficient = coefficient(number)?;
        let qualifiers = start;
        while let [Word, Space | Stop, ..] = start.tokens
            && is_among(&start.word().to_lowercase(), words::QUALIFIERS)
        {
            start = start.skip(2).unspaced();
        }
        if start.len() < qualifiers.len() {
            self.notes.push(Note::ignored(qualifiers.before(start).typed()));
        }
        if let [] | [Plus, ..] = start.tokens {
            return Err(at.before(start).trimmed().error(Kind::MissingFormula));
        }
        let typed = species(start, &mut self.notes)?;
        let span = start.before(typed.rest).origin();
        if self.terms.len() == MAX_SPECIES {
            return Err(Kind::TooManySpecies.at(span));
        }
        self.drafts.push(Draft {
            span,
            has_coefficient: !number.is_empty(),
            charge: typed.charge,
            spelling: typed.spelling,
            touches_plus: matches!(typed.rest.tokens, [Plus, Space, ..]),
        });
        self.terms.push(Term { coefficient, species: typed.species, side });
        Ok(typed.rest)
    }
}

/// The value of `2`, `0.5` or `3 1/2`, or 1 if there is none.
fn coefficient(number: Cursor<'_>) -> Result<Number, ParseError> {
    match number.tokens {
        [] => Ok(Number::ONE),
        [Digits, Space, ..] => Ok(coefficient(number.take(1))?.plus(&coefficient(number.skip(2))?)),
        _ => Ok(positive(number)?.times(&Number::ONE)),
    }
}

/// After a whole term that is energy, or the third body `M` of a mechanism.
fn after_nonspecies(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let term = at.before(at.skip_while(|token| token != Plus)).trimmed();
    let words = term.after(term.number());
    let is_known = term.text() == "M" || words::is_energy(words.text(), words.len() < term.len());
    is_known.then(|| at.after(term))
}
