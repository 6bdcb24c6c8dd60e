//! The dual simplex method, for the least sum of `x` with `Ax = 0` and a lower bound on each `x`.
//!
//! With `x = lower + y`, the point `y = 0` already has the least sum, so there is no first phase:
//! each pivot repairs one broken equation or bound, and keeps the sum as small as it can be.

use std::iter::once;

use dashu_int::IBig;
use dashu_int::ops::DivRemEuclid;

use super::{Budget, Matrix, TooLarge, Vector, negate};
use crate::number::reduce;

/// A solved linear programme.
#[derive(Clone)]
pub(crate) struct Simplex {
    /// Row 0 holds the costs. A column for the constants, then one for each `y` and each slack.
    table: Matrix,
    /// The column that each row solves for.
    basis: Vec<usize>,
    lower: Vector,
    /// For each `x` with an upper bound, the column of that bound's slack.
    slack: Vec<Option<usize>>,
}

impl Simplex {
    /// The least solution with every `x` at least 1, if there is any.
    pub(crate) fn positive(matrix: &Matrix, budget: &mut Budget) -> Result<Option<Self>, TooLarge> {
        Self::solve(matrix, vec![IBig::ONE; matrix.width()], budget)
    }

    pub(crate) fn solve(
        matrix: &Matrix,
        lower: Vector,
        budget: &mut Budget,
    ) -> Result<Option<Self>, TooLarge> {
        budget.spend(matrix.size())?;
        let costs = vec![IBig::ONE; lower.len()];
        let mut table = Matrix::new(1 + lower.len());
        for row in once(&costs[..]).chain(matrix.rows()) {
            let at_bounds: IBig = row.iter().zip(&lower).map(|(entry, bound)| entry * bound).sum();
            table.push_row(once(-at_bounds).chain(row.iter().cloned()));
        }
        let (basis, slack) = (vec![0; table.height()], vec![None; lower.len()]);
        let mut simplex = Self { table, basis, lower, slack };
        for row in 1..simplex.basis.len() {
            // An equation may be negated, so it is turned to look like a broken bound.
            let entries = &mut simplex.table[row];
            match entries.iter().find(|entry| !entry.is_zero()) {
                None => continue,
                Some(first) if *first > IBig::ZERO => negate(entries),
                Some(_) => {}
            }
            if !simplex.repair(row, budget)? {
                return Ok(None);
            }
        }
        simplex.restored(budget)
    }

    /// The solution, scaled to its smallest whole numbers.
    pub(crate) fn whole_point(&self) -> Vector {
        let mut point: Vector = self.lower.iter().map(|bound| bound * &self.table.scale).collect();
        for (row, x) in self.solved_unknowns() {
            point[x] += &self.table[row][0];
        }
        reduce(&mut point);
        point
    }

    /// No whole solution within the bounds has a smaller sum than this.
    pub(super) fn least_sum(&self) -> IBig {
        -(&self.table[0][0]).div_rem_euclid(&self.table.scale).0
    }

    /// Splits the whole solutions by the first `x` that is not whole: those above it and those below.
    pub(super) fn branch(self, budget: &mut Budget) -> Result<[Option<Self>; 2], TooLarge> {
        let scale = &self.table.scale;
        let fractional = self.solved_unknowns().find_map(|(row, x)| {
            let (whole, part) = (&self.table[row][0]).div_rem_euclid(scale);
            (!part.is_zero()).then_some((row, x, whole, IBig::from(part)))
        });
        let Some((row, x, whole, part)) = fractional else { return Ok([None, None]) };
        budget.spend(self.table.size())?;
        let (mut above, mut below) = (self.clone(), self);
        above.lower[x] += whole + 1;
        above.table[row][0] = &part - &above.table.scale;
        below.bound_above(row, x, part);
        Ok([above.restored(budget)?, below.restored(budget)?])
    }

    /// Bounds `x` by its value less this fractional part.
    fn bound_above(&mut self, row: usize, x: usize, part: IBig) {
        if let Some(slack_row) = self.basis.iter().position(|&column| Some(column) == self.slack[x])
        {
            self.table[slack_row][0] = -part;
            return;
        }
        let mut bound = self.table[row].to_vec();
        (bound[0], bound[1 + x]) = (part, IBig::ZERO);
        negate(&mut bound);
        self.slack[x] = Some(bound.len());
        self.basis.push(bound.len());
        bound.push(self.table.scale.clone());
        self.table.widen();
        self.table.push_row(bound);
    }

    /// Each row that solves for an `x`, and which.
    fn solved_unknowns(&self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.basis.iter().enumerate();
        rows.filter(|(_, column)| (1..=self.lower.len()).contains(column))
            .map(|(row, column)| (row, column - 1))
    }

    /// Pivots until no bound is broken, or one cannot be repaired.
    fn restored(mut self, budget: &mut Budget) -> Result<Option<Self>, TooLarge> {
        // The worst row first is quick but can cycle; the lowest column first (Bland) cannot.
        let mut quick_steps = 0..4 * self.basis.len();
        loop {
            let constant = |row: usize| &self.table[row][0];
            let broken = (1..self.basis.len()).filter(|&row| *constant(row) < IBig::ZERO);
            let chosen = match quick_steps.next() {
                Some(_) => broken.min_by_key(|&row| constant(row)),
                None => broken.min_by_key(|&row| self.basis[row]),
            };
            match chosen {
                None => return Ok(Some(self)),
                Some(row) if !self.repair(row, budget)? => return Ok(None),
                Some(_) => {}
            }
        }
    }

    /// Solves the row for the column that raises the sum least. False if no column can help.
    fn repair(&mut self, row: usize, budget: &mut Budget) -> Result<bool, TooLarge> {
        let (costs, entries) = (&self.table[0], &self.table[row]);
        let helpful = (1..entries.len()).filter(|&column| entries[column] < IBig::ZERO);
        let cheapest =
            helpful.min_by(|&a, &b| (&costs[b] * &entries[a]).cmp(&(&costs[a] * &entries[b])));
        let Some(column) = cheapest else { return Ok(false) };
        self.basis[row] = column;
        self.table.pivot_on(row, column, budget)?;
        Ok(true)
    }
}
