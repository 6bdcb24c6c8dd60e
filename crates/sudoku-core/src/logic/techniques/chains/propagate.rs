//! Following one assumption, breadth first, in the order that the scale lays down.

use std::ops::ControlFlow::{self, Break, Continue};

use super::node::{Marks, Node};
use super::trail::{Cause, Link, Trail};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit};
use crate::logic::candidates::Candidates;
use crate::logic::slots::{Slots, cell_at, homes};
use crate::logic::techniques::{Evidence, fish, intersections, subsets};
use crate::logic::{Position, Step};

/// Which inferences may be made. A digit that is on always turns its peers off.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// A cell holds one digit, and must hold some digit.
    pub(super) cell: bool,
    /// A digit's only other place in a unit turns on.
    pub(super) unit: bool,
    /// Candidates that are off stay gone, so that a node may have several parents.
    pub(super) dynamic: bool,
    /// When all else is spent, simple patterns among the remaining candidates are used.
    pub(super) patterns: bool,
    /// The first contradiction ends the trail.
    pub(super) stops: bool,
}

pub(super) struct Propagator<'a> {
    position: &'a Position,
    rules: Rules,
    /// The position less the candidates whose consequences have been drawn, if dynamic.
    working: Position,
    /// The candidates not yet off, two ways, so that no node is offered twice.
    standing: Candidates,
    standing_in: [DigitSet; 81],
    /// The link of each node reached.
    link_of: [u16; Node::COUNT],
    trail: Trail,
}

impl<'a> Propagator<'a> {
    pub(super) fn new(position: &'a Position, rules: Rules) -> Self {
        Self {
            position,
            rules,
            working: position.clone(),
            standing: Candidates::EMPTY,
            standing_in: [DigitSet::EMPTY; 81],
            link_of: [0; Node::COUNT],
            trail: Trail::EMPTY,
        }
    }

    /// What an assumption forces. Nodes more than `depth` links away may be left out.
    pub(super) fn follow(&mut self, assumption: Node, depth: usize) -> &Trail {
        if self.rules.dynamic {
            self.working.clone_from(self.position);
        }
        (self.standing, self.standing_in) = self.position.all_candidates();
        let trail = &mut self.trail;
        trail.links.clear();
        trail.helpers.clear();
        trail.patterns.clear();
        (trail.reached, trail.clash) = (Marks::EMPTY, None);
        let _ = self.spread(assumption, depth);
        &self.trail
    }

    fn spread(&mut self, node: Node, depth: usize) -> ControlFlow<()> {
        self.add(Link { node, cause: Cause::Assumption, parent: 0, depth: 1, helpers: [0; 2] })?;
        if node.on {
            self.turn_off_rivals(0)?;
        }
        let mut next = 0;
        loop {
            while let Some(&link) = self.trail.links.get(next) {
                // Depths never fall along the trail, unless a pattern starts it afresh.
                if usize::from(link.depth) >= depth && !self.rules.patterns && !link.node.on {
                    return Break(());
                }
                if !link.node.on {
                    let known = self.trail.links.len();
                    self.turn_on_survivors(next)?;
                    (known..self.trail.links.len()).try_for_each(|on| self.turn_off_rivals(on))?;
                }
                next += 1;
            }
            self.use_patterns()?;
        }
    }

    #[inline]
    fn add(&mut self, link: Link) -> ControlFlow<()> {
        let (node, trail) = (link.node, &mut self.trail);
        self.link_of[node.index()] = trail.links.len() as u16;
        trail.links.push(link);
        if self.rules.stops && trail.reached.contains(node.opposite().index()) {
            trail.clash = Some(self.link_of[node.opposite().index()].into());
            return Break(());
        }
        trail.reached.insert(node.index());
        if !node.on {
            self.standing.remove(node.cell, node.digit);
            self.standing_in[node.cell.index()] -= DigitSet::of(node.digit);
        }
        Continue(())
    }

    /// A link with one parent.
    fn child(&self, parent: usize, node: Node, cause: Cause) -> Link {
        let depth = self.trail.links[parent].depth + 1;
        Link { node, cause, parent: parent as u16, depth, helpers: [0; 2] }
    }

    /// A link with further parents, all of them off.
    fn helped(&mut self, link: Link, helpers: impl Iterator<Item = (Cell, Digit)>) -> Link {
        let start = self.trail.helpers.len() as u16;
        for (cell, digit) in helpers {
            self.trail.helpers.push(self.link_of[Node::off(cell, digit).index()]);
        }
        Link { helpers: [start, self.trail.helpers.len() as u16], ..link }
    }

