//! A SAT solver that learns clauses from its conflicts, and can list every model of a formula.
//!
//! It knows nothing of Sudoku. To list models it adds no clauses: it reverses its last decision,
//! and from then on never jumps back past that level until all below it has been searched.

mod clauses;
mod learn;
mod literal;
mod order;
mod trail;

use std::mem;

use super::{Budget, OutOfBudget};
use clauses::{Clauses, Conflict};
use learn::Learner;
pub(super) use literal::Literal;
use order::Order;
use trail::{Reason, Trail, Value};

/// The conflicts between one restart and the next.
const RESTART_INTERVAL: u32 = 300;
/// The restarts between one clearing out of learnt clauses and the next.
const RESTARTS_PER_CLEARING: u32 = 5;

pub(crate) struct Solver {
    trail: Trail,
    clauses: Clauses,
    order: Order,
    learner: Learner,
    /// The level of the latest reversed decision.
    floor: u32,
    has_model: bool,
    is_exhausted: bool,
    /// The open literals of the constraint that is being added.
    open: Vec<Literal>,
}

impl Solver {
    pub(crate) fn new() -> Self {
        let mut solver = Self {
            trail: Trail::default(),
            clauses: Clauses::default(),
            order: Order::new(),
            learner: Learner::default(),
            floor: 0,
            has_model: false,
            is_exhausted: false,
            open: Vec::new(),
        };
        let truth = solver.variable(0.0);
        solver.trail.set(truth, Reason::None);
        solver
    }

    /// A new variable. The greater its weight, the sooner conflicts bring it up for a decision.
    pub(crate) fn variable(&mut self, weight: f64) -> Literal {
        let literal = self.trail.add_variable();
        self.clauses.add_variable();
        self.order.add_variable(weight);
        self.learner.add_variable();
        literal
    }

    /// Has a variable decided sooner, as if it had been in a share of one conflict.
    pub(crate) fn prefer(&mut self, literal: Literal, share: f64) {
        self.order.bump(literal.variable(), share);
    }

    /// Requires at least one of the literals.
    pub(crate) fn any_of(&mut self, literals: &[Literal]) {
        if self.gather_open(literals) > 0 {
            return;
        }
        match self.open[..] {
            [] => self.is_exhausted = true,
            [only] => self.trail.set(only, Reason::None),
            _ => _ = self.clauses.add(&self.open, 0, 0),
        }
    }

    /// Requires exactly one of the literals.
    pub(crate) fn one_of(&mut self, literals: &[Literal]) {
        match self.gather_open(literals) {
            0 => self.clauses.add_exclusion(&self.open),
            1 => self.open.iter().for_each(|&other| self.trail.set(!other, Reason::None)),
            _ => self.is_exhausted = true,
        }
        self.any_of(literals);
    }

    /// Keeps the literals that are still open, and counts those that are true.
    fn gather_open(&mut self, literals: &[Literal]) -> usize {
        self.open.clear();
        let mut true_count = 0;
        for &literal in literals {
            match self.trail.value(literal) {
                Value::Open => self.open.push(literal),
                Value::True => true_count += 1,
                Value::False => {}
            }
        }
        true_count
    }

    /// Whether the literal holds in the latest model.
    pub(crate) fn holds(&self, literal: Literal) -> bool {
        self.trail.value(literal) == Value::True
    }

    /// Finds a model that differs from all before it, if there is any.
    /// No constraint may be added afterwards.
    pub(crate) fn next_model(&mut self, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        if mem::take(&mut self.has_model) {
            self.reverse_last_decision();
        }
        while !self.is_exhausted {
            match self.clauses.propagate(&mut self.trail) {
                Ok(()) if self.trail.is_complete() => {
                    budget.spend()?;
                    self.has_model = true;
                    return Ok(true);
                }
                Ok(()) => self.decide(),
                Err(conflict) => {
                    budget.spend()?;
                    self.resolve(&conflict);
                }
            }
        }
        Ok(false)
    }

    fn decide(&mut self) {
        while let Some(variable) = self.order.pop() {
            // A true variable rules out many others, and a false one hardly any.
            let literal = Literal::positive(variable);
            if self.trail.value(literal) == Value::Open {
                return self.trail.decide(literal);
            }
        }
    }

    fn resolve(&mut self, conflict: &Conflict) {
        if self.trail.level() == self.floor {
            return self.reverse_last_decision();
        }
        self.learner.learn(conflict, &self.trail, &mut self.clauses, &mut self.order);
        let level = self.learner.clause.get(1).map_or(0, |&second| self.trail.origin(second).level);
        self.backtrack(level.max(self.floor));
        let Learner { clause, conflicts, .. } = &self.learner;
        let reason = self.clauses.add(clause, self.learner.glue(), *conflicts);
        self.trail.set(clause[0], reason);

        let conflicts = *conflicts;
        if conflicts.is_multiple_of(RESTART_INTERVAL) {
            self.backtrack(self.floor);
        }
        if conflicts.is_multiple_of(RESTART_INTERVAL * RESTARTS_PER_CLEARING) {
            self.clauses.forget(&mut self.trail);
        }
    }

    /// Everything under the last decision has been searched, so its opposite must hold.
    fn reverse_last_decision(&mut self) {
        let Some(decision) = self.trail.last_decision() else {
            self.is_exhausted = true;
            return;
        };
        self.floor = self.trail.level() - 1;
        self.backtrack(self.floor);
        self.trail.set(!decision, Reason::None);
    }

    fn backtrack(&mut self, level: u32) {
        self.trail.backtrack(level, |literal| self.order.insert(literal.variable()));
    }
}
