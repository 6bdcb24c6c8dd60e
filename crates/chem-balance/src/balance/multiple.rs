//! An equation that mixes several reactions: one balance of the many, and the reactions.

use std::fmt;

use dashu_int::IBig;

use super::solve::matrix;
use crate::Equation;
use crate::exact::{Budget, Matrix, Simplex, TooLarge, Vector, signed, smallest};
use crate::number::common_denominator;

/// One balance of many. It is displayed as the reason why there are many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Multiple {
    equation: Equation,
    choice: Choice,
    reactions: Vec<Equation>,
}

/// Why this balance, of all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Typed,
    Smallest,
    SmallestFound,
}

impl Multiple {
    /// Keeps right coefficients, made whole.
    pub(super) fn as_typed(typed: Equation, budget: &mut Budget) -> Result<Self, TooLarge> {
        let coefficients = || typed.terms.iter().map(|term| &term.coefficient);
        let scale = common_denominator(coefficients());
        let numbers = coefficients().map(|number| number.scaled(&scale)).collect();
        Self::new(typed.with_solution(numbers), Choice::Typed, budget)
    }

    pub(super) fn smallest(
        equation: Equation,
        programmes: Vec<(Vec<i8>, Simplex)>,
        budget: &mut Budget,
    ) -> Result<Self, TooLarge> {
        let (mut choice, mut best) = (Choice::Smallest, None::<(IBig, Vector)>);
        for (signs, programme) in programmes {
            let (point, is_proved) = smallest(programme, &mut { Budget::EXTRA });
            let sum = point.iter().sum();
            if !is_proved {
                choice = Choice::SmallestFound;
            }
            if best.as_ref().is_none_or(|(least, _)| sum < *least) {
                best = Some((sum, signed(&point, &signs)));
            }
        }
        Self::new(equation.with_solution(best.unwrap_or_default().1), choice, budget)
    }

    fn new(equation: Equation, choice: Choice, budget: &mut Budget) -> Result<Self, TooLarge> {
        let matrix = matrix(&equation);
        let basis = matrix.clone().null_space(budget)?;
        let basis = forward_reactions(&matrix, basis.len()).unwrap_or(basis);
        let reactions = basis.into_iter().map(|vector| equation.part(vector)).collect();
        Ok(Self { equation, choice, reactions })
    }

    /// A balance in which every species takes part.
    pub fn equation(&self) -> &Equation {
        &self.equation
    }

    /// Independent reactions, of which every balance is a combination.
    pub fn reactions(&self) -> &[Equation] {
        &self.reactions
    }

    /// Whether the coefficients are the user's own, and so say which reaction is meant.
    pub fn is_as_typed(&self) -> bool {
        self.choice == Choice::Typed
    }

    /// Whether no balance has a smaller sum of coefficients, as proved within the search's budget.
    pub fn is_smallest(&self) -> bool {
        self.choice == Choice::Smallest
    }
}

/// A basis that keeps each species on its side, if one is easily found: the simplest reaction of
/// each species that no earlier one uses, which makes it independent of them.
fn forward_reactions(matrix: &Matrix, wanted: usize) -> Option<Vec<Vector>> {
    let (mut budget, mut reactions) = (Budget::EXTRA, Vec::<Vector>::new());
    for column in 0..matrix.width() {
        if reactions.iter().all(|reaction| reaction[column].is_zero()) {
            let lower = (0..matrix.width()).map(|each| u8::from(each == column).into()).collect();
            reactions.push(Simplex::solve(matrix, lower, &mut budget).ok()??.whole_point());
        }
    }
    (reactions.len() == wanted).then_some(reactions)
}

impl fmt::Display for Multiple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let choice = match self.choice {
            Choice::Typed => "this is the one typed",
            Choice::Smallest => "this one has the smallest sum",
            Choice::SmallestFound => "this one may not be the smallest",
        };
        write!(
            f,
            "one of many balances, as it mixes {} independent reactions; {choice}",
            self.reactions.len()
        )
    }
}
