//! The stages, joined: what one gives out is handed to the next.

use super::block::Blocks;
use super::lex::{Items, Lexer};
use super::model::{Cause, Event, Options, Piece, ReadError, TEXT_LIMIT};
use super::pairs::Pairs;
use super::sizes::{Held, Released, Sizes};
use super::strays::Strays;

pub(super) struct Pipeline {
    sizes: Sizes,
    released: Released,
    lexer: Lexer,
    items: Items,
    blocks: Blocks,
    tables: Vec<Event>,
    strays: Strays,
    kept: Vec<Event>,
    pub(super) pairs: Pairs,
    has_record: bool,
    bytes_since_record: usize,
}

impl Pipeline {
    pub(super) fn new(options: Options) -> Self {
        Self {
            pairs: Pairs::new(options.prefer),
            sizes: Sizes::new(options.clone()),
            released: Vec::new(),
            lexer: Lexer::new(options),
            items: Vec::new(),
            blocks: Blocks::default(),
            tables: Vec::new(),
            strays: Strays::default(),
            kept: Vec::new(),
            has_record: false,
            bytes_since_record: 0,
        }
    }

    /// Whether no stage holds anything that bears on the next grid.
    pub(super) fn is_idle(&self) -> bool {
        self.sizes.is_idle()
            && self.lexer.is_idle()
            && self.blocks.is_idle()
            && self.strays.is_idle()
            && self.pairs.is_idle()
    }

    #[inline]
    pub(super) fn push(&mut self, line: u64, piece: Piece<'_>) -> Result<(), ReadError> {
        let is_taken =
            !self.lexer.is_in_literal() && self.sizes.take(line, &piece, &mut self.released);
        for (line, held) in std::mem::take(&mut self.released) {
            match held {
                Held::Line(text) => self.lex(line, Piece::Line(&text)),
                Held::Cells(fields) => self.lex(line, Piece::Cells(fields)),
                Held::Record(record) => self.lex(line, Piece::Record(record)),
            }?;
        }
        if is_taken { Ok(()) } else { self.lex(line, piece) }
    }

    #[inline]
    fn lex(&mut self, line: u64, piece: Piece<'_>) -> Result<(), ReadError> {
        // A literal is a document, with a limit of its own.
        self.bytes_since_record += match &piece {
            _ if self.lexer.is_in_literal() => 0,
            Piece::Line(text) if text.len() <= TEXT_LIMIT => text.len() + 1,
            Piece::Cells(fields) => fields.len() + 1,
            _ => 0,
        };
        let read = self.lexer.push(line, piece, &mut self.items);
        for (line, item) in self.items.drain(..) {
            self.blocks.push(line, item, &mut self.tables);
        }
        for event in self.tables.drain(..) {
            match event {
                Event::Found(found) => self.strays.push(found, &mut self.kept),
                Event::Note(note) => self.kept.push(Event::Note(note)),
            }
        }
        self.pass_on();
        if self.bytes_since_record > TEXT_LIMIT {
            return Err(Cause::TooMuchText.at(line));
        }
        read
    }

    #[inline]
    fn pass_on(&mut self) {
        for event in self.kept.drain(..) {
            match event {
                Event::Found(mut found) => {
                    self.sizes.settle(&mut found.record);
                    (self.has_record, self.bytes_since_record) = (true, 0);
                    self.pairs.push(found);
                }
                Event::Note(note) => self.pairs.note(note),
            }
        }
    }

    pub(super) fn finish(&mut self, line: u64) -> Result<(), ReadError> {
        self.push(line, Piece::Break)?;
        self.strays.finish(&mut self.kept);
        self.pass_on();
        if self.has_record { Ok(()) } else { Err(Cause::NoTable.into()) }
    }
}
