//! Where the two views of the lanes meet: a packed grid for each lane, or a plane for each bit.
//!
//! A band of a grid packs into 128 bits. Its first 14 cells are the low halves of bytes 0 to 13, its
//! other 13 cells the high halves, and the last two bytes are a *note* from the rules to the search.
//! Transposing those bits for all lanes gives 128 planes, and transposing again gives them back.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};

use super::plane::{LANES, Plane, Planes, WORDS, Word, three, unrolled};
use crate::grid::Grid;

/// A band's 128 rows, and four to spare: a CPU takes addresses exactly 4 KiB apart for the same one,
/// and waits.
const ROWS: usize = LANES / 2 + 4;
const LOW_CELLS: usize = 14;
const NOTE: usize = 14;

/// The band whose note holds the cell to guess at: its box, then its place in the box, each from 1.
const CELL_NOTE: usize = 0;
/// The band whose note holds that cell's candidates, a bit for each.
const CANDIDATES_NOTE: usize = 1;

/// The band, and the first of the four bits in it, of each cell as a note spells it.
const BITS: [(u8, u8); 256] = {
    let (mut bits, mut cell) = ([(0, 0); 256], 0);
    while cell < 81 {
        let (row, column, in_band) = (cell / 9, cell % 9, cell % 27);
        let bit = in_band % LOW_CELLS * 8 + in_band / LOW_CELLS * 4;
        bits[spell(row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)] =
            (cell as u8 / 27, bit as u8);
        cell += 1;
    }
    bits
};

const fn spell(block: usize, place: usize) -> usize {
    (block + 1) | (place + 1) << 4
}

/// A copy of a lane, on a cache line of its own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Packed([[u8; 16]; 3]);

impl Packed {
    pub(super) const EMPTY: Self = Self([[0; 16]; 3]);
}

/// Every lane's grid. In the lane view, row `i` of a band holds lanes `i` and `i + 128`.
pub(super) struct Buffer([[Plane; ROWS]; 3]);

/// The lane view.
impl Buffer {
    pub(super) fn new() -> Self {
        Self([[Plane::default(); ROWS]; 3])
    }

    #[inline]
    fn band_mut(&mut self, lane: usize, band: usize) -> &mut [u8; 16] {
        &mut self.0[band][lane % 128].0.as_flattened_mut().as_chunks_mut().0[lane / 128]
    }

    #[inline]
    fn band(&self, lane: usize, band: usize) -> &[u8; 16] {
        &self.0[band][lane % 128].0.as_flattened().as_chunks().0[lane / 128]
    }

    #[inline]
    pub(super) fn get(&self, lane: usize, grid: &mut Packed) {
        three!(|band| grid.0[band] = *self.band(lane, band));
    }

    /// Writes a grid to a lane.
    #[inline]
    pub(super) fn pack(&mut self, lane: usize, grid: &Grid) {
        dispatch!(Level::baseline(), simd => three!(|band| {
            let (cells, blank) = (&grid.0[27 * band..][..27], u8x16::splat(simd, 0));
            // What the first 16 cells leave in the note does no harm.
            let low = u8x16::from_slice(simd, &cells[..16]);
            let high = u8x16::from_slice(simd, &cells[11..]).slide::<{ LOW_CELLS - 11 }>(blank);
            (low | high << 4).store_array(self.band_mut(lane, band));
        }));
    }

    /// Reads the grid of a lane.
    #[inline]
    pub(super) fn unpack(&self, lane: usize, grid: &mut Grid) {
        three!(|band| {
            let (bytes, cells) = (self.band(lane, band), &mut grid.0[27 * band..][..27]);
            // The low halves spill into two cells, which the high halves then put right.
            cells[..16].copy_from_slice(&bytes.map(|byte| byte & 0xf));
            cells[LOW_CELLS..].copy_from_slice(&bytes.map(|byte| byte >> 4)[..27 - LOW_CELLS]);
        });
    }

    #[inline]
    pub(super) fn set(&mut self, lane: usize, grid: &Packed) {
        for (band, bytes) in grid.0.iter().enumerate() {
            *self.band_mut(lane, band) = *bytes;
        }
    }

    /// Fills the noted cell of a lane with its lowest candidate, and strikes that digit from the
    /// note of `copy`, the grid as it was. Returns whether it was the last.
    #[inline]
    pub(super) fn guess(&mut self, lane: usize, copy: &mut Packed) -> bool {
        let (band, bit) = BITS[usize::from(self.band_mut(lane, CELL_NOTE)[NOTE])];
        let [.., low, high] = *self.band_mut(lane, CANDIDATES_NOTE);
        let candidates = u16::from_le_bytes([low, high]);
        let digit = candidates.trailing_zeros() as u8 + 1;
        self.band_mut(lane, band.into())[usize::from(bit / 8 % 16)] |= digit << (bit % 8);
        let others = candidates & (candidates - 1);
        copy.0[CANDIDATES_NOTE][NOTE..].copy_from_slice(&others.to_le_bytes());
        others == 0
    }
}

