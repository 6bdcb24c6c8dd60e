//! Following one assumption, breadth first, in the order that the scale lays down.

use std::array;
use std::ops::ControlFlow::{self, Break, Continue};

use super::Rules;
use super::graph::{GROUPS, Graph, Group, Id, Node};
use super::trail::{Cause, Link, Trail, UNREACHED};
use crate::logic::candidates::Candidates;
use crate::logic::focus::Focus;
use crate::logic::houses::Houses;
use crate::logic::techniques::{Evidence, fish, intersections, subsets};
use crate::logic::{Position, Step};

/// The members left in a group, as the sum of [`Remaining::ONE`] and the number of each.
///
/// When one member is left, the sum tells which.
#[derive(Clone, Copy)]
struct Remaining(u16);

impl Remaining {
    /// More than the number of any candidate, and little enough for nine to fit.
    const ONE: u16 = 1 << 12;

    fn of(members: &[Id]) -> Self {
        Self(members.iter().map(|id| Self::ONE + id).sum())
    }

    fn without(self, id: Id) -> Self {
        Self(self.0 - Self::ONE - id)
    }

    fn single(self) -> Option<Id> {
        (self.0 / Self::ONE == 1).then_some(self.0 % Self::ONE)
    }
}

pub(super) struct Propagator<'a> {
    graph: &'a Graph<'a>,
    rules: Rules,
    has_diagonals: bool,
    whole: [Remaining; GROUPS],
    /// The groups less the candidates whose consequences have been drawn, if dynamic.
    left: [Remaining; GROUPS],
    trail: Trail<'a>,
}

impl<'a> Propagator<'a> {
    pub(super) fn new(graph: &'a Graph<'a>, rules: Rules) -> Self {
        let whole = array::from_fn(|group| Remaining::of(graph.members(group as Group)));
        let nodes = 2 * graph.ids().len();
        let (links, link_of) = (Vec::with_capacity(nodes), vec![UNREACHED; nodes]);
        let trail = Trail { graph, links, link_of, patterns: Vec::new(), clash: None };
        let has_diagonals = graph.position.board().houses & Houses::DIAGONALS != Houses::EMPTY;
        Self { graph, rules, has_diagonals, whole, left: whole, trail }
    }

