//! What a student does to an equation by hand: add to a side, scale, cancel and reduce.

use crate::number::{common_denominator, reduce};
use crate::{Equation, Number, Side, Species, Term};

impl Equation {
    /// Adds so many of a species to a side. A negative count goes to the other side.
    pub(crate) fn add(&mut self, side: Side, species: &Species, count: &Number) {
        if *count < Number::ZERO {
            return self.add(side.other(), species, &Number::ZERO.minus(count));
        }
        match self.terms.iter_mut().find(|term| term.side == side && term.species == *species) {
            Some(term) => term.coefficient = term.coefficient.plus(count),
            None if *count == Number::ZERO => {}
            None => {
                self.terms.push(Term::new(species.clone(), side).with_coefficient(count.clone()));
                self.terms.sort_by_key(|term| term.side);
            }
        }
    }

    pub(crate) fn scale(&mut self, factor: &Number) {
        for term in &mut self.terms {
            term.coefficient = term.coefficient.times(factor);
        }
    }

    /// Takes from both sides what both hold, and gives those species.
    pub(crate) fn cancel(&mut self) -> Vec<Species> {
        let (reactants, mut cancelled) = (self.side(Side::Left).count(), Vec::new());
        let (left, right) = self.terms.split_at_mut(reactants);
        for reactant in left {
            if let Some(product) = right.iter_mut().find(|term| term.species == reactant.species) {
                let shared = reactant.coefficient.clone().min(product.coefficient.clone());
                reactant.coefficient = reactant.coefficient.minus(&shared);
                product.coefficient = product.coefficient.minus(&shared);
                cancelled.push(reactant.species.clone());
            }
        }
        self.terms.retain(|term| term.coefficient != Number::ZERO);
        cancelled
    }

    /// Scales it to the smallest whole numbers, and tells whether that changed it.
    pub(crate) fn reduce(&mut self) -> bool {
        let typed: Vec<_> = self.terms.iter().map(|term| term.coefficient.clone()).collect();
        let lowest = lowest_terms(&typed);
        for (term, number) in self.terms.iter_mut().zip(&lowest) {
            term.coefficient = number.clone();
        }
        lowest != typed
    }
}

/// The smallest whole numbers in the same ratio.
pub(crate) fn lowest_terms(numbers: &[Number]) -> Vec<Number> {
    let scale = common_denominator(numbers);
    let mut whole: Vec<_> = numbers.iter().map(|number| number.scaled(&scale)).collect();
    reduce(&mut whole);
    whole.into_iter().map(Number::whole).collect()
}

impl Number {
    pub(crate) fn minus(&self, other: &Self) -> Self {
        self.plus(&other.times(&Self::word(-1)))
    }

    /// The quotient, if the divisor is positive and its two parts fit in machine words.
    pub(crate) fn over(&self, divisor: &Self) -> Option<Self> {
        let below = u64::try_from(divisor.numerator().to_i64()?).ok()?;
        Some(self.times(&Self::fraction(divisor.denominator().to_i64()?, below)?))
    }
}