/// The plane view.
impl Buffer {
    /// The four planes of the digit in a box's cell, lowest bit first.
    #[inline(always)]
    pub(super) fn digit(&self, block: usize, place: usize) -> &[Plane; 4] {
        &self.0.as_flattened().as_chunks().0[plane_group(block, place)]
    }

    #[inline(always)]
    pub(super) fn digit_mut(&mut self, block: usize, place: usize) -> &mut [Plane; 4] {
        &mut self.0.as_flattened_mut().as_chunks_mut().0[plane_group(block, place)]
    }

    /// Notes the cell to guess at, as its box and its place in binary, and its candidates.
    #[inline(always)]
    pub(super) fn note_guess(&mut self, cell: &[[Plane; 4]; 2], candidates: &[Plane; 9]) {
        self.0[CELL_NOTE][8 * NOTE..][..8].copy_from_slice(cell.as_flattened());
        self.0[CANDIDATES_NOTE][8 * NOTE..][..9].copy_from_slice(candidates);
    }

    /// Turns either view into the other.
    #[inline(always)]
    pub(super) fn transpose<S: Simd>(&mut self, simd: S) {
        for band in &mut self.0 {
            let band = &mut band[..LANES / 2];
            // Few rows at a time, so that they stay in registers: first whole bytes, then bits.
            swap_bytes::<S, 32>(simd, band);
            for quarter in band.as_chunks_mut::<32>().0 {
                swap_bytes::<S, 8>(simd, quarter);
            }
            for rows in band.as_chunks_mut::<8>().0 {
                for word in WORDS {
                    let swapped = swap_bits::<4>(swap_bits::<2>(swap_bits::<1>(rows.word(word))));
                    rows.set_word(word, swapped);
                }
            }
        }
    }
}

/// Which four planes of the buffer hold a box's cell.
#[inline(always)]
fn plane_group(block: usize, place: usize) -> usize {
    let (band, bit) = BITS[spell(block, place)];
    (ROWS * usize::from(band) + usize::from(bit)) / 4
}

/// One of the two steps that transpose 16 x 16 bytes: it interleaves each four rows `STEP` apart, twice.
#[inline(always)]
fn swap_bytes<S: Simd, const STEP: usize>(simd: S, rows: &mut [Plane]) {
    for first in 0..STEP {
        let [a, b, c, d] = unrolled!(
            |row| u8x32::from_slice(simd, rows[first + STEP * row].0.as_flattened()); 0 1 2 3
        );
        let ([a, b], [c, d]) = (interleave(a, c), interleave(b, d));
        for (row, bytes) in [interleave(a, c), interleave(b, d)].as_flattened().iter().enumerate() {
            bytes.store_slice(rows[first + STEP * row].0.as_flattened_mut());
        }
    }
}

/// Interleaves the bytes of two rows, within each half.
#[inline(always)]
fn interleave<S: Simd>(one: u8x32<S>, other: u8x32<S>) -> [u8x32<S>; 2] {
    if S::u8s::LEN < 32 {
        let ((a, b), (c, d)) = (one.split(), other.split());
        return [a.zip_low(c).combine(b.zip_low(d)), a.zip_high(c).combine(b.zip_high(d))];
    }
    // The same, in a form that wide vectors do in one instruction each.
    let from = |byte: usize| (byte / 16 * 16 + byte % 16 / 2 + byte % 2 * 32) as u8;
    let indices = u8x32::from_fn(one.simd, from);
    [one.concat_swizzle_dyn(other, indices), one.concat_swizzle_dyn(other, indices + 8)]
}

/// One of the three steps that transpose 8 x 8 bits, in every byte at once.
#[inline(always)]
fn swap_bits<const STEP: usize>(mut rows: [Word; 8]) -> [Word; 8] {
    let (shift, low_bits) = (STEP as u32, u64::MAX / ((1 << STEP) + 1));
    for pair in 0..4 {
        let row = pair / STEP * 2 * STEP + pair % STEP;
        let (one, other) = (rows[row], rows[row + STEP]);
        rows[row] = one & low_bits | other << shift & !low_bits;
        rows[row + STEP] = one >> shift & low_bits | other & !low_bits;
    }
    rows
}
