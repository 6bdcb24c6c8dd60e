//! Reads a species: a formula or a name, with whatever stands before and after it.

use std::mem::take;

use super::charge::charge;
use super::fault::not_a_charge;
use super::name::name;
use super::parser::Parser;
use crate::formula::Bracket::{Curly, Round};
use crate::formula::Count;
use crate::parse::ahead::{self, begins_group, begins_term};
use crate::parse::error::{ParseErrorKind as Kind, Parsed};
use crate::parse::lex::{Cursor, Token::*};
use crate::parse::words::{self, state_in_words};
use crate::species::GREEK;
use crate::{Formula, Number, Species};

/// All of a species but its formula.
#[derive(Default)]
struct Trimmings {
    prefix: Option<&'static str>,
    charge: i64,
    state: Option<Box<str>>,
}

impl Parser<'_> {
    /// Reads a species, with its charge at face value.
    pub(super) fn species(&mut self) -> Parsed<Species> {
        let (start, mut found) = (self.rest, Trimmings::default());
        self.draft.is_formula =
            matches!(start.tokens, [Symbol(_), ..]) || !self.words(&mut found)?;
        if self.draft.is_formula {
            self.formula()?;
        }
        if self.sequence.charge.take().is_some_and(|net| net != Number::ZERO) {
            return Err(start.before(self.rest).error(Kind::InnerCharge));
        }
        while !matches!(self.rest.tokens, [] | [Space, Plus, Space, Symbol(_), ..])
            && self.suffix(&mut found)?
        {}
        (self.sequence.ion_start, self.sequence.has_clear_dot) = (0, false);
        let Trimmings { prefix, charge, state } = found;
        Ok(Species {
            prefix,
            formula: Formula::from_parts(take(&mut self.sequence.parts)),
            charge,
            state,
        })
    }

    /// Reads any state in words and any prefix. Tells whether the electron or a name follows, and
    /// reads that too.
    fn words(&mut self, found: &mut Trimmings) -> Parsed<bool> {
        let mut at = ahead::after_radical(self.rest);
        if at.word() == "n" && matches!(at.tokens, [_] | [_, Space, Plus, ..]) {
            // A neutron.
            return Err(at.take(1).error(Kind::Isotope));
        }
        if let [Word, Space, Word | Symbol(_), ..] = at.tokens
            && let Some(state) = state_in_words(at.word())
        {
            (found.state, at) = (Some(state.into()), at.skip(2));
        }
        if let Some((prefix, rest)) = prefix(at) {
            (found.prefix, at) = (Some(prefix), rest);
        }
        if let Some(rest) = ahead::after_electron(at) {
            (found.charge, self.rest) = (-1, rest);
        } else if let Some((species, rest)) = name(at)? {
            (found.charge, found.state) = (species.charge, species.state.or(found.state.take()));
            self.sequence.parts = species.formula.parts().to_vec();
            (self.draft.is_doubtful, self.rest) = (true, rest);
        } else {
            self.rest = at;
            return Ok(false);
        }
        Ok(true)
    }

    /// Reads one more of the things that follow a formula, in whatever order they come.
    fn suffix(&mut self, found: &mut Trimmings) -> Parsed<bool> {
        let next = self.rest.unspaced();
        let lacks_charge = self.draft.charge.is_none();
        if let Some(rest) = ahead::after_mark(next) {
            (self.rest, self.draft.ends_in_digits) = (rest, false);
        } else if lacks_charge && let Some((charge, rest)) = charge(self.rest) {
            // The electron and an ion in words have their charge already.
            if found.charge == 0 {
                found.charge = charge.value();
            } else if ![0, found.charge].contains(&charge.value()) {
                return Err(self.rest.before(rest).error(Kind::Charge));
            }
            self.draft.ends_in_digits &= found.state.is_none();
            (self.draft.charge, self.rest) = (Some(charge), rest);
            // The count of `SO^{2-}_4`.
            let last = self.sequence.parts.last().map(|last| last.count());
            if let ([Underscore, ..], Some(Count::Implied)) = (rest.tokens, last) {
                self.count()?;
                self.draft.ends_in_digits = false;
            }
        } else if lacks_charge && let [Caret, ..] = next.tokens {
            return Err(not_a_charge(next));
        } else if found.state.is_none()
            && let Some((state, rest)) = ahead::state(next).or_else(|| ahead::bare_state(self.rest))
        {
            (found.state, self.rest) = (Some(tidy(state)), rest.past(Close(Curly)));
        } else if let Some(rest) = after_aside(next) {
            self.ignore(rest);
        } else if matches!(next.tokens, [Dot | Stop | Char('?'), ..]) && !begins_term(next.skip(1))
        {
            (self.rest, self.draft.ends_in_digits) = (next.skip(1), false);
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

/// `cis-` or `γ-`, and what follows.
fn prefix(at: Cursor<'_>) -> Option<(&'static str, Cursor<'_>)> {
    let rest = match at.tokens {
        [Word, Minus, ..] => at.skip(2),
        [Word, Open(Curly), Minus, Close(Curly), ..] => at.skip(4),
        _ => return None,
    };
    let prefix = match GREEK.iter().find(|(letter, name)| [*letter, *name].contains(&at.word())) {
        Some((letter, _)) => letter,
        None => words::PREFIXES.split(' ').find(|known| *known == at.word())?,
    };
    (begins_group(rest) || rest.word().len() > 1).then_some((prefix, rest))
}

/// After a gloss, the sign for heating, or a third body: `(ethanol)`, `Δ`, `(+M)`.
fn after_aside(at: Cursor<'_>) -> Option<Cursor<'_>> {
    match at.tokens {
        [Open(Round), Plus, ..] if begins_term(at.skip(2)) => at.enclosed().map(|(_, rest)| rest),
        [Open(_) | Word, ..] => ahead::after_gloss(at).or_else(|| ahead::after_heating(at)),
        _ => None,
    }
}

/// The state as it is written out.
fn tidy(state: &str) -> Box<str> {
    match state {
        // Text copied from MathML has a space between any two letters.
        "a q" => "aq".into(),
        _ if state.len() <= 2 => state.to_ascii_lowercase().into(),
        _ => state.into(),
    }
}
