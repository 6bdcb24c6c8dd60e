//! Lines and cells to items.
//!
//! Most lines are judged alone, by `classify`. The lexer keeps only what spans lines: an open
//! bracket, an open quote, and the header of the columns.

mod classify;
mod columns;
mod csv;
mod cut;
mod line;
mod literal;
pub(super) mod packed;
mod rows;
pub(super) mod runs;
mod solo;

use std::borrow::Cow;

use self::columns::Header;
pub use self::line::is_inline_grid;
use self::literal::{Literal, Value};
use super::model::{
    Cause, Field, Item, MOST_OF_A_ROW, NARROWEST, Note, Options, Piece, ReadError, Row, Style,
    TEXT_LIMIT, plain,
};

/// A quote that is still open after so many lines was a stray one.
const LONGEST_QUOTED: u64 = 100;

/// Items, each with its line.
pub(super) type Items = Vec<(u64, Item)>;

pub(super) struct Lexer {
    options: Options,
    header: Option<Header>,
    open: Open,
}

#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    Literal(Literal),
    /// A record with a line break in a quoted field.
    Quoted {
        line: u64,
        text: String,
    },
}

impl Lexer {
    pub(super) fn new(options: Options) -> Self {
        Self { options, header: None, open: Open::Nothing }
    }

    /// Whether the next line will be judged by itself alone.
    pub(super) fn is_idle(&self) -> bool {
        matches!(self.open, Open::Nothing) && self.header.is_none()
    }

    pub(super) fn is_in_literal(&self) -> bool {
        matches!(self.open, Open::Literal(_))
    }

    #[inline]
    pub(super) fn push(
        &mut self,
        line: u64,
        piece: Piece<'_>,
        out: &mut Items,
    ) -> Result<(), ReadError> {
        match piece {
            Piece::Line(text) => {
                return self.continue_with(line, plain(text).trim_end_matches(' '), out);
            }
            Piece::Cells(fields) => return self.read_cells(line, fields, out),
            Piece::Name(name) => out.push((line, Item::Name(name.into()))),
            Piece::Record(record) => out.push((line, Item::Found(record.into()))),
            Piece::Break => {
                self.close(out)?;
                self.header = None;
                out.push((line, Item::Break));
            }
        }
        Ok(())
    }

    fn close(&mut self, out: &mut Items) -> Result<(), ReadError> {
        match std::mem::take(&mut self.open) {
            Open::Nothing => {}
            Open::Literal(literal) => add_value(literal.line, literal.abandon(), out),
            Open::Quoted { line, text } => self.read_line(line, &text, false, out)?,
        }
        Ok(())
    }

    /// Gives a line to whatever is open, unless it starts a new record.
    #[inline]
    fn continue_with(&mut self, line: u64, text: &str, out: &mut Items) -> Result<(), ReadError> {
        match &mut self.open {
            Open::Nothing => {}
            Open::Literal(literal) if !literal.is_cut_off_by(text) => {
                return self.read_literals(line, text, out);
            }
            // A stray quote must not swallow the grids after it.
            Open::Quoted { line: first, text: record }
                if line - *first < LONGEST_QUOTED
                    && runs::grids_in(text.split('"').next().unwrap_or(text)).is_empty() =>
            {
                let (first, record) = (*first, format!("{record} {text}"));
                self.open = Open::Nothing;
                return self.read_line(first, &record, true, out);
            }
            _ => self.close(out)?,
        }
        self.read_line(line, text, true, out)
    }

    #[inline]
    fn read_line(
        &mut self,
        line: u64,
        text: &str,
        may_go_on: bool,
        out: &mut Items,
    ) -> Result<(), ReadError> {
        if let Some(item) = classify::filler(text) {
            if matches!(item, Item::Gap) {
                self.pause_header();
            }
            out.push((line, item));
            return Ok(());
        }
        if let Some(header) = &self.header
            && (header.is_likely() || literal::start(text).is_none())
            && !text.starts_with(['[', '{'])
        {
            let fields = csv::split(text, header.separator);
            if fields.is_open && may_go_on && header.is_likely() {
                self.open = Open::Quoted { line, text: text.into() };
                return Ok(());
            }
            if self.read_columns(line, &fields.values, out)? {
                return Ok(());
            }
        }
        if literal::start(text).is_some() {
            self.pause_header();
            return self.read_literals(line, text, out);
        }
        // Only a document can bring such a line, and only a literal is spared the limit on one.
        if text.len() > TEXT_LIMIT {
            return Err(Cause::TooMuchText.at(line));
        }
        if literal::lacks_only_brackets(text) {
            return self.read_literals(line, &format!("[{text}]"), out);
        }
        classify::classify(line, text, &self.options, |item| out.push((line, item)));
        self.update_header(out, || Header::of_prose(text));
        Ok(())
    }

