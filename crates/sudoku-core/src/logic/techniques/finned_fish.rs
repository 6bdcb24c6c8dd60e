//! Finned fish: a fish but for a few more places, its *fins*, in its base lines.
//!
//! It is *sashimi* if, without the fins, a base line would have only one place.

use std::array;
use std::cmp::Reverse;

use super::fish::cells_of;
use crate::grid::{CellSet, Digit, DigitSet};
use crate::kind::HouseKind;
use crate::logic::finds::Finds;
use crate::logic::houses::House;
use crate::logic::slots::{Slots, locked};
use crate::logic::step::Pattern;
use crate::logic::words::{Words, plural};
use crate::logic::{Position, Step, Technique};

/// Fins lie in one box with a cover line, which leaves them two other lines at most.
const MOST_FIN_LINES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct FinnedFish {
    digit: Digit,
    /// The kinds of the base lines and of the covering lines.
    kinds: (HouseKind, HouseKind),
    bases: Slots,
    covers: Slots,
    /// The places in the base lines, the fins among them.
    places: CellSet,
    fins: CellSet,
}

/// The finned fish of `size` lines: fewest places first, then most removals.
pub(in crate::logic) fn best(
    position: &Position,
    technique: Technique,
    size: usize,
    finds: &mut Finds,
) {
    let (board, mut best) = (position.board(), finds.ranking());
    for kinds in [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)] {
        for digit in board.digits {
            let lines = array::from_fn(|index| position.places(House::at(kinds.0, index), digit));
            let widths = size + 1..=size + MOST_FIN_LINES;
            for (bases, crossed) in widths.flat_map(|width| locked(lines, size, width)) {
                let places = position.cells_with(digit) & cells_of(board, bases, kinds.0);
                for covers in crossed.subsets(size) {
                    if bases.iter().any(|base| (lines[base] & covers).is_empty()) {
                        continue;
                    }
                    let covered = cells_of(board, covers, kinds.1);
                    let fins = places - covered;
                    let targets = (covered - places) & board.seeing_all(fins);
                    let removals = position.among(targets, DigitSet::of(digit));
                    best.offer((places.len(), Reverse(removals.len())), || {
                        Step::removing(technique, removals, || FinnedFish {
                            digit,
                            kinds,
                            bases,
                            covers,
                            places,
                            fins,
                        })
                    });
                }
            }
        }
    }
    finds.take_ranked(best);
}

impl Pattern for FinnedFish {
    fn cells(&self) -> CellSet {
        self.places
    }

    fn where_to_look(&self, words: Words) -> String {
        format!("the {}s in {}", self.digit, words.houses(self.bases.houses(self.kinds.0)))
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let (digit, targets) = (self.digit, step.removed().all_cells());
        format!(
            "Apart from the {} {}, {} can only go in {}. Either {} is {digit}, or those {}s have \
             no other {digit}s. Both cases rule out {}.",
            plural(self.fins, "fin", "fins"),
            words.cells(self.fins),
            self.where_to_look(words),
            words.houses(self.covers.houses(self.kinds.1)),
            plural(self.fins, "the fin", "a fin"),
            words.kind(self.kinds.1),
            words.cells(targets),
        )
    }
}
