//! The steps that solve a puzzle, each with its reason.

mod board;
mod step;

use std::fmt;

use serde::{Serialize, Serializer};
use sudoku_core::grid::{Grid, Notation};
use sudoku_core::logic::{Difficulty, Options, Position, Step};
use sudoku_core::solve::{Outcome, solve};

use self::board::board;
use self::step::{StepJson, paragraph};
use crate::text::wrapped;
use crate::{Rate, TextStyle};

/// How far an explanation goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// To the end.
    #[default]
    Whole,
    /// One step.
    NextStep,
    /// Until one more cell is filled.
    NextDigit,
}

/// What to explain, and in which words. By default: every step, by any technique, with cells as `r1c3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct ExplainOptions {
    extent: Extent,
    logic: Options,
    notation: Notation,
}

impl ExplainOptions {
    /// Goes this far.
    pub fn extent(self, extent: Extent) -> Self {
        Self { extent, ..self }
    }

    /// Takes only these steps.
    pub fn logic(self, logic: Options) -> Self {
        Self { logic, ..self }
    }

    /// Spells cells this way in the words.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }
}

/// The steps of one puzzle. It is displayed as its [`text`](Self::text).
///
/// ```
/// use sudoku_report::{Explain, ExplainOptions, Extent};
///
/// let puzzle = "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
/// let explain = Explain::new(&puzzle.parse()?, ExplainOptions::default().extent(Extent::NextStep));
/// assert!(explain.to_string().starts_with("1. Hidden single (1.2)\n"));
/// assert_eq!(serde_json::to_value(&explain)?["steps"][0]["rating"], 1.2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explain {
    puzzle: Grid,
    outcome: Outcome,
    steps: Vec<Step>,
    /// The puzzle's difficulty, unless the steps were cut short on request.
    difficulty: Option<Difficulty>,
    notation: Notation,
}

impl Explain {
    /// Finds the steps. A puzzle has none unless it has exactly one solution.
    pub fn new(puzzle: &Grid, options: ExplainOptions) -> Self {
        let (outcome, notation) = (solve(puzzle), options.notation);
        let mut explain =
            Self { puzzle: *puzzle, outcome, steps: Vec::new(), difficulty: None, notation };
        if outcome.solution().is_some() {
            explain.follow(options);
        }
        explain
    }

    fn follow(&mut self, options: ExplainOptions) {
        let (mut position, mut is_cut) = (Position::new(&self.puzzle), false);
        for step in position.steps(options.logic) {
            is_cut = match options.extent {
                Extent::Whole => false,
                Extent::NextStep => true,
                Extent::NextDigit => step.placement().is_some(),
            };
            self.steps.push(step);
            if is_cut {
                break;
            }
        }
        if !is_cut || position.is_full() {
            self.difficulty = Some(Difficulty::of(&self.steps, &position));
        }
    }

    /// Whether the puzzle has no solution, one or several.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The numbered steps and the verdict at their end, or one line that says why there are none.
    pub fn text(&self, style: TextStyle) -> String {
        match self.outcome {
            Outcome::None => return "none: the puzzle has no solution\n".into(),
            Outcome::Multiple => return "multiple: the puzzle has several solutions\n".into(),
            Outcome::Unique(_) => {}
        }
        let mut paragraphs = Vec::new();
        if style.has_boards && !self.steps.is_empty() {
            paragraphs.push(format!("{}\n", board::KEY));
        }
        let mut position = Position::new(&self.puzzle);
        for (number, step) in (1..).zip(&self.steps) {
            let mut text = format!("{number}. {} ({})\n", step.technique(), step.rating());
            if style.has_boards {
                text += &format!("\n{}\n", board(&position, Some(step), self.notation, style));
            }
            paragraphs.push(text + &paragraph(step, self.notation));
            position.apply(step);
        }
        if let Some(difficulty) = self.difficulty {
            paragraphs.push(wrapped("", &self.verdict(difficulty)));
            paragraphs.push(board(&position, None, self.notation, style).to_string());
        }
        paragraphs.join("\n")
    }

    fn verdict(&self, difficulty: Difficulty) -> String {
        let rated = format!("Rating {difficulty}, {}", difficulty.level());
        if !difficulty.is_complete() {
            return format!(
                "No technique applies now. {rated}: to go on without a guess takes nested forcing \
                 chains, which are beyond this program. These candidates are left:"
            );
        }
        match self.steps.iter().position(|step| step.rating() == difficulty.rating()) {
            None => "The grid is full, so there is nothing to explain.".to_owned(),
            Some(index) => format!(
                "Solved. {rated}: the hardest step is number {}, {}.",
                index + 1,
                self.steps[index].technique(),
            ),
        }
    }
}

impl Serialize for Explain {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            #[serde(flatten)]
            rate: Rate,
            steps: Vec<StepJson>,
        }
        let hardest_given = self.steps.iter().map(Step::rating).max();
        let rate = Rate::of(&self.puzzle, &self.outcome, self.difficulty).or_rating(hardest_given);
        let steps = self.steps.iter().map(|step| StepJson::new(step, self.notation)).collect();
        Json { rate, steps }.serialize(to)
    }
}

impl fmt::Display for Explain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(TextStyle::default()))
    }
}
