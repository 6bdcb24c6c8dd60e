//! Making puzzles: each with one solution, and as hard as asked by its rating.
//!
//! An *attempt* digs a random full grid until no more clues can go, and keeps the puzzle if it
//! meets the [`Request`]. It depends only on the request, the seed and its own number. So attempts
//! can be made in any batches, on any threads and any CPU, and give the same puzzles.

mod clues;
mod dig;
mod quota;
mod range;
mod request;
mod symmetry;

use std::iter;
use std::ops::Range;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::grid::Grid;
use crate::logic::{Level, Rating, Technique, rate_up_to};
use crate::solve::Backend;
use dig::{Plan, dig_all};
pub use quota::{GaveUp, Quota};
pub use range::parse_ratings;
pub use request::{Impossible, Request};
pub use symmetry::{ParseSymmetryError, Symmetry};

/// The puzzle of this level that the seed gives, with rotational symmetry.
///
/// ```
/// use sudoku_core::generate::generate;
/// use sudoku_core::logic::{Level, rate};
///
/// assert_eq!(rate(&generate(Level::Hard, 7)).level(), Level::Hard);
/// ```
pub fn generate(level: Level, seed: u64) -> Grid {
    let generator = Generator::new(Request::default().level(level), seed);
    let puzzle = generator.ok().and_then(|generator| generator.puzzles().next());
    puzzle.expect("puzzles of every level are common")
}

/// The source of the puzzles that one request and seed give.
///
/// ```
/// use sudoku_core::generate::{Generator, Request, Symmetry};
/// use sudoku_core::logic::{Technique, rate};
///
/// let request = Request::default().technique(Technique::XyWing).symmetry(Symmetry::Mirror);
/// for puzzle in Generator::new(request, 42)?.puzzles().take(3) {
///     assert_eq!(rate(&puzzle).hardest(), Some(Technique::XyWing));
/// }
/// # Ok::<(), sudoku_core::generate::Impossible>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    request: Request,
    ceiling: Rating,
    seed: u64,
    backend: Backend,
}

impl Generator {
    /// A generator for the request, unless no puzzle could meet it.
    pub fn new(request: Request, seed: u64) -> Result<Self, Impossible> {
        Ok(Self { request, ceiling: request.ceiling()?, seed, backend: Backend::default() })
    }

