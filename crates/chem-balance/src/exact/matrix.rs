//! Gauss-Jordan elimination without fractions (Bareiss): every division is exact, and no entry
//! grows past a minor of the matrix.

use dashu_int::IBig;

use super::{Budget, TooLarge};
use crate::number::reduce;

pub(crate) type Vector = Vec<IBig>;

/// The fixed cost of rewriting an entry, in the budget's units.
const ENTRY_COST: usize = 8;

/// Fractions over one denominator. There is always a row.
#[derive(Clone, Debug)]
pub(crate) struct Matrix {
    pub(crate) rows: Vec<Vector>,
    /// The positive denominator, which is the last pivot.
    pub(crate) scale: IBig,
}

impl Matrix {
    pub(crate) fn new(rows: Vec<Vector>) -> Self {
        Self { rows, scale: IBig::ONE }
    }

    pub(crate) fn width(&self) -> usize {
        self.rows[0].len()
    }

    /// A copy with each column multiplied by its sign: 1, -1 or 0.
    pub(crate) fn with_signs(&self, signs: &[i8]) -> Self {
        let signed =
            |row: &Vector| row.iter().zip(signs).map(|(entry, sign)| entry * sign).collect();
        Self::new(self.rows.iter().map(signed).collect())
    }

    /// Brings it to reduced row echelon form, and gives the pivot column of each leading row.
    pub(crate) fn reduce(&mut self, budget: &mut Budget) -> Result<Vec<usize>, TooLarge> {
        let mut pivots = Vec::with_capacity(self.rows.len());
        for column in 0..self.width() {
            let top = pivots.len();
            if let Some(row) = (top..self.rows.len()).find(|&row| !self.rows[row][column].is_zero())
            {
                self.rows.swap(top, row);
                self.pivot(top, column, budget)?;
                pivots.push(column);
            }
        }
        Ok(pivots)
    }

    /// A basis of the solutions of `Ax = 0`, each in its smallest whole numbers.
    pub(crate) fn null_space(mut self, budget: &mut Budget) -> Result<Vec<Vector>, TooLarge> {
        let pivots = self.reduce(budget)?;
        let width = self.width();
        let solution = |free: usize| {
            let mut vector = vec![IBig::ZERO; width];
            vector[free] = self.scale.clone();
            for (row, &column) in self.rows.iter().zip(&pivots) {
                vector[column] = -&row[free];
            }
            budget.spend(width + words(&self.scale).pow(2) * pivots.len())?;
            reduce(&mut vector);
            Ok(vector)
        };
        (0..width).filter(|column| !pivots.contains(column)).map(solution).collect()
    }

    /// Makes the column 1 in this row and 0 in every other.
    pub(super) fn pivot(
        &mut self,
        row: usize,
        column: usize,
        budget: &mut Budget,
    ) -> Result<(), TooLarge> {
        let size =
            self.rows[row].iter().chain(self.rows.iter().map(|row| &row[column])).map(words).max();
        budget.spend(self.rows.len() * self.width() * (ENTRY_COST + size.unwrap_or(0).pow(2)))?;
        let mut lead = std::mem::take(&mut self.rows[row]);
        if lead[column] < IBig::ZERO {
            negate(&mut lead);
        }
        let pivot = lead[column].clone();
        for other in self.rows.iter_mut().filter(|other| !other.is_empty()) {
            let factor = other[column].clone();
            if factor.is_zero() && pivot == self.scale {
                continue;
            }
            for (entry, above) in other.iter_mut().zip(&lead) {
                if !(entry.is_zero() && above.is_zero()) {
                    *entry = (&*entry * &pivot - &factor * above) / &self.scale;
                }
            }
        }
        (self.rows[row], self.scale) = (lead, pivot);
        Ok(())
    }

    /// The cost of copying it.
    pub(super) fn size(&self) -> usize {
        self.rows.iter().flatten().map(|entry| ENTRY_COST + words(entry)).sum()
    }
}

pub(super) fn negate(row: &mut [IBig]) {
    row.iter_mut().for_each(|entry| *entry = -std::mem::take(entry));
}

fn words(number: &IBig) -> usize {
    dashu_int::ops::BitTest::bit_len(number) / 64
}
