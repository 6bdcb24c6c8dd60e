//! From a sample to the answer to a question: sample -> moles -> mole ratio -> moles -> question.

use super::AmountError;
use super::graph::{End, Fraction, Graph, Link, Measure, Node, Role};
use super::links::{Conditions, Nodes, measure, mentions_concentration};
use super::route::Route;
use super::sample::{Sample, Value};
use super::unit::{Kind, MOLE, Unit};
use crate::{Number, Species};

/// A known sample, and a question about the same or a related substance.
#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub(super) species: Option<&'a Species>,
    pub(super) sample: &'a Sample,
    pub(super) question: &'a Sample,
    /// None if the question is about the same substance.
    pub(super) ratio: Option<&'a Ratio<'a>>,
}

/// The moles of another substance that go with those of the sample.
pub(super) struct Ratio<'a> {
    pub(super) species: &'a Species,
    pub(super) given: Number,
    pub(super) asked: Number,
    /// Whether they are species of a reaction, and not a compound and its part.
    pub(super) is_reaction: bool,
    pub(super) share_obtained: Option<Obtained<'a>>,
}

/// A yield between the two substances.
#[derive(Clone, Copy)]
pub(super) enum Obtained<'a> {
    OfAsked(&'a Value),
    OfGiven(&'a Value),
}

/// What a question takes from the sample besides its amount. They are tried in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sharing {
    Nothing,
    /// It adds to what is known of the very same sample.
    Everything,
    /// It is a gas whose temperature, pressure or volume, where it names none, is the sample's.
    Conditions,
}

impl<'a> Problem<'a> {
    /// The way from a sample to its own moles.
    pub(super) fn moles(species: Option<&Species>, sample: &Sample) -> Result<Route, AmountError> {
        Problem { species, sample, question: &Sample::asking(MOLE), ratio: None }.solve()
    }

    /// A number in proportion to the moles of a gas whose conditions are left out.
    pub(super) fn relative_moles(species: &Species, sample: &Sample) -> Option<f64> {
        let question = &Sample::asking(MOLE);
        let problem = Problem { species: Some(species), sample, question, ratio: None };
        Some(problem.attempt(Sharing::Conditions, true).ok()??.value)
    }

    pub(super) fn solve(self) -> Result<Route, AmountError> {
        match self.search()? {
            Some(route) => route.checked(),
            None => Err(self.what_is_missing()),
        }
    }

    pub(super) fn search(self) -> Result<Option<Route>, AmountError> {
        // A molar mass is worked out from the data if they allow, and only then from the formula.
        let formula_uses: &[bool] =
            if self.asked().kind == Kind::MolarMass { &[false, true] } else { &[true] };
        for &uses_formula in formula_uses {
            for sharing in [Sharing::Nothing, Sharing::Everything, Sharing::Conditions] {
                match self.attempt(sharing, uses_formula) {
                    Ok(Some(route)) if !route.has(Role::LeftOut) => return Ok(Some(route)),
                    Err(spare) if sharing == Sharing::Nothing => return Err(spare),
                    _ => {}
                }
            }
        }
        Ok(None)
    }

    fn attempt(self, sharing: Sharing, uses_formula: bool) -> Result<Option<Route>, AmountError> {
        if !self.allows(sharing) {
            return Ok(None);
        }
        let [given, asked] = self.nodes(sharing);
        let [given_conditions, asked_conditions] = self.conditions(sharing);
        let mut graph = Graph::default();
        let mut links = self.constants(&given, &asked, uses_formula);
        links.extend(given.gas_law(&given_conditions));
        if asked.volume != given.volume {
            links.extend(asked.gas_law(&asked_conditions));
        }
        for link in links {
            graph.add(link)?;
        }
        given.link_values(self.sample, &mut graph)?;
        asked.link_values(self.question, &mut graph)?;

        let [below, above] = asked.ratio_of(self.asked().kind, self.question);
        let Some(mut path) = graph.path(below, above) else { return Ok(None) };
        // A chain begins with a quantity that was given, and then divides by any other.
        let start = path.iter().position(|link| link.from == Node::One).unwrap_or(0);
        path[..start].reverse();
        path.rotate_left(start);
        if matches!(self.asked().kind, Kind::Temperature | Kind::Pressure) {
            let Some(law) = asked.solved_gas_law(self.asked(), &asked_conditions) else {
                return Ok(None);
            };
            path.push(law);
        }
        Ok(Some(Route::new(path, self.asked().clone(), [below, above], sharing)))
    }

