//! The answers to an exercise's questions, with their notes and their working.

use super::AmountError;
use super::figures::shown;
use super::problem::{Problem, Sharing};
use super::route::Route;
use super::sample::{Sample, with_unit};
use super::unit::{KELVIN, Kind};
use crate::note::list;
use crate::working::{Label, Operand};
use crate::{Block, Note, NoteKind, Species, Step, Style};

/// The answer to a [`Question`](crate::Question).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Found {
    /// What it is about, unless no formula was given.
    pub species: Option<Species>,
    /// The number, unrounded.
    pub value: f64,
    /// Its unit, such as `mL` or `M`.
    pub unit: String,
    /// The number to the significant figures of the data.
    pub rounded: String,
    unrounded: String,
}

impl Found {
    /// `Cl2: 15.4 g (unrounded 15.4199)`
    pub(crate) fn line(&self, style: Style) -> String {
        let units = vec![Label { unit: self.unit.clone(), of: None, cancels: false }];
        let mut line = Operand { number: self.rounded.clone(), units }.spelled(style);
        if let Some(species) = &self.species {
            line = format!("{}: {line}", species.display(style));
        }
        if self.rounded.parse::<f64>() != self.unrounded.parse() {
            let comment = if style == Style::Latex { " %" } else { "" };
            line += &format!("{comment} (unrounded {})", self.unrounded);
        }
        line
    }
}

/// What has been worked out so far.
#[derive(Default)]
pub(crate) struct Worksheet {
    pub(crate) style: Style,
    pub(crate) found: Vec<Found>,
    pub(crate) notes: Vec<Note>,
    pub(crate) steps: Vec<Step>,
    /// The quantities that some answer has used.
    used: Vec<String>,
}

impl Worksheet {
    pub(crate) fn new(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    /// Answers a question, and adds its step.
    pub(super) fn answer(&mut self, problem: Problem<'_>) -> Result<(), AmountError> {
        let route = self.work_out(problem)?;
        let (rounded, unit) = (route.rounded(), route.unit.symbol.clone());
        if let Some(figures) = route.figures()
            && let Some(step) = self.steps.last_mut()
        {
            let answer = with_unit(&rounded, &unit);
            let plural = if figures == 1 { "" } else { "s" };
            step.blocks.push(Block::lines([format!(
                "The least precise datum has {figures} significant figure{plural}, so the answer is {answer}."
            )]));
        }
        let (species, value) =
            (problem.asked_species().map(Species::without_state), route.number());
        self.found.push(Found { species, value, unit, rounded, unrounded: route.unrounded() });
        self.note_unused(problem.question);
        Ok(())
    }

    /// Works a problem out, and adds its step.
    pub(super) fn work_out(&mut self, problem: Problem<'_>) -> Result<Route, AmountError> {
        let route = problem.solve()?;
        let name = |species: Option<&Species>| match species {
            Some(species) => format!(" of {}", self.name(species)),
            None => String::new(),
        };
        let source = if problem.ratio.is_some() {
            format!(" from the sample{}", name(problem.species))
        } else {
            String::new()
        };
        let (kind, unit) = (route.unit.kind.name(), &route.unit.symbol);
        let text = format!(
            "Find the {kind}{}, in {unit},{source} by cancelling units.",
            name(problem.asked_species())
        );
        let blocks = self.blocks(&route, problem);
        self.steps.push(Step::new(text, blocks));
        Ok(route)
    }

    /// The route as a chain, between any changes of temperature scale. Its assumptions are noted.
    pub(super) fn blocks(&mut self, route: &Route, problem: Problem<'_>) -> Vec<Block> {
        self.note_route(route, problem);
        let in_kelvins = |kelvins| format!("{} K", shown(kelvins));
        let temperatures =
            [problem.sample, problem.question].map(|each| each.value(Kind::Temperature));
        let mut scales: Vec<_> = (temperatures.into_iter().flatten())
            .filter(|value| value.unit.above != KELVIN && route.data.contains(&value.to_string()))
            .map(|value| format!("{value} = {}", in_kelvins(value.base())))
            .collect();
        scales.dedup();
        let mut blocks = if scales.is_empty() { Vec::new() } else { vec![Block::Lines(scales)] };
        blocks.push(Block::Chain(
            route.chain([problem.species, problem.asked_species()], self.style),
        ));
        if route.unit.kind == Kind::Temperature && route.unit.above != KELVIN {
            let (kelvins, degrees) = (in_kelvins(route.value), route.unrounded());
            blocks.push(Block::lines([format!("{kelvins} = {degrees} {}", route.unit.symbol)]));
        }
        blocks
    }

    pub(super) fn note_route(&mut self, route: &Route, problem: Problem<'_>) {
        self.used.extend_from_slice(&route.data);
        if problem.sample.is_at_stp || problem.question.is_at_stp {
            self.note("STP is taken as 273.15 K and 1 atm");
        }
        let is_change_of_unit = route.data.len() == 1 && problem.ratio.is_none();
        if route.sharing == Sharing::Conditions && !is_change_of_unit {
            let kinds = [Kind::Temperature, Kind::Pressure, Kind::Volume];
            let same = kinds.into_iter().filter(|&kind| !problem.question.mentions(kind));
            let same = list(same.map(Kind::name));
            match (problem.species, problem.ratio) {
                _ if same.is_empty() => {}
                (Some(given), Some(ratio)) => self.note(format!(
                    "{given} and {} are taken to be gases at the same {same}",
                    ratio.species
                )),
                _ => self.note(format!("the sample is taken to be a gas that keeps its {same}")),
            }
        }
    }

    /// Says which of the sample's quantities no answer has needed.
    pub(super) fn note_unused(&mut self, sample: &Sample) {
        for datum in sample.values.iter().map(ToString::to_string) {
            if !self.used.contains(&datum) {
                self.note(format!("{datum} is not needed"));
            }
        }
    }

    /// A species as the words of a step spell it.
    pub(super) fn name(&self, species: &Species) -> String {
        species.without_state().display(self.style.in_prose()).to_string()
    }

    pub(super) fn note(&mut self, text: impl Into<String>) {
        self.add_notes([Note::new(NoteKind::Amount, text)]);
    }

    pub(super) fn add_notes(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }
}

impl Species {
    pub(crate) fn without_state(&self) -> Self {
        Self { state: None, ..self.clone() }
    }
}
