//! Reads one side of an equation into drafts: terms whose charge is still to be settled.

use std::ops::Range;

use super::charge::{self, Charge};
use super::cursor::{Cursor, enclosed, split_number, starts_with_digit, unspaced};
use super::formula::{self, Spelled};
use super::plain::Plain;
use super::{MAX_SPECIES, ParseError, ParseErrorKind as Kind, aside, misfit, state};
use crate::species::GREEK;
use crate::{Note, Number, Side};

const PREFIXES: [&str; 12] =
    ["n", "i", "t", "o", "m", "p", "iso", "neo", "sec", "tert", "cis", "trans"];

pub(super) struct Draft {
    /// Of the species, in the plain text.
    pub(super) span: Range<usize>,
    pub(super) side: Side,
    pub(super) coefficient: Option<Number>,
    pub(super) prefix: Option<&'static str>,
    pub(super) formula: Spelled,
    pub(super) charge: Option<Charge>,
    pub(super) state: Option<Box<str>>,
}

pub(super) struct Reader<'a> {
    pub(super) plain: &'a Plain<'a>,
    pub(super) drafts: Vec<Draft>,
    pub(super) notes: Vec<Note>,
}

/// Whether a term, rather than a charge's digits or a state, comes first.
pub(super) fn begins(text: &str) -> bool {
    let text = after_blank(text);
    let (number, rest) = split_coefficient(text);
    let rest = unspaced(rest);
    let rest = rest.strip_prefix('*').map_or(rest, unspaced);
    formula::begins(rest)
        || rest.starts_with(char::is_alphabetic) && !is_mark(rest)
        || number.0.starts_with('0')
}

/// Whether an arrow for a gas or a precipitate comes first. mhchem writes them `^` and `v`.
pub(super) fn is_mark(text: &str) -> bool {
    let stands_alone = |tail: &str| tail.is_empty() || tail.starts_with(' ');
    text.starts_with(['↑', '↓']) || text.strip_prefix(['^', 'v']).is_some_and(stands_alone)
}

pub(super) fn after_electron(text: &str) -> Option<&str> {
    text.strip_prefix('e').filter(|tail| !tail.starts_with(char::is_alphanumeric))
}

/// Skips the blank that a worksheet leaves for a coefficient.
fn after_blank(text: &str) -> &str {
    let text = unspaced(text);
    let rest = text.trim_start_matches(['_', '?', '□']);
    if rest.starts_with('{') && rest.len() < text.len() { text } else { unspaced(rest) }
}

/// Splits off `2`, `0.5`, `(1/2)` or `3 1/2`, as a number and a fraction to add; both may be empty.
fn split_coefficient(text: &str) -> ((&str, &str), &str) {
    if text.starts_with('(')
        && starts_with_digit(&text[1..])
        && let (number, rest) = split_number(&text[1..])
        && let Some(rest) = rest.strip_prefix(')')
    {
        return ((number, ""), rest);
    }
    let (number, rest) = split_number(text);
    match split_number(unspaced(rest)) {
        (fraction, rest) if fraction.contains('/') => ((number, fraction), rest),
        _ => ((number, ""), rest),
    }
}

fn read_coefficient(cursor: &mut Cursor<'_>) -> Result<Option<Number>, ParseError> {
    let ((number, fraction), tail) = split_coefficient(cursor.rest);
    let mut total = None::<Number>;
    for part in [number, fraction].into_iter().filter(|part| !part.is_empty()) {
        { *cursor }.take_number(part, tail)?;
        total = Number::read(part).map(|part| part.plus(&total.unwrap_or_default()));
    }
    cursor.rest = unspaced(tail);
    Ok(total)
}

