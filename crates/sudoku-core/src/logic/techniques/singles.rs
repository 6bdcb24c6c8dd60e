//! Singles: a unit with one empty cell, a digit with one place, a cell with one candidate.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Unit, UnitKind};
use crate::logic::slots::{Slots, cell_at};
use crate::logic::step::Pattern;
use crate::logic::units::Units;
use crate::logic::words::{Words, all_of, plural};
use crate::logic::{Position, Rating, Step, Technique};

/// The tenths by which a hidden single is harder in a line than in a box.
const IN_A_LINE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Single {
    cell: Cell,
    digit: Digit,
    kind: Kind,
    /// The digits placed before, which do most of the ruling out.
    grid: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Last(Unit),
    Hidden(Unit),
    Naked,
}

fn step(position: &Position, cell: Cell, digit: Digit, kind: Kind) -> Step {
    let (technique, tenths) = match kind {
        Kind::Last(_) => (Technique::LastCell, 0),
        Kind::Hidden(unit) if unit.kind() == UnitKind::Box => (Technique::HiddenSingle, 0),
        Kind::Hidden(_) => (Technique::HiddenSingle, IN_A_LINE),
        Kind::Naked => (Technique::NakedSingle, 0),
    };
    let single = Single { cell, digit, kind, grid: *position.grid() };
    Step::placing(technique, cell, digit, single).harder_by(tenths)
}

pub(in crate::logic) fn last_cell(position: &Position) -> Option<Step> {
    position.empty_slots().matching(Slots::is_single).find_map(|unit| {
        let cell = cell_at(unit, position.empty_slots()[unit].lowest());
        Some(step(position, cell, position.candidates(cell).single()?, Kind::Last(unit)))
    })
}

pub(in crate::logic) fn hidden(position: &Position) -> Option<Step> {
    let mut units =
        Digit::all().fold(Units::NONE, |units, digit| units | hidden_single_units(position, digit));
    let unit = units.next()?;
    let digit = Slots::matching(&position.places_in(unit), Slots::is_single).digits().first()?;
    let cell = cell_at(unit, position.places(unit, digit).lowest());
    Some(step(position, cell, digit, Kind::Hidden(unit)))
}

pub(in crate::logic) fn naked(position: &Position) -> Option<Step> {
    let cell = position.cells_sized(1).first()?;
    Some(step(position, cell, position.candidates(cell).first()?, Kind::Naked))
}

/// The units in which a digit has one place.
fn hidden_single_units(position: &Position, digit: Digit) -> Units {
    position.places_of(digit).matching(Slots::is_single)
}

/// Fills every single that rates no higher than `limit`, with no steps and in no set order.
///
/// A placement never spoils another, so taking them step by step leads to the same position.
pub(in crate::logic) fn fill(position: &mut Position, limit: Rating) {
    if limit < Technique::HiddenSingle.rating_plus(0) {
        return;
    }
    let in_lines = limit >= Technique::HiddenSingle.rating_plus(IN_A_LINE);
    let units = if in_lines { Units::ALL } else { Units::BOXES };
    let mut before = CellSet::EMPTY;
    while position.empty() != before {
        before = position.empty();
        for digit in Digit::all() {
            while let Some(unit) = (hidden_single_units(position, digit) & units).next() {
                position.place(cell_at(unit, position.places(unit, digit).lowest()), digit);
            }
        }
        if limit >= Technique::NakedSingle.rating_plus(0) {
            for cell in position.cells_sized(1) {
                if let Some(digit) = position.candidates(cell).first() {
                    position.place(cell, digit);
                }
            }
        }
    }
}

impl Single {
    /// A few copies of the digit that keep it out of a unit's other empty cells, and the cells
    /// that none of them sees.
    fn blockers(&self, unit: Unit) -> (CellSet, CellSet) {
        let mut open = (unit.cells() - self.grid.filled()).without(self.cell);
        let copies = self.grid.digits().filter(|&(_, digit)| digit == self.digit);
        let mut chosen = CellSet::EMPTY;
        loop {
            let reach = copies.clone().map(|(copy, _)| (copy, copy.peers() & open));
            match reach.max_by_key(|(_, seen)| seen.len()) {
                Some((copy, seen)) if !seen.is_empty() => {
                    (chosen, open) = (chosen.with(copy), open - seen);
                }
                _ => return (chosen, open),
            }
        }
    }

    fn why_hidden(&self, words: Words, unit: Unit) -> String {
        let (digit, (blockers, rest)) = (self.digit, self.blockers(unit));
        let mut text = format!("The {digit} of {} must go somewhere.", words.unit(unit));
        if !rest.is_empty() {
            text += &format!(" It was ruled out of {} earlier.", words.cells(rest));
        }
        if !blockers.is_empty() {
            let others = (unit.cells() - self.grid.filled() - rest).without(self.cell);
            text += &format!(
                " The {digit}{} in {} {} it out of {}.",
                plural(blockers, "", "s"),
                words.cells(blockers),
                plural(blockers, "keeps", "keep"),
                words.cells(others),
            );
        }
        text + " One cell is left."
    }

    fn why_naked(&self, words: Words) -> String {
        let (mut left, mut causes) = (!DigitSet::of(self.digit), Vec::new());
        for unit in self.cell.units() {
            let held = left & unit.cells().iter().filter_map(|cell| self.grid.get(cell)).collect();
            if !held.is_empty() {
                causes.push(format!("its {} has {}", unit.kind().name(), all_of(held)));
            }
            left -= held;
        }
        if !left.is_empty() {
            let verb = if left.len() == 1 { "was" } else { "were" };
            causes.push(format!("{} {verb} ruled out earlier", all_of(left)));
        }
        format!("Only one digit is left for {}: {}.", words.cell(self.cell), causes.join("; "))
    }
}

impl Pattern for Single {
    fn cells(&self) -> CellSet {
        match self.kind {
            Kind::Last(unit) | Kind::Hidden(unit) => unit.cells(),
            Kind::Naked => CellSet::of(self.cell),
        }
    }

    fn witnesses(&self) -> CellSet {
        let holder = |digit| {
            let mut seen = self.cell.units().into_iter().flat_map(Unit::cells);
            seen.find(|&cell| self.grid.get(cell) == Some(digit))
        };
        match self.kind {
            Kind::Last(unit) => unit.cells(),
            Kind::Hidden(unit) => self.blockers(unit).0,
            Kind::Naked => Digit::all().filter_map(holder).collect(),
        }
    }

    fn where_to_look(&self, words: Words) -> String {
        match self.kind {
            Kind::Last(unit) | Kind::Hidden(unit) => words.unit(unit),
            Kind::Naked => words.cell(self.cell),
        }
    }

    fn argument(&self, words: Words, _: &Step) -> String {
        match self.kind {
            Kind::Last(unit) => format!(
                "Only one cell of {} is empty, and only {} is missing from it.",
                words.unit(unit),
                self.digit,
            ),
            Kind::Hidden(unit) => self.why_hidden(words, unit),
            Kind::Naked => self.why_naked(words),
        }
    }
}
