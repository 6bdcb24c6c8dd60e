//! Actions as text. The line game and the save share this one spelling.
//!
//! ```text
//! action = "undo" | "redo" | move ("&" move)...
//! move   = cell digit | cell "0" | "erase" cell | "note" cell digit... | "fill" ["all"] | "restart"
//!        | "colour" [cell] "none" | "colour" cell colour | "exclude" (cell digit)...
//! cell   = "A1" to "I9" | "r1c1" to "r9c9"
//! ```
//!
//! Case is ignored, and words are separated by spaces, `=`, `,` or `:`.

use std::fmt;
use std::str::FromStr;

use sudoku_core::grid::{Cell, Digit, DigitSet, Notation};
use sudoku_core::prose::any_of;

use super::{Action, Colour, Move};

/// Why some text is not an action. The words that it quotes are short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseActionError {
    /// The first word is neither a cell nor a command.
    #[error("`{0}` is not a cell or a command. Type a move such as `A3 6`, or `help`.")]
    Unknown(String),
    /// A word should have named a cell.
    #[error("`{0}` is not a cell. Rows are A to I and columns 1 to 9, as in `A3 6`.")]
    Cell(String),
    /// A word should have been a digit.
    #[error("`{0}` is not a value. Use 1 to 9, or 0 to erase.")]
    Value(String),
    /// A word should have named a colour.
    #[error("`{0}` is not a colour. Use {names}, or none.", names = any_of(Colour::ALL.iter().map(|colour| colour.name())))]
    Colour(String),
    /// The text stops short; this is an example of the whole.
    #[error("Something is missing. Type it like this: `{0}`.")]
    Incomplete(String),
    /// The text goes on after a whole action.
    #[error("`{0}` is one word too many. Type one move or command on a line.")]
    Extra(String),
}

/// A cell as the game spells it: `A3`.
pub fn cell_name(cell: Cell) -> impl fmt::Display {
    cell.named(Notation::Lettered)
}

/// Reads `A3` or `r1c3`.
pub fn parse_cell(word: &str) -> Result<Cell, ParseActionError> {
    word.parse().map_err(|_| ParseActionError::Cell(quoted(word)))
}

fn quoted(word: &str) -> String {
    const LONGEST: usize = 20;
    let start: String = word.chars().take(LONGEST).collect();
    format!("{}{}", start.escape_debug(), if start.len() < word.len() { "..." } else { "" })
}

/// A digit, or none for the `0` that erases.
fn parse_value(word: &str) -> Result<Option<Digit>, ParseActionError> {
    match *word.as_bytes() {
        [value @ b'0'..=b'9'] => Ok(Digit::new(value - b'0')),
        _ => Err(ParseActionError::Value(quoted(word))),
    }
}

fn parse_notes(words: &[&str]) -> Result<DigitSet, ParseActionError> {
    if words == ["0"] {
        return Ok(DigitSet::EMPTY);
    }
    let digits = words.iter().flat_map(|word| {
        word.chars()
            .map(|c| Digit::from_char(c).ok_or_else(|| ParseActionError::Value(quoted(word))))
    });
    digits.collect()
}

fn parse_colour(word: &str) -> Result<Option<Colour>, ParseActionError> {
    match Colour::ALL.iter().find(|colour| word.eq_ignore_ascii_case(colour.name())) {
        Some(&colour) => Ok(Some(colour)),
        None if word.eq_ignore_ascii_case("none") => Ok(None),
        None => Err(ParseActionError::Colour(quoted(word))),
    }
}

