//! Nested brackets: JSON, and the array literals of MATLAB, Python, numpy, C and their kin.
//!
//! ```text
//! value  = list | object | string | word
//! list   = "[" values "]" | "(" values ")" | "{" values "}"     `;` or a line end may end a row
//! object = "{" (name (":" | "=") value)* "}"
//! ```
//!
//! Each bracket is reduced to one value as it closes, so no tree is kept.

mod object;
mod reduce;
mod token;
mod value;

use self::token::Token;
pub(super) use self::token::{lacks_only_brackets, start};
pub(super) use self::value::Value;
use self::value::{Bracket, Entry};
use super::line::in_field;
use super::rows::{self, Reading};
use crate::read::model::{
    Cause, DOCUMENT_LIMIT, FEWEST_CELLS, Field, MOST_OF_A_ROW, NESTING_LIMIT, Options, ReadError,
    Record, RecordError, TEXT_LIMIT,
};

/// A literal that has begun and not yet ended.
pub(super) struct Literal {
    pub(super) line: u64,
    open: Vec<Bracket>,
    bytes: usize,
    /// How its first line starts, if it is like a line of JSON Lines: `[[` or `{"`.
    opening: Option<&'static str>,
    /// The last line did not end in a comma or a bracket that promises more.
    may_be_cut: bool,
}

impl Literal {
    /// The literal at `start` in this line.
    pub(super) fn new(line: u64, text: &str, start: usize) -> Self {
        let opening = ["[[", "{\""].into_iter().find(|it| start == 0 && text.starts_with(it));
        Self { line, open: Vec::new(), bytes: 0, opening, may_be_cut: false }
    }

    /// Whether this line starts the next record of JSON Lines, so that this one was cut short.
    pub(super) fn is_cut_off_by(&self, text: &str) -> bool {
        self.may_be_cut && self.opening.is_some_and(|opening| text.starts_with(opening))
    }

    /// Reads a line, or the rest of one. If the literal ends on it, gives its value and what follows.
    pub(super) fn read<'a>(
        &mut self,
        line: u64,
        text: &'a str,
        options: &Options,
    ) -> Result<Option<(Value, &'a str)>, ReadError> {
        let mut rest = text.trim_start();
        while let Some((token, after)) = token::next(rest) {
            rest = after;
            if let Some(value) = self.take(line, token, options).map_err(|cause| cause.at(line))? {
                return Ok(Some((value, rest)));
            }
        }
        self.bytes += text.len() + 1;
        if self.bytes > DOCUMENT_LIMIT {
            return Err(Cause::DocumentTooLarge.at(self.line));
        }
        self.may_be_cut = !text.ends_with([',', '[', ':']);
        if !rest.starts_with("...")
            && let Some(innermost) = self.open.last_mut()
        {
            innermost.end_row();
        }
        Ok(None)
    }

    /// Takes a token, and gives the literal's value if that ends it.
    fn take(
        &mut self,
        line: u64,
        token: Token<'_>,
        options: &Options,
    ) -> Result<Option<Value>, Cause> {
        let value = match (token, self.open.last_mut()) {
            (Token::Open, _) => {
                self.open.push(Bracket::new(line));
                return if self.open.len() > NESTING_LIMIT {
                    Err(Cause::TooDeep)
                } else {
                    Ok(None)
                };
            }
            (Token::Call, _) | (_, None) => return Ok(None),
            (Token::Key(name), Some(bracket)) => {
                bracket.key = Some(name.into());
                return Ok(None);
            }
            (Token::RowEnd, Some(bracket)) => {
                bracket.has_marked_rows = true;
                bracket.end_row();
                return Ok(None);
            }
            (Token::Close, Some(_)) => {
                let closed = self.open.remove(self.open.len() - 1);
                reduce::reduce(closed, options)?
            }
            (Token::Word(word), _) if word.len() < FEWEST_CELLS => Value::Cell(Field::parse(word)),
            (Token::Word(text) | Token::Quoted(text), _) => string(line, text, options),
        };
        let Some(bracket) = self.open.last_mut() else { return Ok(Some(value)) };
        bracket.add(line, value);
        // Every cell takes two bytes at least.
        if 2 * bracket.cells > TEXT_LIMIT { Err(Cause::TooMuchText) } else { Ok(None) }
    }

    /// Ends a literal that is never closed: the grids that are whole, then an error for the rest.
    pub(super) fn abandon(self) -> Value {
        let entries = self.open.into_iter().flat_map(|bracket| bracket.entries);
        let mut grids: Vec<_> = entries.flat_map(Entry::into_grids).collect();
        // A lone grid is the very record that was cut.
        if grids.len() == 1 {
            grids.clear();
        }
        grids.push(Record::unreadable(self.line, RecordError::Unclosed).into());
        Value::Grids(grids)
    }
}

/// A string is a whole grid, a row, or one cell.
fn string(line: u64, text: &str, options: &Options) -> Value {
    if text.len() <= MOST_OF_A_ROW {
        return Value::Cell(Field::parse(text));
    }
    let text = text.replace("\\n", " ").replace("\\r", " ").replace("\\t", " ");
    if let Some(record) = in_field(line, &text, options) {
        return Value::Grids(vec![record.into()]);
    }
    match rows::read(line, &text) {
        Reading::Row(row, _) if row.fields.len() > 1 && !row.is_heading() => Value::Row(row),
        _ => Value::Cell(Field::parse(&text)),
    }
}
