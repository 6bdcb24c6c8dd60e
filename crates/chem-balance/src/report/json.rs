//! Reports as JSON. The keys are stable.

use serde::{Serialize, Serializer};

use super::{Balance, Body, Command, Report};
use crate::oxidation::as_fraction;
use crate::{
    Amount, Amounts, Change, Check, Composition, Equation, Found, Ionic, Outcome, OxidationNumbers,
    Redox, Side, Step, Style, Weight,
};

/// The keys of every report, around those of its answer.
#[derive(Serialize)]
struct Keys<'a> {
    input: &'a str,
    status: &'static str,
    #[serde(flatten)]
    answer: AnswerKeys,
    message: String,
    notes: Vec<String>,
    /// In characters, since JSON has no bytes.
    #[serde(skip_serializing_if = "Option::is_none")]
    span: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mended: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    steps: &'a [Step],
}

#[derive(Serialize)]
#[serde(untagged)]
enum AnswerKeys {
    Balance(BalanceKeys),
    Check(CheckKeys),
    Mass(MassKeys),
    Amount { found: Vec<FoundKeys> },
    Formula { empirical: Option<String>, molecular: Option<String> },
    Oxidation(OxidationKeys),
    Redox(RedoxKeys),
    Ionic(IonicKeys),
}

impl AnswerKeys {
    /// An error has the same keys as an answer.
    fn empty(command: Command) -> Self {
        match command {
            Command::Balance => Self::Balance(BalanceKeys::default()),
            Command::Check => Self::Check(CheckKeys::default()),
            Command::Mass => Self::Mass(MassKeys::default()),
            Command::Amount => Self::Amount { found: Vec::new() },
            Command::Formula => Self::Formula { empirical: None, molecular: None },
            Command::Oxidation => Self::Oxidation(OxidationKeys::default()),
            Command::Redox => Self::Redox(RedoxKeys::default()),
            Command::Ionic => Self::Ionic(IonicKeys::default()),
        }
    }
}

#[derive(Default, Serialize)]
struct BalanceKeys {
    equation: Option<String>,
    reactants: Vec<TermKeys>,
    products: Vec<TermKeys>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reactions: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    limiting: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    percent_yield: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    found: Vec<FoundKeys>,
}

#[derive(Serialize)]
struct FoundKeys {
    species: Option<String>,
    value: f64,
    unit: String,
    rounded: String,
}

#[derive(Serialize)]
struct TermKeys {
    formula: String,
    /// Digits, since it can pass 2^53.
    coefficient: String,
    #[serde(flatten)]
    used: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_over: Option<Amount>,
}

#[derive(Default, Serialize)]
struct CheckKeys {
    off: Vec<OffKeys>,
    lowest_terms: Option<bool>,
}

#[derive(Serialize)]
struct OffKeys {
    quantity: String,
    left: String,
    right: String,
}

#[derive(Default, Serialize)]
struct MassKeys {
    formula: Option<String>,
    molar_mass: Option<f64>,
    elements: Vec<ShareKeys>,
}

#[derive(Serialize)]
struct ShareKeys {
    element: String,
    count: String,
    weight: f64,
    is_standard: bool,
    grams: f64,
    percent: f64,
}

#[derive(Default, Serialize)]
struct OxidationKeys {
    formula: Option<String>,
    #[serde(serialize_with = "as_object")]
    numbers: Vec<(String, String)>,
    assignments: Vec<AssignmentKeys>,
}

#[derive(Serialize)]
struct AssignmentKeys {
    element: String,
    number: String,
    within: String,
    rule: String,
}

#[derive(Default, Serialize)]
struct RedoxKeys {
    equation: Option<String>,
    oxidised: Vec<String>,
    reduced: Vec<String>,
    reducing_agents: Vec<String>,
    oxidising_agents: Vec<String>,
    electrons: Option<String>,
}

#[derive(Default, Serialize)]
struct IonicKeys {
    #[serde(flatten)]
    net: BalanceKeys,
    complete: Option<String>,
    spectators: Vec<String>,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let answer = match &self.body {
            Ok(Body::Balance(balance)) => AnswerKeys::Balance(balance_keys(balance, self.style)),
            Ok(Body::Check(check)) => AnswerKeys::Check(check_keys(check)),
            Ok(Body::Mass(composition)) => AnswerKeys::Mass(mass_keys(composition)),
            Ok(Body::Amount(found)) => AnswerKeys::Amount { found: found_keys(found) },
            Ok(Body::Formula(analysis)) => AnswerKeys::Formula {
                empirical: analysis.empirical.as_ref().map(ToString::to_string),
                molecular: analysis.molecular.as_ref().map(ToString::to_string),
            },
            Ok(Body::Oxidation(numbers)) => AnswerKeys::Oxidation(oxidation_keys(numbers)),
            Ok(Body::Redox(redox)) => AnswerKeys::Redox(redox_keys(redox, self.style)),
            Ok(Body::Ionic(ionic)) => AnswerKeys::Ionic(ionic_keys(ionic, self.style)),
            Ok(Body::Undecided(_)) | Err(_) => AnswerKeys::empty(self.command),
        };
        let characters =
            |bytes| self.input.char_indices().take_while(|(at, _)| *at < bytes).count();
        let keys = Keys {
            input: self.input(),
            status: self.status(),
            answer,
            message: self.message(),
            notes: texts(self.notes()),
            span: self.span().map(|span| [span.start, span.end].map(characters)),
            mended: self.mended_line(),
            steps: self.steps(),
        };
        keys.serialize(serializer)
    }
}

