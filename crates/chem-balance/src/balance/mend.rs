//! An equation that balances only if species move or drop: which ones.

use std::fmt;

use dashu_int::IBig;

use super::solve::{matrix, takes_part};
use crate::exact::{Budget, Matrix, Simplex, TooLarge, Vector, negate, signed, smallest};
use crate::layout::clause;
use crate::number::reduce;
use crate::{Equation, Side, Species, Term};

/// A change that would let the equation balance. It is displayed as the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    pub(super) typed: Equation,
    /// For each typed term: negative if it moves, and zero if it drops.
    numbers: Vector,
    equation: Equation,
    is_only_one: bool,
}

impl Mend {
    /// None if no typed species can take part on either side.
    pub(super) fn find(
        typed: &Equation,
        added: &[Species],
        budget: &mut Budget,
    ) -> Result<Option<Self>, TooLarge> {
        let (whole, count) = (typed.clone().with_added(added), typed.terms.len());
        let matrix = matrix(&whole);
        let basis = matrix.clone().null_space(budget)?;
        if !(0..count).any(|column| takes_part(&basis, column)) {
            return Ok(None);
        }
        let signs: Vec<_> =
            (0..matrix.width()).map(|column| takes_part(&basis, column).into()).collect();
        let fewest = if basis.len() > 1 { with_one_move(&matrix, &signs) } else { None };
        let mut numbers = fewest.unwrap_or_else(|| combination(&basis));
        if is_better_reversed(&numbers[..count]) {
            negate(&mut numbers);
        }
        let equation = whole.part(numbers.clone());
        numbers.truncate(count);
        Ok(Some(Self { typed: typed.clone(), numbers, equation, is_only_one: basis.len() == 1 }))
    }

    /// The typed terms that belong on the other side.
    pub fn moved(&self) -> impl Iterator<Item = &Term> {
        self.terms(|number| *number < IBig::ZERO)
    }

    /// The typed terms that can take no part.
    pub fn dropped(&self) -> impl Iterator<Item = &Term> {
        self.terms(IBig::is_zero)
    }

    /// The balance after the change.
    pub fn equation(&self) -> &Equation {
        &self.equation
    }

    fn terms(&self, wanted: fn(&IBig) -> bool) -> impl Iterator<Item = &Term> {
        self.typed
            .terms
            .iter()
            .zip(&self.numbers)
            .filter(move |(_, number)| wanted(number))
            .map(|(term, _)| term)
    }
}

/// Whether the reaction needs fewer moves when read backwards. On a tie the first species stays.
fn is_better_reversed(numbers: &[IBig]) -> bool {
    let used = || numbers.iter().filter(|number| !number.is_zero());
    let moves = used().filter(|number| **number < IBig::ZERO).count();
    let stays = used().count() - moves;
    if moves == stays { used().next() < Some(&IBig::ZERO) } else { moves > stays }
}

/// A small solution with these signs, or else with one of them reversed.
fn with_one_move(matrix: &Matrix, signs: &[i8]) -> Option<Vector> {
    let mut budget = Budget::EXTRA;
    for moved in (0..=signs.len()).rev() {
        let mut signs = signs.to_vec();
        if moved < signs.len() {
            signs[moved] = -signs[moved];
        }
        if let Some(programme) = Simplex::positive(&matrix.with_signs(&signs), &mut budget).ok()? {
            let (point, _) = smallest(programme, &mut budget);
            return Some(signed(&point, &signs));
        }
    }
    None
}

/// A combination of the basis in which no species cancels out.
fn combination(basis: &[Vector]) -> Vector {
    let mut total = vec![IBig::ZERO; basis[0].len()];
    for vector in basis {
        let pairs = || total.iter().zip(vector).filter(|(_, step)| !step.is_zero());
        let cancels =
            |times: &usize| pairs().any(|(so_far, step)| (so_far + step * times).is_zero());
        let times = (1..).find(|times| !cancels(times)).unwrap_or(1);
        total.iter_mut().zip(vector).for_each(|(so_far, step)| *so_far += step * times);
    }
    reduce(&mut total);
    total
}

impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moving_from =
            |side| self.moved().filter(move |term| term.side == side).map(Term::species);
        let changes = [
            clause(moving_from(Side::Right), ["moves", "move"], "to the left"),
            clause(moving_from(Side::Left), ["moves", "move"], "to the right"),
            clause(self.dropped().map(Term::species), ["is", "are"], "dropped"),
        ];
        let changes: Vec<_> = changes.into_iter().flatten().collect();
        let condition = if self.is_only_one { "only if" } else { "if, for example," };
        write!(f, "it balances {condition} {}: {}", changes.join(", and "), self.equation)
    }
}
