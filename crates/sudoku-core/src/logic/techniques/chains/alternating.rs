//! Cycles and forcing chains: one line of inferences that comes back to where it began.

use super::bonus;
use super::node::Node;
use super::proof::{Form, Inference, Proof, Reason};
use super::propagate::{Propagator, Rules};
use super::trail::Trail;
use crate::grid::{CellSet, DigitSet};
use crate::logic::candidates::Candidates;
use crate::logic::slots::{cell_at, homes, units_holding};
use crate::logic::techniques::Best;
use crate::logic::{Position, Rating, Step, Technique};

/// A choice of rules, and the names of the cycles and chains that they find.
struct Mode {
    rules: Rules,
    cycle: Technique,
    chain: Option<Technique>,
}

const MIXED: Rules =
    Rules { cell: true, unit: true, dynamic: false, patterns: false, stops: false };

const MODES: [Mode; 3] = [
    Mode {
        rules: Rules { cell: false, ..MIXED },
        cycle: Technique::XCycle,
        chain: Some(Technique::XChain),
    },
    Mode { rules: Rules { unit: false, ..MIXED }, cycle: Technique::YCycle, chain: None },
    Mode { rules: MIXED, cycle: Technique::MixedCycle, chain: Some(Technique::ForcingChain) },
];

/// By rating, then by length.
type Shortest = Best<(Rating, usize), Step>;

pub(in crate::logic) fn best(position: &Position) -> Option<Step> {
    let mut best = Best::NONE;
    for mode in &MODES {
        let mut propagator = Propagator::new(position, mode.rules);
        let mut reach = longest_worth_finding(&best, mode.cycle);
        for cell in position.empty() {
            for digit in position.candidates(cell) {
                let start = Node::on(cell, digit);
                let partners = partners(position, start, mode.rules);
                // A cycle comes back by a partner, and nothing follows from off without one.
                let has_partner = partners.iter().any(Option::is_some);
                if reach < 4 || !has_partner && mode.chain.is_none() {
                    continue;
                }
                let before = best.rank().copied();
                let trail = propagator.follow(start, reach);
                if has_partner {
                    offer_cycles(&mut best, position, mode, trail, &partners);
                }
                if let Some(technique) = mode.chain {
                    offer_chain(&mut best, technique, trail);
                    if has_partner {
                        offer_chain(
                            &mut best,
                            technique,
                            propagator.follow(start.opposite(), reach),
                        );
                    }
                }
                if best.rank().copied() != before {
                    reach = longest_worth_finding(&best, mode.cycle);
                }
            }
        }
    }
    best.take()
}

fn rank(technique: Technique, length: usize) -> (Rating, usize) {
    (technique.rating_plus(bonus(length)), length)
}

/// The greatest length at which a technique could still beat the best so far.
fn longest_worth_finding(best: &Shortest, technique: Technique) -> usize {
    if best.rank().is_none() {
        return usize::MAX;
    }
    let lengths = (4..Node::COUNT).step_by(2);
    lengths.take_while(|&length| best.would_take(&rank(technique, length))).last().unwrap_or(0)
}

/// The nodes that turn `start` on by being off, each with the reason why.
fn partners(position: &Position, start: Node, rules: Rules) -> [Option<(Node, Reason)>; 4] {
    let Node { cell, digit, .. } = start;
    let other = position.candidates(cell).without(digit).single().filter(|_| rules.cell);
    let in_cell = other.map(|other| (Node::off(cell, other), Reason::Cell(DigitSet::of(other))));
    let [block, row, column] = homes(cell).map(|(unit, slot)| {
        let others = position.places(unit, digit) - slot;
        let other = (rules.unit && others.is_single()).then(|| cell_at(unit, others.lowest()))?;
        Some((Node::off(other, digit), Reason::Unit(unit, CellSet::of(other))))
    });
    [in_cell, block, row, column]
}

/// Offers the chain that leads from the trail's assumption to its opposite, if there is one.
fn offer_chain(best: &mut Shortest, technique: Technique, trail: &Trail) {
    let conclusion = trail.links[0].node.opposite();
    if trail.reached.contains(conclusion.index())
        && let Some(end) = trail.find(conclusion)
    {
        let length = trail.size(end);
        best.offer(rank(technique, length), || {
            let proof = Proof::new(Form::Chain, vec![trail.derivation(&[end])]);
            Some(proof.concluding(technique, conclusion)?.harder_by(bonus(length)))
        });
    }
}

/// Offers each cycle that goes along the trail to a node that is on, and home by a partner.
fn offer_cycles(
    best: &mut Shortest,
    position: &Position,
    mode: &Mode,
    trail: &Trail,
    partners: &[Option<(Node, Reason)>],
) {
    for (index, link) in trail.links.iter().enumerate().skip(1).filter(|(_, link)| link.node.on) {
        for (partner, homeward) in partners.iter().flatten() {
            let Some(outward) = rivalry(link.node, *partner, mode.rules) else { continue };
            if trail.path(index).any(|node| node == *partner) {
                continue;
            }
            let length = usize::from(link.depth) + 1;
            let removals = cycle_removals(position, trail.path(index).chain([*partner]));
            best.offer(rank(mode.cycle, length), || {
                let proof = || {
                    let mut inferences = trail.derivation(&[index]);
                    inferences.push(Inference { node: *partner, reason: outward });
                    inferences
                        .push(Inference { node: trail.links[0].node, reason: homeward.clone() });
                    Proof::new(Form::Cycle, vec![inferences])
                };
                Some(Step::removing(mode.cycle, removals, proof)?.harder_by(bonus(length)))
            });
        }
    }
}

/// Why one node being on turns another off, if it does.
fn rivalry(on: Node, off: Node, rules: Rules) -> Option<Reason> {
    match (on.cell == off.cell, on.digit == off.digit) {
        (true, false) if rules.cell => Some(Reason::Cell(DigitSet::of(on.digit))),
        (false, true) if on.cell.peers().contains(off.cell) => {
            let unit = units_holding(CellSet::of(on.cell).with(off.cell)).next()?;
            Some(Reason::Unit(unit, CellSet::of(on.cell)))
        }
        _ => None,
    }
}

/// The candidates outside a cycle that see their digit both on and off in it.
fn cycle_removals(position: &Position, cycle: impl Iterator<Item = Node>) -> Candidates {
    let (mut seeing, mut outside) = ([Candidates::EMPTY; 2], CellSet::ALL);
    for node in cycle {
        seeing[usize::from(node.on)].add(node.cell.peers(), node.digit);
        outside = outside.without(node.cell);
    }
    seeing[0] & seeing[1] & position.among(outside, DigitSet::ALL)
}
