//! Drawing. This file lays out the game and the editor, at the largest size of cell that fits.

mod canvas;
mod cells;
mod grid;
mod hint;
mod pages;
mod panel;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use sudoku_game::game::Stage;

use super::editor::Editor;
use super::input::{HELP, Input};
use super::playing::{Playing, Showing};
pub(super) use canvas::Canvas;
use canvas::{centred, wrapped};
use cells::Scene;
use grid::Board;
pub(super) use pages::menu;

/// The room inside a cell, best first. Those more than one row high show every note.
const CELLS: [Size; 6] = [
    Size::new(7, 3),
    Size::new(5, 3),
    Size::new(7, 2),
    Size::new(5, 2),
    Size::new(5, 1),
    SMALLEST_CELL,
];
const SMALLEST_CELL: Size = Size::new(3, 1);
const GAP: u16 = 2;
const NARROWEST_PANEL: u16 = 21;
const WIDEST_PANEL: u16 = 44;
const SMALLEST: Size = needs(9, SMALLEST_CELL);

/// The least screen for a board of so many rows, the panel and the row of keys.
const fn needs(rows: usize, cell: Size) -> Size {
    let board = Board::size(rows, cell);
    Size::new(board.width + GAP + NARROWEST_PANEL, board.height + 1)
}

/// Where the parts of the game and of the editor go.
struct Places {
    board: Board,
    panel: Rect,
    keys: u16,
}

impl Places {
    fn new(screen: Rect, rows: usize) -> Self {
        let cell = CELLS.into_iter().find(|&cell| fits(needs(rows, cell), screen));
        let cell = cell.unwrap_or(SMALLEST_CELL);
        let least = needs(rows, cell);
        let spare =
            (screen.width - least.width).saturating_sub(2).min(WIDEST_PANEL - NARROWEST_PANEL);
        let area = centred(screen, least.width + spare, least.height.max(SMALLEST.height) + 1);
        let board = Board::new(area.x, area.y, rows, cell);
        let (frame, keys) = (board.frame(), area.bottom() - 1);
        let panel =
            Rect::new(frame.right() + GAP, frame.y, NARROWEST_PANEL + spare, keys - frame.y);
        Self { board, panel, keys }
    }
}

fn fits(size: Size, screen: Rect) -> bool {
    size.width <= screen.width && size.height <= screen.height
}

pub(super) fn is_too_small(screen: Rect) -> bool {
    !fits(SMALLEST, screen)
}

pub(super) fn too_small(canvas: &mut Canvas) {
    let screen = canvas.area();
    let text = format!(
        "The window is too small: it is {}x{}, and the game needs {}x{}. Enlarge it, or press q and use --plain.",
        screen.width, screen.height, SMALLEST.width, SMALLEST.height
    );
    let lines = wrapped(&text, screen.width.min(44), Style::new());
    let area = centred(screen, screen.width, lines.len() as u16);
    (0..).zip(lines).for_each(|(row, line)| canvas.line(area, row, line.centered()));
}

pub(super) fn play(canvas: &mut Canvas, play: &mut Playing) {
    let screen = canvas.area();
    if play.showing == Showing::Line {
        return position_line(canvas, play);
    }
    let position = play.session.position();
    let places = Places::new(screen, position.rules().size());
    match play.showing {
        Showing::Help => help(canvas),
        Showing::Paused => {
            places.board.draw(canvas, position.rules(), None);
            canvas.card(places.board.frame(), vec![Line::styled("Paused", Style::new().bold())]);
        }
        _ => {
            let (hint, cursor) =
                (play.session.hint(), (play.showing == Showing::Board).then_some(play.cursor));
            let scene = Scene {
                second_mode: play.pencil,
                highlight: play.highlight,
                flagged: play.flagged,
                hint,
                chain: match hint {
                    Some((hint, Stage::Step)) => hint.chain(),
                    _ => Vec::new(),
                },
                ..Scene::new(position, canvas.theme, cursor)
            };
            scene.draw(canvas, places.board);
            play.message.scrolled = panel::of_game(canvas, places.panel, &scene, play);
        }
    }
    if matches!(play.showing, Showing::Help | Showing::Paused) {
        canvas.button(screen, Input::Back);
    }
    canvas.keys(places.keys, &keys(play));
}

