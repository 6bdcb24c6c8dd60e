//! The worked answer: an equation for each quantity, the matrix, its solution and the atom count.

use std::fmt::{self, Formatter};

use dashu_int::IBig;
use dashu_ratio::RBig;

use super::solve::matrix;
use crate::exact::{Budget, Matrix};
use crate::layout::columns;
use crate::note::list;
use crate::{Answer, Equation, Number, Outcome, Quantity, Side};

impl Answer {
    /// The working that leads to the outcome, for a student to follow.
    ///
    /// ```
    /// use chem_balance::{balance, parse};
    ///
    /// let steps = balance(parse("O2 -> O3")?, None)?.steps().to_string();
    /// assert!(steps.contains("O:  2 x1 = 3 x2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let equation = self.subject();
            writeln!(
                f,
                "1. Give each species an unknown coefficient.\n\n   {}\n",
                unknowns(equation)
            )?;
            conservation(equation, f)?;
            let mut matrix = matrix(equation);
            writeln!(
                f,
                "3. Write these as a matrix of whole numbers, with the products negative.\n"
            )?;
            rows(&matrix, equation.quantities().iter().map(ToString::to_string).collect(), f)?;
            // The answer has paid for this elimination once already.
            let Ok(pivots) = matrix.reduce(&mut { Budget::ANSWER }) else { return Ok(()) };
            matrix.rows.truncate(pivots.len());
            writeln!(f, "4. Reduce it by Gauss-Jordan elimination, and read off the solution.\n")?;
            rows(&matrix, vec![String::new(); pivots.len()], f)?;
            let free: Vec<_> =
                (0..matrix.width()).filter(|column| !pivots.contains(column)).collect();
            for (row, &pivot) in matrix.rows.iter().zip(&pivots) {
                let terms = free.iter().map(|&column| (fraction(-&row[column], &matrix), column));
                writeln!(f, "   {} = {}", unknown(pivot), sum(terms))?;
            }
            self.conclusion(&free, f)
        })
    }

    fn conclusion(&self, free: &[usize], f: &mut Formatter<'_>) -> fmt::Result {
        let terms = self.subject().terms();
        let values = |columns: &[usize]| {
            list(
                columns
                    .iter()
                    .map(|&column| format!("{} = {}", unknown(column), terms[column].coefficient)),
            )
        };
        let chosen = values(free);
        match self.outcome {
            Outcome::Balanced(_) => {
                writeln!(f, "\n5. Take {chosen}, the least value that makes them all whole.\n")?
            }
            Outcome::Multiple(_) => {
                writeln!(f, "\n5. {} unknowns are free. One choice is {chosen}.\n", free.len())?
            }
            Outcome::WrongSide(_) => {
                return writeln!(f, "\n5. No choice makes every coefficient positive.");
            }
            Outcome::Impossible(_) => return writeln!(f, "\n5. Every coefficient must be 0."),
        }
        writeln!(f, "   {}\n\n6. Count both sides.\n", values(&Vec::from_iter(0..terms.len())))?;
        let tallies = self.subject().tally().into_iter();
        let counts = tallies.map(|tally| {
            vec![tally.quantity.to_string(), tally.left.to_string(), tally.right.to_string()]
        });
        let heading = ["", "left", "right"].map(String::from).into();
        write!(f, "{}", columns("   ", [heading].into_iter().chain(counts)))
    }
}

fn unknown(column: usize) -> String {
    format!("x{}", column + 1)
}

fn unknowns(equation: &Equation) -> String {
    let sides = [Side::Left, Side::Right].map(|side| {
        let terms = equation.terms.iter().enumerate().filter(|(_, term)| term.side == side);
        terms
            .map(|(column, term)| format!("{} {}", unknown(column), term.species))
            .collect::<Vec<_>>()
            .join(" + ")
    });
    sides.join(" -> ")
}

fn conservation(equation: &Equation, f: &mut Formatter<'_>) -> fmt::Result {
    let charge = if equation.is_ionic() { ", and the same charge" } else { "" };
    writeln!(f, "2. Both sides must hold the same number of each atom{charge}.\n")?;
    let quantities = equation.quantities();
    let width = quantities.iter().map(|quantity| quantity.to_string().len()).max().unwrap_or(0) + 1;
    for quantity in quantities {
        let [left, right] = [Side::Left, Side::Right].map(|side| {
            let terms = equation.terms.iter().enumerate().filter(|(_, term)| term.side == side);
            sum(terms.map(|(column, term)| match quantity {
                Quantity::Atoms(element) => (
                    term.species.formula.count(element).unwrap_or(&Number::ZERO).to_string(),
                    column,
                ),
                Quantity::Charge => (term.species.charge.to_string(), column),
            }))
        });
        writeln!(f, "   {:width$}  {left} = {right}", format!("{quantity}:"))?;
    }
    writeln!(f)
}

fn rows(matrix: &Matrix, labels: Vec<String>, f: &mut Formatter<'_>) -> fmt::Result {
    let heading = [String::new()].into_iter().chain((0..matrix.width()).map(unknown)).collect();
    let rows = labels.into_iter().zip(&matrix.rows).map(|(label, row)| {
        [label].into_iter().chain(row.iter().map(|entry| fraction(entry.clone(), matrix))).collect()
    });
    writeln!(f, "{}", columns("   ", [heading].into_iter().chain(rows)))
}

fn fraction(entry: IBig, matrix: &Matrix) -> String {
    RBig::from_parts_signed(entry, matrix.scale.clone()).to_string()
}

/// `2 x1 - x3`, from the factor of each column.
fn sum(terms: impl Iterator<Item = (String, usize)>) -> String {
    let terms =
        terms.filter(|(factor, _)| factor != "0").map(|(factor, column)| match factor.as_str() {
            "1" => unknown(column),
            "-1" => format!("-{}", unknown(column)),
            _ => format!("{factor} {}", unknown(column)),
        });
    terms
        .reduce(|sum, term| format!("{sum} + {term}"))
        .map_or("0".into(), |sum| sum.replace("+ -", "- "))
}