fn parse_candidate(pair: &[&str]) -> Result<(Cell, Digit), ParseActionError> {
    let incomplete = || ParseActionError::Incomplete("exclude A3 6".into());
    let [cell, digit] = pair else { return Err(incomplete()) };
    Ok((parse_cell(cell)?, parse_value(digit)?.ok_or_else(incomplete)?))
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use ParseActionError::{Extra, Incomplete, Unknown};

        if text.contains('&') {
            let one = |text: &str| match text.parse()? {
                Self::Play(played) => Ok(played),
                other => Err(Extra(other.to_string())),
            };
            return Ok(Self::Play(Move::Each(text.split('&').map(one).collect::<Result<_, _>>()?)));
        }
        let is_separator = |c: char| c.is_whitespace() || matches!(c, '=' | ',' | ':');
        let words: Vec<_> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        let Some((first, rest)) = words.split_first() else {
            return Err(Incomplete("A3 6".into()));
        };
        let played = match (first.to_ascii_lowercase().as_str(), rest) {
            ("undo", []) => return Ok(Self::Undo),
            ("redo", []) => return Ok(Self::Redo),
            ("fill", []) => Move::FillNotes,
            ("fill", [all]) if all.eq_ignore_ascii_case("all") => Move::FillAllNotes,
            ("colour" | "color", [cell, colour]) => {
                Move::Colour(parse_cell(cell)?, parse_colour(colour)?)
            }
            ("colour" | "color", [none]) if parse_colour(none) == Ok(None) => Move::ClearColours,
            ("colour" | "color", [_, _, extra, ..]) => return Err(Extra(quoted(extra))),
            ("colour" | "color", _) => return Err(Incomplete("colour A3 green".into())),
            ("restart", []) => Move::Restart,
            ("undo" | "redo" | "fill" | "restart", [extra, ..]) | ("erase", [_, extra, ..]) => {
                return Err(Extra(quoted(extra)));
            }
            ("erase", []) => return Err(Incomplete("erase A3".into())),
            ("erase", [cell]) => Move::Erase(parse_cell(cell)?),
            ("note" | "notes", [] | [_]) => return Err(Incomplete("note A3 12".into())),
            ("note" | "notes", [cell, notes @ ..]) => {
                Move::Note(parse_cell(cell)?, parse_notes(notes)?)
            }
            ("exclude", [_, ..]) => {
                Move::RuleOut(rest.chunks(2).map(parse_candidate).collect::<Result<_, _>>()?)
            }
            _ if !first.contains(|c: char| c.is_ascii_digit()) => {
                return Err(Unknown(quoted(first)));
            }
            _ => match (parse_cell(first)?, rest) {
                (cell, []) => return Err(Incomplete(format!("{} 6", cell_name(cell)))),
                (cell, [value]) => match parse_value(value)? {
                    Some(digit) => Move::Enter(cell, digit),
                    None => Move::Erase(cell),
                },
                (_, [_, extra, ..]) => return Err(Extra(quoted(extra))),
            },
        };
        Ok(Self::Play(played))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Play(played) => played.fmt(f),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enter(cell, digit) => write!(f, "{} {digit}", cell_name(*cell)),
            Self::Erase(cell) => write!(f, "{} 0", cell_name(*cell)),
            Self::Note(cell, DigitSet::EMPTY) => write!(f, "note {} 0", cell_name(*cell)),
            Self::Note(cell, notes) => {
                write!(f, "note {} ", cell_name(*cell))?;
                notes.iter().try_for_each(|digit| digit.fmt(f))
            }
            Self::FillNotes => f.write_str("fill"),
            Self::FillAllNotes => f.write_str("fill all"),
            Self::Colour(cell, colour) => {
                write!(f, "colour {} {}", cell_name(*cell), colour.map_or("none", Colour::name))
            }
            Self::ClearColours => f.write_str("colour none"),
            Self::Each(moves) => {
                let spelled = moves.iter().map(Self::to_string).filter(|text| !text.is_empty());
                f.write_str(&spelled.collect::<Vec<_>>().join(" & "))
            }
            Self::Restart => f.write_str("restart"),
            Self::RuleOut(candidates) => {
                f.write_str("exclude")?;
                candidates
                    .iter()
                    .try_for_each(|(cell, digit)| write!(f, " {} {digit}", cell_name(*cell)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        text.parse::<Action>().map_or_else(|error| error.to_string(), |action| action.to_string())
    }

    #[test]
    fn a_move_may_be_typed_in_many_ways() {
        for text in ["A3 6", "a3 6", "A3=6", "r1c3 6", "R1C3 = 6", " A3,\t6\r", "A3: 6"] {
            assert_eq!(read(text), "A3 6", "{text}");
        }
        assert_eq!(["Erase a3", "A3 0"].map(read), ["A3 0"; 2]);
        assert_eq!(["note a3 21", "NOTES r1c3 1, 2"].map(read), ["note A3 12"; 2]);
    }

    #[test]
    fn each_typing_error_has_its_own_message() {
        for (text, told) in [
            ("A10 5", "`A10` is not a cell."),
            ("A3x 1", "`A3x` is not a cell."),
            ("J1 1", "`J1` is not a cell."),
            ("A36", "`A36` is not a cell."),
            ("A1 x", "`x` is not a value."),
            ("A1 12", "`12` is not a value."),
            ("A1 -1", "`-1` is not a value."),
            ("note A1 10", "`10` is not a value."),
            ("b2", "`B2 6`"),
            ("=", "`A3 6`"),
            ("note A1", "`note A3 12`"),
            (
                "colour A1 pink",
                "`pink` is not a colour. Use green, purple, yellow or blue, or none.",
            ),
            ("color A1", "`colour A3 green`"),
            ("colour A1 blue 2", "`2` is one word too many."),
            ("erase", "`erase A3`"),
            ("exclude A1", "`exclude A3 6`"),
            ("exclude A1 0", "`exclude A3 6`"),
            ("A1 1 2", "`2` is one word too many."),
            ("A1 1 & undo", "`undo` is one word too many."),
            ("undo 3", "`3` is one word too many."),
            ("erase A1 A2", "`A2` is one word too many."),
            ("solve", "`solve` is not a cell or a command."),
        ] {
            assert!(read(text).contains(told), "{text}: {}", read(text));
        }
    }

    #[test]
    fn quoted_words_are_short_and_harmless() {
        assert!(read("\x1b[2J 1").starts_with("`\\u{1b}[2J` is"));
        assert!(read(&"é".repeat(9000)).starts_with(&format!("`{}...` is", "é".repeat(20))));
    }
}
