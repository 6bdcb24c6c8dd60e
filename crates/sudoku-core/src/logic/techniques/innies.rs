//! The rule of 45: whole houses have a known sum, and so do whole cages.
//!
//! Where some cages nearly cover some houses, the cells of the houses that they miss are *innies*,
//! and their own cells outside the houses are *outies*. The innies less the outies make up the
//! difference between the two sums.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::kind::HouseKind;
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;

use crate::logic::focus::Focus;
use crate::logic::houses::{House, Houses};
use crate::logic::slots::Slots;
use crate::logic::step::Pattern;
use crate::logic::words::{Words, plural};
use crate::logic::{Position, Step, Technique};

/// The most boxes taken together, and the most empty cells of a sum, that a player would try.
const MOST_BOXES: usize = 3;
const MOST_EMPTY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Equation {
    houses: Houses,
    innies: CellSet,
    outies: CellSet,
    /// Those of both that are still empty.
    empty: CellSet,
    houses_sum: i32,
    cages_sum: i32,
    /// What the empty innies less the empty outies come to.
    difference: i32,
}

/// How to count a cage that lies partly in the houses.
#[derive(Clone, Copy)]
enum Split {
    /// Leave it out, so that its cells inside are innies.
    Innies,
    /// Count it, so that its cells outside are outies.
    Outies,
    /// Whichever leaves fewer empty cells.
    Fewest,
}

/// Fills the one empty cell of an equation.
pub(in crate::logic) fn single(position: &Position, focus: Focus) -> impl Iterator<Item = Step> {
    equations(position, focus, &[Split::Fewest], 1).into_iter().filter_map(|equation| {
        let cell = equation.empty.single()?;
        let fits = |&digit: &Digit| equation.term(cell, digit) == equation.difference;
        let digit = position.candidates(cell).iter().find(fits)?;
        Some(Step::placing(Technique::InnieOrOutie, cell, digit, equation))
    })
}

/// Removes the candidates that are in no way to fill the few empty cells of an equation.
pub(in crate::logic) fn several(position: &Position, focus: Focus) -> impl Iterator<Item = Step> {
    let splits = [Split::Innies, Split::Outies, Split::Fewest];
    let equations = equations(position, focus, &splits, MOST_EMPTY).into_iter();
    equations.filter(|equation| equation.empty.len() > 1).filter_map(|equation| {
        let mut used = Candidates::EMPTY;
        if !equation.fill(position, equation.empty, &mut Vec::new(), equation.difference, &mut used)
        {
            return None;
        }
        let removals = position.among(equation.empty, DigitSet::ALL) - used;
        let step = Step::removing(Technique::InniesAndOuties, removals, || equation)?;
        Some(step.harder_by(equation.tenths()))
    })
}

/// The sets of houses to add up: neighbouring rows, neighbouring columns, a few boxes, a diagonal.
fn areas(board: &Board) -> Vec<Houses> {
    let (size, mut areas) = (board.digits.len(), Vec::new());
    for kind in [HouseKind::Row, HouseKind::Column] {
        for first in 0..size {
            let mut lines = Houses::EMPTY;
            for last in first..size {
                lines |= Houses::of(House::at(kind, last));
                areas.push(lines);
            }
        }
    }
    let boxes = (1..=MOST_BOXES).flat_map(|count| Slots::from(board.digits).subsets(count));
    areas.extend(boxes.map(|boxes| Houses(boxes.0.into())));
    areas.extend((board.houses & Houses::DIAGONALS).map(Houses::of));
    areas
}

/// The equations with a change in them and at most so many empty cells, the easiest first.
fn equations(
    position: &Position,
    focus: Focus,
    splits: &[Split],
    most_empty: usize,
) -> Vec<Equation> {
    let mut equations = Vec::new();
    for houses in areas(position.board()) {
        equations.extend(
            splits.iter().filter_map(|&split| Equation::new(position, houses, split, most_empty)),
        );
    }
    equations.dedup();
    // With no cage in it, an equation says only that a house has each digit once.
    equations.retain(|equation| equation.cages_sum > 0 && focus.touches(equation.cells()));
    equations.sort_by_cached_key(|equation| (equation.tenths(), equation.effort()));
    equations
}

