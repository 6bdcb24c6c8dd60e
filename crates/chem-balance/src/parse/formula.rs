//! Reads a formula, checks it, and spells it in the one way that [`Formula`](crate::Formula) keeps.

use super::cursor::{
    Cursor, closer, enclosed, split_digits, split_number, split_symbol, starts_with_digit, unspaced,
};
use super::{MAX_DEPTH, ParseError, ParseErrorKind, aside, charge, misfit, state};
use crate::formula::{Bracket, Count, Part};
use crate::{Element, Formula, Number};

/// A formula as it was read.
#[derive(Default)]
pub(super) struct Spelled {
    pub(super) spelling: String,
    /// The spelling ends in digits that nothing marks as a subscript.
    pub(super) ends_loosely: bool,
    /// Another reading could be argued, so that this one should be noted.
    pub(super) is_doubtful: bool,
    /// It ends in a dash and a metal, so that a last `+` would cancel the dash: `CH3COO-Na+`.
    pub(super) is_ion_pair: bool,
}

struct Reader<'a, 'c> {
    cursor: &'c mut Cursor<'a>,
    spelled: Spelled,
    /// Each open bracket, and where it stands.
    open: Vec<(u8, usize)>,
    /// A space after a subscript is the markup's, and does not end the formula.
    is_markup: &'c dyn Fn() -> bool,
    /// The last count had a space before it, or was marked up, and so may have a space after it.
    space_may_follow: bool,
    has_clear_dot: bool,
}

pub(super) fn read(
    cursor: &mut Cursor<'_>,
    is_markup: &dyn Fn() -> bool,
) -> Result<Spelled, ParseError> {
    let spelled = Spelled { spelling: String::with_capacity(16), ..Spelled::default() };
    let (space_may_follow, has_clear_dot) = (false, false);
    let mut reader =
        Reader { cursor, spelled, open: Vec::new(), is_markup, space_may_follow, has_clear_dot };
    loop {
        reader.atom()?;
        reader.count()?;
        while reader.close()? {
            reader.count()?;
        }
        if !reader.link()? {
            return reader.finish();
        }
    }
}

/// `[13C]`, `^{13}C` or `^13C`: the mass number, the symbol, and what follows.
pub(super) fn split_isotope(text: &str) -> Option<(&str, &str, &str)> {
    let (start, middle, end) = match text.as_bytes() {
        [b'[', b'1'..=b'9', ..] => (1, "", "]"),
        [b'^', b'{', b'1'..=b'9', ..] => (2, "}", ""),
        [b'^', b'1'..=b'9', ..] => (1, "", ""),
        _ => return None,
    };
    let (mass_number, rest) = split_digits(&text[start..]);
    let (symbol, rest) = split_symbol(rest.strip_prefix(middle)?);
    Some((mass_number, symbol, rest.strip_prefix(end)?)).filter(|_| !symbol.is_empty())
}

/// Whether an element, an isotope or a bracketed group comes first.
pub(super) fn begins(text: &str) -> bool {
    match text.bytes().next() {
        Some(b'A'..=b'Z') => true,
        Some(b'(' | b'[' | b'{') => {
            // A charge is short; looking no further keeps deep brackets cheap.
            let near = &text[..text.floor_char_boundary(16)];
            state::split(text).is_none()
                && aside::after_gloss(text).is_none()
                && enclosed(near).is_none_or(|(inside, _)| charge::value(inside).is_none())
        }
        _ => split_isotope(text).is_some(),
    }
}

/// Whether the text is `H2O` and the end of a formula.
fn is_last_water(text: &str) -> bool {
    let rest = ["H2O", "H_2O", "H_{2}O"].iter().find_map(|water| text.strip_prefix(water));
    rest.is_some_and(|rest| {
        !begins(rest)
            && !rest.starts_with(|next: char| next.is_alphanumeric() || next == '*' || next == ':')
            && split_number(rest.trim_start_matches(['_', '{'])).0.is_empty()
    })
}

