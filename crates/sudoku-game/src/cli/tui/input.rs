//! What the keys mean, and the help that says so.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use sudoku_core::grid::{Cell, Digit};

/// What a key or a click asks for. Each screen obeys those that it has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    /// Move the cursor by so many rows and columns.
    Step(isize, isize),
    /// Move the cursor to the next or previous empty cell.
    NextEmpty {
        forward: bool,
    },
    Select(Cell),
    /// Choose a line of a menu.
    Pick(usize),
    /// Scroll by so many lines.
    Scroll(isize),
    /// A digit, written as the mode says.
    Digit(Digit),
    /// A digit, written the other way: a note in pen mode, an entry in pencil mode.
    OtherDigit(Digit),
    Accept,
    Back,
    /// While a puzzle is typed in: empty the cell before the cursor.
    Backspace,
    /// While a puzzle is typed in: empty the cell, and go on to the next.
    Blank,
    Check,
    ClearColours,
    Erase,
    Fill,
    FillAll,
    Help,
    /// Highlight the digit that is typed next.
    Highlight,
    /// Highlight the next or the previous digit.
    NextHighlight {
        forward: bool,
    },
    Hint,
    Line,
    Menu,
    NextColour,
    Pause,
    Quit,
    Redo,
    Restart,
    Suspend,
    /// Between digits and notes, or between clues and entries.
    SwitchMode,
    Undo,
}

/// How many lines PgUp and PgDn scroll.
pub(super) const PAGE: isize = 12;

pub(super) const HELP: [(&str, &str); 16] = [
    ("arrows hjkl", "move; Tab goes to the next empty cell"),
    ("1-9", "write a digit"),
    ("0 x Delete", "erase the digit, or the notes"),
    ("n Space", "digits or notes; Alt+1-9 for one note"),
    ("f F", "fill in notes; F those crossed out too"),
    ("s 1-9  [ ]", "highlight a digit; the previous, the next"),
    ("o O", "colour the cell; clear all colours"),
    ("u r", "undo, redo; R restarts"),
    ("i", "hint: where, which technique, the step"),
    ("c", "check the digits and notes for mistakes"),
    ("p", "pause the clock"),
    ("y", "the position as a line to paste"),
    ("m Esc", "menu: other games, your own puzzle"),
    ("q", "quit; every move is saved"),
    ("mouse", "click a cell, then a digit in the panel"),
    ("marks", "! mistake   * look here   > changes here"),
];

/// While a puzzle is typed in, some keys mean what they do in any text.
pub(super) fn meaning_in_editor(key: KeyEvent) -> Option<Input> {
    match key.code {
        KeyCode::Char(' ' | '0' | '.') => Some(Input::Blank),
        KeyCode::Backspace => Some(Input::Backspace),
        KeyCode::Tab | KeyCode::BackTab => Some(Input::SwitchMode),
        _ => meaning(key),
    }
}

pub(super) fn meaning(key: KeyEvent) -> Option<Input> {
    if key.modifiers == KeyModifiers::CONTROL {
        return match key.code {
            KeyCode::Char('c' | 'd' | 'q') => Some(Input::Quit),
            KeyCode::Char('z') if cfg!(unix) => Some(Input::Suspend),
            KeyCode::Char('z') => Some(Input::Undo),
            KeyCode::Char('y' | 'r') => Some(Input::Redo),
            KeyCode::Char('h') => Some(Input::Erase),
            _ => None,
        };
    }
    if let Some(digit) = key.code.as_char().and_then(Digit::from_char) {
        let other = key.modifiers == KeyModifiers::ALT;
        return Some(if other { Input::OtherDigit(digit) } else { Input::Digit(digit) });
    }
    Some(match key.code {
        KeyCode::Left | KeyCode::Char('h') => Input::Step(0, -1),
        KeyCode::Down | KeyCode::Char('j') => Input::Step(1, 0),
        KeyCode::Up | KeyCode::Char('k') => Input::Step(-1, 0),
        KeyCode::Right | KeyCode::Char('l') => Input::Step(0, 1),
        KeyCode::Tab => Input::NextEmpty { forward: true },
        KeyCode::BackTab => Input::NextEmpty { forward: false },
        KeyCode::PageUp => Input::Scroll(-PAGE),
        KeyCode::PageDown => Input::Scroll(PAGE),
        KeyCode::Enter => Input::Accept,
        KeyCode::Esc => Input::Back,
        KeyCode::Backspace | KeyCode::Delete | KeyCode::Char('0' | 'x' | '.') => Input::Erase,
        KeyCode::F(1) | KeyCode::Char('?') => Input::Help,
        KeyCode::Char('n' | ' ') => Input::SwitchMode,
        KeyCode::Char('c') => Input::Check,
        KeyCode::Char('f') => Input::Fill,
        KeyCode::Char('F') => Input::FillAll,
        KeyCode::Char('o') => Input::NextColour,
        KeyCode::Char('O') => Input::ClearColours,
        KeyCode::Char('s') => Input::Highlight,
        KeyCode::Char(']') => Input::NextHighlight { forward: true },
        KeyCode::Char('[') => Input::NextHighlight { forward: false },
        KeyCode::Char('i') => Input::Hint,
        KeyCode::Char('m') => Input::Menu,
        KeyCode::Char('p') => Input::Pause,
        KeyCode::Char('q' | 'Q') => Input::Quit,
        KeyCode::Char('r') => Input::Redo,
        KeyCode::Char('R') => Input::Restart,
        KeyCode::Char('u') => Input::Undo,
        KeyCode::Char('y') => Input::Line,
        _ => return None,
    })
}
