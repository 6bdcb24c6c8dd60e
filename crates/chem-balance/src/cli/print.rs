//! Prints a report: its answer to stdout, and its notes and error to stderr, or all as JSON.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use batch_io::{Source, Status, printable};
use chem_balance::report::{Body, Report};
use chem_balance::{Error, ParseErrorKind, Species};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// What one job has to print.
pub(crate) type Out = batch_io::Report;

/// How many bytes of a long text are shown on each side of a fault.
const CONTEXT: usize = 60;

/// Where in a file an equation stands.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub(crate) source: &'a Source,
    pub(crate) line: u64,
    /// In a sheet, the row's name and the column's heading. Either may be empty.
    pub(crate) name: &'a str,
    pub(crate) column: &'a str,
}

#[derive(Serialize)]
struct Placed<'a> {
    file: Cow<'a, str>,
    line: u64,
    #[serde(skip_serializing_if = "str::is_empty")]
    name: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    column: &'a str,
    #[serde(flatten)]
    report: &'a Report,
}

pub(crate) fn print(report: &Report, place: Option<Place<'_>>, is_json: bool, out: &mut Out) {
    if report.body().is_err() {
        out.mark(Status::Trouble);
    } else if !report.is_good() {
        out.mark(Status::Negative);
    }
    match place {
        _ if !is_json => text(report, place, out),
        Some(Place { source, line, name, column }) => {
            out.json(&Placed { file: source.path().to_string_lossy(), line, name, column, report });
        }
        None => out.json(report),
    }
}

fn text(report: &Report, place: Option<Place<'_>>, out: &mut Out) {
    let message = |words: &dyn Display, span: Option<Range<usize>>| {
        let start = place.map(|Place { source, line, .. }| format!("{source}:{line}: "));
        let end = span.map(|span| underlined(report.input(), span));
        let words = words.to_string();
        format!("{}{}{}", start.unwrap_or_default(), printable(&words), end.unwrap_or_default())
    };
    for note in report.notes() {
        out.note(message(note, note.span()));
    }
    if let Some(Place { name, column, .. }) = place
        && !(name.is_empty() && column.is_empty())
    {
        let comma = if name.is_empty() || column.is_empty() { "" } else { ", " };
        write!(out, "{}", report.label(&printable(&format!("{name}{comma}{column}"))));
    }
    write!(out, "{report}");
    if let Some(note) = report.suspected_typo() {
        out.note(message(&note, note.span()));
    }
    match report.body() {
        Ok(Body::Balance(balance)) if !balance.answer().suggested_media().is_empty() => {
            let media = balance.answer().suggested_media().iter();
            let flags: Vec<_> = media.map(|medium| format!("--{medium}")).collect();
            out.note(message(&format_args!("try {}", flags.join(" or ")), None));
        }
        Ok(_) => {}
        Err(error) if place.is_some() => {
            writeln!(out, "error");
            out.error(message(error, error.span()));
        }
        Err(error) => {
            let advice = other_command(report.input(), error);
            out.error(message(&format_args!("{error}{advice}"), error.span()));
        }
    }
}

/// Two more lines: the text, and a mark under the span.
fn underlined(text: &str, span: Range<usize>) -> String {
    if text.trim().is_empty() {
        return String::new();
    }
    let start = text.floor_char_boundary(span.start.saturating_sub(CONTEXT));
    let fault_end = text.floor_char_boundary(span.end.min(span.start + CONTEXT));
    let end = text.floor_char_boundary(fault_end + CONTEXT);
    let shown = |range: Range<usize>| printable(&text[range].replace('\t', " ")).into_owned();
    let cut = |is_cut| if is_cut { "..." } else { "" };
    let before = format!("{}{}", cut(start > 0), shown(start..span.start));
    let fault = shown(span.start..fault_end);
    let after = format!("{}{}", shown(fault_end..end), cut(end < text.len()));
    let (gap, marks) = (" ".repeat(before.width()), "^".repeat(fault.width().max(1)));
    format!("\n  {before}{fault}{after}\n  {gap}{marks}")
}

/// For an argument with no arrow, the command that was likely meant.
fn other_command(argument: &str, error: &Error) -> &'static str {
    if error.parse_error().is_none_or(|error| *error.kind() != ParseErrorKind::MissingArrow) {
        ""
    } else if argument.ends_with(" -") {
        "; put the equation in quotes, or the shell takes the > and writes over a file"
    } else if argument == "-" || Path::new(argument).is_file() {
        "; to read a file, use --file"
    } else if argument.parse::<Species>().is_ok() {
        "; for a molar mass, use `chem-balance mass`"
    } else {
        ""
    }
}
