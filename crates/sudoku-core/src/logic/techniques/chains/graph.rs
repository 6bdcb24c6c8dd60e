//! A position's candidates, numbered, and the groups that tie them together.
//!
//! A *group* holds exactly one true candidate: it is a cell's candidates, or a digit's places in
//! a house. Two candidates of a group are *rivals*; if it has no more, they are *partners*.

use std::ops::Range;

use super::Rules;
use super::proof::Fact;
use crate::grid::{Cell, CellSet, Digit};
use crate::kind::HouseKind;
use crate::logic::Position;
use crate::logic::houses::{House, Houses};
use crate::logic::slots::Slots;

/// The number of a candidate. They run by cell, and then by digit.
pub(super) type Id = u16;

/// The number of a group: the cells come first, then each digit of each house.
pub(super) type Group = u16;
pub(super) const GROUPS: usize = 81 + House::COUNT * 9;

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
    /// Of its cell, box, row and column, and then of any diagonals that it lies on.
    groups: [Group; 6],
    group_count: u8,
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
    /// The places of each digit in each cage. They are rivals, but none of them need be true.
    pub(super) in_cages: Vec<Vec<Id>>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let (candidates, rivals) = (Vec::with_capacity(256), Vec::with_capacity(4096));
        let members = [Members { ids: [0; 9], len: 0 }; GROUPS];
        let mut graph = Self { position, candidates, members, rivals, in_cages: Vec::new() };
        for cell in position.empty() {
            position.candidates(cell).iter().for_each(|digit| graph.add_candidate(cell, digit));
        }
        graph.ids().for_each(|id| graph.list_rivals(id));
        for cage in position.geometry().cages() {
            for digit in Digit::all() {
                let places = cage.cells & position.cells_with(digit);
                graph.in_cages.push(places.iter().map(|cell| graph.id(cell, digit)).collect());
            }
        }
        graph
    }

    fn add_candidate(&mut self, cell: Cell, digit: Digit) {
        let board = self.position.board();
        let group_of = |house: House| (81 + 9 * house.number() + digit.index()) as Group;
        let [block, row, column] = [HouseKind::Box, HouseKind::Row, HouseKind::Column]
            .map(|kind| group_of(board.house_of(cell, kind)));
        let (mut groups, mut group_count) = ([cell.index() as Group, block, row, column, 0, 0], 4);
        for diagonal in board.houses_of(cell) & Houses::DIAGONALS {
            groups[usize::from(group_count)] = group_of(diagonal);
            group_count += 1;
        }
        for &group in &groups[..group_count.into()] {
            let members = &mut self.members[usize::from(group)];
            members.ids[usize::from(members.len)] = self.candidates.len() as Id;
            members.len += 1;
        }
        self.candidates.push(Candidate { cell, digit, groups, group_count, rivals: [0; 3] });
    }

    fn list_rivals(&mut self, id: Id) {
        let groups = self.groups(id);
        // Every member is written and only the wanted ones are kept, which spares a branch.
        let (mut rivals, mut ends, mut len) = ([0; 40], [0; 4], 0);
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
        if self.position.board().has_extra_peers {
            self.list_extra_rivals(id);
        }
        let bounds = [start, start + ends[0], self.rivals.len()];
        self.candidates[usize::from(id)].rivals = bounds.map(|bound| bound as u16);
    }

    /// Adds the rivals that share only a diagonal or a cage with a candidate.
    fn list_extra_rivals(&mut self, id: Id) {
        let Candidate { cell, digit, .. } = self.candidates[usize::from(id)];
        let board = self.position.board();
        let listed = (board.houses_of(cell) - Houses::DIAGONALS).map(|house| board.cells(house));
        let peers = board.peers(cell) & self.position.cells_with(digit);
        for peer in listed.fold(peers, CellSet::difference) {
            self.rivals.push(self.id(peer, digit));
        }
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
        let [cell, block, row, column, ..] = self.candidates[usize::from(id)].groups;
        [cell, block, row, column]
    }

    /// The same, and then the groups of its diagonals.
    pub(super) fn all_groups(&self, id: Id) -> &[Group] {
        let candidate = &self.candidates[usize::from(id)];
        &candidate.groups[..candidate.group_count.into()]
    }

    pub(super) fn members(&self, group: Group) -> &[Id] {
        let members = &self.members[usize::from(group)];
        &members.ids[..members.len.into()]
    }

    /// The candidates that this one turns off: those of its cell, then its box, row and column,
    /// and last its diagonals and cage.
    pub(super) fn rivals(&self, id: Id, rules: Rules) -> &[Id] {
        let [start, peers, end] = self.candidates[usize::from(id)].rivals.map(usize::from);
        &self.rivals[if rules.cell { start } else { peers }..end]
    }

    /// The candidates that turn on as soon as this one is off, each with the group that they share.
    pub(super) fn partners(&self, id: Id, rules: Rules) -> impl Iterator<Item = (Id, Group)> {
        let groups = self.all_groups(id).iter().copied().filter(move |&group| rules.fill(group));
        groups.filter_map(move |group| match *self.members(group) {
            [one, other] => Some((one + other - id, group)),
            _ => None,
        })
    }

    /// The first group that holds both of two rivals. There is none if they share only a cage.
    pub(super) fn shared_group(&self, one: Id, other: Id) -> Option<Group> {
        self.all_groups(one).iter().copied().find(|group| self.all_groups(other).contains(group))
    }
}

/// The house of a group, unless it is a cell's.
pub(super) fn house_of(group: Group) -> Option<House> {
    Some(House::numbered(usize::from(group.checked_sub(81)?) / 9))
}

impl Rules {
    /// Whether a member of this group that is on turns the others off.
    pub(super) fn clear(self, group: Group) -> bool {
        self.cell || group >= 81
    }

    /// Whether the last member of this group turns on.
    pub(super) fn fill(self, group: Group) -> bool {
        if group < 81 { self.cell } else { self.house }
    }
}
