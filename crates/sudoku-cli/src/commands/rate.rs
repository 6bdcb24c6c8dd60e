//! `rate`: each puzzle's rating, level and hardest technique.

use batch_io::{Batch, Report, Status};
use serde::Serialize;
use sudoku_core::grid::Grid;
use sudoku_core::logic::{Difficulty, Technique, rate};
use sudoku_core::solve::solve_all;

use crate::input::Input;
use crate::proper::{Flaw, UNIQUE};

const NOTES: &str = "\
Each line has the puzzle, its rating, its level and its hardest technique, with tabs between them.
Levels: easy below 1.5, medium below 2.5, hard below 5.0, diabolical from there.
A rating such as `9.5+` is a lower bound: the puzzle needs nested chains.";

/// Rate each puzzle on the Sudoku Explainer scale
#[derive(clap::Args)]
#[command(after_help = NOTES)]
pub(crate) struct Rate {
    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

impl Rate {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        self.input.run(&self.batch, 64, |chunk, report| {
            let puzzles = chunk.grids();
            let answers = puzzles.iter().zip(solve_all(&puzzles));
            chunk.answer(report, self.json, answers, |report, _, record, (puzzle, outcome)| {
                let rated = Flaw::of(&outcome).map_or_else(|| Ok(rate(puzzle)), Err);
                if rated.is_err() {
                    report.mark(Status::Negative);
                }
                if self.json {
                    let status = rated.map_or_else(Flaw::word, |_| UNIQUE);
                    chunk.json(report, record, status, Summary::new(puzzle, rated.ok()));
                } else {
                    write_line(report, puzzle, rated);
                }
            });
        })
    }
}

fn write_line(report: &mut Report, puzzle: &Grid, rated: Result<Difficulty, Flaw>) {
    report.push(&puzzle.to_line());
    match rated {
        Ok(difficulty) => {
            let hardest = hardest(difficulty).unwrap_or("-");
            writeln!(report, "\t{difficulty}\t{}\t{hardest}", difficulty.level());
        }
        Err(flaw) => writeln!(report, "\t-\t{}", flaw.word()),
    }
}

/// The name of the hardest technique needed. A full grid needs none.
fn hardest(difficulty: Difficulty) -> Option<&'static str> {
    let beyond = (!difficulty.is_complete()).then_some("Nested forcing chains");
    difficulty.hardest().map(Technique::name).or(beyond)
}

/// The keys that `rate` and `explain` share. Each is always there, `null` if it does not apply.
#[derive(Serialize)]
pub(super) struct Summary {
    puzzle: String,
    pub(super) rating: Option<f64>,
    level: Option<&'static str>,
    hardest: Option<&'static str>,
    complete: bool,
}

impl Summary {
    pub(super) fn new(puzzle: &Grid, difficulty: Option<Difficulty>) -> Self {
        Self {
            puzzle: puzzle.to_string(),
            rating: difficulty.map(|difficulty| difficulty.rating().into()),
            level: difficulty.map(|difficulty| difficulty.level().name()),
            hardest: difficulty.and_then(hardest),
            complete: difficulty.is_some_and(Difficulty::is_complete),
        }
    }
}
