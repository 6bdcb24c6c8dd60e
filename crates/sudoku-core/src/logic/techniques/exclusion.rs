//! Aligned exclusion: list the ways to fill two or three cells, and strike out the impossible.
//!
//! An *excluder* sees all of the cells; a filling that uses up its candidates is impossible.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::finds::Finds;
use crate::logic::slots::{Slots, several};
use crate::logic::step::Pattern;
use crate::logic::words::{Words, all_of};
use crate::logic::{Position, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Exclusion {
    aligned: Vec<(Cell, DigitSet)>,
    excluders: Vec<(Cell, DigitSet)>,
}

pub(in crate::logic) fn pair(position: &Position, finds: &mut Finds) {
    let search = Search::new(position, Technique::AlignedPairExclusion);
    let pairs = pairs(position, position.cells_sized(2));
    finds.take(pairs.filter_map(|(cells, excluders)| search.exclude(cells, excluders)));
}

pub(in crate::logic) fn triple(position: &Position, finds: &mut Finds) {
    let board = position.board();
    let search = &Search::new(position, Technique::AlignedTripleExclusion);
    let small = position.cells_sized(2) | position.cells_sized(3);
    finds.take(pairs(position, small).flat_map(|([first, second], excluders)| {
        let mut thirds = (small & seeing_several(board, excluders)).without(first).without(second);
        // If `second` could be the third cell itself, it was already tried with each earlier third.
        if small.contains(second) {
            let near = if board.peers(first).contains(second) {
                CellSet::ALL
            } else {
                board.peers(second)
            };
            thirds -= near & earlier_than(second);
        }
        let (near_first, near_second) = (thirds & board.peers(first), thirds & board.peers(second));
        let thirds = near_first.iter().chain(near_second - near_first);
        thirds.filter_map(move |third| {
            search.exclude([first, second, third], excluders & board.peers(third))
        })
    }));
}

/// The pairs of empty cells that two or more of the `small` cells see, with those cells.
fn pairs(position: &Position, small: CellSet) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
    let board = position.board();
    position.empty().iter().flat_map(move |later| {
        let near = small & board.peers(later);
        let earlier = position.empty() & earlier_than(later) & seeing_several(board, near);
        earlier.iter().map(move |cell| ([cell, later], near & board.peers(cell)))
    })
}

fn earlier_than(cell: Cell) -> CellSet {
    CellSet((1 << cell.index()) - 1)
}

/// The cells that see two or more of these.
fn seeing_several(board: &Board, cells: CellSet) -> CellSet {
    let add = |(any, several), seen| (any | seen, several | (any & seen));
    cells.iter().map(|cell| board.peers(cell)).fold((CellSet::EMPTY, CellSet::EMPTY), add).1
}

struct Search<'a> {
    position: &'a Position,
    technique: Technique,
    /// For each set of digits, the cells that have any of them.
    holding: [CellSet; 512],
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, technique: Technique) -> Self {
        let mut holding = [CellSet::EMPTY; 512];
        for digit in Digit::all() {
            let (without, with) = holding.split_at_mut(1 << digit.index());
            with.iter_mut()
                .zip(without)
                .for_each(|(set, rest)| *set = *rest | position.cells_with(digit));
        }
        Self { position, technique, holding }
    }

    fn exclude<const N: usize>(&self, cells: [Cell; N], excluders: CellSet) -> Option<Step> {
        let with_digits = |cell| (cell, self.position.candidates(cell));
        let aligned = cells.map(with_digits);
        let add = |(any, shared), &(_, own): &(_, DigitSet)| (any | own, shared | (any & own));
        let (in_reach, shared) = aligned.iter().fold((DigitSet::EMPTY, DigitSet::EMPTY), add);
        // With fewer than two excluders, the cells would be a subset or a wing, which is found first.
        let excluders = excluders - self.holding[usize::from((!in_reach).0)];
        if !several(excluders) {
            return None;
        }
        // A cell with a digit that no other cell here has can always take it, and so excludes nothing.
        let contested = excluders.iter().fold(shared, |all, cell| all | with_digits(cell).1);
        if aligned.iter().filter(|(_, own)| !own.is_subset(contested)).count() > 1 {
            return None;
        }
        let excluders: Vec<_> = excluders.iter().map(with_digits).collect();
        let mut fillings = Fillings {
            board: self.position.board(),
            aligned,
            excluders,
            unproven: aligned.map(|(_, own)| own),
        };
        fillings.extend(&mut [DigitSet::EMPTY; N], 0);
        if fillings.unproven == [DigitSet::EMPTY; N] {
            return None;
        }
        let unproven = cells.into_iter().zip(fillings.unproven);
        let removals = unproven.map(|(cell, digits)| Candidates::across(CellSet::of(cell), digits));
        let evidence = || Exclusion { aligned: aligned.into(), excluders: fillings.excluders };
        Step::removing(self.technique, removals.reduce(|all, some| all | some)?, evidence)
    }
}

struct Fillings<'a, const N: usize> {
    board: &'a Board,
    aligned: [(Cell, DigitSet); N],
    excluders: Vec<(Cell, DigitSet)>,
    /// The candidates of each cell that no possible filling has used yet.
    unproven: [DigitSet; N],
}

