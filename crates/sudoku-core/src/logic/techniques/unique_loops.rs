//! Unique rectangles and loops: cells that could swap two digits, which one solution forbids.
//!
//! A cell of the loop with further candidates, its *extras*, is a *roof* cell.

use super::Best;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit};
use crate::logic::candidates::Candidates;
use crate::logic::slots::{Slots, choices, seeing_all, units_holding, units_of};
use crate::logic::step::Pattern;
use crate::logic::words::{Words, all_of, any_of, spelled};
use crate::logic::{Position, Rating, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct UniqueLoop {
    shape: Loop,
    kind: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Loop {
    pair: DigitSet,
    cells: CellSet,
    roof: CellSet,
    extras: DigitSet,
}

/// What follows from the roof having to take an extra. A BUG has the same types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    OneCell,
    OneDigit,
    /// The roof and these cells use up these digits.
    Naked(Unit, CellSet, DigitSet),
    /// These digits fill one roof cell and these cells.
    Hidden(Unit, CellSet, DigitSet),
    /// The unit has this digit of the pair in the roof alone.
    Confined(Unit, Digit),
}

impl Type {
    /// The customary number of the type.
    fn number(self) -> u8 {
        match self {
            Self::OneCell => 1,
            Self::OneDigit => 2,
            Self::Naked(..) | Self::Hidden(..) => 3,
            Self::Confined(..) => 4,
        }
    }

    /// The other cells of a subset.
    pub(super) fn cells(self) -> CellSet {
        match self {
            Self::Naked(_, cells, _) | Self::Hidden(_, cells, _) => cells,
            _ => CellSet::EMPTY,
        }
    }

    /// The end of an argument that has shown that one of the `roof` cells takes an extra.
    pub(super) fn argument(self, words: Words, step: &Step, roof: CellSet) -> String {
        let rest = match self {
            Self::OneCell => String::new(),
            Self::OneDigit => format!(" And {}.", words.seeing(step.removed().all_cells(), roof)),
            Self::Naked(unit, cells, digits) => format!(
                " Whichever it is, that cell and {} are {} cells of {} that use up {}.",
                words.cells(cells),
                spelled(digits.len()),
                words.unit(unit),
                all_of(digits),
            ),
            Self::Hidden(unit, cells, digits) => format!(
                " In {}, the digits {} can only go in those two cells and in {others}. With one \
                 of the two taken, those digits fill all the rest, and leave no room for others.",
                words.unit(unit),
                all_of(digits),
                others = words.cells(cells),
            ),
            Self::Confined(unit, digit) => format!(
                " The other of the two must be {digit}, which has no other place in {}.",
                words.unit(unit),
            ),
        };
        format!("(type {}).{rest}", self.number())
    }
}

pub(in crate::logic) fn best(position: &Position) -> Option<Step> {
    let mut search = Search { position, pool: CellSet::EMPTY, best: Best::NONE };
    let mut done = CellSet::EMPTY;
    for start in position.cells_sized(2) {
        let pair = position.candidates(start);
        search.pool = pair.iter().fold(!done, |pool, digit| pool & position.cells_with(digit));
        let cells = CellSet::of(start);
        let shape = Loop { pair, cells, roof: CellSet::EMPTY, extras: DigitSet::EMPTY };
        search.walk(shape, start, start, [CellSet::EMPTY, start.peers().with(start)]);
        done |= cells;
    }
    search.best.take()
}

struct Search<'a> {
    position: &'a Position,
    /// The cells that have both digits, except those whose loops have all been tried.
    pool: CellSet,
    best: Best<(Rating, u8), Step>,
}

