//! The factors that lead to an answer, and how they are set out as a factor-label chain.

use super::figures::{magnitude, shown, to_figures, up_to_figures};
use super::graph::{End, Fraction, Link, Measure, Node, Role, Tag};
use super::problem::Sharing;
use super::sample::with_unit;
use super::unit::{KELVIN, Kind, LITRE, Unit};
use super::{AmountError, FIGURES, TOLERANCE};
use crate::working::{Chain, Factor, Label, Operand};
use crate::{Species, Style};

/// A product of factors, and the unit that it is wanted in.
pub(super) struct Route {
    factors: Vec<Fraction>,
    /// In mol, g, L, kPa and K.
    pub(super) value: f64,
    pub(super) unit: Unit,
    /// The measures below and above the line of the answer.
    ends: [Node; 2],
    pub(super) sharing: Sharing,
    /// The quantities that were used, as they were typed.
    pub(super) data: Vec<String>,
}

/// A unit in a chain, and the index of its factor.
#[derive(Clone, Copy)]
struct Placed {
    tag: Tag,
    index: usize,
}

impl Route {
    pub(super) fn new(path: Vec<Link>, unit: Unit, ends: [Node; 2], sharing: Sharing) -> Self {
        let data = path.iter().flat_map(|link| link.data.clone()).collect();
        let factors = path.into_iter().flat_map(|link| link.factors).collect();
        let mut route = Self { factors, value: 1.0, unit, ends, sharing, data };
        let constants = route.factors.iter().filter(|factor| is_gas_constant(factor)).count();
        if constants == 2 {
            route.combine_gas_laws();
        }
        let base = |measure: &Option<Measure>| measure.as_ref().map_or(1.0, Measure::base);
        for Fraction { above, below } in &route.factors {
            route.value = route.value * base(above) / base(below);
        }
        route
    }

    /// Between two gases R cancels, and so do equal conditions; a mole ratio is one of volumes.
    fn combine_gas_laws(&mut self) {
        self.factors.retain(|factor| !is_gas_constant(factor));
        for kind in [Kind::Pressure, Kind::Temperature] {
            let is_condition = |factor: &mut Fraction| {
                factor.measures().any(|each| each.condition() == Some(kind))
            };
            let mut joined = Fraction { above: None, below: None };
            for factor in self.factors.extract_if(.., is_condition) {
                joined.above = joined.above.or(factor.above);
                joined.below = joined.below.or(factor.below);
            }
            if joined.above != joined.below {
                let place = if joined.below.is_none() { 0 } else { self.factors.len() };
                self.factors.insert(place, joined);
            }
        }
        let has_ratio = self.tags().any(|tag| tag.node == Node::Moles(End::Asked));
        let volume = |node| match node {
            Node::Moles(end) | Node::Volume(end) if has_ratio => Node::Volume(end),
            Node::Volume(_) => Node::Volume(End::Given),
            other => other,
        };
        self.ends =
            self.ends.map(|end| if matches!(end, Node::Volume(_)) { volume(end) } else { end });
        for Fraction { above, below } in &mut self.factors {
            let is_ratio = above.iter().chain(&*below).flat_map(|each| &each.tags).all(is_moles);
            for tag in above.iter_mut().chain(below).flat_map(|each| &mut each.tags) {
                if is_ratio {
                    *tag = Tag { unit: LITRE, node: volume(tag.node) };
                } else if matches!(tag.node, Node::Volume(_)) {
                    tag.node = volume(tag.node);
                }
            }
        }
    }

    pub(super) fn checked(self) -> Result<Self, AmountError> {
        match self.unit.kind {
            _ if !self.number().is_finite() => Err(AmountError::OutOfRange),
            Kind::Share if self.value > 1.0 + TOLERANCE => {
                let share = with_unit(&self.unrounded(), &self.unit.symbol);
                Err(AmountError::OverWhole(format!("the answer, {share},")))
            }
            _ => Ok(self),
        }
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.measures().any(|measure| measure.role == role)
    }

    fn measures(&self) -> impl Iterator<Item = &Measure> {
        self.factors.iter().flat_map(Fraction::measures)
    }

    fn tags(&self) -> impl Iterator<Item = &Tag> {
        self.measures().flat_map(|measure| &measure.tags)
    }

    /// In the unit that was asked for.
    pub(super) fn number(&self) -> f64 {
        self.unit.number_for(self.value)
    }

    /// The significant figures of the least precise datum, unless all are exact.
    pub(super) fn figures(&self) -> Option<u32> {
        self.measures().filter_map(|measure| measure.figures).min()
    }

    pub(super) fn unrounded(&self) -> String {
        self.to_places(
            self.figures().map_or(FIGURES, |figures| FIGURES.max(figures + 2)),
            up_to_figures,
        )
    }

    pub(super) fn rounded(&self) -> String {
        match self.figures() {
            Some(figures) => self.to_places(figures, to_figures),
            None => self.unrounded(),
        }
    }

    /// A temperature on any scale has the decimal places that it has in kelvins.
    fn to_places(&self, figures: u32, write: fn(f64, u32) -> String) -> String {
        if self.unit.kind != Kind::Temperature || self.unit.above == KELVIN {
            return write(self.number(), figures);
        }
        let decimals = (figures as i32 - 1 - magnitude(self.value)).max(0);
        let number = (self.number() * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals);
        write(number, (magnitude(number) + 1 + decimals) as u32)
    }

