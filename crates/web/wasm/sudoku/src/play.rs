//! One command on a saved game.

use std::cell::RefCell;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_core::grid::{Cell, CellSet};
use sudoku_core::logic::Level;
use sudoku_game::game::{Action, Colour, Move, Position, Refusal};
use sudoku_game::play::Play;
use sudoku_game::save::Save;
use sudoku_game::wins::Win;
use sudoku_game::words;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer};

use crate::board::{self, CellView, Numbering, Shape};
use crate::drawing::StepView;
use crate::puzzle;

/// What the player asks for.
#[derive(Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Command {
    Look,
    Hint,
    CloseHint,
    Check,
    LogTime,
    Undo,
    Redo,
    Restart,
    FillNotes,
    ClearColours,
    Enter { cells: Vec<usize>, digit: u8 },
    Note { cells: Vec<usize>, digit: u8 },
    Erase { cells: Vec<usize> },
    Colour { cells: Vec<usize>, colour: Option<String> },
}

/// All that the page shows of a game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    save: String,
    /// The givens alone, to pass on.
    puzzle: String,
    title: String,
    source: String,
    kind: String,
    level: Option<&'static str>,
    rules: String,
    shape: Shape,
    cells: Vec<CellView>,
    remaining: Vec<usize>,
    colours: Vec<&'static str>,
    can_undo: bool,
    can_redo: bool,
    hint: Option<StepView>,
    /// In milliseconds.
    played: u128,
    /// What the player should see.
    message: Option<String>,
    /// What the board shows already, for a screen reader.
    announcement: Option<String>,
    /// What the win took, once the game is won.
    victory: Option<String>,
    /// The line for the list of best times.
    win: Option<String>,
}

thread_local! {
    /// The last game with its save. It holds the open hint, and spares replaying the log.
    static LAST: RefCell<Option<(String, Play)>> = const { RefCell::new(None) };
}

/// Carries out a command on a save, after `played` milliseconds of play.
#[wasm_bindgen]
pub fn play(save: &str, command: Ts<Command>, played: f64) -> Answer<GameView> {
    let mut play = match LAST.take() {
        Some((last, play)) if last == save => play,
        _ => Play::new(Save::read(save.as_bytes())?),
    };
    let before = play.position().clone();
    let message = obey(&mut play, command.to_rust()?, Duration::from_millis(played as u64))?;
    let view = GameView::new(&play, &before, message);
    LAST.set(Some((view.save.clone(), play)));
    answer(view)
}

/// Returns anything that the player should be told.
fn obey(play: &mut Play, command: Command, played: Duration) -> Result<Option<String>, JsError> {
    let numbering = Numbering::of(play.position().rules());
    let mut message = None;
    let mut act = |play: &mut Play, action| match play.act(played, action) {
        Ok(()) | Err(Refusal::NoChange) => {}
        Err(refusal) => message = Some(refusal.to_string()),
    };
    match command {
        Command::Look => {}
        Command::Hint => _ = play.advance_hint(played),
        Command::CloseHint => play.close_hint(),
        Command::Check => message = Some(play.position().review().to_string()),
        Command::LogTime => play.record_time(played),
        Command::Undo => act(play, Action::Undo),
        Command::Redo => act(play, Action::Redo),
        Command::Restart => act(play, Action::Play(Move::Restart)),
        Command::FillNotes => act(play, Action::Play(Move::FillNotes)),
        Command::ClearColours => act(play, Action::Play(Move::ClearColours)),
        Command::Enter { cells, digit } => {
            let digit = board::digit(digit)?;
            act(play, in_each(numbering.cells(&cells)?, |cell| Move::Enter(cell, digit)));
        }
        Command::Note { cells, digit } => {
            let toggle =
                play.position().toggle_note(numbering.cells(&cells)?, board::digit(digit)?);
            act(play, Action::Play(toggle));
        }
        Command::Erase { cells } => act(play, in_each(numbering.cells(&cells)?, Move::Erase)),
        Command::Colour { cells, colour } => {
            let colour = Colour::ALL.iter().find(|known| colour.as_deref() == Some(known.name()));
            act(
                play,
                in_each(numbering.cells(&cells)?, |cell| Move::Colour(cell, colour.copied())),
            );
        }
    }
    Ok(message)
}

fn in_each(cells: CellSet, to_move: impl Fn(Cell) -> Move) -> Action {
    let moves: Box<[Move]> = cells.iter().map(to_move).collect();
    Action::Play(if let [only] = &moves[..] { only.clone() } else { Move::Each(moves) })
}

impl GameView {
    fn new(play: &Play, before: &Position, message: Option<String>) -> Self {
        let (save, position) = (play.save(), play.position());
        let rules = position.rules();
        Self {
            save: save.to_json(),
            puzzle: puzzle::spell(&puzzle::unplayed(rules, (*position.puzzle()).into())),
            title: words::level_of(save),
            source: save.source().into(),
            kind: rules.kind().to_string(),
            level: save.level().map(Level::name),
            rules: rules.puzzle(position.puzzle()).rules(),
            shape: Shape::of(rules),
            cells: CellView::all(position),
            remaining: rules.digits().iter().map(|digit| position.remaining(digit)).collect(),
            colours: Colour::ALL.iter().map(|colour| colour.name()).collect(),
            can_undo: save.game().can_undo(),
            can_redo: save.game().can_redo(),
            hint: play.hint().map(|(hint, stage)| StepView::of_hint(hint, stage, rules)),
            played: save.played().as_millis(),
            message: message.or_else(|| words::full_but_wrong(position)),
            announcement: (before != position).then(|| words::change(before, position)),
            victory: position.is_won().then(|| words::victory(save, None)),
            win: Win::of(save).map(|win| win.to_line()),
        }
    }
}
