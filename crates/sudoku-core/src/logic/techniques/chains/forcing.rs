//! Forcing chains that branch: an assumption that contradicts itself, or cases that all agree.

use super::graph::{Graph, Group, Id, Node, house_of};
use super::proof::{Form, Proof};
use super::propagate::Propagator;
use super::survey::Survey;
use super::trail::Trail;
use super::{Rules, bonus};
use crate::logic::finds::{Best, Finds};
use crate::logic::{Position, Technique};

pub(in crate::logic) fn nishio(position: &Position, finds: &mut Finds) {
    let (graph, rules) = (Graph::new(position), Rules { cell: false, ..Rules::DYNAMIC });
    let failing = Survey::finished(&graph, rules).contradictory();
    let mut search = Search::new(&graph, Technique::Nishio, rules, finds);
    for id in graph.ids() {
        // A partner that is on forces all that this candidate does by being off.
        let fails_off = graph.partners(id, rules).any(|(partner, _)| failing.contains(partner));
        if failing.contains(id) {
            search.refute(Node::on(id));
        }
        if fails_off {
            search.refute(Node::off(id));
        }
    }
    finds.take_ranked(search.shortest.best);
}

pub(in crate::logic) fn multiple(position: &Position, finds: &mut Finds) {
    let (graph, rules) = (Graph::new(position), Rules { stops: true, ..Rules::STATIC });
    let survey = Survey::finished(&graph, rules);
    let mut search = Search::new(&graph, Technique::MultipleChains, rules, finds);
    for id in graph.ids().filter(|&id| has_two_rivals_in_cell(&graph, id)) {
        // Static links are reversible: denying what every case forces turns every case off.
        let groups =
            groups_to_try(&graph, id).filter(|&group| survey.can_empty(graph.members(group)));
        groups.for_each(|group| search.by_cases(group));
    }
    finds.take_ranked(search.shortest.best);
}

pub(in crate::logic) fn dynamic(position: &Position, finds: &mut Finds) {
    all_forms(position, Technique::DynamicChains, Rules::DYNAMIC, finds);
}

pub(in crate::logic) fn dynamic_plus(position: &Position, finds: &mut Finds) {
    all_forms(
        position,
        Technique::DynamicChainsPlus,
        Rules { patterns: true, ..Rules::DYNAMIC },
        finds,
    );
}

fn all_forms(position: &Position, technique: Technique, rules: Rules, finds: &mut Finds) {
    let graph = Graph::new(position);
    let mut search = Search::new(&graph, technique, rules, finds);
    for id in graph.ids() {
        search.by_candidate(id);
        groups_to_try(&graph, id).for_each(|group| search.by_cases(group));
    }
    finds.take_ranked(search.shortest.best);
}

fn has_two_rivals_in_cell(graph: &Graph<'_>, id: Id) -> bool {
    graph.members(graph.groups(id)[0]).len() > 2
}

/// The groups to try at a candidate: the houses where it is first, then its cell if it is last.
fn groups_to_try(graph: &Graph<'_>, id: Id) -> impl Iterator<Item = Group> {
    let (cell, houses) = (graph.groups(id)[0], &graph.all_groups(id)[1..]);
    let leads =
        move |&house: &Group| matches!(*graph.members(house), [first, _, ..] if first == id);
    let ends = graph.members(cell).last() == Some(&id);
    houses.iter().copied().filter(leads).chain(ends.then_some(cell))
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    propagator: Propagator<'a>,
    /// The trail of each candidate that has been assumed on, since up to six forms use it.
    trails: Vec<Option<Trail<'a>>>,
    shortest: Shortest,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>, technique: Technique, rules: Rules, finds: &Finds) -> Self {
        Self {
            graph,
            propagator: Propagator::new(graph, rules),
            trails: graph.ids().map(|_| None).collect(),
            shortest: Shortest {
                technique,
                best: finds.ranking(),
                lengths: vec![usize::MAX; 2 * graph.ids().len()],
            },
        }
    }

    fn refute(&mut self, assumption: Node) {
        let trail = self.propagator.follow(assumption, self.shortest.reach());
        self.shortest.contradiction(trail);
    }

    fn keep_trail(&mut self, id: Id) {
        self.trails[usize::from(id)].get_or_insert_with(|| {
            self.propagator.follow(Node::on(id), self.shortest.reach()).clone()
        });
    }

    fn by_candidate(&mut self, id: Id) {
        self.keep_trail(id);
        let Some(on) = &self.trails[usize::from(id)] else { return };
        self.shortest.contradiction(on);
        let off = self.propagator.follow(Node::off(id), self.shortest.reach());
        self.shortest.contradiction(off);
        if has_two_rivals_in_cell(self.graph, id) {
            self.shortest.agreement(Form::Double, &[on, off]);
        }
    }

    fn by_cases(&mut self, group: Group) {
        let cases = self.graph.members(group);
        cases.iter().for_each(|&id| self.keep_trail(id));
        let trails: Vec<_> = cases.iter().flat_map(|&id| &self.trails[usize::from(id)]).collect();
        self.shortest.agreement(house_of(group).map_or(Form::Cell, Form::House), &trails);
    }
}

