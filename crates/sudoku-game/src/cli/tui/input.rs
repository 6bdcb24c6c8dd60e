//! What the keys mean, and the help that says so.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use sudoku_core::grid::{Cell, Digit};

/// What a key or a click asks for. Each screen obeys those that it has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    /// Move the cursor by so many rows and columns.
    Step(isize, isize),
    /// Move the cursor to the next or previous empty cell.
    Blank {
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
    Check,
    Erase,
    Fill,
    Help,
    Hint,
    Line,
    Menu,
    Pause,
    Pencil,
    Quit,
    Redo,
    Restart,
    Suspend,
    Undo,
}

pub(super) const HELP: [(&str, &str); 15] = [
    ("arrows hjkl", "move; Tab goes to the next empty cell"),
    ("1-9", "write a digit"),
    ("0 x Delete", "erase the digit, or the notes"),
    ("n Space", "switch between digits and notes"),
    ("Alt+1-9", "write one note without switching"),
    ("f", "fill in all notes; entries tidy them"),
    ("u r", "undo, redo; R restarts"),
    ("i", "hint: where, which technique, the step"),
    ("c", "check for mistakes"),
    ("p", "pause the clock"),
    ("y", "the position as a line to paste"),
    ("m Esc", "menu: other games, best times"),
    ("q", "quit; every move is saved"),
    ("mouse", "click a cell, then a digit in the panel"),
    ("marks", "! clash   * look here   > changes here"),
];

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
        KeyCode::Tab => Input::Blank { forward: true },
        KeyCode::BackTab => Input::Blank { forward: false },
        KeyCode::PageUp => Input::Scroll(-8),
        KeyCode::PageDown => Input::Scroll(8),
        KeyCode::Enter => Input::Accept,
        KeyCode::Esc => Input::Back,
        KeyCode::Backspace | KeyCode::Delete | KeyCode::Char('0' | 'x' | '.') => Input::Erase,
        KeyCode::F(1) | KeyCode::Char('?') => Input::Help,
        KeyCode::Char('n' | ' ') => Input::Pencil,
        KeyCode::Char('c') => Input::Check,
        KeyCode::Char('f') => Input::Fill,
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
