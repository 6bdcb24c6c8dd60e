//! The next step, all the steps, and the difficulty that they add up to.

use std::{fmt, iter};

use super::candidates::Candidates;
use super::focus::Focus;
use super::ladder::LADDER;
use super::techniques::singles;
use super::{Level, Position, Rating, Step, Technique};
use crate::grid::Grid;
use crate::solve::{Outcome, solve};

/// Which steps may be taken. By default, all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    uniqueness: bool,
    ceiling: Rating,
}

impl Default for Options {
    fn default() -> Self {
        Self { uniqueness: true, ceiling: Rating::MAX }
    }
}

impl Options {
    /// Leaves out the techniques that assume one solution. The rest hold in every solution.
    pub fn without_uniqueness(self) -> Self {
        Self { uniqueness: false, ..self }
    }

    /// Stops where the next step would rate above `ceiling`.
    pub fn up_to(self, ceiling: Rating) -> Self {
        Self { ceiling, ..self }
    }
}

impl Position {
    /// The step that the first technique to apply gives; none if the grid is full or none applies.
    ///
    /// The step is true if the position can still be completed.
    pub fn next_step(&self, options: Options) -> Option<Step> {
        StepFinder::new(options).next_step(self)
    }

    /// Takes step after step, and yields each once it is applied.
    ///
    /// ```
    /// use sudoku_core::logic::{Options, Position};
    ///
    /// let mut position = Position::new(&format!("{:.<81}", "12345678").parse()?);
    /// let options = Options::default().up_to("2.3".parse()?);
    /// assert_eq!(position.steps(options).count(), 1);
    /// assert!(position.grid().to_string().starts_with("123456789."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&mut self, options: Options) -> impl Iterator<Item = Step> {
        let mut finder = StepFinder::new(options);
        iter::from_fn(move || finder.next_step(self).inspect(|step| self.apply(step)))
    }
}

/// Finds the steps of one position as it advances.
struct StepFinder {
    options: Options,
    /// For each rung, the candidates among which it last found nothing.
    searched: [Candidates; LADDER.len()],
}

impl StepFinder {
    fn new(options: Options) -> Self {
        Self { options, searched: [Candidates::ALL; _] }
    }

    fn next_step(&mut self, position: &Position) -> Option<Step> {
        let Options { uniqueness, ceiling } = self.options;
        for (rung, searched) in LADDER.iter().zip(&mut self.searched) {
            let easiest = rung.techniques[0];
            if position.is_full() || *easiest.ratings().start() > ceiling {
                break;
            }
            if uniqueness || !easiest.assumes_uniqueness() {
                match (rung.find)(position, Focus::since(searched, position)) {
                    Some(step) if step.rating() > ceiling => return None,
                    Some(step) => return Some(step),
                    None => *searched = *position.all_candidates(),
                }
            }
        }
        None
    }
}

/// How hard a puzzle is. It is displayed as its rating: `4.2`, or `9.5+` for a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    rating: Rating,
    hardest: Option<Technique>,
    complete: bool,
}

impl Difficulty {
    /// The difficulty of a puzzle whose steps were these, and ended at this position.
    pub fn of<'a>(steps: impl IntoIterator<Item = &'a Step>, end: &Position) -> Self {
        steps.into_iter().fold(Self::NO_STEPS, Self::with).ending_at(end)
    }

    const NO_STEPS: Self = Self { rating: Rating::ZERO, hardest: None, complete: true };

    fn with(self, step: &Step) -> Self {
        if step.rating() <= self.rating {
            return self;
        }
        Self { rating: step.rating(), hardest: Some(step.technique()), ..self }
    }

    fn ending_at(self, end: &Position) -> Self {
        if end.is_full() {
            return self;
        }
        Self { rating: self.rating.max(Rating::NESTED), hardest: None, complete: false }
    }

    /// The rating of the hardest step; only a lower bound unless [`Self::is_complete`].
    pub fn rating(self) -> Rating {
        self.rating
    }

    /// The level of the rating.
    pub fn level(self) -> Level {
        self.rating.level()
    }

    /// The technique of the first step to reach the rating.
    ///
    /// There is none for a full grid, or for a puzzle beyond the techniques.
    pub fn hardest(self) -> Option<Technique> {
        self.hardest
    }

    /// Whether the techniques finish the puzzle.
    pub fn is_complete(self) -> bool {
        self.complete
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rating, if self.complete { "" } else { "+" })
    }
}

/// Rates a puzzle that is known to have exactly one solution. [`try_rate`] checks that first.
///
/// ```
/// use sudoku_core::logic::{Technique, rate};
///
/// let puzzle = "6....83..34..5.21.71...3..9.8...1...4...7......2....8......27.8...36...2......9..";
/// let difficulty = rate(&puzzle.parse()?);
/// assert_eq!(difficulty.rating().to_string(), "3.2");
/// assert_eq!(difficulty.hardest(), Some(Technique::XWing));
/// # Ok::<(), sudoku_core::grid::ParseGridError>(())
/// ```
pub fn rate(puzzle: &Grid) -> Difficulty {
    difficulty(puzzle, Rating::MAX)
}

/// The puzzle does not have exactly one solution, so it has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Improper {
    /// No grid completes it.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// Several grids complete it.
    #[error("the puzzle has more than one solution")]
    Multiple,
}

/// Rates a puzzle, or refuses it if it does not have exactly one solution.
///
/// ```
/// use sudoku_core::grid::Grid;
/// use sudoku_core::logic::{Improper, try_rate};
///
/// assert_eq!(try_rate(&Grid::EMPTY), Err(Improper::Multiple));
/// ```
pub fn try_rate(puzzle: &Grid) -> Result<Difficulty, Improper> {
    match solve(puzzle) {
        Outcome::Unique(_) => Ok(rate(puzzle)),
        Outcome::None => Err(Improper::NoSolution),
        Outcome::Multiple => Err(Improper::Multiple),
    }
}

/// What [`rate`] gives, if the puzzle can be finished with no step above `ceiling`.
///
/// It never tries a technique above the ceiling, so it turns a hard puzzle down quickly.
pub fn rate_up_to(puzzle: &Grid, ceiling: Rating) -> Option<Difficulty> {
    let difficulty = difficulty(puzzle, ceiling);
    difficulty.complete.then_some(difficulty)
}

/// The level that [`rate`] gives, without the time that rating a diabolical puzzle takes.
///
/// ```
/// use sudoku_core::logic::{Level, level};
///
/// let puzzle = "6....83..34..5.21.71...3..9.8...1...4...7......2....8......27.8...36...2......9..";
/// assert_eq!(level(&puzzle.parse()?), Level::Hard);
/// # Ok::<(), sudoku_core::grid::ParseGridError>(())
/// ```
pub fn level(puzzle: &Grid) -> Level {
    rate_up_to(puzzle, *Level::Hard.ratings().end()).map_or(Level::Diabolical, Difficulty::level)
}

fn difficulty(puzzle: &Grid, ceiling: Rating) -> Difficulty {
    let (mut position, mut so_far) = (Position::new(puzzle), Difficulty::NO_STEPS);
    let mut finder = StepFinder::new(Options::default().up_to(ceiling));
    while let Some(step) = finder.next_step(&position) {
        position.apply(&step);
        so_far = so_far.with(&step);
        singles::fill(&mut position, so_far.rating);
    }
    so_far.ending_at(&position)
}
