//! Fish: so many parallel lines keep a digit within as many crossing lines.

use std::array;

use crate::grid::{CellSet, Digit, DigitSet};
use crate::kind::HouseKind;
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::focus::Focus;
use crate::logic::houses::House;
use crate::logic::slots::{Slots, locked};
use crate::logic::step::Pattern;
use crate::logic::words::{self, Words};
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Fish {
    digit: Digit,
    /// The kinds of the base lines and of the covering lines.
    kinds: (HouseKind, HouseKind),
    bases: Slots,
    covers: Slots,
    places: CellSet,
}

/// Every fish of `N` lines that removes something: columns first, then by lines, then by digit.
pub(in crate::logic) fn all<const N: usize>(
    position: &Position,
    focus: Focus,
) -> impl Iterator<Item = Step> {
    let board = position.board();
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][N - 2];
    let directions = [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)];
    directions.into_iter().flat_map(move |kinds| {
        let mut found = Vec::new();
        for digit in focus.digits() {
            let lines = array::from_fn(|index| position.places(House::at(kinds.0, index), digit));
            // With fewer lines open, a smaller fish in the other direction says the same.
            if Slots::matching(&lines, |places| !places.is_empty()).len() < 2 * N {
                continue;
            }
            for (bases, covers) in locked(lines, N, N) {
                let places = position.cells_with(digit) & cells_of(board, bases, kinds.0);
                let rest = cells_of(board, covers, kinds.1) - places;
                let fish = || Fish { digit, kinds, bases, covers, places };
                let step =
                    Step::removing(technique, position.among(rest, DigitSet::of(digit)), fish);
                found.extend(step.map(|step| (bases, step)));
            }
        }
        found.sort_by_key(|&(bases, _)| bases);
        found.into_iter().map(|(_, step)| step)
    })
}

pub(super) fn cells_of(board: &Board, lines: Slots, kind: HouseKind) -> CellSet {
    lines.houses(kind).fold(CellSet::EMPTY, |cells, line| cells | board.cells(line))
}

impl Fish {
    /// The candidates that must be gone for the pattern to stand.
    pub(super) fn premises(&self, board: &Board) -> Candidates {
        let outside =
            cells_of(board, self.bases, self.kinds.0) - cells_of(board, self.covers, self.kinds.1);
        Candidates::across(outside, DigitSet::of(self.digit))
    }
}

impl Pattern for Fish {
    fn cells(&self) -> CellSet {
        self.places
    }

    fn where_to_look(&self, words: Words) -> String {
        format!("the {}s in {}", self.digit, words.houses(self.bases.houses(self.kinds.0)))
    }

    fn argument(&self, words: Words, _: &Step) -> String {
        let (base, cover) = self.kinds;
        format!(
            "The {digit}s of {bases} can only go in {covers}: at {places}. Each {base} needs its \
             {digit} in a different {cover}, so together they supply the {digit}s of {all} \
             {cover}s, which can have no others.",
            bases = words.houses(self.bases.houses(base)),
            covers = words.houses(self.covers.houses(cover)),
            places = words.cells(self.places),
            digit = self.digit,
            all = words::all(self.bases.len()),
            base = base.name(),
            cover = cover.name(),
        )
    }
}
