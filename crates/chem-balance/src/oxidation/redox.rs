//! What a reaction oxidises and reduces.

use std::collections::BTreeMap;

use super::rules::signed;
use super::{OxidationNumbers, Undecided};
use crate::element::symbols::C;
use crate::{Block, Element, Equation, Number, Side, Species, Step, Style, Term};

/// The changes of oxidation number in a balanced equation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Redox {
    equation: Equation,
    changes: Vec<Change>,
}

/// Atoms of one element that go from one oxidation number to another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The element.
    pub element: Element,
    /// Their number among the reactants.
    pub from: Number,
    /// Their number among the products.
    pub to: Number,
    /// How many of them there are, under the equation's coefficients.
    pub atoms: Number,
    /// The reactants that hold the element at that number.
    pub agents: Vec<Species>,
}

/// For each element and oxidation number, how many such atoms each term's species holds.
pub(crate) type Census = BTreeMap<(Element, Number), Vec<Number>>;

pub(crate) fn census(equation: &Equation) -> Result<Census, Undecided> {
    let mut census = Census::new();
    for (index, term) in equation.terms.iter().enumerate() {
        if term.species.is_electron() {
            continue;
        }
        for each in OxidationNumbers::of(&term.species)?.assignments() {
            let counts = census.entry((each.element, each.number.clone()));
            let counts = counts.or_insert_with(|| vec![Number::ZERO; equation.terms.len()]);
            counts[index] = counts[index].plus(&each.atoms);
        }
    }
    Ok(census)
}

impl Redox {
    /// Compares the two sides of a balanced equation.
    pub(crate) fn of(equation: &Equation) -> Result<Self, Undecided> {
        // The atoms that leave each number and that reach it, by element and by rising number.
        let (mut leaving, mut arriving) = (Vec::new(), Vec::new());
        for ((element, number), counts) in census(equation)? {
            let (mut net, mut agents) = (Number::ZERO, Vec::new());
            for (term, count) in equation.terms.iter().zip(&counts) {
                let atoms = count.times(&term.coefficient);
                net = if term.side == Side::Left { net.plus(&atoms) } else { net.minus(&atoms) };
                if term.side == Side::Left && atoms != Number::ZERO {
                    agents.push(term.species.without_state());
                }
            }
            if net > Number::ZERO {
                leaving.push(Change {
                    element,
                    from: number,
                    to: Number::ZERO,
                    atoms: net,
                    agents,
                });
            } else if net < Number::ZERO {
                arriving.push((number, Number::ZERO.minus(&net)));
            }
        }
        // Each element is conserved, so the two lists keep step. Paired in order, no changes cross.
        let (mut changes, mut next) = (Vec::new(), 0);
        for mut source in leaving {
            while source.atoms > Number::ZERO
                && let Some((to, room)) = arriving.get_mut(next)
            {
                let atoms = source.atoms.clone().min(room.clone());
                (source.atoms, *room) = (source.atoms.minus(&atoms), room.minus(&atoms));
                changes.push(Change { to: to.clone(), atoms, ..source.clone() });
                next += usize::from(*room == Number::ZERO);
            }
        }
        let is_half = equation.terms.iter().any(|term| term.species.is_electron());
        let is_one_element = changes.iter().all(|change| change.element == changes[0].element);
        if !is_half && is_one_element && changes.iter().all(Change::only_splits_an_average) {
            changes.clear();
        }
        Ok(Self { equation: equation.clone(), changes })
    }

    /// The balanced equation.
    pub fn equation(&self) -> &Equation {
        &self.equation
    }

    /// The changes in which a number rises.
    pub fn oxidised(&self) -> impl Iterator<Item = &Change> {
        self.changes.iter().filter(|change| change.to > change.from)
    }

    /// The changes in which a number falls.
    pub fn reduced(&self) -> impl Iterator<Item = &Change> {
        self.changes.iter().filter(|change| change.to < change.from)
    }

    /// The electrons that move, under the equation's coefficients.
    pub fn electrons(&self) -> Number {
        let add = |sum: Number, change: &Change| sum.plus(&change.electrons());
        self.oxidised().fold(Number::ZERO, add).max(self.reduced().fold(Number::ZERO, add))
    }

    /// Whether the only changes are in carbon's averages over organic molecules, which any
    /// rearranging of their atoms brings about, and no product of one carbon atom shows a real one.
    pub(crate) fn rests_on_averages(&self) -> bool {
        let carbons = |term: &Term| term.species.formula.count(C).cloned();
        !self.changes.is_empty()
            && self.changes.iter().all(|change| change.element == C)
            && self.equation.side(Side::Right).filter_map(carbons).all(|count| count > Number::ONE)
    }

    pub(crate) fn lines(&self, style: Style) -> Vec<String> {
        if self.changes.is_empty() {
            return vec!["No oxidation number changes, so it is not a redox reaction.".into()];
        }
        let line = |change: &Change, verb: &str, role: &str| {
            let agents: Vec<_> =
                change.agents.iter().map(|agent| agent.display(style).to_string()).collect();
            let (element, from, to) = (change.element, signed(&change.from), signed(&change.to));
            format!(
                "{verb}: {element}, from {from} to {to}; the {role} agent is {}",
                agents.join(" or ")
            )
        };
        let oxidised = self.oxidised().map(|change| line(change, "Oxidised", "reducing"));
        let reduced = self.reduced().map(|change| line(change, "Reduced", "oxidising"));
        oxidised.chain(reduced).chain([format!("Electrons moved: {}", self.electrons())]).collect()
    }

    pub(crate) fn steps(&self, style: Style) -> Vec<Step> {
        let all =
            self.equation.terms.iter().filter_map(|term| OxidationNumbers::of(&term.species).ok());
        let numbers =
            all.map(|each| format!("{}: {}", each.species().display(style), each.summary()));
        let mut steps =
            vec![Step::new("Give each element its oxidation number.", [Block::lines(numbers)])];
        let line = |change: &Change| {
            let Change { element, from, to, atoms, .. } = change;
            let verb = if to > from { "lost" } else { "gained" };
            format!(
                "{atoms} {element} from {} to {}: {} e^- {verb}",
                signed(from),
                signed(to),
                change.electrons()
            )
        };
        if !self.changes.is_empty() {
            steps.push(Step::new(
                "An atom whose number rises loses electrons, and one whose number falls gains them.",
                [Block::lines(self.oxidised().chain(self.reduced()).map(line))],
            ));
        }
        steps
    }
}

impl Change {
    fn electrons(&self) -> Number {
        let (less, more) = ((&self.from).min(&self.to), (&self.from).max(&self.to));
        more.minus(less).times(&self.atoms)
    }

    /// Whether it is from a metal's average to a whole number next to it, or back: the +8/3 of
    /// Fe3O4 already stands for atoms at +2 and +3.
    fn only_splits_an_average(&self) -> bool {
        let is_average = |number: &Number| number.denominator() != Number::ONE;
        self.element.is_metal()
            && is_average(&self.from) != is_average(&self.to)
            && self.electrons() < self.atoms
    }
}
