//! A grid on one line, alone or among other things: an ID, a rating, a link, a remark.

use sudoku_core::grid::Grid;

use super::field::{Field, fold};
use super::record::Content;

/// A shorter run of cells could be a hash or an ID.
const SHORTEST: usize = 45;

/// The words of the line that are meant as grids, whether or not they are sound.
pub(super) fn grid_words(line: &str) -> impl Iterator<Item = &str> {
    let line = if line.len() < SHORTEST { "" } else { line };
    let ends_word = |c: char| c.is_ascii_whitespace() || ",;:=&?#|/\"'`()[]{}<>".contains(c);
    line.split(ends_word).filter(|word| is_grid_word(word))
}

pub(super) fn is_grid_word(word: &str) -> bool {
    if word.len() < SHORTEST || word.contains(' ') {
        return false;
    }
    let cells = word.bytes().filter(|&byte| is_cell(byte) || byte == b'+').count();
    // A ruled line has no digits, and a sentence of dots is not 81 long.
    let has_content =
        word.bytes().any(|byte| byte.is_ascii_digit()) || word.as_bytes() == [b'.'; 81];
    let has_dashes_for_rule = word.matches('-').count() > 20 && word.len() < 72;
    has_content && 10 * cells >= 9 * word.len().min(81) && !has_dashes_for_rule
}

/// What a grid word spells.
pub(super) fn read(word: &str) -> Content {
    if let Some(grid) = word.as_bytes().try_into().ok().and_then(Grid::from_line) {
        return Content::Line(grid);
    }
    if let Some(cells) = pencil_marks(word.as_bytes()) {
        return Content::Table(fold(&cells));
    }
    // HoDoKu puts `+` before the player's own entries.
    let is_entry_sign = |at: usize| matches!(word.as_bytes()[at..], [b'+', b'1'..=b'9', ..]);
    let signs = word.char_indices().filter(|&(at, _)| !is_entry_sign(at));
    let mut cells: Vec<_> = signs.map(|(_, sign)| Field::from_char(sign)).collect();
    // A remark may follow at once, but one stray letter may have shifted the cells.
    let is_text = |cell: &Field| matches!(cell, Field::Text(_));
    if cells.len() > 82 && !cells[..81].iter().any(is_text) && cells[81..83].iter().all(is_text) {
        cells.truncate(81);
    }
    Content::Table(fold(&cells))
}

/// Nine characters a cell, each its digit or a dot. A lone candidate counts as a given.
fn pencil_marks(word: &[u8]) -> Option<Vec<Field>> {
    let in_place = |(place, &byte): (usize, &u8)| {
        matches!(byte, b'.' | b'0') || byte == b'1' + (place % 9) as u8
    };
    let cell = |marks: &[u8]| match marks.iter().filter(|&&mark| mark > b'0').collect::<Vec<_>>()[..]
    {
        [&digit] => Field::from_char(digit.into()),
        _ => Field::BLANK,
    };
    (word.len() == 729 && word.iter().enumerate().all(in_place))
        .then(|| word.chunks(9).map(cell).collect())
}

/// Whether this character alone is a cell.
pub(super) fn is_cell(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'_' | b'*' | b'x' | b'X')
}
