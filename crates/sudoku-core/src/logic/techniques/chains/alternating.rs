//! Cycles and forcing chains: one line of inferences that comes back to where it began.

use super::graph::{Graph, Node};
use super::proof::{Fact, Form, Proof};
use super::propagate::Propagator;
use super::survey::Survey;
use super::trail::Trail;
use super::{Rules, bonus};
use crate::grid::{CellSet, DigitSet};
use crate::logic::candidates::Candidates;
use crate::logic::finds::{Best, Finds};
use crate::logic::{Position, Rating, Step, Technique};

/// A choice of rules, and the names of the cycles and chains that they find.
struct Mode {
    rules: Rules,
    cycle: Technique,
    chain: Option<Technique>,
}

const MODES: [Mode; 3] = [
    Mode {
        rules: Rules { cell: false, ..Rules::STATIC },
        cycle: Technique::XCycle,
        chain: Some(Technique::XChain),
    },
    Mode { rules: Rules { house: false, ..Rules::STATIC }, cycle: Technique::YCycle, chain: None },
    Mode {
        rules: Rules::STATIC,
        cycle: Technique::MixedCycle,
        chain: Some(Technique::ForcingChain),
    },
];

/// By rating, then by length.
type Rank = (Rating, usize);
type BestChain = Best<Rank>;

pub(in crate::logic) fn best(position: &Position, finds: &mut Finds) {
    let (graph, mut best) = (Graph::new(position), finds.ranking());
    MODES.iter().for_each(|mode| mode.search(&graph, &mut best));
    finds.take_ranked(best);
}

fn rank(technique: Technique, length: usize) -> Rank {
    (technique.rating_plus(bonus(length)), length)
}

impl Mode {
    fn search(&self, graph: &Graph<'_>, best: &mut BestChain) {
        let mut reach = self.reach(best.rank());
        if reach == 0 {
            return;
        }
        // A candidate that a cycle removes refutes itself by a chain two nodes longer than the cycle,
        // so a survey to that depth finds every candidate that could be removed.
        let mut survey = Survey::new(graph, self.rules);
        while survey.depth() - 2 < reach && survey.advance() {
            if let Some(chain) = self.chain
                && survey.is_exact()
                && !survey.refuted().is_empty()
            {
                reach = reach.min(self.reach(Some(&rank(chain, survey.depth()))));
            }
        }
        // Assuming such a candidate turns each candidate of its cycle or chain both on and off.
        // No other candidate needs to be tried as a start.
        let refuted = survey.refuted();
        if refuted.is_empty() {
            return;
        }
        let mut propagator = Propagator::new(graph, self.rules);
        for id in graph.ids().filter(|&id| !(survey.contradicting(id) & refuted).is_empty()) {
            let before = best.rank().copied();
            let partners = || graph.partners(id, self.rules).map(|(partner, _)| partner);
            if partners().next().is_some() || (self.chain.is_some() && refuted.contains(id)) {
                let trail = propagator.follow(Node::on(id), reach);
                self.offer_cycles(best, trail);
                self.offer_chain(best, trail);
            }
            if self.chain.is_some() && partners().any(|partner| refuted.contains(partner)) {
                self.offer_chain(best, propagator.follow(Node::off(id), reach));
            }
            if best.rank().copied() != before {
                reach = reach.min(self.reach(best.rank()));
            }
        }
    }

    /// The greatest length at which this mode could still match a rank.
    fn reach(&self, to_match: Option<&Rank>) -> usize {
        let Some(&to_match) = to_match else { return usize::MAX };
        let lengths = (4..Node::MOST).step_by(2);
        lengths.take_while(|&length| rank(self.cycle, length) <= to_match).last().unwrap_or(0)
    }

    /// Offers the chain that leads from the trail's assumption to its opposite, if there is one.
    fn offer_chain(&self, best: &mut BestChain, trail: &Trail<'_>) {
        let conclusion = trail.assumption().opposite();
        if let (Some(technique), Some(end)) = (self.chain, trail.find(conclusion)) {
            let length = trail.depth(end);
            best.offer(rank(technique, length), || {
                let proof = Proof::new(Form::Chain, vec![trail.derivation(&[end])]);
                let step = proof.concluding(technique, trail.graph.fact(conclusion))?;
                Some(step.harder_by(bonus(length)))
            });
        }
    }

    /// Offers each cycle that goes along the trail to a node that is on, and back to the start by a strong link.
    fn offer_cycles(&self, best: &mut BestChain, trail: &Trail<'_>) {
        let (graph, start) = (trail.graph, trail.assumption());
        let mut returns = Vec::new();
        for (partner, group) in graph.partners(start.id(), self.rules) {
            let partner = Node::off(partner);
            let rivals = graph.rivals(partner.id(), self.rules).iter();
            let links = rivals.filter_map(|&rival| trail.find(Node::on(rival)));
            let is_loop = |&link: &usize| link > 0 && trail.path(link).all(|node| node != partner);
            returns.extend(links.filter(is_loop).map(|link| (link, partner, group)));
        }
        returns.sort_by_key(|&(link, ..)| link);
        for (link, partner, group) in returns {
            let length = trail.depth(link) + 1;
            best.offer(rank(self.cycle, length), || {
                let facts = trail.path(link).chain([partner]).map(|node| graph.fact(node));
                let step = Step::removing(self.cycle, removals(graph.position, facts), || {
                    let mut inferences = trail.derivation(&[link]);
                    inferences.push(graph.weak_inference(trail.links[link].node, partner));
                    inferences.push(graph.strong_inference(group, start));
                    Proof::new(Form::Cycle, vec![inferences])
                });
                Some(step?.harder_by(bonus(length)))
            });
        }
    }
}

/// The candidates outside a cycle that see their digit both on and off in it.
fn removals(position: &Position, cycle: impl Iterator<Item = Fact>) -> Candidates {
    let board = position.board();
    let (mut seeing, mut outside) = ([Candidates::EMPTY; 2], CellSet::ALL);
    for Fact { cell, digit, on } in cycle {
        seeing[usize::from(on)].add(board.peers(cell), digit);
        outside = outside.without(cell);
    }
    seeing[0] & seeing[1] & position.among(outside, DigitSet::ALL)
}
