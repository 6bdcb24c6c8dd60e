//! `count`: how many solutions each puzzle has.

use batch_io::{Batch, Status};
use serde::Serialize;
use sudoku_core::solve::count_all;

use crate::input::Input;
use crate::proper::{Flaw, UNIQUE};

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

#[derive(Serialize)]
struct Details {
    count: u64,
    /// Whether the search ended before the limit.
    complete: bool,
}

impl Count {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        // A long count fills the solver by itself, and should not hold back many other answers.
        let size = if self.limit <= 1000 { 1024 } else { 256 };
        self.input.run(&self.batch, size, |chunk, report| {
            let counts = count_all(&chunk.grids(), self.limit);
            chunk.answer(report, self.json, counts, |report, _, record, count| {
                let complete = count < self.limit;
                if self.json {
                    chunk.json(
                        report,
                        record,
                        status(count, complete),
                        Details { count, complete },
                    );
                } else {
                    writeln!(report, "{count}{}", if complete { "" } else { "+" });
                }
            });
        })
    }
}

fn status(count: u64, complete: bool) -> &'static str {
    match count {
        0 => Flaw::None.word(),
        1 if complete => UNIQUE,
        1 => "solvable",
        _ => Flaw::Multiple.word(),
    }
}
