//! Which quantity a problem lacks.

use super::AmountError;
use super::problem::{Problem, may_be_gas};
use super::sample::{Sample, Value};
use super::unit::{Kind, MOLE};
use crate::Species;

/// What may be missing: the units of quantities to try, and their name.
const SUPPLEMENTS: [(&[&str], &str); 9] = [
    (&["g"], "a mass"),
    (&["L"], "a volume"),
    (&["M"], "a concentration"),
    (&["g/mL"], "a density"),
    (&["%"], "a percentage"),
    (&["K"], "a temperature"),
    (&["atm"], "a pressure"),
    (&["K", "atm"], "a gas's temperature and pressure"),
    (&["g/mol"], "a formula or a molar mass"),
];

impl Problem<'_> {
    /// Finds what is missing by trying each quantity in turn.
    pub(super) fn what_is_missing(self) -> AmountError {
        let own_moles = Problem { question: &Sample::asking(MOLE), ratio: None, ..self };
        let named = |species: Option<&Species>, sample: &Sample| match species {
            Some(species) => format!("`{sample}` of {species}"),
            None => format!("`{sample}`"),
        };
        let unanswerable = |missing: &[&str]| AmountError::Unanswerable {
            question: named(self.asked_species(), self.question),
            missing: any_of(missing),
        };
        let is_solved = |problem: Problem<'_>| matches!(problem.search(), Ok(Some(_)));
        if is_solved(own_moles) {
            let is_enough = |question: &Sample| is_solved(Problem { question, ..self });
            return unanswerable(&supplements(self.question, self.asked_species(), is_enough));
        }
        let completing = |problem: Problem<'_>| {
            supplements(self.sample, self.species, |sample| {
                is_solved(Problem { sample, ..problem })
            })
        };
        let mut missing = completing(self);
        if missing.is_empty() {
            missing = completing(own_moles);
        } else if !self.asked().kind.is_size() && self.ratio.is_none() {
            // A question such as `? M` needs no amount, and is not answered by being given.
            missing.retain(|name| !name.ends_with(self.asked().kind.name()));
            return unanswerable(&missing);
        }
        AmountError::Missing { sample: named(self.species, self.sample), missing: any_of(&missing) }
    }
}

/// The names of the quantities that would each be enough, if added to the sample.
fn supplements(
    sample: &Sample,
    species: Option<&Species>,
    is_enough: impl Fn(&Sample) -> bool,
) -> Vec<&'static str> {
    let has_size = sample.values.iter().any(|value| value.unit.kind.is_size());
    let fits = |value: &Value| match value.unit.kind {
        kind if sample.mentions(kind) => false,
        Kind::Temperature | Kind::Pressure => may_be_gas(species, sample),
        kind => !(kind.is_size() && has_size),
    };
    let mut names = Vec::new();
    for (units, name) in SUPPLEMENTS {
        let values: Vec<_> = units.iter().map(|unit| Value::exact(1.0, unit)).collect();
        if values.iter().all(fits) {
            let values = [sample.values.clone(), values].concat();
            if is_enough(&Sample { values, ..sample.clone() }) {
                names.push(name);
            }
        }
    }
    names
}

fn any_of(names: &[&str]) -> String {
    match names {
        [] => "more of its quantities".into(),
        [only] => (*only).into(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}
