//! A row of a gradebook: one file's answer, and feedback that its author can act on.

use std::borrow::Cow;
use std::fmt::Display;

use batch_io::printable;
use serde::Serialize;
use sudoku_core::grid::{Cell, CellSet, Entry, Grid, Table};
use sudoku_core::prose::{all_of, counted};
use sudoku_core::solve::{Outcome, solve};
use sudoku_formats::read::{Options, Prefer, Record, read_all};

use crate::{Answer, Check};

/// Feedback has to fit in a spreadsheet's cell, and the first few faults show the way.
const MOST_FAULTS_TOLD: usize = 3;
const MOST_CELLS_TOLD: usize = 8;

/// The puzzle that a class was set, with its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    puzzle: Grid,
    /// None if there are several, of which any is right.
    solution: Option<Grid>,
}

impl Key {
    /// The key of a puzzle, unless it has no solution.
    pub fn new(puzzle: Grid) -> Option<Self> {
        let outcome = solve(&puzzle);
        (outcome != Outcome::None).then(|| Self { puzzle, solution: outcome.solution().copied() })
    }
}

/// The mark of one file.
///
/// ```
/// use sudoku_report::Grade;
///
/// let grades = Grade::of_file("=sum.txt", "1 2 3\n".repeat(9).into(), None, Options::default());
/// assert!(grades[0].csv().starts_with("'=sum.txt,no,,,\"Row 1 has 3 entries, not 9."));
/// # use sudoku_formats::read::Options;
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Grade {
    file: String,
    answer: Answer,
    wrong_cells: Option<usize>,
    empty_cells: Option<usize>,
    feedback: String,
}

impl Grade {
    /// The first line of a gradebook.
    pub const HEADER: &str = "file,answer,wrong_cells,empty_cells,feedback\n";

    /// The grade of a file, or of each file in a zip archive.
    pub fn of_file(name: &str, bytes: Vec<u8>, key: Option<&Key>, options: Options) -> Vec<Self> {
        let options = options.prefer(Prefer::Solution);
        #[cfg(feature = "documents")]
        match sudoku_formats::read::members(&bytes, &options) {
            Ok(None) => {}
            Ok(Some(members)) if members.is_empty() => {
                return vec![Self::unreadable(name, "the archive holds no file")];
            }
            Ok(Some(members)) => {
                let grade = |member: &sudoku_formats::read::Member| {
                    Self::new(&format!("{name}/{}", member.name()), member.records(), key)
                };
                return members.iter().map(grade).collect();
            }
            Err(error) => return vec![Self::unreadable(name, error)],
        }
        vec![Self::new(name, read_all(bytes, options).as_deref(), key)]
    }

    /// The grade of a file that could not be read.
    pub fn unreadable(name: &str, cause: impl Display) -> Self {
        Self::uncounted(name, Answer::Error, &[cause.to_string()])
    }

    fn new(name: &str, records: Result<&[Record], impl Display>, key: Option<&Key>) -> Self {
        let records = match records {
            Ok(records) => records,
            Err(error) => return Self::unreadable(name, error),
        };
        let puzzle = key.map(|key| key.puzzle).or_else(|| restated_puzzle(records));
        let is_puzzle = |record: &Record| puzzle.is_some() && record.grid().ok() == puzzle;
        let mut answers: Vec<_> = records.iter().filter(|record| !is_puzzle(record)).collect();
        if answers.is_empty() {
            answers.extend(records.first());
        }
        let Some(first) = answers.first() else {
            return Self::unreadable(name, "there is no grid");
        };
        if answers.iter().any(|other| other.table() != first.table()) {
            return Self::of_disagreeing(name, &answers);
        }
        match Check::of_record(first, puzzle.as_ref()) {
            Ok(check) => Self::of_check(name, &check, key),
            Err(error) => Self::unreadable(name, format_args!("line {}: {error}", first.line())),
        }
    }

    fn of_disagreeing(name: &str, answers: &[&Record]) -> Self {
        let lines = some_of(answers.iter().map(|record| record.line()), MOST_CELLS_TOLD);
        let fault =
            format!("the file holds {} grids that disagree, at lines {lines}", answers.len());
        let has_table = answers.iter().any(|record| record.table().is_ok());
        let answer = if has_table { Answer::No } else { Answer::Error };
        Self::uncounted(name, answer, &[fault, "hand in one answer".into()])
    }