pub(super) fn editor(canvas: &mut Canvas, editor: &mut Editor) {
    let position = editor.position();
    let places = Places::new(canvas.area(), position.rules().size());
    let scene = Scene {
        second_mode: editor.writes_entries,
        ..Scene::new(&position, canvas.theme, Some(editor.cursor))
    };
    scene.draw(canvas, places.board);
    editor.message.scrolled = panel::of_editor(canvas, places.panel, &scene, editor);
    let other_mode = if editor.writes_entries { "clues" } else { "my digits" };
    let keys = [
        ("Enter", "play", Input::Accept),
        ("Space", "empty", Input::Blank),
        ("Tab", other_mode, Input::SwitchMode),
        ("u", "undo", Input::Undo),
        ("Esc", "menu", Input::Back),
        ("R", "clear", Input::Restart),
        ("q", "quit", Input::Quit),
    ];
    canvas.keys(places.keys, &keys);
}

/// The keys that matter now, the most needed first.
fn keys(play: &Playing) -> Vec<(&'static str, &'static str, Input)> {
    let (help, quit, menu) =
        (("?", "help", Input::Help), ("q", "quit", Input::Quit), ("m", "menu", Input::Menu));
    match (play.showing, play.session.hint()) {
        (Showing::Won(_), _) => vec![("Enter", "menu", Input::Menu), quit],
        (Showing::Board, None) => vec![
            help,
            ("n", "notes", Input::SwitchMode),
            ("f", "fill", Input::Fill),
            ("x", "erase", Input::Erase),
            ("u", "undo", Input::Undo),
            ("i", "hint", Input::Hint),
            ("c", "check", Input::Check),
            menu,
            quit,
            ("s", "highlight", Input::Highlight),
            ("o", "colour", Input::NextColour),
            ("r", "redo", Input::Redo),
            ("p", "pause", Input::Pause),
        ],
        (Showing::Board, Some((hint, stage))) => {
            let next = match stage {
                Stage::Where => "which technique",
                Stage::Technique => "show the step",
                Stage::Step if hint.only_rules_out() => "next hint",
                Stage::Step => "play it",
            };
            vec![("i", next, Input::Hint), ("Esc", "close the hint", Input::Back), help, quit]
        }
        _ => vec![("Esc", "back to the game", Input::Back), menu, quit],
    }
}

fn help(canvas: &mut Canvas) {
    let key = canvas.theme.accent.bold();
    let lines = HELP.map(|(keys, meaning)| {
        Line::from(vec![Span::styled(format!("{keys:13}"), key), meaning.into()])
    });
    canvas.card(canvas.area(), lines.into());
}

/// Where the position's line starts: centred, or at the left edge if it has to wrap.
pub(super) fn line_place(screen: Rect) -> (u16, u16) {
    (screen.width.saturating_sub(81) / 2, screen.height / 2)
}

fn position_line(canvas: &mut Canvas, play: &Playing) {
    let screen = canvas.area();
    let (left, top) = line_place(screen);
    for (x, symbol) in (left..).zip(play.session.position().to_line().chars()) {
        canvas.put(x % screen.width, top + x / screen.width, symbol, Style::new());
    }
    let advice = "It is on the clipboard, if the terminal allows; or select it.";
    canvas.line(
        screen,
        top - 3,
        Line::styled("The position as a line", Style::new().bold()).centered(),
    );
    canvas.line(screen, top - 2, Line::styled(advice, canvas.theme.faint).centered());
    canvas.keys(top + 3, &keys(play));
}
