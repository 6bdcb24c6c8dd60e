//! Cuts plain text into tokens, and pairs its brackets. Every later step reads it through a
//! [`Cursor`].

use std::ops::Range;

use Token::*;

use super::error::{ParseError, ParseErrorKind};
use super::normalise::Plain;
use crate::Element;
use crate::formula::Bracket;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Symbol(Element),
    /// Letters that are not a symbol. Only the first may be a capital.
    Word,
    Digits,
    Space,
    Plus,
    Minus,
    /// A lone `=`, which is an arrow or a double bond.
    Equals,
    Arrow(Direction),
    Open(Bracket),
    Close(Bracket),
    Caret,
    Underscore,
    /// A raised dot, which is `*` in plain text.
    Dot,
    /// A full stop.
    Stop,
    Char(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
    Both,
}

/// A text and its tokens.
pub(super) struct Line<'a> {
    pub(super) plain: &'a Plain<'a>,
    /// It is one species, so that no sign in it joins terms.
    pub(super) is_lone: bool,
    tokens: Vec<Token>,
    /// One for each token, and one for the end.
    places: Vec<Place>,
}

#[derive(Clone, Copy)]
struct Place {
    start: u32,
    /// The index of the bracket that closes this one, or 0.
    partner: u32,
}

impl<'a> Line<'a> {
    pub(super) fn new(plain: &'a Plain<'a>, is_lone: bool) -> Self {
        let text = &*plain.text;
        let mut tokens = Vec::with_capacity(text.len());
        let mut places: Vec<Place> = Vec::with_capacity(text.len() + 1);
        let (mut start, mut unclosed) = (0, Vec::new());
        while start < text.len() {
            let (token, length) = token_at(text, start);
            match token {
                Open(_) => unclosed.push(tokens.len()),
                Close(bracket) => {
                    if let Some(open) = unclosed.pop_if(|open| tokens[*open] == Open(bracket)) {
                        places[open].partner = tokens.len() as u32;
                    }
                }
                _ => {}
            }
            tokens.push(token);
            places.push(Place { start: start as u32, partner: 0 });
            start += length;
        }
        places.push(Place { start: start as u32, partner: 0 });
        Self { plain, is_lone, tokens, places }
    }

    pub(super) fn cursor(&self) -> Cursor<'_> {
        Cursor { line: self, tokens: &self.tokens, index: 0 }
    }
}

/// The token that begins at this byte, and its length.
fn token_at(text: &str, start: usize) -> (Token, usize) {
    let bytes = &text.as_bytes()[start..];
    let run = |is_same: fn(&u8) -> bool| 1 + bytes[1..].iter().take_while(|b| is_same(b)).count();
    let token = match bytes {
        [b'A'..=b'Z', rest @ ..] => {
            let length = 1 + usize::from(rest.first().is_some_and(u8::is_ascii_lowercase));
            match (Element::from_letters(&bytes[..length]), bytes.get(length)) {
                (Some(element), None | Some(..b'a')) => return (Symbol(element), length),
                _ => return letters(&text[start..]),
            }
        }
        [b'0'..=b'9', ..] => return (Digits, run(u8::is_ascii_digit)),
        [b' ' | b'\t', ..] => return (Space, run(|byte| matches!(byte, b' ' | b'\t'))),
        [b'-', b' ', b'>', ..] if text[..start].ends_with(' ') => return arrow(&text[start..]),
        [b'-', b'>', next, ..] if *next != b'>' => return (Arrow(Direction::Forward), 2),
        [b'-', b'>', ..] | [b'<' | b'=' | b'>', ..] => return arrow(&text[start..]),
        [b'+', ..] => Plus,
        [b'-', ..] => Minus,
        [b'(', ..] => Open(Bracket::Round),
        [b'[', ..] => Open(Bracket::Square),
        [b'{', ..] => Open(Bracket::Curly),
        [b')', ..] => Close(Bracket::Round),
        [b']', ..] => Close(Bracket::Square),
        [b'}', ..] => Close(Bracket::Curly),
        [b'^', ..] => Caret,
        [b'_', ..] => Underscore,
        [b'*', ..] => Dot,
        [b'.', ..] => Stop,
        _ => match text[start..].chars().next().unwrap_or_default() {
            '→' | '←' | '⇌' => return arrow(&text[start..]),
            letter if letter.is_alphabetic() => return letters(&text[start..]),
            other => return (Char(other), other.len_utf8()),
        },
    };
    (token, 1)
}

