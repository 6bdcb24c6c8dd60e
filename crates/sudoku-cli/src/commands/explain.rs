//! `explain`: the steps that solve each puzzle, each with its reason.

use batch_io::{Batch, Report, Status};
use sudoku_core::grid::Notation;
use sudoku_core::logic::Options;
use sudoku_core::solve::Outcome;
use sudoku_report::{ExplainOptions, Extent, TextStyle};

use crate::chunk::{Chunk, failure};
use crate::input::Input;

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

impl Explain {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let is_many_files = self.input.is_many_files();
        self.input.run(&self.batch, 4, |chunk, report| {
            let has_headings = is_many_files || chunk.earlier > 0 || chunk.records.len() > 1;
            self.answer(chunk, has_headings, report);
        })
    }

    fn answer(&self, chunk: &Chunk<'_>, has_headings: bool, report: &mut Report) {
        let style = TextStyle::default().boards(self.boards).colour(self.batch.has_colour());
        for (earlier, record) in chunk.numbered() {
            let puzzle = record.grid();
            if has_headings && !self.json && (puzzle.is_ok() || !chunk.is_lone) {
                let gap = if earlier == 0 { "" } else { "\n" };
                writeln!(report, "{gap}== {}:{} ==", chunk.source, record.line());
            }
            let explain = match puzzle {
                Ok(puzzle) => sudoku_report::Explain::new(&puzzle, self.options()),
                Err(error) => {
                    chunk.reject(report, record, &failure(error), self.json);
                    continue;
                }
            };
            if explain.outcome().solution().is_none() {
                report.mark(Status::Negative);
            }
            if self.json {
                chunk.json(report, record, &explain);
                continue;
            }
            let advice = match explain.outcome() {
                Outcome::Unique(_) => "",
                Outcome::None => "; `solve --why` finds the digits at fault",
                Outcome::Multiple => "; `solve --why` finds clues to add",
            };
            writeln!(report, "{}{advice}", explain.text(style).trim_end());
        }
    }

    fn options(&self) -> ExplainOptions {
        let extent = match (self.next, self.next_digit) {
            (true, _) => Extent::NextStep,
            (_, true) => Extent::NextDigit,
            _ => Extent::Whole,
        };
        let all = Options::default();
        ExplainOptions::default()
            .extent(extent)
            .logic(if self.no_uniqueness { all.without_uniqueness() } else { all })
            .notation(if self.letters { Notation::Lettered } else { Notation::RowColumn })
    }
}