    fn turn_off_rivals(&mut self, parent: usize) -> ControlFlow<()> {
        let Node { cell, digit, .. } = self.trail.links[parent].node;
        if self.rules.cell {
            for rival in self.standing_in[cell.index()].without(digit) {
                self.add(self.child(parent, Node::off(cell, rival), Cause::Cell))?;
            }
        }
        let mut rivals = self.standing.cells(digit) & cell.peers();
        for (unit, _) in homes(cell) {
            for rival in rivals & unit.cells() {
                self.add(self.child(parent, Node::off(rival, digit), Cause::Unit(unit)))?;
            }
            rivals -= unit.cells();
        }
        Continue(())
    }

    fn turn_on_survivors(&mut self, parent: usize) -> ControlFlow<()> {
        let Node { cell, digit, .. } = self.trail.links[parent].node;
        if self.rules.cell
            && let Some(survivor) = self.working.candidates(cell).without(digit).single()
        {
            self.turn_on_in_cell(parent, Node::on(cell, survivor))?;
        }
        if self.rules.unit {
            for (unit, slot) in homes(cell) {
                let others = self.working.places(unit, digit) - slot;
                if others.is_single() {
                    self.turn_on_in_unit(parent, unit, others)?;
                }
            }
        }
        if self.rules.dynamic {
            self.working.remove(cell, digit);
        }
        Continue(())
    }

    fn turn_on_in_cell(&mut self, parent: usize, node: Node) -> ControlFlow<()> {
        if self.trail.reached.contains(node.index()) {
            return Continue(());
        }
        let gone = self.position.candidates(node.cell) - self.working.candidates(node.cell);
        let helpers = gone.iter().map(|digit| (node.cell, digit));
        let link = self.helped(self.child(parent, node, Cause::Cell), helpers);
        self.add(link)
    }

    fn turn_on_in_unit(&mut self, parent: usize, unit: Unit, slot: Slots) -> ControlFlow<()> {
        let digit = self.trail.links[parent].node.digit;
        let node = Node::on(cell_at(unit, slot.lowest()), digit);
        if self.trail.reached.contains(node.index()) {
            return Continue(());
        }
        let gone = self.position.places(unit, digit) - self.working.places(unit, digit);
        let helpers = gone.iter().map(|slot| (cell_at(unit, slot), digit));
        let link = self.helped(self.child(parent, node, Cause::Unit(unit)), helpers);
        self.add(link)
    }

    /// Turns off all that the first kind of pattern to achieve anything removes, or ends the trail.
    fn use_patterns(&mut self) -> ControlFlow<()> {
        const KINDS: [fn(&Position) -> Vec<Step>; 4] = [
            |p| intersections::pointing(p).chain(intersections::claiming(p)).collect(),
            |p| subsets::hidden::<2>(p).collect(),
            |p| subsets::naked::<2>(p).collect(),
            |p| fish::all::<2>(p).collect(),
        ];
        let known = self.trail.links.len();
        for find in if self.rules.patterns { &KINDS[..] } else { &[] } {
            find(&self.working).into_iter().try_for_each(|step| self.use_pattern(step))?;
            if self.trail.links.len() > known {
                return Continue(());
            }
        }
        Break(())
    }

    fn use_pattern(&mut self, step: Step) -> ControlFlow<()> {
        let premises = match &step.evidence {
            Evidence::Intersection(pattern) => pattern.premises(),
            Evidence::Subset(pattern) => pattern.premises(),
            Evidence::Fish(pattern) => pattern.premises(),
            _ => Candidates::EMPTY,
        };
        let mut parents = (premises & self.position.among(CellSet::ALL, DigitSet::ALL)).iter();
        let removals = step.removed() & self.standing;
        let Some((cell, digit)) = parents.next().filter(|_| !removals.is_empty()) else {
            return Continue(());
        };
        let (first, cause) =
            (Node::off(cell, digit), Cause::Pattern(self.trail.patterns.len() as u16));
        let link = self.child(self.link_of[first.index()].into(), first, cause);
        let link = self.helped(link, parents);
        self.trail.patterns.push(step);
        removals
            .iter()
            .try_for_each(|(cell, digit)| self.add(Link { node: Node::off(cell, digit), ..link }))
    }
}
