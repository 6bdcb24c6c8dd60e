//! From an equation to its matrix, and from there to positive solutions.

use dashu_int::IBig;

use crate::exact::{Budget, Matrix, Simplex, TooLarge, Vector, WordMatrix};
use crate::number::common_denominator;
use crate::{Equation, Number, Quantity, Side, Species, Term};

/// A balance in which every typed species takes part on its own side.
pub(super) enum Solution {
    Unique(Vector),
    /// For each way that the added species can stand, its signs and its solved programme.
    Many(Vec<(Vec<i8>, Simplex)>),
}

/// Solves the equation. Each added species may stand on either side, or on neither.
pub(super) fn solve(
    equation: &Equation,
    added: &[Species],
    budget: &mut Budget,
) -> Result<Option<Solution>, TooLarge> {
    let extended = (!added.is_empty()).then(|| equation.clone().with_added(added));
    let (whole, typed) = (extended.as_ref().unwrap_or(equation), equation.terms.len());
    let mut basis = match word_matrix(whole).and_then(WordMatrix::null_space) {
        Some(basis) => basis,
        None => matrix(whole).null_space(budget)?,
    };
    if basis.len() > 1 {
        let (matrix, mut programmes) = (matrix(whole), Vec::new());
        for signs in placings(&basis, typed) {
            let programme = Simplex::positive(&matrix.with_signs(&signs), budget)?;
            programmes.extend(programme.map(|programme| (signs, programme)));
        }
        return Ok((!programmes.is_empty()).then_some(Solution::Many(programmes)));
    }
    let Some(mut vector) = basis.pop() else { return Ok(None) };
    if vector[0] < IBig::ZERO {
        vector = vector.into_iter().map(|number| -number).collect();
    }
    Ok(vector[..typed]
        .iter()
        .all(|number| *number > IBig::ZERO)
        .then_some(Solution::Unique(vector)))
}

/// The signs of the columns, for every way to put each useful added species on a side.
fn placings(basis: &[Vector], typed: usize) -> Vec<Vec<i8>> {
    (typed..basis[0].len()).fold(vec![vec![1; typed]], |placings, column| {
        let signs: &[i8] = if takes_part(basis, column) { &[1, -1] } else { &[0] };
        placings
            .iter()
            .flat_map(|start| signs.iter().map(|&sign| [&start[..], &[sign]].concat()))
            .collect()
    })
}

/// Whether any solution uses this species.
pub(super) fn takes_part(basis: &[Vector], column: usize) -> bool {
    basis.iter().any(|vector| !vector[column].is_zero())
}

/// A row for each of the equation's quantities, made whole, with products negative.
pub(super) fn matrix(equation: &Equation) -> Matrix {
    Matrix::new(equation.quantities().into_iter().map(|quantity| row(equation, quantity)).collect())
}

/// The same matrix in machine words, if it is small, with whole counts and no isotopes.
fn word_matrix(equation: &Equation) -> Option<WordMatrix> {
    let mut matrix = WordMatrix::new(equation.terms.len())?;
    // By atomic number, with the charge at 0. The order of rows does not change the null space.
    let mut rows = [None; 119];
    for (column, term) in equation.terms.iter().enumerate() {
        let mut set = |number: u8, count: i64| {
            let row = *rows[usize::from(number)].get_or_insert(matrix.height());
            matrix.set(row, column, if term.side == Side::Left { count } else { -count })
        };
        for (element, count) in term.species.formula.atoms() {
            set(element.number(), count.to_i64().filter(|_| !element.is_isotope())?)?;
        }
        if term.species.charge != 0 {
            set(0, term.species.charge)?;
        }
    }
    Some(matrix)
}

pub(super) fn row(equation: &Equation, quantity: Quantity) -> Vector {
    let signed = |term: &Term, count: IBig| if term.side == Side::Left { count } else { -count };
    let Quantity::Atoms(element) = quantity else {
        return equation
            .terms
            .iter()
            .map(|term| signed(term, term.species.charge.into()))
            .collect();
    };
    let counts = || equation.terms.iter().map(|term| (term, term.species.formula.count(element)));
    let scale = common_denominator(counts().filter_map(|(_, count)| count));
    let entry = |(term, count): (&Term, Option<&Number>)| {
        count.map_or(IBig::ZERO, |count| signed(term, count.scaled(&scale)))
    };
    counts().map(entry).collect()
}
