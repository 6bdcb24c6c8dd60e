//! The matrix method: an equation for each quantity, the matrix, its solution and the atom count.

use std::fmt;
use std::iter::once;

use dashu_int::IBig;
use dashu_ratio::RBig;

use super::solve::{held, matrix};
use crate::exact::{Budget, Matrix};
use crate::note::list;
use crate::working::numbered;
use crate::{Answer, Block, Equation, Outcome, Side, Step, Style, Term};

impl Answer {
    /// The working that leads to the outcome by the matrix method, for a student to follow.
    ///
    /// ```
    /// use chem_balance::{balance, parse};
    ///
    /// let steps = balance(parse("O2 -> O3")?, None)?.steps().to_string();
    /// assert!(steps.contains("O:  2 x1 = 3 x2"));
    /// # Ok::<(), chem_balance::Error>(())
    /// ```
    pub fn steps(&self) -> impl fmt::Display {
        fmt::from_fn(|f| f.write_str(&numbered(&self.matrix_method(), Style::Text)))
    }

    pub(crate) fn matrix_method(&self) -> Vec<Step> {
        let equation = self.subject();
        let mut matrix = matrix(equation);
        let labels = equation.quantities().into_iter().map(|quantity| quantity.to_string());
        let mut steps = vec![
            unknowns(equation),
            conservation(equation),
            Step::new(
                "Write these as a matrix of whole numbers, with the products negative.",
                [table(&matrix, labels)],
            ),
        ];
        // The answer has paid for this elimination once already.
        let Ok(pivots) = matrix.reduce(&mut { Budget::ANSWER }) else { return steps };
        let free: Vec<_> = (0..matrix.width()).filter(|column| !pivots.contains(column)).collect();
        let solved = matrix.rows().zip(&pivots).map(|(row, &pivot)| {
            let terms = free.iter().map(|&column| (column, fraction(-&row[column], &matrix)));
            format!("{} = {}", unknown(pivot), sum(terms))
        });
        steps.push(Step::new(
            "Reduce it by Gauss-Jordan elimination, and read off the solution.",
            [table(&matrix, pivots.iter().map(|_| String::new())), Block::lines(solved)],
        ));
        steps.extend(self.conclusion(&free));
        steps
    }

    fn conclusion(&self, free: &[usize]) -> Vec<Step> {
        let terms = self.subject().terms();
        let value = |column: usize| format!("{} = {}", unknown(column), terms[column].coefficient);
        let chosen = list(free.iter().copied().map(value));
        let choice = match self.outcome {
            Outcome::Balanced(_) => {
                format!("Take {chosen}, the least value that makes them all whole.")
            }
            Outcome::Multiple(_) => {
                format!("{} unknowns are free. One choice is {chosen}.", free.len())
            }
            Outcome::WrongSide(_) => {
                return vec![Step::new("No choice makes every coefficient positive.", [])];
            }
            Outcome::Impossible(_) => return vec![Step::new("Every coefficient must be 0.", [])],
        };
        let values = list((0..terms.len()).map(value));
        vec![Step::new(choice, [Block::lines([values])]), count(self.subject())]
    }
}

/// The atoms and charge on each side.
pub(crate) fn count(equation: &Equation) -> Step {
    let rows = equation.tally().into_iter().map(|tally| {
        vec![tally.quantity.to_string(), tally.left.to_string(), tally.right.to_string()]
    });
    Step::new("Count both sides.", [Block::table(["", "left", "right"], rows)])
}

fn unknown(column: usize) -> String {
    format!("x{}", column + 1)
}

/// The terms of one side, each with its column.
fn columns_on(side: Side, equation: &Equation) -> impl Iterator<Item = (usize, &Term)> {
    equation.terms.iter().enumerate().filter(move |(_, term)| term.side == side)
}

fn unknowns(equation: &Equation) -> Step {
    let sides = [Side::Left, Side::Right].map(|side| {
        let terms = columns_on(side, equation);
        let terms = terms.map(|(column, term)| format!("{} {}", unknown(column), term.species));
        terms.collect::<Vec<_>>().join(" + ")
    });
    Step::new("Give each species an unknown coefficient.", [Block::lines([sides.join(" -> ")])])
}

fn conservation(equation: &Equation) -> Step {
    let quantities = equation.quantities();
    let width = quantities.iter().map(|quantity| quantity.to_string().len()).max().unwrap_or(0) + 1;
    let lines = quantities.into_iter().map(|quantity| {
        let [left, right] = [Side::Left, Side::Right].map(|side| {
            let terms = columns_on(side, equation);
            sum(terms.map(|(column, term)| (column, held(term, quantity).to_string())))
        });
        format!("{:width$}  {left} = {right}", format!("{quantity}:"))
    });
    let charge = if equation.is_ionic() { ", and the same charge" } else { "" };
    let text = format!("Both sides must hold the same number of each atom{charge}.");
    Step::new(text, [Block::lines(lines)])
}

/// As many rows of the matrix as there are labels.
fn table(matrix: &Matrix, labels: impl Iterator<Item = String>) -> Block {
    let rows = labels.zip(matrix.rows()).map(|(label, row)| {
        once(label).chain(row.iter().map(|entry| fraction(entry.clone(), matrix))).collect()
    });
    Block::table(once(String::new()).chain((0..matrix.width()).map(unknown)), rows)
}

fn fraction(entry: IBig, matrix: &Matrix) -> String {
    RBig::from_parts_signed(entry, matrix.scale.clone()).to_string()
}

/// `2 x1 - x3`, from the factor of each column.
fn sum(factors: impl Iterator<Item = (usize, String)>) -> String {
    let mut terms = Vec::new();
    for (column, factor) in factors {
        match factor.as_str() {
            "0" => {}
            "1" => terms.push(unknown(column)),
            "-1" => terms.push(format!("-{}", unknown(column))),
            _ => terms.push(format!("{factor} {}", unknown(column))),
        }
    }
    if terms.is_empty() { "0".into() } else { terms.join(" + ").replace("+ -", "- ") }
}
