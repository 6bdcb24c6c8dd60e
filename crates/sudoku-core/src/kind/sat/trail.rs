//! The literals that are true, in the order in which they were set, each with its reason.

use super::Literal;
use super::clauses::ClauseId;

/// Why a literal is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// It was decided, or is a fact.
    None,
    /// A clause of two literals, whose other literal is this false one.
    Pair(Literal),
    /// A longer clause, in which it stands first.
    Clause(ClauseId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Open,
    True,
    False,
}

#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// How many decisions had been made.
    pub level: u32,
    pub reason: Reason,
}

#[derive(Default)]
pub(super) struct Trail {
    pub literals: Vec<Literal>,
    /// How many of the literals have had their consequences drawn.
    pub propagated: usize,
    /// Where each decision stands among the literals.
    decisions: Vec<usize>,
    /// By literal.
    values: Vec<Value>,
    /// By variable.
    origins: Vec<Origin>,
}

impl Trail {
    pub(super) fn add_variable(&mut self) -> Literal {
        self.values.extend([Value::Open; 2]);
        self.origins.push(Origin { level: 0, reason: Reason::None });
        Literal::positive(self.origins.len() - 1)
    }

    #[inline]
    pub(super) fn value(&self, literal: Literal) -> Value {
        self.values[literal.index()]
    }

    #[inline]
    pub(super) fn origin(&self, literal: Literal) -> Origin {
        self.origins[literal.variable()]
    }

    #[inline]
    pub(super) fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    pub(super) fn is_complete(&self) -> bool {
        self.literals.len() == self.origins.len()
    }

    #[inline]
    pub(super) fn set(&mut self, literal: Literal, reason: Reason) {
        self.values[literal.index()] = Value::True;
        self.values[(!literal).index()] = Value::False;
        self.origins[literal.variable()] = Origin { level: self.level(), reason };
        self.literals.push(literal);
    }

    pub(super) fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.literals.len());
        self.set(literal, Reason::None);
    }

    pub(super) fn last_decision(&self) -> Option<Literal> {
        self.decisions.last().map(|&place| self.literals[place])
    }

    /// Makes every literal that is set stand without its reason.
    pub(super) fn forget_reasons(&mut self) {
        for literal in &self.literals {
            self.origins[literal.variable()].reason = Reason::None;
        }
    }

    /// Keeps the first `level` decisions and their consequences, and hands over what is undone.
    pub(super) fn backtrack(&mut self, level: u32, mut undone: impl FnMut(Literal)) {
        let Some(&kept) = self.decisions.get(level as usize) else { return };
        for literal in self.literals.drain(kept..) {
            self.values[literal.index()] = Value::Open;
            self.values[(!literal).index()] = Value::Open;
            undone(literal);
        }
        self.decisions.truncate(level as usize);
        self.propagated = kept;
    }
}
