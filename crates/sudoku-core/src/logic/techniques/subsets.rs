//! Pairs, triples and quads: in one house, so many cells and as many digits belong to each other.

use crate::grid::{CellSet, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::focus::Focus;
use crate::logic::houses::{House, Houses};
use crate::logic::slots::{Slots, locked};
use crate::logic::step::Pattern;
use crate::logic::words::{Words, all, all_of, spelled};
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Subset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
    /// The digits have no other cells. Otherwise the set is naked: the cells have no other digits.
    hidden: bool,
}

/// The houses with at least `empty` empty cells. In a fuller house, a smaller set removes the same.
#[inline]
fn houses_with_room(position: &Position, focus: Focus, empty: usize) -> Houses {
    position.empty_slots().matching(|cells| cells.exceeds(empty - 1))
        & focus.houses(position.board())
}

pub(in crate::logic) fn naked<const N: usize>(
    position: &Position,
    focus: Focus,
) -> impl Iterator<Item = Step> {
    let board = position.board();
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][N - 2];
    houses_with_room(position, focus, 2 * N).flat_map(move |house| {
        locked(position.candidates_in(house), N, N).filter_map(move |(slots, digits)| {
            let (cells, digits) = (board.cells_at(house, slots), digits.digits());
            let removals = position.among(board.cells(house) - cells, digits);
            Step::removing(technique, removals, || Subset { house, cells, digits, hidden: false })
        })
    })
}

pub(in crate::logic) fn hidden<const N: usize>(
    position: &Position,
    focus: Focus,
) -> impl Iterator<Item = Step> {
    let board = position.board();
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][N - 2];
    houses_with_room(position, focus, 2 * N + 1).flat_map(move |house| {
        locked(position.places_in(house), N, N).filter_map(move |(digits, slots)| {
            let subset = Subset::hidden(board, house, slots, digits);
            Step::removing(technique, position.among(subset.cells, !subset.digits), || subset)
        })
    })
}

/// A hidden set that leaves another digit of its house with one place.
pub(in crate::logic) fn direct<const N: usize>(
    position: &Position,
    focus: Focus,
) -> impl Iterator<Item = Step> {
    let board = position.board();
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][N - 2];
    houses_with_room(position, focus, N + 1).flat_map(move |house| {
        let places = position.places_in(house);
        locked(places, N, N).filter_map(move |(digits, slots)| {
            let freed = |all: Slots| !all.is_single() && (all - slots).is_single();
            let digit: Digit = Slots::matching(&places, freed).digits().first()?;
            let cell = board.cell_at(house, (places[digit.index()] - slots).lowest());
            Some(Step::placing(technique, cell, digit, Subset::hidden(board, house, slots, digits)))
        })
    })
}

impl Subset {
    fn hidden(board: &Board, house: House, slots: Slots, digits: Slots) -> Self {
        Self { house, cells: board.cells_at(house, slots), digits: digits.digits(), hidden: true }
    }

    /// The candidates that must be gone for the pattern to stand.
    pub(super) fn premises(&self, board: &Board) -> Candidates {
        if self.hidden {
            Candidates::across(board.cells(self.house) - self.cells, self.digits)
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
        words.house(self.house)
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let (house, cells) = (words.house(self.house), words.cells(self.cells));
        let (digits, count) = (all_of(self.digits), spelled(self.cells.len()));
        let all = all(self.cells.len());
        if !self.hidden {
            return format!(
                "In {house}, the cells {cells} have only {digits} between them. Those {count} cells \
                 use up {all} digits, and leave none of them for the rest of {house}."
            );
        }
        let mut text = format!(
            "In {house}, the digits {digits} can only go in {cells}. Those {count} digits fill \
             {all} cells, and leave no room there for any other."
        );
        if let Some((_, digit)) = step.placement() {
            text += &format!(" That leaves {house} with one place for its {digit}.");
        }
        text
    }
}
