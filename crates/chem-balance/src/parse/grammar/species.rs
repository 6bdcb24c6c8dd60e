//! Reads a species: a formula or a name, with whatever stands before and after it.

use super::charge::charge;
use super::fault::{not_a_charge, positive};
use super::formula::{Reader, Spelling, lowered};
use super::name::name;
use crate::formula::Bracket::{Curly, Round};
use crate::formula::{Count, Part};
use crate::parse::ahead::{
    after_electron, after_gloss, after_heating, after_mark, after_radical, bare_state,
    begins_group, begins_term, state,
};
use crate::parse::error::{ParseError, ParseErrorKind as Kind};
use crate::parse::lex::Cursor;
use crate::parse::lex::Token::*;
use crate::parse::readings::Charge;
use crate::parse::words::{self, state_in_words};
use crate::species::GREEK;
use crate::{Formula, Note, Species};

/// A species with its charge at face value, and how it was typed.
pub(super) struct Typed<'a> {
    pub(super) species: Species,
    pub(super) charge: Option<Charge>,
    pub(super) spelling: Spelling,
    pub(super) rest: Cursor<'a>,
}

pub(super) fn species<'a>(at: Cursor<'a>, notes: &mut Vec<Note>) -> Result<Typed<'a>, ParseError> {
    let mut typed = match at.tokens {
        [Symbol(_), ..] => formula(at, notes)?,
        _ => with_words(after_radical(at), notes)?,
    };
    while !matches!(typed.rest.tokens, [] | [Space, Plus, Space, Symbol(_), ..])
        && typed.suffix(notes)?
    {}
    Ok(typed)
}

fn formula<'a>(at: Cursor<'a>, notes: &mut Vec<Note>) -> Result<Typed<'a>, ParseError> {
    let mut reader = Reader::new(at, notes);
    let species = Species::new(Formula::from_parts(reader.formula()?), 0);
    Ok(Typed { species, charge: None, spelling: reader.spelling, rest: reader.rest })
}

/// A species that may begin with a state in words or a prefix, or be the electron or a name.
fn with_words<'a>(mut at: Cursor<'a>, notes: &mut Vec<Note>) -> Result<Typed<'a>, ParseError> {
    if at.word() == "n" && matches!(at.tokens, [_] | [_, Space, Plus, ..]) {
        // A neutron.
        return Err(at.take(1).error(Kind::Isotope));
    }
    let mut state = None;
    if let [Word, Space, Word | Symbol(_), ..] = at.tokens
        && let Some(named) = state_in_words(at.word())
    {
        (state, at) = (Some(named.into()), at.skip(2));
    }
    let (prefix, at) = prefix(at).map_or((None, at), |(prefix, rest)| (Some(prefix), rest));
    let mut typed = if let Some(rest) = after_electron(at) {
        Typed { species: Species::electron(), charge: None, spelling: Spelling::default(), rest }
    } else if let Some((species, rest)) = name(at)? {
        let spelling = Spelling { is_doubtful: true, ..Spelling::default() };
        Typed { species, charge: None, spelling, rest }
    } else {
        formula(at, notes)?
    };
    typed.species.prefix = prefix;
    typed.species.state = typed.species.state.or(state);
    Ok(typed)
}

/// `cis-` or `γ-`, and what follows.
fn prefix(at: Cursor<'_>) -> Option<(&'static str, Cursor<'_>)> {
    let rest = match at.tokens {
        [Word, Minus, ..] => at.skip(2),
        [Word, Open(Curly), Minus, Close(Curly), ..] => at.skip(4),
        _ => return None,
    };
    let greek = GREEK.iter().find(|(letter, name)| [*letter, *name].contains(&at.word()));
    let prefix = match greek {
        Some((letter, _)) => letter,
        None => words::PREFIXES.split(' ').find(|known| *known == at.word())?,
    };
    (begins_group(rest) || rest.word().len() > 1).then_some((prefix, rest))
}

impl<'a> Typed<'a> {
    /// Reads one more of the things that follow a formula, in whatever order they come.
    fn suffix(&mut self, notes: &mut Vec<Note>) -> Result<bool, ParseError> {
        let ahead = self.rest.unspaced();
        if let Some(rest) = after_mark(ahead) {
            (self.rest, self.spelling.ends_in_digits) = (rest, false);
        } else if self.charge.is_none()
            && let Some((charge, rest)) = charge(self.rest)
        {
            // The electron and an ion in words have their charge already.
            if self.species.charge == 0 {
                self.species.charge = charge.value();
            } else if ![0, self.species.charge].contains(&charge.value()) {
                return Err(self.rest.before(rest).error(Kind::Charge));
            }
            self.spelling.ends_in_digits &= self.species.state.is_none();
            (self.charge, self.rest) = (Some(charge), rest);
            self.late_count()?;
        } else if self.charge.is_none()
            && let [Caret, ..] = ahead.tokens
        {
            return Err(not_a_charge(ahead));
        } else if self.species.state.is_none()
            && let Some((state, rest)) = state(ahead).or_else(|| bare_state(self.rest))
        {
            (self.species.state, self.rest) = (Some(tidy(state)), rest.past(Close(Curly)));
        } else if let Some(rest) = after_aside(ahead) {
            notes.push(Note::ignored(ahead.before(rest).typed()));
            self.rest = rest;
        } else if matches!(ahead.tokens, [Dot | Stop | Char('?'), ..])
            && !begins_term(ahead.skip(1))
        {
            (self.rest, self.spelling.ends_in_digits) = (ahead.skip(1), false);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The subscript of `SO^{2-}_4`.
    fn late_count(&mut self) -> Result<(), ParseError> {
        let [Underscore, ..] = self.rest.tokens else { return Ok(()) };
        let script = self.rest.skip(1);
        let (number, rest) =
            lowered(script).unwrap_or((script.number(), script.after(script.number())));
        let mut parts = self.species.formula.parts().to_vec();
        if let Some(count @ Count::Implied) = parts.last_mut().map(Part::count_mut)
            && !number.is_empty()
        {
            *count = positive(number)?;
            (self.species.formula, self.rest) = (Formula::from_parts(parts), rest);
        }
        Ok(())
    }
}

/// After a gloss, the sign for heating, or a third body: `(ethanol)`, `Δ`, `(+M)`.
fn after_aside(at: Cursor<'_>) -> Option<Cursor<'_>> {
    match at.tokens {
        [Open(Round), Plus, ..] if begins_term(at.skip(2)) => at.enclosed().map(|(_, rest)| rest),
        [Open(_) | Word, ..] => after_gloss(at).or_else(|| after_heating(at)),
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
