//! Everything that one assumption was found to force, each node with the parents that first gave it.

use std::iter;

use super::graph::{Graph, Group, Node, house_of};
use super::proof::{Inference, Reason};
use crate::logic::Step;

/// In [`Trail::link_of`], a node that has no link.
pub(super) const UNREACHED: u16 = u16::MAX;

/// The rule that gave a node.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumption,
    /// Its parent is on.
    Rival,
    /// The rest of this group is off.
    Last(Group),
    /// The pattern with this index in the trail.
    Pattern(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) node: Node,
    pub(super) cause: Cause,
    /// The link whose consequence this is. The assumption is its own parent.
    pub(super) parent: u16,
    /// The links from the assumption to this one, both counted, by way of `parent` alone.
    pub(super) depth: u16,
}

#[derive(Clone)]
pub(super) struct Trail<'a> {
    pub(super) graph: &'a Graph<'a>,
    /// In the order found, the assumption first.
    pub(super) links: Vec<Link>,
    /// The link of each node, but for one that ended the trail in a contradiction.
    pub(super) link_of: Vec<u16>,
    /// Each with the links that brought it about.
    pub(super) patterns: Vec<(Step, Vec<u16>)>,
    /// If the last link is a contradiction, the link that it contradicts.
    pub(super) clash: Option<usize>,
}

/// A set of links.
struct Seen([u64; Node::MOST.div_ceil(64)]);

impl Seen {
    /// Adds a link, and tells whether it is new.
    fn insert(&mut self, link: usize) -> bool {
        let (word, bit) = (&mut self.0[link / 64], 1 << (link % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

impl Trail<'_> {
    pub(super) fn assumption(&self) -> Node {
        self.links[0].node
    }

    /// The link of a node.
    pub(super) fn find(&self, node: Node) -> Option<usize> {
        let link = self.link_of[node.index()];
        (link != UNREACHED).then_some(link.into())
    }

    /// The two links that contradict each other, if any do.
    pub(super) fn contradiction(&self) -> Option<[usize; 2]> {
        Some([self.clash?, self.links.len() - 1])
    }

    /// A link and its ancestors by way of first parents alone, back to the assumption.
    pub(super) fn path(&self, link: usize) -> impl Iterator<Item = Node> + Clone {
        let back = |&link: &usize| (link > 0).then(|| self.links[link].parent.into());
        iter::successors(Some(link), back).map(|link| self.links[link].node)
    }

    /// A lower bound of [`Self::size`], and equal to it on a static trail.
    pub(super) fn depth(&self, link: usize) -> usize {
        self.links[link].depth.into()
    }

    /// The number of distinct nodes among a link and its ancestors.
    pub(super) fn size(&self, link: usize) -> usize {
        let mut size = 0;
        self.visit(link, &mut Seen([0; _]), &mut |_| size += 1);
        size
    }

    /// The inferences that lead to these links, in an order that can be read from the top.
    pub(super) fn derivation(&self, ends: &[usize]) -> Vec<Inference> {
        let (mut inferences, mut seen) = (Vec::new(), Seen([0; _]));
        for &end in ends {
            self.visit(end, &mut seen, &mut |link| inferences.push(self.inference(link)));
        }
        inferences
    }

    /// Visits each unseen ancestor of a link, and then the link.
    fn visit(&self, link: usize, seen: &mut Seen, visitor: &mut impl FnMut(usize)) {
        if !seen.insert(link) {
            return;
        }
        let Link { node, cause, parent, .. } = self.links[link];
        match cause {
            Cause::Assumption => {}
            Cause::Rival => self.visit(parent.into(), seen, visitor),
            Cause::Last(group) => {
                for &other in self.graph.members(group).iter().filter(|&&id| id != node.id()) {
                    self.visit(self.link_of[Node::off(other).index()].into(), seen, visitor);
                }
            }
            Cause::Pattern(index) => {
                for &parent in &self.patterns[usize::from(index)].1 {
                    self.visit(parent.into(), seen, visitor);
                }
            }
        }
        visitor(link);
    }

    fn inference(&self, link: usize) -> Inference {
        let Link { node, cause, parent, .. } = self.links[link];
        let reason = match cause {
            Cause::Assumption => Reason::Assumed,
            Cause::Rival => {
                return self.graph.weak_inference(self.links[usize::from(parent)].node, node);
            }
            Cause::Last(group) => return self.graph.strong_inference(group, node),
            Cause::Pattern(index) => {
                Reason::Pattern(self.patterns[usize::from(index)].0.clone().into())
            }
        };
        Inference { fact: self.graph.fact(node), reason }
    }
}

impl Graph<'_> {
    /// The inference from a node that is on to a rival that is off.
    pub(super) fn weak_inference(&self, on: Node, off: Node) -> Inference {
        let reason = match self.shared_group(on.id(), off.id()) {
            Some(group) => Reason::new(house_of(group), iter::once(self.fact(on))),
            None => Reason::Cage(self.fact(on).cell),
        };
        Inference { fact: self.fact(off), reason }
    }

    /// The inference that a node is on, since the rest of its group is off.
    pub(super) fn strong_inference(&self, group: Group, on: Node) -> Inference {
        let others = self.members(group).iter().filter(|&&id| id != on.id());
        let others = others.map(|&id| self.fact(Node::off(id)));
        Inference { fact: self.fact(on), reason: Reason::new(house_of(group), others) }
    }
}
