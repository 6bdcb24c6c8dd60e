//! Cells as they are written, to values. The set of symbols in a puzzle tells its alphabet.

use sudoku_core::kind::{Layout, Puzzle, Square, Symbols};

use super::FormatError;

/// What stands for a blank in any alphabet. `0` does too, unless it is the first hex digit.
const BLANKS: [&str; 7] = ["", ".", "*", "_", "-", "?", "-1"];

pub(crate) fn is_blank(cell: &str) -> bool {
    BLANKS.contains(&cell)
}

/// Each character of a text as a cell.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// The puzzle that these cells spell, in reading order.
pub(crate) fn read(layout: Layout, cells: &[&str]) -> Result<Puzzle, FormatError> {
    let (size, symbols) = (layout.size(), alphabet(cells, layout.size()));
    let value = |(index, &cell): (usize, &&str)| {
        let value = match cell.parse::<char>() {
            _ if is_blank(cell) || (cell == "0" && symbols.value('0').is_none()) => Some(0),
            _ if symbols == Symbols::NUMBERS => cell.parse().ok(),
            symbol => symbol.ok().and_then(|symbol| symbols.value(symbol)),
        };
        value.filter(|&value| usize::from(value) <= size).ok_or_else(|| FormatError::Symbol {
            square: Square::from_index(index, size),
            found: cell.to_owned(),
            symbols: symbols.range(size),
        })
    };
    let values = cells.iter().enumerate().map(value).collect::<Result<_, _>>()?;
    Ok(Puzzle::new(layout, values)?.with_symbols(symbols))
}

/// The alphabet that most of the cells are in, so that one slip is named as a slip.
fn alphabet(cells: &[&str], size: usize) -> Symbols {
    let count =
        |test: &dyn Fn(&[u8]) -> bool| cells.iter().filter(|cell| test(cell.as_bytes())).count();
    let digits = count(&|cell| matches!(cell, [b'1'..=b'9']));
    let numbers = count(&|cell| matches!(cell, [b'1'..=b'9', b'0'..=b'9']));
    let capitals = count(&|cell| matches!(cell, [b'A'..=b'Z']));
    let small_letters = count(&|cell| matches!(cell, [b'a'..=b'z']));
    let letters = capitals + small_letters;
    // A value stands once in each row, but blanks are many. With 0 as a value, the last letter of
    // the usual alphabet is not used.
    let zeros = count(&|cell| cell == b"0");
    let last = Symbols::DIGITS.spell(size as u8);
    let is_zero_a_value = size > 9
        && (1..=size).contains(&zeros)
        && !cells.iter().any(|cell| cell.eq_ignore_ascii_case(&last));
    let symbols = if numbers > letters && size > 9 {
        return Symbols::NUMBERS;
    } else if letters > LETTERS_PER_STRAY_DIGIT * digits {
        Symbols::LETTERS
    } else if is_zero_a_value {
        Symbols::HEX
    } else {
        Symbols::DIGITS
    };
    if small_letters > capitals { symbols.lower_case() } else { symbols }
}

/// Among so many letters a digit is a slip. Even a 25x25 has a digit for every two letters.
const LETTERS_PER_STRAY_DIGIT: usize = 8;

/// A jigsaw: a character for each given or blank, and then one for each cell's region.
pub(crate) fn read_jigsaw(size: usize, text: &str) -> Result<Puzzle, FormatError> {
    let cells: Vec<_> = characters(text).take(size * size).collect();
    let labels: Vec<_> = text.chars().skip(size * size).map(|label| label as usize).collect();
    read(Layout::jigsaw(size, &labels)?, &cells)
}
