//! The bivalue universal grave: a position that cannot have exactly one solution.
//!
//! In a grave every empty cell has two candidates, and every digit has two places in a unit or
//! none. If only a few *extra* candidates keep a position from being one, an extra is true.

use crate::grid::{CellSet, Digit, DigitSet, Unit};
use crate::logic::candidates::Candidates;
use crate::logic::slots::{SCAN, Slots, choices, seeing_all, units_holding};
use crate::logic::step::Pattern;
use crate::logic::words::{Words, agreeing, all_of, any_of, spelled};
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Grave {
    extras: Box<Candidates>,
    escape: Escape,
}

/// What follows from one of the extras being true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Escape {
    OneCell,
    OneDigit,
    /// The extras and these cells use up these digits.
    Naked(Unit, CellSet, DigitSet),
    /// The unit has this digit in the two cells with extras alone.
    Confined(Unit, Digit),
}

pub(in crate::logic) fn find(position: &Position) -> Option<Step> {
    let extras = extras(position).filter(|extras| is_grave_without(position, extras))?;
    let (cells, digits) = (extras.all_cells(), extras.all_digits());
    let step = |escape, tenths, removals| {
        let grave = || Grave { extras: Box::new(extras), escape };
        Some(Step::removing(Technique::Bug, removals, grave)?.harder_by(tenths))
    };
    if cells.len() == 1 {
        return step(Escape::OneCell, 0, position.among(cells, !digits));
    }
    let one_digit = || {
        digits.single()?;
        step(Escape::OneDigit, 1, position.among(seeing_all(cells), digits))
    };
    let confined = || {
        let unit = units_holding(cells).next().filter(|_| cells.len() == 2)?;
        let digit =
            cells.iter().fold(!digits, |all, cell| all & position.candidates(cell)).single()?;
        let spare = |cell| position.among(CellSet::of(cell), !extras.digits(cell).with(digit));
        let removals = cells.iter().fold(Candidates::EMPTY, |all, cell| all | spare(cell));
        step(Escape::Confined(unit, digit), 1, removals)
    };
    let naked = |size: usize, unit: Unit| {
        let entries = position.candidates_in(unit);
        let others = Slots::matching(&entries, |digits| digits.len() == 2);
        choices(entries, others, size - 1, size).find_map(|(slots, held)| {
            let (helpers, held) = (slots.cells(unit), held.digits());
            let removals = position.among(unit.cells() - helpers - cells, held);
            digits
                .is_subset(held)
                .then(|| step(Escape::Naked(unit, helpers, held), size, removals))?
        })
    };
    one_digit().or_else(confined).or_else(|| {
        let sizes = (2..=6).filter(|_| digits.len() > 1);
        sizes
            .flat_map(|size| units_holding(cells).map(move |unit| (size, unit)))
            .find_map(|(size, unit)| naked(size, unit))
    })
}

/// The candidates to blame for each digit that has neither two places in a unit nor none.
fn extras(position: &Position) -> Option<Candidates> {
    let crowded = position.cells_with_more_than()[2];
    let (mut certain, mut suspects) = (Candidates::EMPTY, Candidates::EMPTY);
    for &unit in &SCAN {
        for digit in
            Slots::matching(&position.places_in(unit), |p| !matches!(p.len(), 0 | 2)).digits()
        {
            let cells = crowded & unit.cells() & position.cells_with(digit);
            cells.first()?;
            suspects.add(cells, digit);
            if cells.single().is_some() {
                certain.add(cells, digit);
            }
        }
    }
    Some(if suspects.all_digits().len() == 1 { suspects } else { certain })
}

fn is_grave_without(position: &Position, extras: &Candidates) -> bool {
    let bivalue = |cell| (position.candidates(cell) - extras.digits(cell)).len() == 2;
    let paired = |digit| {
        let cells = position.cells_with(digit) - extras.cells(digit);
        SCAN.iter().all(|unit| matches!((cells & unit.cells()).len(), 0 | 2))
    };
    !extras.is_empty() && position.empty().iter().all(bivalue) && Digit::all().all(paired)
}

impl Pattern for Grave {
    fn cells(&self) -> CellSet {
        match self.escape {
            Escape::Naked(_, cells, _) => self.extras.all_cells() | cells,
            _ => self.extras.all_cells(),
        }
    }

    fn whereabouts(&self, _: Words) -> String {
        let cells = agreeing(self.extras.all_cells(), "only cell that has", "few cells that have");
        format!("the {cells} more than two candidates")
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let cells = self.extras.all_cells();
        let each = |pattern: fn(String, DigitSet) -> String| {
            cells.iter().map(move |cell| pattern(words.cell(cell), self.extras.digits(cell)))
        };
        let opening = format!(
            "Without {}, every empty cell would have two candidates, and every digit two places \
             in each unit that lacks it. Such a position never has exactly one solution. To \
             prevent it, {}",
            all_of(each(|cell, digits| format!("the {} in {cell}", all_of(digits)))),
            any_of(each(|cell, digits| format!("{cell} must be {}", any_of(digits)))),
        );
        match self.escape {
            Escape::OneCell => format!("{opening} (type 1)."),
            Escape::OneDigit => {
                format!(
                    "{opening} (type 2). And {}.",
                    words.seeing(step.removed().all_cells(), cells)
                )
            }
            Escape::Naked(unit, helpers, digits) => format!(
                "{opening} (type 3). Whichever it is, that cell and {} are {} cells of {} that use \
                 up {}.",
                words.cells(helpers),
                spelled(digits.len()),
                words.unit(unit),
                all_of(digits),
            ),
            Escape::Confined(unit, digit) => format!(
                "{opening} (type 4). The other of the two must be {digit}, which has no other \
                 place in {}.",
                words.unit(unit),
            ),
        }
    }
}
