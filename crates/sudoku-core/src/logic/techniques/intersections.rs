//! Where a box and a line cross: a digit that one of them confines to the crossing leaves the other.

use std::iter;

use crate::grid::{CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::logic::candidates::Candidates;
use crate::logic::focus::Focus;
use crate::logic::slots::{Slots, cell_at, several};
use crate::logic::step::Pattern;
use crate::logic::words::Words;
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Intersection {
    digit: Digit,
    /// The unit whose places for the digit all lie in `cover`.
    base: Unit,
    cover: Unit,
    places: CellSet,
    /// In a direct step, the unit that is left with one place.
    left_with_one: Option<Unit>,
}

/// The kinds of base and cover, in the order that they are scanned.
type Directions = [(UnitKind, UnitKind); 2];
const POINTING: Directions = [(UnitKind::Box, UnitKind::Column), (UnitKind::Box, UnitKind::Row)];
const CLAIMING: Directions = [(UnitKind::Column, UnitKind::Box), (UnitKind::Row, UnitKind::Box)];

pub(in crate::logic) fn direct_pointing(position: &Position, focus: Focus) -> Option<Step> {
    crossings(position, focus, POINTING)
        .find_map(|found| found.place(position, Technique::DirectPointing))
}

pub(in crate::logic) fn direct_claiming(position: &Position, focus: Focus) -> Option<Step> {
    crossings(position, focus, CLAIMING)
        .find_map(|found| found.place(position, Technique::DirectClaiming))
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
    let turns =
        directions.into_iter().flat_map(move |kinds| iter::repeat(kinds).zip(focus.digits()));
    turns.flat_map(move |((from, to), digit)| {
        let cells = position.cells_with(digit);
        bases(cells, from, to).units(from).filter_map(move |base| {
            let cover = cell_at(base, position.places(base, digit).lowest()).unit(to);
            let places = cells & base.cells();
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

/// The units of one kind that have these cells in one crossing only, whose other unit has more.
///
/// All crossings are tested at once, each as the bit of its first cell.
fn bases(cells: CellSet, from: UnitKind, to: UnitKind) -> Slots {
    let (taken, line_has_more, box_has_more);
    if from == UnitKind::Row || to == UnitKind::Row {
        taken = any_of_three::<1>(cells.0);
        (line_has_more, box_has_more) = (two_of_three::<3>(taken), two_of_three::<9>(taken));
    } else {
        taken = any_of_three::<9>(cells.0);
        (line_has_more, box_has_more) = (two_of_three::<27>(taken), two_of_three::<1>(taken));
    }
    let cover_has_more = if to == UnitKind::Box { box_has_more } else { line_has_more };
    let found = CellSet(taken & cover_has_more & !(line_has_more & box_has_more));
    found.iter().fold(Slots::EMPTY, |bases, cell| bases | Slots::of(cell.unit(from).index()))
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
        let rest = self.cover.cells() - self.base.cells();
        Step::removing(technique, position.among(rest, DigitSet::of(self.digit)), || self)
    }

    fn place(self, position: &Position, technique: Technique) -> Option<Step> {
        self.base.kind().units().filter(|&other| other != self.base).find_map(|other| {
            let places = position.cells_with(self.digit) & other.cells();
            if !several(places) {
                return None;
            }
            let cell = (places - self.cover.cells()).single()?;
            let evidence = Self { left_with_one: Some(other), ..self };
            Some(Step::placing(technique, cell, self.digit, evidence))
        })
    }

    /// The candidates that must be gone for the pattern to stand.
    pub(super) fn premises(&self) -> Candidates {
        Candidates::across(self.base.cells() - self.cover.cells(), DigitSet::of(self.digit))
    }
}

impl Pattern for Intersection {
    fn cells(&self) -> CellSet {
        self.places
    }

    fn where_to_look(&self, words: Words) -> String {
        let units = [self.base].into_iter().chain(self.left_with_one);
        format!("the {}s in {}", self.digit, words.units(units))
    }

    fn argument(&self, words: Words, _: &Step) -> String {
        let (digit, base, cover) = (self.digit, words.unit(self.base), words.unit(self.cover));
        let mut text = format!(
            "The {digit} of {base} can only go in {}. Whichever it is, that is also the {digit} \
             of {cover}, which can have no other.",
            words.any_cell(self.places),
        );
        if let Some(unit) = self.left_with_one {
            text += &format!(" That leaves {} with one place for its {digit}.", words.unit(unit));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::logic::fixtures::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn testing_all_crossings_at_once_finds_what_testing_each_does(one: u128, other: u128) {
            let cells = CellSet(one & other) & CellSet::ALL;
            for (from, to) in POINTING.into_iter().chain(CLAIMING) {
                let is_base = |base: &Unit| {
                    let places = cells & base.cells();
                    let mut covers = to.units().map(|cover| cells & cover.cells());
                    !places.is_empty() && covers.any(|more| places.is_subset(more) && places != more)
                };
                prop_assert!(bases(cells, from, to).units(from).eq(from.units().filter(is_base)));
            }
        }
    }
}
