//! One entry as it was written, and the step from rows of them to a [`Table`].
//!
//! Some entries mean nothing alone: `12`, `-1` and `x` are blanks only in a table full of them.

use sudoku_core::grid::{Entry, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Number(i64),
    /// An empty cell, with the character that stood for it.
    Blank(u8),
    /// Nothing between two separators: an empty cell, or the margin round the grid.
    Void,
    Text(Box<str>),
}

/// A sign that stands in fewer cells than this is a slip, and no convention.
const MANY: usize = 9;

impl Field {
    pub(super) const BLANK: Self = Self::Blank(b'.');

    #[inline]
    pub(super) fn from_char(character: char) -> Self {
        match character {
            '0'..='9' => Self::Number(i64::from(character as u8 - b'0')),
            '.' | '-' | '_' | '*' | '?' | 'x' | 'X' => Self::Blank(character as u8),
            _ => Self::Text(character.to_string().into()),
        }
    }

    pub(super) fn parse(token: &str) -> Self {
        let token = token.trim().trim_matches(['"', '\'', '`']).trim();
        // Markdown's bold, and SudoCue's sign for the player's own entry.
        let token = match *token.as_bytes() {
            [] => return Self::Void,
            [byte] => return Self::from_char(byte.into()),
            [b'*', b'*', b'1'..=b'9', b'*', b'*'] => &token[2..3],
            [b'u', b'1'..=b'9'] => &token[1..],
            _ => token,
        };
        if ["null", "none", "nil", "nan", "na"].iter().any(|word| token.eq_ignore_ascii_case(word))
        {
            return Self::BLANK;
        }
        whole_number(token).map_or_else(|| Self::Text(token.into()), Self::Number)
    }

    /// Whether it could be meant as a cell: a blank, or a number of any size.
    pub(super) fn is_cell(&self) -> bool {
        match self {
            Self::Number(_) | Self::Blank(_) => true,
            Self::Void => false,
            Self::Text(text) => {
                text.ends_with(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok()
            }
        }
    }

    /// Whether it is a word of prose or of a program, which no slip of a finger would make.
    pub(super) fn is_word(&self) -> bool {
        let weight = |letter: char| if letter.is_ascii() { 1 } else { 2 };
        let Self::Text(text) = self else { return false };
        text.chars().filter(|c| c.is_alphabetic()).map(weight).sum::<usize>() >= 3
            || text.contains('=')
    }

    #[inline]
    pub(super) fn is_void(&self) -> bool {
        matches!(self, Self::Void)
    }

    /// Whether it is two or more candidates, ascending.
    fn is_group(&self) -> bool {
        matches!(self, Self::Number(number @ 12..) if number.to_string().as_bytes().is_sorted_by(|a, b| a < b))
    }

    fn is_cross(&self) -> bool {
        matches!(self, Self::Blank(b'x' | b'X'))
    }

    #[inline]
    fn entry(&self) -> Entry<'_> {
        match self {
            Self::Number(number) => Entry::Number(*number),
            Self::Blank(_) | Self::Void => Entry::Blank,
            Self::Text(text) => Entry::Text(text),
        }
    }
}

/// `5`, `5.`, `5,0` or `5.000e+00`; but not `05`, which is two cells run together.
fn whole_number(token: &str) -> Option<i64> {
    if matches!(token.as_bytes(), [b'0', b'0'..=b'9', ..]) {
        return None;
    }
    if let Ok(number) = token.parse() {
        return Some(number);
    }
    // A float would round 4.99999999999999999 to 5, so the figures are counted in the text.
    let mantissa = token.split(['e', 'E']).next()?;
    let figures = mantissa.bytes().filter(u8::is_ascii_digit).collect::<Vec<_>>();
    let value: f64 = token.replacen(',', ".", 1).parse().ok()?;
    let exact = figures.iter().skip(15).all(|&figure| figure == b'0');
    (exact && value.fract() == 0.0 && value.abs() < 1e15).then_some(value as i64)
}

/// The table that these rows spell.
pub(super) fn to_table<'a>(rows: impl Iterator<Item = &'a [Field]> + Clone) -> Table {
    let mut table = Table::default();
    let fields = rows.clone().flatten();
    let many =
        |sign: fn(&Field) -> bool| fields.clone().filter(|field| sign(field)).count() >= MANY;
    let all_but_digits = |sign: fn(&Field) -> bool| {
        many(sign)
            && fields.clone().all(|field| sign(field) || matches!(field, Field::Number(1..=9)))
    };
    let blanks =
        all_but_digits(Field::is_group) || all_but_digits(|field| *field == Field::Number(-1));
    let crosses = many(Field::is_cross);
    for row in rows {
        table.push_row(row.iter().map(|field| match field {
            Field::Number(..0 | 10..) if blanks => Entry::Blank,
            _ if field.is_cross() && !crosses => Entry::Text("x"),
            _ => field.entry(),
        }));
    }
    table
}

/// The table of cells that stood on one line: nine rows if there are 81, and otherwise one.
pub(super) fn fold(fields: &[Field]) -> Table {
    to_table(fields.chunks(if fields.len() == 81 { 9 } else { fields.len().max(1) }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_compared_by_value_and_never_rounded() {
        for token in
            ["5", " \"5\" ", "5.", "5.0", "5,0", "+5", "5.000000000000000000e+00", "u5", "**5**"]
        {
            assert_eq!(Field::parse(token), Field::Number(5), "{token}");
        }
        assert_eq!(Field::parse("1.000e+01"), Field::Number(10));
        for token in ["4.5", "4.99999999999999999999", "05", "1e15", "inf", "99999999999999999999"]
        {
            assert_eq!(Field::parse(token), Field::Text(token.into()));
        }
    }
}
