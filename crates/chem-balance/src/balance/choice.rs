//! Among many balances, the one that a chemist means. Each rule adds rows to the matrix, and is
//! kept only if some balance obeys it.

use super::solve::{Solution, matrix, sign, solve_with, whole_row};
use crate::exact::{Budget, Vector};
use crate::oxidation::{Census, census};
use crate::{Element, Equation, Number, Reading, Side, Species};

/// The redox rule tries every pair of couples, which is too slow for a larger equation.
const MOST_REDOX_SPECIES: usize = 16;

/// Why one balance of many is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// All its coefficients were typed, and are right.
    Typed,
    /// It holds those that were typed, and the others follow.
    Held,
    /// A species that is on both sides is unchanged.
    Spectator,
    /// One species is oxidised and one reduced, and neither also reacts with itself.
    Redox,
    /// Of those left, it has the smallest sum.
    Smallest,
    /// Of those left, it has the smallest sum that was found in time.
    SmallestFound,
}

/// The balances that obey the rules.
pub(super) struct Choice {
    pub(super) solution: Solution,
    pub(super) rules: Vec<Rule>,
    /// Whether the typed coefficients are held, even if that narrows nothing.
    pub(super) holds_typed: bool,
    /// The two terms of each spectator or catalyst whose amount nothing else fixes.
    pub(super) free: Vec<[usize; 2]>,
    /// Whether only one balance is left, but for those amounts.
    pub(super) is_decided: bool,
}

struct Chooser<'a> {
    typed: &'a Equation,
    added: &'a [Species],
    /// With the added species.
    whole: Equation,
    rows: Vec<Vector>,
    budget: Budget,
}

/// Atoms of an element that go from one oxidation number to another.
#[derive(Clone, Copy)]
struct Couple<'a> {
    from: &'a (Element, Number),
    to: &'a (Element, Number),
}

/// Applies the rules in their order. None if no rule narrows the balances.
pub(super) fn choose(reading: &Reading, added: &[Species]) -> Option<Choice> {
    let (typed, whole) = (&reading.equation, reading.equation.clone().with_added(added));
    let coefficients: Vec<_> = reading.typed_coefficients().collect();
    let mut chooser = Chooser { typed, added, whole, rows: Vec::new(), budget: Budget::ATTEMPT };
    let mut rules = Vec::new();

    let held = chooser.held_rows(&coefficients);
    let narrows = !held.is_empty() && chooser.freedom(&held)? < chooser.freedom(&[])?;
    let holds_typed = reading.has_coefficients() && (!narrows || chooser.impose(held));
    if narrows && holds_typed {
        rules.push(Rule::Held);
    }
    let is_held = |term: usize| holds_typed && coefficients[term].is_some();

    let mut free = chooser.spectators();
    if !free.is_empty() && chooser.freedom(&[])? > 1 {
        rules.push(Rule::Spectator);
    }
    let is_ion = |&[term, _]: &[usize; 2]| {
        typed.terms[term].species.charge != 0 && !typed.terms[term].species.is_electron()
    };
    let ions: Vec<_> = free.iter().filter(|pair| is_ion(pair)).map(|[left, _]| *left).collect();
    if !ions.is_empty() && !ions.iter().any(|&term| is_held(term)) && chooser.pair_ions(&ions) {
        free.retain(|pair| !is_ion(pair));
    }

    // Each free amount is one more freedom, besides the scale; those that are held share one.
    let is_free = |term: usize| free.iter().flatten().any(|each| *each == term);
    let only_free_are_held =
        holds_typed && (0..typed.terms.len()).all(|term| !is_held(term) || is_free(term));
    let untyped = free.iter().filter(|pair| !pair.iter().any(|&term| is_held(term))).count();
    let wanted = 1 + untyped + usize::from(only_free_are_held);
    if (rules.is_empty() || chooser.freedom(&[])? > wanted) && chooser.impose_redox(wanted) {
        rules.push(Rule::Redox);
    }
    if rules.is_empty() {
        return None;
    }
    let is_decided = chooser.freedom(&[])? <= wanted;
    Some(Choice { solution: chooser.solve(&[])?, rules, holds_typed, free, is_decided })
}

