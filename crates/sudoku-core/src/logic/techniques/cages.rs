//! What one cage of a killer says: which sets of digits, its *combinations*, can make its sum.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::kind;
use crate::logic::candidates::Candidates;
use crate::logic::focus::Focus;
use crate::logic::step::Pattern;
use crate::logic::words::{Words, any_of};
use crate::logic::{Position, Step, Technique};

/// An explanation lists a cage's combinations only if they are no more than this.
const MOST_LISTED: usize = 6;

pub(in crate::logic) struct Cage {
    pub(in crate::logic) cells: CellSet,
    pub(super) sum: Option<u32>,
    combinations: Vec<DigitSet>,
}

impl Cage {
    pub(in crate::logic) fn new(cage: &kind::Cage, digits: DigitSet) -> Self {
        let (cells, sum) = (cage.cells(), cage.sum());
        let fits =
            |set: &DigitSet| set.len() == cells.len() && sum.is_none_or(|sum| sum == total(*set));
        Self { cells, sum, combinations: (0..=digits.0).map(DigitSet).filter(fits).collect() }
    }
}

fn total(digits: DigitSet) -> u32 {
    digits.iter().map(|digit| u32::from(digit.get())).sum()
}

/// What is left to fill of a cage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct CageSum {
    cells: CellSet,
    empty: CellSet,
    sum: Option<u32>,
    /// The sets of digits that the empty cells could take.
    combinations: Vec<DigitSet>,
    /// For an overlap, the digit that every combination has.
    needed: Option<Digit>,
}

/// The unfinished cages that have changed, each with the combinations that its placed digits leave.
fn open_cages(position: &Position, focus: Focus) -> impl Iterator<Item = CageSum> {
    let cages = position.geometry().cages().iter();
    let is_open = move |cage: &&Cage| {
        focus.touches(cage.cells) && !(cage.cells & position.empty()).is_empty()
    };
    cages.filter(is_open).map(|cage| {
        let placed: DigitSet =
            cage.cells.iter().filter_map(|cell| position.grid().get(cell)).collect();
        let combinations = cage.combinations.iter().filter(|&&set| placed.is_subset(set));
        CageSum {
            cells: cage.cells,
            empty: cage.cells & position.empty(),
            sum: cage.sum,
            combinations: combinations.map(|&set| set - placed).collect(),
            needed: None,
        }
    })
}

pub(in crate::logic) fn last_cell(position: &Position, focus: Focus) -> impl Iterator<Item = Step> {
    open_cages(position, focus).filter(|cage| cage.sum.is_some()).filter_map(|cage| {
        let cell = cage.empty.single()?;
        let digit = (cage.digits() & position.candidates(cell)).single()?;
        Some(Step::placing(Technique::LastCellOfCage, cell, digit, cage))
    })
}

/// Removes the digits that are in no combination.
pub(in crate::logic) fn combinations(
    position: &Position,
    focus: Focus,
) -> impl Iterator<Item = Step> {
    open_cages(position, focus).filter(|cage| !cage.combinations.is_empty()).filter_map(|cage| {
        let removals = position.among(cage.empty, !cage.digits());
        Step::removing(Technique::CageCombination, removals, || cage)
    })
}

/// Removes the candidates that are in no way to fill a cage from its cells' candidates.
pub(in crate::logic) fn permutations(
    position: &Position,
    focus: Focus,
) -> impl Iterator<Item = Step> {
    open_cages(position, focus).filter_map(|mut cage| {
        let used = cage.narrow(position)?;
        let removals = position.among(cage.empty, DigitSet::ALL) - used;
        Step::removing(Technique::CagePermutation, removals, || cage)
    })
}

/// A digit that every combination has goes in its one place, or leaves the cells that see them all.
pub(in crate::logic) fn overlaps(position: &Position, focus: Focus) -> Vec<Step> {
    let mut steps = Vec::new();
    for mut cage in open_cages(position, focus) {
        if cage.narrow(position).is_none() {
            continue;
        }
        for digit in cage.combinations.iter().fold(DigitSet::ALL, |all, &set| all & set) {
            let places = cage.empty & position.cells_with(digit);
            let evidence = || CageSum { needed: Some(digit), ..cage.clone() };
            if let Some(cell) = places.single() {
                steps.push(Step::placing(Technique::CageOverlap, cell, digit, evidence()));
            } else {
                let removals =
                    position.among(position.board().seeing_all(places), DigitSet::of(digit));
                steps.extend(Step::removing(Technique::CageOverlap, removals, evidence));
            }
        }
    }
    steps
}