    fn of_check(name: &str, check: &Check, key: Option<&Key>) -> Self {
        let table = check.table();
        let wrong = match key.and_then(|key| key.solution) {
            Some(solution) => wrong_cells(table, &solution),
            None if key.is_some() && check.answer() == Answer::Yes => Some(CellSet::EMPTY),
            None => None,
        };
        let mut feedback = check.faults(MOST_FAULTS_TOLD);
        if check.answer() == Answer::Yes {
            feedback.push("correct".into());
        } else if key.is_some_and(|key| table.to_grid() == Ok(key.puzzle)) {
            feedback = vec!["the file holds only the puzzle, with nothing filled in".into()];
        } else if let Some(wrong) = wrong
            && !wrong.is_empty()
        {
            let cells = some_of(wrong.iter(), MOST_CELLS_TOLD);
            feedback.push(format!("look again at {}: {cells}", counted(wrong.len(), "cell")));
        }
        let blanks = table.rows().flatten().filter(|&entry| entry == Entry::Blank).count();
        let is_counted = key.is_some() && table.digits().is_some();
        Self {
            wrong_cells: wrong.map(CellSet::len),
            empty_cells: is_counted.then_some(blanks),
            ..Self::uncounted(name, check.answer(), &feedback)
        }
    }

    fn uncounted(name: &str, answer: Answer, feedback: &[String]) -> Self {
        let feedback = feedback.iter().map(|clause| sentence(clause)).collect::<Vec<_>>().join(" ");
        Self { file: name.into(), answer, wrong_cells: None, empty_cells: None, feedback }
    }

    /// `Yes`, `No` or `Error`.
    pub fn answer(&self) -> Answer {
        self.answer
    }

    /// The row as a line of CSV, in which no text can act as a formula.
    pub fn csv(&self) -> String {
        let count =
            |count: Option<usize>| count.map_or_else(String::new, |count| count.to_string());
        let fields: [&str; 5] = [
            &inert(&self.file),
            self.answer.word(),
            &count(self.wrong_cells),
            &count(self.empty_cells),
            &inert(&self.feedback),
        ];
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(fields).expect("writing to memory succeeds");
        let line = writer.into_inner().expect("writing to memory succeeds");
        String::from_utf8_lossy(&line).into_owned()
    }
}

/// The emptiest grid of a file, if it is unfinished and another of its grids carries it on.
fn restated_puzzle(records: &[Record]) -> Option<Grid> {
    let grids = || records.iter().filter_map(|record| record.grid().ok());
    let puzzle = grids().min_by_key(|grid| grid.filled().len())?;
    let carries_on = |grid: Grid| grid != puzzle && grid.extends(&puzzle);
    grids().any(carries_on).then_some(puzzle)
}

/// The cells of a 9x9 table that hold something other than the solution's digit.
fn wrong_cells(table: &Table, solution: &Grid) -> Option<CellSet> {
    let grid = table.digits()?;
    let entries = Cell::all().zip(table.rows().flatten());
    let wrong = entries
        .filter(|&(cell, entry)| entry != Entry::Blank && grid.get(cell) != solution.get(cell));
    Some(wrong.map(|(cell, _)| cell).collect())
}

/// `a, b and c`, or with too many, `a, b and 5 more`.
fn some_of(items: impl Iterator<Item: Display>, most: usize) -> String {
    let mut items: Vec<_> = items.map(|item| item.to_string()).collect();
    if items.len() > most {
        let more = items.len() - most;
        items.truncate(most);
        items.push(format!("{more} more"));
    }
    all_of(items)
}

/// A clause as a sentence. A cell's name keeps its small letter.
fn sentence(clause: &str) -> String {
    let first_word = clause.split(' ').next().unwrap_or("");
    if first_word.is_empty() || !first_word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return format!("{clause}.");
    }
    format!("{}{}.", clause[..1].to_ascii_uppercase(), &clause[1..])
}

/// Text that a spreadsheet shows and does not evaluate.
fn inert(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}").into()
    } else {
        text
    }
}
