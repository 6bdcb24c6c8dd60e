//! `solve`: each puzzle's one solution, or `none`, or `multiple`, and on request why.

mod json;
mod why;

use batch_io::{Batch, Report, Status};
use sudoku_core::grid::Grid;
use sudoku_core::solve::{Diagnosis, Outcome, diagnose, solve_all};
use sudoku_formats::write::Format;

use crate::chunk::Chunk;
use crate::input::Input;
use crate::proper::{Flaw, UNIQUE};
use crate::spelling;

/// Print each puzzle's one solution, or `none`, or `multiple`
#[derive(clap::Args)]
pub(crate) struct Solve {
    /// After `none` or `multiple`, show the cause and how to mend the puzzle
    #[arg(long)]
    why: bool,
    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// The format of the solutions [default: line; pretty for a lone puzzle on a terminal]
    #[arg(long, value_name = "FORMAT", value_parser = spelling::formats(), ignore_case = true)]
    #[arg(conflicts_with = "json")]
    to: Option<Format>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

impl Solve {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let size = if self.why { 64 } else { 1024 };
        self.input.run(&self.batch, size, |chunk, report| {
            let puzzles = chunk.grids();
            let outcomes = solve_all(&puzzles);
            let (answers, format) = (puzzles.iter().zip(&outcomes), self.format(chunk));
            chunk.answer(
                report,
                self.json,
                answers,
                |report, earlier, record, (puzzle, outcome)| {
                    let flaw = Flaw::of(outcome);
                    if flaw.is_some() {
                        report.mark(Status::Negative);
                    }
                    if self.json {
                        let details =
                            json::details(outcome, self.diagnosis(puzzle, outcome).as_ref());
                        chunk.json(report, record, flaw.map_or(UNIQUE, Flaw::word), details);
                    } else if let Outcome::Unique(solution) = outcome {
                        spelling::write_grid(report, format, solution, earlier);
                    } else if let Some(flaw) = flaw {
                        self.write_flaw(report, format, puzzle, flaw, earlier);
                    }
                },
            );
        })
    }

    fn format(&self, chunk: &Chunk<'_>) -> Format {
        let is_drawn = chunk.is_lone && self.batch.is_terminal();
        self.to.unwrap_or(if is_drawn { Format::Pretty } else { Format::Line })
    }

    fn diagnosis(&self, puzzle: &Grid, outcome: &Outcome) -> Option<Diagnosis> {
        self.why.then(|| match outcome {
            Outcome::Unique(solution) => Diagnosis::Unique(*solution),
            _ => diagnose(puzzle),
        })
    }

    fn write_flaw(
        &self,
        report: &mut Report,
        format: Format,
        puzzle: &Grid,
        flaw: Flaw,
        earlier: u64,
    ) {
        if let Some(separator) = format.separator().filter(|_| earlier > 0) {
            report.push(separator.as_bytes());
        }
        report.push(flaw.word().as_bytes());
        report.push(b"\n");
        if self.why {
            why::explain(puzzle, &diagnose(puzzle), self.batch.has_colour(), report);
        }
    }
}