    pub(super) fn asked(self) -> &'a Unit {
        self.question.asked.as_ref().expect("a question has a ?")
    }

    pub(super) fn asked_species(self) -> Option<&'a Species> {
        self.ratio.map(|ratio| ratio.species).or(self.species)
    }

    fn allows(self, sharing: Sharing) -> bool {
        match sharing {
            Sharing::Nothing => true,
            // A question that restates a quantity of the sample is about another sample.
            Sharing::Everything => {
                let is_restated = |value: &Value| self.question.mentions(value.unit.kind);
                self.ratio.is_none_or(|ratio| !ratio.is_reaction)
                    && (self.question.values.is_empty()
                        || !self.sample.values.iter().any(is_restated))
            }
            Sharing::Conditions => match self.ratio {
                Some(ratio) => {
                    ratio.is_reaction
                        && may_be_gas(Some(ratio.species), self.question)
                        && may_be_gas(self.species, self.sample)
                }
                None => may_be_gas(self.species, self.sample),
            },
        }
    }

    fn nodes(self, sharing: Sharing) -> [Nodes; 2] {
        let (sample, question) = (self.sample, self.question);
        let nodes = |end, substance, place, is_pure| Nodes {
            particles: Node::Particles(end),
            moles: Node::Moles(substance),
            mass: Node::Mass(substance),
            whole_mass: if is_pure { Node::Mass(substance) } else { Node::WholeMass(place) },
            volume: Node::Volume(place),
        };
        let substance = if self.ratio.is_some() { End::Asked } else { End::Given };
        if sharing == Sharing::Everything {
            let stated = |kind| sample.value(kind).or(question.value(kind)).is_some();
            let is_solution = stated(Kind::Molarity) || stated(Kind::MassConcentration);
            // Asking for a part's share of a pure compound does not make it impure.
            let has_share =
                stated(Kind::Share) || (self.ratio.is_none() && question.mentions(Kind::Share));
            let is_mixture = has_share || (is_solution && stated(Kind::Density));
            let given = nodes(End::Given, End::Given, End::Given, !is_mixture);
            let asked = nodes(End::Asked, substance, End::Given, !is_mixture);
            return [given, Nodes { whole_mass: given.whole_mass, ..asked }];
        }
        let is_pure = |sample: &Sample| {
            let is_solution = sample.mentions(Kind::Density) && mentions_concentration(sample);
            !sample.mentions(Kind::Share) && !is_solution
        };
        let given = nodes(End::Given, End::Given, End::Given, is_pure(sample));
        let mut asked = nodes(End::Asked, substance, End::Asked, is_pure(question));
        let asks_condition = matches!(self.asked().kind, Kind::Temperature | Kind::Pressure);
        if sharing == Sharing::Conditions
            && self.ratio.is_none()
            && asks_condition
            && !question.mentions(Kind::Volume)
        {
            asked.volume = given.volume;
        }
        [given, asked]
    }

    fn conditions(self, sharing: Sharing) -> [Conditions; 2] {
        let (given, asked) = (Conditions::of(self.sample), Conditions::of(self.question));
        match sharing {
            Sharing::Nothing => [given, asked],
            Sharing::Everything => [given.clone().or(&asked), asked.or(&given)],
            Sharing::Conditions => {
                let given = given.or(&Conditions::left_out());
                let mut asked = asked.or(&given);
                match self.asked().kind {
                    Kind::Temperature => asked.temperature = None,
                    Kind::Pressure => asked.pressure = None,
                    _ => {}
                }
                [given, asked]
            }
        }
    }

    /// The links that no datum gives: molar masses, Avogadro's number and the mole ratio.
    fn constants(self, given: &Nodes, asked: &Nodes, uses_formula: bool) -> Vec<Link> {
        let mut links = Vec::new();
        let has_mass = |species: &&Species| !species.is_electron();
        if self.ratio.is_some() || uses_formula {
            links.extend(self.species.filter(has_mass).map(|species| given.molar_mass(species)));
        }
        if let Some(ratio) = self.ratio {
            links.push(ratio.link());
            if uses_formula && has_mass(&ratio.species) {
                links.push(asked.molar_mass(ratio.species));
            }
        }
        let ends =
            [(given, self.sample, self.species), (asked, self.question, self.asked_species())];
        for (nodes, sample, species) in ends {
            let mut units = sample.values.iter().map(|value| &value.unit).chain(&sample.asked);
            if let Some(unit) = units.find(|unit| unit.kind == Kind::Count) {
                links.push(nodes.avogadro(unit.above, species));
            }
        }
        links
    }
}

/// Unless its state or its conditions say so, no ion or compound of a metal is taken for a gas.
pub(super) fn may_be_gas(species: Option<&Species>, sample: &Sample) -> bool {
    let has_conditions = sample.mentions(Kind::Temperature) || sample.mentions(Kind::Pressure);
    match species {
        Some(species) if !has_conditions => match species.state() {
            Some(state) => state.starts_with('g'),
            None => {
                species.charge == 0 && !species.formula.atoms().any(|(each, _)| each.is_metal())
            }
        },
        _ => true,
    }
}

impl Ratio<'_> {
    fn link(&self) -> Link {
        let (from, to) = (Node::Moles(End::Given), Node::Moles(End::Asked));
        let moles = |number: &Number, node| Measure::exact(number.to_f64(), [(MOLE, node)]);
        let mut factors = vec![Fraction::new(moles(&self.asked, to), moles(&self.given, from))];
        let share = |percent| Fraction::new(measure(percent, None), Measure::exact(100.0, []));
        match self.share_obtained {
            Some(Obtained::OfAsked(percent)) => factors.push(share(percent)),
            Some(Obtained::OfGiven(percent)) => factors.insert(0, share(percent).inverted()),
            None => {}
        }
        Link { from, to, factors, data: Vec::new() }
    }
}
