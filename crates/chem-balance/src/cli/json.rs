//! The objects that `--json` prints. Their keys are stable.

use std::borrow::Cow;

use chem_balance::methane::Moles;
use chem_balance::{Amount, Amounts, Answer, Composition, Outcome, Side, Style, Weight};
use serde::Serialize;

use crate::record::Record;

#[derive(Default, Serialize)]
pub(crate) struct Balance<'a> {
    #[serde(flatten)]
    place: Option<Place<'a>>,
    input: &'a str,
    status: &'static str,
    equation: Option<String>,
    reactants: Vec<Term>,
    products: Vec<Term>,
    message: String,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reactions: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    limiting: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    percent_yield: Option<f64>,
}

#[derive(Serialize)]
struct Place<'a> {
    file: Cow<'a, str>,
    line: u64,
}

#[derive(Serialize)]
struct Term {
    formula: String,
    /// Digits, since it can pass 2^53.
    coefficient: String,
    #[serde(flatten)]
    used: Option<Quantity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_over: Option<Quantity>,
}

#[derive(Serialize)]
struct Quantity {
    moles: f64,
    grams: f64,
}

#[derive(Default, Serialize)]
pub(crate) struct Mass<'a> {
    input: &'a str,
    status: &'static str,
    formula: Option<String>,
    molar_mass: Option<f64>,
    elements: Vec<Share>,
    message: String,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Share {
    element: String,
    count: String,
    weight: f64,
    is_standard: bool,
    grams: f64,
    percent: f64,
}

#[derive(Serialize)]
pub(crate) struct Methane {
    status: &'static str,
    methane: f64,
    oxygen: f64,
}

impl<'a> Balance<'a> {
    pub(crate) fn error(record: &Record<'a>, message: String) -> Self {
        let place = record
            .place
            .map(|(source, line)| Place { file: source.path().to_string_lossy(), line });
        Self { place, input: record.text, status: "error", message, ..Self::default() }
    }

    pub(crate) fn new(
        record: &Record<'a>,
        answer: &Answer,
        amounts: Option<&Amounts<'_>>,
        more_notes: Vec<String>,
        style: Style,
    ) -> Self {
        let side = |side| {
            let terms =
                answer.equation().into_iter().flat_map(|equation| equation.terms()).enumerate();
            let terms = terms.filter(|(_, term)| term.side() == side).map(|(index, term)| Term {
                formula: term.species().to_string(),
                coefficient: term.coefficient().to_string(),
                used: amounts.map(|amounts| amounts.used()[index].into()),
                left_over: amounts.and_then(|amounts| Some(amounts.left_over()[index]?.into())),
            });
            terms.collect()
        };
        let reactions = match answer.outcome() {
            Outcome::Multiple(multiple) => multiple.reactions(),
            _ => &[],
        };
        Self {
            status: answer.outcome().status(),
            equation: answer.equation().map(|equation| equation.display(style).to_string()),
            reactants: side(Side::Left),
            products: side(Side::Right),
            notes: answer.notes().iter().map(ToString::to_string).chain(more_notes).collect(),
            reactions: reactions
                .iter()
                .map(|reaction| reaction.display(style).to_string())
                .collect(),
            limiting: amounts
                .into_iter()
                .flat_map(Amounts::limiting)
                .map(ToString::to_string)
                .collect(),
            percent_yield: amounts.and_then(Amounts::percent_yield),
            ..Self::error(record, answer.message())
        }
    }
}

impl<'a> Mass<'a> {
    pub(crate) fn error(record: &Record<'a>, message: String) -> Self {
        Self { input: record.text, status: "error", message, ..Self::default() }
    }

    pub(crate) fn new(record: &Record<'a>, composition: &Composition) -> Self {
        let elements = composition.shares().map(|share| Share {
            element: share.element.to_string(),
            count: share.count.to_string(),
            weight: share.element.weight().get(),
            is_standard: matches!(share.element.weight(), Weight::Standard(_)),
            grams: share.grams,
            percent: share.percent,
        });
        Self {
            input: record.text,
            status: "ok",
            formula: Some(composition.species().to_string()),
            molar_mass: Some(composition.molar_mass()),
            elements: elements.collect(),
            message: String::new(),
            notes: composition.notes().iter().map(ToString::to_string).collect(),
        }
    }
}

impl From<Amount> for Quantity {
    fn from(amount: Amount) -> Self {
        Self { moles: amount.moles, grams: amount.grams }
    }
}

impl From<Moles> for Methane {
    fn from(moles: Moles) -> Self {
        Self { status: "balanced", methane: moles.methane().abs(), oxygen: moles.oxygen().abs() }
    }
}
