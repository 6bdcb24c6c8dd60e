//! The panel beside the board: a header, the keypad, and any message or hint.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use sudoku_core::grid::Cell;
use sudoku_game::game::{Position, cell_name, counted};
use sudoku_game::words::{kind_name, level_of, spaced, time, victory};

use super::canvas::{Canvas, wrapped};
use super::cells::Scene;
use super::hint;
use crate::phrases::capitalised;
use crate::tui::editor::Editor;
use crate::tui::input::{Input, PAGE};
use crate::tui::message::{Message, Tone};
use crate::tui::playing::{Playing, Showing};
use crate::tui::theme::Theme;

const HEADER_HEIGHT: u16 = 3;
const KEYPAD_HEIGHT: u16 = 9;

/// Draws it, and returns how far its text is scrolled.
pub(super) fn of_game(canvas: &mut Canvas, area: Rect, scene: &Scene, play: &Playing) -> usize {
    let (theme, session) = (canvas.theme, &play.session);
    let mut lines = Vec::new();
    if let Showing::Won(rank) = play.showing {
        lines.push(Line::styled("You are WIN~", theme.good.bold()));
        let told = format!("\n{}\n", victory(session.save(), rank));
        lines.extend(wrapped(&told, area.width, Style::new()));
    }
    match session.hint() {
        Some((hint, stage)) if play.message.text.is_empty() => {
            lines.extend(hint::text(hint, stage, area.width, theme));
        }
        _ => lines.extend(message(&play.message, area.width, theme)),
    }
    // A long text needs the room more than the keypad does, and then more than the header.
    let mut rest = area;
    if has_room(rest, HEADER_HEIGHT, &lines) {
        let source = if session.is_unsaved() {
            Span::styled("! Not saved", theme.alarm)
        } else {
            Span::styled(session.save().source(), theme.faint)
        };
        header(canvas, rest, &level_of(session.save()), source);
        canvas.line(rest, 0, Line::raw(time(session.clock().played())).right_aligned());
        canvas.button(Rect { height: 1, ..rest }, Input::Pause);
        rest = below(rest, HEADER_HEIGHT);
    }
    if rest != area && scene.cursor.is_some() && has_room(rest, KEYPAD_HEIGHT, &lines) {
        let left = format!("{} left", counted(scene.position.blanks(), "digit"));
        keypad(canvas, rest, scene, &left, ["Digits", "Notes"]);
        rest = below(rest, KEYPAD_HEIGHT);
    }
    text(canvas, rest, lines, play.message.scrolled)
}

/// Draws it, and returns how far its text is scrolled.
pub(super) fn of_editor(canvas: &mut Canvas, area: Rect, scene: &Scene, editor: &Editor) -> usize {
    let (theme, position) = (canvas.theme, scene.position);
    let lines = message(&editor.message, area.width, theme);
    let clues = position.puzzle().filled().len();
    let count = match position.grid().filled().len() - clues {
        0 => counted(clues, "clue"),
        entries => format!("{}, {entries} of mine", counted(clues, "clue")),
    };
    header(canvas, area, "your own puzzle", Span::raw(count));
    let mut rest = below(area, HEADER_HEIGHT);
    if has_room(rest, KEYPAD_HEIGHT, &lines) {
        keypad(canvas, rest, scene, &kind_name(position.rules().kind()), ["Clues", "My digits"]);
        rest = below(rest, KEYPAD_HEIGHT);
    }
    text(canvas, rest, lines, editor.message.scrolled)
}

fn has_room(area: Rect, rows: u16, lines: &[Line]) -> bool {
    usize::from(rows) + lines.len() <= area.height.into()
}

fn below(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

fn header(canvas: &mut Canvas, area: Rect, title: &str, subtitle: Span) {
    canvas.line(area, 0, Span::styled(capitalised(title), Style::new().bold()));
    canvas.line(area, 1, subtitle);
    canvas.line(area, 2, Span::styled("─".repeat(area.width.into()), canvas.theme.thin_line));
}

/// The digits as buttons, with how many of each are left; the mode; the cursor's cell in words.
fn keypad(canvas: &mut Canvas, area: Rect, scene: &Scene, caption: &str, modes: [&str; 2]) {
    let (theme, position) = (canvas.theme, scene.position);
    let Some(cursor) = scene.cursor else { return };
    let ink = if scene.second_mode { theme.pencil } else { theme.accent };
    canvas.line(area, 0, Span::styled(caption, theme.faint));
    for (index, digit) in (0..).zip(position.rules().digits()) {
        let button = Rect::new(area.x + index % 3 * 7, area.y + 1 + index / 3, 7, 1);
        let (style, left) = match position.remaining(digit) {
            0 => (theme.faint, Span::styled(" ✓", theme.good)),
            left => (ink.bold(), Span::styled(format!(" ×{left}"), theme.faint)),
        };
        let pointer = if scene.highlight == Some(digit) { '▸' } else { ' ' };
        canvas.line(button, 0, vec![Span::styled(format!("{pointer}{digit}"), style), left]);
        canvas.button(button, Input::Digit(digit));
    }
    let mode = |name, is_on| {
        if is_on {
            Span::styled(format!(" ▸{name} "), ink.reversed())
        } else {
            Span::styled(format!("  {name} "), theme.faint)
        }
    };
    let [first, second] = modes;
    canvas.line(
        area,
        5,
        vec![mode(first, !scene.second_mode), " ".into(), mode(second, scene.second_mode)],
    );
    canvas.button(Rect { y: area.y + 5, height: 1, ..area }, Input::SwitchMode);

    let name = Span::styled(format!("{}  ", cell_name(cursor)), Style::new().bold());
    canvas.line(area, 7, vec![name, Span::styled(content(position, cursor), theme.faint)]);
}

fn content(position: &Position, cell: Cell) -> String {
    match position.digit(cell) {
        Some(digit) if position.is_given(cell) => format!("{digit}, preset"),
        Some(digit) if position.clashes(cell) => format!("{digit}, clashes"),
        Some(digit) => digit.to_string(),
        None if position.notes(cell).is_empty() => "empty".into(),
        None => spaced(position.notes(cell)),
    }
}

/// Draws what fits of the lines, and returns how far they are scrolled.
fn text(canvas: &mut Canvas, area: Rect, lines: Vec<Line>, scrolled: usize) -> usize {
    let overflow = lines.len().saturating_sub(area.height.into());
    let scrolled = scrolled.min(overflow);
    let height = area.height - u16::from(scrolled < overflow);
    for (row, line) in (0..height).zip(lines.into_iter().skip(scrolled)) {
        canvas.line(area, row, line);
    }
    if scrolled < overflow {
        canvas.line(area, height, Line::styled("↓ PgDn for more", canvas.theme.accent));
        canvas.button(below(area, height), Input::Scroll(PAGE));
    }
    scrolled
}

fn message(message: &Message, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let style = match message.tone {
        Tone::Plain => Style::new(),
        Tone::Good => theme.good,
        Tone::Bad => theme.alarm,
    };
    // Only the first paragraph carries the tone: a long reason is hard to read in red.
    match message.text.split_once('\n') {
        Some((first, rest)) => {
            [wrapped(first, width, style), wrapped(rest, width, Style::new())].concat()
        }
        None => wrapped(&message.text, width, style),
    }
}
