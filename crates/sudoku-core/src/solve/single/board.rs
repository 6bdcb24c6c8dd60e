//! One puzzle's candidates, with a digit in each vector lane, and the rules that thin them.
//!
//! A *word* is a set of the 27 cells of a band (rows 1-3, 4-6 or 7-9).
//! Row `r`, column `c` is bit `10r + c`. Bit `10r + 9` is a *guard*, kept 0, which catches the
//! carry when all three rows do arithmetic at once.

use fearless_simd::{mask8x32, prelude::*, u8x32, u32x8, u32x16};

use crate::grid::Grid;

const ROW: u32 = 0x1ff;
/// The first column. Multiplying a row by it copies that row to all three.
const COLUMN: u32 = 1 | 1 << 10 | 1 << 20;
const BOX: u32 = 0b111 * COLUMN;
const BAND: u32 = ROW * COLUMN;
const GUARDS: u32 = COLUMN << 9;
/// The first cell of each row of each box.
const TRIADS: u32 = 0o111 * COLUMN;

/// A word for each digit, in the first nine lanes. The other lanes stay empty.
type Words<S> = u32x16<S>;

/// A set of cells: a word for each band.
pub(super) type Cells = [u32; 3];

/// A cell, as its band and its bit in that band's word.
#[derive(Clone, Copy, Default)]
pub(super) struct BandCell {
    pub band: usize,
    pub bit: u32,
}

impl BandCell {
    /// How many of `cells` share a unit with this cell.
    #[inline(always)]
    pub(super) fn peers_among(self, cells: Cells) -> u32 {
        const UNITS: [(u32, u32); 32] = {
            let (mut units, mut bit) = ([(0, 0); 32], 0);
            while bit < 29 {
                let (row, column) = (bit / 10, bit % 10 % 9);
                units[bit] = (ROW << (10 * row) | BOX << (column / 3 * 3), COLUMN << column);
                bit += 1;
            }
            units
        };
        let (row_and_box, column) = UNITS[self.bit as usize % 32];
        // The three bands' shares of a column fit side by side in one number.
        let in_column = u64::from(cells[0] & column) << 2
            | u64::from(cells[1] & column) << 1
            | u64::from(cells[2] & column);
        in_column.count_ones() + (cells[self.band] & row_and_box & !column).count_ones()
    }
}

/// Where the rules have led.
pub(super) enum Verdict {
    Solved,
    /// The rules find no more digits.
    Stuck,
    /// There is no solution. These cells, if any, have no candidate or are claimed by two digits.
    Broken(Cells),
}

#[derive(Clone, Copy)]
pub(super) struct Board<S: Simd> {
    /// Where each digit may stand, by band.
    bands: [Words<S>; 3],
    /// The cells not yet known to have one candidate.
    pub open: Cells,
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, puzzle: &Grid) -> Self {
        let mut board = Self { bands: [Words::splat(simd, 0); 3], open: [0; 3] };
        for band in 0..3 {
            // The last band is read from further back, so as to stay inside the grid.
            let start = (27 * band).min(81 - 32);
            let values = u8x32::from_slice(simd, &puzzle.0[start..][..32]);
            let skip = 27 * band - start;
            let blank = (values.simd_eq(0).to_bitmask() >> skip) as u32;
            let mut cells = Words::splat(simd, 0);
            for digit in 0..9 {
                cells[digit] =
                    (values.simd_eq(digit as u8 + 1).to_bitmask() >> skip) as u32 | blank;
            }
            board.bands[band] = cells & ROW | cells << 1 & ROW << 10 | cells << 2 & ROW << 20;
            board.open[band] = blank & ROW | blank << 1 & ROW << 10 | blank << 2 & ROW << 20;
        }
        board
    }

    /// The grid of a solved board.
    #[inline(always)]
    pub(super) fn solution(&self) -> Grid {
        let simd = self.bands[0].simd;
        let mut grid = Grid::EMPTY;
        for (words, out) in self.bands.iter().zip(grid.0.as_chunks_mut::<27>().0) {
            let cells = *words & ROW | *words >> 1 & ROW << 9 | *words >> 2 & ROW << 18;
            let mut values = u8x32::splat(simd, 0);
            for place in [1, 2, 4, 8] {
                let digits = (0..9).filter(|digit| (digit + 1) & place != 0);
                let having = digits.fold(0, |having, digit| having | cells[digit]);
                values = mask8x32::from_bitmask(simd, having.into())
                    .select(values | place as u8, values);
            }
            out.copy_from_slice(&values.as_slice()[..27]);
        }
        grid
    }

    /// A cell's candidates, a bit for each.
    #[inline(always)]
    pub(super) fn candidates(&self, at: BandCell) -> u32 {
        let cell = 1 << at.bit;
        (self.bands[at.band] & cell).simd_eq(cell).to_bitmask() as u32
    }

    /// A band's open cells with at most two, and at most three, candidates.
    #[inline(always)]
    pub(super) fn few_candidates(&self, band: usize) -> (u32, u32) {
        let [mut one, mut two, mut three, mut four] = [0; 4];
        for word in &self.bands[band].as_slice()[..9] {
            [one, two, three, four] =
                [one | word, two | one & word, three | two & word, four | three & word];
        }
        (two & !three, two & !four)
    }

    /// Leaves a cell one candidate, given as a lane.
    #[inline(always)]
    pub(super) fn place(&mut self, at: BandCell, digit: u32) {
        let simd = self.bands[0].simd;
        let chosen = Words::from_fn(simd, |lane| lane as u32).simd_eq(digit);
        for band in 0..3 {
            let cell = u32::from(band == at.band) << at.bit;
            self.bands[band] = chosen.select(self.bands[band], self.bands[band] & !cell);
            self.open[band] &= !cell;
        }
    }

    /// Applies naked singles, locked candidates and hidden singles until they place no digit.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> Verdict {
        loop {
            for band in 0..3 {
                self.bands[band] = keep_singles(self.bands[band], self.open[band]);
            }
            lock_bands(&mut self.bands);
            let columns = lock_stacks(&mut self.bands);

            // Locking has turned the hidden singles of boxes and columns into those of rows.
            // A board of nothing else is a solution, but only if nothing is removed in between.
            let (before, mut broken, mut all_placed) = (self.open, [0; 3], BAND);
            for (band, words) in self.bands.iter_mut().enumerate() {
                let own = alone_in_row(*words);
                let placed = held_by(own).0;
                *words &= own | !placed;
                let (once, twice) = held_by(*words);
                broken[band] = BAND & !once | twice & placed;
                self.open[band] = twice;
                all_placed &= placed;
            }
            if broken[0] | broken[1] | broken[2] != 0 || columns.simd_eq(ROW).to_bitmask() != 0x1ff
            {
                return Verdict::Broken(broken);
            } else if all_placed == BAND {
                return Verdict::Solved;
            } else if (0..3).fold(0, |closed, band| closed | before[band] ^ self.open[band]) == 0 {
                return Verdict::Stuck;
            }
        }
    }
}

