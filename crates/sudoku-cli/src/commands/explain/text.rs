//! A lesson as numbered steps, and the verdict at their end.

use batch_io::Report;
use sudoku_core::grid::Notation;
use sudoku_core::logic::{Difficulty, Position, Step};
use textwrap::{Options, WordSplitter};

use super::Lesson;
use super::board::{self, Board};

/// Fixed, so that the output is the same on every terminal and in a file.
const WIDTH: usize = 80;

/// How lessons are told.
pub(super) struct Teacher {
    pub(super) notation: Notation,
    pub(super) draws_boards: bool,
    pub(super) has_colour: bool,
}

impl Teacher {
    pub(super) fn tell(&self, lesson: &Lesson, report: &mut Report) {
        if self.draws_boards && !lesson.steps.is_empty() {
            writeln!(report, "{}\n", board::KEY);
        }
        let mut position = Position::new(&lesson.puzzle);
        for (number, step) in (1..).zip(&lesson.steps) {
            let gap = if number == 1 { "" } else { "\n" };
            writeln!(report, "{gap}{number}. {} ({})", step.technique(), step.rating());
            if self.draws_boards {
                write!(report, "\n{}\n", self.board(&position, Some(step)));
            }
            step.reason(self.notation).lines().for_each(|line| wrap(report, "   ", line));
            wrap(report, "   ", &format!("So {}.", step.conclusion(self.notation)));
            position.apply(step);
        }
        let Some(difficulty) = lesson.difficulty else { return };
        if !lesson.steps.is_empty() {
            writeln!(report);
        }
        wrap(report, "", &verdict(&lesson.steps, difficulty));
        write!(report, "\n{}", self.board(&position, None));
    }

    fn board<'a>(&self, position: &'a Position, step: Option<&'a Step>) -> Board<'a> {
        Board { position, step, notation: self.notation, has_colour: self.has_colour }
    }
}

fn verdict(steps: &[Step], difficulty: Difficulty) -> String {
    let rated = format!("Rating {difficulty}, {}", difficulty.level());
    let hardest = steps.iter().position(|step| step.rating() == difficulty.rating());
    match (difficulty.is_complete(), hardest) {
        (true, None) => "The grid is full, so there is nothing to explain.".to_owned(),
        (true, Some(index)) => format!(
            "Solved. {rated}: the hardest step is number {}, {}.",
            index + 1,
            steps[index].technique(),
        ),
        (false, _) => format!(
            "No technique applies now. {rated}: to go on without a guess takes nested forcing \
             chains, which are beyond this program. `solve` gives the solution. These candidates \
             are left:"
        ),
    }
}

/// Writes a line within the width. One that is indented, a link or a case, hangs further in.
fn wrap(report: &mut Report, margin: &str, line: &str) {
    let text = line.trim_start();
    let indent = &line[..line.len() - text.len()];
    let (first, rest) = (format!("{margin}{indent}"), format!("{margin}{indent}{indent}"));
    let options = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
    for part in textwrap::wrap(text, options.initial_indent(&first).subsequent_indent(&rest)) {
        writeln!(report, "{part}");
    }
}
