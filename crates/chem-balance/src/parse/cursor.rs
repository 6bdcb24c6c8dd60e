//! A place in plain text, and the small shapes that several parts of the parser look for.

use super::{MAX_DEPTH, MAX_DIGITS, ParseError, ParseErrorKind};
use crate::Number;

/// The text still to be read. A copy looks ahead.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) rest: &'a str,
    end: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str, span: std::ops::Range<usize>) -> Self {
        Self { end: span.end, rest: &text[span] }
    }

    pub(super) fn at(&self) -> usize {
        self.place_of(self.rest)
    }

    /// Where this tail of the rest begins.
    pub(super) fn place_of(&self, tail: &str) -> usize {
        self.end - tail.len()
    }

    pub(super) fn eat(&mut self, wanted: char) -> bool {
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    pub(super) fn skip_spaces(&mut self) {
        self.rest = unspaced(self.rest);
    }

    /// An error that underlines from here up to this tail.
    pub(super) fn error(&self, kind: ParseErrorKind, tail: &str) -> ParseError {
        kind.at(self.at()..self.place_of(tail))
    }

    /// An error that underlines the next character.
    pub(super) fn error_here(&self, kind: ParseErrorKind) -> ParseError {
        self.error(kind, &self.rest[self.rest.ceil_char_boundary(1)..])
    }

    /// Steps up to `tail`, over a number that must be positive and within the limit.
    pub(super) fn take_number(&mut self, number: &str, tail: &'a str) -> Result<(), ParseError> {
        if number.bytes().filter(u8::is_ascii_digit).count() > MAX_DIGITS {
            return Err(self.error(ParseErrorKind::TooManyDigits, tail));
        }
        if tail.strip_prefix(',').is_some_and(starts_with_digit) {
            return Err(Self { rest: tail, ..*self }.error_here(ParseErrorKind::Comma));
        }
        let is_sound = match number.as_bytes() {
            [b'0', b'0'..=b'9', ..] => false,
            [b'1'..=b'9'] | [b'1'..=b'9', _] => true,
            _ => Number::read(number).is_some_and(|value| value != Number::ZERO),
        };
        if !is_sound {
            return Err(self.error(ParseErrorKind::Zero, tail));
        }
        self.rest = tail;
        Ok(())
    }
}

pub(super) fn unspaced(text: &str) -> &str {
    text.trim_ascii_start()
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.as_bytes().first().is_some_and(u8::is_ascii_digit)
}

pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Splits off `12`, `0.95`, `.5` or `1/3`, or else nothing.
pub(super) fn split_number(text: &str) -> (&str, &str) {
    let (whole, rest) = split_digits(text);
    let more = match rest.as_bytes() {
        [b'.', b'0'..=b'9', ..] => 1 + split_digits(&rest[1..]).0.len(),
        [b'/', b'0'..=b'9', ..] if !whole.is_empty() => 1 + split_digits(&rest[1..]).0.len(),
        _ => 0,
    };
    text.split_at(whole.len() + more)
}

/// Splits off the longest thing that may be a symbol: a capital, and a small letter if there is one.
pub(super) fn split_symbol(text: &str) -> (&str, &str) {
    text.split_at(match text.as_bytes() {
        [b'A'..=b'Z', b'a'..=b'z', ..] => 2,
        [b'A'..=b'Z', ..] => 1,
        _ => 0,
    })
}

pub(super) fn closer(open: u8) -> Option<u8> {
    match open {
        b'(' => Some(b')'),
        b'[' => Some(b']'),
        b'{' => Some(b'}'),
        _ => None,
    }
}

/// If the text begins with a bracket: what that holds, and what follows its partner.
pub(super) fn enclosed(text: &str) -> Option<(&str, &str)> {
    let open = text.bytes().next()?;
    let (close, mut depth) = (closer(open)?, 0);
    let end = text.bytes().position(|byte| {
        depth = depth + usize::from(byte == open) - usize::from(byte == close);
        // Giving up past the limit keeps the search for many unclosed brackets linear.
        depth == 0 || depth > 2 * MAX_DEPTH
    })?;
    (depth == 0).then(|| (&text[1..end], &text[end + 1..]))
}