fn texts(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// Each text once, in order.
fn distinct(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let all = texts(items);
    (0..all.len())
        .filter(|&index| !all[..index].contains(&all[index]))
        .map(|index| all[index].clone())
        .collect()
}

fn as_object<S: Serializer>(pairs: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

fn equation_keys(
    equation: Option<&Equation>,
    amounts: Option<&Amounts<'_>>,
    style: Style,
) -> BalanceKeys {
    let mut keys = BalanceKeys::default();
    let Some(equation) = equation else { return keys };
    keys.equation = Some(equation.display(style).to_string());
    for (index, term) in equation.terms().iter().enumerate() {
        let side = if term.side == Side::Left { &mut keys.reactants } else { &mut keys.products };
        side.push(TermKeys {
            formula: term.species.to_string(),
            coefficient: term.coefficient.to_string(),
            used: amounts.map(|amounts| amounts.used()[index]),
            left_over: amounts.and_then(|amounts| amounts.left_over()[index]),
        });
    }
    keys
}

fn balance_keys(balance: &Balance, style: Style) -> BalanceKeys {
    let mut keys = equation_keys(balance.answer().equation(), balance.amounts().as_ref(), style);
    if let Outcome::Multiple(multiple) = balance.answer().outcome() {
        keys.rules = multiple.rules().iter().map(|rule| rule.name()).collect();
        keys.reactions = texts(multiple.reactions().iter().map(|each| each.display(style)));
    }
    keys.found = found_keys(&balance.found);
    if let Some(amounts) = balance.proportions() {
        keys.limiting = texts(amounts.limiting());
        keys.percent_yield = amounts.percent_yield();
    }
    keys
}

fn found_keys(found: &[Found]) -> Vec<FoundKeys> {
    let keys = |found: &Found| FoundKeys {
        species: found.species.as_ref().map(ToString::to_string),
        value: found.value,
        unit: found.unit.clone(),
        rounded: found.rounded.clone(),
    };
    found.iter().map(keys).collect()
}

fn check_keys(check: &Check) -> CheckKeys {
    let off = check.off().iter().map(|tally| OffKeys {
        quantity: tally.quantity.to_string(),
        left: tally.left.to_string(),
        right: tally.right.to_string(),
    });
    CheckKeys { off: off.collect(), lowest_terms: Some(check.is_in_lowest_terms()) }
}

fn mass_keys(composition: &Composition) -> MassKeys {
    let elements = composition.shares().map(|share| ShareKeys {
        element: share.element.to_string(),
        count: share.count.to_string(),
        weight: share.element.weight().get(),
        is_standard: matches!(share.element.weight(), Weight::Standard(_)),
        grams: share.grams,
        percent: share.percent,
    });
    MassKeys {
        formula: Some(composition.species().to_string()),
        molar_mass: Some(composition.molar_mass()),
        elements: elements.collect(),
    }
}

fn oxidation_keys(numbers: &OxidationNumbers) -> OxidationKeys {
    let averages = numbers.averages().into_iter();
    let assignments = numbers.assignments().iter().map(|each| AssignmentKeys {
        element: each.element.to_string(),
        number: as_fraction(&each.number),
        within: each.within.to_string(),
        rule: each.rule.to_string(),
    });
    OxidationKeys {
        formula: Some(numbers.species().to_string()),
        numbers: averages
            .map(|(element, number)| (element.to_string(), as_fraction(&number)))
            .collect(),
        assignments: assignments.collect(),
    }
}

fn redox_keys(redox: &Redox, style: Style) -> RedoxKeys {
    let element = |change: &Change| change.element;
    RedoxKeys {
        equation: Some(redox.equation().display(style).to_string()),
        oxidised: distinct(redox.oxidised().map(element)),
        reduced: distinct(redox.reduced().map(element)),
        reducing_agents: distinct(redox.oxidised().flat_map(|change| &change.agents)),
        oxidising_agents: distinct(redox.reduced().flat_map(|change| &change.agents)),
        electrons: Some(redox.electrons().to_string()),
    }
}

fn ionic_keys(ionic: &Ionic, style: Style) -> IonicKeys {
    IonicKeys {
        net: equation_keys(ionic.net(), None, style),
        complete: Some(ionic.complete().display(style).to_string()),
        spectators: texts(ionic.spectators()),
    }
}