impl<'a> Reader<'a, '_> {
    fn push(&mut self, text: &str, tail: &'a str) {
        self.spelled.spelling.push_str(text);
        self.spelled.ends_loosely = false;
        self.cursor.rest = tail;
    }

    /// Any opening brackets, and then an element.
    fn atom(&mut self) -> Result<(), ParseError> {
        loop {
            let rest = self.cursor.rest;
            let (symbol, tail) = split_symbol(rest);
            if Element::from_symbol(symbol).is_some() {
                self.push(symbol, tail);
                return Ok(());
            }
            if let Some((mass_number, symbol, tail)) = split_isotope(rest) {
                let isotope = isotope(mass_number, symbol).ok_or_else(|| {
                    // `H²O` is how a subscript comes out on a keyboard that has none.
                    let is_count = rest.starts_with('^') && !self.spelled.spelling.is_empty();
                    let kind =
                        if is_count { ParseErrorKind::Raised } else { ParseErrorKind::Isotope };
                    self.cursor.error(kind, tail)
                })?;
                self.push(&isotope.to_string(), tail);
                return Ok(());
            }
            match rest.bytes().next().filter(|&open| closer(open).is_some()) {
                Some(_) if self.open.len() == MAX_DEPTH => {
                    return Err(self.cursor.error_here(ParseErrorKind::TooDeep));
                }
                Some(open) => {
                    misfit::check_group(self.cursor, !self.spelled.spelling.is_empty())?;
                    self.open.push((open, self.cursor.at()));
                    let inside = unspaced(&rest[1..]);
                    self.push(&rest[..1], inside.strip_prefix('=').unwrap_or(inside));
                }
                None => return Err(misfit::explain(self.cursor)),
            }
        }
    }

    fn close(&mut self) -> Result<bool, ParseError> {
        let ahead = unspaced(self.cursor.rest);
        let (Some(close @ (b')' | b']' | b'}')), Some(&(open, _))) =
            (ahead.bytes().next(), self.open.last())
        else {
            return Ok(false);
        };
        self.cursor.rest = ahead;
        if let Some(partner) = closer(open).filter(|&partner| partner != close) {
            let kind = ParseErrorKind::Mismatched { open: open.into(), close: close.into() };
            return Err(self
                .cursor
                .error_here(kind)
                .mended_by(format!("`{}`", char::from(partner))));
        }
        self.open.pop();
        self.push(&ahead[..1], &ahead[1..]);
        Ok(true)
    }

    /// The subscript, if one comes next.
    fn count(&mut self) -> Result<(), ParseError> {
        let ahead = unspaced(self.cursor.rest);
        let is_spaced = ahead.len() < self.cursor.rest.len();
        self.space_may_follow = false;
        let (number, tail, is_loose) = match ahead.bytes().next() {
            Some(b'_') => {
                let Some((number, tail, is_loose)) = self.marked_count(&ahead[1..]) else {
                    return Ok(());
                };
                self.space_may_follow = (self.is_markup)();
                (number, tail, is_loose)
            }
            Some(b'0'..=b'9') if is_spaced => {
                let (number, tail) = split_number(ahead);
                if tail.starts_with(char::is_alphabetic)
                    || charge::signs_first(tail, false).is_some()
                {
                    return Ok(());
                }
                (self.space_may_follow, self.spelled.is_doubtful) = (true, true);
                (number, tail, true)
            }
            Some(b'0'..=b'9' | b'.') if !is_spaced => {
                let (number, tail) = self.before_hydrate(ahead);
                (number, tail, true)
            }
            _ => return Ok(()),
        };
        if !number.is_empty() {
            self.number(number, tail)?;
            self.spelled.ends_loosely = is_loose && split_digits(number).1.is_empty();
        }
        Ok(())
    }

    /// The number after a `_`, what follows, and whether its last digit may yet be a charge.
    fn marked_count(&self, text: &'a str) -> Option<(&'a str, &'a str, bool)> {
        if let Some((inside, tail)) = enclosed(text) {
            let (number, state) = split_number(inside.trim());
            // In `O_{2(g)}` the state stays to be read, with its brace.
            let with_state = || state::split(state).and(text.find(state)).map(|at| &text[at..]);
            let tail = if state.is_empty() { tail } else { with_state()? };
            return Some((number, tail, false)).filter(|_| !number.is_empty());
        }
        let (number, tail) = self.before_hydrate(text);
        Some((number, tail, number.len() > 1)).filter(|_| !number.is_empty())
    }

    /// Splits off a subscript, short of a full stop that is a hydrate's dot.
    fn before_hydrate(&self, text: &'a str) -> (&'a str, &'a str) {
        let (number, tail) = split_number(text);
        let (whole, after_whole) = split_digits(text);
        if !after_whole.starts_with('.') || whole == "0" || self.has_clear_dot {
            return (number, tail);
        }
        // No subscript ends in `.0`, and none is a fraction of decimals: `.0.5H2O`, `.1/2H2O`.
        let (multiplier, water) = split_number(&after_whole[1..]);
        let is_hydrate = is_last_water(unspaced(water))
            && (!multiplier.contains('.') || multiplier.starts_with("0."));
        if is_hydrate { (whole, after_whole) } else { (number, tail) }
    }

    fn number(&mut self, number: &str, tail: &'a str) -> Result<(), ParseError> {
        self.cursor.take_number(number, tail)?;
        if number.starts_with('.') {
            self.push("0", tail);
        }
        self.push(number, tail);
        Ok(())
    }

    /// Steps over a bond, a hydrate dot or an allowed space. Tells whether more of the formula follows.
    fn link(&mut self) -> Result<bool, ParseError> {
        let rest = self.cursor.rest;
        let ahead = unspaced(rest);
        if let Some(after_dot) = ahead.strip_prefix(['*', ':', '.']) {
            return self.dot(unspaced(after_dot), ahead.starts_with('.'));
        }
        if let Some(after_times) = ahead.strip_prefix('x').map(unspaced)
            && starts_with_digit(after_times)
            && is_last_water(unspaced(split_number(after_times).1))
        {
            return self.dot(after_times, true);
        }
        let next = if ahead.len() < rest.len() {
            Some(ahead).filter(|_| self.space_may_follow)
        } else {
            Some(rest.strip_prefix(['-', '=', '≡', '#']).unwrap_or(rest))
        };
        let Some(next) = next.filter(|next| begins(next)) else { return Ok(false) };
        self.spelled.is_doubtful |= rest.starts_with('=');
        self.spelled.is_ion_pair = rest.starts_with('-')
            && Element::from_symbol(split_symbol(next).0).is_some_and(Element::is_metal);
        self.cursor.rest = next;
        Ok(true)
    }

    fn dot(&mut self, after_dot: &'a str, is_unclear: bool) -> Result<bool, ParseError> {
        let (multiplier, tail) = split_number(after_dot);
        // With nothing after it, it is a radical's dot.
        if !starts_with_digit(after_dot)
            && !begins(unspaced(tail))
            && !tail.starts_with(char::is_alphabetic)
        {
            return Ok(false);
        }
        self.has_clear_dot |= !is_unclear;
        self.spelled.is_doubtful |= is_unclear;
        self.push("*", after_dot);
        if !multiplier.is_empty() {
            self.number(multiplier, tail)?;
        }
        self.cursor.skip_spaces();
        Ok(true)
    }

    fn finish(self) -> Result<Spelled, ParseError> {
        let Some(&(open, at)) = self.open.last() else { return Ok(self.spelled) };
        // A stray character inside the brackets is the nearer cause.
        Err(match self.cursor.rest.chars().next() {
            Some(next) if !matches!(next, ' ' | '+' | '(') => misfit::explain(self.cursor),
            _ => ParseErrorKind::Unclosed(open.into()).at(at..at + 1),
        })
    }
}

