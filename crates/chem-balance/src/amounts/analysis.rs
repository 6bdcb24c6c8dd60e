//! Empirical and molecular formulas, from percentages, masses or a combustion analysis.

use super::constituents::{Constituent, element_of};
use super::figures::{shown, to_figures};
use super::sample::{Sample, Value};
use super::unit::Kind;
use super::whole_ratio::{Fit, Measured, fits, ratios};
use super::{AnalysisError, Worksheet};
use crate::element::symbols::{C, H};
use crate::formula::{Bracket, Count, Part};
use crate::{Block, Formula, Species, Step};

/// How far a molar mass may be from a multiple of the empirical formula's, as a share of it.
const MASS_ERROR: f64 = 0.1;
/// But never by more than this share of one empirical formula.
const MULTIPLE_ERROR: f64 = 0.25;
const MOST_MULTIPLE: f64 = 1e6;
const RATIO_FIGURES: u32 = 4;

/// The formulas that an analysis gives.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The formula in lowest terms, unless the data fit none.
    pub empirical: Option<Species>,
    /// Its multiple that has the molar mass, if that was given and fits.
    pub molecular: Option<Species>,
    /// What does not fit; or else nothing.
    pub message: String,
}

impl Worksheet {
    /// Finds the formulas from parts such as `C=40.0%` and `O=rest`.
    pub(crate) fn analyse(
        &mut self,
        parts: &[&str],
        sample: Option<&str>,
        molar_mass: Option<&str>,
    ) -> Result<Analysis, AnalysisError> {
        let sample = sample.map(|text| positive(text, Kind::Mass).ok_or(AnalysisError::NotAMass));
        let molar_mass = molar_mass.map(|text| {
            let value = positive(text, Kind::MolarMass);
            value.or_else(|| positive(&format!("{text} g/mol"), Kind::MolarMass))
        });
        let molar_mass = molar_mass.map(|value| value.ok_or(AnalysisError::NotAMolarMass));
        let mut constituents = self.weigh(parts, sample.transpose()?)?;
        if let Some(empty) =
            constituents.iter().find(|each| !each.grams.is_normal() || each.grams < 0.0)
        {
            return Err(AnalysisError::Nothing(empty.species.to_string()));
        }
        sort(&mut constituents);
        Ok(self.fit(&constituents, molar_mass.transpose()?.map(|value| value.base())))
    }

    fn fit(&mut self, constituents: &[Constituent], molar_mass: Option<f64>) -> Analysis {
        let measure = |each: &Constituent| Measured {
            moles: each.grams / each.species.molar_mass(),
            error: each.error / each.grams,
        };
        let amounts: Vec<_> = constituents.iter().map(measure).collect();
        let ratios = ratios(&amounts);
        let rows = constituents.iter().zip(&amounts).zip(&ratios).map(|((each, amount), ratio)| {
            let [grams, weight, moles] =
                [each.grams, each.species.molar_mass(), amount.moles].map(shown);
            vec![self.name(&each.species), grams, weight, moles, to_figures(*ratio, RATIO_FIGURES)]
        });
        let table = Block::table(["", "g", "g/mol", "mol", "ratio"], rows);
        self.steps
            .push(Step::new("Convert each mass to moles, and divide by the smallest.", [table]));
        let scaled = |times: u32| {
            let ratios =
                ratios.iter().map(|ratio| to_figures(ratio * f64::from(times), RATIO_FIGURES));
            ratios.collect::<Vec<_>>().join(" : ")
        };

        let fits = fits(&amounts, is_organic(constituents));
        let multiple_of =
            |fit: &Fit| multiple(molar_mass?, compound(constituents, fit, 1).molar_mass());
        let Some(fit) = fits.iter().find(|fit| multiple_of(fit).is_some()).or(fits.first()) else {
            let message = format!("the mole ratio {} fits no small whole numbers", scaled(1));
            return Analysis { empirical: None, molecular: None, message };
        };
        if !fit.is_close {
            self.note(format!("the ratio {} is only roughly whole", scaled(fit.multiplier)));
        }
        let empirical = compound(constituents, fit, 1);
        let text = match fit.multiplier {
            1 => "Round the ratio to whole numbers.".into(),
            times => format!("Multiply the ratio by {times}, and round it to whole numbers."),
        };
        let line = format!("{} gives {}", scaled(fit.multiplier), self.name(&empirical));
        self.steps.push(Step::new(text, [Block::lines([line])]));
        let mut analysis = Analysis { empirical: None, molecular: None, message: String::new() };
        if let Some(molar_mass) = molar_mass {
            let [whole, unit] = [molar_mass, empirical.molar_mass()].map(shown);
            let quotient = to_figures(molar_mass / empirical.molar_mass(), RATIO_FIGURES);
            let mut line = format!("{whole} g/mol / {unit} g/mol = {quotient}");
            analysis.molecular = multiple_of(fit).map(|times| compound(constituents, fit, times));
            match &analysis.molecular {
                Some(molecular) => line += &format!(", which gives {}", self.name(molecular)),
                None => {
                    analysis.message = format!(
                        "{whole} g/mol is {quotient} times the molar mass of {empirical}, which is not a whole number"
                    );
                }
            }
            let text = "Divide the molar mass by that of the empirical formula.";
            self.steps.push(Step::new(text, [Block::lines([line])]));
        }
        Analysis { empirical: Some(empirical), ..analysis }
    }
}

/// The value, if the text is one quantity of this kind above zero.
fn positive(text: &str, kind: Kind) -> Option<Value> {
    let value = text.parse::<Sample>().ok()?.only_value()?.clone();
    (value.unit.kind == kind && value.number > 0.0).then_some(value)
}

fn is_organic(constituents: &[Constituent]) -> bool {
    let elements: Option<Vec<_>> =
        constituents.iter().map(|each| element_of(&each.species)).collect();
    elements.is_some_and(|all| all.contains(&C) && !all.iter().any(|each| each.is_metal()))
}

/// Hill's order for an organic compound, and water last. Others keep the order typed.
fn sort(constituents: &mut [Constituent]) {
    if is_organic(constituents) {
        constituents.sort_by_key(|each| {
            element_of(&each.species).map(|element| (element != C, element != H, element.symbol()))
        });
    }
    constituents.sort_by_key(|each| each.species.is_same_matter(&Species::water()));
}

/// Elements are written in a row, and compounds with dots between them.
fn compound(constituents: &[Constituent], fit: &Fit, times: u32) -> Species {
    let mut parts = Vec::new();
    for (each, count) in constituents.iter().zip(&fit.counts) {
        let (count, inner) = (Count::of(count * times), each.species.formula.parts());
        match element_of(&each.species) {
            Some(element) => parts.push(Part::Atom { element, count }),
            None if !parts.is_empty() => parts.extend([&[Part::Dot { count }], inner].concat()),
            None if count == Count::Implied => parts.extend_from_slice(inner),
            None => parts.push(Part::Group { bracket: Bracket::Round, parts: inner.into(), count }),
        }
    }
    Species::new(Formula::from_parts(parts), 0)
}

/// How many empirical formulas make up the molar mass, if a whole number do.
fn multiple(molar_mass: f64, empirical: f64) -> Option<u32> {
    let (quotient, whole) = (molar_mass / empirical, (molar_mass / empirical).round());
    let fits = (quotient - whole).abs() <= MULTIPLE_ERROR.min(whole * MASS_ERROR);
    (fits && (1.0..=MOST_MULTIPLE).contains(&whole)).then_some(whole as u32)
}
