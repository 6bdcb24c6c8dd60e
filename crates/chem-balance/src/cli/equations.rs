//! Answers one equation: its balance or the reason for none, with any working and amounts.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use batch_io::{Report, Status};
use chem_balance::{
    AmountError, Amounts, Answer, Given, Medium, Outcome, ParseError, ParseErrorKind, Species,
    Style, amounts, balance, parse,
};

use crate::json;
use crate::record::Record;

pub(crate) struct Balancer<'a> {
    pub(crate) medium: Option<Medium>,
    pub(crate) givens: &'a [Given],
    pub(crate) shows_steps: bool,
    pub(crate) style: Style,
    pub(crate) is_json: bool,
}

impl Balancer<'_> {
    pub(crate) fn answer(&self, record: &Record<'_>, report: &mut Report) {
        let answer = match parse(record.text).map(|reading| balance(reading, self.medium)) {
            Ok(Ok(answer)) => answer,
            Ok(Err(error)) => return self.reject(record, error, None, report),
            Err(error) => {
                let cause = format!("{error}{}", other_command(record, &error));
                return self.reject(record, cause, Some(error.span()), report);
            }
        };
        let mut notes = Vec::new();
        let amounts = match (!self.givens.is_empty()).then(|| amounts(&answer, self.givens)) {
            None => None,
            Some(Ok(amounts)) => Some(amounts),
            // The equation's own answer says why, and is the more useful.
            Some(Err(error @ AmountError::NoSingleBalance)) => {
                notes.extend(answer.equation().map(|_| error.to_string()));
                None
            }
            Some(Err(error)) => return self.reject(record, error, None, report),
        };
        notes.extend(amounts.iter().flat_map(Amounts::notes).map(|note| note.to_string()));
        if !matches!(answer.outcome(), Outcome::Balanced(_)) {
            report.mark(Status::Negative);
        }
        if self.is_json {
            return report.json(&json::Balance::new(
                record,
                &answer,
                amounts.as_ref(),
                notes,
                self.style,
            ));
        }
        answer.notes().iter().for_each(|note| record.note(note, note.span(), report));
        notes.iter().for_each(|note| record.note(note, None, report));
        self.write(record, &answer, report);
        if let Some(amounts) = amounts {
            write!(report, "{}", amounts.display(self.style));
        }
    }

    fn write(&self, record: &Record<'_>, answer: &Answer, report: &mut Report) {
        if self.shows_steps {
            writeln!(report, "{}", answer.steps());
        }
        match answer.outcome() {
            Outcome::Balanced(equation) => writeln!(report, "{}", equation.display(self.style)),
            Outcome::Multiple(multiple) => {
                writeln!(
                    report,
                    "multiple: {}  # {multiple}",
                    multiple.equation().display(self.style)
                );
                // A file's answers keep to a line each.
                if record.place.is_none() || self.shows_steps {
                    for reaction in multiple.reactions() {
                        writeln!(report, "  {}", reaction.display(self.style));
                    }
                }
            }
            outcome => writeln!(report, "{}: {}", outcome.status(), answer.message()),
        }
        if let Some(span) = answer.hint().and_then(|hint| hint.span()) {
            record.note("this may be a typo", Some(span), report);
        }
    }

    fn reject(
        &self,
        record: &Record<'_>,
        cause: impl Display,
        span: Option<Range<usize>>,
        report: &mut Report,
    ) {
        if self.is_json {
            report.mark(Status::Trouble);
            return report.json(&json::Balance::error(record, cause.to_string()));
        }
        if record.place.is_some() {
            writeln!(report, "error");
        }
        record.error(cause, span, report);
    }
}

/// Whether the text has an arrow and two sides, right or wrong.
pub(crate) fn is_whole_equation(text: &str) -> bool {
    use ParseErrorKind::{Empty, EmptySide, MissingArrow};
    !parse(text).is_err_and(|error| matches!(error.kind(), Empty | MissingArrow | EmptySide(_)))
}

/// For an argument with no arrow, the command that was likely meant.
fn other_command(record: &Record<'_>, error: &ParseError) -> &'static str {
    if record.place.is_some() || *error.kind() != ParseErrorKind::MissingArrow {
        ""
    } else if record.text.ends_with(" -") {
        "; put the equation in quotes, or the shell takes the > and writes over a file"
    } else if record.text == "-" || Path::new(record.text).is_file() {
        "; to read a file, use --file"
    } else if record.text.parse::<Species>().is_ok() {
        "; for a molar mass, use `chem-balance mass`"
    } else {
        ""
    }
}
