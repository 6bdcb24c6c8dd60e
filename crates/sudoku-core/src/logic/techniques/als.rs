//! ALS-XZ: two almost locked sets that cannot both hold a digit.
//!
//! An *almost locked set* is some cells of a house with one more digit than cells. If it loses a
//! digit, it must use all the others. A digit of two such sets is *restricted* if each of its
//! places in one sees each in the other.

use std::cmp::Reverse;

use super::wings::seeing_body;
use crate::grid::{CellSet, DigitSet};
use crate::logic::candidates::Candidates;
use crate::logic::finds::Finds;
use crate::logic::slots::locked;
use crate::logic::step::Pattern;
use crate::logic::words::{Words, all_of, plural};
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct AlsXz {
    cells: [CellSet; 2],
    digits: [DigitSet; 2],
    restricted: DigitSet,
}

struct Als {
    cells: CellSet,
    digits: DigitSet,
    /// The candidates that see every place of their digit in the set.
    seeing: Candidates,
}

/// Fewest cells first, then most removals.
pub(in crate::logic) fn xz(position: &Position, finds: &mut Finds) {
    let (sets, mut best) = (almost_locked_sets(position), finds.ranking());
    for (index, one) in sets.iter().enumerate() {
        for other in &sets[..index] {
            let common = one.digits & other.digits;
            let sees_all = |&digit: &_| {
                (other.cells & position.cells_with(digit)).is_subset(one.seeing.cells(digit))
            };
            let restricted: DigitSet = common.iter().filter(sees_all).collect();
            if restricted.is_empty() || common.len() < 2 {
                continue;
            }
            let both = one.seeing & other.seeing;
            let of_restricted = Candidates::across(CellSet::ALL, restricted);
            // With two restricted digits each set loses one, so both are locked.
            let removals = match restricted.len() {
                1 => both - of_restricted,
                _ => both | ((one.seeing | other.seeing) - of_restricted),
            };
            best.offer(((one.cells | other.cells).len(), Reverse(removals.len())), || {
                let (cells, digits) = ([other.cells, one.cells], [other.digits, one.digits]);
                Step::removing(Technique::AlsXz, removals, || AlsXz { cells, digits, restricted })
            });
        }
    }
    finds.take_ranked(best);
}

fn almost_locked_sets(position: &Position) -> Vec<Als> {
    let (board, mut sets) = (position.board(), Vec::<Als>::new());
    for house in board.houses {
        for size in 1..position.empty_slots()[house].len() {
            for (slots, digits) in locked(position.candidates_in(house), size, size + 1) {
                let (cells, digits) = (board.cells_at(house, slots), digits.digits());
                // Cells that share two houses are listed under the first.
                if board.houses_holding(cells).next() == Some(house) {
                    sets.push(Als { cells, digits, seeing: seeing_body(position, cells, digits) });
                }
            }
        }
    }
    sets
}

impl Pattern for AlsXz {
    fn cells(&self) -> CellSet {
        self.cells[0] | self.cells[1]
    }

    fn where_to_look(&self, words: Words) -> String {
        format!("{}, together with {}", words.cells(self.cells[0]), words.cells(self.cells[1]))
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let [first, second] = [0, 1].map(|set| {
            let verb = plural(self.cells[set], "has", "have");
            format!("{} {verb} {}", words.cells(self.cells[set]), all_of(self.digits[set]))
        });
        let (restricted, removed) = (all_of(self.restricted), step.removed());
        let ending = if self.restricted.len() == 1 {
            format!(
                "Their {restricted}s see each other, so one set lacks {restricted} and needs its {}, \
                 which {} {} in both",
                all_of(removed.all_digits()),
                words.cells(removed.all_cells()),
                plural(removed.all_cells(), "sees", "see"),
            )
        } else {
            format!(
                "Their places for {restricted} see each other, so each set takes one of those and \
                 needs all its other digits"
            )
        };
        format!("{first}; {second}. Each set can spare one digit. {ending}.")
    }
}
