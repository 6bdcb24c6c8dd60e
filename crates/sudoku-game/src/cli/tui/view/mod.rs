//! Drawing. This file lays out the playing screen, at the largest size of cell that fits.

mod canvas;
mod cells;
mod grid;
mod pages;
mod panel;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use sudoku_game::game::Stage;

use super::input::{HELP, Input};
use super::playing::{Playing, Showing};
pub(super) use canvas::Canvas;
use canvas::{centred, wrapped};
use grid::Board;
pub(super) use pages::menu;

/// Largest first. Those more than one row high show every note.
const CELLS: [Size; 4] = [Size::new(7, 3), Size::new(5, 2), Size::new(5, 1), Size::new(3, 1)];
const GAP: u16 = 2;
const NARROWEST_PANEL: u16 = 21;
const WIDEST_PANEL: u16 = 36;
const SMALLEST: Size = needs(CELLS[3]);

/// The least screen for the board, the panel and the row of keys.
const fn needs(cell: Size) -> Size {
    let board = Board::size(cell);
    Size::new(board.width + GAP + NARROWEST_PANEL, board.height + 1)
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
    let cell = CELLS.into_iter().find(|&cell| fits(needs(cell), screen)).unwrap_or(CELLS[3]);
    let least = needs(cell);
    let spare = (screen.width - least.width).saturating_sub(2).min(WIDEST_PANEL - NARROWEST_PANEL);
    let area = centred(screen, least.width + spare, least.height + 1);
    let board = Board::new(area.x, area.y, cell);
    let frame = board.frame();
    match play.showing {
        Showing::Help => help(canvas),
        Showing::Paused => {
            board.draw(canvas, None);
            canvas.card(frame, vec![Line::styled("Paused", Style::new().bold())]);
        }
        _ => {
            board.draw(canvas, (play.showing == Showing::Board).then_some(play.cursor));
            cells::draw(canvas, board, play);
            let panel = Rect { x: frame.right() + GAP, width: NARROWEST_PANEL + spare, ..frame };
            panel::draw(canvas, panel, play);
        }
    }
    if matches!(play.showing, Showing::Help | Showing::Paused) {
        canvas.button(screen, Input::Back);
    }
    canvas.keys(area.bottom() - 1, &keys(play));
}

/// The keys that matter now, the most needed first.
fn keys(play: &Playing) -> Vec<(&'static str, &'static str, Input)> {
    let (help, quit, menu) =
        (("?", "help", Input::Help), ("q", "quit", Input::Quit), ("m", "menu", Input::Menu));
    match (play.showing, play.session.hint()) {
        (Showing::Won(_), _) => vec![("Enter", "menu", Input::Menu), quit],
        (Showing::Board, None) => vec![
            help,
            ("n", "notes", Input::Pencil),
            ("f", "fill", Input::Fill),
            ("x", "erase", Input::Erase),
            ("u", "undo", Input::Undo),
            ("i", "hint", Input::Hint),
            ("p", "pause", Input::Pause),
            menu,
            quit,
            ("r", "redo", Input::Redo),
            ("c", "check", Input::Check),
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
    for (x, symbol) in (left..).zip(play.session.position().grid().to_line()) {
        canvas.put(x % screen.width, top + x / screen.width, symbol.into(), Style::new());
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
