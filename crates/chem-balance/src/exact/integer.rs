//! The integers that a matrix can hold: machine words, which nearly every real equation fits, and
//! big integers for the rest.

use dashu_int::IBig;
use dashu_int::ops::BitTest;

/// An entry of a matrix.
pub(crate) trait Integer: Clone + Ord + Into<IBig> {
    const ZERO: Self;
    const ONE: Self;

    /// The Bareiss step, `(self * pivot - factor * above) / scale`. None if it overflows.
    fn eliminated(&self, pivot: &Self, factor: &Self, above: &Self, scale: &Self) -> Option<Self>;

    fn negate(&mut self);

    /// Its length in 64-bit words, rounded down, which decides the cost of arithmetic on it.
    fn words(&self) -> u64;
}

/// The value as an entry, if it and its negative both fit.
pub(crate) fn machine_entry(value: i64) -> Option<i32> {
    if value.unsigned_abs() <= i32::MAX as u64 { Some(value as i32) } else { None }
}

impl Integer for i32 {
    const ZERO: Self = 0;
    const ONE: Self = 1;

    fn eliminated(&self, pivot: &Self, factor: &Self, above: &Self, scale: &Self) -> Option<Self> {
        let minor = i64::from(*self) * i64::from(*pivot) - i64::from(*factor) * i64::from(*above);
        machine_entry(minor / i64::from(*scale))
    }

    fn negate(&mut self) {
        *self = -*self;
    }

    fn words(&self) -> u64 {
        0
    }
}

impl Integer for IBig {
    const ZERO: Self = IBig::ZERO;
    const ONE: Self = IBig::ONE;

    fn eliminated(&self, pivot: &Self, factor: &Self, above: &Self, scale: &Self) -> Option<Self> {
        Some((self * pivot - factor * above) / scale)
    }

    fn negate(&mut self) {
        *self = -std::mem::take(self);
    }

    fn words(&self) -> u64 {
        self.bit_len() as u64 / 64
    }
}

pub(crate) fn negate(row: &mut [impl Integer]) {
    row.iter_mut().for_each(Integer::negate);
}
