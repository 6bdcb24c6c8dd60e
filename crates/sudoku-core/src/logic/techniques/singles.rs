//! Singles: a unit with one empty cell, a digit with one place, a cell with one candidate.

use crate::grid::{Cell, CellSet, Digit, Unit, UnitKind};
use crate::logic::slots::{SCAN, Slots, cell_at};
use crate::logic::step::Pattern;
use crate::logic::words::Words;
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Single {
    Last(Unit, Digit),
    Hidden(Unit, Digit),
    Naked(Cell, Digit),
}

pub(in crate::logic) fn last_cell(position: &Position) -> Option<Step> {
    SCAN.iter().filter(|&&unit| position.vacancies(unit).is_single()).find_map(|&unit| {
        let cell = cell_at(unit, position.vacancies(unit).lowest());
        let digit = position.candidates(cell).single()?;
        Some(Step::placing(Technique::LastCell, cell, digit, Single::Last(unit, digit)))
    })
}

pub(in crate::logic) fn hidden(position: &Position) -> Option<Step> {
    SCAN.iter().find_map(|&unit| {
        let digit = Slots::matching(position.places_in(unit), Slots::is_single).digits().first()?;
        let cell = cell_at(unit, position.places(unit, digit).lowest());
        let step = Step::placing(Technique::HiddenSingle, cell, digit, Single::Hidden(unit, digit));
        Some(step.harder_by(if unit.kind() == UnitKind::Box { 0 } else { 3 }))
    })
}

pub(in crate::logic) fn naked(position: &Position) -> Option<Step> {
    position.empty().iter().find_map(|cell| {
        let digit = position.candidates(cell).single()?;
        Some(Step::placing(Technique::NakedSingle, cell, digit, Single::Naked(cell, digit)))
    })
}

impl Pattern for Single {
    fn cells(&self) -> CellSet {
        match *self {
            Self::Last(unit, _) | Self::Hidden(unit, _) => unit.cells(),
            Self::Naked(cell, _) => CellSet::of(cell),
        }
    }

    fn whereabouts(&self, words: Words) -> String {
        match *self {
            Self::Last(unit, _) | Self::Hidden(unit, _) => words.unit(unit),
            Self::Naked(cell, _) => words.cell(cell),
        }
    }

    fn argument(&self, words: Words, _: &Step) -> String {
        let there = self.whereabouts(words);
        match *self {
            Self::Last(_, digit) => {
                format!("Only one cell of {there} is empty, and only {digit} is missing from it.")
            }
            Self::Hidden(_, digit) => {
                format!("The {digit} of {there} must go somewhere, and only one cell can take it.")
            }
            Self::Naked(_, digit) => format!("Every digit but {digit} is ruled out for {there}."),
        }
    }
}
