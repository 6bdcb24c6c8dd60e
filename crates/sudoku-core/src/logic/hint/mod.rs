//! Hints in three stages: where to look, which technique, then the step with its reason.
//!
//! A mistake comes before any technique, since nothing can be deduced from it.

mod mistakes;
#[cfg(test)]
mod tests;

use super::techniques::trial;
use super::words::Words;
use super::{Geometry, Level, Options, Position, Step};
use crate::grid::{CellSet, Grid, InPlay, Notation};
use crate::solve::solutions;
pub use mistakes::{Mistake, MistakeKind};

/// How much of a hint is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Where to look.
    Where,
    /// Which technique to use.
    Technique,
    /// The step, with its reason.
    Step,
}

impl Stage {
    /// The stages in order.
    pub const ALL: [Self; 3] = [Self::Where, Self::Technique, Self::Step];

    /// 1, 2 or 3.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// The stage with this [`Self::number`].
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|stage| stage.number() == number)
    }
}

/// What a hint has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStatus {
    /// A step to take.
    Step,
    /// At least one mistake.
    Mistake,
    /// The grid is full and right.
    Solved,
    /// The givens have no solution.
    NoSolution,
    /// The givens have more than one solution.
    Multiple,
}

impl HintStatus {
    /// `step`, `mistake`, `solved`, `none` or `multiple`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Mistake => "mistake",
            Self::Solved => "solved",
            Self::NoSolution => "none",
            Self::Multiple => "multiple",
        }
    }
}

/// The next thing for a player to do, and why.
///
/// ```
/// use sudoku_core::grid::{Digit, InPlay, Notation};
/// use sudoku_core::logic::{Hint, Options, Stage};
///
/// let puzzle = "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
/// let mut play = InPlay::new(puzzle.parse()?);
/// let first_words = |play: &InPlay| {
///     Hint::new(play, Options::default()).text(Stage::Where, Notation::RowColumn)
/// };
/// assert_eq!(first_words(&play), "Look at box 2.");
/// play.enter("r1c1".parse()?, Digit::new(6).unwrap());
/// assert_eq!(first_words(&play), "The 6 in r1c1 is wrong.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    position: Box<Position>,
    finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Finding {
    Step(Box<Step>),
    /// At least one.
    Mistakes(Vec<Mistake>),
    Solved,
    NoSolution,
    Multiple,
}

impl Hint {
    /// The hint for a classic position. Its step follows the teaching order, whatever the options.
    pub fn new(play: &InPlay, options: Options) -> Self {
        Self::on(&Geometry::CLASSIC, play, options)
    }

    /// As [`Self::new`], on any geometry.
    fn on(geometry: &Geometry, play: &InPlay, options: Options) -> Self {
        Self::unless_multiple(geometry, play, options).unwrap_or_else(|| {
            let position = Position::on(geometry, play);
            let is_solved = position.is_full() && !solutions::<2>(play.grid()).is_empty();
            let finding = if is_solved { Finding::Solved } else { Finding::Multiple };
            Self { position: Box::new(position), finding }
        })
    }

    /// As [`Self::new`], but if the givens have several solutions, any of them will do.
    ///
    /// An entry is then wrong only if it leaves no solution, and no mark is a mistake. No step
    /// assumes uniqueness, and at a fork the step is a [`Choice`](super::Technique::Choice).
    pub fn towards_any_solution(play: &InPlay, options: Options) -> Self {
        Self::towards_any_solution_on(&Geometry::CLASSIC, play, options)
    }

    /// As [`Self::towards_any_solution`], on any geometry.
    fn towards_any_solution_on(geometry: &Geometry, play: &InPlay, options: Options) -> Self {
        if let Some(hint) = Self::unless_multiple(geometry, play, options) {
            return hint;
        }
        let solutions = mistakes::nearest_solutions(play);
        let (solution, other) = (&solutions[0], solutions.get(1));
        let mut position = Position::of_grid(geometry, play.grid());
        for (cell, digit) in solution.digits() {
            play.ruled_out(cell)
                .without(digit)
                .iter()
                .for_each(|false_digit| position.remove(cell, false_digit));
        }
        let mut options = options.without_uniqueness();
        if other.is_some() {
            // A choice has to be made anyway, and is easier than a long chain.
            options = options.up_to(options.ceiling.min(*Level::Hard.ratings().end()));
        }
        Self::advise(
            position,
            mistakes::in_entries(geometry, play, solution),
            solution,
            other,
            options,
        )
    }

