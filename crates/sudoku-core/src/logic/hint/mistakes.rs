//! Wrong entries, and true digits that the marks rule out.

use crate::grid::{Cell, CellSet, Digit, Grid, InPlay};
use crate::logic::words::Words;
use crate::logic::{Geometry, Stage};
use crate::solve::solutions;

/// Something that the player must take back before the grid can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    kind: MistakeKind,
    cell: Cell,
    digit: Digit,
    /// The peers that hold the same digit as a wrong entry.
    pub(super) clashes: CellSet,
}

/// Where a mistake was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// A wrong digit was entered.
    Entry,
    /// The true digit was ruled out of a cell's pencil marks.
    Note,
}

impl MistakeKind {
    /// `entry` or `note`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Entry => "entry",
            Self::Note => "note",
        }
    }
}

impl Mistake {
    /// Whether it is in an entry or in the marks.
    pub fn kind(self) -> MistakeKind {
        self.kind
    }

    /// The cell that it is in.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The wrong entry, or the true digit that the marks lack.
    pub fn digit(self) -> Digit {
        self.digit
    }

    pub(super) fn text(self, stage: Stage, words: Words) -> String {
        let (cell, digit) = (words.cell(self.cell), self.digit);
        match (self.kind, stage) {
            (MistakeKind::Entry, Stage::Where) => format!("The {digit} in {cell} is wrong."),
            (MistakeKind::Entry, Stage::Technique) if self.clashes.is_empty() => {
                "It clashes with nothing yet, but with it the grid cannot be finished.".to_owned()
            }
            (MistakeKind::Entry, Stage::Technique) => {
                format!("It clashes with the {digit} in {}.", words.cells(self.clashes))
            }
            (MistakeKind::Entry, Stage::Step) => format!("Erase {cell}: it cannot be {digit}."),
            (MistakeKind::Note, Stage::Where) => format!("The marks of {cell} are wrong."),
            (MistakeKind::Note, Stage::Technique) => {
                "They leave out its true digit, so the grid cannot be finished from them."
                    .to_owned()
            }
            (MistakeKind::Note, Stage::Step) => {
                format!("Put {digit} back among the marks of {cell}.")
            }
        }
    }
}

/// The peers of a cell that hold a digit.
fn holders(geometry: &Geometry, grid: &Grid, cell: Cell, digit: Digit) -> CellSet {
    geometry.peers(cell).iter().filter(|&peer| grid.get(peer) == Some(digit)).collect()
}

/// The entries that differ from a solution, in reading order.
pub(super) fn in_entries(geometry: &Geometry, play: &InPlay, solution: &Grid) -> Vec<Mistake> {
    let wrong = play.entries().filter(|&(cell, digit)| solution.get(cell) != Some(digit));
    let mistake = |(cell, digit)| {
        let clashes = holders(geometry, play.grid(), cell, digit);
        Mistake { kind: MistakeKind::Entry, cell, digit, clashes }
    };
    wrong.map(mistake).collect()
}

/// The cells whose marks rule out the solution's digit, in reading order.
///
/// A digit that a wrong entry has pushed out of the marks is that entry's fault, and is not listed.
pub(super) fn in_marks(geometry: &Geometry, play: &InPlay, solution: &Grid) -> Vec<Mistake> {
    let is_lost = |&(cell, digit): &(Cell, Digit)| {
        play.ruled_out(cell).contains(digit)
            && holders(geometry, play.grid(), cell, digit).is_empty()
    };
    let mistake =
        |(cell, digit)| Mistake { kind: MistakeKind::Note, cell, digit, clashes: CellSet::EMPTY };
    solution.digits().filter(is_lost).map(mistake).collect()
}

/// Up to two solutions that keep each entry, in reading order, that those before it leave possible.
pub(super) fn nearest_solutions(play: &InPlay) -> Vec<Grid> {
    let with_all = solutions::<2>(play.grid());
    if !with_all.is_empty() {
        return with_all;
    }
    let mut kept = *play.givens();
    for (cell, digit) in play.entries() {
        if !solutions::<2>(&kept.with(cell, Some(digit))).is_empty() {
            kept.set(cell, Some(digit));
        }
    }
    solutions::<2>(&kept)
}
