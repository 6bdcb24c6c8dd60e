//! What a typed line asks for.

use std::str::FromStr;

use sudoku_core::grid::Cell;
use sudoku_game::game::{Action, ParseActionError, parse_cell};

pub(super) const HELP: &str = "\
A3 6         put 6 in row A, column 3 (also a3=6 or r1c3 6)
A3 0         erase it
note A3 12   make 1 and 2 the notes of A3; note A3 0 clears them
fill         note every candidate not crossed out; fill all brings those back too
notes        list the notes
colour       colour A3 green, purple, yellow, blue or none; colour none clears all
undo, redo   as far as you like; restart goes back to the start
hint         where to look; again, the technique; again, the step; again, play it
check        name any mistakes
read A3      say what is in a cell; also read row A, read column 3, read box 1
board        draw the board
quiet        stop or start drawing the board after every move
status       the level, the time played and the digits left
line         the position as one line, to paste elsewhere
q            quit; every move is saved, and --resume continues the game";

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Command {
    Act(Action),
    /// A line that is not understood, and why.
    Bad(String),
    Board,
    Check,
    Help,
    Hint,
    Line,
    Notes,
    Nothing,
    Quiet,
    Quit,
    ReadCell(Cell),
    /// A row, column, box or diagonal, by its name.
    ReadHouse(String),
    Status,
}

impl FromStr for Command {
    type Err = ParseActionError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let line: String = line.chars().map(narrow).collect();
        let lower = line.to_ascii_lowercase();
        Ok(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Nothing,
            [comment, ..] if comment.starts_with('#') => Self::Nothing,
            ["q" | "quit" | "exit"] => Self::Quit,
            ["help" | "h" | "?"] => Self::Help,
            ["board"] => Self::Board,
            ["check"] => Self::Check,
            ["hint"] => Self::Hint,
            ["line"] => Self::Line,
            ["notes"] => Self::Notes,
            ["quiet"] => Self::Quiet,
            ["status"] => Self::Status,
            ["read", cell] => Self::ReadCell(parse_cell(cell)?),
            ["read", ref words @ ..] => Self::ReadHouse(words.join(" ")),
            // Hints build on what is ruled out, so only they may rule things out.
            _ if lower.contains("exclude") => {
                return Err(ParseActionError::Unknown("exclude".into()));
            }
            _ => Self::Act(line.parse()?),
        })
    }
}

/// The ASCII form of a full-width character, as East Asian keyboards type them.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}
