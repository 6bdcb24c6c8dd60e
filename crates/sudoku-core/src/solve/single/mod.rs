//! The solver for one puzzle: a depth-first search that guesses only where the rules are stuck.
//!
//! It finds solutions in the same order on every CPU, and no grid stalls it: see [`Blame`].

mod board;

use fearless_simd::{Level, Simd};

use crate::grid::Grid;
use board::{BandCell, Board, Cells, Verdict};

/// Counts a puzzle's solutions up to `limit`, and writes the first ones to `kept` while it has room.
pub(super) fn search(level: Level, puzzle: &Grid, limit: u64, kept: &mut [Grid]) -> u64 {
    if limit == 0 {
        return 0;
    }
    explore_at(level, puzzle, limit, kept)
}

/// Each copy of this solver takes seconds to compile, and AVX-512 is no quicker at it than AVX2.
#[cfg(target_arch = "x86_64")]
fn explore_at(level: Level, puzzle: &Grid, limit: u64, kept: &mut [Grid]) -> u64 {
    match level.as_avx2() {
        Some(avx2) => avx2.vectorize(
            #[inline(always)]
            || explore(avx2, puzzle, limit, kept),
        ),
        None => {
            let sse2 = Level::baseline().as_sse2().expect("every x86-64 CPU has SSE2");
            explore(sse2, puzzle, limit, kept)
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn explore_at(level: Level, puzzle: &Grid, limit: u64, kept: &mut [Grid]) -> u64 {
    fearless_simd::dispatch!(level, simd => explore(simd, puzzle, limit, kept))
}

#[inline(always)]
fn explore<S: Simd>(simd: S, puzzle: &Grid, limit: u64, kept: &mut [Grid]) -> u64 {
    let mut board = Board::new(simd, puzzle);
    let mut untried = Vec::new();
    let (mut count, mut room) = (0, kept.iter_mut());
    let (mut blame, mut guessed) = (Blame::default(), BandCell::default());
    loop {
        match board.settle() {
            Verdict::Stuck => {
                guessed = blame.suspect(&board).unwrap_or_else(
                    #[inline(always)]
                    || best_guess(&board),
                );
                let digits = board.candidates(guessed);
                untried.reserve(16);
                for digit in bits(digits).skip(1) {
                    let mut other = board;
                    other.place(guessed, digit);
                    untried.push((other, guessed));
                }
                board.place(guessed, digits.trailing_zeros());
                continue;
            }
            Verdict::Broken(cells) => blame.dead_end(cells, guessed),
            Verdict::Solved => {
                if let Some(slot) = room.next() {
                    *slot = board.solution();
                }
                count += 1;
                blame.dead_ends = 0;
            }
        }
        match untried.pop() {
            Some(next) if count < limit => (board, guessed) = next,
            _ => return count,
        }
    }
}

/// Among this many cells of two candidates, one of three seldom wins, and is not worth scoring.
const MANY_PAIRS: u32 = 7;

/// The cell whose guess is likely to settle most: one with few candidates and many open peers.
#[inline(always)]
fn best_guess<S: Simd>(board: &Board<S>) -> BandCell {
    let narrow = [board.few_candidates(0), board.few_candidates(1), board.few_candidates(2)];
    let (pairs, triples) = (narrow.map(|cells| cells.0), narrow.map(|cells| cells.1));
    let choices = if triples == [0; 3] {
        board.open
    } else if size(pairs) < MANY_PAIRS {
        triples
    } else {
        pairs
    };
    let mut best = 0;
    for (band, word) in choices.into_iter().enumerate() {
        for bit in bits(word) {
            let score =
                BandCell { band, bit }.peers_among(board.open) + 4 * (pairs[band] >> bit & 1);
            best = best.max(score << 7 | (band as u32) << 5 | bit);
        }
    }
    BandCell { band: best as usize >> 5 & 3, bit: best & 31 }
}

/// How often each cell had a part in a dead end.
///
/// A sparse grid can hide a small contradiction, which a plain search meets again under every
/// filling of the cells that have nothing to do with it. So after many dead ends in a row, the
/// search turns to the cells where they happen, and meets the contradiction first.
#[derive(Default)]
struct Blame {
    /// Since the last solution.
    dead_ends: u64,
    cells: Option<Box<[[u64; 32]; 3]>>,
}

impl Blame {
    /// More dead ends than all but the very hardest proper puzzles have.
    const MOST_DEAD_ENDS: u64 = 400;
    /// A dead end that breaks more cells than this says little about its cause.
    const MOST_BLAMED: u32 = 3;

    #[inline(always)]
    fn dead_end(&mut self, broken: Cells, guessed: BandCell) {
        self.dead_ends += 1;
        if self.dead_ends > Self::MOST_DEAD_ENDS {
            let cells = self.cells.get_or_insert_default();
            cells[guessed.band][guessed.bit as usize] += 1;
            if size(broken) <= Self::MOST_BLAMED {
                for at in cells_of(broken) {
                    cells[at.band][at.bit as usize] += 1;
                }
            }
        }
    }

    /// The open cell with the most blame for each candidate, after too many dead ends.
    #[inline(always)]
    fn suspect<S: Simd>(&self, board: &Board<S>) -> Option<BandCell> {
        if self.dead_ends <= Self::MOST_DEAD_ENDS {
            return None;
        }
        let cells = self.cells.as_ref()?;
        let (mut best, mut most, mut among) = (None, 0, 1);
        for at in cells_of(board.open) {
            let blame = cells[at.band][at.bit as usize] + 1;
            let candidates = u64::from(board.candidates(at).count_ones());
            if blame * among > most * candidates {
                (best, most, among) = (Some(at), blame, candidates);
            }
        }
        best
    }
}

#[inline(always)]
fn size([a, b, c]: Cells) -> u32 {
    a.count_ones() + b.count_ones() + c.count_ones()
}

#[inline(always)]
fn cells_of(cells: Cells) -> impl Iterator<Item = BandCell> {
    (0..3).flat_map(move |band| bits(cells[band]).map(move |bit| BandCell { band, bit }))
}

/// The places of the set bits, lowest first.
#[inline(always)]
fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::super::fixtures::*;
    use super::super::reference;
    use super::*;

    fn first_solutions(level: Level, puzzle: &Grid) -> Vec<Grid> {
        let mut kept = vec![Grid::EMPTY; 200];
        let count = search(level, puzzle, 200, &mut kept);
        kept[..count as usize].to_vec()
    }

    fn agrees_with_the_reference(puzzle: &Grid) {
        let (found, expected) =
            (first_solutions(Level::new(), puzzle), reference::solutions(puzzle, 200));
        assert_eq!(found.len(), expected.len(), "{puzzle}");
        if found.len() < 200 {
            assert_eq!(HashSet::<&Grid>::from_iter(&found), HashSet::from_iter(&expected));
        }
        for level in back_ends() {
            assert_eq!(first_solutions(level, puzzle), found, "{level:?}");
        }
    }

    #[test]
    fn every_back_end_answers_the_edge_cases() {
        edge_cases().iter().for_each(agrees_with_the_reference);
    }

    #[test]
    fn after_many_dead_ends_the_search_turns_to_where_dead_ends_happen() {
        let board = Board::new(fearless_simd::Fallback::new(), &Grid::EMPTY);
        let (mut blame, guessed) = (Blame::default(), |bit| BandCell { band: 0, bit });
        let suspect = |blame: &Blame| blame.suspect(&board).map(|at| (at.band, at.bit));
        (0..Blame::MOST_DEAD_ENDS).for_each(|_| blame.dead_end([1, 0, 0], guessed(0)));
        assert_eq!(suspect(&blame), None);
        // A wide collapse blames only the guess; a narrow one blames its own cells too.
        blame.dead_end([0b1111, 0, 0], guessed(5));
        assert_eq!(suspect(&blame), Some((0, 5)));
        (6..8).for_each(|bit| blame.dead_end([0, 0, 1 << 12], guessed(bit)));
        assert_eq!(suspect(&blame), Some((2, 12)));
    }

    #[test]
    fn a_limit_of_zero_finds_nothing() {
        assert_eq!(search(Level::new(), &grid(SOLVED), 0, &mut []), 0);
    }

    proptest! {
        #![proptest_config(cases(200))]

        #[test]
        fn every_back_end_finds_the_solutions_of_the_reference(puzzle in miscopied()) {
            agrees_with_the_reference(&puzzle);
        }

        #[test]
        fn sparse_grids_are_answered_however_arranged(
            many in rearranged(grid(SPARSE[0])),
            none in rearranged(grid(SPARSE[1])),
        ) {
            prop_assert_eq!(search(Level::new(), &many, 2, &mut []), 2);
            prop_assert_eq!(search(Level::new(), &none, 2, &mut []), 0);
        }
    }
}
