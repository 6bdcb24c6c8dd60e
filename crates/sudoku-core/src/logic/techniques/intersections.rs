//! Where a box and a line cross: a digit that one of them confines to the crossing leaves the other.

use crate::grid::{CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::logic::candidates::Candidates;
use crate::logic::slots::{cell_at, several};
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

pub(in crate::logic) fn direct_pointing(position: &Position) -> Option<Step> {
    crossings(position, POINTING).find_map(|found| found.place(position, Technique::DirectPointing))
}

pub(in crate::logic) fn direct_claiming(position: &Position) -> Option<Step> {
    crossings(position, CLAIMING).find_map(|found| found.place(position, Technique::DirectClaiming))
}

pub(in crate::logic) fn pointing(position: &Position) -> impl Iterator<Item = Step> {
    crossings(position, POINTING).filter_map(|found| found.remove(position, Technique::Pointing))
}

pub(in crate::logic) fn claiming(position: &Position) -> impl Iterator<Item = Step> {
    crossings(position, CLAIMING).filter_map(|found| found.remove(position, Technique::Claiming))
}

/// The intersections whose cover has the digit elsewhere too.
fn crossings(position: &Position, directions: Directions) -> impl Iterator<Item = Intersection> {
    directions.into_iter().flat_map(move |(from, to)| {
        Digit::all().flat_map(move |digit| {
            from.units().filter_map(move |base| {
                let slots = position.places(base, digit);
                if !(2..=3).contains(&slots.len()) {
                    return None;
                }
                let cover = cell_at(base, slots.lowest()).unit(to);
                let cells = position.cells_with(digit);
                let (places, covered) = (cells & base.cells(), cells & cover.cells());
                let found = Intersection { digit, base, cover, places, left_with_one: None };
                (places.is_subset(covered) && places != covered).then_some(found)
            })
        })
    })
}

impl Intersection {
    fn remove(self, position: &Position, technique: Technique) -> Option<Step> {
        let rest = self.cover.cells() - self.base.cells();
        Step::removing(technique, position.among(rest, DigitSet::of(self.digit)), || self)
    }

    fn place(self, position: &Position, technique: Technique) -> Option<Step> {
        self.base.kind().units().filter(|&other| other != self.base).find_map(|other| {
            let places = position.cells_with(self.digit) & other.cells();
            let cell = (places - self.cover.cells()).single().filter(|_| several(places))?;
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

    fn whereabouts(&self, words: Words) -> String {
        let units = [self.base].into_iter().chain(self.left_with_one);
        format!("the {}s in {}", self.digit, words.units(units))
    }

    fn argument(&self, words: Words, _: &Step) -> String {
        let (digit, base, cover) = (self.digit, words.unit(self.base), words.unit(self.cover));
        let mut text = format!(
            "In {base}, {digit} can only go in {}. Whichever it is, that is also the {digit} of \
             {cover}, which can have no other.",
            words.any_cell(self.places),
        );
        if let Some(unit) = self.left_with_one {
            text += &format!(" That leaves {} with one place for its {digit}.", words.unit(unit));
        }
        text
    }
}
