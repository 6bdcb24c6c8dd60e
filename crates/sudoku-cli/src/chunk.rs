//! Some records of one file, and the ways to answer one that all commands share.

use std::borrow::Cow;
use std::fmt::Display;

use batch_io::{Report, Source, Status};
use serde::Serialize;
use sudoku_core::grid::Grid;
use sudoku_formats::read::{Content, Record, RecordError};
use sudoku_report::Failure;

pub(crate) struct Chunk<'a> {
    pub(crate) source: &'a Source,
    pub(crate) records: Vec<Record>,
    /// How many records came before these, in all files.
    pub(crate) earlier: u64,
    pub(crate) starts_file: bool,
    /// Whether this is one record, and the file holds no other.
    pub(crate) is_lone: bool,
}

/// A report's JSON, after the place of its record.
#[derive(Serialize)]
struct Located<'a, T> {
    file: Cow<'a, str>,
    line: u64,
    #[serde(flatten)]
    answer: T,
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

    /// Has `write` give the `answers`, one for each of [`Self::grids`], and rejects the other records.
    /// It is also told the record, and how many came before it.
    pub(crate) fn answer<T>(
        &self,
        report: &mut Report,
        as_json: bool,
        answers: impl IntoIterator<Item = T>,
        write: impl Fn(&mut Report, u64, &Record, T),
    ) {
        let mut answers = answers.into_iter();
        for (earlier, record) in self.numbered() {
            if !matches!(record.content(), Content::Line(_))
                && let Err(error) = record.grid()
            {
                self.reject(report, record, &error, as_json);
            } else if let Some(answer) = answers.next() {
                write(report, earlier, record, answer);
            }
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
        let file = self.source.path().to_string_lossy();
        report.json(&Located { file, line: record.line(), answer });
    }

    /// Answers a record that holds no grid: `error` in its place, and the cause on stderr or in the JSON.
    pub(crate) fn reject(
        &self,
        report: &mut Report,
        record: &Record,
        error: &RecordError,
        as_json: bool,
    ) {
        // If that was all the file held, it is a bad file, which prints nothing but JSON.
        if as_json || !self.is_lone {
            self.write(report, record, &Failure::new(error), as_json);
        }
        if as_json {
            report.mark(Status::Trouble);
        } else {
            report.error(format_args!("{}:{}: {error}", self.source, record.line()));
        }
    }
}
