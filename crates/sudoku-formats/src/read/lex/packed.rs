//! Other programs' own codes for a position: HoDoKu lines, packed links and OpenSudoku exports.

use sudoku_core::grid::{Cell, Digit, DigitSet, Grid, InPlay};

use super::{runs, solo};
use crate::kinds::{fpuzzles, killer};
use crate::read::model::{Content, Field, Layout, Prefer, Record, RecordError, content, digits_in};

/// The record in a line or a field, if it is in one of these codes.
pub(super) fn read(line: u64, text: &str, prefer: Prefer) -> Option<Record> {
    if !text.contains([':', '=', '#', 'S', '/']) {
        return None;
    }
    let text = text.trim();
    let record = if let Some(cells) = wiki_cells(text) {
        of_game(line, sudokuwiki(cells), "SudokuWiki link", prefer)
    } else if let Some(cells) = exchange_cells(text) {
        content::of_line(line, &sudoku_exchange(cells))
    } else if is_export(text) {
        of_game(line, opensudoku(text), "OpenSudoku game", prefer)
    } else if let Some(puzzle) = killer::read_code(text).or_else(|| fpuzzles::read_link(text)) {
        Record::of_kind(line, puzzle)
    } else if let Some(record) = solo::read(line, text) {
        record
    } else {
        return hodoku(line, text);
    };
    Some(record.laid_out(Layout::Packed))
}

/// One cell of a game in play.
enum Square {
    Given(Digit),
    Entry(Digit),
    /// With the player's marks, if there are any.
    Empty(DigitSet),
}

/// The puzzle of a game or, for a caller who wants solutions, what the player has made of it.
fn of_game(line: u64, squares: Option<Vec<Square>>, what: &str, prefer: Prefer) -> Record {
    let Some(squares) = squares.filter(|squares| squares.len() == 81) else {
        let message = format!("the {what} is damaged: it does not spell 81 cells");
        return Record::unreadable(line, RecordError::Packed(message));
    };
    let mut givens = Grid::EMPTY;
    for (cell, square) in Cell::all().zip(&squares) {
        if let Square::Given(digit) = square {
            givens.set(cell, Some(*digit));
        }
    }
    let mut position = InPlay::new(givens);
    for (cell, square) in Cell::all().zip(squares) {
        match square {
            Square::Entry(digit) => position.enter(cell, digit),
            Square::Empty(marks) if !marks.is_empty() => position.mark(cell, marks),
            _ => {}
        }
    }
    let grid = if prefer == Prefer::Solution { *position.grid() } else { givens };
    let mut record = Record::new(line, Content::Line(grid));
    record.set_position(position);
    record
}

/// The digits whose bits are set, the lowest standing for 1.
fn digits_of_bits(bits: u16) -> Option<DigitSet> {
    let digits = Digit::all().filter(|digit| (bits >> digit.index()) & 1 == 1).collect();
    (bits >> 9 == 0).then_some(digits)
}

fn letters_and_digits(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or(text)
}

/// What follows `bd=S9B` in a link, or `S9B` in the bare code.
fn wiki_cells(text: &str) -> Option<&str> {
    let cells = text.strip_prefix("S9B").or_else(|| Some(text.split_once("bd=S9B")?.1))?;
    Some(letters_and_digits(cells))
}

/// Two figures in base 36 for each cell.
fn sudokuwiki(cells: &str) -> Option<Vec<Square>> {
    let square = |at: usize| match u16::from_str_radix(cells.get(at..at + 2)?, 36).ok()? {
        0 => Some(Square::Empty(DigitSet::EMPTY)),
        given @ 1..=9 => Digit::new(given as u8).map(Square::Given),
        entry @ 10..=18 => Digit::new(entry as u8 - 9).map(Square::Entry),
        marks => digits_of_bits(marks - 18).map(Square::Empty),
    };
    (0..cells.len()).step_by(2).map(square).collect()
}

/// What follows `s=` in a link, unless it is plain digits.
fn exchange_cells(text: &str) -> Option<&str> {
    let (_, address) = text.split_once("sudokuexchange.com")?;
    let cells = address.split(['?', '&']).find_map(|parameter| parameter.strip_prefix("s="))?;
    let cells = letters_and_digits(cells);
    cells.contains(char::is_alphabetic).then_some(cells)
}

/// Each character is a number below 60: its ones are a cell, and its tens count the blanks after it.
fn sudoku_exchange(cells: &str) -> Vec<Field> {
    let mut fields = Vec::new();
    for sign in cells.chars() {
        let number = sign.to_digit(36).unwrap_or(0) + if sign.is_lowercase() { 26 } else { 0 };
        fields.push(Field::Number((number % 10).into()));
        fields.extend((0..number / 10).map(|_| Field::BLANK));
    }
    fields
}

/// Whether it is the `data` of a game in OpenSudoku's export.
pub(crate) fn is_export(text: &str) -> bool {
    text.starts_with("version:") && text.contains('|')
}

/// `version: N`, then `value|notes|editable|` for each cell. Later versions have two sets of notes.
fn opensudoku(text: &str) -> Option<Vec<Square>> {
    let (version, cells) = text.strip_prefix("version:")?.trim().split_once([' ', '\n'])?;
    let fields: Vec<_> = cells.trim().trim_end_matches('|').split('|').collect();
    let marks = |notes: &&str| match version {
        "1" => Some(digits_in(notes)),
        _ => digits_of_bits(notes.parse().ok()?),
    };
    let square = |fields: &[&str]| {
        let [value, notes @ .., editable] = fields else { return None };
        let marks: Vec<_> = notes.iter().map(marks).collect::<Option<_>>()?;
        match (value.parse().ok()?, *editable) {
            (0, _) => Some(Square::Empty(marks.into_iter().flatten().collect())),
            (digit, "0") => Digit::new(digit).map(Square::Given),
            (digit, "1") => Digit::new(digit).map(Square::Entry),
            _ => None,
        }
    };
    let width = if fields.len() == 4 * 81 { 4 } else { 3 };
    fields.chunks(width).map(square).collect()
}

/// `:technique:digits:cells:removed:`, where each removed candidate is its digit, row and column.
fn hodoku(line: u64, text: &str) -> Option<Record> {
    let mut fields = text.strip_prefix(':')?.split(':').skip(2);
    let [cells] = runs::grids_in(fields.next()?)[..] else { return None };
    let mut record = runs::read(line, cells);
    let Ok(mut position) = record.position() else { return Some(record) };
    for removed in fields.next().unwrap_or("").split_whitespace() {
        let Some((cell, digit)) = candidate(removed) else {
            let message = format!("`{removed:.9}` is not a candidate's digit, row and column");
            record.details().position = Some(Box::new(Err(RecordError::Packed(message))));
            return Some(record);
        };
        position.rule_out(cell, digit);
    }
    record.set_position(position);
    Some(record)
}

fn candidate(text: &str) -> Option<(Cell, Digit)> {
    let digits: Vec<_> = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    let [digit, row, column] = digits[..] else { return None };
    Some((Cell::new(row.index(), column.index())?, digit))
}
