//! Digging: taking clues out of a full grid, in random order, while one solution remains.
//!
//! A clue may go if no solution has another digit in its cell. Often the other clues show that at
//! a glance. The remaining questions, from many puzzles at once, go through the batch solver.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Symmetry;
use super::clues::{Clues, Glance};
use crate::grid::{Cell, DigitSet, Grid};
use crate::solve::Backend;

/// A full grid, and the order in which to try its clues.
pub(super) struct Plan {
    solution: Grid,
    symmetry: Symmetry,
    /// One cell of each pair of partners.
    order: Vec<Cell>,
}

impl Plan {
    pub(super) fn random(backend: Backend, symmetry: Symmetry, random: &mut impl Rng) -> Self {
        let solution = full_grid(backend, random);
        let mut order = Vec::with_capacity(81);
        order.extend(Cell::all().filter(|&cell| cell <= symmetry.partner(cell)));
        order.shuffle(random);
        Self { solution, symmetry, order }
    }

    /// Digs by any test of what is left, one pair of partners after another.
    pub(super) fn dig_while(&self, is_sound: impl Fn(&Grid) -> bool) -> Grid {
        self.order.iter().fold(self.solution, |puzzle, &cell| {
            let less = puzzle.with(cell, None).with(self.symmetry.partner(cell), None);
            if is_sound(&less) { less } else { puzzle }
        })
    }
}

/// Any grid can come of this, though not all are equally likely.
fn full_grid(backend: Backend, random: &mut impl Rng) -> Grid {
    let mut shuffled = || {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        digits.shuffle(random);
        digits
    };
    // The boxes on the diagonal share no line, so they can be filled freely.
    let mut start = Grid::EMPTY;
    for corner in [0, 30, 60] {
        for (place, digit) in shuffled().into_iter().enumerate() {
            start.0[corner + place / 3 * 9 + place % 3] = digit;
        }
    }
    let full = backend.first_solution(&start).expect("any three such boxes can be completed");
    // The solver favours low digits; new names hide that.
    let names = shuffled();
    Grid(full.0.map(|digit| names[usize::from(digit - 1)]))
}

/// For each plan, what [`Plan::dig_while`] gives when the test is that one solution remains.
pub(super) fn dig_all(backend: Backend, plans: &[Plan]) -> Vec<Grid> {
    let mut digs: Vec<_> = plans.iter().map(Dig::new).collect();
    let (mut rivals, mut askers) = (Vec::new(), Vec::new());
    loop {
        for (index, dig) in digs.iter_mut().enumerate() {
            if let Some((cell, digits)) = dig.next_doubt() {
                for digit in digits {
                    rivals.push(dig.clues.grid);
                    rivals[askers.len()].set(cell, Some(digit));
                    askers.push(index);
                }
            }
        }
        if rivals.is_empty() {
            return digs.iter().map(|dig| dig.clues.grid).collect();
        }
        for (count, asker) in backend.count_all(&rivals, 1).into_iter().zip(askers.drain(..)) {
            if count > 0 {
                digs[asker].put_back();
            }
        }
        rivals.clear();
    }
}

/// A plan under way.
struct Dig<'a> {
    plan: &'a Plan,
    clues: Clues,
    /// How many of the plan's pairs have been begun.
    begun: usize,
    /// The second cell of the latest pair, if it is still to go.
    partner: Option<Cell>,
}

impl<'a> Dig<'a> {
    fn new(plan: &'a Plan) -> Self {
        Self { plan, clues: Clues::new(&plan.solution), begun: 0, partner: None }
    }

    /// Takes out clues up to one that a glance cannot settle. Returns its cell, and the
    /// other digits that might stand there.
    fn next_doubt(&mut self) -> Option<(Cell, DigitSet)> {
        loop {
            let cell = self.partner.take().or_else(|| self.begin_pair())?;
            match self.clues.remove(cell) {
                Glance::Forced => {}
                Glance::Free => self.put_back(),
                Glance::Unsure(others) => return Some((cell, others)),
            }
        }
    }

    fn begin_pair(&mut self) -> Option<Cell> {
        let cell = *self.plan.order.get(self.begun)?;
        self.begun += 1;
        self.partner = Some(self.plan.symmetry.partner(cell)).filter(|&other| other != cell);
        Some(cell)
    }

    /// Keeps the latest pair after all.
    fn put_back(&mut self) {
        let first = self.plan.order[self.begun - 1];
        self.clues.restore(first);
        self.clues.restore(self.plan.symmetry.partner(first));
        self.partner = None;
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::solve::count;

    #[test]
    fn digging_many_at_once_equals_counting_after_every_removal() {
        let (backend, mut random) = (Backend::default(), ChaCha8Rng::seed_from_u64(1));
        for &symmetry in Symmetry::ALL {
            let plans: Vec<_> =
                (0..150).map(|_| Plan::random(backend, symmetry, &mut random)).collect();
            let plainly = plans.iter().map(|plan| plan.dig_while(|rest| count(rest, 2) == 1));
            assert_eq!(dig_all(backend, &plans), plainly.collect::<Vec<_>>(), "{symmetry}");
        }
    }

    #[test]
    fn no_cell_of_a_full_grid_favours_a_digit() {
        let (mut times, mut random) = ([[0; 9]; 81], ChaCha8Rng::seed_from_u64(2));
        for _ in 0..4500 {
            for (cell, digit) in full_grid(Backend::default(), &mut random).digits() {
                times[cell.index()][digit.index()] += 1;
            }
        }
        // 500 is expected, give or take 21.
        assert!(times.as_flattened().iter().all(|times| (400..600).contains(times)));
    }
}
