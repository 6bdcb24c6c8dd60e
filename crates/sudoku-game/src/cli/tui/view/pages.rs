//! The menu's pages.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use sudoku_game::words::kind_name;

use super::canvas::{Canvas, centred, wrapped};
use crate::tui::input::Input;
use crate::tui::menu::{Item, Menu, Page};

const WIDTH: u16 = 58;
const MAIN_WIDTH: u16 = 48;
/// The title, and the row under it that names the page.
const TOP: u16 = 5;

pub(in crate::tui) fn menu(canvas: &mut Canvas, menu: &Menu) {
    let theme = canvas.theme;
    let error =
        menu.error.as_deref().map_or(Vec::new(), |error| wrapped(error, WIDTH, theme.alarm));
    let bottom = error.len().min(6) as u16 + 2;
    let rows = menu.items.len().min((canvas.area().height - TOP - bottom).into()) as u16;
    let area = centred(canvas.area(), WIDTH, TOP + rows + bottom);
    title(canvas, area);
    let (name, width) = match menu.page {
        Page::Main => (String::new(), MAIN_WIDTH),
        Page::Games => ("Unfinished games".into(), WIDTH),
        Page::BuiltIn => ("Built-in puzzles".into(), 31),
        Page::BestTimes => (format!("Best times, {}", kind_name(menu.kind)), 37),
    };
    canvas.line(area, 3, Line::styled(name, theme.faint).centered());

    let list = Rect { y: area.y + TOP, ..centred(area, width, rows) };
    let hidden = menu.items.len() - usize::from(rows);
    let first = menu.selected.saturating_sub(usize::from(rows) / 2).min(hidden);
    for (row, (index, item)) in list.rows().zip(menu.items.iter().enumerate().skip(first)) {
        line(canvas, row, item, index == menu.selected);
        canvas.button(row, Input::Pick(index));
    }
    for (more, row, arrow) in
        [(first > 0, TOP - 1, "↑ more"), (first < hidden, TOP + rows, "↓ more")]
    {
        if more {
            canvas.line(area, row, Line::styled(arrow, theme.faint).centered());
        }
    }
    for (row, line) in (TOP + rows + 1..area.height - 1).zip(error) {
        canvas.line(area, row, line.centered());
    }
    let keys = [
        ("↑↓", "move", Input::Step(1, 0)),
        ("Enter", "choose", Input::Accept),
        ("Esc", "back", Input::Back),
        ("q", "quit", Input::Quit),
    ];
    canvas.keys(area.bottom() - 1, &keys);
}

fn title(canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let rule = |text| Line::styled(text, theme.thick_line).centered();
    let mut letters = Vec::new();
    for (index, letter) in "SUDOKU".chars().enumerate() {
        let wall = if index % 3 == 0 {
            Span::styled("┃", theme.thick_line)
        } else {
            Span::styled("│", theme.thin_line)
        };
        let ink = if index < 3 { Style::new() } else { theme.accent };
        letters.extend([wall, Span::styled(format!(" {letter} "), ink.bold())]);
    }
    letters.push(Span::styled("┃", theme.thick_line));
    canvas.line(area, 0, rule("┏━━━┯━━━┯━━━┳━━━┯━━━┯━━━┓"));
    canvas.line(area, 1, Line::from(letters).centered());
    canvas.line(area, 2, rule("┗━━━┷━━━┷━━━┻━━━┷━━━┷━━━┛"));
}

fn line(canvas: &mut Canvas, row: Rect, item: &Item, selected: bool) {
    let theme = canvas.theme;
    canvas.line(row, 0, format!("{} {}", if selected { '▸' } else { ' ' }, item.label));
    canvas.line(
        row,
        0,
        Line::from(Span::styled(format!(" {} ", item.detail), theme.faint)).right_aligned(),
    );
    if selected {
        canvas.tint(row, theme.accent.reversed());
    }
}
