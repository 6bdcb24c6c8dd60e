//! A puzzle as a formula for the SAT solver.
//!
//! There is a variable for each candidate. A set of squares whose values differ also has one for
//! each value that it may hold, and one for each combination of values that fits its sum. Clauses
//! that are learnt about those say far more than clauses about single candidates.

use std::collections::BTreeMap;

use super::candidates::{Groups, Values, bit, members};
use super::sums::Equation;
use crate::kind::cage::possible_sums;
use crate::kind::sat::{Literal, Solver};

/// A decision about a set of squares splits a search better than one about a single square.
const SET_WEIGHT: f64 = 3.0;

pub(super) struct Formula {
    pub solver: Solver,
    size: usize,
    /// By square, then value: whether the square holds it.
    holds: Vec<Literal>,
    /// For a set of squares whose values differ, by value: whether one of them holds it.
    contents: BTreeMap<Vec<usize>, Vec<Literal>>,
}

impl Formula {
    pub(super) fn new(groups: &Groups, equations: &[Equation], candidates: &[Values]) -> Self {
        let (size, solver) = (groups.size, Solver::new());
        let mut formula = Self { solver, size, holds: Vec::new(), contents: BTreeMap::new() };
        for &values in candidates {
            formula.add_square(values);
        }
        let mut places = Vec::new();
        for house in groups.houses() {
            for value in 1..=size as u8 {
                places.clear();
                places.extend(house.iter().map(|&cell| formula.holds(cell, value)));
                formula.solver.one_of(&places);
            }
        }
        for cage in groups.cages() {
            formula.contents(cage);
        }
        for equation in equations {
            formula.add_equation(equation, candidates);
        }
        formula.link_contents_to_houses(groups);
        formula
    }

    /// The claim that a square holds a value.
    pub(super) fn holds(&self, cell: usize, value: u8) -> Literal {
        self.holds[cell * self.size + usize::from(value - 1)]
    }

    /// The values of the latest model.
    pub(super) fn values(&self) -> Vec<u8> {
        let value = |literals: &[Literal]| {
            literals.iter().position(|&literal| self.solver.holds(literal)).map_or(0, |at| at + 1)
        };
        self.holds.chunks(self.size).map(|literals| value(literals) as u8).collect()
    }

    fn add_square(&mut self, candidates: Values) {
        let start = self.holds.len();
        self.holds.resize(start + self.size, Literal::FALSE);
        let count = candidates.count_ones();
        for value in members(candidates) {
            let literal = if count == 1 { Literal::TRUE } else { self.solver.variable(1.0) };
            self.solver.prefer(literal, 1.0 / f64::from(count));
            self.holds[start + usize::from(value - 1)] = literal;
        }
        self.solver.one_of(&self.holds[start..]);
    }

    /// A value that is not in a part of a house is in the rest of it.
    fn link_contents_to_houses(&mut self, groups: &Groups) {
        for (cells, contents) in self.contents.iter().filter(|(cells, _)| cells.len() > 1) {
            let holds_all = |house: &&Vec<usize>| cells.iter().all(|cell| house.contains(cell));
            for house in groups.houses().iter().filter(holds_all) {
                let rest: Vec<_> = house.iter().filter(|cell| !cells.contains(cell)).collect();
                for (value, &is_held) in (1..).zip(contents) {
                    let places = rest.iter().map(|&&cell| self.holds(cell, value));
                    self.solver.any_of(&places.chain([is_held]).collect::<Vec<_>>());
                }
            }
        }
    }

    /// If two squares have this sum, the value of each decides that of the other.
    fn add_pair(&mut self, [one, other]: [usize; 2], sum: i32, has_sum: Literal) {
        let size = self.size as i32;
        for value in (sum - size).max(1)..=size.min(sum - 1) {
            let one = self.holds(one, value as u8);
            let other = self.holds(other, (sum - value) as u8);
            self.solver.any_of(&[!has_sum, !one, other]);
            self.solver.any_of(&[!has_sum, one, !other]);
        }
    }

