//! The bivalue universal grave: a position that cannot have exactly one solution.
//!
//! In a grave every empty cell has two candidates, and every digit has two places in a house or
//! none. If only a few *extra* candidates keep a position from being one, an extra is true.

use super::unique_loops::Type;
use crate::grid::{CellSet, Digit, DigitSet};
use crate::logic::candidates::Candidates;
use crate::logic::houses::House;
use crate::logic::slots::{Slots, choices};
use crate::logic::step::Pattern;
use crate::logic::words::{Words, all_of, any_of, plural};
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Bug {
    extras: Box<Candidates>,
    kind: Type,
}

pub(in crate::logic) fn find(position: &Position) -> Option<Step> {
    let board = position.board();
    let extras = extras(position).filter(|extras| is_grave_without(position, extras))?;
    let (cells, digits) = (extras.all_cells(), extras.all_digits());
    let step = |kind, tenths, removals| {
        let grave = || Bug { extras: Box::new(extras), kind };
        Some(Step::removing(Technique::Bug, removals, grave)?.harder_by(tenths))
    };
    if cells.len() == 1 {
        return step(Type::OneCell, 0, position.among(cells, !digits));
    }
    if digits.len() == 1
        && let Some(step) = step(Type::OneDigit, 1, position.among(board.seeing_all(cells), digits))
    {
        return Some(step);
    }
    let shared = cells.iter().fold(!digits, |all, cell| all & position.candidates(cell));
    if cells.len() == 2
        && let (Some(house), Some(digit)) = (board.houses_holding(cells).next(), shared.single())
    {
        let removals = position.among(cells, !shared) - extras;
        if let Some(step) = step(Type::Confined(house, digit), 1, removals) {
            return Some(step);
        }
    }
    if digits.len() == 1 {
        return None;
    }
    let naked = |size: usize, house: House| {
        let entries = position.candidates_in(house);
        let bivalue = Slots::matching(&entries, |digits| digits.len() == 2);
        let sets = choices(entries, bivalue, size - 1, size);
        sets.filter(|(_, held)| digits.is_subset(held.digits())).find_map(|(slots, held)| {
            let (others, held) = (board.cells_at(house, slots), held.digits());
            let removals = position.among(board.cells(house) - others - cells, held);
            step(Type::Naked(house, others, held), size, removals)
        })
    };
    (2..=6).find_map(|size| board.houses_holding(cells).find_map(|house| naked(size, house)))
}

/// The extra candidates: those that give a digit a number of places in a house other than 0 or 2.
fn extras(position: &Position) -> Option<Candidates> {
    let board = position.board();
    let crowded = position.cells_with_more_than()[2];
    let (mut certain, mut suspects) = (Candidates::EMPTY, Candidates::EMPTY);
    for house in board.houses {
        for digit in
            Slots::matching(&position.places_in(house), |p| !matches!(p.len(), 0 | 2)).digits()
        {
            let cells = crowded & board.cells(house) & position.cells_with(digit);
            if cells.is_empty() {
                return None;
            }
            suspects.add(cells, digit);
            if cells.single().is_some() {
                certain.add(cells, digit);
            }
        }
    }
    Some(if suspects.all_digits().len() == 1 { suspects } else { certain })
}

fn is_grave_without(position: &Position, extras: &Candidates) -> bool {
    let board = position.board();
    let bivalue = |cell| (position.candidates(cell) - extras.digits(cell)).len() == 2;
    let paired = |digit| {
        let cells = position.cells_with(digit) - extras.cells(digit);
        board.houses.into_iter().all(|house| matches!((cells & board.cells(house)).len(), 0 | 2))
    };
    !extras.is_empty() && position.empty().iter().all(bivalue) && Digit::all().all(paired)
}

impl Pattern for Bug {
    fn cells(&self) -> CellSet {
        self.extras.all_cells() | self.kind.cells()
    }

    fn where_to_look(&self, _: Words) -> String {
        let cells = plural(self.extras.all_cells(), "only cell that has", "few cells that have");
        format!("the {cells} more than two candidates")
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let cells = self.extras.all_cells();
        let each = |pattern: fn(String, DigitSet) -> String| {
            cells.iter().map(move |cell| pattern(words.cell(cell), self.extras.digits(cell)))
        };
        let opening = format!(
            "Without {}, every empty cell would have two candidates, and every digit two places \
             in each unit that lacks it. Such a position never has exactly one solution. To \
             prevent it, {}",
            all_of(each(|cell, digits| format!("the {} in {cell}", all_of(digits)))),
            any_of(each(|cell, digits| format!("{cell} must be {}", any_of(digits)))),
        );
        format!("{opening} {}", self.kind.argument(words, step, cells))
    }
}
