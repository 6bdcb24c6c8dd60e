//! Gives each line of text to the reader that it belongs to, and keeps track of titles.

use super::cells::CellList;
use super::columns::Columns;
use super::error::Cause;
use super::field::fold;
use super::literal::{self, Literal, Value};
use super::plain::plain;
use super::record::{Content, Record};
use super::role::Role;
use super::sink::Sink;
use super::table::{Reading, Row, Tables, read_row};
use super::{Options, ReadError, TEXT_LIMIT, line, solo};

pub(super) struct Text {
    pub(super) sink: Sink,
    options: Options,
    tables: Tables,
    columns: Columns,
    cells: CellList,
    literal: Option<Literal>,
    /// The start of a record that has a line break in a quoted field, and its line.
    unfinished: Option<(u64, String)>,
    /// What the prose since the last grid says that the next one is.
    title: Option<Role>,
    section: Section,
    /// The bytes read since the sink's count was last seen to change, and that count.
    barren: (usize, u64),
}

/// The place in a file with `[Puzzle]` and other headings.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    None,
    Grids,
    /// The game so far, its marks or its colours.
    Skipped,
}

impl Text {
    pub(super) fn new(options: Options) -> Self {
        Self {
            sink: Sink::new(options.prefer),
            options,
            tables: Tables::default(),
            columns: Columns::default(),
            cells: CellList::default(),
            literal: None,
            unfinished: None,
            title: None,
            section: Section::None,
            barren: (0, 0),
        }
    }