fn letters(text: &str) -> (Token, usize) {
    let is_small = |letter: char| letter.is_alphabetic() && !letter.is_uppercase();
    let end = text.char_indices().skip(1).find(|(_, letter)| !is_small(*letter));
    let word = &text[..end.map_or(text.len(), |(at, _)| at)];
    // A symbol may touch a variable, a multiplication sign or mhchem's `v`: `CxHy`, `NaBrx2H2O`.
    let stem = word.strip_suffix(['x', 'y', 'z', 'v', 'δ']).unwrap_or(word);
    match (Element::from_symbol(word), Element::from_symbol(stem)) {
        (Some(element), _) => (Symbol(element), word.len()),
        (None, Some(element)) => (Symbol(element), stem.len()),
        (None, None) => (Word, word.len()),
    }
}

/// An arrow takes at most one dash before its head, since any others may be a charge.
fn arrow(text: &str) -> (Token, usize) {
    let after_shaft = match text.as_bytes()[0] {
        b'<' => text.trim_start_matches('<').trim_start_matches(['-', '=']),
        b'=' => text.trim_start_matches('='),
        b'-' => &text[1..],
        _ => text.trim_start_matches(['→', '←', '⇌']),
    };
    let tail = after_shaft.strip_prefix(" >").unwrap_or(after_shaft).trim_start_matches('>');
    let drawn = &text[..text.len() - tail.len()];
    let token = match drawn {
        "=" => Equals,
        "<" => Char('<'),
        _ if !drawn.contains(['<', '←', '⇌']) => Arrow(Direction::Forward),
        _ if drawn.contains(['>', '→', '⇌']) => Arrow(Direction::Both),
        _ => Arrow(Direction::Backward),
    };
    (token, drawn.len())
}

/// A run of a line's tokens. Each method gives a new run, so that looking ahead costs nothing.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) line: &'a Line<'a>,
    pub(super) tokens: &'a [Token],
    index: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn len(self) -> usize {
        self.tokens.len()
    }

    pub(super) fn is_empty(self) -> bool {
        self.tokens.is_empty()
    }

    pub(super) fn skip(self, count: usize) -> Self {
        let count = count.min(self.len());
        Self { tokens: &self.tokens[count..], index: self.index + count, ..self }
    }

    pub(super) fn take(self, count: usize) -> Self {
        Self { tokens: &self.tokens[..count.min(self.len())], ..self }
    }

    pub(super) fn skip_while(self, is_skipped: impl Fn(Token) -> bool) -> Self {
        self.skip(self.tokens.iter().take_while(|token| is_skipped(**token)).count())
    }

    pub(super) fn drop_last_while(self, is_dropped: impl Fn(Token) -> bool) -> Self {
        self.take(self.tokens.iter().rposition(|token| !is_dropped(*token)).map_or(0, |at| at + 1))
    }

    /// The part before another run begins.
    pub(super) fn before(self, other: Self) -> Self {
        self.take(other.index - self.index)
    }

    /// The part after another run ends.
    pub(super) fn after(self, other: Self) -> Self {
        self.skip(other.index + other.len() - self.index)
    }

    /// Past this token, if it comes first.
    pub(super) fn past(self, token: Token) -> Self {
        if self.tokens.first() == Some(&token) { self.skip(1) } else { self }
    }

    pub(super) fn unspaced(self) -> Self {
        self.past(Space)
    }

    pub(super) fn trimmed(self) -> Self {
        self.unspaced().drop_last_while(|token| token == Space)
    }

    /// If a bracket comes first: what it holds, and what follows its partner.
    pub(super) fn enclosed(self) -> Option<(Self, Self)> {
        let length = (self.line.places[self.index].partner as usize).checked_sub(self.index + 1)?;
        (length + 2 <= self.len()).then(|| (self.skip(1).take(length), self.skip(length + 2)))
    }

    /// The number that comes first, which is `12`, `0.95`, `.5`, `1/3` or empty.
    pub(super) fn number(self) -> Self {
        self.take(match self.tokens {
            [Digits, Stop | Char('/'), Digits, ..] => 3,
            [Stop, Digits, ..] => 2,
            [Digits, ..] => 1,
            _ => 0,
        })
    }

    /// The word that comes first, or else nothing.
    pub(super) fn word(self) -> &'a str {
        if let [Word, ..] = self.tokens { self.take(1).text() } else { "" }
    }

    /// Its bytes in the plain text.
    pub(super) fn span(self) -> Range<usize> {
        let start = |index: usize| self.line.places[index].start as usize;
        start(self.index)..start(self.index + self.len())
    }

    pub(super) fn text(self) -> &'a str {
        &self.line.plain.text[self.span()]
    }

    /// Its bytes in the source.
    pub(super) fn origin(self) -> Range<usize> {
        self.line.plain.origin(self.span())
    }

    /// Its text as it was typed.
    pub(super) fn typed(self) -> &'a str {
        self.line.plain.source[self.origin()].trim()
    }

    /// An error that underlines the run.
    pub(super) fn error(self, kind: ParseErrorKind) -> ParseError {
        kind.at(self.origin())
    }
}
