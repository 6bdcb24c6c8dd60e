//! Singles: a house with one empty cell, a digit with one place, a cell with one candidate.

use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::kind::HouseKind;
use crate::logic::board::Board;
use crate::logic::houses::{House, Houses};
use crate::logic::slots::Slots;
use crate::logic::step::Pattern;
use crate::logic::words::{Words, all_of, plural};
use crate::logic::{Position, Rating, Step, Technique};

/// The tenths by which a hidden single is harder in a line than in a box.
const IN_A_LINE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Single {
    cell: Cell,
    digit: Digit,
    kind: Kind,
    /// The house, or the cell alone.
    area: CellSet,
    /// The digits placed before, which do most of the ruling out.
    grid: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Last(House),
    Hidden(House),
    Naked,
}

fn step(position: &Position, cell: Cell, digit: Digit, kind: Kind) -> Step {
    let (technique, tenths) = match kind {
        Kind::Last(_) => (Technique::LastCell, 0),
        Kind::Hidden(house) if house.kind() == HouseKind::Box => (Technique::HiddenSingle, 0),
        Kind::Hidden(_) => (Technique::HiddenSingle, IN_A_LINE),
        Kind::Naked => (Technique::NakedSingle, 0),
    };
    let area = match kind {
        Kind::Last(house) | Kind::Hidden(house) => position.board().cells(house),
        Kind::Naked => CellSet::of(cell),
    };
    let single = Single { cell, digit, kind, area, grid: *position.grid() };
    Step::placing(technique, cell, digit, single).harder_by(tenths)
}

pub(in crate::logic) fn last_cell(position: &Position) -> impl Iterator<Item = Step> {
    let board = position.board();
    position.empty_slots().matching(Slots::is_single).filter_map(move |house| {
        let cell = board.cell_at(house, position.empty_slots()[house].lowest());
        Some(step(position, cell, position.candidates(cell).single()?, Kind::Last(house)))
    })
}

pub(in crate::logic) fn hidden(position: &Position) -> impl Iterator<Item = Step> {
    let houses = Digit::all().map(|digit| hidden_single_houses(position, digit));
    houses.fold(Houses::EMPTY, Houses::union).flat_map(move |house| {
        let digits = Slots::matching(&position.places_in(house), Slots::is_single).digits();
        digits.iter().map(move |digit| {
            let cell = position.board().cell_at(house, position.places(house, digit).lowest());
            step(position, cell, digit, Kind::Hidden(house))
        })
    })
}

pub(in crate::logic) fn naked(position: &Position) -> impl Iterator<Item = Step> {
    position.cells_sized(1).iter().filter_map(|cell| {
        Some(step(position, cell, position.candidates(cell).first()?, Kind::Naked))
    })
}

/// The houses in which a digit has one place.
fn hidden_single_houses(position: &Position, digit: Digit) -> Houses {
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
    let houses = if in_lines { Houses::ALL } else { Houses::BOXES };
    let mut before = CellSet::EMPTY;
    while position.empty() != before {
        before = position.empty();
        for digit in Digit::all() {
            while let Some(house) = (hidden_single_houses(position, digit) & houses).next() {
                let slot = position.places(house, digit).lowest();
                position.place(position.board().cell_at(house, slot), digit);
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
    /// A few copies of the digit that keep it out of a house's other empty cells, and the cells
    /// that none of them sees.
    fn blockers(&self, board: &Board) -> (CellSet, CellSet) {
        let mut open = (self.area - self.grid.filled()).without(self.cell);
        let copies = self.grid.digits().filter(|&(_, digit)| digit == self.digit);
        let mut chosen = CellSet::EMPTY;
        loop {
            let reach = copies.clone().map(|(copy, _)| (copy, board.peers(copy) & open));
            match reach.max_by_key(|(_, seen)| seen.len()) {
                Some((copy, seen)) if !seen.is_empty() => {
                    (chosen, open) = (chosen.with(copy), open - seen);
                }
                _ => return (chosen, open),
            }
        }
    }

    fn why_hidden(&self, words: Words, house: House) -> String {
        let (digit, (blockers, rest)) = (self.digit, self.blockers(words.board()));
        let mut text = format!("The {digit} of {} must go somewhere.", words.house(house));
        if !rest.is_empty() {
            text += &format!(" It was ruled out of {} earlier.", words.cells(rest));
        }
        if !blockers.is_empty() {
            let others = (self.area - self.grid.filled() - rest).without(self.cell);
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

    /// The cells that this one sees: by its row, column, box and diagonals, and then by its cage.
    fn surroundings(&self, board: &Board) -> Vec<(Option<HouseKind>, CellSet)> {
        let houses = board.houses_of(self.cell);
        let mut all: Vec<_> =
            houses.map(|house| (Some(house.kind()), board.cells(house))).collect();
        all.sort_by_key(|&(kind, _)| kind);
        all.push((None, board.peers(self.cell)));
        all
    }

    fn why_naked(&self, words: Words) -> String {
        let (mut left, mut causes) = (words.board().digits.without(self.digit), Vec::new());
        for (kind, cells) in self.surroundings(words.board()) {
            let held = left & cells.iter().filter_map(|cell| self.grid.get(cell)).collect();
            if !held.is_empty() {
                let noun = kind.map_or("cage", |kind| words.kind(kind));
                causes.push(format!("its {noun} has {}", all_of(held)));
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
        self.area
    }

    fn witnesses(&self, board: &Board) -> CellSet {
        let holder = |digit| {
            let mut seen = self.surroundings(board).into_iter().flat_map(|(_, cells)| cells);
            seen.find(|&cell| self.grid.get(cell) == Some(digit))
        };
        match self.kind {
            Kind::Last(_) => self.area,
            Kind::Hidden(_) => self.blockers(board).0,
            Kind::Naked => Digit::all().filter_map(holder).collect(),
        }
    }

    fn where_to_look(&self, words: Words) -> String {
        match self.kind {
            Kind::Last(house) | Kind::Hidden(house) => words.house(house),
            Kind::Naked => words.cell(self.cell),
        }
    }

    fn argument(&self, words: Words, _: &Step) -> String {
        match self.kind {
            Kind::Last(house) => format!(
                "Only one cell of {} is empty, and only {} is missing from it.",
                words.house(house),
                self.digit,
            ),
            Kind::Hidden(house) => self.why_hidden(words, house),
            Kind::Naked => self.why_naked(words),
        }
    }
}
