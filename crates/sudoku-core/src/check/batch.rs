//! The vector path, for grids by the million.
//!
//! Digits 1 to 8 become one bit each of a byte, and 9 becomes none. Nine digits whose bytes XOR to
//! all ones hold each of 1 to 8 an odd number of times, which leaves room for one 9 and nothing else.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use crate::grid::Grid;

const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];

/// What [`is_valid_sudoku`](super::is_valid_sudoku) says of each grid, only much sooner.
///
/// ```
/// use sudoku_core::{check::are_valid, grid::Grid};
///
/// assert_eq!(are_valid([&Grid::EMPTY]), [false]);
/// ```
pub fn are_valid<'a>(grids: impl IntoIterator<Item = &'a Grid>) -> Vec<bool> {
    are_valid_at(Level::new(), &grids.into_iter().collect::<Vec<_>>())
}

fn are_valid_at(level: Level, grids: &[&Grid]) -> Vec<bool> {
    let mut verdicts = vec![false; grids.len()];
    dispatch!(level, simd => {
        for (verdict, grid) in verdicts.iter_mut().zip(grids) {
            *verdict = is_valid(simd, grid);
        }
    });
    verdicts
}

/// A row fills the first nine lanes of a vector.
#[inline(always)]
fn is_valid<S: Simd>(simd: S, grid: &Grid) -> bool {
    let (zeros, ones) = (u8x16::splat(simd, 0), u8x16::splat(simd, 0xff));
    let (mut lowest, mut rows, mut columns, mut boxes) = (ones, ones, zeros, ones);
    for band in 0..3 {
        let mut band_triples = zeros;
        for row in 3 * band..3 * band + 3 {
            // The last row is loaded from further back, so as not to pass the grid's end.
            let start = (9 * row).min(81 - 16);
            let digits =
                shifted(u8x16::from_slice(simd, &grid.0[start..start + 16]), 9 * row - start);
            let bits = u8x16::from_slice(simd, &BITS).swizzle_dyn(digits);
            let triples = bits ^ shifted(bits, 1) ^ shifted(bits, 2);
            lowest = lowest.min(digits);
            rows &= triples ^ shifted(triples, 3) ^ shifted(triples, 6);
            columns ^= bits;
            band_triples ^= triples;
        }
        boxes &= band_triples;
    }
    let is_whole = |units: u8x16<S>, lanes: u64| units.simd_eq(ones).to_bitmask() & lanes == lanes;
    is_whole(rows, 0b1)
        & is_whole(boxes, 0b100_1001)
        & is_whole(columns, 0x1ff)
        & (lowest.simd_eq(zeros).to_bitmask() == 0)
}

#[inline(always)]
fn shifted<S: Simd>(lanes: u8x16<S>, by: usize) -> u8x16<S> {
    lanes.swizzle_dyn(u8x16::from_fn(lanes.simd, |lane| ((lane + by) % 16) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::{SOLVED, is_valid_table};
    use crate::grid::{Cell, Digit};

    #[test]
    fn the_vector_path_agrees_with_the_plain_loops() {
        let solved: Grid = SOLVED.parse().unwrap();
        let mut grids = vec![Grid::EMPTY];
        for cell in Cell::all() {
            grids.extend((0..=9).map(|value| solved.with(cell, Digit::new(value))));
            grids.extend(
                Cell::all().map(|other| {
                    solved.with(cell, solved.get(other)).with(other, solved.get(cell))
                }),
            );
            // Exchanging two whole rows or columns can break boxes alone.
            let exchange = |line: usize| {
                [(cell.row(), cell.column()), (cell.column(), cell.row())]
                    .iter()
                    .find(|pair| pair.0 == line)
                    .map_or(line, |pair| pair.1)
            };
            grids.push(Grid(std::array::from_fn(|at| solved.0[9 * exchange(at / 9) + at % 9])));
            grids.push(Grid(std::array::from_fn(|at| solved.0[at / 9 * 9 + exchange(at % 9)])));
        }
        let plain: Vec<_> = grids.iter().map(|grid| is_valid_table(&grid.into())).collect();
        for level in [Level::new(), Level::baseline()] {
            assert_eq!(are_valid_at(level, &grids.iter().collect::<Vec<_>>()), plain, "{level:?}");
        }
    }
}