    /// Whether a line of 81 cells would now be just that, with nothing open before it.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.tables.is_empty()
            && self.literal.is_none()
            && self.unfinished.is_none()
            && self.title.is_none()
            && self.section != Section::Skipped
            && !self.cells.is_open()
            && !self.columns.are_in_use()
    }

    #[inline]
    pub(super) fn push(&mut self, line: u64, text: &str) -> Result<(), ReadError> {
        let is_in_literal = self.literal.is_some();
        // Only a document can bring such a line, and only a literal is spared the limit on one.
        if text.len() > TEXT_LIMIT && !is_in_literal && literal::start(text).is_none() {
            return Err(Cause::TooMuchText.at(line));
        }
        if self.barren.1 != self.sink.count() {
            self.barren = (0, self.sink.count());
        }
        let expects_rows = !is_in_literal
            && self.unfinished.is_none()
            && self.section != Section::Skipped
            && !self.columns.are_in_use();
        if expects_rows && self.tables.offer_bare(line, text, &mut self.title) {
            self.cells.close(&mut self.sink);
        } else {
            self.join(line, plain(text).trim_end_matches(' '))?;
        }
        // A literal is a document, with a limit of its own.
        self.barren.0 += if is_in_literal || self.literal.is_some() { 0 } else { text.len() + 1 };
        if self.barren.0 > TEXT_LIMIT && self.barren.1 == self.sink.count() {
            return Err(Cause::TooMuchText.at(line));
        }
        Ok(())
    }

    /// Ends whatever is open: nothing before this point joins anything after it.
    pub(super) fn divide(&mut self) {
        self.close_grids();
        self.columns.forget_header();
    }

    pub(super) fn finish(&mut self) -> Result<(), ReadError> {
        if let Some((line, text)) = self.unfinished.take() {
            self.dispatch(line, &text)?;
        }
        if let Some(literal) = &self.literal {
            return Err(Cause::Unclosed.at(literal.line()));
        }
        self.close_grids();
        if self.sink.finish() { Ok(()) } else { Err(Cause::NoTable.into()) }
    }

    /// Puts a record that goes on over several lines back together.
    fn join(&mut self, line: u64, text: &str) -> Result<(), ReadError> {
        if let Some((first, mut record)) = self.unfinished.take() {
            let closes = text.matches('"').count() % 2 == 1;
            // A stray quote must not swallow the grids after it.
            if !closes && line::grid_words(text).next().is_some() {
                self.dispatch(first, &record)?;
            } else {
                record.extend([" ", text]);
                self.unfinished = Some((first, record));
                let whole = self.unfinished.take_if(|_| closes);
                return whole.map_or(Ok(()), |(first, record)| self.dispatch(first, &record));
            }
        }
        if self.literal.is_none() && self.columns.leaves_quote_open(text) {
            self.unfinished = Some((line, text.into()));
            return Ok(());
        }
        self.dispatch(line, text)
    }

    fn dispatch(&mut self, line: u64, text: &str) -> Result<(), ReadError> {
        if self.literal.is_some() {
            return self.read_literals(line, text);
        }
        let trimmed = text.trim();
        if self.enters_section(trimmed) || self.section == Section::Skipped {
            return Ok(());
        }
        if trimmed.is_empty() && !text.contains("\t\t\t\t") {
            self.tables.gap(&mut self.sink);
        } else if is_comment(trimmed) {
            self.tables.gap(&mut self.sink);
            self.note_title(trimmed);
        } else if !self.columns.are_in_use() && literal::start(text).is_some() {
            self.read_literals(line, text)?;
        } else if let Some(content) =
            self.columns.read(text, &self.options).map_err(|cause| cause.at(line))?
        {
            self.add_line(line, text, content);
        } else if let Some(content) = solo::read(text) {
            self.add_line(line, "", content);
        } else if literal::lacks_only_brackets(text) {
            self.read_literals(line, &format!("[{text}]"))?;
        } else if !self.cells.offer(line, text) {
            self.read_table_line(line, text);
        }
        Ok(())
    }

    fn read_table_line(&mut self, line: u64, text: &str) {
        match read_row(line, text) {
            Reading::Row(row) if row.is_whole_grid() => {
                self.add_line(line, text, Content::Table(fold(&row.fields)))
            }
            Reading::Row(row) => {
                if row.is_heading() {
                    self.columns.offer_header(text);
                }
                self.add_row(row);
            }
            Reading::Rule => self.tables.rule(&mut self.sink),
            Reading::Prose => {
                self.tables.prose(line, text, &mut self.sink);
                self.note_title(text);
                self.columns.offer_header(text);
            }
        }
    }

    fn add_row(&mut self, row: Row) {
        if row.fields.len() > 3 {
            self.cells.close(&mut self.sink);
        }
        self.tables.push(row, self.title.take(), &mut self.sink);
    }

    /// Adds a record that stood on one line, perhaps after a label such as `Solution:`.
    fn add_line(&mut self, line: u64, text: &str, content: Content) {
        self.close_grids();
        if text.starts_with(char::is_alphabetic) && !self.columns.are_in_use() {
            self.note_title(text.split(|c: char| c.is_ascii_digit()).next().unwrap_or(text));
        }
        // Only a line that is called a puzzle may be kept waiting for its solution.
        let title =
            self.title.take().filter(|&role| role != Role::Unknown && !self.columns.are_in_use());
        self.sink.push_line(Record::new(line, content), title);
    }

    /// Reads on in the open literal, and in any others that start on this line.
    fn read_literals(&mut self, line: u64, mut text: &str) -> Result<(), ReadError> {
        loop {
            let mut literal = match self.literal.take() {
                Some(literal) => literal,
                None => {
                    let Some(start) = literal::start(text) else { return Ok(()) };
                    if text[..start].contains(char::is_alphabetic) {
                        self.note_title(&text[..start]);
                    }
                    text = &text[start..];
                    Literal::new(line)
                }
            };
            let Some((value, rest)) = literal.read(line, text, &self.options)? else {
                self.literal = Some(literal);
                return Ok(());
            };
            self.add_value(value);
            text = rest;
        }
    }

    fn add_value(&mut self, value: Value) {
        match value {
            Value::Row(row) if row.fields.len() > 3 => self.add_row(row),
            Value::Row(_) => self.tables.gap(&mut self.sink),
            Value::Records(records) => {
                self.close_grids();
                let title = self.title.take();
                let are_scraps = records.iter().all(literal::is_small);
                for record in records {
                    if are_scraps { self.sink.scrap(record) } else { self.sink.push(record, title) }
                }
            }
        }
    }

    fn close_grids(&mut self) {
        self.tables.close(&mut self.sink);
        self.cells.close(&mut self.sink);
    }

    /// The nearest title that says anything decides.
    fn note_title(&mut self, text: &str) {
        let role = Role::of(text);
        if role != Role::Unknown || self.title.is_none() {
            self.title = Some(role);
        }
    }

    fn enters_section(&mut self, text: &str) -> bool {
        let Some(name) = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')) else {
            return false;
        };
        if name.len() < 4 || !name.chars().all(|c| c.is_alphabetic() || c == ' ') {
            return false;
        }
        self.close_grids();
        let role = Role::of(name);
        self.title = Some(role);
        self.section = match (role, self.section) {
            (Role::Puzzle | Role::Solution, _) => Section::Grids,
            (_, Section::None) => Section::None,
            _ => Section::Skipped,
        };
        true
    }
}

/// A line that starts with `#`, `%` or `//`, unless it is a spreadsheet's error value in a row.
fn is_comment(text: &str) -> bool {
    let is_error_value = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?"]
        .iter()
        .any(|value| text.starts_with(value));
    (text.starts_with(['#', '%']) || text.starts_with("//")) && !is_error_value
}
