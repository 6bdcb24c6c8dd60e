//! The evidence of a chain, and its telling link by link.

use super::node::Node;
use crate::grid::{CellSet, DigitSet, Unit};
use crate::logic::candidates::Candidates;
use crate::logic::step::Pattern;
use crate::logic::words::{Words, all_of, any_of};
use crate::logic::{Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Proof {
    form: Form,
    /// Each begins with its assumption, and every inference comes after those that it needs.
    branches: Vec<Vec<Inference>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// The assumption leads back to itself.
    Cycle,
    /// The assumption leads to its opposite.
    Chain,
    /// A candidate gives the same node whether it is on or off.
    Double,
    /// Every candidate of a cell gives the same node.
    Cell,
    /// Every place of a digit in this unit gives the same node.
    Unit(Unit),
    /// The assumption gives a node and its opposite.
    Contradiction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Inference {
    pub(super) node: Node,
    pub(super) reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Assumed,
    /// What is known of these other digits of the cell.
    Cell(DigitSet),
    /// What is known of these other places of the digit in a unit.
    Unit(Unit, CellSet),
    /// A step that has become possible.
    Pattern(Box<Step>),
}

impl Form {
    /// Of two arguments of one length, the one whose form has the lower number is taken.
    pub(super) fn precedence(self) -> u8 {
        match self {
            Self::Double => 0,
            Self::Cycle | Self::Chain => 1,
            Self::Cell => 2,
            Self::Unit(_) => 3,
            Self::Contradiction => 4,
        }
    }
}

impl Proof {
    pub(super) fn new(form: Form, branches: Vec<Vec<Inference>>) -> Self {
        Self { form, branches }
    }

    /// The step that makes a node true.
    pub(super) fn concluding(self, technique: Technique, node: Node) -> Option<Step> {
        if node.on {
            return Some(Step::placing(technique, node.cell, node.digit, self));
        }
        let removal = Candidates::across(CellSet::of(node.cell), DigitSet::of(node.digit));
        Step::removing(technique, removal, || self)
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.branches.iter().flatten().map(|inference| inference.node)
    }

    fn assumptions(&self) -> impl Iterator<Item = Node> {
        self.branches.iter().map(|branch| branch[0].node)
    }

    /// The sentence that shows the cases to be all that there are.
    fn opening(&self, words: Words) -> String {
        let Node { cell, digit, .. } = self.branches[0][0].node;
        match self.form {
            Form::Cycle | Form::Chain | Form::Contradiction => String::new(),
            Form::Double => format!("Either {} is {digit} or it is not.\n", words.cell(cell)),
            Form::Cell => {
                let digits = any_of(self.assumptions().map(|node| node.digit));
                format!("{} must be {digits}. Try each.\n", words.cell(cell))
            }
            Form::Unit(unit) => {
                let places = words.any_cell(self.assumptions().map(|node| node.cell).collect());
                format!("The {digit} of {} must be in {places}. Try each.\n", words.unit(unit))
            }
        }
    }

    fn closing(&self, words: Words, step: &Step) -> String {
        let last = self.branches[0][self.branches[0].len() - 1].node;
        match self.form {
            Form::Cycle => self.closing_of_cycle(words, step),
            Form::Chain => "That contradicts what we supposed.".to_owned(),
            Form::Contradiction => format!(
                "Now {} both is and is not {}, which is impossible.",
                words.cell(last.cell),
                last.digit
            ),
            Form::Double | Form::Cell | Form::Unit(_) => {
                format!("In every case, {}.", statement(words, last))
            }
        }
    }

    fn closing_of_cycle(&self, words: Words, step: &Step) -> String {
        let mut text = format!(
            "The chain is a loop, and it also runs backwards: if {}, every line above is \
             reversed. One of the two readings is true.\n",
            statement(words, self.branches[0][0].node.opposite()),
        );
        for (cell, digit) in step.removals() {
            let seen = |on| {
                let sighted = |node: &Node| node.digit == digit && cell.peers().contains(node.cell);
                let nodes = self.nodes().filter(sighted).filter(|node| node.on == on);
                all_of(nodes.take(1).map(|node| words.cell(node.cell)))
            };
            let (cell, forwards, backwards) = (words.cell(cell), seen(true), seen(false));
            text += &format!("  {cell} sees a {digit} either way, in {forwards} or {backwards}.\n");
        }
        text
    }
}

fn statement(words: Words, node: Node) -> String {
    format!("{} is {}{}", words.cell(node.cell), if node.on { "" } else { "not " }, node.digit)
}

impl Inference {
    fn line(&self, words: Words) -> String {
        let (fact, digit) = (statement(words, self.node), self.node.digit);
        match (&self.reason, self.node.on) {
            (Reason::Assumed, _) => format!("Suppose {fact}.\n"),
            (&Reason::Cell(other), false) => {
                format!("  Then {fact}, as it is {}.\n", all_of(other))
            }
            (&Reason::Cell(others), true) => {
                format!("  Then {fact}, its only candidate besides {}.\n", all_of(others))
            }
            (&Reason::Unit(unit, place), false) => {
                let (unit, place) = (words.unit(unit), words.cells(place));
                format!("  Then {fact}, as {unit} has its {digit} in {place}.\n")
            }
            (&Reason::Unit(unit, others), true) => {
                let (unit, others) = (words.unit(unit), words.cells(others));
                format!("  Then {fact}, the only place for it in {unit} besides {others}.\n")
            }
            (Reason::Pattern(step), _) => {
                let why = step.evidence.pattern().argument(words, step);
                format!("  Then {fact}, by a new pattern ({}). {why}\n", step.technique())
            }
        }
    }
}

impl Pattern for Proof {
    fn cells(&self) -> CellSet {
        self.nodes().map(|node| node.cell).collect()
    }

    fn whereabouts(&self, words: Words) -> String {
        let first = self.branches[0][0].node;
        match self.form {
            Form::Cell => format!("what each candidate of {} would force", words.cell(first.cell)),
            Form::Unit(unit) => {
                format!("what each place for {} in {} would force", first.digit, words.unit(unit))
            }
            _ => format!("what follows if {}", statement(words, first)),
        }
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let lines: String = self.branches.iter().flatten().map(|link| link.line(words)).collect();
        self.opening(words) + &lines + &self.closing(words, step)
    }
}