impl Equation {
    fn new(position: &Position, houses: Houses, split: Split, most_empty: usize) -> Option<Self> {
        let board = position.board();
        let area = houses.fold(CellSet::EMPTY, |area, house| area | board.cells(house));
        let count_empty = |cells: CellSet| (cells & position.empty()).len();
        let (mut covered, mut cages_sum, mut empty_count) = (CellSet::EMPTY, 0, 0);
        for cage in position.geometry().cages() {
            let (inside, outside) = (cage.cells & area, cage.cells - area);
            let Some(sum) = cage.sum else { continue };
            if inside.is_empty() {
                continue;
            }
            let mut is_counted = true;
            if !outside.is_empty() {
                let (innies, outies) = (count_empty(inside), count_empty(outside));
                is_counted = match split {
                    Split::Innies => false,
                    Split::Outies => true,
                    Split::Fewest => {
                        outies < innies || (outies == innies && outside.len() < inside.len())
                    }
                };
                empty_count += if is_counted { outies } else { innies };
                if empty_count > most_empty {
                    return None;
                }
            }
            if is_counted {
                covered |= cage.cells;
                cages_sum += sum as i32;
            }
        }
        let (innies, outies) = (area - covered, covered - area);
        let empty = (innies | outies) & position.empty();
        if !(1..=most_empty).contains(&empty.len()) {
            return None;
        }
        let house_sum: i32 = board.digits.iter().map(|digit| i32::from(digit.get())).sum();
        let houses_sum = house_sum * houses.count() as i32;
        let difference = houses_sum - cages_sum;
        let mut equation =
            Self { houses, innies, outies, empty, houses_sum, cages_sum, difference };
        for cell in equation.cells() {
            if let Some(digit) = position.grid().get(cell) {
                equation.difference -= equation.term(cell, digit);
            }
        }
        Some(equation)
    }

    /// What a digit adds to the innies less the outies.
    fn term(&self, cell: Cell, digit: Digit) -> i32 {
        if self.innies.contains(cell) { i32::from(digit.get()) } else { -i32::from(digit.get()) }
    }

    /// How much there is to add up.
    fn effort(&self) -> usize {
        2 * self.houses.count() + self.cells().len()
    }

    /// The tenths above a sum of two cells: one for each further cell, and one for a difference.
    fn tenths(&self) -> usize {
        let is_difference =
            !self.empty.is_subset(self.innies) && !self.empty.is_subset(self.outies);
        self.empty.len().saturating_sub(2) + usize::from(is_difference)
    }

    /// Whether these cells can make `rest`, beside those `chosen`. Adds the candidates that do.
    fn fill(
        &self,
        position: &Position,
        cells: CellSet,
        chosen: &mut Vec<(Cell, Digit)>,
        rest: i32,
        used: &mut Candidates,
    ) -> bool {
        let Some(cell) = cells.first() else { return rest == 0 };
        let (peers, others) = (position.board().peers(cell), cells.without(cell));
        let seen =
            chosen.iter().filter(|&&(other, _)| peers.contains(other)).map(|&(_, digit)| digit);
        let mut can_fill = false;
        for digit in position.candidates(cell) - seen.collect() {
            let rest = rest - self.term(cell, digit);
            chosen.push((cell, digit));
            if self.fill(position, others, chosen, rest, used) {
                used.add(CellSet::of(cell), digit);
                can_fill = true;
            }
            chosen.pop();
        }
        can_fill
    }
}

/// `r1c1 and r1c2 must make 7`, or `r1c1 must make 2 more than r2c5`.
fn balance(words: Words, innies: CellSet, outies: CellSet, difference: i32) -> String {
    let (inside, outside, amount) = (words.cells(innies), words.cells(outies), difference.abs());
    match difference {
        _ if outies.is_empty() => format!("{inside} must make {amount}"),
        _ if innies.is_empty() => format!("{outside} must make {amount}"),
        0 => format!("{inside} must make the same as {outside}"),
        1.. => format!("{inside} must make {amount} more than {outside}"),
        _ => format!("{inside} must make {amount} less than {outside}"),
    }
}

impl Pattern for Equation {
    fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    fn where_to_look(&self, words: Words) -> String {
        format!("the cages of {}", words.houses(self.houses))
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let Self { innies, outies, empty, houses_sum, cages_sum, .. } = *self;
        let sticking_out = || format!("{} sticking out", words.cells(outies));
        let cages = match (innies.is_empty(), outies.is_empty()) {
            (_, true) => "wholly inside".to_owned(),
            (true, false) => format!("over that area, with {},", sticking_out()),
            (false, false) => {
                format!("over all of it but {}, with {},", words.cells(innies), sticking_out())
            }
        };
        let mut text = format!(
            "The digits of {} add up to {houses_sum}, and the cages {cages} to {cages_sum}. That means {}.",
            words.houses(self.houses),
            balance(words, innies, outies, houses_sum - cages_sum),
        );
        if empty != self.cells() {
            let rest = balance(words, innies & empty, outies & empty, self.difference);
            let placed = plural(self.cells() - empty, "digit", "digits");
            text += &format!(" With the {placed} already there, {rest}.");
        }
        if step.placement().is_none() {
            text += " Only some of their candidates can.";
        }
        text
    }
}
