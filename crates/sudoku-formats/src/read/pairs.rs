//! Makes one record of a puzzle and the labelled solution or saved state that follows it, and gives
//! each record the notes that come before it.

use std::collections::HashSet;

use sudoku_core::grid::Grid;

use super::model::{
    Found, Layout, Note, Prefer, Record, Role, Subject, choice, keeps_most, section,
};

/// More lines of text than this, before one record, are only counted.
const MOST_NOTES: usize = 10;

#[derive(Default)]
pub(super) struct Pairs {
    prefer: Prefer,
    /// Not yet handed out. The last may still change.
    pub(super) records: Vec<Record>,
    notes: Vec<Note>,
    /// The last record, if it is a puzzle that has met no solution.
    puzzle: Option<Puzzle>,
    /// A puzzle before the last one, which was called a puzzle, met no solution.
    has_unsolved: bool,
    /// In a notebook, the grids so far: its output repeats its code, and has no titles.
    seen: Option<HashSet<Grid>>,
}

struct Puzzle {
    /// `None` if it is damaged.
    givens: Option<Grid>,
    title: String,
    is_on_one_line: bool,
}

impl Pairs {
    pub(super) fn new(prefer: Prefer) -> Self {
        Self { prefer, ..Self::default() }
    }

    pub(super) fn expect_notebook(&mut self) {
        self.seen = Some(HashSet::new());
    }

    pub(super) fn is_idle(&self) -> bool {
        self.notes.is_empty()
    }

    /// Whether the last record should wait for what follows, even on a pipe. An untitled line never does.
    pub(super) fn awaits_more(&self) -> bool {
        self.puzzle.as_ref().is_some_and(|puzzle| {
            let may_be_solved = !puzzle.is_on_one_line || !puzzle.title.is_empty();
            section(&puzzle.title).is_some() || (self.prefer == Prefer::Solution && may_be_solved)
        })
    }

    pub(super) fn note(&mut self, note: Note) {
        let is_counted = self.notes.len() >= MOST_NOTES && matches!(note.subject, Subject::Text(_));
        match self.notes.last_mut() {
            Some(Note { subject: Subject::MoreText(count), .. }) if is_counted => *count += 1,
            _ if is_counted => self.notes.push(Note::new(note.line(), Subject::MoreText(1))),
            _ => self.notes.push(note),
        }
    }

    /// Gives the notes that no record follows to the last one.
    pub(super) fn settle_notes(&mut self) {
        if let (Some(last), [_, ..]) = (self.records.last_mut(), &self.notes[..]) {
            last.details().notes.append(&mut self.notes);
        }
    }

    #[inline]
    pub(super) fn push(&mut self, Found { mut record, is_paired, .. }: Found) {
        if let Some(seen) = &mut self.seen
            && record.grid().is_ok_and(|grid| !seen.insert(grid))
        {
            return self.note(Note::new(record.line(), Subject::Repeat));
        }
        if let Some(puzzle) = self.puzzle.take() {
            if !is_paired && is_state_of(&record, &puzzle) {
                self.puzzle = Some(puzzle);
                return self.add_state(&record);
            }
            if !is_paired && self.is_solution_of(&record, &puzzle) {
                return self.add_solution(record, &puzzle);
            }
            self.has_unsolved |= Role::of_title(&puzzle.title) == Role::Puzzle;
        }
        if !is_paired && record.has_blanks() {
            self.puzzle = Some(Puzzle {
                givens: record.grid().ok(),
                title: record.heading().into(),
                is_on_one_line: record.layout() != Layout::Rows,
            });
        }
        if !self.notes.is_empty() {
            record.details().notes.splice(..0, self.notes.drain(..));
        }
        self.records.push(record);
    }

    fn is_solution_of(&self, record: &Record, puzzle: &Puzzle) -> bool {
        let is_labelled = Role::of_title(record.heading()) == Role::Solution;
        let is_full = || record.table().is_ok_and(|table| !table.has_blanks());
        let is_attempt = |givens: Grid| keeps_most(record, &givens) && record.grid() != Ok(givens);
        if (is_labelled || (self.seen.is_some() && is_full()))
            && puzzle.givens.is_some_and(is_attempt)
        {
            return true;
        }
        // One that does not fit is still this puzzle's, unless it may belong to another.
        is_labelled
            && is_full()
            && Role::of_title(&puzzle.title) == Role::Puzzle
            && !self.has_unsolved
            && !numbers_differ(&puzzle.title, record.heading())
    }

    fn add_solution(&mut self, mut solution: Record, puzzle: &Puzzle) {
        self.settle_notes();
        match self.records.pop() {
            Some(last) => self.records.push(choice::pair(last, solution, self.prefer)),
            // The puzzle came down a pipe, and has been handed out.
            None if self.prefer == Prefer::Puzzle => {
                self.note(Note::new(solution.line(), Subject::Solution));
            }
            None => {
                solution.details().puzzle = puzzle.givens;
                self.records.push(solution);
            }
        }
    }

    fn add_state(&mut self, state: &Record) {
        self.settle_notes();
        match self.records.last_mut() {
            Some(puzzle) => choice::add_state(puzzle, state),
            None => self.note(Note::new(state.line(), Subject::State)),
        }
    }
}

/// Whether it stands under a heading such as `[State]`, and is not a sound grid of another puzzle.
/// The numbers of colours only look like one.
fn is_state_of(record: &Record, puzzle: &Puzzle) -> bool {
    let heading = record.heading();
    Role::of_title(heading) == Role::State
        && (record.grid().is_err()
            || puzzle.givens.is_some_and(|givens| keeps_most(record, &givens))
            || heading.to_lowercase().contains("colo"))
}

/// Whether both titles hold a number, and not the same one.
fn numbers_differ(first: &str, second: &str) -> bool {
    let number = |title: &str| {
        let mut runs = title.split(|c: char| !c.is_ascii_digit());
        runs.find_map(|digits| digits.parse::<u64>().ok())
    };
    number(first).zip(number(second)).is_some_and(|(first, second)| first != second)
}
