//! A few numbers that stand apart, such as a student number, are a note and no record.
//!
//! There are two exceptions. In a list of grids every line is a record, so that the answers stay in
//! step with it. And in a file that holds nothing else, the numbers are the table.

use super::model::{Content, Event, Found, Layout, Note, Record, RecordError};

#[derive(Default)]
pub(super) struct Strays {
    /// Those since the last record.
    waiting: Vec<Found>,
    /// The layout of the last record.
    last: Option<Layout>,
}

impl Strays {
    pub(super) fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    #[inline]
    pub(super) fn push(&mut self, found: Found, out: &mut Vec<Event>) {
        if found.stray.is_some() {
            let follows_list = self.waiting.is_empty()
                && found.touches_previous
                && self.last.is_some_and(|last| can_be_in_list(&found.record, last));
            if !follows_list && !is_answer(&found.record) {
                return self.waiting.push(found);
            }
        } else {
            self.last = Some(found.record.layout());
        }
        if !self.waiting.is_empty() {
            self.settle(&found, out);
        }
        out.push(Event::Found(found));
    }

    /// Those that lead up to a list are its first records. The others are notes.
    fn settle(&mut self, next: &Found, out: &mut Vec<Event>) {
        let (mut first, mut touches) = (self.waiting.len(), next.touches_previous);
        for found in self.waiting.iter().rev() {
            if !touches || !can_be_in_list(&found.record, next.record.layout()) {
                break;
            }
            (first, touches) = (first - 1, found.touches_previous);
        }
        let records = self.waiting.split_off(first);
        out.extend(self.waiting.drain(..).filter_map(note));
        out.extend(records.into_iter().map(Event::Found));
    }

    pub(super) fn finish(&mut self, out: &mut Vec<Event>) {
        // One number alone, or an object with no table in it, is no table even then.
        let is_table = |found: &Found| match found.record.table() {
            Ok(table) => table.rows().flatten().count() > 1,
            Err(_) => found.record.layout() == Layout::Cells,
        };
        let table = if self.last.is_none() { self.waiting.iter().position(is_table) } else { None };
        for (index, found) in self.waiting.drain(..).enumerate() {
            out.extend(if Some(index) == table { Some(Event::Found(found)) } else { note(found) });
        }
    }
}

/// Whether a stray could be a damaged record in a list of that layout.
fn can_be_in_list(stray: &Record, list: Layout) -> bool {
    match list {
        Layout::Line | Layout::Packed => matches!(stray.layout(), Layout::Line | Layout::Rows),
        // A program's other arrays have names.
        Layout::Literal => stray.title().is_none(),
        Layout::Rows | Layout::Cells => false,
    }
}

/// Whether it is a word such as `none` in a grid's place, and not the answer to a question above.
fn is_answer(stray: &Record) -> bool {
    matches!(stray.content(), Content::Unreadable(RecordError::NotAGrid(_)))
        && stray.layout() == Layout::Line
        && stray.title().is_none()
}

fn note(found: Found) -> Option<Event> {
    Note::on_text(found.record.line(), &found.stray?).map(Event::Note)
}
