//! A list of cells and their values, `A3 7`, in any order. Cells that are not listed are blank.

use sudoku_core::grid::Cell;

use super::RecordError;
use super::field::{Field, fold};
use super::record::{Content, Record};
use super::role::Role;
use super::sink::Sink;

/// Fewer pairs than this, beside a real grid, are remarks about it.
pub(super) const FEWEST: usize = 4;

#[derive(Default)]
pub(super) struct CellList {
    line: u64,
    pairs: Vec<(Cell, Field)>,
    /// The first line that looks like a mistyped pair. It may come before the first sound one.
    slip: Option<Record>,
}

impl CellList {
    pub(super) fn is_open(&self) -> bool {
        !self.pairs.is_empty()
    }

    /// Takes the line if it is one or more pairs, or a slip in a list of them.
    pub(super) fn offer(&mut self, line: u64, text: &str) -> bool {
        let is_separator = |c: char| c.is_whitespace() || ",;:=\"()|".contains(c);
        let uncommented = text.split('#').next().unwrap_or(text);
        let words: Vec<_> =
            uncommented.split(is_separator).filter(|word| !word.is_empty()).collect();
        let pair = |pair: &[&str]| {
            Some((pair[0].parse().ok()?, Some(Field::parse(pair.get(1)?)).filter(Field::is_cell)?))
        };
        if let Some(pairs) =
            words.chunks(2).map(pair).collect::<Option<Vec<_>>>().filter(|pairs| !pairs.is_empty())
        {
            if !self.is_open() {
                self.line = line;
            }
            self.pairs.extend(pairs);
            return true;
        }
        let has_digit = words.iter().any(|word| word.contains(|c: char| c.is_ascii_digit()));
        let is_short = words.len() <= 3
            && words.iter().all(|word| word.len() <= 4 && !Field::parse(word).is_word());
        let names_a_cell = words.first().is_some_and(|word| word.parse::<Cell>().is_ok());
        let is_slip = has_digit && is_short || names_a_cell;
        if is_slip && self.slip.is_none() {
            let error = RecordError::NotACell(text.trim().chars().take(40).collect());
            self.slip = Some(Record::new(line, Content::Unreadable(error)));
        }
        is_slip && self.is_open()
    }

    #[inline]
    pub(super) fn close(&mut self, sink: &mut Sink) {
        if !self.is_open() {
            self.slip = None;
        } else {
            let record =
                self.slip.take().unwrap_or_else(|| Record::new(self.line, place(&self.pairs)));
            if self.pairs.len() < FEWEST {
                sink.scrap(record)
            } else {
                sink.push(record, Some(Role::Unknown))
            }
            self.pairs.clear();
        }
    }
}

/// The table that has these values in these cells, and blanks in the rest.
pub(super) fn place(pairs: &[(Cell, Field)]) -> Content {
    let mut fields = vec![Field::Void; 81];
    for (cell, value) in pairs {
        let old = std::mem::replace(&mut fields[cell.index()], value.clone());
        if !old.is_void() && old != *value {
            return Content::Unreadable(RecordError::ListedTwice(*cell));
        }
    }
    Content::Table(fold(&fields))
}
