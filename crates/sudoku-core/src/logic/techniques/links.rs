//! Two or three strong links of one digit, joined end to end.
//!
//! A *strong link* splits a digit's places in a unit into two *ends*, one of which holds it.
//! It is *grouped* if an end has several cells.

use std::cmp::Reverse;

use super::Best;
use crate::grid::{CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::logic::slots::{SCAN, Slots, homes, number, seeing_all};
use crate::logic::step::Pattern;
use crate::logic::words::{Words, agreeing};
use crate::logic::{Position, Step, Technique};

/// The links in order, each as its unit and its ends; each last end sees the next first end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct LinkedUnits {
    digit: Digit,
    links: Vec<(Unit, [CellSet; 2])>,
}

/// A strong link, read in one direction.
#[derive(Clone, Copy)]
struct Link {
    unit: Unit,
    places: CellSet,
    grouped: bool,
    from: End,
    to: End,
}

#[derive(Clone, Copy)]
struct End {
    cells: CellSet,
    seen_by: CellSet,
    /// A bit for the [`number`] of each unit that holds the whole end.
    units: u32,
}

/// The rating, the removals and the grouped links.
type Rank = (crate::logic::Rating, Reverse<usize>, usize);

pub(in crate::logic) fn two(position: &Position) -> Option<Step> {
    let (mut best, mut links) = (Best::NONE, Vec::new());
    for digit in Digit::all() {
        gather(position, digit, false, &mut links);
        for (index, first) in links.iter().enumerate() {
            for second in links[index..].iter().filter(|second| first.leads_to(second)) {
                let technique = match (first.unit.kind(), second.unit.kind()) {
                    (UnitKind::Box, UnitKind::Box) => continue,
                    _ if first.grouped || second.grouped => Technique::GroupedStrongLinks,
                    (UnitKind::Box, _) | (_, UnitKind::Box) => Technique::TurbotCrane,
                    (one, other) if one == other => Technique::Skyscraper,
                    _ => Technique::TwoStringKite,
                };
                let targets = targets(position, digit, &[first, second]);
                offer(&mut best, position, digit, &[first, second], targets, (technique, 0));
            }
        }
    }
    best.take()
}

pub(in crate::logic) fn three(position: &Position) -> Option<Step> {
    let (mut best, mut links) = (Best::NONE, Vec::new());
    for digit in Digit::all() {
        gather(position, digit, true, &mut links);
        // One direction of the middle link finds every pattern.
        for middle in links.iter().step_by(2) {
            for first in links.iter().filter(|first| first.leads_to(middle)) {
                let apart = |last: &&Link| (first.places & last.places).is_empty();
                for last in links.iter().filter(|last| middle.leads_to(last)).filter(apart) {
                    let path = [first, middle, last];
                    let targets =
                        targets(position, digit, &path) - first.joint(middle) - middle.joint(last);
                    let grade = (Technique::ThreeStrongLinks, surcharge(path));
                    offer(&mut best, position, digit, &path, targets, grade);
                }
            }
        }
    }
    best.take()
}

/// The tenths that three links rate above three plain, parallel ones.
fn surcharge(path: [&Link; 3]) -> usize {
    let kinds = path.map(|link| link.unit.kind());
    match kinds {
        _ if path.iter().any(|link| link.grouped) => 3,
        _ if kinds.contains(&UnitKind::Box) => 1,
        [first, middle, last] if first == middle && middle == last => 0,
        _ => 2,
    }
}

/// The digit's places that see both free ends, outside the links' own units.
fn targets(position: &Position, digit: Digit, path: &[&Link]) -> CellSet {
    let seeing =
        position.cells_with(digit) & path[0].from.seen_by & path[path.len() - 1].to.seen_by;
    path.iter().fold(seeing, |seeing, link| seeing - link.unit.cells())
}

fn offer(
    best: &mut Best<Rank, Step>,
    position: &Position,
    digit: Digit,
    path: &[&Link],
    targets: CellSet,
    (technique, tenths): (Technique, usize),
) {
    if targets.is_empty() {
        return;
    }
    let grouped = path.iter().filter(|link| link.grouped).count();
    best.offer((technique.rating_plus(tenths), Reverse(targets.len()), grouped), || {
        let links = path.iter().map(|link| (link.unit, [link.from.cells, link.to.cells]));
        let evidence = || LinkedUnits { digit, links: links.collect() };
        let step =
            Step::removing(technique, position.among(targets, DigitSet::of(digit)), evidence);
        Some(step?.harder_by(tenths))
    });
}