impl Chooser<'_> {
    fn solve(&mut self, more: &[Vector]) -> Option<Solution> {
        solve_with(self.typed, self.added, &[&self.rows, more].concat(), &mut self.budget).ok()?
    }

    /// How many independent reactions there would be with these rows too.
    fn freedom(&mut self, more: &[Vector]) -> Option<usize> {
        let mut matrix = matrix(&self.whole);
        for row in self.rows.iter().chain(more) {
            matrix.push_row(row.clone());
        }
        Some(matrix.width() - matrix.reduce(&mut self.budget).ok()?.len())
    }

    /// Adds the rows, if some balance obeys them.
    fn impose(&mut self, rows: Vec<Vector>) -> bool {
        let is_possible = self.solve(&rows).is_some();
        if is_possible {
            self.rows.extend(rows);
        }
        is_possible
    }

    /// A row with these entries, and zeros.
    fn row(&self, entries: impl IntoIterator<Item = (usize, Number)>) -> Vector {
        let mut row = vec![Number::ZERO; self.whole.terms.len()];
        for (column, entry) in entries {
            row[column] = entry;
        }
        whole_row(&row)
    }

    /// Rows that keep the typed coefficients in their ratio.
    fn held_rows(&self, coefficients: &[Option<&Number>]) -> Vec<Vector> {
        let typed: Vec<_> =
            (0..coefficients.len()).filter_map(|term| Some((term, coefficients[term]?))).collect();
        let ratio = |pair: &[(usize, &Number)]| {
            let ((first, a), (second, b)) = (pair[0], pair[1]);
            self.row([(first, b.clone()), (second, a.times(&(-1).into()))])
        };
        typed.windows(2).map(ratio).collect()
    }

    /// Makes each species that is on both sides the same on both, where it can be.
    fn spectators(&mut self) -> Vec<[usize; 2]> {
        let (terms, mut pairs) = (&self.typed.terms, Vec::<[usize; 2]>::new());
        let reactants = self.typed.side(Side::Left).count();
        for left in 0..reactants {
            let is_partner = |right: &usize| {
                terms[*right].species == terms[left].species
                    && pairs.iter().all(|pair| pair[1] != *right)
            };
            if let Some(right) = (reactants..terms.len()).find(is_partner)
                && self.impose(vec![self.row([(left, Number::ONE), (right, (-1).into())])])
            {
                pairs.push([left, right]);
            }
        }
        pairs
    }

    /// Gives spectator ions what makes the reactants neutral. If there are both cations and anions
    /// among them, the cations go with the anions that react.
    fn pair_ions(&mut self, spectators: &[usize]) -> bool {
        let terms = &self.typed.terms;
        let reactants = 0..self.typed.side(Side::Left).count();
        let charge = |term: usize| (term, Number::from(terms[term].species.charge));
        if !self.added.is_empty() || !self.impose(vec![self.row(reactants.clone().map(charge))]) {
            return false;
        }
        let is_cation = |term: &usize| terms[*term].species.charge > 0;
        if spectators.iter().any(is_cation) && !spectators.iter().all(is_cation) {
            let salt = reactants.filter(|term| spectators.contains(term) == is_cation(term));
            self.impose(vec![self.row(salt.map(charge))]);
        }
        true
    }

    /// Adds the rows of the redox rule, if just one pair of couples leaves so few freedoms.
    fn impose_redox(&mut self, freedoms: usize) -> bool {
        let terms = &self.whole.terms;
        if terms.len() > MOST_REDOX_SPECIES || terms.iter().any(|term| term.species.is_electron()) {
            return false;
        }
        let Ok(census) = census(&self.whole) else { return false };
        let mut found: Option<Vec<Vector>> = None;
        for rows in self.redox_rows(&census) {
            if self.freedom(&rows) != Some(freedoms) || self.solve(&rows).is_none() {
                continue;
            }
            // Two pairs may describe one balance.
            if let Some(earlier) = &found
                && self.freedom(&[&earlier[..], &rows].concat()) != Some(freedoms)
            {
                return false;
            }
            found = Some(rows);
        }
        found.is_some_and(|rows| self.impose(rows))
    }

    /// For each pair of an oxidation and a reduction, the rows which say that nothing else changes.
    fn redox_rows(&self, census: &Census) -> Vec<Vec<Vector>> {
        let terms = &self.whole.terms;
        let is_on = |side, state| {
            // An added species may stand on either side.
            let may_be_on =
                |term: usize| terms[term].side == side || term >= self.typed.terms.len();
            (0..terms.len()).any(|term| may_be_on(term) && census[state][term] != Number::ZERO)
        };
        let net = |states: &[&(Element, Number)]| {
            let atoms = |term: usize| {
                states.iter().fold(Number::ZERO, |sum, state| sum.plus(&census[*state][term]))
            };
            self.row(
                (0..terms.len())
                    .map(|term| (term, atoms(term).times(&i64::from(sign(&terms[term])).into()))),
            )
        };
        let mut couples = Vec::new();
        for from in census.keys().filter(|&state| is_on(Side::Left, state)) {
            let others =
                census.keys().filter(|&to| to.0 == from.0 && to != from && is_on(Side::Right, to));
            couples.extend(others.map(|to| Couple { from, to }));
        }
        let mut all = Vec::new();
        for up in couples.iter().filter(|couple| couple.to > couple.from) {
            for down in couples.iter().filter(|couple| couple.to < couple.from) {
                let changing = [up.from, up.to, down.from, down.to];
                let others = || census.keys().filter(|state| !changing.contains(state));
                // Two atoms of one element do not pass each other's numbers.
                let crosses = up.from.0 == down.from.0 && up.from < down.from && up.to > down.to;
                if crosses
                    || !others().all(|state| is_on(Side::Left, state) && is_on(Side::Right, state))
                {
                    continue;
                }
                let mut rows: Vec<_> = others().map(|state| net(&[state])).collect();
                if !changing[..2].iter().any(|state| changing[2..].contains(state)) {
                    rows.push(net(&changing[..2]));
                }
                all.push(rows);
            }
        }
        all
    }
}

impl Rule {
    /// Its stable name: `typed`, `held`, `spectator`, `redox`, `smallest` or `smallest-found`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Typed => "typed",
            Self::Held => "held",
            Self::Spectator => "spectator",
            Self::Redox => "redox",
            Self::Smallest => "smallest",
            Self::SmallestFound => "smallest-found",
        }
    }

    /// What it says of the balance, after `this one`.
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Typed => "is the one typed",
            Self::Held => "holds the typed coefficients",
            Self::Spectator => "leaves each spectator or catalyst unchanged",
            Self::Redox => {
                "follows the redox rule: one species is oxidised and one reduced, and neither also reacts with itself"
            }
            Self::Smallest => "has the smallest sum",
            Self::SmallestFound => "may not be the smallest",
        }
    }
}
