//! The evidence of a chain, and its wording, link by link.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::candidates::Candidates;
use crate::logic::chain::{Edge, Term};
use crate::logic::houses::House;
use crate::logic::step::Pattern;
use crate::logic::words::{Words, all_of, any_of};
use crate::logic::{Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Proof {
    pub(super) form: Form,
    /// Each begins with its assumption, and every inference comes after those that it needs.
    branches: Vec<Vec<Inference>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// The assumption leads back to itself.
    Cycle,
    /// The assumption leads to its opposite.
    Chain,
    /// A candidate gives the same fact whether it is on or off.
    Double,
    /// Every candidate of a cell gives the same fact.
    Cell,
    /// Every place of a digit in this house gives the same fact.
    House(House),
    /// The assumption gives a fact and its opposite.
    Contradiction,
}

/// The statement that a cell is (`on`) or is not a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
    pub(super) on: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Inference {
    pub(super) fact: Fact,
    pub(super) reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Assumed,
    /// What is known of these other digits of the cell.
    Cell(DigitSet),
    /// What is known of these other places of the digit in a house.
    House(House, CellSet),
    /// This other cell of the cage holds the digit.
    Cage(Cell),
    /// A step that has become possible.
    Pattern(Box<Step>),
}

impl Reason {
    /// What is known of other candidates of a house, or else of the same cell.
    pub(super) fn new(house: Option<House>, known: impl Iterator<Item = Fact>) -> Self {
        match house {
            Some(house) => Self::House(house, known.map(|fact| fact.cell).collect()),
            None => Self::Cell(known.map(|fact| fact.digit).collect()),
        }
    }
}

impl Form {
    /// Of two arguments of one length, the one whose form has the lower number is taken.
    pub(super) fn precedence(self) -> u8 {
        match self {
            Self::Double => 0,
            Self::Cycle | Self::Chain => 1,
            Self::Cell => 2,
            Self::House(_) => 3,
            Self::Contradiction => 4,
        }
    }
}

impl Proof {
    pub(super) fn new(form: Form, branches: Vec<Vec<Inference>>) -> Self {
        Self { form, branches }
    }

    /// The step that makes a fact true.
    pub(super) fn concluding(self, technique: Technique, fact: Fact) -> Option<Step> {
        if fact.on {
            return Some(Step::placing(technique, fact.cell, fact.digit, self));
        }
        let removal = Candidates::across(CellSet::of(fact.cell), DigitSet::of(fact.digit));
        Step::removing(technique, removal, || self)
    }

    fn facts(&self) -> impl Iterator<Item = Fact> {
        self.branches.iter().flatten().map(|inference| inference.fact)
    }

    fn assumptions(&self) -> impl Iterator<Item = Fact> {
        self.branches.iter().map(|branch| branch[0].fact)
    }

    /// The sentence that shows the cases to be all that there are.
    fn opening(&self, words: Words) -> String {
        let Fact { cell, digit, .. } = self.branches[0][0].fact;
        match self.form {
            Form::Cycle | Form::Chain | Form::Contradiction => String::new(),
            Form::Double => format!("Either {} is {digit} or it is not.\n", words.cell(cell)),
            Form::Cell => {
                let digits = any_of(self.assumptions().map(|fact| fact.digit));
                format!("{} must be {digits}. Try each.\n", words.cell(cell))
            }
            Form::House(house) => {
                let places = words.any_cell(self.assumptions().map(|fact| fact.cell).collect());
                format!("The {digit} of {} must be in {places}. Try each.\n", words.house(house))
            }
        }
    }

    fn closing(&self, words: Words, step: &Step) -> String {
        let last = self.branches[0][self.branches[0].len() - 1].fact;
        match self.form {
            Form::Cycle => self.closing_of_cycle(words, step),
            Form::Chain => "That contradicts what we supposed, which must be wrong.".to_owned(),
            Form::Contradiction => format!(
                "Now {} both is and is not {}. What we supposed must be wrong.",
                words.cell(last.cell),
                last.digit
            ),
            Form::Double | Form::Cell | Form::House(_) => {
                let all = if self.branches.len() == 2 { "Both" } else { "All the" };
                format!("{all} cases end in the same way, and one of them is true.")
            }
        }
    }

    fn closing_of_cycle(&self, words: Words, step: &Step) -> String {
        let board = words.board();
        let mut text = format!(
            "The chain is a loop, so it runs backwards too: if {}, each of these statements is \
             false. Either all are true or all are false, and in both cases:\n",
            statement(words, Fact { on: false, ..self.branches[0][0].fact }),
        );
        let mut left = step.removed();
        for on in self.facts().filter(|fact| fact.on) {
            for off in self.facts().filter(|fact| !fact.on && fact.digit == on.digit) {
                let targets = left.cells(on.digit) & board.peers(on.cell) & board.peers(off.cell);
                if !targets.is_empty() {
                    let holders = CellSet::of(on.cell).with(off.cell);
                    text += &format!("  {}.\n", words.pincer(on.digit, holders, targets));
                    left.remove(targets, on.digit);
                }
            }
        }
        text
    }
}

fn statement(words: Words, fact: Fact) -> String {
    format!("{} is {}{}", words.cell(fact.cell), if fact.on { "" } else { "not " }, fact.digit)
}

impl Inference {
    pub(super) fn edge(&self) -> Option<Edge> {
        let to = Term::of(self.fact.cell, self.fact.digit);
        let from = match self.reason {
            Reason::Cell(digits) => Term { digits, ..to },
            Reason::House(_, cells) => Term { cells, ..to },
            Reason::Cage(cell) => Term::of(cell, self.fact.digit),
            Reason::Assumed | Reason::Pattern(_) => return None,
        };
        Some(Edge { from, to, strong: self.fact.on })
    }

    fn line(&self, words: Words, above: &[Self]) -> String {
        let (fact, digit) = (statement(words, self.fact), self.fact.digit);
        match (&self.reason, self.fact.on) {
            (Reason::Assumed, _) => format!("Suppose {fact}.\n"),
            (&Reason::Cell(other), false) => {
                format!("  Then {fact}, as it is {}.\n", all_of(other))
            }
            (&Reason::Cell(others), true) => {
                format!("  Then {fact}: with {} out, that is its last candidate.\n", all_of(others))
            }
            (&Reason::House(house, place), false) => {
                let (house, place) = (words.house(house), words.cells(place));
                format!("  Then {fact}, as {house} has its {digit} in {place}.\n")
            }
            (&Reason::House(house, others), true) => {
                let (house, others) = (words.house(house), words.cells(others));
                format!("  Then {fact}: with {others} out, it is the last place in {house}.\n")
            }
            (&Reason::Cage(place), _) => {
                format!("  Then {fact}, as its cage has its {digit} in {}.\n", words.cell(place))
            }
            (Reason::Pattern(step), _) if above.iter().any(|line| line.reason == self.reason) => {
                let (technique, cells) = (step.technique(), words.cells(step.pattern()));
                format!("  Then {fact}, by the same pattern ({technique}) in {cells}.\n")
            }
            (Reason::Pattern(step), _) => {
                let why = step.evidence.pattern().argument(words, step);
                format!("  Then {fact}, as a pattern has formed ({}). {why}\n", step.technique())
            }
        }
    }
}

impl Pattern for Proof {
    fn cells(&self) -> CellSet {
        self.facts().map(|fact| fact.cell).collect()
    }

    fn edges(&self) -> Vec<Edge> {
        self.branches.iter().flatten().filter_map(Inference::edge).collect()
    }

    fn where_to_look(&self, words: Words) -> String {
        let first = self.branches[0][0].fact;
        match self.form {
            Form::Cell => format!("what each candidate of {} would force", words.cell(first.cell)),
            Form::House(house) => {
                format!("what each place for {} in {} would force", first.digit, words.house(house))
            }
            _ => format!("what follows if {}", statement(words, first)),
        }
    }

    fn argument(&self, words: Words, step: &Step) -> String {
        let mut text = self.opening(words);
        for branch in &self.branches {
            text.extend((0..branch.len()).map(|at| branch[at].line(words, &branch[..at])));
        }
        text + &self.closing(words, step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Position;
    use crate::logic::fixtures::{puzzle, walk};
    use crate::logic::techniques::Evidence;

    /// Whether an inference follows, for the reason that it gives, from the facts before it.
    fn follows(position: &Position, known: &[Fact], inference: &Inference) -> bool {
        let Fact { cell, digit, on } = inference.fact;
        let is_known = |cell, digit| known.contains(&Fact { cell, digit, on: !on });
        match inference.reason {
            Reason::Assumed | Reason::Pattern(_) => known.is_empty(),
            Reason::Cage(other) => !on && is_known(other, digit),
            Reason::Cell(others) => {
                let rest = position.candidates(cell).without(digit);
                others.iter().all(|other| is_known(cell, other))
                    && if on { others == rest } else { !(others & rest).is_empty() }
            }
            Reason::House(house, others) => {
                let rest =
                    (position.cells_with(digit) & position.board().cells(house)).without(cell);
                position.board().cells(house).contains(cell)
                    && others.iter().all(|other| is_known(other, digit))
                    && if on { others == rest } else { !(others & rest).is_empty() }
            }
        }
    }

    #[test]
    fn every_link_follows_from_the_lines_above_it() {
        let mut precedences = Vec::new();
        for (position, step) in (0..400).flat_map(|seed| walk(&puzzle(seed).0)) {
            let Evidence::Proof(proof) = &step.evidence else { continue };
            precedences.push(proof.form.precedence());
            for branch in &proof.branches {
                let facts: Vec<_> = branch.iter().map(|inference| inference.fact).collect();
                for (index, inference) in branch.iter().enumerate() {
                    assert!(follows(&position, &facts[..index], inference), "{step:?}");
                }
                let last = facts[facts.len() - 1];
                assert!(match proof.form {
                    Form::Cycle => facts[0] == last,
                    Form::Chain => facts[0] == Fact { on: !last.on, ..last },
                    Form::Contradiction => facts.contains(&Fact { on: !last.on, ..last }),
                    _ if last.on => step.placement() == Some((last.cell, last.digit)),
                    _ => step.removals().eq([(last.cell, last.digit)]),
                });
            }
        }
        assert!((1..=4).all(|precedence| precedences.contains(&precedence)));
    }
}
