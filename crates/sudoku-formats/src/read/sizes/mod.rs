//! Puzzles of other kinds, taken out before the later stages, which expect nine rows.
//!
//! Lines that may be the rows of another size are held back. If they turn out not to be, they go on
//! unchanged, so nothing is lost.

mod line;
mod row;
mod table;

use sudoku_core::kind::{BoxShape, Kind};

use self::line::Certainty;
use super::model::{Field, Layout, Options, Piece, Record, plain};
use crate::kinds::{USUAL_SIZES, as_kind};

/// No grid takes so many lines, with all its rules and gaps.
const MOST_HELD: usize = 100;

/// A piece that was held back, or the record that some made.
pub(super) enum Held {
    Line(String),
    Cells(Vec<Field>),
    Record(Record),
}

/// What goes on to the lexer, each with its line.
pub(super) type Released = Vec<(u64, Held)>;

pub(super) struct Sizes {
    options: Options,
    /// The sizes that a bare line or table may have.
    sizes: Vec<usize>,
    /// Everything since the first of the rows.
    held: Released,
    rows: Vec<Vec<String>>,
    /// The size that the first of the rows suggests.
    size: usize,
    /// The line before was a row of some other table, so the next is not a first row.
    is_in_other_table: bool,
}

/// Whether a text is a whole puzzle of another kind, on one line.
pub(super) fn is_puzzle(text: &str) -> bool {
    line::read(1, text, &USUAL_SIZES, &Options::default(), Certainty::Likely).is_some()
}

impl Sizes {
    pub(super) fn new(options: Options) -> Self {
        let sizes = match options.kind {
            Some(kind) if kind.size() != 9 && !kind.is_jigsaw() => vec![kind.size()],
            None if options.infers_size => USUAL_SIZES.to_vec(),
            _ => Vec::new(),
        };
        let (held, rows) = (Vec::new(), Vec::new());
        Self { options, sizes, held, rows, size: 0, is_in_other_table: false }
    }

    /// Whether a bare 9x9 may pass without this stage.
    pub(super) fn is_idle(&self) -> bool {
        self.held.is_empty() && self.options.kind.is_none_or(Kind::is_classic)
    }

    /// Takes the piece, or leaves it for the lexer. Whatever is released comes before it.
    pub(super) fn take(&mut self, line: u64, piece: &Piece<'_>, out: &mut Released) -> bool {
        let is_taken = match piece {
            Piece::Line(text) => self.take_line(line, text, out),
            Piece::Cells(fields) if !self.sizes.is_empty() => self.take_cells(line, fields),
            _ => {
                self.is_in_other_table = false;
                false
            }
        };
        if self.held.len() > MOST_HELD {
            self.is_in_other_table = true;
        }
        if !is_taken || self.held.len() > MOST_HELD {
            self.release(out);
        }
        is_taken
    }

    fn take_line(&mut self, line: u64, text: &str, out: &mut Released) -> bool {
        if let Some(record) = line::read(line, text, &self.sizes, &self.options, Certainty::Sure) {
            self.release(out);
            out.push((line, Held::Record(record)));
            return true;
        }
        if self.sizes.is_empty() {
            return false;
        }
        let plain_text = plain(text);
        let is_taken = if row::is_gap(&plain_text) {
            self.is_in_other_table = false;
            self.is_between_bands()
        } else {
            let words = row::words(&plain_text);
            let is_row = (row::are_cells(&words) && self.add_row(&words))
                || row::compact(&words).is_some_and(|cells| self.add_row(&cells));
            self.is_in_other_table =
                !is_row && words.len() >= row::FEWEST && row::are_cells(&words);
            is_row
        };
        if is_taken {
            self.held.push((line, Held::Line(text.into())));
        }
        is_taken
    }

    fn take_cells(&mut self, line: u64, fields: &[Field]) -> bool {
        let texts: Vec<_> = fields.iter().map(Field::to_string).collect();
        let cells: Vec<_> = texts.iter().map(String::as_str).collect();
        let is_row = row::are_cells(&cells) && self.add_row(&cells);
        self.is_in_other_table = !is_row && !fields.iter().all(Field::is_void);
        if is_row {
            self.held.push((line, Held::Cells(fields.to_vec())));
        }
        is_row
    }

    fn add_row(&mut self, cells: &[&str]) -> bool {
        if self.rows.is_empty() {
            match self.sizes.iter().find(|&&size| row::can_be_first(cells, size)) {
                Some(&size) if !self.is_in_other_table => self.size = size,
                _ => return false,
            }
        } else if !row::can_follow(cells, self.size) {
            return false;
        }
        self.rows.push(cells.iter().map(|&cell| cell.into()).collect());
        true
    }

    fn is_between_bands(&self) -> bool {
        let ends_band = |shape: BoxShape| self.rows.len().is_multiple_of(shape.height);
        (1..self.size).contains(&self.rows.len())
            && BoxShape::usual(self.size).is_some_and(ends_band)
    }

    fn release(&mut self, out: &mut Released) {
        let Some(&(first, _)) = self.held.first() else { return };
        let is_inferred = self.options.kind.is_none();
        if let Some(puzzle) =
            table::of_rows(&std::mem::take(&mut self.rows), self.size, is_inferred)
        {
            let record =
                Record::of_kind(first, puzzle).laid_out(Layout::Rows).inferred(is_inferred);
            out.push((first, Held::Record(record)));
            return self.held.clear();
        }
        for (line, held) in self.held.drain(..) {
            let record = match &held {
                Held::Line(text) => {
                    line::read(line, text, &self.sizes, &self.options, Certainty::Likely)
                }
                _ => None,
            };
            out.push((line, record.map_or(held, Held::Record)));
        }
    }

    /// Makes a record from the later stages a puzzle of the kind that was asked for, or of the size
    /// that it plainly has.
    #[inline]
    pub(super) fn settle(&self, record: &mut Record) {
        if !self.sizes.is_empty()
            && let Some(puzzle) = table::of_record(record, &self.sizes, self.options.kind.is_none())
        {
            record.set_kind(puzzle);
            record.details().is_size_inferred = self.options.kind.is_none();
        }
        if let Some(kind) = self.options.kind
            && let Ok(puzzle) = record.kind_puzzle()
            && puzzle.kind() != kind
        {
            record.set_kind(as_kind(puzzle, kind));
        }
    }
}
