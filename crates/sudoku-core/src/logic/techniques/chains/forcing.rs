//! Forcing chains that branch: an assumption that contradicts itself, or cases that all agree.

use super::bonus;
use super::node::Node;
use super::proof::{Form, Proof};
use super::propagate::{Propagator, Rules};
use super::trail::Trail;
use crate::grid::{Cell, Digit};
use crate::logic::slots::{cell_at, homes};
use crate::logic::techniques::Best;
use crate::logic::{Position, Step, Technique};

const DYNAMIC: Rules =
    Rules { cell: true, unit: true, dynamic: true, patterns: false, stops: true };

pub(in crate::logic) fn nishio(position: &Position) -> Option<Step> {
    let mut search = Search::new(position, Technique::Nishio, Rules { cell: false, ..DYNAMIC });
    for cell in position.empty() {
        for digit in position.candidates(cell) {
            for assumption in [Node::on(cell, digit), Node::off(cell, digit)] {
                let trail = search.propagator.follow(assumption, search.judge.reach());
                search.judge.contradiction(trail);
            }
        }
    }
    search.judge.best.take()
}

pub(in crate::logic) fn multiple(position: &Position) -> Option<Step> {
    let rules = Rules { dynamic: false, ..DYNAMIC };
    let mut search = Search::new(position, Technique::MultipleChains, rules);
    for cell in position.cells_sized(|size| size > 2) {
        position.candidates(cell).iter().for_each(|digit| search.by_units(cell, digit));
        search.by_cell(cell);
    }
    search.judge.best.take()
}

pub(in crate::logic) fn dynamic(position: &Position) -> Option<Step> {
    all_forms(position, Technique::DynamicChains, DYNAMIC)
}

pub(in crate::logic) fn dynamic_plus(position: &Position) -> Option<Step> {
    all_forms(position, Technique::DynamicChainsPlus, Rules { patterns: true, ..DYNAMIC })
}

fn all_forms(position: &Position, technique: Technique, rules: Rules) -> Option<Step> {
    let mut search = Search::new(position, technique, rules);
    for cell in position.empty() {
        for digit in position.candidates(cell) {
            search.by_candidate(cell, digit);
            search.by_units(cell, digit);
        }
        search.by_cell(cell);
    }
    search.judge.best.take()
}

struct Search<'a> {
    position: &'a Position,
    propagator: Propagator<'a>,
    /// The trail of each candidate that has been assumed on, since up to five forms use it.
    trails: Vec<Trail>,
    trail_of: [[Option<u16>; 9]; 81],
    judge: Judge,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, technique: Technique, rules: Rules) -> Self {
        let (propagator, judge) =
            (Propagator::new(position, rules), Judge { technique, best: Best::NONE });
        Self { position, propagator, trails: Vec::new(), trail_of: [[None; 9]; 81], judge }
    }

    /// The index of the trail on which a candidate is assumed on.
    fn trail(&mut self, cell: Cell, digit: Digit) -> usize {
        let index = self.trail_of[cell.index()][digit.index()].get_or_insert_with(|| {
            let trail = self.propagator.follow(Node::on(cell, digit), self.judge.reach());
            self.trails.push(trail.clone());
            self.trails.len() as u16 - 1
        });
        usize::from(*index)
    }

    fn by_candidate(&mut self, cell: Cell, digit: Digit) {
        let on = self.trail(cell, digit);
        let on = &self.trails[on];
        self.judge.contradiction(on);
        let off = self.propagator.follow(Node::off(cell, digit), self.judge.reach());
        self.judge.contradiction(off);
        if self.position.count(cell) > 2 {
            self.judge.agreement(Form::Double, &[on, off].into_iter());
        }
    }

    /// The places of a digit in each unit where this cell is the first of them.
    fn by_units(&mut self, cell: Cell, digit: Digit) {
        for (unit, slot) in homes(cell) {
            let places = self.position.places(unit, digit);
            if places.lowest() == slot.lowest() && places != slot {
                let cases = places.iter().map(|slot| (cell_at(unit, slot), digit));
                self.by_cases(Form::Unit(unit), cases);
            }
        }
    }

    fn by_cell(&mut self, cell: Cell) {
        self.by_cases(Form::Cell, self.position.candidates(cell).iter().map(|digit| (cell, digit)));
    }

    fn by_cases(&mut self, form: Form, cases: impl Iterator<Item = (Cell, Digit)>) {
        let (mut indices, mut count) = ([0; 9], 0);
        for (cell, digit) in cases {
            indices[count] = self.trail(cell, digit);
            count += 1;
        }
        self.judge.agreement(form, &indices[..count].iter().map(|&index| &self.trails[index]));
    }
}

/// Keeps the shortest argument, and of equals the one of the earliest form.
struct Judge {
    technique: Technique,
    best: Best<(usize, u8), Step>,
}

impl Judge {
    /// The depth past which a node cannot be part of a better argument.
    fn reach(&self) -> usize {
        self.best.rank().map_or(usize::MAX, |&(length, _)| length - 1)
    }

    fn offer(
        &mut self,
        form: Form,
        length: usize,
        conclusion: Node,
        proof: impl FnOnce() -> Proof,
    ) {
        self.best.offer((length, form.precedence()), || {
            Some(proof().concluding(self.technique, conclusion)?.harder_by(bonus(length)))
        });
    }

    fn contradiction(&mut self, trail: &Trail) {
        let Some(ends) = trail.contradiction() else { return };
        let form = Form::Contradiction;
        let at_least = ends.iter().map(|&end| usize::from(trail.links[end].depth)).sum();
        if self.best.would_take(&(at_least, form.precedence())) {
            let length = ends.iter().map(|&end| trail.size(end)).sum();
            let proof = || Proof::new(form, vec![trail.derivation(&ends)]);
            self.offer(form, length, trail.links[0].node.opposite(), proof);
        }
    }

    /// Offers each node that all the trails reach: on before off, in the first trail's order.
    fn agreement<'t>(&mut self, form: Form, trails: &(impl Iterator<Item = &'t Trail> + Clone)) {
        let Some(first) = trails.clone().next() else { return };
        let common = trails.clone().fold(first.reached, |common, trail| common & trail.reached);
        if common.is_empty() {
            return;
        }
        for on in [true, false] {
            let nodes = first.links.iter().map(|link| link.node);
            for node in nodes.filter(|node| node.on == on && common.contains(node.index())) {
                let ends = trails.clone().filter_map(|trail| Some((trail, trail.find(node)?)));
                let at_least = ends.clone().map(|(trail, end)| usize::from(trail.links[end].depth));
                if self.best.would_take(&(at_least.sum(), form.precedence())) {
                    let length = ends.clone().map(|(trail, end)| trail.size(end)).sum();
                    let branches = ends.map(|(trail, end)| trail.derivation(&[end]));
                    self.offer(form, length, node, || Proof::new(form, branches.collect()));
                }
            }
        }
    }
}