    /// The same generator on another back end, to test it or to time it.
    #[must_use]
    pub fn on(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// The puzzles of attempts 0, 1, 2 and so on. For a very rare request the next may take
    /// hours; [`Self::make`] gives up instead.
    pub fn puzzles(self) -> impl Iterator<Item = Grid> {
        self.batches().flat_map(move |batch| self.attempts(batch)).flatten()
    }

    /// All attempts' numbers, in batches that start small, for a quick first puzzle, and grow.
    pub fn batches(self) -> impl Iterator<Item = Range<u64>> {
        // Rating takes far longer than digging, and what is rated past the last puzzle is wasted.
        let most = if self.request.is_rated() { 256 } else { 1024 };
        iter::successors(Some(0..4), move |last: &Range<u64>| {
            Some(last.end..last.end.checked_add(last.end.min(most))?)
        })
    }

    /// The [`Self::batches`] that a quota can need, and no more.
    pub fn batches_for(self, quota: Quota) -> impl Iterator<Item = Range<u64>> {
        let most = quota.most_attempts(self.request.is_rated());
        let needed = self.batches().take_while(move |batch| batch.start < most);
        needed.map(move |batch| batch.start..batch.end.min(most))
    }

    /// The quota's puzzles, unless one of them takes too many attempts.
    pub fn make(self, mut quota: Quota) -> Result<Vec<Grid>, GaveUp> {
        let mut puzzles = Vec::new();
        for attempt in self.batches_for(quota).flat_map(|batch| self.attempts(batch)) {
            quota.record(attempt.is_some())?;
            puzzles.extend(attempt);
            if quota.is_met() {
                break;
            }
        }
        Ok(puzzles)
    }

    /// What each of these attempts gives. All are dug at once, and each is rated when it is reached.
    pub fn attempts(self, numbers: Range<u64>) -> impl Iterator<Item = Option<Grid>> {
        let plans: Vec<_> = numbers.map(|number| self.plan(number)).collect();
        // A grid dug to the end always needs more than last cells, so for those stop sooner.
        let puzzles = if Technique::LastCell.ratings().contains(&self.ceiling) {
            let is_easy_enough = |rest: &Grid| rate_up_to(rest, self.ceiling).is_some();
            plans.iter().map(|plan| plan.dig_while(is_easy_enough)).collect()
        } else {
            dig_all(self.backend, &plans)
        };
        let meets = move |puzzle: &Grid| self.request.is_met_by(puzzle, self.ceiling);
        puzzles.into_iter().map(move |puzzle| Some(puzzle).filter(meets))
    }

    fn plan(&self, number: u64) -> Plan {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(number);
        Plan::random(self.backend, self.request.symmetry, &mut random)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::grid::Cell;
    use crate::logic::rate;
    use crate::solve::reference;

    fn first(count: usize, request: Request) -> Vec<Grid> {
        Generator::new(request, 8).unwrap().puzzles().take(count).collect()
    }

    fn solutions(puzzle: &Grid) -> usize {
        reference::solutions(puzzle, 2).len()
    }

    #[test]
    fn a_puzzle_has_one_solution_its_symmetry_and_no_spare_clue() {
        for &symmetry in Symmetry::ALL {
            for puzzle in first(3, Request::default().symmetry(symmetry)) {
                assert_eq!(solutions(&puzzle), 1);
                for (cell, partner) in
                    puzzle.filled().iter().map(|cell| (cell, symmetry.partner(cell)))
                {
                    assert!(puzzle.get(partner).is_some(), "{symmetry}: {puzzle}");
                    assert_eq!(solutions(&puzzle.with(cell, None).with(partner, None)), 2);
                }
            }
        }
    }

    #[test]
    fn every_level_is_met_by_rating() {
        for level in Level::ALL {
            let puzzles = first(5, Request::default().level(level));
            assert!(puzzles.iter().all(|puzzle| rate(puzzle).level() == level));
            assert_eq!(generate(level, 8), puzzles[0]);
        }
    }

    #[test]
    fn a_range_of_ratings_includes_both_ends() {
        let [low, high] = [20, 23].map(Rating::from_tenths);
        let puzzles = first(30, Request::default().ratings(low..=high));
        let ratings: HashSet<_> = puzzles.iter().map(|puzzle| rate(puzzle).rating()).collect();
        assert_eq!(ratings, HashSet::from([low, high]));
    }

    #[test]
    fn the_technique_asked_for_is_the_hardest_step() {
        // The last two share a rating with another technique.
        for technique in [Technique::LastCell, Technique::XyWing, Technique::Skyscraper] {
            for puzzle in first(3, Request::default().technique(technique)) {
                assert_eq!((rate(&puzzle).hardest(), solutions(&puzzle)), (Some(technique), 1));
                let is_clue = |cell| puzzle.get(cell).is_some();
                assert!(Cell::all().map(is_clue).eq(Cell::all().rev().map(is_clue)));
            }
        }
    }

    #[test]
    fn a_quota_gives_the_first_puzzles_or_gives_up() {
        let request = Request::default().level(Level::Hard);
        let generator = Generator::new(request, 8).unwrap();
        assert_eq!(generator.make(Quota::new(3)), Ok(first(3, request)));
        assert_eq!(generator.make(Quota::new(0)), Ok(Vec::new()));
        assert!(generator.make(Quota::new(50).tries(1.try_into().unwrap())).is_err());
    }

    #[test]
    fn a_seed_gives_the_same_puzzles_on_every_back_end_and_in_any_batches() {
        let expected = first(300, Request::default());
        assert_eq!(HashSet::<&Grid>::from_iter(&expected).len(), 300);
        for backend in Backend::available() {
            let generator = Generator::new(Request::default(), 8).unwrap().on(backend);
            let made = [0..1, 1..1, 1..300].into_iter().flat_map(|batch| generator.attempts(batch));
            assert_eq!(made.flatten().collect::<Vec<_>>(), expected, "{backend}");
        }
        assert_ne!(generate(Level::Easy, 1), generate(Level::Easy, 2));
    }
}
