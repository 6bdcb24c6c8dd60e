//! An equation that nothing balances: the quantities at fault.

use std::fmt;

use super::solve::matrix_of;
use crate::exact::{Budget, Simplex};
use crate::layout::clause;
use crate::note::list;
use crate::{Equation, Quantity, Side, Species, Term};

/// Why no coefficients will do. It is displayed as that reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(super) typed: Equation,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    /// Elements that only one side has.
    OneSided { left: Vec<Quantity>, right: Vec<Quantity> },
    /// Quantities that cannot all be conserved, though any fewer can.
    Conflict(Vec<Quantity>),
}

impl Fault {
    pub(super) fn find(typed: &Equation, added: &[Species]) -> Self {
        let mut whole = typed.clone().with_added(added);
        whole.terms.extend(added.iter().map(|species| Term::new(species.clone(), Side::Right)));
        let (left, right) = (only_on(Side::Left, &whole), only_on(Side::Right, &whole));
        let cause = if left.is_empty() && right.is_empty() {
            Cause::Conflict(conflict(&whole))
        } else {
            Cause::OneSided { left, right }
        };
        Self { typed: typed.clone(), cause }
    }

    /// The elements, or the charge, at fault.
    pub fn quantities(&self) -> Vec<Quantity> {
        match &self.cause {
            Cause::OneSided { left, right } => [&left[..], right].concat(),
            Cause::Conflict(quantities) => quantities.clone(),
        }
    }
}

fn only_on(side: Side, equation: &Equation) -> Vec<Quantity> {
    let mut elements = equation.quantities();
    elements.retain(|&quantity| match quantity {
        Quantity::Atoms(element) => {
            equation.side(side.other()).all(|term| term.species.formula.count(element).is_none())
        }
        Quantity::Charge => false,
    });
    elements
}

/// Leaves out each quantity in turn, for good if the rest still cannot be conserved.
fn conflict(equation: &Equation) -> Vec<Quantity> {
    let (mut needed, mut budget) = (equation.quantities(), Budget::EXTRA);
    for left_out in equation.quantities().into_iter().rev() {
        let rest: Vec<_> =
            needed.iter().copied().filter(|&quantity| quantity != left_out).collect();
        if rest.is_empty() {
            break;
        }
        let matrix = matrix_of(equation, &rest);
        match Simplex::positive(&matrix, &mut budget) {
            Ok(None) => needed = rest,
            Ok(Some(_)) => {}
            Err(_) => break,
        }
    }
    needed
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::OneSided { left, right } => {
                let clauses = [(left, "only on the left"), (right, "only on the right")]
                    .into_iter()
                    .filter_map(|(elements, place)| clause(elements, ["is", "are"], place));
                f.write_str(&clauses.collect::<Vec<_>>().join("; "))
            }
            Cause::Conflict(only) if only.len() == 1 => {
                write!(f, "no coefficients conserve {}", only[0])
            }
            Cause::Conflict(quantities) => {
                write!(f, "no coefficients conserve {} at once", list(quantities))
            }
        }
    }
}
