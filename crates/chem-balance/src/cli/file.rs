//! `--file`: an equation a line, answered on all cores and in order.

use std::ops::Range;

use batch_io::{Batch, Lines, LinesError, Progress, Source, Status};
use chem_balance::ParseErrorKind::{Empty, EmptySide, MissingArrow};
use chem_balance::parse;

use crate::print::{Out, Place};

/// A few milliseconds of work: enough to be worth a thread's turn.
const CHUNK_BYTES: usize = 16 * 1024;

/// Some lines of one file.
struct Chunk<'a> {
    source: &'a Source,
    text: String,
    /// Each line's number, and its place in the text.
    lines: Vec<(u64, Range<usize>)>,
    /// What ended the file after these lines.
    failure: Option<String>,
}

pub(crate) fn run(
    sources: &[Source],
    batch: &Batch,
    answer: impl Fn(&str, Place<'_>, &mut Out) + Sync,
) -> anyhow::Result<Status> {
    let progress = Progress::reading(sources);
    let jobs = sources.iter().flat_map(|source| chunks(source, &progress));
    Ok(batch.run(sources, progress.clone(), jobs, |chunk, out| {
        for (line, span) in chunk.lines {
            answer(&chunk.text[span], Place { source: chunk.source, line }, out);
        }
        if let Some(failure) = chunk.failure {
            out.error(failure);
        }
    })?)
}

fn chunks<'a>(
    source: &'a Source,
    progress: &Progress,
) -> impl Iterator<Item = Chunk<'a>> + use<'a> {
    let (mut input, mut is_empty) = (Some(source.open(progress)), true);
    std::iter::from_fn(move || {
        let mut chunk = Chunk { source, text: String::new(), lines: Vec::new(), failure: None };
        match input.take()? {
            Err(error) => chunk.failure = Some(format!("{source}: {error}")),
            Ok(mut lines) => input = chunk.fill(&mut lines).then_some(Ok(lines)),
        }
        is_empty &= chunk.lines.is_empty();
        if is_empty && input.is_none() {
            chunk.failure.get_or_insert_with(|| format!("{source}: there is no equation in it"));
        }
        Some(chunk)
    })
}

impl Chunk<'_> {
    /// Takes lines until it is full or the next would mean waiting. Tells whether more may come.
    fn fill(&mut self, lines: &mut Lines) -> bool {
        while self.text.len() < CHUNK_BYTES && (self.lines.is_empty() || !lines.may_wait()) {
            let number = lines.next_number();
            match lines.next_line() {
                Ok(None) => return false,
                Ok(Some(line)) if is_blank_or_comment(&line.text) => {}
                Ok(Some(line)) => {
                    self.lines.push((number, self.text.len()..self.text.len() + line.text.len()));
                    self.text.push_str(&line.text);
                }
                Err(error) => {
                    // A picture or a document may begin with a few lines of what looks like text.
                    let is_text = |(_, span): &(u64, Range<usize>)| {
                        is_whole_equation(&self.text[span.clone()])
                    };
                    if matches!(error, LinesError::Binary) && !self.lines.iter().any(is_text) {
                        self.lines.clear();
                    }
                    self.failure = Some(format!("{}:{number}: {error}", self.source));
                    return false;
                }
            }
        }
        true
    }
}

/// Whether the text has an arrow and two sides, right or wrong.
pub(crate) fn is_whole_equation(text: &str) -> bool {
    !parse(text).is_err_and(|error| matches!(error.kind(), Empty | MissingArrow | EmptySide(_)))
}

/// Spreadsheets save an empty row as commas or semicolons, and DOS ends a file with Ctrl-Z.
fn is_blank_or_comment(line: &str) -> bool {
    let is_filler =
        |each: char| each.is_whitespace() || "\u{feff}\u{200b}\u{1a},;\"".contains(each);
    let line = line.trim_start_matches(is_filler);
    line.is_empty()
        || line.starts_with(['#', '%'])
        || ["//", "```"].iter().any(|mark| line.starts_with(mark))
}
