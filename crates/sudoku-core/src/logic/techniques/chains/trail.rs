//! Everything that one assumption was found to force, each node with the parents that first gave it.

use std::iter;

use super::node::{Marks, Node};
use super::proof::{Inference, Reason};
use crate::grid::Unit;
use crate::logic::Step;

/// The rule that gave a node.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumption,
    /// A cell holds one digit.
    Cell,
    /// A unit holds a digit once.
    Unit(Unit),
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
    /// Where the further parents lie in [`Trail::helpers`].
    pub(super) helpers: [u16; 2],
}

#[derive(Clone)]
pub(super) struct Trail {
    /// In the order found, the assumption first.
    pub(super) links: Vec<Link>,
    pub(super) helpers: Vec<u16>,
    pub(super) patterns: Vec<Step>,
    /// The nodes of the links, but for one that ended the trail in a contradiction.
    pub(super) reached: Marks,
    /// If the last link is a contradiction, the link that it contradicts.
    pub(super) clash: Option<usize>,
}

impl Trail {
    pub(super) const EMPTY: Self = Self {
        links: Vec::new(),
        helpers: Vec::new(),
        patterns: Vec::new(),
        reached: Marks::EMPTY,
        clash: None,
    };

    /// The link of a node.
    pub(super) fn find(&self, node: Node) -> Option<usize> {
        self.links.iter().position(|link| link.node == node)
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

    /// The number of distinct nodes among a link and its ancestors.
    pub(super) fn size(&self, link: usize) -> usize {
        if self.helpers.is_empty() {
            return self.links[link].depth.into();
        }
        let (mut size, mut seen) = (0, Marks::EMPTY);
        self.visit(link, &mut seen, &mut |_| size += 1);
        size
    }

    /// The inferences that lead to these links, in an order that can be read from the top.
    pub(super) fn derivation(&self, ends: &[usize]) -> Vec<Inference> {
        let (mut inferences, mut seen) = (Vec::new(), Marks::EMPTY);
        for &end in ends {
            self.visit(end, &mut seen, &mut |link| inferences.push(self.inference(link)));
        }
        inferences
    }

    /// Visits each unseen ancestor of a link, and then the link.
    fn visit(&self, link: usize, seen: &mut Marks, visitor: &mut impl FnMut(usize)) {
        seen.insert(link);
        for parent in self.parents(link) {
            if !seen.contains(parent) {
                self.visit(parent, seen, visitor);
            }
        }
        visitor(link);
    }

    fn parents(&self, link: usize) -> impl Iterator<Item = usize> {
        let Link { parent, helpers: [start, end], .. } = self.links[link];
        let helpers = self.helpers[start.into()..end.into()].iter().copied();
        helpers.chain([parent]).map(usize::from)
    }

    fn inference(&self, link: usize) -> Inference {
        let parents = || self.parents(link).map(|parent| self.links[parent].node);
        let reason = match self.links[link].cause {
            Cause::Assumption => Reason::Assumed,
            Cause::Cell => Reason::Cell(parents().map(|node| node.digit).collect()),
            Cause::Unit(unit) => Reason::Unit(unit, parents().map(|node| node.cell).collect()),
            Cause::Pattern(index) => {
                Reason::Pattern(self.patterns[usize::from(index)].clone().into())
            }
        };
        Inference { node: self.links[link].node, reason }
    }
}