    fn unless_multiple(geometry: &Geometry, play: &InPlay, options: Options) -> Option<Self> {
        let position = Position::on(geometry, play);
        match &solutions::<2>(play.givens())[..] {
            [] => Some(Self { position: Box::new(position), finding: Finding::NoSolution }),
            [solution] => {
                let mut mistakes = mistakes::in_entries(geometry, play, solution);
                mistakes.extend(mistakes::in_marks(geometry, play, solution));
                Some(Self::advise(position, mistakes, solution, None, options))
            }
            _ => None,
        }
    }

    fn advise(
        position: Position,
        mistakes: Vec<Mistake>,
        solution: &Grid,
        other: Option<&Grid>,
        options: Options,
    ) -> Self {
        let finding = if mistakes.is_empty() {
            let step = position.next_step(options.teaching());
            let step = step.or_else(|| trial::reveal(&position, solution, other));
            step.map_or(Finding::Solved, |step| Finding::Step(Box::new(step)))
        } else {
            Finding::Mistakes(mistakes)
        };
        Self { position: Box::new(position), finding }
    }

    /// What the hint has found.
    pub fn status(&self) -> HintStatus {
        match self.finding {
            Finding::Step(_) => HintStatus::Step,
            Finding::Mistakes(_) => HintStatus::Mistake,
            Finding::Solved => HintStatus::Solved,
            Finding::NoSolution => HintStatus::NoSolution,
            Finding::Multiple => HintStatus::Multiple,
        }
    }

    /// Every mistake: the wrong entries, then the wrong marks. The hint's words are about the first.
    pub fn mistakes(&self) -> &[Mistake] {
        match &self.finding {
            Finding::Mistakes(mistakes) => mistakes,
            _ => &[],
        }
    }

    /// The step, if the status is [`HintStatus::Step`].
    ///
    /// Where no technique applies, it is [`TrialAndError`](super::Technique::TrialAndError).
    pub fn step(&self) -> Option<&Step> {
        match &self.finding {
            Finding::Step(step) => Some(step),
            _ => None,
        }
    }

    /// The digits and candidates before the step.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the hint says at one stage, in whole sentences.
    ///
    /// With neither a step nor a mistake, every stage says the same.
    pub fn text(&self, stage: Stage, notation: Notation) -> String {
        match (&self.finding, stage) {
            (Finding::Step(step), Stage::Where) => {
                format!("Look at {}.", step.where_to_look(notation))
            }
            (Finding::Step(step), Stage::Technique) => {
                format!("{}: {}.", step.technique(), step.technique().lesson())
            }
            (Finding::Step(step), Stage::Step) => step.explanation(notation),
            (Finding::Mistakes(mistakes), _) => {
                mistakes[0].text(stage, Words { notation, geometry: self.position.geometry() })
            }
            (Finding::Solved, _) => "The puzzle is solved.".to_owned(),
            (Finding::NoSolution, _) => {
                "The givens have no solution, so one of them may be copied wrongly.".to_owned()
            }
            (Finding::Multiple, _) => {
                "The givens have more than one solution, so a given may be missing.".to_owned()
            }
        }
    }

    /// The cells to mark at the first two stages.
    pub fn region(&self) -> CellSet {
        self.step().map_or_else(|| self.targets(), Step::pattern)
    }

    /// The cells that the last stage cites. Marked earlier, they would give the step away.
    pub fn witnesses(&self) -> CellSet {
        match &self.finding {
            Finding::Step(step) => step.witnesses(),
            Finding::Mistakes(mistakes) => mistakes[0].clashes,
            _ => CellSet::EMPTY,
        }
    }

    /// The cells that following the hint changes.
    pub fn targets(&self) -> CellSet {
        match &self.finding {
            Finding::Step(step) => {
                step.removals().chain(step.placement()).map(|(cell, _)| cell).collect()
            }
            Finding::Mistakes(mistakes) => CellSet::of(mistakes[0].cell()),
            _ => CellSet::EMPTY,
        }
    }
}
