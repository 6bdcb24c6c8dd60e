//! The grams of each element of a compound, from the parts of its analysis.

use super::figures::{last_place, shown, up_to_figures};
use super::given::{Given, Name};
use super::problem::{Problem, Ratio};
use super::sample::{Sample, Value};
use super::unit::{GRAM, Kind};
use super::{AmountError, AnalysisError, Worksheet};
use crate::element::symbols::{C, O};
use crate::{Block, Element, Species, Step};

/// The share of a sample that the parts may miss or exceed by the errors of measuring.
const UNACCOUNTED: f64 = 0.01;
/// Percentages are often rounded to whole numbers, so their sum may be further off.
const UNACCOUNTED_PERCENT: f64 = 0.02;
const PERCENT_FIGURES: u32 = 4;

/// An element of the compound, or a unit such as a hydrate's water.
pub(super) struct Constituent {
    pub(super) species: Species,
    pub(super) grams: f64,
    /// How far rounding may have changed the grams.
    pub(super) error: f64,
}

impl Worksheet {
    /// The grams of each constituent.
    pub(super) fn weigh(
        &mut self,
        parts: &[&str],
        sample: Option<Value>,
    ) -> Result<Vec<Constituent>, AnalysisError> {
        let (givens, mut rest) = self.read_parts(parts)?;
        let percentages = givens.iter().filter(|given| percentage(given).is_some()).count();
        let sample = match sample {
            None if percentages == givens.len() => {
                self.steps.push(Step::new(
                    "Take 100 g of the compound, so that each percent is a gram.",
                    [],
                ));
                Some(Value::exact(100.0, "g"))
            }
            None if percentages > 0 || rest.is_some() => return Err(AnalysisError::NoSample),
            sample => sample,
        };
        let whole = sample.as_ref().map_or(0.0, Value::base);
        let carbon_dioxide = Species::of(&[(C, 1), (O, 2)], 0);
        let has_element_as_rest = rest.as_ref().is_some_and(|rest| element_of(rest).is_some());
        let is_burnt = givens.iter().any(|given| {
            let species = given.name.species();
            let is_product = species.is_same_matter(&carbon_dioxide) || has_element_as_rest;
            percentage(given).is_none() && element_of(species).is_none() && is_product
        });
        let mut constituents = Vec::new();
        for given in &givens {
            constituents.push(self.weigh_part(given, whole, is_burnt)?);
        }
        let Some(sample) = sample else {
            if is_burnt {
                self.note("without the sample's mass, it is taken to hold no oxygen");
            }
            return Ok(constituents);
        };
        let found: f64 = constituents.iter().map(|each| each.grams).sum();
        let allowed = whole * if percentages > 0 { UNACCOUNTED_PERCENT } else { UNACCOUNTED };
        let has_oxygen = constituents.iter().any(|each| element_of(&each.species) == Some(O));
        if is_burnt && rest.is_none() && !has_oxygen && whole - found > allowed {
            self.note("the rest of the sample is taken to be oxygen");
            rest = Some(Species::of(&[(O, 1)], 0));
        }
        let percent = up_to_figures(found / whole * 100.0, PERCENT_FIGURES);
        match rest {
            _ if found - whole > allowed => return Err(AnalysisError::Excess(percent)),
            None if whole - found > allowed => return Err(AnalysisError::Short(percent)),
            None => {}
            Some(species) => {
                let [all, known, left] = [whole, found, whole - found].map(shown);
                let text = format!("The rest is {}.", self.name(&species));
                self.steps.push(Step::new(
                    text,
                    [Block::lines([format!("{all} g - {known} g = {left} g")])],
                ));
                let error = constituents.iter().map(|each| each.error).sum::<f64>()
                    + whole * rounding(&sample);
                constituents.push(Constituent { species, grams: whole - found, error });
            }
        }
        Ok(constituents)
    }

    /// The parts that are measured, and the one that is the rest.
    fn read_parts(
        &mut self,
        parts: &[&str],
    ) -> Result<(Vec<Given>, Option<Species>), AnalysisError> {
        let (mut givens, mut rest, mut seen) = (Vec::new(), None, Vec::new());
        for &part in parts {
            let (name, amount) =
                part.rsplit_once('=').ok_or(AnalysisError::NotAPart(part.into()))?;
            let name = Name::read(name).map_err(AmountError::from)?;
            let species = as_atoms(name.species());
            if species.is_electron() {
                return Err(AnalysisError::NotAPart(part.into()));
            }
            if seen.contains(&species) {
                return Err(AmountError::Repeated(species.to_string()).into());
            }
            self.add_notes(name.plain_notes().chain(species.weight_notes()));
            seen.push(species.clone());
            if !amount.trim().eq_ignore_ascii_case("rest") {
                givens.push(part.trim_end_matches(',').parse()?);
            } else if rest.replace(species).is_some() {
                return Err(AnalysisError::SecondRest);
            }
        }
        if givens.is_empty() {
            return Err(AnalysisError::NotAPart(parts.join(" ")));
        }
        Ok((givens, rest))
    }

    /// A product of burning counts as the element in it that came from the sample.
    fn weigh_part(
        &mut self,
        given: &Given,
        whole: f64,
        is_burnt: bool,
    ) -> Result<Constituent, AnalysisError> {
        let (typed, error) =
            (given.name.species(), given.sample.values.iter().map(rounding).sum::<f64>());
        let mut species = as_atoms(typed);
        let grams = if let Some(share) = percentage(given) {
            share * whole
        } else if is_burnt && element_of(typed).is_none() {
            let mut others = typed.formula.atoms().filter(|(element, _)| *element != O);
            let (Some((element, count)), None) = (others.next(), others.next()) else {
                return Err(AnalysisError::NotAProduct(typed.to_string()));
            };
            species = Species::of(&[(element, 1)], 0);
            let ratio = Ratio {
                species: &species,
                given: 1.into(),
                asked: count.clone(),
                is_reaction: false,
                share_obtained: None,
            };
            let (sample, question) = (&given.sample, &Sample::asking(GRAM));
            self.work_out(Problem { species: Some(typed), sample, question, ratio: Some(&ratio) })?
                .value
        } else {
            Problem::moles(Some(typed), &given.sample)?.value * typed.molar_mass()
        };
        Ok(Constituent { species, grams, error: grams * error })
    }
}

fn percentage(given: &Given) -> Option<f64> {
    let value = given.sample.only_value()?;
    (value.unit.kind == Kind::Share).then(|| value.base())
}

/// Half a unit of the value's last digit, as a share of the value.
fn rounding(value: &Value) -> f64 {
    if value.figures.is_none() {
        return 0.0;
    }
    let step = 10_f64.powi(last_place(&value.digits));
    (value.unit.to_base(value.number + step / 2.0) / value.base() - 1.0).abs()
}

pub(super) fn element_of(species: &Species) -> Option<Element> {
    match species.formula.atoms().collect::<Vec<_>>()[..] {
        [(element, _)] => Some(element),
        _ => None,
    }
}

/// An element as its atoms, so that `oxygen` and N2 count as O and N; or else the compound.
fn as_atoms(species: &Species) -> Species {
    element_of(species).map_or_else(|| species.without_state(), |each| Species::of(&[(each, 1)], 0))
}