    /// The factors, with those that convert units. The names are of the given and asked species.
    pub(super) fn chain(&self, names: [Option<&Species>; 2], style: Style) -> Chain {
        let [below, above] = self.ends;
        let mut wanted = match self.unit.kind {
            Kind::Temperature => [Some(Tag { unit: KELVIN, node: Node::One }), None],
            Kind::Pressure => [Some(Tag { unit: self.unit.above, node: Node::One }), None],
            _ => [
                Some(Tag { unit: self.unit.above, node: above }),
                self.unit.below.map(|unit| Tag { unit, node: below }),
            ],
        };
        let label = |tag: &Tag, role, cancels| {
            let end = match tag.node {
                _ if role == Role::GasConstant => None,
                Node::Particles(end) | Node::Moles(end) | Node::Mass(end) => Some(end),
                Node::Volume(end) if names[0] != names[1] => Some(end),
                _ => None,
            };
            let of = end.and_then(|end| names[end as usize]).map(|name| name.without_state());
            let whole = if matches!(tag.node, Node::WholeMass(_)) { " sample" } else { "" };
            let unit = format!("{}{whole}", tag.unit.symbol);
            Label { unit, of: of.map(|name| name.display(style).to_string()), cancels }
        };
        let result = self.result(wanted[0].map(|tag| label(&tag, Role::Plain, false)));
        let mut fractions = with_conversions(&with_divisors_placed(&self.factors), wanted);
        if self.unit.out_of != 1.0 {
            fractions.push(Fraction::times(Measure::exact(self.unit.out_of, [])));
        }
        // The answer's units are the last of their kind; all others cancel.
        let mut factors = Vec::new();
        for Fraction { above, below } in fractions.into_iter().rev() {
            let [above, below] = [(above, 0), (below, 1)].map(|(measure, line)| {
                let Measure { digits, tags, role, .. } = measure?;
                let is_wanted = |tag: &Tag| wanted[line].take_if(|each| each == tag).is_some();
                let stays: Vec<_> = tags.iter().map(is_wanted).collect();
                let units = tags.iter().zip(stays).map(|(tag, stays)| label(tag, role, !stays));
                Some(Operand { number: digits, units: units.collect() })
            });
            let above = above.unwrap_or(Operand { number: "1".into(), units: Vec::new() });
            factors.insert(0, Factor { above, below });
        }
        Chain { factors, result }
    }

    fn result(&self, label: Option<Label>) -> Operand {
        let (number, unit) = match self.unit.kind {
            Kind::Temperature => (shown(self.value), KELVIN.symbol.into()),
            _ => (self.unrounded(), self.unit.symbol.clone()),
        };
        Operand { number, units: label.map(|label| Label { unit, ..label }).into_iter().collect() }
    }
}

/// The factors, with each lone divisor written under a lone multiplier other than the first.
fn with_divisors_placed(factors: &[Fraction]) -> Vec<Fraction> {
    let mut factors = factors.to_vec();
    while let Some(divisor) = factors.iter().rposition(|factor| factor.above.is_none())
        && let Some(multiplier) = (1..factors.len()).rfind(|&index| factors[index].below.is_none())
    {
        factors[multiplier].below = factors[divisor].below.take();
        factors.remove(divisor);
    }
    factors
}

/// The factors, and after each whose unit meets another of the same measure, their conversion.
fn with_conversions(factors: &[Fraction], wanted: [Option<Tag>; 2]) -> Vec<Fraction> {
    let placed = |line: fn(&Fraction) -> &Option<Measure>, opposite: Option<Tag>| {
        let tags = factors.iter().enumerate().flat_map(|(index, factor)| {
            line(factor).iter().flat_map(|each| &each.tags).map(move |&tag| Placed { tag, index })
        });
        // The answer's units cancel like those of one more factor, upside down.
        tags.chain(opposite.map(|tag| Placed { tag, index: factors.len() })).collect::<Vec<_>>()
    };
    let mut above = placed(|factor| &factor.above, wanted[1]);
    let mut below = placed(|factor| &factor.below, wanted[0]);
    above.retain(|upper| {
        let same = below.iter().position(|lower| lower.tag == upper.tag);
        same.map(|index| below.remove(index)).is_none()
    });
    let mut groups: Vec<_> = factors.iter().map(|factor| vec![factor.clone()]).collect();
    for Placed { tag: old, index } in above {
        let is_alike =
            |lower: &&Placed| lower.tag.node == old.node && lower.tag.unit.kind == old.unit.kind;
        let Some(&Placed { tag: new, index: other }) = below.iter().find(is_alike) else {
            continue;
        };
        let larger = old.unit.size.max(new.unit.size);
        let [new, old] =
            [new, old].map(|tag| Measure::exact(larger / tag.unit.size, [(tag.unit, tag.node)]));
        groups[index.min(other)].push(Fraction::new(new, old));
    }
    groups.concat()
}

fn is_gas_constant(factor: &Fraction) -> bool {
    factor.measures().any(|measure| measure.role == Role::GasConstant)
}

fn is_moles(tag: &Tag) -> bool {
    matches!(tag.node, Node::Moles(_))
}