    /// What an assumption forces. Nodes more than `depth` links away may be left out.
    pub(super) fn follow(&mut self, assumption: Node, depth: usize) -> &Trail<'a> {
        if self.rules.dynamic {
            self.left = self.whole;
        }
        self.trail.links.clear();
        self.trail.link_of.fill(UNREACHED);
        self.trail.patterns.clear();
        self.trail.clash = None;
        _ = self.spread(assumption, depth);
        &self.trail
    }

    fn spread(&mut self, node: Node, depth: usize) -> ControlFlow<()> {
        self.add(Link { node, cause: Cause::Assumption, parent: 0, depth: 1 })?;
        if node.is_on() {
            self.turn_off_rivals(0)?;
        }
        // Depths never fall along the trail, unless a pattern starts it afresh.
        let depth = if self.rules.patterns { usize::MAX } else { depth };
        let (mut next, mut working) = (0, None);
        loop {
            let unseen = next;
            while let Some(&link) = self.trail.links.get(next) {
                if !link.node.is_on() {
                    if usize::from(link.depth) >= depth {
                        return Break(());
                    }
                    let known = self.trail.links.len();
                    self.turn_on_last_members(next)?;
                    (known..self.trail.links.len()).try_for_each(|on| self.turn_off_rivals(on))?;
                }
                next += 1;
            }
            if !self.rules.patterns {
                return Break(());
            }
            let working = working.get_or_insert_with(|| self.graph.position.clone());
            for link in self.trail.links[unseen..].iter().filter(|link| !link.node.is_on()) {
                let fact = self.graph.fact(link.node);
                working.remove(fact.cell, fact.digit);
            }
            self.use_patterns(working)?;
        }
    }

    fn is_new(&self, node: Node) -> bool {
        self.trail.link_of[node.index()] == UNREACHED
    }

    #[inline(always)]
    fn add(&mut self, link: Link) -> ControlFlow<()> {
        let index = self.trail.links.len() as u16;
        self.trail.links.push(link);
        if self.rules.stops && !self.is_new(link.node.opposite()) {
            self.trail.clash = self.trail.find(link.node.opposite());
            return Break(());
        }
        self.trail.link_of[link.node.index()] = index;
        Continue(())
    }

    fn child(&self, parent: usize, node: Node, cause: Cause) -> Link {
        Link { node, cause, parent: parent as u16, depth: self.trail.links[parent].depth + 1 }
    }

    fn turn_off_rivals(&mut self, parent: usize) -> ControlFlow<()> {
        let on = self.trail.links[parent].node;
        let rivals = self.graph.rivals(on.id(), self.rules);
        // Which rivals are new cannot be predicted, so they are gathered as bits, with no branch.
        let is_new = |&id: &Id| u64::from(self.is_new(Node::off(id)));
        let mut changed = rivals.iter().rev().fold(0, |bits, id| bits << 1 | is_new(id));
        let link = self.child(parent, on, Cause::Rival);
        while changed != 0 {
            self.add(Link { node: Node::off(rivals[changed.trailing_zeros() as usize]), ..link })?;
            changed &= changed - 1;
        }
        Continue(())
    }

    fn turn_on_last_members(&mut self, parent: usize) -> ControlFlow<()> {
        let Rules { cell, house, .. } = self.rules;
        let (graph, id) = (self.graph, self.trail.links[parent].node.id());
        for (group, fills) in graph.groups(id).into_iter().zip([cell, house, house, house]) {
            self.leave_group(parent, id, group, fills)?;
        }
        if self.has_diagonals {
            for &diagonal in &graph.all_groups(id)[4..] {
                self.leave_group(parent, id, diagonal, house)?;
            }
        }
        Continue(())
    }

    /// Takes a candidate that is off out of a group. If the group `fills`, its last member turns on.
    #[inline(always)]
    fn leave_group(&mut self, parent: usize, id: Id, group: Group, fills: bool) -> ControlFlow<()> {
        let rest = self.left[usize::from(group)].without(id);
        if self.rules.dynamic {
            self.left[usize::from(group)] = rest;
        }
        // As above: one branch that is seldom taken, in place of three.
        let last = Node::on(rest.single().unwrap_or(id));
        if fills & (last.id() != id) & self.is_new(last) {
            self.add(self.child(parent, last, Cause::Last(group)))?;
        }
        Continue(())
    }

    /// Turns off all that the first kind of pattern to achieve anything removes, or ends the trail.
    fn use_patterns(&mut self, working: &Position) -> ControlFlow<()> {
        const KINDS: [fn(&Position, Focus) -> Vec<Step>; 4] = [
            |p, f| intersections::pointing(p, f).chain(intersections::claiming(p, f)).collect(),
            |p, f| subsets::hidden::<2>(p, f).collect(),
            |p, f| subsets::naked::<2>(p, f).collect(),
            |p, f| fish::all::<2>(p, f).collect(),
        ];
        let focus = Focus::since(self.graph.position.all_candidates(), working);
        let known = self.trail.links.len();
        for find in KINDS {
            find(working, focus).into_iter().try_for_each(|step| self.use_pattern(step))?;
            if self.trail.links.len() > known {
                return Continue(());
            }
        }
        Break(())
    }

    fn use_pattern(&mut self, step: Step) -> ControlFlow<()> {
        let board = self.graph.position.board();
        let premises = match &step.evidence {
            Evidence::Intersection(pattern) => pattern.premises(board),
            Evidence::Subset(pattern) => pattern.premises(board),
            Evidence::Fish(pattern) => pattern.premises(board),
            _ => Candidates::EMPTY,
        };
        let graph = self.graph;
        let off = |(cell, digit)| Node::off(graph.id(cell, digit));
        let gone = (premises & *graph.position.all_candidates()).iter().map(off);
        let parents: Vec<_> = gone.map(|node| self.trail.link_of[node.index()]).collect();
        let Some(&first) = parents.first() else { return Continue(()) };
        let (removals, cause) = (step.removals(), Cause::Pattern(self.trail.patterns.len() as u16));
        self.trail.patterns.push((step, parents));
        for node in removals.map(off) {
            if self.is_new(node) {
                self.add(self.child(first.into(), node, cause))?;
            }
        }
        Continue(())
    }
}