/// The cells that at least one, and at least two, of the digits have.
#[inline(always)]
fn held_by<S: Simd>(words: Words<S>) -> (u32, u32) {
    #[inline(always)]
    fn merge<S: Simd>(a: [u32x8<S>; 2], b: [u32x8<S>; 2]) -> [u32x8<S>; 2] {
        [a[0] | b[0], a[1] | b[1] | a[0] & b[0]]
    }
    let (low, high) = words.split();
    let x = [low | high, low & high];
    let x = merge(x, [x[0].slide::<4>(x[0]), x[1].slide::<4>(x[1])]);
    let x = merge(x, [x[0].slide_within_blocks::<2>(x[0]), x[1].slide_within_blocks::<2>(x[1])]);
    let x = merge(x, [x[0].slide_within_blocks::<1>(x[0]), x[1].slide_within_blocks::<1>(x[1])]);
    (x[0][0], x[1][0])
}

/// The `mask` bits of `inside`, and the other bits of `outside`.
#[inline(always)]
fn blend<S: Simd>(mask: u32, inside: Words<S>, outside: Words<S>) -> Words<S> {
    inside & mask | outside & !mask
}

/// The rows whose guard is set.
#[inline(always)]
fn flagged_rows<S: Simd>(words: Words<S>) -> Words<S> {
    let guards = words & GUARDS;
    guards - (guards >> 9)
}

/// A digit that is a cell's last candidate leaves the rest of that row. Of two such cells the first
/// is kept, which empties the second: clashing givens need no check of their own.
#[inline(always)]
fn keep_singles<S: Simd>(words: Words<S>, open: u32) -> Words<S> {
    let singles = words & !open;
    let negated = GUARDS - singles;
    words & (flagged_rows(negated) | singles & negated)
}

/// The cells that are a digit's only place in their row.
#[inline(always)]
fn alone_in_row<S: Simd>(words: Words<S>) -> Words<S> {
    // Adding 511 to a row takes 1 from it, and sets its guard unless it was empty.
    let after_first = words & (words + BAND);
    words & !flagged_rows(after_first + BAND)
}

/// In a band, a digit pairs each row with a box. Drops the triads that no such pairing uses.
#[inline(always)]
fn lock_bands<S: Simd>(bands: &mut [Words<S>; 3]) {
    let usable = on_a_permutation(occupied(bands, 1, TRIADS), 3, BOX);
    for (band, words) in (0..).zip(bands) {
        let triads = usable >> band & TRIADS;
        *words &= (triads << 3) - triads;
    }
}

/// The same for the columns and boxes of each stack. Returns the columns that keep a place.
#[inline(always)]
fn lock_stacks<S: Simd>(bands: &mut [Words<S>; 3]) -> Words<S> {
    let usable = on_a_permutation(occupied(bands, 10, ROW), 1, TRIADS);
    for (band, words) in (0..).zip(bands) {
        *words &= (usable >> (10 * band) & ROW) * COLUMN;
    }
    (usable | usable >> 10 | usable >> 20) & ROW
}

/// Which triads hold a candidate. A triad is three bits `step` apart, starting at a bit of
/// `starts`; its first bit answers for the first band, and so on, so that one word holds all.
#[inline(always)]
fn occupied<S: Simd>(&[a, b, c]: &[Words<S>; 3], step: u32, starts: u32) -> Words<S> {
    let first = a | a >> step | a >> (2 * step);
    let second = b << step | b | b >> step;
    let third = c << (2 * step) | c << step | c;
    blend(starts, first, blend(starts << step, second, third))
}

/// Keeps the entries of three interleaved 3x3 matrices that lie on a permutation. A matrix's rows
/// are the word's rows; its columns are `step` bits apart, and start at a bit of `starts`.
#[inline(always)]
fn on_a_permutation<S: Simd>(entries: Words<S>, step: u32, starts: u32) -> Words<S> {
    #[inline(always)]
    fn below<S: Simd>(words: Words<S>) -> Words<S> {
        words << 20 & ROW << 20 | words >> 10
    }
    let right = blend(starts << (2 * step), entries << (2 * step), entries >> step);
    let left = blend(starts, entries >> (2 * step), entries << step) & BAND;
    entries & below(right & below(left) | left & below(right))
}
