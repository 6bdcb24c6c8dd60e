//! A puzzle with all that a page says about it: its level, its rules and its answer.

use std::sync::OnceLock;

use sudoku_core::generate::canonical;
use sudoku_core::grid::Grid;
use sudoku_core::kind::{self, Budget, OutOfBudget, Outcome};
use sudoku_core::logic::{Geometry, Level, Rating};

/// A puzzle of any kind, ready to print. Making one is the slow part, so do that on any thread.
///
/// ```
/// use sudoku_core::kind::{self, Budget, Layout};
/// use sudoku_sheet::Puzzle;
///
/// let values = vec![1, 0, 3, 4, 3, 4, 0, 2, 2, 1, 4, 0, 0, 3, 2, 1];
/// let givens = kind::Puzzle::new(Layout::boxed(4)?, values)?;
/// let puzzle = Puzzle::new(givens, &mut Budget::default())?;
/// assert_eq!(puzzle.solution().unwrap().to_string(), "1234341221434321");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) givens: kind::Puzzle,
    /// Or what the puzzle has instead of one.
    solution: Result<kind::Puzzle, &'static str>,
    level: Option<Level>,
    rating: OnceLock<Option<Rating>>,
    /// The same for puzzles that are to be reported as twins.
    pub(crate) form: kind::Puzzle,
}

/// A puzzle in its place on a sheet.
#[derive(Clone, Copy)]
pub(crate) struct Numbered<'a> {
    pub(crate) number: u64,
    /// Its place before any sorting.
    pub(crate) index: usize,
    pub(crate) puzzle: &'a Puzzle,
}

impl Puzzle {
    /// Solves a puzzle, or a classic `&Grid`, and finds its level.
    pub fn new(
        givens: impl Into<kind::Puzzle>,
        budget: &mut Budget<'_>,
    ) -> Result<Self, OutOfBudget> {
        let givens = givens.into();
        let solution = match givens.solve(budget)? {
            Outcome::Unique(solution) => solution,
            Outcome::None => return Ok(Self::ungraded(givens, Err("no solution"))),
            Outcome::Multiple => return Ok(Self::ungraded(givens, Err("several solutions"))),
        };
        let mut puzzle = Self::ungraded(givens, Ok(solution));
        puzzle.level = puzzle.grade(Geometry::level);
        if let Some(grid) = puzzle.givens.to_classic() {
            puzzle.form = kind::Puzzle::from(&canonical(&grid));
        }
        Ok(puzzle)
    }

    /// Grades a puzzle that has one solution and is small enough for the techniques.
    fn grade<T>(&self, grade: impl Fn(&Geometry, &Grid) -> T) -> Option<T> {
        let geometry = Geometry::new(self.solution()?.layout()).ok()?;
        Some(grade(&geometry, &self.givens.to_grid()?))
    }

    pub(crate) fn ungraded(
        givens: kind::Puzzle,
        solution: Result<kind::Puzzle, &'static str>,
    ) -> Self {
        Self { form: givens.clone(), givens, solution, level: None, rating: OnceLock::new() }
    }

    /// Its only solution, which goes in the key.
    pub fn solution(&self) -> Option<&kind::Puzzle> {
        self.solution.as_ref().ok()
    }

    /// Its level, if it has one solution and is no larger than 9x9.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The rating that a sorted sheet goes by, if it has a level. It is worked out on the first
    /// call, which for a hard puzzle is slow, and then kept.
    pub fn rating(&self) -> Option<Rating> {
        *self.rating.get_or_init(|| self.grade(|geometry, grid| geometry.rate(grid).rating()))
    }

    pub(crate) fn flaw(&self) -> Option<&'static str> {
        self.solution.as_ref().err().copied()
    }

    /// Its kind, unless it is the classic, and its level or its flaw: `6×6 killer · easy`.
    pub(crate) fn description(&self) -> String {
        let kind = self.givens.kind();
        let size = self.size_name();
        let names = [
            (kind.size() != 9, size.as_str()),
            (kind.has_diagonals(), "diagonal"),
            (kind.is_jigsaw(), "jigsaw"),
            (kind.is_killer(), "killer"),
        ];
        let names: Vec<_> =
            names.iter().filter(|(applies, _)| *applies).map(|(_, name)| *name).collect();
        let mut parts = Vec::new();
        if !names.is_empty() {
            parts.push(names.join(" "));
        }
        if let Some(verdict) = self.level.map(Level::name).or(self.flaw()) {
            parts.push(verdict.to_owned());
        }
        parts.join(" · ")
    }

    /// Its level, or its size if it has none.
    pub(crate) fn section_heading(&self) -> String {
        let Some(level) = self.level else { return self.size_name() };
        let (first, rest) = level.name().split_at(1);
        first.to_uppercase() + rest
    }

    fn size_name(&self) -> String {
        format!("{0}×{0}", self.givens.size())
    }
}
