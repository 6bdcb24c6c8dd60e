//! An equation that nothing balances: the quantities at fault.

use std::fmt;

use super::solve::row;
use crate::exact::{Budget, Matrix, Simplex};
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
    /// Elements that only the left has, and that only the right has.
    OneSided([Vec<Quantity>; 2]),
    /// Quantities that cannot all be conserved, though any fewer can.
    Conflict(Vec<Quantity>),
}

impl Fault {
    pub(super) fn find(typed: &Equation, added: &[Species]) -> Self {
        let mut whole = typed.clone().with_added(added);
        whole.terms.extend(added.iter().map(|species| Term::new(species.clone(), Side::Right)));
        let has = |side, element| {
            whole.side(side).any(|term| term.species.formula.count(element).is_some())
        };
        let one_sided = [Side::Right, Side::Left].map(|other| {
            let is_missing = |quantity: &Quantity| matches!(*quantity, Quantity::Atoms(each) if !has(other, each));
            whole.quantities().into_iter().filter(is_missing).collect::<Vec<_>>()
        });
        let is_one_sided = one_sided.iter().any(|elements| !elements.is_empty());
        let cause = if is_one_sided {
            Cause::OneSided(one_sided)
        } else {
            Cause::Conflict(conflict(&whole))
        };
        Self { typed: typed.clone(), cause }
    }

    /// The elements, or the charge, at fault.
    pub fn quantities(&self) -> Vec<Quantity> {
        match &self.cause {
            Cause::OneSided(sides) => sides.concat(),
            Cause::Conflict(quantities) => quantities.clone(),
        }
    }
}

/// Leaves out each quantity in turn, for good if the rest still cannot be conserved.
fn conflict(equation: &Equation) -> Vec<Quantity> {
    let (mut needed, mut budget) = (equation.quantities(), Budget::EXTRA);
    for spared in equation.quantities().into_iter().rev() {
        let rest: Vec<_> = needed.iter().copied().filter(|&quantity| quantity != spared).collect();
        if rest.is_empty() {
            break;
        }
        let matrix = Matrix::new(rest.iter().map(|&quantity| row(equation, quantity)).collect());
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
            Cause::OneSided(sides) => {
                let present = sides
                    .iter()
                    .zip([Side::Left, Side::Right])
                    .filter(|(elements, _)| !elements.is_empty());
                let clauses = present.map(|(elements, side)| {
                    let verb = if elements.len() == 1 { "is" } else { "are" };
                    format!("{} {verb} only on the {side}", list(elements))
                });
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
