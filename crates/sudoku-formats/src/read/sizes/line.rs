//! A whole puzzle of another kind on one line.

use sudoku_core::kind::{KindError, Layout as Rules, Puzzle};

use super::row;
use crate::kinds::{FormatError, cells, json, killer, solo};
use crate::read::model::{Note, Options, Prefer, Record};

/// The cells of a 4x4.
const SHORTEST: usize = 16;

/// Sixteen cells with values up to 4 are a 4x4, or one row of a 16x16.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Certainty {
    /// The line must be no such row, as it has a value twice.
    Sure,
    /// The lines around it have already failed to make a 16x16.
    Likely,
}

type Read = Option<Result<Puzzle, FormatError>>;

#[inline]
pub(super) fn read(
    line: u64,
    text: &str,
    sizes: &[usize],
    options: &Options,
    certainty: Certainty,
) -> Option<Record> {
    let text = text.trim();
    if text.len() < SHORTEST {
        return None;
    }
    if let Some(puzzle) =
        json::read(text, options.prefer == Prefer::Solution).or_else(|| jigsaw(text, options))
    {
        return Some(Record::of_kind(line, puzzle));
    }
    let is_inferred = options.kind.is_none();
    let expects_killer = options.kind.is_some_and(|kind| kind.is_killer());
    let first_word = up_to(*b" \t\n", text);
    let run = up_to(*b",;#", first_word);
    let (record, used) = if killer::has_arrows(first_word, expects_killer) {
        (Record::of_kind(line, killer::read_arrows(first_word)), first_word)
    } else if run.len() >= SHORTEST {
        let size = *sizes.iter().find(|&&size| is_about(run.len(), size) && row::is_run(run))?;
        let cells: Vec<_> = cells::characters(run).collect();
        (
            Record::of_kind(line, bare(&cells, size, is_inferred, certainty)?)
                .inferred(is_inferred),
            run,
        )
    } else if sizes.iter().any(|size| text.len() >= 2 * size * size - 1) {
        let cells = row::words(text);
        let size =
            *sizes.iter().find(|&&size| is_about(cells.len(), size) && row::are_cells(&cells))?;
        (
            Record::of_kind(line, bare(&cells, size, is_inferred, certainty)?)
                .inferred(is_inferred),
            text,
        )
    } else {
        return None;
    };
    Some(with_remark(record, &text[used.len()..]))
}

/// The text before the first of these signs. Every line of a long file comes through here.
fn up_to([one, two, three]: [u8; 3], text: &str) -> &str {
    &text[..memchr::memchr3(one, two, three, text.as_bytes()).unwrap_or(text.len())]
}

fn with_remark(mut record: Record, remark: &str) -> Record {
    if let Some(note) = Note::on_text(record.line(), remark) {
        record.details().notes.push(note);
    }
    record
}

/// A large grid that lacks a few cells is still nothing else. A small one is left to the later stages.
fn is_about(count: usize, size: usize) -> bool {
    count.abs_diff(size * size) <= if size > 9 { size } else { 0 }
}

fn bare(cells: &[&str], size: usize, is_inferred: bool, certainty: Certainty) -> Read {
    if cells.len() != size * size {
        return Some(Err(KindError::CellCount { size, count: cells.len() }.into()));
    }
    let puzzle = cells::read(Rules::boxed(size).ok()?, cells);
    if size > 9 {
        return Some(puzzle);
    }
    if cells.iter().filter(|cell| row::has_letter(cell)).count() > 1 {
        return None;
    }
    if !is_inferred {
        return Some(puzzle);
    }
    // A number of this length is seldom a grid that breaks no rule.
    let puzzle = puzzle.ok()?;
    let is_grid = cells.contains(&".") || puzzle.clashes().is_empty();
    let values = puzzle.values();
    let has_value_twice =
        (0..values.len()).any(|at| values[at] > 0 && values[..at].contains(&values[at]));
    (is_grid && (size > 4 || has_value_twice || certainty == Certainty::Likely))
        .then_some(Ok(puzzle))
}

/// Givens, and then as many region labels. Unless a jigsaw was asked for, each region must be in one
/// piece: the digits of a solution, after its puzzle, are labels that never are.
fn jigsaw(text: &str, options: &Options) -> Read {
    let size = (text.len() / 2).isqrt();
    let (givens, rest) = text.split_at_checked(size * size)?;
    let labels = rest.strip_prefix([' ', '\t', ',', ';', ':']).unwrap_or(rest);
    if labels.len() != givens.len() {
        return None;
    }
    let is_asked_for = options.kind.is_some_and(|kind| kind.is_jigsaw());
    let touches_its_like =
        [1, size].iter().any(|&next| labels.as_bytes()[next] == labels.as_bytes()[0]);
    if !(is_asked_for || touches_its_like) || !row::is_run(givens) || !row::is_run(labels) {
        return None;
    }
    let puzzle = cells::read_jigsaw(size, &format!("{givens}{labels}"));
    let is_in_one_piece = puzzle.as_ref().is_ok_and(|puzzle| solo::write(puzzle).is_ok());
    (is_asked_for || is_in_one_piece).then_some(puzzle)
}
