//! Unique rectangles and loops: cells that could swap two digits, which one solution forbids.
//!
//! A cell of the loop with further candidates, its *extras*, is a *roof* cell.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::finds::{Best, Finds};
use crate::logic::houses::House;
use crate::logic::slots::{Slots, choices};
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
    Naked(House, CellSet, DigitSet),
    /// These digits fill one roof cell and these cells.
    Hidden(House, CellSet, DigitSet),
    /// The house has this digit of the pair in the roof alone.
    Confined(House, Digit),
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
            Self::Naked(house, cells, digits) => format!(
                " Whichever it is, that cell and {} are {} cells of {} that use up {}.",
                words.cells(cells),
                spelled(digits.len()),
                words.house(house),
                all_of(digits),
            ),
            Self::Hidden(house, cells, digits) => format!(
                " In {}, the digits {} can only go in those two cells and in {others}. With one \
                 of the two taken, those digits fill all the rest, and leave no room for others.",
                words.house(house),
                all_of(digits),
                others = words.cells(cells),
            ),
            Self::Confined(house, digit) => format!(
                " The other of the two must be {digit}, which has no other place in {}.",
                words.house(house),
            ),
        };
        format!("(type {}).{rest}", self.number())
    }
}

pub(in crate::logic) fn best(position: &Position, finds: &mut Finds) {
    let board = position.board();
    let mut search = Search { position, pool: CellSet::EMPTY, best: finds.ranking() };
    let mut done = CellSet::EMPTY;
    for start in position.cells_sized(2) {
        let pair = position.candidates(start);
        search.pool = pair.iter().fold(!done, |pool, digit| pool & position.cells_with(digit));
        let cells = CellSet::of(start);
        let shape = Loop { pair, cells, roof: CellSet::EMPTY, extras: DigitSet::EMPTY };
        search.walk(shape, start, start, [CellSet::EMPTY, board.peers(start).with(start)]);
        done |= cells;
    }
    finds.take_ranked(search.best);
}

struct Search<'a> {
    position: &'a Position,
    /// The cells that have both digits, except those whose loops have all been tried.
    pool: CellSet,
    best: Best<(Rating, u8)>,
}

impl Search<'_> {
    /// Extends a path. `reach` holds the houses of the cells of each parity, the next one's first.
    fn walk(&mut self, path: Loop, start: Cell, last: Cell, reach: [CellSet; 2]) {
        let board = self.position.board();
        for cell in (self.pool & board.peers(last)) - reach[0] - path.cells {
            let own = self.position.candidates(cell) - path.pair;
            let roof = if own.is_empty() { path.roof } else { path.roof.with(cell) };
            let path =
                Loop { cells: path.cells.with(cell), roof, extras: path.extras | own, ..path };
            if path.extras.len() > 1 && roof.len() > 2 {
                continue;
            }
            if board.peers(cell).contains(start) && is_closed(board, path.cells) {
                self.try_types(path);
            } else {
                self.walk(path, start, cell, [reach[1], reach[0] | board.peers(cell)]);
            }
        }
    }

    fn try_types(&mut self, shape: Loop) {
        let Loop { pair, roof, extras, .. } = shape;
        let (position, board) = (self.position, self.position.board());
        match roof.len() {
            0 => return,
            1 => return self.offer(shape, Type::OneCell, 0, position.among(roof, pair)),
            _ if extras.len() == 1 => {
                let removals = position.among(board.seeing_all(roof), extras);
                self.offer(shape, Type::OneDigit, 0, removals);
            }
            _ => {
                for size in 2..=4 {
                    for house in board.houses_holding(roof) {
                        self.naked(shape, house, size);
                        self.hidden(shape, house, size);
                    }
                }
            }
        }
        for house in board.houses_holding(roof) {
            for digit in pair.iter().filter(|&digit| position.places(house, digit).len() == 2) {
                let removals = position.among(roof, pair.without(digit));
                self.offer(shape, Type::Confined(house, digit), 0, removals);
            }
        }
    }

    /// The roof acts as one cell that holds the extras, in a naked set of `size`.
    fn naked(&mut self, shape: Loop, house: House, size: usize) {
        let (position, board) = (self.position, self.position.board());
        if position.empty_slots()[house].len() < 2 * size {
            return;
        }
        let shared =
            shape.roof.iter().fold(shape.extras, |all, cell| all & position.candidates(cell));
        let entries = position.candidates_in(house).map(|digits| digits | shared.into());
        let others = position.empty_slots()[house] - board.slots_of(shape.roof, house);
        for (slots, digits) in choices(entries, others, size - 1, size) {
            let (cells, digits) = (board.cells_at(house, slots), digits.digits());
            if shape.extras.is_subset(digits) {
                let removals = position.among(board.cells(house) - cells - shape.roof, digits);
                self.offer(shape, Type::Naked(house, cells, digits), size - 1, removals);
            }
        }
    }

    /// The roof acts as one cell that holds the pair, in a hidden set of `size`.
    fn hidden(&mut self, shape: Loop, house: House, size: usize) {
        let (position, board) = (self.position, self.position.board());
        if position.empty_slots()[house].len() <= 2 * size {
            return;
        }
        let (places, roof) = (position.places_in(house), board.slots_of(shape.roof, house));
        let of_pair =
            shape.pair.iter().fold(Slots::EMPTY, |all, digit| all | places[digit.index()]);
        let entries = places.map(|slots| (slots | of_pair) - roof);
        // The pair is one entry, under its lower digit, and must be among those chosen.
        let lead = Slots::of(Slots::from(shape.pair).lowest());
        let unplaced = Slots::matching(&places, |slots| !slots.is_empty());
        let eligible = (unplaced - (shape.pair | shape.extras).into()) | lead;
        for (digits, slots) in choices(entries, eligible, size - 1, size - 1) {
            if !(digits & lead).is_empty() {
                let (cells, digits) = (board.cells_at(house, slots), digits.digits() | shape.pair);
                let removals = position.among(cells, !digits);
                self.offer(shape, Type::Hidden(house, cells, digits), size - 2, removals);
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

/// Whether each house that the cells touch holds two of them. The walk lets none hold more.
fn is_closed(board: &Board, cells: CellSet) -> bool {
    let paired = |cell: Cell, house: House| !(board.cells(house) & cells).without(cell).is_empty();
    cells.iter().all(|cell| board.houses_of(cell).all(|house| paired(cell, house)))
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
