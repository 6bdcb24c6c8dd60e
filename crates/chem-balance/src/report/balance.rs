//! The report on an equation: its balance or the reason for none, with any amounts.

use std::fmt::{self, Display};

use super::{Body, Command, Options, Report};
use crate::amounts::Table;
use crate::layout::prose;
use crate::{AmountError, Amounts, Answer, Note, NoteKind, Outcome, Style, parse};

/// An equation's answer, and the amounts that follow from it.
#[derive(Clone, Debug)]
pub struct Balance {
    answer: Answer,
    table: Option<Table>,
    lists_reactions: bool,
}

/// Balances an equation, and works out the amounts if any are given.
pub fn balance(text: &str, options: &Options) -> Report {
    Report::new(Command::Balance, text, options, |remarks| {
        let answer = crate::balance(parse(text)?, options.medium)?;
        remarks.notes.extend_from_slice(answer.notes());
        if options.steps {
            remarks.steps = answer.matrix_method();
        }
        let mut table = None;
        if !options.givens.is_empty() {
            if let Some(equation) = answer.meant_equation() {
                let figures = Table::new(equation, &options.givens)?;
                remarks.notes.extend(figures.clone().of(equation).notes());
                table = Some(figures);
            } else if answer.equation().is_some() {
                remarks
                    .notes
                    .push(Note::new(NoteKind::Amount, AmountError::NoSingleBalance.to_string()));
            }
        }
        let lists_reactions = !options.brief || options.steps;
        Ok(Body::Balance(Balance { answer, table, lists_reactions }))
    })
}

impl Balance {
    /// What balancing found.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// The moles and grams of every species, if amounts were given.
    pub fn amounts(&self) -> Option<Amounts<'_>> {
        Some(self.table.clone()?.of(self.answer.subject()))
    }

    pub(super) fn write(&self, style: Style, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_latex = style == Style::Latex;
        match self.answer.outcome() {
            Outcome::Balanced(equation) => {
                equation.display(style).fmt(f)?;
                f.write_str("\n")?;
            }
            Outcome::Multiple(multiple) => {
                let comment = if is_latex { '%' } else { '#' };
                let equation = multiple.equation().display(style);
                writeln!(f, "multiple: {equation}  {comment} {multiple}")?;
                if self.lists_reactions {
                    for reaction in multiple.reactions() {
                        writeln!(f, "  {}", reaction.display(style))?;
                    }
                }
            }
            outcome => write!(f, "{}: {}", outcome.status(), prose(&self.answer.message(), style))?,
        }
        match self.amounts() {
            Some(amounts) => {
                f.write_str(&prose(&amounts.display(style.in_prose()).to_string(), style))
            }
            None => Ok(()),
        }
    }
}
