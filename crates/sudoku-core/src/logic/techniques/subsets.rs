//! Pairs, triples and quads: in one unit, so many cells and as many digits belong to each other.

use crate::grid::{CellSet, Digit, DigitSet, Unit};
use crate::logic::candidates::Candidates;
use crate::logic::focus::Focus;
use crate::logic::slots::{Slots, cell_at, locked};
use crate::logic::step::Pattern;
use crate::logic::units::Units;
use crate::logic::words::{Words, all, all_of, spelled};
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Subset {
    unit: Unit,
    cells: CellSet,
    digits: DigitSet,
    /// The digits have no other cells. Otherwise the set is naked: the cells have no other digits.
    hidden: bool,
}

/// The units with at least `empty` empty cells. In a fuller unit, a smaller set removes the same.
#[inline]
fn units_with_room(position: &Position, focus: Focus, empty: usize) -> Units {
    position.empty_slots().matching(|cells| cells.exceeds(empty - 1)) & focus.units()
}

pub(in crate::logic) fn naked<const N: usize>(
    position: &Position,
    focus: Focus,
) -> impl Iterator<Item = Step> {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][N - 2];
    units_with_room(position, focus, 2 * N).flat_map(move |unit| {
        locked(position.candidates_in(unit), N, N).filter_map(move |(slots, digits)| {
            let (cells, digits) = (slots.cells(unit), digits.digits());
            let removals = position.among(unit.cells() - cells, digits);
            Step::removing(technique, removals, || Subset { unit, cells, digits, hidden: false })
        })
    })
}

pub(in crate::logic) fn hidden<const N: usize>(
    position: &Position,
    focus: Focus,
) -> impl Iterator<Item = Step> {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][N - 2];
    units_with_room(position, focus, 2 * N + 1).flat_map(move |unit| {
        locked(position.places_in(unit), N, N).filter_map(move |(digits, slots)| {
            let subset = Subset::hidden(unit, slots, digits);
            Step::removing(technique, position.among(subset.cells, !subset.digits), || subset)
        })
    })
}

/// A hidden set that leaves another digit of its unit with one place.
pub(in crate::logic) fn direct<const N: usize>(position: &Position, focus: Focus) -> Option<Step> {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][N - 2];
    units_with_room(position, focus, N + 1).find_map(|unit| {
        let places = position.places_in(unit);
        locked(places, N, N).find_map(|(digits, slots)| {
            let freed = |all: Slots| !all.is_single() && (all - slots).is_single();
            let digit: Digit = Slots::matching(&places, freed).digits().first()?;
            let cell = cell_at(unit, (places[digit.index()] - slots).lowest());
            Some(Step::placing(technique, cell, digit, Subset::hidden(unit, slots, digits)))
        })
    })
}

impl Subset {
    fn hidden(unit: Unit, slots: Slots, digits: Slots) -> Self {
        Self { unit, cells: slots.cells(unit), digits: digits.digits(), hidden: true }
    }

    /// The candidates that must be gone for the pattern to stand.
    pub(super) fn premises(&self) -> Candidates {
        if self.hidden {
            Candidates::across(self.unit.cells() - self.cells, self.digits)
        } else {
            Candidates::across(self.cells, !self.digits)
        }
    }
}

impl Pattern for Subset {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn where_to_look(&self, words: Words) -> String {
        words.unit(self.unit)
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let (unit, cells) = (words.unit(self.unit), words.cells(self.cells));
        let (digits, count) = (all_of(self.digits), spelled(self.cells.len()));
        let all = all(self.cells.len());
        if !self.hidden {
            return format!(
                "In {unit}, the cells {cells} have only {digits} between them. Those {count} cells \
                 use up {all} digits, and leave none of them for the rest of {unit}."
            );
        }
        let mut text = format!(
            "In {unit}, the digits {digits} can only go in {cells}. Those {count} digits fill \
             {all} cells, and leave no room there for any other."
        );
        if let Some((_, digit)) = step.placement() {
            text += &format!(" That leaves {unit} with one place for its {digit}.");
        }
        text
    }
}
