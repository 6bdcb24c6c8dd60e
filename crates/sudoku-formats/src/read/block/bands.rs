//! Runs of rows that empty lines keep apart, joined into tables.
//!
//! A grid may be double-spaced or have its bands set apart, so short runs of like rows are joined.
//! When they make more than nine rows, they part where the gap is widest.

use super::{labels, rules, table};
use crate::read::model::{Event, MOST_OF_A_ROW, NEARLY_NINE, Row, Style};

/// No grid has so many rows, with all its rules and margins. Counting no more keeps the time linear.
const TALLEST: usize = 64;

#[derive(Default)]
pub(super) struct Run {
    pub(super) rows: Vec<Row>,
    pub(super) title: Option<String>,
    /// The lines between it and whatever came before.
    pub(super) gap: usize,
    /// It touches a grid on one line.
    pub(super) is_in_list: bool,
}

#[derive(Default)]
pub(super) struct Bands {
    runs: Vec<Run>,
    /// Prose directly under the last run. If it is all that a grid lacks, it is a damaged row.
    interruption: Option<Row>,
}

impl Bands {
    pub(super) fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub(super) fn interrupt(&mut self, row: Row) {
        if !self.runs.is_empty() {
            self.interruption = Some(row);
        }
    }

    pub(super) fn push(&mut self, mut run: Run, out: &mut Vec<Event>) {
        let (above, own) = (self.height(), height(&run.rows));
        let mut joins = own < 9 && self.runs.last().is_some_and(|last| are_alike(last, &run));
        if let Some(row) = self.interruption.take() {
            joins &= run.gap == 1 && above + 1 + own == 9;
            if joins {
                run.rows.insert(0, row);
            }
        }
        if !joins {
            self.flush(out);
        }
        self.runs.push(run);
        if own >= 9 || self.runs.len() > TALLEST {
            self.flush(out);
        }
        while let Some(count) = self.parting() {
            self.emit(count, out);
        }
    }

    /// How many of the runs make the first table, if they are surely more than one.
    fn parting(&self) -> Option<usize> {
        let total = self.height();
        let gaps = || self.runs.iter().skip(1).map(|run| run.gap);
        let widest = gaps().max();
        if total <= 9 || widest.is_none() {
            return None;
        }
        if gaps().min() != widest {
            return gaps().rposition(|gap| Some(gap) == widest).map(|at| at + 1);
        }
        let heights: Vec<_> = self.runs.iter().map(|run| height(&run.rows)).collect();
        match heights[..] {
            // One line beside three bands is not a band.
            [1, 3, 3, 3] => Some(1),
            [3, 3, 3, 1] => Some(3),
            // A few rows more may be this grid's own.
            _ if total < 9 + NEARLY_NINE => None,
            _ => {
                (1..heights.len()).min_by_key(|&at| heights[..at].iter().sum::<usize>().abs_diff(9))
            }
        }
    }

    pub(super) fn flush(&mut self, out: &mut Vec<Event>) {
        self.interruption = None;
        self.emit(self.runs.len(), out);
    }

    fn emit(&mut self, count: usize, out: &mut Vec<Event>) {
        let mut runs = self.runs.drain(..count);
        let Some(mut first) = runs.next() else { return };
        first.rows.extend(runs.flat_map(|run| run.rows));
        let tables = table::read(first.rows, first.title.as_deref(), first.is_in_list);
        for (index, mut found) in tables.into_iter().enumerate() {
            found.touches_previous = first.is_in_list && (index > 0 || first.gap == 0);
            out.push(Event::Found(found));
        }
    }

    fn height(&self) -> usize {
        self.runs.iter().map(|run| height(&run.rows)).sum()
    }
}

/// Whether both have wide rows, cut in the same way. An ID above spaced rows is not one of them.
fn are_alike(above: &Run, below: &Run) -> bool {
    let has_rows = |run: &Run, is_compact: bool| {
        let is_wide = |row: &&Row| row.fields.len() >= MOST_OF_A_ROW && !row.is_void();
        run.rows.iter().filter(is_wide).any(|row| (row.style == Style::Compact) == is_compact)
    };
    [true, false].into_iter().any(|style| has_rows(above, style) && has_rows(below, style))
}

/// How many of the rows are surely rows of cells.
pub(super) fn height(rows: &[Row]) -> usize {
    if rows.len() > TALLEST {
        return TALLEST;
    }
    let has_header = matches!(rows, [first, second, ..] if labels::is_surely_header(first, second));
    let body = &rows[usize::from(has_header)..];
    let count = body.iter().filter(|row| !row.is_heading()).count();
    let sure = count - body.iter().filter(|row| row.ruled_with().is_some()).count();
    // Where dashes are blanks, rows of them count for as long as a grid has room.
    if rules::is_sign_of_blanks(body) { sure.max(count.min(9)) } else { sure }
}
