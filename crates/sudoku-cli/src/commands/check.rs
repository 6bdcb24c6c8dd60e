//! `check`: `yes` or `no` for each grid, and on request why not.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use batch_io::{Batch, Report, Status};
use sudoku_core::prose::counted;
use sudoku_formats::read::Prefer;
use sudoku_report::{Answer, TextStyle};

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

impl Check {
    pub(crate) fn run(mut self) -> anyhow::Result<Status> {
        self.with_filename |= self.input.is_many_files();
        let totals = Totals::default();
        let status = self.input.run_jobs(&self.batch, Prefer::Solution, 1024, |job, report| {
            let answers = match job {
                Ok(chunk) => self.answer(&chunk, report),
                Err(error) => {
                    report.error(error);
                    vec![Answer::Error]
                }
            };
            if self.summary {
                totals.add(&answers);
            }
        })?;
        if self.summary {
            totals.print();
        }
        Ok(status)
    }

    fn answer(&self, chunk: &Chunk<'_>, report: &mut Report) -> Vec<Answer> {
        let answers = Answer::all(&chunk.records);
        if answers.contains(&Answer::No) {
            report.mark(Status::Negative);
        }
        let is_plain = !(self.why || self.json || self.with_filename);
        for (index, &answer) in answers.iter().enumerate() {
            match answer {
                Answer::Yes if is_plain => report.push(b"yes\n"),
                Answer::No if is_plain => report.push(b"no\n"),
                _ => self.tell(chunk, index, report),
            }
        }
        answers
    }

    /// One record's answer, with whatever more was asked for.
    fn tell(&self, chunk: &Chunk<'_>, index: usize, report: &mut Report) {
        let record = &chunk.records[index];
        let table = record.table();
        if self.with_filename && !self.json && (table.is_ok() || !chunk.is_lone) {
            match index {
                0 if chunk.starts_file => write!(report, "{}: ", chunk.source),
                _ => write!(report, "{}:{}: ", chunk.source, record.line()),
            }
        }
        let check = match table {
            Ok(table) => sudoku_report::Check::new(&table),
            Err(error) => return chunk.reject(report, record, error, self.json),
        };
        chunk.write(report, record, &check, self.json);
        if self.why && !self.json {
            write!(report, "{}", check.why(TextStyle::default().colour(self.batch.has_colour())));
        }
    }
}

/// How many of each answer there have been.
#[derive(Default)]
struct Totals {
    yes: AtomicUsize,
    no: AtomicUsize,
    errors: AtomicUsize,
}

impl Totals {
    fn add(&self, answers: &[Answer]) {
        for answer in answers {
            let total = match answer {
                Answer::Yes => &self.yes,
                Answer::No => &self.no,
                Answer::Error => &self.errors,
            };
            total.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn print(self) {
        let [yes, no, errors] = [self.yes, self.no, self.errors].map(AtomicUsize::into_inner);
        // A closed stderr must not change the exit status.
        _ = writeln!(io::stderr(), "{yes} yes, {no} no, {}", counted(errors, "error"));
    }
}
