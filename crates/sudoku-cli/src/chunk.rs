//! Some records of one file, and the ways to answer one that all commands share.

use std::fmt::Display;

use batch_io::{Progress, Report, Source, Status, printable};
use serde::Serialize;
use sudoku_core::grid::{Grid, InPlay};
use sudoku_core::kind::{Budget, Puzzle};
use sudoku_formats::read::{Content, Note, Record, RecordError};
use sudoku_report::{Failure, attempt_at};

pub(crate) struct Chunk<'a> {
    pub(crate) source: &'a Source,
    pub(crate) records: Vec<Record>,
    /// How many records came before these, in all files.
    pub(crate) earlier: u64,
    pub(crate) starts_file: bool,
    /// Whether this is one record, and the file holds no other.
    pub(crate) is_lone: bool,
    /// The size that the first record's shape gave it, unless that was told already for this file.
    pub(crate) new_size: Option<usize>,
    pub(crate) max_steps: u64,
    pub(crate) progress: Progress,
}

/// A report's JSON, with the place of its record and whatever was passed over there.
#[derive(Serialize)]
pub(crate) struct Located<T> {
    pub(crate) file: String,
    pub(crate) line: Option<u64>,
    #[serde(flatten)]
    pub(crate) answer: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) notes: Vec<String>,
}

impl Chunk<'_> {
    /// Each record, with how many came before it in all files.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (u64, &Record)> {
        (self.earlier..).zip(&self.records)
    }

    /// The grids of the records that hold one, to be worked on together.
    pub(crate) fn grids(&self) -> Vec<Grid> {
        let mut grids = Vec::with_capacity(self.records.len());
        for record in &self.records {
            match record.content() {
                Content::Line(grid) => grids.push(*grid),
                _ => grids.extend(record.grid()),
            }
        }
        grids
    }

    /// Has `write` give the `answers`, one for each of [`Self::grids`], and those of `of_kind` for
    /// puzzles of other kinds. It is also told the record, and how many came before it.
    pub(crate) fn answer<T>(
        &self,
        report: &mut Report,
        as_json: bool,
        answers: impl IntoIterator<Item = T>,
        of_kind: impl Fn(&Puzzle, &mut Budget) -> Result<T, Failure>,
        write: impl Fn(&mut Report, u64, &Record, T),
    ) {
        let mut answers = answers.into_iter();
        for (earlier, record) in self.numbered() {
            if !matches!(record.content(), Content::Line(_))
                && let Err(error) = record.grid()
            {
                let answer = match record.other_kind() {
                    Some(puzzle) => self.search(record, |budget| of_kind(puzzle, budget)),
                    None => Err(failure(error)),
                };
                match answer {
                    Ok(answer) => write(report, earlier, record, answer),
                    Err(failure) => self.reject(report, record, &failure, as_json),
                }
            } else if let Some(answer) = answers.next() {
                write(report, earlier, record, answer);
            }
        }
    }

    /// Does a record's work within `--max-steps`, and shows how far a long search has come.
    pub(crate) fn search<T>(
        &self,
        record: &Record,
        work: impl FnOnce(&mut Budget) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let (line, most) = (record.line(), self.max_steps);
        let show =
            |steps| self.progress.say(format!("line {line}: {steps} of at most {most} steps"));
        let mut budget = Budget::new(most).watch(&show);
        match work(&mut budget) {
            Err(failure) if budget.spent() == most => {
                Err(Failure::new(format_args!("{}; raise --max-steps to go on", failure.message())))
            }
            answer => answer,
        }
    }

    /// Tells on stderr that a bare table or line was not taken for a 9x9.
    pub(crate) fn note_size(&self, report: &mut Report) {
        if let (Some(size), [record, ..]) = (self.new_size, &self.records[..]) {
            let (name, line) = (self.name(record), record.line());
            report.note(format_args!("{name}:{line}: read as {size}x{size}, by its shape"));
        }
    }

    /// Writes a record's answer as a line of JSON or of text.
    pub(crate) fn write(
        &self,
        report: &mut Report,
        record: &Record,
        answer: &(impl Serialize + Display),
        as_json: bool,
    ) {
        if as_json { self.json(report, record, answer) } else { writeln!(report, "{answer}") }
    }

    /// Writes a record's answer as a line of JSON.
    pub(crate) fn json(&self, report: &mut Report, record: &Record, answer: &impl Serialize) {
        let note = |note: &Note| format!("line {}: {note}", note.line());
        let notes = record.notes().iter().map(note).collect();
        report.json(&Located { file: self.file(record), line: Some(record.line()), answer, notes });
    }

    /// Tells on stderr what was passed over on the way to a record.
    pub(crate) fn notes(&self, report: &mut Report, record: &Record) {
        for note in record.notes() {
            report.note(format_args!("{}:{}: {note}", self.name(record), note.line()));
        }
    }

    /// The name of a record's file, safe for a terminal.
    pub(crate) fn name(&self, record: &Record) -> String {
        printable(&self.file(record)).into_owned()
    }

    fn file(&self, record: &Record) -> String {
        let file = self.source.path().to_string_lossy();
        match record.member() {
            Some(member) => format!("{file}/{member}"),
            None => file.into_owned(),
        }
    }

    /// Answers a record that holds no grid: `error` in its place, and the cause on stderr or in the JSON.
    pub(crate) fn reject(
        &self,
        report: &mut Report,
        record: &Record,
        failure: &Failure,
        as_json: bool,
    ) {
        // If that was all the file held, it is a bad file, which prints nothing but JSON.
        if as_json || !self.is_lone {
            self.write(report, record, failure, as_json);
        }
        if as_json {
            report.mark(Status::Trouble);
        } else {
            report.error(format_args!(
                "{}:{}: {}",
                self.name(record),
                record.line(),
                failure.message()
            ));
        }
    }
}

/// A record's error, with the flag that mends it if there is one.
pub(crate) fn failure(error: RecordError) -> Failure {
    match error {
        RecordError::SeveralGrids(_) => {
            Failure::new(format_args!("{error}; choose one with --column"))
        }
        _ => error.into(),
    }
}

/// The position that a record holds, as an attempt at `puzzle` if there is one.
pub(crate) fn position(record: &Record, puzzle: Option<&Grid>) -> Result<InPlay, Failure> {
    let position = record.position().map_err(failure)?;
    match puzzle {
        Some(puzzle) => attempt_at(puzzle, position),
        None => Ok(position),
    }
}
