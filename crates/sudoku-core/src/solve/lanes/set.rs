//! A set of lanes, for the search to visit one by one.

use std::ops::{BitAnd, BitOr, Not};

use super::plane::{LANES, Plane, Word};

#[derive(Clone, Copy)]
pub(super) struct LaneSet([Word; LANES / 64]);

impl LaneSet {
    pub(super) const EMPTY: Self = Self([0; LANES / 64]);

    pub(super) fn of(plane: &Plane) -> Self {
        Self(plane.0.map(Word::from_le_bytes))
    }

    pub(super) fn plane(self) -> Plane {
        Plane(self.0.map(Word::to_le_bytes))
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The lanes whose number is not 0. No number may pass 128.
    pub(super) fn nonzero(numbers: &[u8; LANES]) -> Self {
        const EACH_BYTE: Word = Word::MAX / 0xff;
        let mut plane = Plane::default();
        for (byte, &eight) in plane.0.as_flattened_mut().iter_mut().zip(numbers.as_chunks().0) {
            // The sum carries into the top bit of each such byte, and the product gathers those bits.
            let flags = (Word::from_le_bytes(eight) + 0x7f * EACH_BYTE) >> 7 & EACH_BYTE;
            *byte = (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        }
        Self::of(&plane)
    }

    /// The lowest lanes, up to this many.
    pub(super) fn first(mut self, most: usize) -> Self {
        if self.len() > most {
            for lane in self.into_iter().skip(most) {
                self.remove(lane);
            }
        }
        self
    }

    /// Visits the lanes, lowest first. This is quicker than the iterator.
    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit((64 * word + bits.trailing_zeros() as usize) % LANES);
                bits &= bits - 1;
            }
        }
    }

    pub(super) fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    pub(super) fn remove(&mut self, lane: usize) {
        self.0[lane / 64] &= !(1 << (lane % 64));
    }
}

impl BitAnd for LaneSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for LaneSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for LaneSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

impl IntoIterator for LaneSet {
    type Item = usize;
    type IntoIter = Lanes;

    fn into_iter(self) -> Lanes {
        Lanes { set: self, word: 0, bits: self.0[0] }
    }
}

/// The lanes of a set, lowest first.
pub(super) struct Lanes {
    set: LaneSet,
    word: usize,
    bits: u64,
}

impl Iterator for Lanes {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            self.word += 1;
            self.bits = *self.set.0.get(self.word)?;
        }
        let lane = 64 * self.word + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        // This changes nothing, but spares the callers their bounds checks.
        Some(lane % LANES)
    }
}