    /// Reads a row whose cells a sheet or a document has already kept apart.
    fn read_cells(
        &mut self,
        line: u64,
        fields: Vec<Field>,
        out: &mut Items,
    ) -> Result<(), ReadError> {
        let texts: Vec<Cow<'_, str>> =
            fields.iter().map(|field| field.to_string().into()).collect();
        if self.read_columns(line, &texts, out)? {
            return Ok(());
        }
        let row = Row::new(line, fields, Style::Delimited);
        let values: Vec<_> =
            texts.iter().filter(|text| !text.is_empty()).map(|text| &**text).collect();
        // A cell may hold a line's worth: a whole grid, or a whole row.
        let holds_lines = matches!(values[..], [only] if only.len() >= 9)
            || row.fields.iter().any(cut::holds_cells)
            || values.iter().any(|value| line::in_field(line, value, &self.options).is_some());
        if let Some(item) = classify::pairs(&texts.join("\t")) {
            out.push((line, item));
        } else if !holds_lines && rows::is_row(&row) {
            out.push((line, classify::of_row(row)));
        } else {
            let text = if holds_lines { values.join("  ") } else { values.join("\t") };
            classify::classify(line, &text, &self.options, |item| out.push((line, item)));
        }
        self.update_header(out, || Header::new('\t', &texts));
        Ok(())
    }

    #[inline]
    fn read_columns(
        &mut self,
        line: u64,
        fields: &[Cow<'_, str>],
        out: &mut Items,
    ) -> Result<bool, ReadError> {
        let Some(header) = &mut self.header else { return Ok(false) };
        let add = |found| out.push((line, Item::Found(found)));
        header.read(line, fields, &self.options, add).map_err(|cause| cause.at(line))
    }

    /// Prose may be the header of the lines to come, but a remark does not displace a likely one.
    fn update_header(&mut self, out: &Items, header: impl FnOnce() -> Option<Header>) {
        match out.last() {
            Some((_, Item::Rule)) => {}
            Some((_, Item::Row(row))) if !row.is_heading() => self.pause_header(),
            Some((_, Item::Prose(_) | Item::Row(_))) => {
                if let Some(new) = header()
                    && (new.is_likely() || !self.header.as_ref().is_some_and(Header::is_likely))
                {
                    self.header = Some(new);
                }
            }
            _ => self.pause_header(),
        }
    }

    fn pause_header(&mut self) {
        self.header.take_if(|header| !header.is_likely());
        if let Some(header) = &mut self.header {
            header.pause();
        }
    }

    /// Reads on in the open literal, and in any others that start on this line.
    fn read_literals(
        &mut self,
        line: u64,
        mut text: &str,
        out: &mut Items,
    ) -> Result<(), ReadError> {
        loop {
            let mut literal = match std::mem::take(&mut self.open) {
                Open::Literal(literal) => literal,
                _ => {
                    let start = literal::start(text);
                    self.read_outside(
                        line,
                        &text[..start.unwrap_or(text.len())],
                        start.is_some(),
                        out,
                    );
                    let Some(start) = start else { return Ok(()) };
                    let literal = Literal::new(line, text, start);
                    text = &text[start..];
                    literal
                }
            };
            let Some((value, rest)) = literal.read(line, text, &self.options)? else {
                self.open = Open::Literal(literal);
                return Ok(());
            };
            add_value(line, value, out);
            text = rest;
        }
    }

    /// Reads what shares a line with a literal: most often its name, or a remark.
    fn read_outside(&self, line: u64, text: &str, is_before: bool, out: &mut Items) {
        if !text.contains(char::is_alphanumeric) {
            return;
        }
        let follows_row = matches!(out.last(), Some((_, Item::Row(_))));
        let is_comment = classify::filler(text.trim_start_matches([',', ';'])).is_some();
        classify::classify(line, text, &self.options, |item| match item {
            Item::Found(_) if !is_comment => out.push((line, item)),
            Item::Row(ref row)
                if !is_comment && (follows_row || row.fields.len() >= MOST_OF_A_ROW) =>
            {
                out.push((line, item));
            }
            _ if is_before => {
                out.push((line, Item::Name(text.trim_matches([' ', ';', '(']).into())))
            }
            _ => out.extend(Note::on_text(line, text).map(|note| (line, Item::Note(note)))),
        });
    }
}

fn add_value(line: u64, value: Value, out: &mut Items) {
    match value {
        Value::Row(row) if row.fields.len() >= NARROWEST && row.count(Field::is_cell) > 0 => {
            out.push((row.line, Item::Row(row)));
        }
        Value::Row(row) => out.push((row.line, Item::Comment(row.to_string()))),
        Value::Grids(grids) => {
            out.extend(grids.into_iter().map(|found| (found.record.line(), Item::Found(found))));
        }
        Value::Cell(field) => out.push((line, Item::Comment(field.to_string()))),
    }
}
