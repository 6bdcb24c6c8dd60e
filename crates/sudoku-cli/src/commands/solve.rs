//! `solve`: each puzzle's one solution, or `none`, or `multiple`, and on request why.

use batch_io::{Batch, Report, Status};
use sudoku_core::solve::solve_all;
use sudoku_formats::write::Format;
use sudoku_report::TextStyle;

use crate::chunk::Chunk;
use crate::input::Input;
use crate::spelling;

/// Print each puzzle's one solution, or `none`, or `multiple`
#[derive(clap::Args)]
pub(crate) struct Solve {
    /// After `none` or `multiple`, show the cause and how to correct the puzzle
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
        self.input.run(&self.batch, size, |chunk, report| self.answer(chunk, report))
    }

    fn answer(&self, chunk: &Chunk<'_>, report: &mut Report) {
        let puzzles = chunk.grids();
        let answers: Vec<_> = if self.why {
            puzzles.iter().map(sudoku_report::Solve::with_reason).collect()
        } else {
            solve_all(&puzzles).into_iter().map(sudoku_report::Solve::from).collect()
        };
        let is_drawn = chunk.is_lone && self.batch.is_terminal();
        let format = self.to.unwrap_or(if is_drawn { Format::Pretty } else { Format::Line });
        let style = TextStyle::default().colour(self.batch.has_colour());
        chunk.answer(report, self.json, &answers, |report, earlier, record, answer| {
            let solution = answer.outcome().solution();
            if solution.is_none() {
                report.mark(Status::Negative);
            }
            if self.why && !self.json {
                chunk.notes(report, record);
            }
            if self.json {
                chunk.json(report, record, answer);
            } else if let Some(solution) = solution {
                spelling::write_grid(report, format, solution, earlier);
            } else {
                let separator = if earlier > 0 { format.separator() } else { None };
                write!(report, "{}{answer}\n{}", separator.unwrap_or(""), answer.why(style));
            }
        });
    }
}
