//! Reads one side of an equation into drafts: terms whose charge is still to be settled.

use std::iter::successors;
use std::ops::Range;

use super::charge::{self, Charge};
use super::cursor::{Cursor, enclosed, split_digits, split_number, starts_with_digit, unspaced};
use super::formula::{self, Spelled};
use super::plain::Plain;
use super::{
    MAX_SPECIES, ParseError, ParseErrorKind as Kind, aside, margin, misfit, simple, state,
};
use crate::species::GREEK;
use crate::{Medium, Note, Number, Side};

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

impl Draft {
    fn new(span: Range<usize>, side: Side, formula: Spelled) -> Self {
        Self { span, side, coefficient: None, prefix: None, formula, charge: None, state: None }
    }
}

pub(super) struct Reader<'a> {
    pub(super) plain: &'a Plain<'a>,
    pub(super) drafts: Vec<Draft>,
    pub(super) notes: Vec<Note>,
    pub(super) medium: Option<Medium>,
    /// The first term has an unknown for its coefficient, so that `cO2` is no typo.
    has_unknowns: bool,
}

/// Whether a term, rather than a charge's digits or a state, comes first.
pub(super) fn begins(text: &str) -> bool {
    if matches!(unspaced(text).as_bytes(), [b'A'..=b'Z', ..]) {
        return true;
    }
    if state::split_unbracketed(text).is_some() {
        return false;
    }
    let text = aside::after_blank(text);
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
        total = Number::read(part).map(|part| part.plus(&total.unwrap_or(Number::ZERO)));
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
    pub(super) fn new(plain: &'a Plain<'a>) -> Self {
        let (drafts, notes) = (Vec::with_capacity(6), plain.notes.clone());
        Self { plain, drafts, notes, medium: None, has_unknowns: false }
    }

    /// Sets aside text that stands around the equation, unless it names the medium.
    pub(super) fn margin(&mut self, span: Range<usize>) {
        if span.is_empty() {
            return;
        }
        let typed = self.plain.typed(span.clone());
        let medium = margin::medium(&self.plain.text[span]);
        self.medium = medium.or(self.medium);
        self.notes.push(match medium {
            Some(medium) => Note::new(
                crate::NoteKind::Reading,
                format!("`{typed}` is read as {medium} solution"),
            ),
            None => Note::set_aside(typed),
        });
    }

    /// Steps up to `tail`, over text that is no species.
    fn set_aside(&mut self, cursor: &mut Cursor<'a>, tail: &'a str) {
        self.notes.push(Note::set_aside(self.plain.typed(cursor.at()..cursor.place_of(tail))));
        cursor.rest = tail;
    }

    pub(super) fn side(&mut self, span: Range<usize>, side: Side) -> Result<(), ParseError> {
        let mut cursor = Cursor::new(&self.plain.text, span);
        cursor.skip_spaces();
        let mut sign = cursor;
        let mut is_subtracted = cursor.eat('-');
        loop {
            cursor.rest = aside::after_blank(cursor.rest);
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
        let side = if is_subtracted { side.other() } else { side };
        if let Some((spelling, state, tail)) = simple::split(cursor.rest) {
            let ends_loosely = spelling.ends_with(|last: char| last.is_ascii_digit());
            let formula = Spelled { spelling: spelling.into(), ends_loosely, ..Spelled::default() };
            let draft = Draft::new(cursor.at()..cursor.place_of(tail), side, formula);
            self.drafts.push(Draft { state: state.map(Box::from), ..draft });
            cursor.rest = tail;
        } else if let Some(tail) = aside::after_energy(cursor.rest) {
            self.set_aside(cursor, tail);
            return Ok(());
        } else {
            let coefficient = self.coefficient(cursor)?;
            let draft = self.species(cursor, side)?;
            self.drafts.push(Draft { coefficient, ..draft });
        }
        let span = self.drafts[self.drafts.len() - 1].span.clone();
        if self.drafts.len() > MAX_SPECIES {
            return Err(Kind::TooManySpecies.at(span));
        }
        if is_subtracted {
            let typed = self.plain.typed(span);
            self.notes.push(Note::new(
                crate::NoteKind::Reading,
                format!("`{typed}` is subtracted, so it stands on the other side"),
            ));
        }
        Ok(())
    }

    /// Reads all that stands before a term's species.
    fn coefficient(&mut self, cursor: &mut Cursor<'a>) -> Result<Option<Number>, ParseError> {
        let start = *cursor;
        let may_be_unknown =
            self.has_unknowns || self.drafts.is_empty() && cursor.rest.starts_with(['a', 'x']);
        if may_be_unknown && let Some(tail) = aside::after_unknown(cursor.rest) {
            if !std::mem::replace(&mut self.has_unknowns, true) {
                self.notes.push(Note::new(
                    crate::NoteKind::Reading,
                    "the letters before the formulas are read as unknowns",
                ));
            }
            cursor.rest = tail;
            return Ok(None);
        }
        let coefficient = read_coefficient(cursor)?;
        if let Some(tail) =
            successors(Some(cursor.rest), |&rest| aside::after_qualifier(rest)).skip(1).last()
        {
            self.set_aside(cursor, tail);
        }
        if !cursor.rest.is_empty() && !cursor.rest.starts_with('+') {
            return Ok(coefficient);
        }
        let error = start.error(Kind::MissingFormula, cursor.rest);
        Err(match split_digits(start.rest).0.strip_suffix("02") {
            Some(number) => error.mended_by(format!("{number} O2")),
            None => error,
        })
    }

    /// Reads the whole span as one species, with no coefficient.
    pub(super) fn lone_species(&mut self, span: Range<usize>) -> Result<(), ParseError> {
        let mut cursor = Cursor::new(&self.plain.text, span);
        let start = cursor;
        if read_coefficient(&mut cursor)?.is_some() {
            return Err(start.error(Kind::Coefficient, cursor.rest));
        }
        let draft = self.species(&mut cursor, Side::Left)?;
        cursor.skip_spaces();
        match cursor.rest.chars().next() {
            None => {
                self.drafts.push(draft);
                Ok(())
            }
            Some(next) if next == '+' || cursor.at() > draft.span.end => {
                Err(cursor.error(Kind::OneFormula, ""))
            }
            Some(_) => Err(misfit::explain(&cursor)),
        }
    }

    fn species(&mut self, cursor: &mut Cursor<'a>, side: Side) -> Result<Draft, ParseError> {
        // A radical's dot, or a multiplication sign.
        cursor.eat('*');
        cursor.skip_spaces();
        let start = cursor.at();
        if cursor
            .rest
            .strip_prefix('n')
            .is_some_and(|tail| tail.is_empty() || tail.starts_with(" +"))
        {
            // A neutron.
            return Err(cursor.error_here(Kind::Isotope));
        }
        let prefix = read_prefix(cursor);
        let formula = match after_electron(cursor.rest) {
            Some(tail) => {
                cursor.rest = tail;
                Spelled { spelling: "e".into(), ..Spelled::default() }
            }
            None => formula::read(cursor, &|| self.plain.is_markup())?,
        };
        let mut draft = Draft { prefix, ..Draft::new(start..start, side, formula) };
        while self.suffix(cursor, &mut draft)? {}
        draft.span.end = cursor.at();
        Ok(draft)
    }

    /// Reads one more of the things that follow a formula, in whatever order they come.
    fn suffix(&mut self, cursor: &mut Cursor<'a>, draft: &mut Draft) -> Result<bool, ParseError> {
        if draft.charge.is_none() {
            draft.charge = charge::read(cursor, || is_spread(&self.plain.text))?;
            if draft.charge.is_some() {
                draft.formula.ends_loosely &= draft.state.is_none();
                return late_count(cursor, &mut draft.formula).map(|()| true);
            }
        }
        let ahead = unspaced(cursor.rest);
        if ahead.is_empty() || ahead.starts_with('+') {
            return Ok(false);
        }
        let state = state::split(ahead).or_else(|| state::split_unbracketed(cursor.rest));
        if let Some((state, tail)) = state.filter(|_| draft.state.is_none()) {
            draft.state = Some(state::tidy(state));
            cursor.rest = tail.strip_prefix('}').unwrap_or(tail);
        } else if let Some(tail) = aside::after_gloss(ahead).or_else(|| aside::after_heating(ahead))
        {
            self.set_aside(cursor, tail);
        } else if is_mark(ahead) || ahead.starts_with(['*', '.']) && !begins(&ahead[1..]) {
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
        let tail = split_digits(&text[at + 2..]).1;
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
