//! The next thing to do in a position: a mistake to take back, or a step.

use std::fmt;

use serde::{Serialize, Serializer};
use sudoku_core::grid::{Cell, CellSet, Digit, InPlay, Notation};
use sudoku_core::kind::{Budget, OutOfBudget};
use sudoku_core::logic::{self, HintStatus, Options, Stage, Step, Technique};
use sudoku_core::prose::counted;

use crate::step::{StepJson, StepText};
use crate::text::wrapped;
use crate::{Attempt, TextStyle};

/// Which steps a hint lists besides the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listing {
    /// None.
    #[default]
    Next,
    /// Every step that applies now.
    All,
    /// Every step of this technique that applies now.
    Of(Technique),
}

/// How much a hint tells, and in which words. By default: the next step, whole, with cells as `r1c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct HintOptions {
    stage: Stage,
    listing: Listing,
    logic: Options,
    notation: Notation,
}

impl Default for HintOptions {
    fn default() -> Self {
        let (logic, notation) = (Options::default(), Notation::default());
        Self { stage: Stage::Step, listing: Listing::Next, logic, notation }
    }
}

impl HintOptions {
    /// Tells no more than this stage.
    pub fn stage(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }

    /// Lists these steps.
    pub fn listing(self, listing: Listing) -> Self {
        Self { listing, ..self }
    }

    /// Takes only these steps.
    pub fn logic(self, logic: Options) -> Self {
        Self { logic, ..self }
    }

    /// Spells cells this way in the words.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }
}

/// A hint for one position. It is displayed as its [`text`](Self::text).
///
/// ```
/// use sudoku_core::grid::{Digit, InPlay};
/// use sudoku_report::{Hint, HintOptions};
///
/// let puzzle = "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
/// let mut position = InPlay::new(puzzle.parse()?);
/// position.enter("r1c1".parse()?, Digit::new(6).unwrap());
/// let hint = Hint::new(&position, HintOptions::default());
/// assert!(hint.to_string().starts_with("The 6 in r1c1 is wrong.\n"));
/// assert_eq!(serde_json::to_value(&hint)?["mistakes"][0]["kind"], "entry");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hint {
    hint: logic::Hint,
    listed: Vec<Step>,
    options: HintOptions,
}

/// A wrong entry, or a true digit that the marks rule out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct MistakeJson {
    kind: &'static str,
    cell: Cell,
    digit: Digit,
}

impl Hint {
    /// Finds the hint.
    pub fn new(position: &InPlay, options: HintOptions) -> Self {
        Self::listing(logic::Hint::new(position, options.logic), options)
    }

    /// Finds the hint on any kind of grid. The budget bounds the search for its solution.
    pub fn on(
        attempt: &Attempt,
        options: HintOptions,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let hint = logic::Hint::on(&attempt.geometry, attempt.position(), options.logic, budget)?;
        Ok(Self::listing(hint, options))
    }

    fn listing(hint: logic::Hint, options: HintOptions) -> Self {
        let listed = match (hint.status(), options.listing) {
            (HintStatus::Step, Listing::All) => hint.position().all_steps(options.logic),
            (HintStatus::Step, Listing::Of(technique)) => hint.position().steps_of(technique),
            _ => Vec::new(),
        };
        Self { hint, listed, options }
    }

    /// What was found.
    pub fn status(&self) -> HintStatus {
        self.hint.status()
    }

    /// A paragraph for each stage; or the listed steps, numbered.
    pub fn text(&self, style: TextStyle) -> String {
        let HintOptions { stage, listing, notation, .. } = self.options;
        let writer = StepText { notation, style, has_ratings: false };
        let Some(step) = self.hint.step() else {
            return wrapped("", &without_step(&self.hint, stage, notation).join("\n"));
        };
        if listing != Listing::Next {
            return self.list(&writer);
        }
        let earlier = [Stage::Where, Stage::Technique].into_iter().take(stage.number());
        let mut text: String =
            earlier.map(|stage| wrapped("", &self.hint.text(stage, notation))).collect();
        if stage == Stage::Step {
            text += &writer.body("", self.hint.position(), step);
            return writer.key() + &text;
        }
        text
    }

    fn list(&self, writer: &StepText) -> String {
        if self.listed.is_empty() {
            return match self.options.listing {
                Listing::Of(technique) => format!("{technique} does not apply now.\n"),
                _ => "No technique applies now.\n".into(),
            };
        }
        let numbered = |(number, step)| writer.numbered(number, self.hint.position(), step);
        writer.key() + &(1..).zip(&self.listed).map(numbered).collect::<Vec<_>>().join("\n")
    }
}

/// What a hint with no step says, a sentence or two to a line.
pub(crate) fn without_step(hint: &logic::Hint, stage: Stage, notation: Notation) -> Vec<String> {
    let stages = Stage::ALL.into_iter().take(stage.number());
    let mut lines: Vec<_> = stages.map(|stage| hint.text(stage, notation)).collect();
    lines.dedup();
    if let [_, others @ ..] = hint.mistakes()
        && !others.is_empty()
    {
        let verb = if others.len() == 1 { "is" } else { "are" };
        lines.push(format!("There {verb} {}.", counted(others.len(), "more mistake")));
    }
    lines
}

pub(crate) fn mistakes_json(hint: &logic::Hint) -> Vec<MistakeJson> {
    let json = |mistake: &logic::Mistake| MistakeJson {
        kind: mistake.kind().name(),
        cell: mistake.cell(),
        digit: mistake.digit(),
    };
    hint.mistakes().iter().map(json).collect()
}

#[derive(Serialize)]
struct HintJson {
    status: &'static str,
    mistakes: Vec<MistakeJson>,
    /// What each stage says, up to the one asked for.
    stages: Vec<String>,
    /// Where the first stage says to look.
    region: CellSet,
    step: Option<StepJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson>>,
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let HintOptions { stage, listing, notation, .. } = self.options;
        let stages = Stage::ALL.into_iter().take(stage.number());
        let step_json = |step| StepJson::new(step, notation);
        let json = HintJson {
            status: self.status().name(),
            mistakes: mistakes_json(&self.hint),
            stages: stages.map(|stage| self.hint.text(stage, notation)).collect(),
            region: self.hint.region(),
            step: self.hint.step().map(step_json),
            steps: (listing != Listing::Next).then(|| self.listed.iter().map(step_json).collect()),
        };
        json.serialize(to)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(TextStyle::default()))
    }
}