impl<const N: usize> Fillings<'_, N> {
    /// Tries every way to go on from the first `depth` digits of `chosen`.
    fn extend(&mut self, chosen: &mut [DigitSet; N], depth: usize) {
        let (cell, mut allowed) = self.aligned[depth];
        let mut used = DigitSet::EMPTY;
        for (&(earlier, _), &digit) in self.aligned.iter().zip(&chosen[..depth]) {
            used |= digit;
            if self.board.peers(cell).contains(earlier) {
                allowed -= digit;
            }
        }
        for &(_, own) in &self.excluders {
            let left = own - used;
            allowed -= if Slots::from(left).exceeds(1) { DigitSet::EMPTY } else { left };
        }
        if depth + 1 < N {
            for digit in allowed {
                chosen[depth] = DigitSet::of(digit);
                let is_spent = |at: usize| match self.unproven[at] {
                    left if at <= depth => (left & chosen[at]).is_empty(),
                    left => left.is_empty(),
                };
                // Going on is of use only if it could prove some candidate possible.
                if (0..N).all(is_spent) {
                    continue;
                }
                self.extend(chosen, depth + 1);
            }
        } else if !allowed.is_empty() {
            chosen[depth] = allowed;
            self.unproven.iter_mut().zip(chosen).for_each(|(left, used)| *left -= *used);
        }
    }
}

impl Exclusion {
    /// Tells why each way to go on from a part of a filling fails, a line for each.
    fn refute(&self, words: Words, filling: &[(Cell, Digit)], text: &mut String) {
        let is_open = |&&(cell, _): &&(Cell, _)| filling.iter().all(|&(filled, _)| filled != cell);
        let conflict = self.conflict(words, filling);
        match (conflict, self.aligned.iter().find(is_open)) {
            (Some(conflict), _) => {
                let rest = filling[1..].iter().map(|&(c, d)| format!("{} is {d}", words.cell(c)));
                *text += &format!("  If {}, {conflict}.\n", all_of(rest));
            }
            (None, Some(&(cell, digits))) => {
                for digit in digits {
                    self.refute(words, &[filling, &[(cell, digit)]].concat(), text);
                }
            }
            (None, None) => debug_assert!(false, "a filling that was struck out is possible"),
        }
    }

    /// Why the last digit of a filling is impossible, if it is.
    fn conflict(&self, words: Words, filling: &[(Cell, Digit)]) -> Option<String> {
        let board = words.board();
        let (&(cell, digit), earlier @ [_, ..]) = filling.split_last()? else { return None };
        let clashes =
            |&&(other, same): &&(Cell, _)| same == digit && board.peers(cell).contains(other);
        if let Some(&(other, _)) = earlier.iter().find(clashes) {
            return Some(format!("{} clashes with {}", words.cell(cell), words.cell(other)));
        }
        let used: DigitSet = filling.iter().map(|&(_, digit)| digit).collect();
        let &(emptied, _) = self.excluders.iter().find(|(_, own)| own.is_subset(used))?;
        Some(format!("nothing is left for {}", words.cell(emptied)))
    }
}

impl Pattern for Exclusion {
    fn cells(&self) -> CellSet {
        self.aligned.iter().chain(&self.excluders).map(|&(cell, _)| cell).collect()
    }

    fn where_to_look(&self, words: Words) -> String {
        let cells = self.aligned.iter().map(|&(cell, _)| cell).collect();
        format!("the ways to fill {} together", words.cells(cells))
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let listed = |cells: &[(Cell, DigitSet)]| {
            all_of(cells.iter().map(|&(cell, digits)| words.cell_with(cell, digits)))
        };
        let mut text = format!(
            "The cells {} {} see {}, and must leave a digit for each.\n",
            listed(&self.aligned),
            if self.aligned.len() == 2 { "both" } else { "all" },
            listed(&self.excluders),
        );
        for (cell, digit) in step.removals() {
            text +=
                &format!("Suppose {} is {digit}. Every way to go on fails:\n", words.cell(cell));
            self.refute(words, &[(cell, digit)], &mut text);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::fixtures::{puzzle, walk};

    /// Whether three cells exclude a candidate, by listing every filling.
    fn excludes(position: &Position, cells: [Cell; 3], excluders: CellSet) -> bool {
        let [first, second, third] = cells.map(|cell| position.candidates(cell));
        let mut used = [DigitSet::EMPTY; 3];
        let pairs = first.iter().flat_map(|a| second.iter().map(move |b| (a, b)));
        for filling in pairs.flat_map(|(a, b)| third.iter().map(move |c| [a, b, c])) {
            let clash = |(i, j): (usize, usize)| {
                filling[i] == filling[j] && cells[i].peers().contains(cells[j])
            };
            let emptied = |cell| position.candidates(cell).is_subset(filling.into_iter().collect());
            if ![(0, 1), (0, 2), (1, 2)].into_iter().any(clash) && !excluders.iter().any(emptied) {
                used.iter_mut().zip(filling).for_each(|(used, digit)| *used = used.with(digit));
            }
        }
        used != [first, second, third]
    }

    #[test]
    fn the_short_cuts_lose_no_triple_once_easier_techniques_have_failed() {
        let steps = (0..250).flat_map(|seed| walk(&puzzle(seed).0));
        let mut verdicts = Vec::new();
        for (position, step) in
            steps.filter(|(_, s)| s.technique() >= Technique::AlignedTripleExclusion)
        {
            let small = position.cells_sized(2) | position.cells_sized(3);
            let empty = position.empty();
            let mut pairs = empty
                .iter()
                .flat_map(|a| empty.iter().filter(move |&b| a < b).map(move |b| (a, b)));
            let plain = pairs.any(|(a, b)| {
                (small & (a.peers() | b.peers())).without(a).without(b).iter().any(|c| {
                    let excluders = small & a.peers() & b.peers() & c.peers();
                    several(excluders) && excludes(&position, [a, b, c], excluders)
                })
            });
            assert_eq!(plain, step.technique() == Technique::AlignedTripleExclusion);
            verdicts.push(plain);
        }
        assert!(verdicts.contains(&true) && verdicts.contains(&false));
    }
}
