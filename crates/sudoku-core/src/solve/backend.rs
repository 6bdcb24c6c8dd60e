//! The vector instructions that the solvers run on.

use std::fmt;

use fearless_simd::Level;

use super::{Outcome, lanes, single};
use crate::grid::Grid;

/// A set of vector instructions that this CPU has. All give the same answers.
///
/// The functions of [this module](super) take the default, which is the fastest. Choose another
/// only to test it or to time it.
///
/// ```
/// use sudoku_core::{grid::Grid, solve::Backend};
///
/// for backend in Backend::available() {
///     assert_eq!(backend.count_all(&[Grid::EMPTY], 5), [5], "on {backend}");
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Backend(pub(super) Level);

impl Default for Backend {
    fn default() -> Self {
        Self(Level::new())
    }
}

impl Backend {
    /// Every back end that this CPU can run, fastest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let slower = [
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_sse2().map(Level::Sse2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let slower = [None];
        let mut all: Vec<_> =
            [best].into_iter().chain(slower.into_iter().flatten()).map(Self).collect();
        all.dedup_by_key(|backend| backend.name());
        all
    }

    /// The usual name of its instructions, such as `AVX2`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "AVX-512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "AVX2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "SSE4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "SSE2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "NEON",
            _ => "portable",
        }
    }

    /// [`solve`](super::solve) on this back end.
    pub fn solve(self, puzzle: &Grid) -> Outcome {
        // A third solution could not change the outcome.
        let mut first = [Grid::EMPTY];
        Outcome::new(single::search(self.0, puzzle, 2, &mut first), &first[0])
    }

    /// [`solve_all`](super::solve_all) on this back end.
    pub fn solve_all(self, puzzles: &[Grid]) -> Vec<Outcome> {
        let mut outcomes = vec![Outcome::None; puzzles.len()];
        lanes::search(self.0, puzzles, 2, &mut outcomes);
        outcomes
    }

    /// [`count_all`](super::count_all) on this back end.
    pub fn count_all(self, puzzles: &[Grid], limit: u64) -> Vec<u64> {
        lanes::search(self.0, puzzles, limit, &mut [])
    }

    /// The first solution that the one-puzzle solver finds, which is the same on every back end.
    pub(crate) fn first_solution(self, puzzle: &Grid) -> Option<Grid> {
        let mut first = [Grid::EMPTY];
        (single::search(self.0, puzzle, 1, &mut first) == 1).then_some(first[0])
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_back_ends_are_listed_once_each_with_the_default_first() {
        let names: Vec<_> = Backend::available().iter().map(Backend::to_string).collect();
        assert_eq!(names[0], Backend::default().name());
        if cfg!(target_arch = "x86_64") {
            let known = ["AVX-512", "AVX2", "SSE4.2", "SSE2"];
            assert_eq!(names, known[known.len() - names.len()..]);
        }
    }
}
