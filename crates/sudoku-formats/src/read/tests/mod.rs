//! The readers as a whole, on one puzzle and its solution spelled in many ways.

mod archives;
mod documents;
mod labels;
mod leniency;
mod limits;
mod lines;
mod neighbours;
mod positions;
mod properties;
mod sheets;
mod slips;
mod tables;

use super::{Options, Prefer, Record, read_all};

const PUZZLE: &str =
    "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
const SOLUTION: &str =
    "736814925549632178218957364654281793923746851187395246875423619361579482492168537";

const NOTHING: &str = "no grid or table of numbers was found";

/// A full grid that is no solution of the puzzle.
fn other() -> String {
    SOLUTION.chars().rev().collect()
}

fn apart_from_grid(text: &str) -> String {
    format!("{text}\n\n{}", spaced(SOLUTION))
}

fn records(input: impl Into<Vec<u8>>) -> Vec<Record> {
    read_all(input, Options::default()).unwrap()
}

fn notes(record: &Record) -> Vec<String> {
    record.notes().iter().map(|note| format!("{}: {note}", note.line())).collect()
}

/// Each record as a grid on one line, or as the reason why it is none; or the input's error.
fn read_with(options: Options, input: impl Into<Vec<u8>>) -> Vec<String> {
    let spell = |record: &Record| match record.grid() {
        Ok(grid) => grid.to_string(),
        Err(error) => error.to_string(),
    };
    match read_all(input, options) {
        Ok(records) => records.iter().map(spell).collect(),
        Err(error) => vec![error.to_string()],
    }
}

fn read(input: impl Into<Vec<u8>>) -> Vec<String> {
    read_with(Options::default(), input)
}

fn read_solutions(input: impl Into<Vec<u8>>) -> Vec<String> {
    read_with(Options::default().prefer(Prefer::Solution), input)
}

/// The lines at which the records start.
fn lines_of(input: impl Into<Vec<u8>>) -> Vec<u64> {
    read_all(input, Options::default()).unwrap().iter().map(Record::line).collect()
}

/// The grid with each row set in `pattern`: a cell for each `@`, and for `§` or `¶` the row's
/// number or letter, or for `°` its number from 0.
fn rows(grid: &str, blank: &str, pattern: &str) -> String {
    let mut cells = grid.chars().map(|c| if c == '.' { blank.into() } else { c.to_string() });
    let mut text = String::new();
    for row in 0..grid.len() as u8 / 9 {
        text.extend(pattern.chars().map(|sign| match sign {
            '@' => cells.next().unwrap(),
            '°' => row.to_string(),
            '§' => (row + 1).to_string(),
            '¶' => char::from(b'A' + row).to_string(),
            _ => sign.to_string(),
        }));
        text.push('\n');
    }
    text
}

/// Nine rows with `separator` between the cells.
fn joined(grid: &str, blank: &str, separator: &str) -> String {
    rows(grid, blank, &["@"; 9].join(separator))
}

fn spaced(grid: &str) -> String {
    joined(grid, "0", " ")
}

/// The rows with `rule` between their bands.
fn banded(rows: &str, rule: &str) -> String {
    let lines: Vec<_> = rows.split_inclusive('\n').collect();
    lines.chunks(3).map(<[_]>::concat).collect::<Vec<_>>().join(&format!("{rule}\n"))
}

/// The rows with `rule` above, between and below their bands.
fn framed(rows: &str, rule: &str) -> String {
    format!("{rule}\n{}{rule}\n", banded(rows, rule))
}

/// Every input gives just these records. All that do not are shown.
#[track_caller]
fn assert_all_read(expected: &[&str], inputs: impl IntoIterator<Item = String>) {
    let misread = |input: String| {
        let found = read(input.as_str());
        (found != expected).then(|| format!("{input}\nwas read as {found:?}\n\n"))
    };
    let faults: String = inputs.into_iter().filter_map(misread).collect();
    assert!(faults.is_empty(), "expected {expected:?}, but\n{faults}");
}
