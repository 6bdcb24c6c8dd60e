//! Collects the readers' records, and settles what depends on a record's neighbours: which of a
//! puzzle and its solution is wanted, and whether a few stray numbers are all that a file holds.

use sudoku_core::grid::{Entry, Grid, Table};

use super::record::{Content, Record};
use super::role::{Prefer, Role};

#[derive(Default)]
pub(super) struct Sink {
    prefer: Prefer,
    records: Vec<Record>,
    /// How many at the front of `records` have been handed out.
    taken: usize,
    /// The last record is kept back, as its labelled solution may follow and replace it.
    holds_last: bool,
    /// The last record, if it was a puzzle that has met no solution yet.
    puzzle: Option<Grid>,
    scrap: Option<Record>,
    count: u64,
    last_was_line: bool,
}

impl Sink {
    pub(super) fn new(prefer: Prefer) -> Self {
        Self { prefer, ..Self::default() }
    }

    /// How many records there have been.
    pub(super) fn count(&self) -> u64 {
        self.count
    }

    /// Whether this is a file of a grid a line, so far.
    pub(super) fn is_in_list(&self) -> bool {
        self.last_was_line
    }

    /// Adds a record that stood on one line.
    pub(super) fn push_line(&mut self, record: Record, title: Option<Role>) {
        self.push(record, title);
        self.last_was_line = true;
    }

    /// Adds a record under its title. With no title it is answered at once.
    pub(super) fn push(&mut self, record: Record, title: Option<Role>) {
        self.count += 1;
        self.last_was_line = false;
        let (was_held, puzzle) = (std::mem::take(&mut self.holds_last), self.puzzle.take());
        if title != Some(Role::Solution) {
            self.puzzle = as_puzzle(&record);
            self.holds_last =
                self.prefer == Prefer::Solution && self.puzzle.is_some() && title.is_some();
        } else if puzzle
            .is_some_and(|puzzle| record.table().is_ok_and(|table| belongs_to(&table, &puzzle)))
        {
            if self.prefer == Prefer::Puzzle {
                return;
            }
            if was_held {
                self.records.pop();
            }
        }
        self.records.push(record);
    }

    /// Adds up to `most` lines in a row, for as long as `read` fills in their grids, and counts them.
    ///
    /// A grid is read into its final place, as moving it there would take longer than reading it.
    #[inline]
    pub(super) fn push_bare_lines(
        &mut self,
        first: u64,
        most: usize,
        mut read: impl FnMut(&mut Grid) -> Option<()>,
    ) -> u64 {
        let before = self.records.len();
        self.records.reserve(most);
        // Places are made a few at a time, so that little is wasted when the run ends early.
        let end = first + most as u64;
        for start in (first..end).step_by(32) {
            let (length, lines) = (self.records.len(), start..end.min(start + 32));
            self.records.extend(lines.map(|line| Record::new(line, Content::Line(Grid::EMPTY))));
            let places = self.records[length..].iter_mut();
            let filled = places.map_while(|record| read(record.line_grid_mut()?)).count();
            if length + filled < self.records.len() {
                self.records.truncate(length + filled);
                break;
            }
        }
        let count = (self.records.len() - before) as u64;
        if let Some(last) = self.records.pop_if(|_| count > 0) {
            self.count += count - 1;
            self.push_line(last, None);
        }
        count
    }

    /// Notes a few numbers, which count as a table only in a file that has no other.
    pub(super) fn scrap(&mut self, record: Record) {
        self.scrap.get_or_insert(record);
    }

    /// Ends the input, and tells whether it held anything.
    pub(super) fn finish(&mut self) -> bool {
        if let Some(scrap) = self.scrap.take().filter(|_| self.count == 0) {
            self.push(scrap, None);
        }
        self.release();
        self.count > 0
    }

    pub(super) fn release(&mut self) {
        self.holds_last = false;
    }

    #[inline]
    pub(super) fn ready(&self) -> usize {
        self.records.len() - self.taken - usize::from(self.holds_last)
    }

    /// Hands out the first records that are ready.
    pub(super) fn take(&mut self, most: usize) -> Vec<Record> {
        let end = self.taken + self.ready().min(most);
        if self.taken == 0 && self.records.len() - end <= end {
            let rest = self.records.split_off(end);
            return std::mem::replace(&mut self.records, rest);
        }
        // A document leaves many batches here at once; moving the rest up after each would be slow.
        let batch = self.records[self.taken..end].to_vec();
        self.taken = end;
        if 2 * end >= self.records.len() {
            self.records.drain(..end);
            self.taken = 0;
        }
        batch
    }
}

fn as_puzzle(record: &Record) -> Option<Grid> {
    let has_blanks = match record.content() {
        Content::Line(grid) => grid.to_line().contains(&b'.'),
        Content::Table(table) => table.has_blanks(),
        Content::Unreadable(_) => false,
    };
    has_blanks.then(|| record.grid().ok())?
}

/// Whether a solution, right or wrong, keeps most of the puzzle's givens.
fn belongs_to(solution: &Table, puzzle: &Grid) -> bool {
    let keeps = |&(cell, digit): &(sudoku_core::grid::Cell, sudoku_core::grid::Digit)| {
        let entry = solution.rows().nth(cell.row()).and_then(|mut row| row.nth(cell.column()));
        entry == Some(Entry::Number(digit.get().into()))
    };
    2 * puzzle.digits().filter(keeps).count() > puzzle.digits().count()
}
