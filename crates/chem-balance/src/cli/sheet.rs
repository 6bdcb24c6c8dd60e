//! A class's spreadsheet, saved as text: its separator, its header, and which of its columns hold
//! the names and the equations.

use std::mem::take;

use chem_balance::ParseErrorKind::{Empty, EmptySide, MissingArrow};
use chem_balance::{NoteKind, Species, parse};
use csv_core::{ReadFieldResult, ReaderBuilder};

/// On a tie the earlier is taken, since a name may hold a comma.
pub(crate) const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// Words in the headings of names, the best first.
const NAME_WORDS: [&str; 6] = ["name", "surname", "student", "pupil", "email", "id"];

/// Splits lines into cells. A quoted cell may run over several lines.
pub(crate) struct Splitter {
    reader: csv_core::Reader,
    cells: Vec<String>,
    cell: Vec<u8>,
}

impl Splitter {
    pub(crate) fn new(separator: char) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator as u8).build();
        Self { reader, cells: Vec::new(), cell: Vec::new() }
    }

    /// The cells of the row that this line ends, or `None` while a quote is open.
    pub(crate) fn feed(&mut self, line: &str) -> Option<Vec<String>> {
        let line = format!("{line}\n");
        let (mut input, mut buffer) = (line.as_bytes(), vec![0; line.len()]);
        while !input.is_empty() {
            let (result, read, written) = self.reader.read_field(input, &mut buffer);
            input = &input[read..];
            self.cell.extend_from_slice(&buffer[..written]);
            if let ReadFieldResult::Field { record_end } = result {
                let cell = String::from_utf8_lossy(&take(&mut self.cell)).replace('\n', " ");
                self.cells.push(cell);
                if record_end {
                    return Some(take(&mut self.cells));
                }
            }
        }
        None
    }
}

/// The layout of a sheet.
pub(crate) struct Sheet {
    pub(crate) separator: char,
    /// Which of the first lines is the header. Those before it are titles.
    pub(crate) header: Option<usize>,
    headings: Vec<String>,
    names: Vec<usize>,
    /// The columns of equations. Unless one was chosen, more are added as they are met.
    answers: Vec<usize>,
    is_chosen: bool,
}

/// One equation of a row.
pub(crate) struct Entry {
    pub(crate) text: String,
    pub(crate) name: String,
    /// Its heading, if the sheet has several columns of equations.
    pub(crate) column: String,
}

impl Sheet {
    /// The layout of the file that begins with these lines, or `None` for an equation a line.
    ///
    /// `is_sheet` is set if the file's name says so.
    pub(crate) fn detect(
        lines: &[&str],
        column: Option<&str>,
        is_sheet: bool,
    ) -> Result<Option<Self>, String> {
        let is_sheet = is_sheet || column.is_some();
        let Some(separator) = separator(lines).or(is_sheet.then_some(',')) else { return Ok(None) };
        let rows = split(lines, separator);
        let header = header(&rows, column, is_sheet);
        if !is_sheet && header.is_none() && !is_list_of_names(lines, &rows) {
            return Ok(None);
        }
        let headings = header.map(|row| rows[row].clone()).unwrap_or_default();
        let headings: Vec<String> = headings.iter().map(|cell| cell.trim().into()).collect();
        let body = &rows[header.map_or(0, |row| row + 1)..];
        let widest = body.iter().map(Vec::len).max().unwrap_or(0);
        let width = if header.is_some() { headings.len() } else { widest.max(1) };
        let has_equation = |index: &usize| {
            body.iter().filter_map(|row| row.get(*index)).any(|cell| is_equation(cell))
        };
        let mut answers: Vec<_> = match column {
            Some(column) => vec![find_column(column, &headings)?],
            None => (0..width).filter(has_equation).collect(),
        };
        if answers.is_empty() {
            answers.push(width - 1);
        }
        let names = name_columns(&headings, body, &answers);
        Ok(Some(Self { separator, header, headings, names, answers, is_chosen: column.is_some() }))
    }

    /// Whether the header is surely one, and not a student's row that has no equation.
    pub(crate) fn is_header_certain(&self) -> bool {
        let is_known = |heading: &String| {
            NAME_WORDS.iter().chain(&["answer", "equation"]).any(|word| has_word(heading, word))
        };
        self.is_chosen || self.headings.iter().any(is_known)
    }

    /// The row's equations. A missing one is an empty text, so that it is reported in its place.
    pub(crate) fn entries(&mut self, mut cells: Vec<String>) -> Vec<Entry> {
        // A Markdown table has a row of dashes under its header.
        if cells.iter().all(|cell| cell.trim().trim_matches(['-', ':']).is_empty()) {
            return Vec::new();
        }
        // A row typed by hand may have a separator, unquoted, in its last cell.
        let width = self.headings.len();
        if width > 0 && cells.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
            let last = cells.split_off(width - 1).join(&self.separator.to_string());
            cells.push(last);
        }
        for (index, cell) in cells.iter().enumerate() {
            let is_known = self.answers.contains(&index) || self.names.contains(&index);
            if !self.is_chosen && !is_known && is_equation(cell) {
                self.answers.push(index);
            }
        }
        let cell = |index: usize| cells.get(index).map_or("", |cell| cell.trim());
        let name: Vec<_> = self.names.iter().map(|&index| cell(index)).collect();
        let entry = |&index: &usize| Entry {
            text: cell(index).into(),
            name: name.join(" ").trim().into(),
            column: match self.headings.get(index) {
                _ if self.answers.len() == 1 => String::new(),
                Some(heading) if !heading.is_empty() => heading.clone(),
                _ => format!("column {}", index + 1),
            },
        };
        self.answers.iter().map(entry).collect()
    }
}

