//! The command line: the assignment's bare form, and the commands.

use batch_io::{Manual, Status};
use clap::{CommandFactory, Parser};

use crate::commands::Command;
use crate::commands::check::Check;

const EXAMPLES: &str = "\
Examples:
  sudoku-cli grid.txt                       yes or no
  sudoku-cli check --why submissions/       what is wrong with each, cell by cell
  sudoku-cli grade --puzzle p.txt class.zip a gradebook, with feedback for each file
  sudoku-cli solve --why puzzle.txt         the solution, or why there is not just one
  sudoku-cli hint --puzzle p.txt mine.txt   my first mistake, or else the next step
  sudoku-cli convert --to line sheet.xlsx   the same grid in another format
  sudoku-cli generate -n 12 --level easy | sudoku-cli print -o week.pdf

Exit status: 0 if every answer is the good one, 1 if some answer is not, 2 if some input could not
be used. Without a command, `no` also exits with 0.";

/// Check, solve, explain, rate, generate and print Sudoku, in whatever format they were saved.
///
/// With no command, print `yes` if a file holds a true Sudoku square, and `no` if not.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    check: Check,
    #[command(flatten)]
    manual: Manual,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        if let Some(printed) = self.manual.print::<Self>() {
            return Ok(printed?);
        }
        if let Some(command) = self.command {
            return command.run();
        }
        if let Some(typed) = self.check.input.first_if_missing()
            && let Some(command) = similar_command(typed)
        {
            anyhow::bail!(
                "there is no file or command `{typed}`; did you mean `sudoku-cli {command}`?"
            );
        }
        // `no` is an answer like `yes` here, so that cargo and markers' scripts add nothing to it.
        Ok(match self.check.run()? {
            Status::Negative => Status::Success,
            status => status,
        })
    }
}

fn similar_command(typed: &str) -> Option<String> {
    let (program, typed) = (Args::command(), typed.to_lowercase());
    let distance = |name: &str| {
        if typed.len() >= 3 && name.starts_with(&typed) {
            0
        } else {
            strsim::damerau_levenshtein(&typed, name)
        }
    };
    let nearest =
        program.get_subcommands().map(clap::Command::get_name).min_by_key(|name| distance(name))?;
    (distance(nearest) <= 2 && !typed.contains(['.', '/', '\\'])).then(|| nearest.to_owned())
}
