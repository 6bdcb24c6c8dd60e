//! A table of cells: rows are gathered, then stripped of rules, labels and margins.
//!
//! Rows with no gap between them are one table, however many they are. Short runs are joined
//! across gaps while they make no more than nine rows, since bands are often set apart.

mod bare;
mod frame;
mod labels;
mod margins;
mod row;
mod split;

use self::bare::BareRows;
pub(super) use self::row::Row;
use self::row::Style;
pub(super) use self::split::{Reading, after_index, read_row};
use super::field::{Field, to_table};
use super::record::{Content, Record};
use super::role::Role;
use super::sink::Sink;

/// No grid has so many rows, with all its rules and margins. Weighing no more keeps the time linear.
const TALLEST: usize = 64;

#[derive(Default)]
pub(super) struct Tables {
    /// The rows since the last gap.
    run: Run,
    /// The same, in its place, while they are all bare and nothing else is open.
    bare: BareRows,
    /// Too few rows for a grid, before the last gap.
    short: Run,
    /// Prose directly after `short`. If rows go on directly after it, it was a damaged row.
    wedge: Option<Row>,
}

#[derive(Default)]
struct Run {
    rows: Vec<Row>,
    title: Option<Role>,
}

impl Tables {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.bare.is_empty() && self.run.rows.is_empty() && self.short.rows.is_empty()
    }

    /// Takes the line if it is a bare row of digits that can be kept as such.
    #[inline]
    pub(super) fn offer_bare(&mut self, line: u64, text: &str, title: &mut Option<Role>) -> bool {
        let is_first = self.bare.is_empty();
        let is_taken =
            self.run.rows.is_empty() && self.short.rows.is_empty() && self.bare.offer(line, text);
        if is_taken && is_first {
            self.run.title = title.take();
        }
        is_taken
    }

    pub(super) fn push(&mut self, row: Row, title: Option<Role>, sink: &mut Sink) {
        self.run.rows.extend(self.bare.take_rows());
        // Of several rows of names, the last is the header.
        if row.is_heading() && self.run.rows.iter().all(Row::is_heading) {
            self.run.rows.clear();
        }
        let parts_tables = if row.is_void() {
            margins::fill_a_grid(&self.run.rows)
        } else {
            row.is_heading() && height(&self.run.rows) >= 9
        };
        if parts_tables {
            self.gap(sink);
            if row.is_void() {
                return;
            }
        }
        if self.run.rows.is_empty() {
            self.run.title = title;
        } else if self.run.rows.len() == TALLEST / 2 && self.run.rows.iter().all(Row::is_void) {
            self.run.rows.remove(0);
        }
        self.run.rows.push(row);
    }

    /// Notes a ruled line. One after the ninth of 18 rows parts two grids.
    pub(super) fn rule(&mut self, sink: &mut Sink) {
        self.run.rows.extend(self.bare.take_rows());
        self.part_at_rule(sink);
        if let Some(row) = self.run.rows.last_mut() {
            row.is_underlined = true;
        }
    }

    pub(super) fn prose(&mut self, line: u64, text: &str, sink: &mut Sink) {
        let follows_rows = !self.bare.is_empty() || !self.run.rows.is_empty();
        self.gap(sink);
        if !self.short.rows.is_empty() {
            if follows_rows {
                self.wedge =
                    Some(Row::new(line, vec![Field::Text(text.trim().into())], Style::Spaced));
            } else {
                self.close(sink);
            }
        }
    }

    /// Notes an empty line or a comment.
    pub(super) fn gap(&mut self, sink: &mut Sink) {
        if let Some((line, table)) = self.bare.take_table() {
            return sink.push(
                Record::new(line, Content::Table(table)),
                self.run.title.or(Some(Role::Unknown)),
            );
        }
        self.run.rows.extend(self.bare.take_rows());
        if self.run.rows.is_empty() {
            return;
        }
        self.part_at_rule(sink);
        let wedge = self.wedge.take();
        if self.completes_short()
            && wedge.as_ref().is_none_or(|wedge| wedge.line + 1 == self.run.rows[0].line)
        {
            self.short.rows.extend(wedge);
            self.short.rows.append(&mut self.run.rows);
        } else {
            self.short.emit(sink);
            std::mem::swap(&mut self.short, &mut self.run);
        }
        if height(&self.short.rows) >= 9 {
            self.short.emit(sink);
        }
    }

    #[inline]
    pub(super) fn close(&mut self, sink: &mut Sink) {
        if !self.is_empty() {
            self.gap(sink);
            self.short.emit(sink);
            self.wedge = None;
        }
    }

    fn completes_short(&self) -> bool {
        let (above, below) = (&self.short.rows, &self.run.rows);
        let is_wide = |rows: &[Row]| rows.iter().any(|row| row.fields.len() >= 7 && !row.is_void());
        is_wide(above) && is_wide(below) && height(above.iter().chain(below)) <= 9
    }

    fn part_at_rule(&mut self, sink: &mut Sink) {
        if self.run.rows.len() == 18 && self.run.rows[8].is_underlined {
            let second = Run { rows: self.run.rows.split_off(9), title: None };
            self.close(sink);
            self.run = second;
        }
    }
}

