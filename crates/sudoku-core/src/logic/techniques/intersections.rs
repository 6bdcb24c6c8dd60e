//! Where a box and a line cross: a digit that one of them confines to the crossing leaves the other.

use std::iter;

use crate::grid::{CellSet, Digit, DigitSet};
use crate::kind::HouseKind;
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::focus::Focus;
use crate::logic::houses::House;
use crate::logic::slots::{Slots, several};
use crate::logic::step::Pattern;
use crate::logic::words::Words;
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Intersection {
    digit: Digit,
    /// The house whose places for the digit all lie in `cover`.
    base: House,
    cover: House,
    places: CellSet,
    /// In a direct step, the house that is left with one place.
    left_with_one: Option<House>,
}

/// The kinds of base and cover, in the order that they are scanned.
type Directions = [(HouseKind, HouseKind); 2];
const POINTING: Directions =
    [(HouseKind::Box, HouseKind::Column), (HouseKind::Box, HouseKind::Row)];
const CLAIMING: Directions =
    [(HouseKind::Column, HouseKind::Box), (HouseKind::Row, HouseKind::Box)];

pub(in crate::logic) fn direct_pointing(
    position: &Position,
    focus: Focus,
) -> impl Iterator<Item = Step> {
    crossings(position, focus, POINTING)
        .filter_map(|found| found.place(position, Technique::DirectPointing))
}

pub(in crate::logic) fn direct_claiming(
    position: &Position,
    focus: Focus,
) -> impl Iterator<Item = Step> {
    crossings(position, focus, CLAIMING)
        .filter_map(|found| found.place(position, Technique::DirectClaiming))
}

pub(in crate::logic) fn pointing(position: &Position, focus: Focus) -> impl Iterator<Item = Step> {
    crossings(position, focus, POINTING)
        .filter_map(|found| found.remove(position, Technique::Pointing))
}

pub(in crate::logic) fn claiming(position: &Position, focus: Focus) -> impl Iterator<Item = Step> {
    crossings(position, focus, CLAIMING)
        .filter_map(|found| found.remove(position, Technique::Claiming))
}

/// The intersections whose cover has the digit elsewhere too.
fn crossings(
    position: &Position,
    focus: Focus,
    directions: Directions,
) -> impl Iterator<Item = Intersection> {
    let board = position.board();
    let turns =
        directions.into_iter().flat_map(move |kinds| iter::repeat(kinds).zip(focus.digits()));
    turns.flat_map(move |((from, to), digit)| {
        let cells = position.cells_with(digit);
        let bases = if board.has_classic_boxes {
            classic_bases(board, cells, from, to)
        } else {
            bases(board, cells, from, to)
        };
        bases.houses(from).filter_map(move |base| {
            let first = board.cell_at(base, position.places(base, digit).lowest());
            let cover = board.house_of(first, to);
            let places = cells & board.cells(base);
            several(places).then_some(Intersection {
                digit,
                base,
                cover,
                places,
                left_with_one: None,
            })
        })
    })
}

/// The houses of one kind that have these cells in one crossing only, whose other house has more.
fn bases(board: &Board, cells: CellSet, from: HouseKind, to: HouseKind) -> Slots {
    let is_base = |&index: &usize| {
        let places = cells & board.cells(House::at(from, index));
        places.first().is_some_and(|first| {
            let covered = cells & board.cells(board.house_of(first, to));
            places.is_subset(covered) && places != covered
        })
    };
    (0..9).filter(is_base).fold(Slots::EMPTY, |bases, index| bases | Slots::of(index))
}

/// The [`bases`] among classic boxes. All crossings are tested at once, each as one bit.
fn classic_bases(board: &Board, cells: CellSet, from: HouseKind, to: HouseKind) -> Slots {
    let (taken, line_has_more, box_has_more);
    if from == HouseKind::Row || to == HouseKind::Row {
        taken = any_of_three::<1>(cells.0);
        (line_has_more, box_has_more) = (two_of_three::<3>(taken), two_of_three::<9>(taken));
    } else {
        taken = any_of_three::<9>(cells.0);
        (line_has_more, box_has_more) = (two_of_three::<27>(taken), two_of_three::<1>(taken));
    }
    let cover_has_more = if to == HouseKind::Box { box_has_more } else { line_has_more };
    let found = CellSet(taken & cover_has_more & !(line_has_more & box_has_more));
    found
        .iter()
        .fold(Slots::EMPTY, |bases, cell| bases | Slots::of(board.house_of(cell, from).index()))
}

/// The first cell of each three that lie `gap` apart: in a row or a column, of a box or the grid.
const fn firsts(gap: usize) -> u128 {
    let (mut bits, mut cell) = (0, 0);
    while cell < 81 {
        bits |= ((cell / gap).is_multiple_of(3) as u128) << cell;
        cell += 1;
    }
    bits
}

/// The first of each three cells of which any is set.
fn any_of_three<const GAP: usize>(bits: u128) -> u128 {
    (bits | bits >> GAP | bits >> (2 * GAP)) & const { firsts(GAP) }
}

/// All of each three cells of which two or more are set.
fn two_of_three<const GAP: usize>(bits: u128) -> u128 {
    let (second, third) = (bits >> GAP, bits >> (2 * GAP));
    let found = (bits & (second | third) | second & third) & const { firsts(GAP) };
    found | found << GAP | found << (2 * GAP)
}

impl Intersection {
    fn remove(self, position: &Position, technique: Technique) -> Option<Step> {
        let board = position.board();
        let rest = board.cells(self.cover) - board.cells(self.base);
        Step::removing(technique, position.among(rest, DigitSet::of(self.digit)), || self)
    }

    fn place(self, position: &Position, technique: Technique) -> Option<Step> {
        let board = position.board();
        Slots::ALL.houses(self.base.kind()).filter(|&other| other != self.base).find_map(|other| {
            let places = position.cells_with(self.digit) & board.cells(other);
            if !several(places) {
                return None;
            }
            let cell = (places - board.cells(self.cover)).single()?;
            let evidence = Self { left_with_one: Some(other), ..self };
            Some(Step::placing(technique, cell, self.digit, evidence))
        })
    }

    /// The candidates that must be gone for the pattern to stand.
    pub(super) fn premises(&self, board: &Board) -> Candidates {
        Candidates::across(
            board.cells(self.base) - board.cells(self.cover),
            DigitSet::of(self.digit),
        )
    }
}

impl Pattern for Intersection {
    fn cells(&self) -> CellSet {
        self.places
    }

    fn where_to_look(&self, words: Words) -> String {
        let houses = [self.base].into_iter().chain(self.left_with_one);
        format!("the {}s in {}", self.digit, words.houses(houses))
    }

    fn argument(&self, words: Words, _: &Step) -> String {
        let (digit, base, cover) = (self.digit, words.house(self.base), words.house(self.cover));
        let mut text = format!(
            "The {digit} of {base} can only go in {}. Whichever it is, that is also the {digit} \
             of {cover}, which can have no other.",
            words.any_cell(self.places),
        );
        if let Some(house) = self.left_with_one {
            text += &format!(" That leaves {} with one place for its {digit}.", words.house(house));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::logic::board::CLASSIC;
    use crate::logic::fixtures::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn testing_all_crossings_at_once_finds_what_testing_each_does(one: u128, other: u128) {
            let cells = CellSet(one & other) & CellSet::ALL;
            for (from, to) in POINTING.into_iter().chain(CLAIMING) {
                prop_assert_eq!(classic_bases(&CLASSIC, cells, from, to), bases(&CLASSIC, cells, from, to));
            }
        }
    }
}
