//! Pointing on any grid: a cell that sees all of a digit's places in a house cannot hold it.
//!
//! It finds what diagonals, cages and jigsaw regions add to the crossing of a box and a line.

use crate::grid::{CellSet, Digit, DigitSet};
use crate::logic::focus::Focus;
use crate::logic::houses::House;
use crate::logic::step::Pattern;
use crate::logic::words::Words;
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct CommonPeers {
    digit: Digit,
    house: House,
    places: CellSet,
}

pub(in crate::logic) fn all(position: &Position, focus: Focus) -> impl Iterator<Item = Step> {
    let board = position.board();
    focus.digits().iter().flat_map(move |digit| {
        position.places_of(digit).matching(|places| places.exceeds(1)).filter_map(move |house| {
            let places = position.cells_with(digit) & board.cells(house);
            let removals = position.among(board.seeing_all(places), DigitSet::of(digit));
            Step::removing(Technique::CommonPeers, removals, || CommonPeers {
                digit,
                house,
                places,
            })
        })
    })
}

impl Pattern for CommonPeers {
    fn cells(&self) -> CellSet {
        self.places
    }

    fn where_to_look(&self, words: Words) -> String {
        format!("the {}s in {}", self.digit, words.house(self.house))
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        format!(
            "The {} of {} can only go in {}, and {}.",
            self.digit,
            words.house(self.house),
            words.any_cell(self.places),
            words.seeing(step.removed().all_cells(), self.places),
        )
    }
}
