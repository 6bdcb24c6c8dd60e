//! `explain`: the steps that solve each puzzle, each with its reason.

mod board;
mod json;
mod text;

use batch_io::{Batch, Report, Status};
use sudoku_core::grid::{Grid, Notation};
use sudoku_core::logic::{Difficulty, Options, Position, Step};
use sudoku_core::solve::solve;

use crate::chunk::Chunk;
use crate::input::Input;
use crate::proper::{Flaw, UNIQUE};
use text::Teacher;

/// Solve each puzzle step by step, as a person would, and give the reason for every step
#[derive(clap::Args)]
pub(crate) struct Explain {
    /// Give only the next step
    #[arg(long)]
    next: bool,
    /// Give only the steps that it takes to fill one more cell
    #[arg(long, conflicts_with = "next")]
    next_digit: bool,
    /// Draw the candidates at each step, with its pattern marked
    #[arg(long, conflicts_with = "json")]
    boards: bool,
    /// Call cells A3, as the game does, instead of r1c3
    #[arg(long)]
    letters: bool,
    /// Leave out the techniques that assume one solution; the rating may then differ from `rate`
    #[arg(long)]
    no_uniqueness: bool,
    /// Print a JSON object for each puzzle, with its steps
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

/// The steps to be told for one puzzle.
struct Lesson {
    puzzle: Grid,
    steps: Vec<Step>,
    /// The puzzle's difficulty, unless the steps were cut short on request.
    difficulty: Option<Difficulty>,
}

impl Explain {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let is_many_files = self.input.is_many_files();
        self.input.run(&self.batch, 4, |chunk, report| {
            self.answer(
                chunk,
                is_many_files || chunk.earlier > 0 || chunk.records.len() > 1,
                report,
            );
        })
    }

    fn answer(&self, chunk: &Chunk<'_>, has_headings: bool, report: &mut Report) {
        let notation = if self.letters { Notation::Lettered } else { Notation::RowColumn };
        let teacher =
            Teacher { notation, draws_boards: self.boards, has_colour: self.batch.has_colour() };
        for (earlier, record) in chunk.numbered() {
            let screened = record.grid().map(|puzzle| (puzzle, Flaw::of(&solve(&puzzle))));
            if has_headings && !self.json && (screened.is_ok() || !chunk.is_lone) {
                let gap = if earlier == 0 { "" } else { "\n" };
                writeln!(report, "{gap}== {}:{} ==", chunk.source, record.line());
            }
            match screened {
                Err(error) => chunk.reject(report, record, &error, self.json),
                Ok((puzzle, Some(flaw))) => {
                    report.mark(Status::Negative);
                    if self.json {
                        let lesson = Lesson { puzzle, steps: Vec::new(), difficulty: None };
                        chunk.json(report, record, flaw.word(), json::details(&lesson, notation));
                    } else {
                        writeln!(report, "{}: {flaw}", flaw.word());
                    }
                }
                Ok((puzzle, None)) if self.json => {
                    let details = json::details(&self.lesson(puzzle), notation);
                    chunk.json(report, record, UNIQUE, details);
                }
                Ok((puzzle, None)) => teacher.tell(&self.lesson(puzzle), report),
            }
        }
    }

    fn lesson(&self, puzzle: Grid) -> Lesson {
        let all = Options::default();
        let options = if self.no_uniqueness { all.without_uniqueness() } else { all };
        let (mut position, mut steps, mut is_cut) = (Position::new(&puzzle), Vec::new(), false);
        for step in position.steps(options) {
            is_cut = self.next || self.next_digit && step.placement().is_some();
            steps.push(step);
            if is_cut {
                break;
            }
        }
        let difficulty = (!is_cut || position.is_full()).then(|| Difficulty::of(&steps, &position));
        Lesson { puzzle, steps, difficulty }
    }
}
