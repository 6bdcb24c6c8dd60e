//! The game in sentences, also for those who cannot see the board.

use sudoku_core::grid::{Cell, CellSet, Digit, DigitSet, UnitKind};
use sudoku_game::board;
use sudoku_game::game::{Hint, Move, Position, Stage, cell_name, counted};

use crate::clock::reading;
use crate::session::Session;
use crate::words::{capitalised, hints, level_of, spaced};

/// What some cells hold: `A1 empty, notes 6 7. A2 3. A7 9, preset.`
pub(super) fn contents(position: &Position, cells: CellSet) -> String {
    let content = |cell| match (position.digit(cell), position.notes(cell)) {
        (Some(digit), _) if position.is_given(cell) => format!("{digit}, preset"),
        (Some(digit), _) => format!("holds {digit}"),
        (None, DigitSet::EMPTY) => "empty".into(),
        (None, notes) => format!("notes {}", spaced(notes)),
    };
    let sentences = cells.iter().map(|cell| format!("{} {}.", cell_name(cell), content(cell)));
    sentences.collect::<Vec<_>>().join(" ")
}

/// The notes, a line for each row that has any.
pub(super) fn notes(position: &Position) -> Option<String> {
    let noted: CellSet = Cell::all().filter(|&cell| !position.notes(cell).is_empty()).collect();
    let rows = UnitKind::Row.units().map(|row| row.cells() & noted);
    let lines: Vec<_> =
        rows.filter(|cells| !cells.is_empty()).map(|cells| contents(position, cells)).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// What an action did to the digits or, if it left them alone, to the notes.
pub(super) fn change(before: &Position, after: &Position) -> String {
    match after.changed_since(before) {
        CellSet::EMPTY => "No digit or note changed.".into(),
        cells if cells.len() == 1 => contents(after, cells),
        cells => format!("{} changed.", counted(cells.len(), "cell")),
    }
}

pub(super) fn status(session: &Session) -> String {
    let (save, position) = (session.save(), session.position());
    let left =
        Digit::all().map(|digit| (digit, position.remaining(digit))).filter(|&(_, left)| left > 0);
    let left: Vec<_> = left.map(|(digit, left)| format!("{left} of digit {digit}")).collect();
    format!(
        "{}, {}: {} played, {}, {} to fill.\nLeft: {}.",
        capitalised(save.source()),
        level_of(save),
        reading(session.clock().played()),
        hints(save.hints()),
        counted(position.blanks(), "cell"),
        if left.is_empty() { "none".into() } else { left.join(", ") },
    )
}

/// One stage of a hint.
pub(super) fn hint(hint: &Hint, stage: Stage) -> String {
    let told = format!("Hint {} of 3: {}", stage.number(), hint.text(stage));
    let next = match (stage, hint.advice()) {
        (Stage::Where | Stage::Technique, _) => return told,
        (_, Move::RuleOut(_)) => {
            "The game remembers this, and the next `hint` builds on it.".into()
        }
        (_, advice) => format!("Type `{advice}`, or `hint` to have it played."),
    };
    format!("{told}\n{next}")
}

/// The board with the cells of a hint's last stage marked, and a key to the marks.
pub(super) fn hint_board(position: &Position, hint: &Hint) -> String {
    let board = board::draw_marked(position, |cell| {
        hint.mark(cell, Stage::Step).map_or(' ', |mark| mark.symbol())
    });
    format!("{board}\n> marks what changes, and * the cells that show why.")
}

/// The candidates that a hint reasons about, which a player without notes cannot see.
pub(super) fn candidates(hint: &Hint) -> Option<String> {
    let cells = Cell::all().filter(|&cell| !hint.candidates(cell).is_empty());
    let listed: Vec<_> = cells
        .map(|cell| format!("{} has {}", cell_name(cell), spaced(hint.candidates(cell))))
        .collect();
    (!listed.is_empty()).then(|| format!("Candidates: {}.", listed.join("; ")))
}
