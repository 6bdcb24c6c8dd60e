//! The links that one sample adds to the [`Graph`].

use super::AmountError;
use super::figures::{last_place, magnitude};
use super::graph::{Fraction, Graph, Link, Measure, Node, Role};
use super::sample::{Sample, Value};
use super::unit::{
    ATOMS, AVOGADRO, GAS_CONSTANT, GRAM, IONS, KELVIN, Kind, LITRE, MOLE, MOLECULES, Simple, UNITS,
    Unit,
};
use crate::Species;
use crate::facts::Salt;

/// The nodes of one sample. Two samples of one substance share some.
#[derive(Clone, Copy)]
pub(super) struct Nodes {
    pub(super) particles: Node,
    pub(super) moles: Node,
    pub(super) mass: Node,
    /// It is the same as `mass` if the sample is pure.
    pub(super) whole_mass: Node,
    pub(super) volume: Node,
}

/// A gas's temperature and pressure, where they are known or are to cancel.
#[derive(Clone, Default)]
pub(super) struct Conditions {
    pub(super) temperature: Option<Condition>,
    pub(super) pressure: Option<Condition>,
}

#[derive(Clone)]
pub(super) struct Condition {
    measure: Measure,
    /// As it was typed.
    datum: Option<String>,
}

impl Nodes {
    /// The two measures of which a quantity of this sample is the ratio: the one below the line,
    /// then the one above it.
    pub(super) fn ratio_of(&self, kind: Kind, sample: &Sample) -> [Node; 2] {
        let is_mixture = sample.mentions(Kind::Share)
            || (sample.value(Kind::Density).is_some() && mentions_concentration(sample));
        match kind {
            Kind::Amount => [Node::One, self.moles],
            Kind::Count => [Node::One, self.particles],
            Kind::Mass if is_mixture => [Node::One, self.whole_mass],
            Kind::Mass => [Node::One, self.mass],
            Kind::Volume => [Node::One, self.volume],
            // By the gas law, these follow from the moles in a volume.
            Kind::Molarity | Kind::Pressure => [self.volume, self.moles],
            Kind::Temperature => [self.moles, self.volume],
            Kind::MassConcentration => [self.volume, self.mass],
            Kind::Density => [self.volume, self.whole_mass],
            Kind::Share => [self.whole_mass, self.mass],
            Kind::MolarMass => [self.moles, self.mass],
        }
    }

    pub(super) fn link_values(
        &self,
        sample: &Sample,
        graph: &mut Graph,
    ) -> Result<(), AmountError> {
        for value in &sample.values {
            let Unit { kind, above, below, out_of, .. } = value.unit;
            if matches!(kind, Kind::Temperature | Kind::Pressure) {
                continue;
            }
            let [from, to] = self.ratio_of(kind, sample);
            let factor = Fraction {
                above: Some(measure(value, Some((above, to)))),
                below: below.map(|unit| Measure::exact(out_of, [(unit, from)])),
            };
            graph.add(Link { from, to, factors: vec![factor], data: vec![value.to_string()] })?;
        }
        Ok(())
    }

    pub(super) fn molar_mass(&self, species: &Species) -> Link {
        let grams = Measure::exact(species.molar_mass(), [(GRAM, self.mass)]);
        let factors = vec![Fraction::new(grams, self.one_mole())];
        let data = vec![format!("the molar mass of {species}")];
        Link { from: self.moles, to: self.mass, factors, data }
    }

    /// Avogadro's number, and then the atoms or ions in each particle if those are counted.
    pub(super) fn avogadro(&self, counted: Simple, species: Option<&Species>) -> Link {
        let each = species.map_or(1.0, |species| counted_in_one(counted, species));
        let particle = if each == 1.0 { counted } else { particle_of(species) };
        let particles = |number| Measure::exact(number, [(particle, self.particles)]);
        let mut factors = vec![Fraction::new(particles(AVOGADRO), self.one_mole())];
        if each != 1.0 {
            let parts = Measure::exact(each, [(counted, self.particles)]);
            factors.push(Fraction::new(parts, particles(1.0)));
        }
        Link { from: self.moles, to: self.particles, factors, data: Vec::new() }
    }

    /// n = PV/RT, if the conditions are known.
    pub(super) fn gas_law(&self, conditions: &Conditions) -> Option<Link> {
        let (pressure, temperature) =
            (conditions.pressure.as_ref()?, conditions.temperature.as_ref()?);
        let factors = vec![
            Fraction::times(pressure.measure.clone()),
            self.gas_constant(pressure.measure.tags[0].unit).inverted(),
            Fraction::times(temperature.measure.clone()).inverted(),
        ];
        let data = [temperature, pressure].into_iter().filter_map(|each| each.datum.clone());
        Some(Link { from: self.volume, to: self.moles, factors, data: data.collect() })
    }

