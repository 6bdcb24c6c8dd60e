//! Aligned exclusion: list the ways to fill two or three cells, and strike out the impossible.
//!
//! An *excluder* sees all of the cells; a filling that uses up its candidates is impossible.

use std::fmt::Write;

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::candidates::Candidates;
use crate::logic::slots::several;
use crate::logic::step::Pattern;
use crate::logic::words::{Words, all_of};
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Exclusion {
    aligned: Vec<(Cell, DigitSet)>,
    excluders: Vec<(Cell, DigitSet)>,
}

pub(in crate::logic) fn pair(position: &Position) -> Option<Step> {
    pairs(position, position.cells_sized(|size| size == 2)).find_map(|(cells, excluders)| {
        exclude(position, Technique::AlignedPairExclusion, cells, excluders)
    })
}

pub(in crate::logic) fn triple(position: &Position) -> Option<Step> {
    let small = position.cells_sized(|size| (2..=3).contains(&size));
    pairs(position, small).find_map(|([first, second], excluders)| {
        let near_first = (small & first.peers()).without(second);
        let near_second = (small & second.peers()).without(first) - near_first;
        near_first.iter().chain(near_second).find_map(|third| {
            let excluders = Some(excluders & third.peers()).filter(|&cells| several(cells))?;
            exclude(position, Technique::AlignedTripleExclusion, [first, second, third], excluders)
        })
    })
}

/// The pairs of empty cells that two or more of the `small` cells see, with those cells.
fn pairs(position: &Position, small: CellSet) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
    position.empty().iter().flat_map(move |later| {
        let earlier = position.empty().iter().take_while(move |&cell| cell < later);
        let pairs = earlier.map(move |cell| ([cell, later], small & cell.peers() & later.peers()));
        pairs.filter(|&(_, excluders)| several(excluders))
    })
}

fn exclude<const N: usize>(
    position: &Position,
    technique: Technique,
    cells: [Cell; N],
    excluders: CellSet,
) -> Option<Step> {
    let with_digits = |cell| (cell, position.candidates(cell));
    let aligned = cells.map(with_digits);
    let in_reach = aligned.iter().fold(DigitSet::EMPTY, |all, &(_, digits)| all | digits);
    let excluders = excluders.iter().map(with_digits).filter(|(_, own)| own.is_subset(in_reach));
    // With no excluder in play, the cells alone would make a subset or a wing, found before now.
    excluders.clone().next()?;
    let mut search = Fillings { aligned, excluders, unproven: aligned.map(|(_, digits)| digits) };
    search.extend(&mut [DigitSet::EMPTY; N], 0);
    let mut removals = Candidates::EMPTY;
    for (cell, digits) in cells.into_iter().zip(search.unproven) {
        digits.iter().for_each(|digit| removals.add(CellSet::of(cell), digit));
    }
    let evidence = || Exclusion { aligned: aligned.into(), excluders: search.excluders.collect() };
    Step::removing(technique, removals, evidence)
}

struct Fillings<const N: usize, Excluders> {
    aligned: [(Cell, DigitSet); N],
    excluders: Excluders,
    /// The candidates of each cell that no possible filling has used yet.
    unproven: [DigitSet; N],
}

impl<const N: usize, E: Iterator<Item = (Cell, DigitSet)> + Clone> Fillings<N, E> {
    /// Tries every way to go on from the first `depth` digits of `chosen`.
    fn extend(&mut self, chosen: &mut [DigitSet; N], depth: usize) {
        let (cell, mut allowed) = self.aligned[depth];
        let mut used = DigitSet::EMPTY;
        for (&(earlier, _), &digit) in self.aligned.iter().zip(&chosen[..depth]) {
            used |= digit;
            if cell.peers().contains(earlier) {
                allowed -= digit;
            }
        }
        for (_, own) in self.excluders.clone() {
            if (own - used).single().is_some() {
                allowed -= own - used;
            }
        }
        if depth + 1 < N {
            for digit in allowed {
                chosen[depth] = DigitSet::of(digit);
                self.extend(chosen, depth + 1);
            }
        } else if !allowed.is_empty() {
            chosen[depth] = allowed;
            self.unproven.iter_mut().zip(chosen).for_each(|(left, used)| *left -= *used);
        }
    }
}

impl Exclusion {
    /// Every way to fill the cells that puts this digit in this cell.
    fn fillings(&self, cell: Cell, digit: Digit) -> Vec<Vec<(Cell, Digit)>> {
        let others = self.aligned.iter().filter(|&&(other, _)| other != cell);
        others.fold(vec![vec![(cell, digit)]], |starts, &(other, digits)| {
            let longer =
                |start: Vec<_>| digits.iter().map(move |d| [&start[..], &[(other, d)]].concat());
            starts.into_iter().flat_map(longer).collect()
        })
    }

    /// Why a filling is impossible.
    fn objection(&self, words: Words, filling: &[(Cell, Digit)]) -> String {
        for (index, &(cell, digit)) in filling.iter().enumerate() {
            let clashes =
                |&&(other, same): &&(Cell, _)| same == digit && cell.peers().contains(other);
            if let Some(&(other, _)) = filling[index..].iter().find(clashes) {
                let cells = words.cells(CellSet::of(cell).with(other));
                return format!("{cells} see each other and would both be {digit}");
            }
        }
        let used: DigitSet = filling.iter().map(|&(_, digit)| digit).collect();
        let emptied = self.excluders.iter().filter(|(_, own)| own.is_subset(used)).take(1);
        format!("nothing is left for {}", all_of(emptied.map(|&(cell, _)| words.cell(cell))))
    }
}

impl Pattern for Exclusion {
    fn cells(&self) -> CellSet {
        self.aligned.iter().chain(&self.excluders).map(|&(cell, _)| cell).collect()
    }

    fn whereabouts(&self, words: Words) -> String {
        let cells = self.aligned.iter().map(|&(cell, _)| cell).collect();
        format!("the ways to fill {} together", words.cells(cells))
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let listed = |cells: &[(Cell, DigitSet)]| {
            all_of(cells.iter().map(|&(cell, digits)| words.cell_with(cell, digits)))
        };
        let mut text = format!(
            "The cells {} {} see {}, and must leave a digit for {}.\n",
            listed(&self.aligned),
            if self.aligned.len() == 2 { "both" } else { "all" },
            listed(&self.excluders),
            if self.excluders.len() == 1 { "it" } else { "each" },
        );
        for (cell, digit) in step.removals() {
            let _ = writeln!(
                text,
                "Suppose {} is {digit}. Every way to go on fails:",
                words.cell(cell)
            );
            for filling in self.fillings(cell, digit) {
                let rest = filling[1..].iter().map(|&(c, d)| format!("{} is {d}", words.cell(c)));
                let _ =
                    writeln!(text, "  If {}, {}.", all_of(rest), self.objection(words, &filling));
            }
        }
        text
    }
}
