//! A position's candidates, numbered, and the groups that tie them together.
//!
//! A *group* holds exactly one true candidate: it is a cell's candidates, or a digit's places in
//! a unit. Two candidates of a group are *rivals*; if it has no more, they are *partners*.

use std::ops::Range;

use super::Rules;
use super::proof::Fact;
use crate::grid::{Cell, Digit, Unit};
use crate::logic::Position;
use crate::logic::slots::{SCAN, Slots, number, units_of};

/// The number of a candidate. They run by cell, and then by digit.
pub(super) type Id = u16;

/// The number of a group: the cells come first, then each digit of each unit.
pub(super) type Group = u16;
pub(super) const GROUPS: usize = 81 + 27 * 9;

/// The statement that a candidate is on, or that it is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node(u16);

impl Node {
    /// The most nodes that a graph can have.
    pub(super) const MOST: usize = 2 * 81 * 9;

    pub(super) fn on(id: Id) -> Self {
        Self(2 * id + 1)
    }

    pub(super) fn off(id: Id) -> Self {
        Self(2 * id)
    }

    pub(super) fn id(self) -> Id {
        self.0 / 2
    }

    pub(super) fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

struct Candidate {
    cell: Cell,
    digit: Digit,
    /// Of its cell, box, row and column.
    groups: [Group; 4],
    /// Where its rivals begin in [`Graph::rivals`], where those of its own cell end, and the end.
    rivals: [u16; 3],
}

#[derive(Clone, Copy)]
struct Members {
    ids: [Id; 9],
    len: u8,
}

pub(super) struct Graph<'a> {
    pub(super) position: &'a Position,
    candidates: Vec<Candidate>,
    members: [Members; GROUPS],
    rivals: Vec<Id>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let (candidates, rivals) = (Vec::with_capacity(256), Vec::with_capacity(4096));
        let members = [Members { ids: [0; 9], len: 0 }; GROUPS];
        let mut graph = Self { position, candidates, members, rivals };
        for cell in position.empty() {
            position.candidates(cell).iter().for_each(|digit| graph.add_candidate(cell, digit));
        }
        graph.ids().for_each(|id| graph.list_rivals(id));
        graph
    }

    fn add_candidate(&mut self, cell: Cell, digit: Digit) {
        let [block, row, column] =
            units_of(cell).map(|(unit, _)| 81 + 9 * number(unit) + digit.index());
        let groups = [cell.index(), block, row, column];
        for group in groups {
            let members = &mut self.members[group];
            members.ids[usize::from(members.len)] = self.candidates.len() as Id;
            members.len += 1;
        }
        let groups = groups.map(|group| group as Group);
        self.candidates.push(Candidate { cell, digit, groups, rivals: [0; 3] });
    }

    fn list_rivals(&mut self, id: Id) {
        let groups = self.groups(id);
        // Every member is written and only the wanted ones are kept, which spares a branch.
        let (mut rivals, mut ends, mut len) = ([0; 32], [0; 4], 0);
        for (kind, group) in groups.into_iter().enumerate() {
            for &other in self.members(group) {
                let is_listed = (kind > 1) & (self.groups(other)[1] == groups[1]);
                rivals[len] = other;
                len += usize::from((other != id) & !is_listed);
            }
            ends[kind] = len;
        }
        let start = self.rivals.len();
        self.rivals.extend_from_slice(&rivals[..len]);
        self.candidates[usize::from(id)].rivals = [0, ends[0], len].map(|end| (start + end) as u16);
    }

    pub(super) fn ids(&self) -> Range<Id> {
        0..self.candidates.len() as Id
    }

    /// The number of a candidate that the position has.
    pub(super) fn id(&self, cell: Cell, digit: Digit) -> Id {
        let lower = Slots::from(self.position.candidates(cell)) & Slots((1 << digit.index()) - 1);
        self.members[cell.index()].ids[lower.len()]
    }

    pub(super) fn fact(&self, node: Node) -> Fact {
        let Candidate { cell, digit, .. } = self.candidates[usize::from(node.id())];
        Fact { cell, digit, on: node.is_on() }
    }

    /// The groups of a candidate's cell, box, row and column.
    pub(super) fn groups(&self, id: Id) -> [Group; 4] {
        self.candidates[usize::from(id)].groups
    }

    pub(super) fn members(&self, group: Group) -> &[Id] {
        let members = &self.members[usize::from(group)];
        &members.ids[..members.len.into()]
    }

    /// The candidates that this one turns off: those of its cell, then its box, row and column.
    pub(super) fn rivals(&self, id: Id, rules: Rules) -> &[Id] {
        let [start, peers, end] = self.candidates[usize::from(id)].rivals.map(usize::from);
        &self.rivals[if rules.cell { start } else { peers }..end]
    }

    /// The candidates that turn on as soon as this one is off, each with the group that they share.
    pub(super) fn partners(&self, id: Id, rules: Rules) -> impl Iterator<Item = (Id, Group)> {
        let groups = self.groups(id).into_iter().filter(move |&group| rules.fill(group));
        groups.filter_map(move |group| match *self.members(group) {
            [one, other] => Some((one + other - id, group)),
            _ => None,
        })
    }

    /// The first group that holds both candidates, if they are rivals.
    pub(super) fn shared_group(&self, one: Id, other: Id) -> Option<Group> {
        let pairs = self.groups(one).into_iter().zip(self.groups(other));
        pairs.filter(|(own, theirs)| own == theirs && one != other).map(|(own, _)| own).next()
    }
}

/// The unit of a group, unless it is a cell's.
pub(super) fn unit_of(group: Group) -> Option<Unit> {
    Some(SCAN[usize::from(group.checked_sub(81)?) / 9])
}

impl Rules {
    /// Whether a member of this group that is on turns the others off.
    pub(super) fn clear(self, group: Group) -> bool {
        self.cell || group >= 81
    }

    /// Whether the last member of this group turns on.
    pub(super) fn fill(self, group: Group) -> bool {
        if group < 81 { self.cell } else { self.unit }
    }
}
