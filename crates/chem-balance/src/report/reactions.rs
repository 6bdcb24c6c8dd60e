//! The reports on oxidation numbers and on ionic equations.

use std::fmt;

use super::{Balance, Body, Command, Options, Remarks, Report};
use crate::amounts::Name;
use crate::layout::{labelled, prose};
use crate::note::list;
use crate::{
    Answer, Error, Ionic, Medium, Note, NoteKind, Outcome, OxidationNumbers, ParseErrorKind, Redox,
    Species, Style, balance, parse,
};

/// The oxidation numbers of a formula, or what an equation oxidises and reduces.
///
/// ```
/// use chem_balance::report::{self, Options};
///
/// let report = report::oxidation("Zn + Cu^2+ -> Zn^2+ + Cu", &Options::default());
/// assert!(report.to_string().contains("Oxidised: Zn, from 0 to +2"));
/// ```
pub fn oxidation(text: &str, options: &Options) -> Report {
    if !parse(text).is_err_and(|error| *error.kind() == ParseErrorKind::MissingArrow) {
        return Report::new(Command::Redox, text, options, |remarks| redox(text, options, remarks));
    }
    Report::new(Command::Oxidation, text, options, |remarks| {
        let name = Name::read(text)?;
        let numbers = OxidationNumbers::of(name.species());
        remarks.notes = name.notes;
        Ok(match numbers {
            Ok(numbers) => {
                remarks.steps = numbers.steps(options.style);
                Body::Oxidation(numbers)
            }
            Err(undecided) => Body::Undecided(undecided.to_string()),
        })
    })
}

fn redox(text: &str, options: &Options, remarks: &mut Remarks) -> Result<Body, Error> {
    let reading = parse(text)?;
    let mut answer = balance(reading.clone(), options.medium)?;
    // A skeleton equation leaves out the water and its ions, which change no number.
    if matches!(answer.outcome(), Outcome::WrongSide(_) | Outcome::Impossible(_))
        && answer.medium().is_none()
    {
        let mut species = reading.equation.terms.iter().map(|term| &term.species);
        let has_base = species.any(|each| each.is_same_matter(&Species::hydroxide()));
        let medium = if has_base { Medium::Basic } else { Medium::Acidic };
        let completed = balance(reading, Some(medium))?;
        if completed.equation().is_some() {
            let text =
                format!("it is completed in {medium} solution, as it does not balance alone");
            remarks.notes.push(Note::new(NoteKind::Rule, text));
            answer = completed;
        }
    }
    take_notes(&answer, remarks);
    let Some(equation) = answer.equation() else { return Ok(Body::Balance(Balance::of(answer))) };
    Ok(match Redox::of(equation) {
        Ok(redox) if redox.rests_on_averages() => Body::Undecided(
            "only the average number of carbon changes, which it can without a redox reaction"
                .into(),
        ),
        Ok(redox) => {
            remarks.steps = redox.steps(options.style.in_prose());
            Body::Redox(redox)
        }
        Err(undecided) => Body::Undecided(undecided.to_string()),
    })
}

/// The complete and the net ionic equation, and the spectators.
///
/// ```
/// use chem_balance::report::{self, Body, Options};
///
/// let report = report::ionic("AgNO3 + NaCl -> AgCl + NaNO3", &Options::default());
/// let Ok(Body::Ionic(ionic)) = report.body() else { panic!() };
/// assert_eq!(ionic.net().unwrap().to_string(), "Ag^+(aq) + Cl^-(aq) -> AgCl(s)");
/// ```
pub fn ionic(text: &str, options: &Options) -> Report {
    Report::new(Command::Ionic, text, options, |remarks| {
        let answer = balance(parse(text)?, options.medium)?;
        take_notes(&answer, remarks);
        let Some(equation) = answer.equation() else {
            return Ok(Body::Balance(Balance::of(answer)));
        };
        Ok(match Ionic::new(equation, &mut remarks.notes) {
            Ok(ionic) => {
                remarks.steps = ionic.steps(options.style);
                Body::Ionic(Box::new(ionic))
            }
            Err(reason) => Body::Undecided(reason),
        })
    })
}

/// An answer's notes, but for praise of its coefficients; and that it has many balances, if so.
fn take_notes(answer: &Answer, remarks: &mut Remarks) {
    let is_right = |note: &&Note| note.kind() == NoteKind::Coefficients && answer.is_typed_right();
    remarks.notes.extend(answer.notes().iter().filter(|note| !is_right(note)).cloned());
    if let Outcome::Multiple(multiple) = answer.outcome() {
        remarks.notes.push(Note::new(NoteKind::Rule, multiple.to_string()));
    }
}

pub(super) fn write_numbers(
    numbers: &OxidationNumbers,
    style: Style,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let lines = numbers.lines(style).join("\n");
    write!(f, "{}\n{}", numbers.species().display(style), prose(&lines, style))
}

pub(super) fn write_redox(redox: &Redox, style: Style, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let lines = redox.lines(style.in_prose()).join("\n");
    write!(f, "{}\n{}", redox.equation().display(style), prose(&lines, style))
}

pub(super) fn write_ionic(ionic: &Ionic, style: Style, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let status = if ionic.net().is_none() { "no-reaction: " } else { "" };
    let (equations, verdict) = (ionic_lines(ionic, style), ionic_verdict(ionic, style));
    write!(f, "{}\n{status}{}", equations.join("\n"), prose(&verdict, style))
}

/// The complete equation, and the net one if anything reacts.
pub(super) fn ionic_lines(ionic: &Ionic, style: Style) -> Vec<String> {
    let mut lines = vec![labelled("Complete", ionic.complete().display(style), style)];
    if let Some(net) = ionic.net() {
        lines.push(labelled("Net", net.display(style), style));
    }
    lines
}

/// The spectators, or that there is nothing else.
pub(super) fn ionic_verdict(ionic: &Ionic, style: Style) -> String {
    match (ionic.net(), ionic.spectators()) {
        (None, _) => NO_REACTION.into(),
        (_, []) => "Spectators: none".into(),
        (_, ions) => {
            format!("Spectators: {}", list(ions.iter().map(|ion| ion.display(style.in_prose()))))
        }
    }
}

pub(super) const NO_REACTION: &str = "every ion is a spectator, so nothing reacts";
