//! `convert`: the same grids in another format.

use batch_io::{Batch, Status};
use sudoku_formats::write::Format;

use crate::chunk::failure;
use crate::input::Input;
use crate::spelling;

/// Write the same grids in another format
#[derive(clap::Args)]
pub(crate) struct Convert {
    /// The format to write; `sdk` and `coordinates` hold one grid
    #[arg(long, value_name = "FORMAT", value_parser = spelling::formats(), ignore_case = true)]
    to: Format,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

impl Convert {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        self.input.run(&self.batch, 1024, |chunk, report| {
            for (earlier, record) in chunk.numbered() {
                match record.grid() {
                    Ok(grid) => spelling::write_grid(report, self.to, &grid, earlier),
                    Err(error) => chunk.reject(report, record, &failure(error), false),
                }
            }
        })
    }
}
