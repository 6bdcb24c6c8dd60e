//! `count`: how many solutions each puzzle has.

use batch_io::{Batch, Status};
use sudoku_core::kind::Budget;

use crate::input::Input;

/// Print the number of solutions of each puzzle
#[derive(clap::Args)]
pub(crate) struct Count {
    /// Stop at this many solutions, and print `N+`
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

impl Count {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        // A long count fills the solver by itself, and should not hold back many other answers.
        let size = if self.limit <= 1000 { 1024 } else { 256 };
        self.input.run(&self.batch, size, |chunk, report| {
            let counts = sudoku_report::Count::all(&chunk.grids(), self.limit);
            let of_kind = |puzzle: &_, budget: &mut Budget| {
                Ok(sudoku_report::Count::of_kind(puzzle, self.limit, budget)?)
            };
            chunk.answer(report, self.json, counts, of_kind, |report, _, record, count| {
                chunk.write(report, record, &count, self.json);
            });
        })
    }
}