/// Lists a digit's links, each in both directions. Patterns of three count a box's differently.
fn gather(position: &Position, digit: Digit, for_three: bool, links: &mut Vec<Link>) {
    links.clear();
    for &unit in &SCAN {
        let slots = position.places(unit, digit);
        if !(2..=6).contains(&slots.len()) {
            continue;
        }
        let (places, grouped) = (position.cells_with(digit) & unit.cells(), slots.len() > 2);
        let splits = match unit.kind() {
            UnitKind::Box => box_splits(slots, for_three),
            _ if grouped => [in_two_of(slots, ACROSS), None],
            _ => [Some(Slots::of(slots.lowest())), None],
        };
        for end in splits.into_iter().flatten() {
            let [from, to] = [end, slots - end].map(|end| End::new(end.cells(unit)));
            links.push(Link { unit, places, grouped, from, to });
            links.push(Link { unit, places, grouped, from: to, to: from });
        }
    }
}

/// The rows of a box, which are also the thirds of a line; and the columns of a box.
const ACROSS: [Slots; 3] = [Slots(0o007), Slots(0o070), Slots(0o700)];
const DOWN: [Slots; 3] = [Slots(0o111), Slots(0o222), Slots(0o444)];

/// The places in the first of two thirds, if they fall in exactly two.
fn in_two_of(places: Slots, thirds: [Slots; 3]) -> Option<Slots> {
    let mut parts = thirds.into_iter().map(|third| places & third).filter(|part| !part.is_empty());
    parts.next().filter(|_| parts.count() == 1)
}

/// One end of each way to split a box's places.
fn box_splits(places: Slots, for_three: bool) -> [Option<Slots>; 2] {
    if places.len() == 2 {
        let diagonal = in_two_of(places, ACROSS).and(in_two_of(places, DOWN)).is_some();
        return [Some(Slots::of(places.lowest())).filter(|_| diagonal || !for_three), None];
    }
    let mut crosses = ACROSS.into_iter().flat_map(|row| DOWN.map(|column| (row, column)));
    let Some((row, column)) = crosses.find(|&(row, column)| (places - row - column).is_empty())
    else {
        let halves = |thirds| in_two_of(places, thirds).filter(|_| for_three && places.len() > 3);
        return [halves(ACROSS), halves(DOWN)];
    };
    let (row_arm, column_arm) = (places - column, places - row);
    match (row_arm.len(), column_arm.len()) {
        (0, _) | (_, 0) => [None, None],
        (1, 1) if !for_three => [Some(row_arm), Some(column_arm)],
        (1, _) => [Some(row_arm), None],
        _ => [Some(column_arm), None],
    }
}

impl End {
    fn new(cells: CellSet) -> Self {
        let units = |cell| homes(cell).iter().fold(0, |bits, &(unit, _)| bits | 1 << number(unit));
        let units = cells.iter().fold(u32::MAX, |shared, cell| shared & units(cell));
        Self { cells, seen_by: seeing_all(cells), units }
    }
}

impl Link {
    fn leads_to(&self, next: &Self) -> bool {
        self.to.units & next.from.units != 0 && (self.places & next.places).is_empty()
    }

    /// The cells of the unit that joins this link to the next.
    fn joint(&self, next: &Self) -> CellSet {
        let shared = self.to.units & next.from.units;
        let mut kinds = [UnitKind::Column, UnitKind::Row, UnitKind::Box].into_iter();
        let unit = kinds.find_map(|kind| {
            let of_kind = Slots((shared >> (9 * kind as usize) & 0o777) as u16);
            of_kind.units(kind).next()
        });
        unit.map_or(CellSet::EMPTY, Unit::cells)
    }
}

impl Pattern for LinkedUnits {
    fn cells(&self) -> CellSet {
        self.links.iter().fold(CellSet::EMPTY, |cells, &(_, [from, to])| cells | from | to)
    }

    fn whereabouts(&self, words: Words) -> String {
        format!("the {}s in {}", self.digit, words.units(self.links.iter().map(|link| link.0)))
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let digit = self.digit;
        let mut text = format!("Follow {}.\n", self.whereabouts(words));
        let mut ends = CellSet::EMPTY;
        for (index, &(unit, [from, to])) in self.links.iter().enumerate() {
            let (unit, not_there, there) =
                (words.unit(unit), words.any_cell(from), words.any_cell(to));
            text += &if index == 0 {
                ends |= from;
                format!("  If the {digit} of {unit} is not in {not_there}, it is in {there}.\n")
            } else {
                format!("  That rules out {not_there}, so the {digit} of {unit} is in {there}.\n")
            };
        }
        ends |= self.links.last().map_or(CellSet::EMPTY, |&(_, [_, to])| to);
        let targets = step.removed().all_cells();
        text + &format!(
            "Either way there is a {digit} in {}, and {} {} {} of them.",
            words.any_cell(ends),
            words.cells(targets),
            agreeing(targets, "sees", "see"),
            if ends.len() == 2 { "both" } else { "all" },
        )
    }
}
