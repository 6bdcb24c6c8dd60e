//! `check`: `yes` or `no` for each grid, and on request why not.

mod json;
mod why;

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use batch_io::{Batch, Report, Status};
use sudoku_core::check::{are_valid, is_valid_table};
use sudoku_formats::read::{Content, Prefer, Record, RecordError};

use crate::chunk::Chunk;
use crate::input::Input;

/// Print `yes` for each true Sudoku square, and `no` for any other table
#[derive(clap::Args)]
pub(crate) struct Check {
    /// After `no`, list every broken rule and mark its cells on the board
    #[arg(long)]
    why: bool,
    /// Print a JSON object for each grid, with its problems
    #[arg(long)]
    json: bool,
    /// Put the file's name before each answer, even for one file
    #[arg(short = 'H', long)]
    with_filename: bool,
    /// Count the answers, on stderr
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    pub(crate) input: Input,
    #[command(flatten)]
    batch: Batch,
}

type Verdict<'a> = Result<bool, &'a RecordError>;

impl Check {
    pub(crate) fn run(mut self) -> anyhow::Result<Status> {
        self.with_filename |= self.input.is_many_files();
        let tally = Tally::default();
        let status =
            self.input.run_jobs(&self.batch, Prefer::Solution, 1024, |job, report| match job {
                Ok(chunk) => {
                    let verdicts = verdicts(&chunk.records);
                    self.answer(&chunk, &verdicts, report);
                    if self.summary {
                        verdicts.iter().for_each(|verdict| tally.add(verdict.ok()));
                    }
                }
                Err(error) => {
                    tally.add(None);
                    report.error(error);
                }
            })?;
        if self.summary {
            let [yes, no, errors] = [tally.yes, tally.no, tally.errors].map(AtomicU64::into_inner);
            let plural = if errors == 1 { "" } else { "s" };
            // A closed stderr must not change the exit status.
            _ = writeln!(io::stderr(), "{yes} yes, {no} no, {errors} error{plural}");
        }
        Ok(status)
    }

    fn answer(&self, chunk: &Chunk<'_>, verdicts: &[Verdict<'_>], report: &mut Report) {
        if verdicts.contains(&Ok(false)) {
            report.mark(Status::Negative);
        }
        if !(self.why || self.json || self.with_filename) && verdicts.iter().all(Result::is_ok) {
            return report.push(&bare_answers(verdicts));
        }
        let has_colour = self.why && self.batch.has_colour();
        for (index, (record, verdict)) in chunk.records.iter().zip(verdicts).enumerate() {
            if self.with_filename && !self.json && (verdict.is_ok() || !chunk.is_lone) {
                match index {
                    0 if chunk.starts_file => write!(report, "{}: ", chunk.source),
                    _ => write!(report, "{}:{}: ", chunk.source, record.line()),
                }
            }
            match *verdict {
                Err(error) => chunk.reject(report, record, error, self.json),
                Ok(valid) if self.json => {
                    chunk.json(report, record, word(valid), json::details(record, valid))
                }
                Ok(valid) => writeln!(report, "{}", word(valid)),
            }
            if self.why
                && !self.json
                && *verdict == Ok(false)
                && let Ok(table) = record.table()
            {
                why::explain(&table, has_colour, report);
            }
        }
    }
}

#[derive(Default)]
struct Tally {
    yes: AtomicU64,
    no: AtomicU64,
    errors: AtomicU64,
}

impl Tally {
    fn add(&self, valid: Option<bool>) {
        let count = valid.map_or(&self.errors, |valid| if valid { &self.yes } else { &self.no });
        count.fetch_add(1, Ordering::Relaxed);
    }
}

/// Grids of one line are checked together, with vectors; any other table by the assignment's function.
fn verdicts(records: &[Record]) -> Vec<Verdict<'_>> {
    let lines = records.iter().filter_map(|record| {
        if let Content::Line(grid) = record.content() { Some(grid) } else { None }
    });
    let mut line_verdicts = are_valid(lines).into_iter();
    let verdicts = records.iter().map(|record| match record.content() {
        Content::Line(_) => Ok(line_verdicts.next() == Some(true)),
        Content::Table(table) => Ok(is_valid_table(table)),
        Content::Unreadable(error) => Err(error),
    });
    verdicts.collect()
}

/// No branch depends on a verdict, as wrong guesses about it would cost more than the check itself.
fn bare_answers(verdicts: &[Verdict<'_>]) -> Vec<u8> {
    let (mut text, mut length) = (vec![0; 4 * verdicts.len()], 0);
    for verdict in verdicts {
        let valid = usize::from(verdict.unwrap_or(false));
        text[length..length + 4].copy_from_slice([b"no\n ", b"yes\n"][valid]);
        length += 3 + valid;
    }
    text.truncate(length);
    text
}

fn word(valid: bool) -> &'static str {
    if valid { "yes" } else { "no" }
}
