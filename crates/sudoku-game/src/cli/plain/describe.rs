//! The game in sentences, also for those who cannot see the board.

use sudoku_core::grid::{Cell, CellSet, Digit, Notation, UnitKind};
use sudoku_game::board;
use sudoku_game::game::{
    Hint, Move, ParseActionError, Position, Refusal, Stage, cell_name, counted,
};
use sudoku_game::words::{contents, hints, level_of, spaced, time};

use crate::phrases::capitalised;
use crate::session::Session;

pub(super) fn cell(position: &Position, cell: Cell) -> String {
    let rules = position.rules();
    if rules.cells().contains(cell) {
        contents(position, CellSet::of(cell))
    } else {
        Refusal::OutOfRange { size: rules.size() }.to_string()
    }
}

/// What the row, column, box or diagonal of this name holds.
pub(super) fn house(position: &Position, name: &str) -> String {
    for house in position.rules().layout().houses() {
        for notation in [Notation::Lettered, Notation::RowColumn] {
            let own = house.named(notation).to_string().to_ascii_lowercase();
            if own.trim_start_matches("the ") == name.trim_start_matches("the ") {
                return contents(position, house.cells());
            }
        }
    }
    ParseActionError::Incomplete("read row A".into()).to_string()
}

/// The notes and colours, a line for each row that has any.
pub(super) fn notes(position: &Position) -> Option<String> {
    let noted: CellSet = Cell::all()
        .filter(|&cell| !position.notes(cell).is_empty() || position.colour(cell).is_some())
        .collect();
    let rows = UnitKind::Row.units().map(|row| row.cells() & noted);
    let lines: Vec<_> =
        rows.filter(|cells| !cells.is_empty()).map(|cells| contents(position, cells)).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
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
        time(session.clock().played()),
        hints(save.hints()),
        counted(position.blanks(), "cell"),
        if left.is_empty() { "none".into() } else { left.join(", ") },
    )
}

/// One stage of a hint.
pub(super) fn hint(hint: &Hint, stage: Stage) -> String {
    let mut told = format!("Hint {} of 3: {}", stage.number(), hint.text(stage));
    if stage == Stage::Step
        && let Some(chain) = hint.step().and_then(|step| step.eureka(Notation::Lettered))
    {
        told += &format!("\nIn Eureka notation: {chain}");
    }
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