    fn add_equation(&mut self, equation: &Equation, candidates: &[Values]) {
        let Equation { first, second, sign, total } = equation;
        if second.is_empty() {
            self.add_sum(first, &[*total], candidates);
            return;
        }
        let sums = |cells: &[usize]| -> Vec<i32> {
            let possible = possible_sums(cells.len(), self.size);
            possible.map(|sum| sum as i32).collect()
        };
        let (first_sums, mut second_sums) = (sums(first), sums(second));
        second_sums.retain(|sum| first_sums.contains(&(total - sign * sum)));
        let first_sums: Vec<_> = second_sums.iter().map(|sum| total - sign * sum).collect();
        let first_has = self.add_sum(first, &first_sums, candidates);
        let second_has = self.add_sum(second, &second_sums, candidates);
        for (one, other) in first_has.into_iter().zip(second_has) {
            self.solver.any_of(&[!one, other]);
            self.solver.any_of(&[one, !other]);
        }
    }

    /// By value: whether one of these squares holds it. No two of them may.
    fn contents(&mut self, cells: &[usize]) -> Vec<Literal> {
        if let Some(known) = self.contents.get(cells) {
            return known.clone();
        }
        let mut contents = Vec::new();
        for value in 1..=self.size as u8 {
            let mut places: Vec<_> = cells.iter().map(|&cell| self.holds(cell, value)).collect();
            places.retain(|&place| place != Literal::FALSE);
            contents.push(match places[..] {
                [] => Literal::FALSE,
                [only] => only,
                _ => {
                    let is_held = self.solver.variable(SET_WEIGHT);
                    places.push(!is_held);
                    self.solver.one_of(&places);
                    is_held
                }
            });
        }
        self.contents.insert(cells.to_vec(), contents.clone());
        contents
    }

    /// Requires the squares to add up to one of the sums, and returns whether they add up to each.
    fn add_sum(&mut self, cells: &[usize], sums: &[i32], candidates: &[Values]) -> Vec<Literal> {
        let contents = self.contents(cells);
        let available = cells.iter().fold(0, |all, &cell| all | candidates[cell]);
        let (mut chosen, mut has_sums) = (Vec::new(), Vec::new());
        for &sum in sums {
            let mut choices = Vec::new();
            for values in combinations(available, cells.len(), sum) {
                if cells.iter().all(|&cell| candidates[cell] & values != 0) {
                    let choice = self.solver.variable(SET_WEIGHT);
                    chosen.push((values, choice));
                    choices.push(choice);
                }
            }
            let has_sum = match choices[..] {
                _ if sums.len() == 1 => Literal::TRUE,
                [only] => only,
                _ => self.solver.variable(SET_WEIGHT),
            };
            if choices != [has_sum] {
                for &choice in &choices {
                    self.solver.any_of(&[!choice, has_sum]);
                }
                choices.push(!has_sum);
                self.solver.any_of(&choices);
            }
            has_sums.push(has_sum);
            if let &[one, other] = cells {
                self.add_pair([one, other], sum, has_sum);
            }
        }
        self.solver.one_of(&has_sums);
        for (value, &is_held) in (1..).zip(&contents) {
            for (wanted, literal) in [(true, is_held), (false, !is_held)] {
                let agree =
                    chosen.iter().filter(|(values, _)| (values & bit(value) != 0) == wanted);
                let mut support: Vec<_> = agree.map(|&(_, choice)| choice).collect();
                for &choice in &support {
                    self.solver.any_of(&[!choice, literal]);
                }
                support.push(!literal);
                self.solver.any_of(&support);
            }
        }
        has_sums
    }
}

/// Every way to pick `count` of the available values that add up to `sum`.
fn combinations(available: Values, count: usize, sum: i32) -> Vec<Values> {
    if count == 0 || sum <= 0 {
        return if count == 0 && sum == 0 { vec![0] } else { Vec::new() };
    }
    let mut found = Vec::new();
    for highest in members(available).filter(|&highest| i32::from(highest) * count as i32 >= sum) {
        let rest =
            combinations(available & (bit(highest) - 1), count - 1, sum - i32::from(highest));
        found.extend(rest.into_iter().map(|rest| rest | bit(highest)));
    }
    found
}