fn isotope(mass_number: &str, symbol: &str) -> Option<Element> {
    Element::from_symbol(symbol)?.isotope(mass_number.parse().ok()?)
}

/// The tree of a spelling that has been found sound.
pub(crate) fn tree(mut spelling: &str) -> Formula {
    Formula::from_parts(parts(&mut spelling))
}

fn parts(rest: &mut &str) -> Vec<Part> {
    let count = |rest: &mut &str| {
        let number;
        (number, *rest) = split_number(rest);
        Number::read(number).map_or(Count::Implied, |value| Count::spelled(number, value))
    };
    let mut found = Vec::new();
    while let Some(first) = rest.chars().next() {
        let (symbol, tail) = split_symbol(rest);
        let atom = match split_isotope(rest) {
            Some((number, symbol, tail)) => isotope(number, symbol).zip(Some(tail)),
            None => Element::from_symbol(symbol).zip(Some(tail)),
        };
        *rest = atom.map_or(&rest[1..], |(_, tail)| tail);
        found.push(match (atom, Bracket::ALL.into_iter().find(|each| each.open() == first)) {
            (Some((element, _)), _) => Part::Atom { element, count: count(rest) },
            (_, Some(bracket)) => {
                Part::Group { bracket, parts: parts(rest).into(), count: count(rest) }
            }
            _ if first == '*' => Part::Dot { count: count(rest) },
            _ => break,
        });
    }
    found
}