fn read_prefix(cursor: &mut Cursor<'_>) -> Option<&'static str> {
    cursor.rest.chars().next().filter(|first| first.is_lowercase())?;
    let (word, rest) = cursor.rest.split_once('-').filter(|(_, rest)| formula::begins(rest))?;
    let greek = GREEK.iter().find(|(letter, name)| [*letter, *name].contains(&word));
    let prefix =
        greek.map(|(letter, _)| *letter).or(PREFIXES.into_iter().find(|known| *known == word))?;
    cursor.rest = rest;
    Some(prefix)
}

impl<'a> Reader<'a> {
    pub(super) fn side(&mut self, span: Range<usize>, side: Side) -> Result<(), ParseError> {
        let mut cursor = Cursor::new(&self.plain.text, span);
        cursor.skip_spaces();
        let mut sign = cursor;
        let mut is_subtracted = cursor.eat('-');
        loop {
            cursor.rest = after_blank(cursor.rest);
            if cursor.rest.is_empty() || cursor.rest.starts_with('+') {
                return Err(if cursor.rest.is_empty() { sign } else { cursor }
                    .error_here(Kind::MissingSpecies));
            }
            self.term(&mut cursor, side, is_subtracted)?;
            let touches = !cursor.rest.starts_with(' ');
            cursor.skip_spaces();
            sign = cursor;
            is_subtracted = match cursor.rest.bytes().next() {
                None => return Ok(()),
                Some(b'+') => false,
                Some(b'-') if touches || self.is_subtraction(unspaced(&cursor.rest[1..])) => true,
                Some(b'-') => return Err(cursor.error_here(Kind::UnclearDash)),
                Some(_) => return Err(stray(&cursor, touches)),
            };
            cursor.rest = &cursor.rest[1..];
        }
    }

    /// Whether a spaced dash before this text cannot be a bond, as that of `CH3 - CH3` is.
    fn is_subtraction(&self, text: &str) -> bool {
        starts_with_digit(text)
            || ["e", "H+", "H^", "H2O", "H_"].iter().any(|start| text.starts_with(start))
            || self.drafts.last().is_some_and(|last| last.charge.is_some() || last.state.is_some())
    }

    fn term(
        &mut self,
        cursor: &mut Cursor<'a>,
        side: Side,
        is_subtracted: bool,
    ) -> Result<(), ParseError> {
        if let Some(tail) = aside::after_energy(cursor.rest) {
            self.notes.push(Note::set_aside(self.plain.typed(cursor.at()..cursor.place_of(tail))));
            cursor.rest = tail;
            return Ok(());
        }
        let start = cursor.at();
        let coefficient = read_coefficient(cursor)?;
        if cursor.rest.is_empty() || cursor.rest.starts_with('+') {
            return Err(Kind::MissingFormula.at(start..cursor.at()));
        }
        let draft = self.species(cursor, if is_subtracted { side.other() } else { side })?;
        if self.drafts.len() == MAX_SPECIES {
            return Err(Kind::TooManySpecies.at(draft.span));
        }
        if is_subtracted {
            let typed = self.plain.typed(draft.span.clone());
            self.notes.push(Note::new(format!(
                "`{typed}` is subtracted, so it stands on the other side"
            )));
        }
        self.drafts.push(Draft { coefficient, ..draft });
        Ok(())
    }

    /// Reads the whole span as one species, with no coefficient.
    pub(super) fn lone_species(&self, span: Range<usize>) -> Result<Draft, ParseError> {
        let mut cursor = Cursor::new(&self.plain.text, span);
        let start = cursor;
        if read_coefficient(&mut cursor)?.is_some() {
            return Err(start.error(Kind::Coefficient, cursor.rest));
        }
        let draft = self.species(&mut cursor, Side::Left)?;
        cursor.skip_spaces();
        match cursor.rest.chars().next() {
            None => Ok(draft),
            Some(next) if next == '+' || cursor.at() > draft.span.end => {
                Err(cursor.error(Kind::OneFormula, ""))
            }
            Some(_) => Err(misfit::explain(&cursor)),
        }
    }

    fn species(&self, cursor: &mut Cursor<'a>, side: Side) -> Result<Draft, ParseError> {
        // A radical's dot, or a multiplication sign.
        cursor.eat('*');
        cursor.skip_spaces();
        let start = cursor.at();
        let prefix = read_prefix(cursor);
        let formula = match after_electron(cursor.rest) {
            Some(tail) => {
                cursor.rest = tail;
                Spelled { spelling: "e".into(), ..Spelled::default() }
            }
            None => formula::read(cursor, &|| self.plain.is_markup())?,
        };
        let mut draft = Draft {
            span: start..start,
            side,
            coefficient: None,
            prefix,
            formula,
            charge: None,
            state: None,
        };
        while self.suffix(cursor, &mut draft)? {}
        draft.span.end = cursor.at();
        Ok(draft)
    }

    /// Reads one more of the things that follow a formula, in whatever order they come.
    fn suffix(&self, cursor: &mut Cursor<'a>, draft: &mut Draft) -> Result<bool, ParseError> {
        if draft.charge.is_none() {
            draft.charge = charge::read(cursor, || is_spread(&self.plain.text))?;
            if draft.charge.is_some() {
                draft.formula.ends_loosely &= draft.state.is_none();
                return late_count(cursor, &mut draft.formula).map(|()| true);
            }
        }
        let ahead = unspaced(cursor.rest);
        if let Some((state, tail)) = state::split(ahead).filter(|_| draft.state.is_none()) {
            draft.state = Some(state::tidy(state));
            cursor.rest = tail.strip_prefix('}').unwrap_or(tail);
        } else if is_mark(ahead) || ahead.starts_with('*') && !begins(&ahead[1..]) {
            cursor.rest = &ahead[ahead.ceil_char_boundary(1)..];
            draft.formula.ends_loosely = false;
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

/// The subscript of `SO^{2-}_4`.
fn late_count(cursor: &mut Cursor<'_>, formula: &mut Spelled) -> Result<(), ParseError> {
    let Some(script) = cursor.rest.strip_prefix('_') else { return Ok(()) };
    let (number, tail) = enclosed(script).unwrap_or(split_number(script));
    let is_number = starts_with_digit(number) && split_number(number).1.is_empty();
    if is_number
        && formula.spelling != "e"
        && !formula.spelling.ends_with(|last: char| last.is_ascii_digit())
    {
        cursor.take_number(number, tail)?;
        formula.spelling.push_str(number);
    }
    Ok(())
}

/// Whether a space stands before some subscript or minus sign: `H 2 O`, `Cl -`.
fn is_spread(text: &str) -> bool {
    let is_gap = |three: &[u8]| matches!(three, [b'A'..=b'Z' | b'a'..=b'z', b' ', b'1'..=b'9']);
    let is_minus = |(at, _): (usize, &str)| {
        let tail = &text[at + 2..];
        tail.is_empty() || tail.starts_with(' ') && !begins(tail)
    };
    text.as_bytes().windows(3).any(is_gap) || text.match_indices(" -").any(is_minus)
}

/// The error for what follows a whole species, where only a sign may.
fn stray(cursor: &Cursor<'_>, touches: bool) -> ParseError {
    let is_species = begins(cursor.rest) && !cursor.rest.starts_with(char::is_lowercase);
    match misfit::check_group(cursor, true) {
        Err(error) => error,
        Ok(())
            if is_species
                && (!touches || formula::begins(cursor.rest) || starts_with_digit(cursor.rest)) =>
        {
            cursor.error_here(Kind::MissingPlus)
        }
        Ok(()) => misfit::explain(cursor),
    }
}
