//! How hard a puzzle is.

use std::fmt;

use serde::Serialize;
use sudoku_core::grid::Grid;
use sudoku_core::logic::{Difficulty, Rating, Technique, rate};
use sudoku_core::solve::{Outcome, solve, solve_all};

/// What a puzzle needs when no known technique applies.
const BEYOND: &str = "Nested forcing chains";

/// A puzzle's rating, level and hardest technique. Only a puzzle with one solution has them.
///
/// It is displayed as the puzzle and those three, or the puzzle, `-` and `none` or `multiple`, with tabs between.
///
/// ```
/// let puzzle = "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
/// let rate = sudoku_report::Rate::new(&puzzle.parse()?);
/// assert_eq!(rate.to_string(), format!("{puzzle}\t1.2\teasy\tHidden single"));
/// # Ok::<(), sudoku_core::grid::ParseGridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rate {
    status: &'static str,
    puzzle: Grid,
    rating: Option<f64>,
    level: Option<&'static str>,
    hardest: Option<&'static str>,
    complete: bool,
    #[serde(skip)]
    difficulty: Option<Difficulty>,
}

impl Rate {
    /// Rates a puzzle.
    pub fn new(puzzle: &Grid) -> Self {
        Self::of_solved(puzzle, &solve(puzzle))
    }

    /// The rating of each puzzle, in order. This is faster than one at a time.
    pub fn all(puzzles: &[Grid]) -> Vec<Self> {
        let solved = puzzles.iter().zip(solve_all(puzzles));
        solved.map(|(puzzle, outcome)| Self::of_solved(puzzle, &outcome)).collect()
    }

    fn of_solved(puzzle: &Grid, outcome: &Outcome) -> Self {
        Self::of(puzzle, outcome.name(), outcome.solution().is_some().then(|| rate(puzzle)))
    }

    pub(crate) fn of(puzzle: &Grid, status: &'static str, difficulty: Option<Difficulty>) -> Self {
        Self {
            status,
            puzzle: *puzzle,
            rating: difficulty.map(|difficulty| difficulty.rating().into()),
            level: difficulty.map(|difficulty| difficulty.level().name()),
            hardest: difficulty.and_then(hardest),
            complete: difficulty.is_some_and(Difficulty::is_complete),
            difficulty,
        }
    }

    /// Gives a path that was cut short the rating of its hardest step.
    pub(crate) fn or_rating(self, rating: Option<Rating>) -> Self {
        Self { rating: self.rating.or(rating.map(f64::from)), ..self }
    }

    /// The difficulty, if the puzzle has one solution.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }
}

/// The name of the hardest technique needed. A full grid needs none.
fn hardest(difficulty: Difficulty) -> Option<&'static str> {
    if difficulty.is_complete() { difficulty.hardest().map(Technique::name) } else { Some(BEYOND) }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(difficulty) = self.difficulty else {
            return write!(f, "{}\t-\t{}", self.puzzle, self.status);
        };
        let hardest = self.hardest.unwrap_or("-");
        write!(f, "{}\t{difficulty}\t{}\t{hardest}", self.puzzle, difficulty.level())
    }
}