/// How many of the rows are surely rows of cells.
fn height<'a>(rows: impl IntoIterator<Item = &'a Row, IntoIter: Clone>) -> usize {
    let rows = rows.into_iter();
    if rows.clone().nth(TALLEST).is_some() {
        return TALLEST;
    }
    let mut rows = rows.filter(|row| row.ruled_with().is_none() && !row.is_heading());
    match (rows.next(), rows.next()) {
        (Some(first), Some(second)) => {
            usize::from(!labels::is_surely_header(first, second)) + 1 + rows.count()
        }
        (first, _) => usize::from(first.is_some()),
    }
}

impl Run {
    /// Hands on the table that the rows make, and leaves the run empty.
    fn emit(&mut self, sink: &mut Sink) {
        let rows = &mut self.rows;
        if rows.is_empty() {
            return;
        }
        frame::drop_rules(rows);
        labels::strip(rows);
        let is_margin = rows.iter().all(Row::is_void);
        // However few its digits, this may be what is left of a grid that a title has cut.
        let is_piece_of_sheet = rows.iter().any(|row| {
            row.style == Style::Delimited
                && row.fields.len() >= 9
                && row.fields[1..].iter().any(|field| matches!(field, Field::Number(1..=9)))
        });
        let placed = margins::trim(rows);
        if let Some(first) = rows.first().filter(|_| !is_template(rows)) {
            let table =
                |rows: &[Row]| Content::Table(to_table(rows.iter().map(|row| &row.fields[..])));
            let record =
                Record::new(first.line, placed.map_or_else(Content::Unreadable, |()| table(rows)));
            let cells = rows
                .iter()
                .flat_map(|row| &row.fields)
                .filter(|field| !field.is_void())
                .take(5)
                .count();
            let is_few = cells < 5 || rows.len() == 1 && first.style == Style::Listed;
            let is_stray = rows.len() < 9 && is_few && !is_piece_of_sheet;
            if sink.is_in_list() && rows.len() < 4 && !is_margin {
                // Among grids of one line each, every line is a record, so that answers stay aligned.
                rows.chunks(1)
                    .for_each(|row| sink.push_line(Record::new(row[0].line, table(row)), None));
            } else if !is_stray && !is_margin {
                sink.push(record, self.title.or(Some(Role::Unknown)));
            } else if cells > 1 || record.grid().is_ok() {
                sink.scrap(record);
            }
        }
        rows.clear();
    }
}

/// Whether the rows only show where givens are to go.
fn is_template(rows: &[Row]) -> bool {
    let fields = || rows.iter().flat_map(|row| &row.fields);
    fields().all(|field| matches!(field, Field::Blank(_)))
        && fields().any(|field| !matches!(field, Field::Blank(b'.' | b' ')))
}
