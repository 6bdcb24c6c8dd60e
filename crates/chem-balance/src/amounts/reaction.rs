//! Stoichiometry: questions about a reaction, its limiting reagent and its yield, with the working.

use super::figures::shown;
use super::problem::{Obtained, Problem, Ratio};
use super::sample::Sample;
use super::table::{Supply, Table};
use super::unit::{GRAM, Kind, MOLE, Simple};
use super::{AmountError, Given, Question, Worksheet, Yield};
use crate::layout::clause;
use crate::{Block, Equation, Side, Step};

/// A balanced equation and what is known of its amounts.
struct Reaction<'a> {
    equation: &'a Equation,
    supplies: Vec<Supply<'a>>,
    /// The supply that decides how far the reaction runs.
    basis: Supply<'a>,
    share: Option<&'a Yield>,
}

impl Worksheet {
    /// Works out the amounts of a reaction, and answers the questions.
    pub(crate) fn react(
        &mut self,
        equation: &Equation,
        givens: &[Given],
        questions: &[Question],
        share: Option<&Yield>,
    ) -> Result<Table, AmountError> {
        let (supplies, is_relative) = match Supply::all(equation, givens) {
            Ok(supplies) => (supplies, false),
            Err(error) if questions.is_empty() && givens.len() == 1 => return Err(error),
            Err(error) => (relative_supplies(equation, givens).ok_or(error)?, true),
        };
        let table = Table { is_relative, ..Table::new(equation, &supplies, share)? };
        let basis = *supplies.iter().find(|each| each.term == table.basis).expect("it was given");
        let reaction = Reaction { equation, supplies, basis, share };
        self.add_notes(givens.iter().flat_map(|given| given.name.plain_notes()));
        self.add_notes(table.clone().of(equation).notes());

        self.compare_reactants(&reaction, &table)?;
        for Question { name, sample } in questions {
            let name = name.as_ref().ok_or_else(|| AmountError::NoSpecies(sample.to_string()))?;
            self.add_notes(name.plain_notes());
            let term = name.locate(equation, AmountError::AskedAbsent)?;
            reaction.pose(term, sample, |problem| self.answer(problem))?;
        }
        if !is_relative {
            self.show_table(&reaction, &table, questions.is_empty())?;
            for given in givens {
                self.note_unused(&given.sample);
            }
        } else if givens.len() > 1 {
            self.note("the samples are taken to be gases under the same conditions");
        }
        Ok(table)
    }

    /// The comparison that finds the limiting reagent, if several reactants are given.
    fn compare_reactants(
        &mut self,
        reaction: &Reaction<'_>,
        table: &Table,
    ) -> Result<(), AmountError> {
        let terms = &reaction.equation.terms;
        let (mut chains, mut rows) = (Vec::new(), Vec::new());
        for &Supply { term, sample, moles } in &reaction.supplies {
            let (term, question) = (&terms[term], &Sample::asking(MOLE));
            let problem = Problem { species: Some(&term.species), sample, question, ratio: None };
            let blocks = if table.is_relative {
                Vec::new()
            } else {
                self.blocks(&problem.solve()?, problem)
            };
            if term.side == Side::Left {
                if sample.only_value().is_none_or(|value| value.unit.above != MOLE) {
                    chains.extend(blocks);
                }
                let [amount, ratio] = [moles, moles / term.coefficient.to_f64()].map(shown);
                rows.push(vec![
                    self.name(&term.species),
                    amount,
                    term.coefficient.to_string(),
                    ratio,
                ]);
            }
        }
        if rows.len() < 2 {
            return Ok(());
        }
        if !chains.is_empty() {
            self.steps.push(Step::new("Convert each reactant to moles.", chains));
        }
        let amounts = table.clone().of(reaction.equation);
        let limiting = amounts.limiting().map(|species| self.name(species));
        let verdict = clause(limiting, ["is", "are"], "used up first: the limiting reagent.");
        let amount = if table.is_relative { "relative amount" } else { "mol" };
        self.steps.push(Step::new(
            "Divide each amount by its coefficient. The smallest result limits the reaction.",
            [Block::table(["", amount, "coefficient", "result"], rows), Block::lines(verdict)],
        ));
        Ok(())
    }

    /// The steps to what is left over and the yield, and, if `is_whole`, to every other mass.
    fn show_table(
        &mut self,
        reaction: &Reaction<'_>,
        table: &Table,
        is_whole: bool,
    ) -> Result<(), AmountError> {
        for (index, term) in reaction.equation.terms.iter().enumerate() {
            let supply = reaction.supplies.iter().find(|supply| supply.term == index);
            let is_yield = supply.is_some() && term.side == Side::Right;
            if index == reaction.basis.term || !(is_whole || is_yield) {
                continue;
            }
            let (unit, per_mole): (Simple, f64) = if term.species.is_electron() {
                (MOLE, 1.0)
            } else {
                (GRAM, term.species.molar_mass())
            };
            let route =
                reaction.pose(index, &Sample::asking(unit), |problem| self.work_out(problem))?;
            let Some(supply) = supply else { continue };
            let [had, reacted] = [supply.moles * per_mole, route.value]
                .map(|each| format!("{} {}", shown(each), unit.symbol));
            let name = self.name(&term.species);
            let (text, line) = match table.left_over[index] {
                Some(left) => (
                    format!(
                        "Subtract what reacts from what was given, to find the {name} left over."
                    ),
                    format!("{had} - {reacted} = {} {}", shown(left.moles * per_mole), unit.symbol),
                ),
                None => (
                    format!("Divide the {name} obtained by that theoretical yield."),
                    format!(
                        "{had} / {reacted} x 100% = {}%",
                        shown(supply.moles * per_mole / route.value * 100.0)
                    ),
                ),
            };
            self.steps.push(Step::new(text, [Block::lines([line])]));
        }
        Ok(())
    }
}

impl Reaction<'_> {
    /// Poses a question about a term, as a problem that starts from the basis.
    fn pose<T>(&self, term: usize, question: &Sample, solve: impl FnOnce(Problem<'_>) -> T) -> T {
        let (given, asked) = (&self.equation.terms[self.basis.term], &self.equation.terms[term]);
        let share_obtained = self.share.and_then(|Yield(share)| match (given.side, asked.side) {
            (Side::Left, Side::Right) => Some(Obtained::OfAsked(share)),
            (Side::Right, Side::Left) => Some(Obtained::OfGiven(share)),
            _ => None,
        });
        let ratio = Ratio {
            species: &asked.species,
            given: given.coefficient.clone(),
            asked: asked.coefficient.clone(),
            is_reaction: true,
            share_obtained,
        };
        let ratio = if term == self.basis.term { None } else { Some(&ratio) };
        solve(Problem { species: Some(&given.species), sample: self.basis.sample, question, ratio })
    }
}

/// Supplies in proportion to the moles, if all are gases that leave out the same conditions.
fn relative_supplies<'a>(equation: &Equation, givens: &'a [Given]) -> Option<Vec<Supply<'a>>> {
    let stated =
        |given: &Given| [Kind::Temperature, Kind::Pressure].map(|kind| given.sample.mentions(kind));
    let supply = |given: &'a Given| {
        let (term, sample) = (given.locate(equation).ok()?, &given.sample);
        let species = &equation.terms[term].species;
        if stated(given) != stated(&givens[0]) || Problem::moles(Some(species), sample).is_ok() {
            return None;
        }
        Some(Supply { term, sample, moles: Problem::relative_moles(species, sample)? })
    };
    givens.iter().map(supply).collect()
}