/// Keeps the shortest argument, and of equals the one of the earliest form.
struct Shortest {
    technique: Technique,
    best: Best<(usize, u8)>,
    /// For each conclusion, its shortest argument so far.
    lengths: Vec<usize>,
}

impl Shortest {
    /// The depth past which a node cannot be part of a better argument.
    fn reach(&self) -> usize {
        self.best.rank().map_or(usize::MAX, |&(length, _)| length - 1)
    }

    fn contradiction(&mut self, trail: &Trail<'_>) {
        let Some(ends) = trail.contradiction() else { return };
        let form = Form::Contradiction;
        let conclusion = trail.assumption().opposite();
        if let Some(length) = self.length(form, &ends.map(|end| (trail, end)).into_iter()) {
            let proof = || Proof::new(form, vec![trail.derivation(&ends)]);
            self.accept(trail.graph, conclusion, length, proof);
        }
    }

    /// Offers each node that all the trails reach: on before off, in the first trail's order.
    fn agreement(&mut self, form: Form, trails: &[&Trail<'_>]) {
        let Some(shortest) = trails.iter().min_by_key(|trail| trail.links.len()) else { return };
        let is_common =
            |&node: &Node| trails.iter().fold(true, |all, t| all & t.find(node).is_some());
        let mut common: Vec<_> =
            shortest.links.iter().map(|link| link.node).filter(is_common).collect();
        common.sort_unstable_by_key(|&node| (!node.is_on(), trails[0].find(node)));
        for node in common {
            let ends = trails.iter().filter_map(|&trail| Some((trail, trail.find(node)?)));
            if let Some(length) = self.length(form, &ends) {
                let branches = || ends.map(|(trail, end)| trail.derivation(&[end])).collect();
                self.accept(shortest.graph, node, length, || Proof::new(form, branches()));
            }
        }
    }

    /// The length of an argument that ends at these links, if it would be the best so far.
    fn length<'t, Ends>(&self, form: Form, ends: &Ends) -> Option<usize>
    where
        Ends: Iterator<Item = (&'t Trail<'t>, usize)> + Clone,
    {
        let is_best = |length| self.best.would_take(&(length, form.precedence()));
        // A depth is a known lower bound of a size, so sizes are counted only while it could win.
        let mut length = ends.clone().map(|(trail, end)| trail.depth(end)).sum();
        for (trail, end) in ends.clone() {
            if !is_best(length) {
                return None;
            }
            length = length - trail.depth(end) + trail.size(end);
        }
        is_best(length).then_some(length)
    }

    fn accept(
        &mut self,
        graph: &Graph<'_>,
        node: Node,
        length: usize,
        proof: impl FnOnce() -> Proof,
    ) {
        if length > self.lengths[node.index()] {
            return;
        }
        self.lengths[node.index()] = length;
        let (proof, conclusion) = (proof(), graph.fact(node));
        self.best.offer((length, proof.form.precedence()), || {
            Some(proof.concluding(self.technique, conclusion)?.harder_by(bonus(length)))
        });
    }
}
