//! Reads a side of an equation into terms.

use std::mem::take;

use super::fault::{positive, stray};
use super::parser::{Draft, Parser, Sequence};
use crate::equation::MAX_SPECIES;
use crate::parse::ahead::{self, begins_term, split_coefficient};
use crate::parse::error::{ParseErrorKind as Kind, Parsed};
use crate::parse::lex::{Cursor, Token::*};
use crate::parse::words::{self, is_among};
use crate::{Number, Side, Term};

impl<'a> Parser<'a> {
    /// Reads all the text as one species, which may have a coefficient.
    pub(crate) fn lone(&mut self) -> Parsed {
        self.counted_species(Side::Left)?;
        if self.rest.is_empty() { Ok(()) } else { Err(stray(self.rest)) }
    }

    pub(in crate::parse) fn side(&mut self, all: Cursor<'a>, side: Side) -> Parsed {
        let mut sign = all;
        self.rest = sign.past(Minus);
        loop {
            let (start, terms) = (self.rest, self.terms.len());
            let is_subtracted = matches!(sign.tokens, [Minus, ..]);
            self.term(sign, if is_subtracted { side.other() } else { side })?;
            if is_subtracted && terms < self.terms.len() {
                let typed = start.before(self.rest).typed();
                self.note(format!("`{typed}` is subtracted, so it stands on the other side"));
            }
            sign = self.rest.unspaced();
            match sign.tokens {
                [] => return Ok(()),
                [Plus, ..] => {}
                [Word, ..] if is_among(sign.word(), words::JOINERS) => {}
                [Minus, ..] if sign.len() == self.rest.len() || self.is_subtraction(sign) => {}
                [Minus, ..] => return Err(sign.take(1).error(Kind::UnclearDash)),
                _ => return Err(stray(self.rest)),
            }
            self.rest = sign.skip(1);
        }
    }

    /// Whether a spaced dash cannot be a bond, as that of `CH3 - CH3` may be.
    fn is_subtraction(&self, dash: Cursor<'_>) -> bool {
        let next = dash.skip(1).unspaced();
        let is_whole = |term: &Term| term.species.charge != 0 || term.species.state.is_some();
        // Hydrogen has one bond, so that no chain goes on through it.
        let is_hydrogen = next.take(1).text() == "H" && next.len() > 1 && next.tokens[1] != Space;
        matches!(next.tokens, [Digits, ..])
            || ahead::after_electron(next).is_some()
            || is_hydrogen
            || self.terms.last().is_some_and(is_whole)
    }

    fn term(&mut self, sign: Cursor<'a>, side: Side) -> Parsed {
        self.rest = self.rest.unspaced();
        match self.rest.tokens {
            [Symbol(_), ..] => {}
            [Char('?')] | [Char('?'), Plus, ..] | [Char('?'), Space, Plus, ..]
                if side == Side::Right =>
            {
                (self.question, self.rest) = (Some(self.rest.take(1).origin()), self.rest.skip(1));
                return Ok(());
            }
            _ => {
                self.rest = ahead::after_blank(self.rest);
                self.unknown();
                match self.rest.tokens {
                    [] => return Err(sign.take(1).error(Kind::MissingSpecies)),
                    [Plus, ..] => return Err(self.rest.take(1).error(Kind::MissingSpecies)),
                    _ => {}
                }
                if self.depth == 0 && self.mixture(side)? {
                    return Ok(());
                }
            }
        }
        let (start, notes) = (self.rest, self.notes.len());
        self.counted_species(side).or_else(|error| {
            let rest = after_nonspecies(start).ok_or(error)?;
            (self.rest, self.draft, self.sequence) = (start, Draft::default(), Sequence::default());
            self.notes.truncate(notes);
            self.ignore(rest);
            Ok(())
        })
    }

    /// Steps over the name of an unknown coefficient: `b`, `x2` or `xm`.
    fn unknown(&mut self) {
        let (at, word) = (self.rest, self.rest.word());
        let rest = match at.tokens {
            [Word, Digits, Space, ..] if word == "x" => at.skip(3),
            [Word, Space, ..] if word.len() == 2 && word.starts_with('x') => at.skip(2),
            _ if matches!(word.as_bytes(), [b'a'..=b'z']) => at.skip(1).unspaced(),
            _ => return,
        };
        let is_first = self.terms.is_empty() && word.starts_with(['a', 'x']);
        if (is_first || self.has_unknowns) && ahead::begins_group(rest) {
            if is_first {
                self.note("the letters before the formulas are read as unknowns");
            }
            (self.rest, self.has_unknowns) = (rest, true);
        }
    }

    /// Reads `2(O2 + 3.76 N2)`, if that comes first, as terms whose coefficients are all typed.
    fn mixture(&mut self, side: Side) -> Parsed<bool> {
        let (number, open) = split_coefficient(self.rest);
        let Some((inside, rest)) = open.past(Dot).unspaced().enclosed() else { return Ok(false) };
        let joins = |index| inside.tokens[index] == Plus && begins_term(inside.skip(index + 1));
        if !matches!(rest.tokens, [] | [Space | Plus, ..]) || !(1..inside.len()).any(joins) {
            return Ok(false);
        }
        let (times, first) = (coefficient(number)?, self.terms.len());
        self.depth = 1;
        self.side(inside.trimmed(), side)?;
        for (term, draft) in self.terms.iter_mut().zip(&mut self.drafts).skip(first) {
            (term.coefficient, draft.has_coefficient) = (term.coefficient.times(&times), true);
        }
        (self.depth, self.rest) = (0, rest);
        Ok(true)
    }

    fn counted_species(&mut self, side: Side) -> Parsed {
        let mut times = Number::ONE;
        if !matches!(self.rest.tokens, [Symbol(_), ..]) {
            times = self.coefficient()?;
        }
        let start = self.rest;
        let species = self.species()?;
        self.draft.span = start.before(self.rest).origin();
        if self.terms.len() == MAX_SPECIES {
            return Err(Kind::TooManySpecies.at(self.draft.span.clone()));
        }
        self.draft.touches_plus = matches!(self.rest.tokens, [Plus, Space, ..]);
        self.drafts.push(take(&mut self.draft));
        self.terms.push(Term { coefficient: times, species, side });
        Ok(())
    }

    /// Reads any coefficient, and any qualifiers after it.
    fn coefficient(&mut self) -> Parsed<Number> {
        let start = self.rest;
        let (number, mut rest) = split_coefficient(start);
        (self.rest, self.draft.has_coefficient) = (rest, !number.is_empty());
        while let [Word, Space | Stop, ..] = rest.tokens
            && is_among(&rest.word().to_lowercase(), words::QUALIFIERS)
        {
            rest = rest.skip(2).unspaced();
        }
        if let [] | [Plus, ..] = rest.tokens {
            return Err(start.before(rest).trimmed().error(Kind::MissingFormula));
        }
        if rest.len() < self.rest.len() {
            self.ignore(rest);
        }
        coefficient(number)
    }
}

/// The value of `2`, `0.5` or `3 1/2`, or 1 if there is none.
fn coefficient(number: Cursor<'_>) -> Parsed<Number> {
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