    /// The rest of the gas law for a pressure or a temperature that is asked: RT, or P/R.
    pub(super) fn solved_gas_law(&self, asked: &Unit, conditions: &Conditions) -> Option<Link> {
        let (known, constant) = if asked.kind == Kind::Pressure {
            (conditions.temperature.as_ref()?, self.gas_constant(asked.above))
        } else {
            let pressure = conditions.pressure.as_ref()?;
            (pressure, self.gas_constant(pressure.measure.tags[0].unit).inverted())
        };
        let factors = vec![constant, Fraction::times(known.measure.clone())];
        Some(Link {
            from: Node::One,
            to: Node::One,
            factors,
            data: Vec::from_iter(known.datum.clone()),
        })
    }

    /// R, in this unit of pressure.
    fn gas_constant(&self, pressure: Simple) -> Fraction {
        let above = [(LITRE, self.volume), (pressure, Node::One)];
        let [above, below] = [
            Measure::exact(GAS_CONSTANT / pressure.size, above),
            Measure::exact(1.0, [(MOLE, self.moles), (KELVIN, Node::One)]),
        ]
        .map(|measure| Measure { role: Role::GasConstant, ..measure });
        Fraction::new(above, below)
    }

    fn one_mole(&self) -> Measure {
        Measure::exact(1.0, [(MOLE, self.moles)])
    }
}

impl Conditions {
    pub(super) fn of(sample: &Sample) -> Self {
        let condition =
            |value: &Value, measure| Condition { measure, datum: Some(value.to_string()) };
        let pressure = |value: &Value| measure(value, Some((value.unit.above, Node::One)));
        Self {
            temperature: sample
                .value(Kind::Temperature)
                .map(|value| condition(value, kelvins(value))),
            pressure: sample.value(Kind::Pressure).map(|value| condition(value, pressure(value))),
        }
    }

    /// Conditions that must cancel. Under them a litre stands for a mole.
    pub(super) fn left_out() -> Self {
        let condition = |number, unit| {
            let unit = Value::exact(number, unit).unit.above;
            let measure = Measure::exact(number, [(unit, Node::One)]);
            Some(Condition { measure: Measure { role: Role::LeftOut, ..measure }, datum: None })
        };
        Self { temperature: condition(1.0, "K"), pressure: condition(GAS_CONSTANT, "kPa") }
    }

    /// These, or where one is not known, the other's.
    pub(super) fn or(self, other: &Self) -> Self {
        Self {
            temperature: self.temperature.or_else(|| other.temperature.clone()),
            pressure: self.pressure.or_else(|| other.pressure.clone()),
        }
    }
}

pub(super) fn measure(value: &Value, tag: Option<(Simple, Node)>) -> Measure {
    let exact = Measure::exact(value.number, tag);
    Measure { digits: value.digits.clone(), figures: value.figures, ..exact }
}

/// Adding 273.15 keeps a temperature's decimal places, not its figures.
fn kelvins(value: &Value) -> Measure {
    if value.unit.above == KELVIN {
        return measure(value, Some((KELVIN, Node::One)));
    }
    let figures = (magnitude(value.base()) + 1 - last_place(&value.digits)).max(1) as u32;
    Measure { figures: Some(figures), ..Measure::exact(value.base(), [(KELVIN, Node::One)]) }
}

pub(super) fn mentions_concentration(sample: &Sample) -> bool {
    sample.mentions(Kind::Molarity) || sample.mentions(Kind::MassConcentration)
}

/// What a mole of the species is a mole of.
pub(super) fn particle_of(species: Option<&Species>) -> Simple {
    match species {
        Some(species) if species.charge != 0 && !species.is_electron() => IONS,
        Some(species) if counted_in_one(ATOMS, species) == 1.0 => ATOMS,
        Some(species) if species.formula.atoms().all(|(element, _)| !element.is_metal()) => {
            if species.is_electron() {
                UNITS
            } else {
                MOLECULES
            }
        }
        _ => UNITS,
    }
}

/// How many atoms, or ions, one particle of the species holds.
fn counted_in_one(counted: Simple, species: &Species) -> f64 {
    if counted == ATOMS {
        species.formula.atoms().map(|(_, count)| count.to_f64()).sum()
    } else if counted == IONS {
        Salt::of(species).map_or(1.0, |salt| f64::from(salt.cations) + f64::from(salt.anions))
    } else {
        1.0
    }
}
