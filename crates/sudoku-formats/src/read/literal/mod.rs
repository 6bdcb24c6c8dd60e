//! Nested brackets: JSON, and the array literals of MATLAB, Python, numpy, C and their kin.
//!
//! ```text
//! value  = list | object | string | word
//! list   = "[" values "]" | "(" values ")" | "{" values "}"     `;` or a line end may end a row
//! object = "{" (name (":" | "=") value)* "}"
//! ```
//!
//! Each bracket is reduced as it closes, to a row or to the records in it, so no tree is kept.

mod bracket;

use self::bracket::Bracket;
use super::error::Cause;
use super::record::{Content, Record};
use super::table::{Row, after_index};
use super::{DOCUMENT_LIMIT, NESTING_LIMIT, Options, ReadError, TEXT_LIMIT};

/// What a bracket held.
pub(super) enum Value {
    Row(Row),
    Records(Vec<Record>),
}

/// A literal that has begun and not yet ended.
pub(super) struct Literal {
    line: u64,
    open: Vec<Bracket>,
    bytes: usize,
}

/// Where on this line a literal starts, unlike a bracket in prose or in `grid[0][1]`.
pub(super) fn start(text: &str) -> Option<usize> {
    let indent = text.len() - text.trim_start().len();
    text.match_indices(['[', '{', '(']).map(|(at, _)| at).find(|&at| {
        let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
        let is_named =
            before.ends_with(['=', '(']) || before.ends_with("<-") || before.ends_with("return");
        let is_led_in = match text.as_bytes()[at] {
            b'(' => before.ends_with('=') || before.is_empty() && after.starts_with(['(', '[']),
            b'{' => before.is_empty() || is_named || before.ends_with(']'),
            _ if before.is_empty() => after_index(text).is_none(),
            _ => {
                is_named
                    || &before[indent..] == "-"
                    || before.ends_with(':')
                    || before.ends_with("vec!")
            }
        };
        let is_value =
            |c: char| c.is_ascii_digit() || "[{(\"'-.#%/".contains(c) && !after.starts_with("/c");
        let is_key = || after.trim_start_matches(char::is_alphabetic).starts_with(':');
        is_led_in
            && (after.is_empty()
                || after.starts_with(is_value)
                || after.starts_with("None")
                || after.starts_with("null")
                || is_key())
    })
}

/// Whether the line is the rows of a matrix between semicolons.
pub(super) fn lacks_only_brackets(text: &str) -> bool {
    let is_row = |part: &&str| {
        part.bytes().filter(u8::is_ascii_digit).count() >= 7 && !part.contains(char::is_alphabetic)
    };
    text.split(';').filter(is_row).count() >= 7
        && !text.contains(['[', ']', '(', ')', '{', '}', '#', '%', '/', '"', '\''])
}

/// Whether it is a table too small to be meant as a grid, such as a list of directions in a program.
pub(super) fn is_small(record: &Record) -> bool {
    matches!(record.content(), Content::Table(table) if table.rows().map(|row| row.len()).sum::<usize>() < 40)
}

impl Literal {
    pub(super) fn new(line: u64) -> Self {
        Self { line, open: Vec::new(), bytes: 0 }
    }

    pub(super) fn line(&self) -> u64 {
        self.line
    }

    /// Reads a line, or the rest of one. If the literal ends on it, gives its value and what follows.
    pub(super) fn read<'a>(
        &mut self,
        line: u64,
        text: &'a str,
        options: &Options,
    ) -> Result<Option<(Value, &'a str)>, ReadError> {
        let mut rest = text.trim_start();
        while let Some((token, after)) = next_token(rest) {
            rest = after;
            match token {
                Token::Open if self.open.len() == NESTING_LIMIT => {
                    return Err(Cause::TooDeep.at(line));
                }
                Token::Open => self.open.push(Bracket::new(line)),
                Token::Close => {
                    let Some(bracket) = self.open.pop() else { continue };
                    let value = bracket.close(options).map_err(|cause| cause.at(line))?;
                    match self.open.last_mut() {
                        Some(outer) => outer.add(value),
                        None => return Ok(Some((value, rest))),
                    }
                }
                token => {
                    self.open.last_mut().into_iter().for_each(|open| open.add_token(line, token))
                }
            }
            // Every entry takes two bytes at least.
            if self.open.last().is_some_and(|innermost| 2 * innermost.entries() > TEXT_LIMIT) {
                return Err(Cause::TooMuchText.at(line));
            }
        }
        self.bytes += text.len() + 1;
        if self.bytes > DOCUMENT_LIMIT {
            return Err(Cause::DocumentTooLarge.at(self.line));
        }
        if let Some(innermost) = self.open.last_mut().filter(|_| !rest.starts_with("...")) {
            innermost.end_line();
        }
        Ok(None)
    }
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Open,
    Close,
    RowEnd,
    /// The name before a `:` or `=`.
    Key(&'a str),
    Word(&'a str),
    Quoted(&'a str),
}

/// The first token and what follows it, or `None` at a line's end, comment or continuation.
fn next_token(text: &str) -> Option<(Token<'_>, &str)> {
    let is_filler = |c: char| c.is_whitespace() || matches!(c, ',' | ':' | '=' | '|');
    let text = text.trim_start_matches(is_filler);
    let (token, length) = match *text.as_bytes() {
        []
        | [b'#' | b'%', ..]
        | [b'/', b'/' | b'*', ..]
        | [b'.', b'.', b'.']
        | [b'.', b'.', b'.', b' ' | b'%', ..] => return None,
        [b'[' | b'{' | b'(', ..] => (Token::Open, 1),
        [b']' | b'}' | b')', ..] => (Token::Close, 1),
        [b';', ..] => (Token::RowEnd, 1),
        [quote @ (b'"' | b'\''), ..] => {
            let mut is_escaped = false;
            let closes = |byte: u8| {
                let was_escaped = is_escaped;
                is_escaped = byte == b'\\' && !was_escaped;
                byte == quote && !was_escaped
            };
            let length = text.bytes().skip(1).position(closes).unwrap_or(text.len() - 1);
            (Token::Quoted(&text[1..1 + length]), text.len().min(length + 2))
        }
        _ => {
            let word =
                text.split(|c| is_filler(c) || "[]{}();#%".contains(c)).next().unwrap_or(text);
            // MATLAB's continuation may touch the last number.
            let word = word
                .strip_suffix("...")
                .filter(|word| !word.is_empty() && word.len() < 3)
                .unwrap_or(word);
            (Token::Word(word), word.len())
        }
    };
    let rest = text[length..].trim_start_matches([' ', '\t', ',']);
    Some(match token {
        Token::Word(name) | Token::Quoted(name) if rest.starts_with([':', '=']) => {
            (Token::Key(name), rest)
        }
        _ => (token, rest),
    })
}
