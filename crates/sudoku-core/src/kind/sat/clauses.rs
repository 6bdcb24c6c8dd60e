//! The clauses, and unit propagation over them.
//!
//! Most clauses of a Sudoku have two literals, and are kept as plain implications. A longer one is
//! looked at only when one of its first two literals, which are *watched*, turns false.

use std::cmp::Reverse;
use std::mem;
use std::ops::Range;

use super::Literal;
use super::trail::{Reason, Trail, Value};

/// A learnt clause that spans no more decision levels than this is kept for good.
const LASTING_GLUE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ClauseId(u32);

struct Clause {
    start: u32,
    end: u32,
    /// How many decision levels it spanned when it was learnt; 0 for a clause of the formula.
    glue: u32,
    /// The number of the latest conflict that it had a part in.
    used: u32,
}

impl Clause {
    fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// One of the clause's literals. While it is true, the clause need not be fetched.
    blocker: Literal,
}

/// A literal that is false, though this reason makes it true.
pub(super) struct Conflict {
    pub literal: Literal,
    pub reason: Reason,
}

#[derive(Default)]
pub(super) struct Clauses {
    /// By literal: what it implies.
    implied: Vec<Vec<Literal>>,
    /// By literal: the clauses to look at when it turns false.
    watches: Vec<Vec<Watch>>,
    clauses: Vec<Clause>,
    /// The literals of all the longer clauses, end to end.
    literals: Vec<Literal>,
}

impl Clauses {
    pub(super) fn add_variable(&mut self) {
        self.implied.extend([Vec::new(), Vec::new()]);
        self.watches.extend([Vec::new(), Vec::new()]);
    }

    /// Adds a clause, and returns it as a reason for its first literal. One literal needs no clause.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u32, used: u32) -> Reason {
        match *literals {
            [] | [_] => Reason::None,
            [first, second] => {
                self.implied[(!first).index()].push(second);
                self.implied[(!second).index()].push(first);
                Reason::Pair(second)
            }
            [first, second, ..] => {
                let clause = ClauseId(self.clauses.len() as u32);
                let start = self.literals.len() as u32;
                self.literals.extend(literals);
                self.clauses.push(Clause { start, end: self.literals.len() as u32, glue, used });
                self.watches[first.index()].push(Watch { clause, blocker: second });
                self.watches[second.index()].push(Watch { clause, blocker: first });
                Reason::Clause(clause)
            }
        }
    }

    /// Makes each of the literals rule out the others.
    pub(super) fn add_exclusion(&mut self, literals: &[Literal]) {
        for (place, literal) in literals.iter().enumerate() {
            let implied = &mut self.implied[literal.index()];
            implied.reserve(literals.len());
            implied.extend(literals[..place].iter().map(|&other| !other));
            implied.extend(literals[place + 1..].iter().map(|&other| !other));
        }
    }

    /// The false literals that leave a reason's clause only its first.
    #[inline]
    pub(super) fn causes<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::None => &[],
            Reason::Pair(other) => std::slice::from_ref(other),
            Reason::Clause(id) => &self.literals[self.clauses[id.0 as usize].span()][1..],
        }
    }

    pub(super) fn mark_used(&mut self, reason: Reason, conflict: u32) {
        if let Reason::Clause(id) = reason {
            self.clauses[id.0 as usize].used = conflict;
        }
    }

    /// Sets every literal that a clause forces, up to the first conflict.
    pub(super) fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        // Implications run ahead of the longer clauses: they are cheaper, and better reasons.
        let mut implications_drawn = trail.propagated;
        loop {
            while let Some(&literal) = trail.literals.get(implications_drawn) {
                implications_drawn += 1;
                let reason = Reason::Pair(!literal);
                for &implied in &self.implied[literal.index()] {
                    match trail.value(implied) {
                        Value::True => {}
                        Value::Open => trail.set(implied, reason),
                        Value::False => return Err(Conflict { literal: implied, reason }),
                    }
                }
            }
            let Some(&literal) = trail.literals.get(trail.propagated) else { return Ok(()) };
            trail.propagated += 1;
            self.visit_watches(!literal, trail)?;
        }
    }

    #[inline]
    fn visit_watches(&mut self, falsified: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let mut watches = mem::take(&mut self.watches[falsified.index()]);
        let (mut kept, mut next, mut result) = (0, 0, Ok(()));
        while let Some(&watch) = watches.get(next) {
            next += 1;
            if trail.value(watch.blocker) == Value::True {
                watches[kept] = watch;
                kept += 1;
                continue;
            }
            let clause = &mut self.literals[self.clauses[watch.clause.0 as usize].span()];
            let other = if clause[0] == falsified { clause[1] } else { clause[0] };
            let watch = Watch { blocker: other, ..watch };
            if trail.value(other) != Value::True {
                clause[0] = other;
                let mut rest = clause[2..].iter_mut();
                if let Some(spare) = rest.find(|spare| trail.value(**spare) != Value::False) {
                    let watched = mem::replace(spare, falsified);
                    clause[1] = watched;
                    self.watches[watched.index()].push(watch);
                    continue;
                }
                clause[1] = falsified;
            }
            watches[kept] = watch;
            kept += 1;
            let reason = Reason::Clause(watch.clause);
            match trail.value(other) {
                Value::True => {}
                Value::Open => trail.set(other, reason),
                Value::False => {
                    result = Err(Conflict { literal: other, reason });
                    break;
                }
            }
        }
        watches.drain(kept..next);
        self.watches[falsified.index()] = watches;
        result
    }

    /// Drops the half of the learnt clauses that has gone unused for longest.
    /// None of them may be needed as a reason.
    pub(super) fn forget(&mut self, trail: &mut Trail) {
        let is_learnt = |clause: &&Clause| clause.glue > LASTING_GLUE;
        let mut uses: Vec<_> = self.clauses.iter().filter(is_learnt).map(|c| c.used).collect();
        uses.sort_unstable_by_key(|&used| Reverse(used));
        let Some(&median) = uses.get(uses.len() / 2) else { return };
        let (clauses, literals) = (mem::take(&mut self.clauses), mem::take(&mut self.literals));
        self.watches.iter_mut().for_each(Vec::clear);
        for clause in clauses {
            let literals = &literals[clause.span()];
            let is_settled = |&literal: &Literal| {
                trail.value(literal) == Value::True && trail.origin(literal).level == 0
            };
            let is_useful = clause.glue <= LASTING_GLUE || clause.used > median;
            if is_useful && !literals.iter().any(is_settled) {
                self.add(literals, clause.glue, clause.used);
            }
        }
        trail.forget_reasons();
    }
}