impl Search<'_> {
    /// Extends a path. `reach` holds the units of the cells of each parity, the next one's first.
    fn walk(&mut self, path: Loop, start: Cell, last: Cell, reach: [CellSet; 2]) {
        for cell in (self.pool & last.peers()) - reach[0] - path.cells {
            let own = self.position.candidates(cell) - path.pair;
            let roof = if own.is_empty() { path.roof } else { path.roof.with(cell) };
            let path =
                Loop { cells: path.cells.with(cell), roof, extras: path.extras | own, ..path };
            if path.extras.len() > 1 && roof.len() > 2 {
                continue;
            }
            if cell.peers().contains(start) && is_closed(path.cells) {
                self.try_types(path);
            } else {
                self.walk(path, start, cell, [reach[1], reach[0] | cell.peers()]);
            }
        }
    }

    fn try_types(&mut self, shape: Loop) {
        let Loop { pair, roof, extras, .. } = shape;
        let position = self.position;
        match roof.len() {
            0 => return,
            1 => return self.offer(shape, Type::OneCell, 0, position.among(roof, pair)),
            _ if extras.len() == 1 => {
                self.offer(shape, Type::OneDigit, 0, position.among(seeing_all(roof), extras));
            }
            _ => {
                for size in 2..=4 {
                    for unit in units_holding(roof) {
                        self.naked(shape, unit, size);
                        self.hidden(shape, unit, size);
                    }
                }
            }
        }
        for unit in units_holding(roof) {
            for digit in pair.iter().filter(|&digit| position.places(unit, digit).len() == 2) {
                let removals = position.among(roof, pair.without(digit));
                self.offer(shape, Type::Confined(unit, digit), 0, removals);
            }
        }
    }

    /// The roof acts as one cell that holds the extras, in a naked set of `size`.
    fn naked(&mut self, shape: Loop, unit: Unit, size: usize) {
        let position = self.position;
        if position.empty_slots()[unit].len() < 2 * size {
            return;
        }
        let shared =
            shape.roof.iter().fold(shape.extras, |all, cell| all & position.candidates(cell));
        let entries = position.candidates_in(unit).map(|digits| digits | shared.into());
        let others = position.empty_slots()[unit] - slots_of(shape.roof, unit);
        for (slots, digits) in choices(entries, others, size - 1, size) {
            let (cells, digits) = (slots.cells(unit), digits.digits());
            if shape.extras.is_subset(digits) {
                let removals = position.among(unit.cells() - cells - shape.roof, digits);
                self.offer(shape, Type::Naked(unit, cells, digits), size - 1, removals);
            }
        }
    }

    /// The roof acts as one cell that holds the pair, in a hidden set of `size`.
    fn hidden(&mut self, shape: Loop, unit: Unit, size: usize) {
        let position = self.position;
        if position.empty_slots()[unit].len() <= 2 * size {
            return;
        }
        let (places, roof) = (position.places_in(unit), slots_of(shape.roof, unit));
        let of_pair =
            shape.pair.iter().fold(Slots::EMPTY, |all, digit| all | places[digit.index()]);
        let entries = places.map(|slots| (slots | of_pair) - roof);
        // The pair is one entry, under its lower digit, and must be among those chosen.
        let lead = Slots::of(Slots::from(shape.pair).lowest());
        let unplaced = Slots::matching(&places, |slots| !slots.is_empty());
        let eligible = (unplaced - (shape.pair | shape.extras).into()) | lead;
        for (digits, slots) in choices(entries, eligible, size - 1, size - 1) {
            if !(digits & lead).is_empty() {
                let (cells, digits) = (slots.cells(unit), digits.digits() | shape.pair);
                let removals = position.among(cells, !digits);
                self.offer(shape, Type::Hidden(unit, cells, digits), size - 2, removals);
            }
        }
    }

    fn offer(&mut self, shape: Loop, kind: Type, tenths: usize, removals: Candidates) {
        let (technique, tenths) = match shape.cells.len() {
            4 => (Technique::UniqueRectangle, tenths),
            6 => (Technique::UniqueLoop, tenths),
            8 => (Technique::UniqueLoop, tenths + 1),
            _ => (Technique::UniqueLoop, tenths + 4),
        };
        self.best.offer((technique.rating_plus(tenths), kind.number()), || {
            let step = Step::removing(technique, removals, || UniqueLoop { shape, kind })?;
            Some(step.harder_by(tenths))
        });
    }
}

/// Whether each unit that the cells touch holds two of them. The walk lets none hold more.
fn is_closed(cells: CellSet) -> bool {
    let paired = |cell: Cell, unit: Unit| !(unit.cells() & cells).without(cell).is_empty();
    cells.iter().all(|cell| units_of(cell).iter().all(|&(unit, _)| paired(cell, unit)))
}

fn slots_of(cells: CellSet, unit: Unit) -> Slots {
    let units_of = cells.iter().flat_map(units_of).filter(|&(home, _)| home == unit);
    units_of.fold(Slots::EMPTY, |slots, (_, slot)| slots | slot)
}

impl Pattern for UniqueLoop {
    fn cells(&self) -> CellSet {
        self.shape.cells | self.kind.cells()
    }

    fn where_to_look(&self, _: Words) -> String {
        format!("the cells that can take both {}", all_of(self.shape.pair))
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let Loop { pair, cells, roof, extras } = self.shape;
        let (either, extras) = (words.any_cell(roof), any_of(extras));
        let mut text = format!(
            "If {} held only {}, the two digits could swap places and the puzzle would have two \
             solutions. To prevent that, {either} must be {extras} {}",
            words.cells(cells),
            all_of(pair),
            self.kind.argument(words, step, roof),
        );
        if let Type::Confined(_, digit) = self.kind {
            text += &format!(" That leaves no room for {} in either.", all_of(pair.without(digit)));
        }
        text
    }
}
