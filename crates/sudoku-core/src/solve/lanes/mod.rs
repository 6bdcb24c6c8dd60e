//! The solver for many puzzles: 256 at a time, one in each *lane*, a single bit wide.
//!
//! A vector (a [*plane*](plane)) holds one fact, such as "r1c1 is empty", about all the lanes, so one
//! AND or OR reasons about 256 grids. Work goes in [*rounds*](round):
//!
//! 1. The lanes' grids, packed in a [*buffer*](buffer), are transposed into planes.
//! 2. The [`rules`] place what digits they can, and each lane's [`choice`] of a cell is noted.
//! 3. The buffer is transposed back, and the [`search`](mod@search) visits only the lanes that need
//!    it: a stuck lane guesses; a solved or broken one takes an untried guess from its
//!    [stack](stacks), or the next puzzle.
//!
//! The rules are written once, in plain integer operations, and compiled for each kind of CPU.

mod buffer;
mod choice;
mod plane;
mod round;
mod rules;
mod search;
mod set;
mod stacks;

use fearless_simd::Level;

use super::{Outcome, single};
use crate::grid::Grid;
use buffer::Buffer;
use round::Rounds;
use search::Search;

/// A round costs the same however many lanes are busy. Below this, one at a time is quicker.
const SMALLEST_BATCH: usize = 32;
/// From this limit on, even one puzzle may well spread over all the lanes.
const LONG_COUNT: u64 = 1000;

/// Counts each puzzle's solutions up to `limit`. If there are `outcomes`, all `None`, it also
/// fills those in.
pub(super) fn search(
    level: Level,
    puzzles: &[Grid],
    limit: u64,
    outcomes: &mut [Outcome],
) -> Vec<u64> {
    let few = if limit < LONG_COUNT { SMALLEST_BATCH } else { 1 };
    if puzzles.len() < few || limit == 0 {
        let mut outcomes = outcomes.iter_mut();
        let alone = |puzzle| {
            let mut first = [Grid::EMPTY];
            let count = single::search(level, puzzle, limit, &mut first);
            if let Some(outcome) = outcomes.next() {
                *outcome = Outcome::new(count, &first[0]);
            }
            count
        };
        return puzzles.iter().map(alone).collect();
    }
    let (mut search, mut buffer) = (Search::new(puzzles, limit, outcomes), Buffer::new());
    let (mut rounds, mut fresh) = (Rounds::default(), search.assign(&mut buffer));
    while search.busy_lanes() >= few {
        let verdicts = rounds.play(level, &mut buffer, fresh);
        fresh = search.advance(&mut buffer, &verdicts) | search.assign(&mut buffer);
    }
    search.finish(level, &mut buffer)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::solve::fixtures::*;
    use crate::solve::reference;
    use plane::LANES;

    /// Every back end gives the reference's count, and its outcome too if the limit allows.
    fn agrees_with_the_reference(puzzles: &[Grid], limit: usize) {
        let mut known = HashMap::new();
        let (counts, outcomes): (Vec<_>, Vec<_>) = (puzzles.iter())
            .map(|puzzle| {
                *known.entry(puzzle).or_insert_with(|| {
                    (reference::solutions(puzzle, limit).len() as u64, reference::solve(puzzle))
                })
            })
            .unzip();
        for level in back_ends() {
            let mut found = vec![Outcome::None; puzzles.len()];
            assert_eq!(search(level, puzzles, limit as u64, &mut found), counts, "{level:?}");
            assert!(limit < 2 || found == outcomes, "{level:?}");
        }
    }

    #[test]
    fn every_back_end_answers_the_edge_cases_in_batches_of_any_size() {
        let cases = edge_cases();
        for size in [0, 1, SMALLEST_BATCH - 1, SMALLEST_BATCH, LANES, LANES + 1] {
            let batch: Vec<_> = cases.iter().copied().cycle().take(size).collect();
            agrees_with_the_reference(&batch, 2);
        }
    }

    #[test]
    fn one_very_hard_puzzle_among_easy_ones_is_solved() {
        let mut batch = vec![grid(EASY); 3 * LANES];
        for place in [0, 3 * LANES - 1] {
            batch[place] = grid(VERY_HARD);
            agrees_with_the_reference(&batch, 2);
            batch[place] = grid(EASY);
        }
    }

    #[test]
    fn a_long_count_spread_over_the_lanes_is_exact() {
        let puzzle = grid(&SOLVED[..45]);
        let all = reference::solutions(&puzzle, usize::MAX).len();
        assert!(all as u64 > LONG_COUNT);
        for limit in [0, all - 1, all, all + 1] {
            agrees_with_the_reference(&[puzzle], limit);
        }
    }

    proptest! {
        #![proptest_config(cases(4))]

        #[test]
        fn every_back_end_counts_miscopied_puzzles_as_the_reference_does(
            batch in prop::collection::vec(miscopied(), 400),
            limit in 1..20_usize,
        ) {
            agrees_with_the_reference(&batch, limit);
        }

        #[test]
        fn sparse_grids_are_answered_however_arranged(
            batch in prop::collection::vec([0, 1].map(|which| rearranged(grid(SPARSE[which]))), 50),
        ) {
            prop_assert_eq!(search(Level::new(), batch.as_flattened(), 2, &mut []), [2, 0].repeat(50));
        }
    }
}
