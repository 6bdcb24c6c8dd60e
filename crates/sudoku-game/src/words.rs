//! Phrases that every front end shows.

use std::time::Duration;

use sudoku_core::grid::{CellSet, DigitSet};
use sudoku_core::kind::Kind;

use crate::game::{Position, cell_name, counted};
use crate::save::Save;

/// `4:07`, or `1:04:07` from an hour on.
///
/// ```
/// use std::time::Duration;
///
/// let times = [0, 59, 3599, 3600].map(Duration::from_secs).map(sudoku_game::words::time);
/// assert_eq!(times, ["0:00", "0:59", "59:59", "1:00:00"]);
/// ```
pub fn time(played: Duration) -> String {
    let seconds = played.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `1 2 6`, spaced so that a screen reader says digits and not a number.
pub fn spaced(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ")
}

/// The game's level, or `unrated`, and then any kind but the classic: `easy 6x6`.
pub fn level_of(save: &Save) -> String {
    let level = save.level().map_or_else(|| "unrated".into(), |level| level.to_string());
    match save.game().position().rules().kind() {
        Kind::CLASSIC => level,
        kind => format!("{level} {}", kind_name(kind)),
    }
}

/// `9x9`, `6x6`, `X`, `6x6 X`.
pub fn kind_name(kind: Kind) -> String {
    let words = kind.to_string();
    let words: Vec<_> = words.split(',').map(|word| if word == "x" { "X" } else { word }).collect();
    words.join(" ")
}

/// `no hints`, `1 hint`, `2 hints`.
pub fn hints(count: usize) -> String {
    if count == 0 { "no hints".into() } else { counted(count, "hint") }
}

/// What clashes, if the grid is full and yet not won.
pub fn full_but_wrong(position: &Position) -> Option<String> {
    if position.blanks() > 0 || position.is_won() {
        return None;
    }
    Some(format!("The grid is full, but not right. {}", position.review()))
}

/// What some cells hold: `A1 notes 6 7. A2 holds 3, green. A7 9, preset.`
pub fn contents(position: &Position, cells: CellSet) -> String {
    let content = |cell| match (position.digit(cell), position.notes(cell)) {
        (Some(digit), _) if position.is_given(cell) => format!("{digit}, preset"),
        (Some(digit), _) => format!("holds {digit}"),
        (None, DigitSet::EMPTY) => "empty".into(),
        (None, notes) => format!("notes {}", spaced(notes)),
    };
    let sentence = |cell| match position.colour(cell) {
        Some(colour) => format!("{} {}, {}.", cell_name(cell), content(cell), colour.name()),
        None => format!("{} {}.", cell_name(cell), content(cell)),
    };
    cells.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

/// What an action did to the digits or, if it left them alone, to the notes and colours.
pub fn change(before: &Position, after: &Position) -> String {
    match after.changed_since(before) {
        CellSet::EMPTY => "No digit or note changed.".into(),
        cells if cells.len() == 1 => contents(after, cells),
        cells => format!("{} changed.", counted(cells.len(), "cell")),
    }
}

/// What a win took and, if it has one, its rank among the best times, counted from 1.
pub fn victory(save: &Save, rank: Option<usize>) -> String {
    let solved = format!("Solved in {}, with {}.", time(save.played()), hints(save.hints()));
    match rank {
        Some(1) => format!("{solved} That is your best {} time.", level_of(save)),
        Some(rank) => format!("{solved} That ranks {rank} among your {} wins.", level_of(save)),
        None => solved,
    }
}