/// Whether the text has an arrow and two sides, right or wrong.
pub(crate) fn is_equation(text: &str) -> bool {
    !parse(text).is_err_and(|error| matches!(error.kind(), Empty | MissingArrow | EmptySide(_)))
}

/// Each line's cells, or none if it leaves a quote open.
fn split(lines: &[&str], separator: char) -> Vec<Vec<String>> {
    let mut splitter = Splitter::new(separator);
    lines.iter().map(|line| splitter.feed(line).unwrap_or_default()).collect()
}

/// The separator that divides the most lines, if it divides more than half of them.
fn separator(lines: &[&str]) -> Option<char> {
    let (mut best, mut most) = (None, lines.len() / 2);
    for separator in SEPARATORS {
        if lines.iter().any(|line| line.contains(separator)) {
            let divided = split(lines, separator).iter().filter(|row| row.len() != 1).count();
            if divided > most {
                (best, most) = (Some(separator), divided);
            }
        }
    }
    best
}

/// The row that names the wanted column or the students, or else a row of words above the equations.
fn header(rows: &[Vec<String>], column: Option<&str>, is_sheet: bool) -> Option<usize> {
    let has_cell = |row: &Vec<String>, text: &str| row.iter().any(|cell| is_same(cell, text));
    if let Some(found) = column.and_then(|name| rows.iter().position(|row| has_cell(row, name))) {
        return Some(found);
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    // A title fills one cell alone.
    let least_headings = if is_sheet && width == 1 { 1 } else { 2 };
    for (index, row) in rows.iter().enumerate() {
        // A form's headings are its questions, which may quote an equation.
        if NAME_WORDS.iter().any(|word| has_cell(row, word)) {
            return Some(index);
        }
        if row.iter().any(|cell| cell.contains('+') || is_equation(cell)) {
            return None;
        }
        if row.iter().filter(|cell| !cell.trim().is_empty()).count() >= least_headings {
            return Some(index);
        }
    }
    None
}

/// Whether most lines are a name and then an equation. `0,5 O2 + ...` and `In acid, ...` are not.
fn is_list_of_names(lines: &[&str], rows: &[Vec<String>]) -> bool {
    let is_name = |cell: &str| {
        cell.starts_with(char::is_alphabetic)
            && !cell.contains(['+', ':', '=', '>', ')'])
            && cell.parse::<Species>().is_err()
    };
    let is_read_whole = |line: &str| {
        parse(line).is_ok_and(|reading| {
            reading.notes().iter().all(|note| note.kind() != NoteKind::Ignored)
        })
    };
    let named = lines.iter().zip(rows).filter(|(line, row)| match &row[..] {
        [first, rest @ ..] => {
            is_name(first.trim())
                && rest.iter().any(|cell| is_equation(cell))
                && !is_read_whole(line)
        }
        [] => false,
    });
    named.count() > lines.len() / 2
}

/// A column by its heading, or by its number from 1.
fn find_column(wanted: &str, headings: &[String]) -> Result<usize, String> {
    if let Some(index) = headings.iter().position(|heading| is_same(heading, wanted)) {
        return Ok(index);
    }
    match wanted.parse::<usize>() {
        Ok(number @ 1..) if headings.is_empty() || number <= headings.len() => Ok(number - 1),
        _ if headings.is_empty() => {
            Err(format!("there is no header, so no column `{wanted}`; give its number, from 1"))
        }
        _ => Err(format!("there is no column `{wanted}`, only {}", headings.join(", "))),
    }
}

/// The columns headed as names, or else the first before the equations that holds anything.
fn name_columns(headings: &[String], rows: &[Vec<String>], answers: &[usize]) -> Vec<usize> {
    for word in NAME_WORDS {
        let is_named =
            |index: &usize| has_word(&headings[*index], word) && !answers.contains(index);
        let named: Vec<_> = (0..headings.len()).filter(is_named).collect();
        if !named.is_empty() {
            return named;
        }
    }
    let is_filled = |index: &usize| {
        rows.iter().filter_map(|row| row.get(*index)).any(|cell| !cell.trim().is_empty())
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    (0..answers[0].min(width)).filter(is_filled).take(1).collect()
}

fn is_same(cell: &str, text: &str) -> bool {
    cell.trim().to_lowercase() == text.trim().to_lowercase()
}

fn has_word(heading: &str, wanted: &str) -> bool {
    heading.split(|each: char| !each.is_alphabetic()).any(|word| word.eq_ignore_ascii_case(wanted))
}
