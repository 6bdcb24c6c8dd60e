//! What one pair of brackets has held so far, and what that comes to when it closes.

use sudoku_core::grid::Cell;

use super::{Token, Value, is_small};
use crate::read::error::Cause;
use crate::read::field::{Field, fold, to_table};
use crate::read::record::{Content, Record};
use crate::read::role::{Role, keep_best};
use crate::read::table::{Reading, Row, read_row};
use crate::read::{Options, cells, line};

pub(super) struct Bracket {
    line: u64,
    /// Finished rows, then the row in hand.
    rows: Vec<Row>,
    row: Option<Row>,
    entries: usize,
    /// Whether `;` or inner brackets have marked rows; line ends may be only wrapping.
    has_marked_rows: bool,
    /// The name of the value that comes next, and whether there has been any.
    key: Option<String>,
    is_object: bool,
    /// The values whose names are those of cells.
    cells: Vec<(Cell, Field)>,
    /// The grids inside, each group under its name.
    found: Vec<(String, Vec<Record>)>,
}

impl Bracket {
    pub(super) fn new(line: u64) -> Self {
        let (rows, found) = (Vec::new(), Vec::new());
        Self {
            line,
            rows,
            row: None,
            entries: 0,
            has_marked_rows: false,
            key: None,
            is_object: false,
            cells: Vec::new(),
            found,
        }
    }

    pub(super) fn entries(&self) -> usize {
        self.entries
    }

    pub(super) fn add_token(&mut self, line: u64, token: Token<'_>) {
        match token {
            Token::Key(name) => (self.key, self.is_object) = (Some(name.into()), true),
            Token::Word(word) if line::is_grid_word(word) => {
                self.add_record(line, line::read(word))
            }
            Token::Word("array" | "np.array" | "vec!") => {}
            Token::Word(word) => self.add_field(line, Field::parse(word)),
            Token::Quoted(text) => self.add_string(line, text),
            Token::RowEnd | Token::Open | Token::Close => {
                self.end_line();
                self.has_marked_rows = true;
            }
        }
    }

    pub(super) fn add(&mut self, value: Value) {
        let key = self.key.take().unwrap_or_default();
        match value {
            Value::Row(row) => {
                self.end_line();
                self.has_marked_rows = true;
                self.entries += row.fields.len() + 1;
                self.rows.push(row);
            }
            Value::Records(records) if records.is_empty() => {}
            Value::Records(records) => self.found.push((key, records)),
        }
    }

    pub(super) fn end_line(&mut self) {
        self.rows.extend(self.row.take());
    }

    pub(super) fn close(mut self, options: &Options) -> Result<Value, Cause> {
        self.end_line();
        let is_numeric = self.rows.iter().flat_map(|row| &row.fields).any(Field::is_cell);
        if !self.found.is_empty() && (self.is_object || !is_numeric) {
            return self.choose(options).map(Value::Records);
        }
        if !self.found.is_empty() {
            // Among whole grids, a shorter string of digits is a damaged one.
            let damaged = self
                .rows
                .iter()
                .map(|row| Record::new(row.line, Content::Table(fold(&row.fields))));
            let mut records: Vec<_> =
                self.found.into_iter().flat_map(|(_, records)| records).chain(damaged).collect();
            records.sort_by_key(Record::line);
            return Ok(Value::Records(records));
        }
        // Nine names in one row of the board, `c1` to `c9`, are those of a row's columns.
        if self.cells.len() >= cells::FEWEST
            && self.cells.iter().any(|(cell, _)| cell.row() != self.cells[0].0.row())
            && self.cells.iter().any(|(cell, _)| cell.column() != self.cells[0].0.column())
        {
            return Ok(Value::Records(vec![Record::new(self.line, cells::place(&self.cells))]));
        }
        let widths = || self.rows.iter().map(|row| row.fields.len());
        // An object is a row or a table only if it is like one: `{"c1": 5, ...}` or `{"row1": [...], ...}`.
        if self.is_object && (self.entries < 9 || self.has_marked_rows && self.rows.len() < 8)
            || !is_numeric
        {
            let has_blanks_only = self.entries > 0
                && self.rows.iter().flat_map(|row| &row.fields).all(Field::is_void);
            if !has_blanks_only {
                return Ok(Value::Records(Vec::new()));
            }
        }
        // Line ends mark rows only if they leave several, of several entries each.
        let is_wrapped = self.rows.len() < 4
            || widths().all(|width| width == 1)
            || self.entries == 81 && self.rows.len() < 8;
        let line = self.rows.first().map_or(self.line, |row| row.line);
        let table = if self.has_marked_rows && self.rows.len() > 1 || !is_wrapped {
            to_table(self.rows.iter().map(|row| &row.fields[..]))
        } else {
            let row =
                Row::listed(self.line, self.rows.into_iter().flat_map(|row| row.fields).collect());
            if !row.is_whole_grid() {
                return Ok(Value::Row(row));
            }
            fold(&row.fields)
        };
        Ok(Value::Records(vec![Record::new(line, Content::Table(table))]))
    }

    /// Of the grids under an object's keys, those that are wanted.
    fn choose(mut self, options: &Options) -> Result<Vec<Record>, Cause> {
        if self.is_object {
            if let Some(wanted) = &options.column
                && self.found.len() > 1
            {
                let present =
                    self.found.iter().map(|(key, _)| key.as_str()).collect::<Vec<_>>().join(", ");
                self.found.retain(|(key, _)| key.eq_ignore_ascii_case(wanted));
                if self.found.is_empty() {
                    return Err(Cause::NoSuchColumn { wanted: wanted.clone(), present });
                }
            }
            keep_best(&mut self.found, |(key, records)| {
                (records.iter().all(is_small), Role::of(key).rank(options.prefer))
            });
        }
        Ok(self.found.into_iter().flat_map(|(_, records)| records).collect())
    }

    /// A string is a whole grid, a row, or one cell.
    fn add_string(&mut self, line: u64, text: &str) {
        let text = text.replace("\\n", " ").replace("\\r", " ").replace("\\t", " ");
        if let Some(word) = line::grid_words(&text).next() {
            return self.add_record(line, line::read(word));
        }
        match (text.len() >= 7).then(|| read_row(line, &text)) {
            Some(Reading::Row(row)) if row.is_whole_grid() => {
                self.add_record(line, Content::Table(fold(&row.fields)))
            }
            Some(Reading::Row(row)) if !row.is_heading() => self.add(Value::Row(row)),
            _ => self.add_field(line, Field::parse(&text)),
        }
    }

    fn add_record(&mut self, line: u64, content: Content) {
        self.add(Value::Records(vec![Record::new(line, content)]));
    }

    fn add_field(&mut self, line: u64, field: Field) {
        let cell = self.key.take().and_then(|key| key.parse().ok());
        self.cells.extend(cell.map(|cell| (cell, field.clone())));
        self.entries += 1;
        self.row.get_or_insert_with(|| Row::listed(line, Vec::with_capacity(9))).fields.push(field);
    }
}
