//! A list of cells and their values, `A3 7`, in any order. Cells that are not listed are blank.

use sudoku_core::grid::Cell;

use crate::read::model::{
    Event, FEWEST_PAIRS, Field, Found, Layout, Note, Record, RecordError, content, quote,
};

#[derive(Default)]
pub(super) struct PairList {
    pub(super) title: Option<String>,
    line: u64,
    pairs: Vec<(Cell, Field)>,
    /// The first line that looks like a mistyped pair, and its number.
    slip: Option<(u64, String)>,
}

impl PairList {
    pub(super) fn is_empty(&self) -> bool {
        self.pairs.is_empty() && self.slip.is_none()
    }

    pub(super) fn has_sound_pair(&self) -> bool {
        !self.pairs.is_empty()
    }

    pub(super) fn add(&mut self, line: u64, pairs: Vec<(Cell, Field)>) {
        if self.pairs.is_empty() {
            self.line = line;
        }
        self.pairs.extend(pairs);
    }

    pub(super) fn add_slip(&mut self, line: u64, text: &str) {
        self.slip.get_or_insert_with(|| (line, quote(text).into()));
    }

    pub(super) fn close(&mut self, out: &mut Vec<Event>) {
        let Self { title, line, pairs, slip } = std::mem::take(self);
        let mut record = match slip {
            Some((line, text)) if pairs.is_empty() => {
                return out.extend(Note::on_text(line, &text).map(Event::Note));
            }
            Some((line, text)) => Record::unreadable(line, RecordError::NotACell(text)),
            None if pairs.is_empty() => return,
            None => content::of_pairs(line, &pairs),
        };
        record.details().title = title.map(Into::into);
        let record = record.laid_out(Layout::Cells);
        out.push(Event::Found(if pairs.len() < FEWEST_PAIRS {
            Found::stray(
                record,
                pairs.iter().map(|(cell, value)| format!("{cell} {value} ")).collect(),
            )
        } else {
            record.into()
        }));
    }
}

/// Whether a line among pairs is a mistyped one, such as `3A 7`: it has a digit, and no word.
pub(super) fn is_slip(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && !text.split([' ', '\t', ',', ';', '=']).any(|word| Field::parse(word).is_word())
}
