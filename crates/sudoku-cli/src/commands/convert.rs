//! `convert`: the same grids in another format.

use batch_io::{Batch, Status};
use sudoku_core::generate::canonical;
use sudoku_core::kind::Puzzle;
use sudoku_formats::write::Format;
use sudoku_report::Failure;

use crate::chunk::failure;
use crate::input::Input;
use crate::spelling;

/// Write the same grids in another format
#[derive(clap::Args)]
pub(crate) struct Convert {
    /// The format to write; `sdk` and `coordinates` hold one grid
    #[arg(long, value_name = "FORMAT", value_parser = spelling::formats(), ignore_case = true)]
    to: Format,
    /// Rearrange each ordinary 9x9 into the least of its forms, so that twins come out equal
    #[arg(long)]
    canonical: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

impl Convert {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        self.input.run(&self.batch, if self.canonical { 16 } else { 1024 }, |chunk, report| {
            for (earlier, record) in chunk.numbered() {
                match (record.grid(), record.other_kind()) {
                    (Ok(grid), _) => {
                        let grid = if self.canonical { canonical(&grid) } else { grid };
                        spelling::write_grid(report, self.to, &grid, earlier);
                    }
                    (_, Some(puzzle)) => match self.spell(puzzle) {
                        Ok(text) => spelling::write_text(report, self.to, &text, earlier),
                        Err(failure) => chunk.reject(report, record, &failure, false),
                    },
                    (Err(error), None) => chunk.reject(report, record, &failure(error), false),
                }
            }
        })
    }

    fn spell(&self, puzzle: &Puzzle) -> Result<String, Failure> {
        if self.canonical {
            let kind = puzzle.kind();
            return Err(Failure::new(format_args!(
                "only an ordinary 9x9 has a canonical form here, and this is a {kind}"
            )));
        }
        self.to.spell_puzzle(puzzle).map_err(Failure::new)
    }
}
