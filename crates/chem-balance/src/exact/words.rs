//! The elimination of [`Matrix`](super::Matrix) in machine words, which nearly every real equation
//! fits. Each function gives `None` rather than overflow, and big integers then take over.

use dashu_int::IBig;

use super::Vector;
use crate::number::reduce;

/// The most rows, and the most columns. So small a matrix needs no budget.
const SIZE: usize = 12;

/// Entries have 32 bits, so that a step of the elimination cannot overflow 64.
pub(crate) struct WordMatrix {
    rows: [[i32; SIZE]; SIZE],
    height: u8,
    width: usize,
}

impl WordMatrix {
    /// A matrix with no rows yet.
    pub(crate) fn new(width: usize) -> Option<Self> {
        (width <= SIZE).then_some(Self { rows: [[0; SIZE]; SIZE], height: 0, width })
    }

    pub(crate) fn height(&self) -> u8 {
        self.height
    }

    /// Sets an entry, adding its row if that is new.
    pub(crate) fn set(&mut self, row: u8, column: usize, value: i64) -> Option<()> {
        self.rows.get_mut(usize::from(row))?[column] = value.try_into().ok()?;
        self.height = self.height.max(row + 1);
        Some(())
    }

    /// The basis that [`Matrix::null_space`](super::Matrix::null_space) gives.
    pub(crate) fn null_space(mut self) -> Option<Vec<Vector>> {
        let (rows, width) = (&mut self.rows[..self.height.into()], self.width);
        let (mut pivot_rows, mut rank, mut scale) = ([None; SIZE], 0, 1);
        for column in 0..width {
            let Some(row) = (rank..rows.len()).find(|&row| rows[row][column] != 0) else {
                continue;
            };
            rows.swap(rank, row);
            let (lead, pivot) = (rows[rank], i64::from(rows[rank][column]));
            for (_, other) in rows.iter_mut().enumerate().filter(|(row, _)| *row != rank) {
                let factor = i64::from(other[column]);
                if factor == 0 && pivot == scale {
                    continue;
                }
                for (entry, &above) in other[..width].iter_mut().zip(&lead) {
                    let minor = i64::from(*entry) * pivot - factor * i64::from(above);
                    *entry = (minor / scale).try_into().ok()?;
                }
            }
            (pivot_rows[column], rank, scale) = (Some(rank), rank + 1, pivot);
        }
        let solution = |free: usize| {
            let entry = |column: usize| match pivot_rows[column] {
                Some(row) => -i64::from(rows[row][free]) * scale.signum(),
                None => i64::from(column == free) * scale.abs(),
            };
            let mut vector: Vector = (0..width).map(entry).map(IBig::from).collect();
            reduce(&mut vector);
            vector
        };
        Some((0..width).filter(|&column| pivot_rows[column].is_none()).map(solution).collect())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::exact::{Budget, Matrix};

    fn in_words(rows: &[[i64; 5]]) -> Option<Vec<Vector>> {
        let mut matrix = WordMatrix::new(5)?;
        for (row, column) in (0..rows.len()).flat_map(|row| (0..5).map(move |each| (row, each))) {
            matrix.set(row as u8, column, rows[row][column])?;
        }
        matrix.null_space()
    }

    fn in_big_integers(rows: &[[i64; 5]]) -> Vec<Vector> {
        let matrix = Matrix::new(rows.iter().map(|row| row.map(IBig::from).into()).collect());
        matrix.null_space(&mut { Budget::ANSWER }).unwrap()
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn words_agree_with_big_integers(
            rows in prop::collection::vec(prop::array::uniform5(-3..=3_i64), 1..=SIZE),
        ) {
            prop_assert_eq!(in_words(&rows), Some(in_big_integers(&rows)));
        }

        #[test]
        fn words_give_up_rather_than_overflow(
            rows in prop::collection::vec(prop::array::uniform5(prop::sample::select(
                &[0, 1, -1, 1 << 16, (1 << 31) - 1, -1 << 31, 1 << 31][..],
            )), 1..=3),
        ) {
            prop_assert!(in_words(&rows).is_none_or(|basis| basis == in_big_integers(&rows)));
        }
    }
}