/// The ways to give each empty cell of a cage a different candidate and make a combination.
struct Fillings<'a> {
    position: &'a Position,
    combinations: &'a [DigitSet],
    /// For each set of digits in the first cells, whether the rest can be filled, once known.
    completes: [Option<bool>; 512],
    used: Candidates,
}

impl Fillings<'_> {
    fn complete(&mut self, taken: DigitSet, rest: CellSet) -> bool {
        if let Some(known) = self.completes[usize::from(taken.0)] {
            return known;
        }
        let is_possible = self.combinations.iter().any(|&set| taken.is_subset(set));
        let completes = is_possible && rest.first().is_none_or(|cell| self.fill(cell, taken, rest));
        self.completes[usize::from(taken.0)] = Some(completes);
        completes
    }

    fn fill(&mut self, cell: Cell, taken: DigitSet, rest: CellSet) -> bool {
        let mut completes = false;
        for digit in self.position.candidates(cell) - taken {
            if self.complete(taken.with(digit), rest.without(cell)) {
                self.used.add(CellSet::of(cell), digit);
                completes = true;
            }
        }
        completes
    }
}

impl CageSum {
    fn digits(&self) -> DigitSet {
        self.combinations.iter().fold(DigitSet::EMPTY, |all, &set| all | set)
    }

    /// Keeps the combinations that fit the candidates, and gives the candidates that they use.
    fn narrow(&mut self, position: &Position) -> Option<Candidates> {
        let mut fillings = Fillings {
            position,
            combinations: &self.combinations,
            completes: [None; _],
            used: Candidates::EMPTY,
        };
        if !fillings.complete(DigitSet::EMPTY, self.empty) {
            return None;
        }
        let Fillings { completes, used, .. } = fillings;
        self.combinations.retain(|set| completes[usize::from(set.0)] == Some(true));
        Some(used)
    }

    /// `1+6, 2+5 or 3+4`, or their number.
    fn listed(&self) -> String {
        if self.combinations.len() > MOST_LISTED {
            return format!("one of {} combinations", self.combinations.len());
        }
        let spelled = |set: &DigitSet| {
            set.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
        };
        let mut sums: Vec<_> = self.combinations.iter().map(spelled).collect();
        sums.sort_unstable();
        any_of(sums)
    }
}

impl Pattern for CageSum {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn where_to_look(&self, words: Words) -> String {
        let sum = self.sum.map(|sum| format!("{sum} ")).unwrap_or_default();
        format!("the {sum}cage at {}", words.cells(self.cells.iter().take(1).collect()))
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let cells = words.cells(self.empty);
        let opening = match (self.sum, self.combinations.first()) {
            (Some(sum), _) if self.empty == self.cells => {
                format!("The cage of {cells} adds up to {sum}")
            }
            (Some(sum), Some(&set)) => {
                format!("The {sum} cage still needs {} from {cells}", total(set))
            }
            _ => format!("The digits of {cells} are in one cage, and must all differ"),
        };
        let listed = self.listed();
        match (step.technique(), self.needed) {
            (Technique::LastCellOfCage, _) => format!("{opening}."),
            (Technique::CageCombination, _) => format!("{opening}, which takes {listed}."),
            (_, None) => {
                format!(
                    "{opening}. The candidates there allow {listed}, and a candidate that fits no such filling goes."
                )
            }
            (_, Some(digit)) => {
                let targets = step.removed().all_cells();
                let ending = if targets.is_empty() {
                    "It has one place there".to_owned()
                } else {
                    format!("Each of its places there rules out {}", words.cells(targets))
                };
                format!(
                    "{opening}. The candidates there allow {listed}, so {digit} must be in the cage. {ending}."
                )
            }
        }
    }
}
